#include "figures/label.h"

#include <algorithm>

namespace nimscope {

Label::Label(std::vector<Run> runs) {
    std::erase_if(runs, [](const Run& run) { return run.typed.isEmpty(); });
    for (const Run& run : runs) {
        typed_ += run.typed;
    }
    if (std::ranges::any_of(runs, [](const Run& run) { return run.formula.has_value(); })) {
        runs_ = std::make_shared<const std::vector<Run>>(std::move(runs));
    }
}

Label Label::withMath(const QString& text) {
    std::vector<Run> runs;
    qsizetype done = 0;
    for (FormulaSpan& span : findFormulas(text)) {
        runs.push_back({text.mid(done, span.start - done).replace("\\$", "$")});
        runs.push_back({text.mid(span.start, span.length), std::move(span.formula)});
        done = span.start + span.length;
    }
    runs.push_back({text.mid(done).replace("\\$", "$")});
    return Label(std::move(runs));
}

QString Label::spoken() const {
    QString text;
    for (Run& run : runs()) {
        text += run.formula ? run.typed.remove('$') : run.typed;
    }
    return text;
}

Label Label::after(const QString& plain) const {
    std::vector<Run> joined = runs();
    joined.insert(joined.begin(), {plain});
    return Label(std::move(joined));
}

}  // namespace nimscope
