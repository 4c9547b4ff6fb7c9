#pragma once

#include "app/widgets/wrapped_label.h"
#include "document/study.h"

namespace nimscope {

// The rule of the game on the board, in a sentence. In a sum it is that of the selected game.
class RuleLine : public WrappedLabel {
    Q_OBJECT

public:
    explicit RuleLine(QWidget* parent = nullptr);

    void attach(Study& study);
    // That of the longest rule, so that the board stays put when another game is selected.
    [[nodiscard]] int heightForWidth(int width) const override;

private:
    void refresh();
    [[nodiscard]] QString ruleOf(const Ruleset& game) const;

    Study* study_ = nullptr;
};

}  // namespace nimscope
