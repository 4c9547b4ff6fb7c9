#pragma once

#include <QString>
#include <memory>

#include "common/formula.h"

namespace nimscope {

// One line of text in a figure. It is plain, whatever it holds, unless it was made by withMath().
class Label {
public:
    struct Run {
        QString typed;
        std::optional<Formula> formula = {};
    };

    Label() = default;
    Label(const std::convertible_to<QString> auto& plain) : typed_(plain) {}
    explicit Label(std::vector<Run> runs);
    // Takes what stands between dollar signs for mathematics, as notes do.
    [[nodiscard]] static Label withMath(const QString& text);

    [[nodiscard]] const QString& typed() const { return typed_; }
    // For where mathematics cannot be set: without the dollar signs.
    [[nodiscard]] QString spoken() const;
    [[nodiscard]] bool isEmpty() const { return typed_.isEmpty(); }
    [[nodiscard]] bool hasMath() const { return runs_ != nullptr; }
    [[nodiscard]] std::vector<Run> runs() const { return runs_ ? *runs_ : std::vector<Run>{{typed_}}; }
    [[nodiscard]] Label after(const QString& plain) const;

    bool operator==(const Label& other) const { return typed_ == other.typed_ && hasMath() == other.hasMath(); }

private:
    QString typed_;
    std::shared_ptr<const std::vector<Run>> runs_;  // null if it is plain
};

}  // namespace nimscope
