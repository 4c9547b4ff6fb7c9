#pragma once

#include "figures/label.h"

namespace nimscope {

// Spells labels for pdflatex, and notes which packages they need. Nothing that a user has typed becomes a command:
// text is escaped, and a formula is written afresh from what the parser understood.
class TexText {
public:
    [[nodiscard]] QString spell(const Label& label);
    // Returns the lines for a preamble.
    [[nodiscard]] QString packages() const;

private:
    [[nodiscard]] QString escaped(const QString& text);
    [[nodiscard]] QString spell(const Formula& formula);
    [[nodiscard]] QString nucleusOf(const Atom& atom);

    bool needsCjk_ = false;
    bool needsAms_ = false;
};

}  // namespace nimscope
