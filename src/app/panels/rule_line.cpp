#include "app/panels/rule_line.h"

#include <ranges>

#include "app/widgets/form.h"
#include "common/wording.h"

namespace nimscope {

RuleLine::RuleLine(QWidget* parent) : WrappedLabel(parent) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void RuleLine::attach(Study& study) {
    study_ = &study;
    onLanguageChange(this, [this] { refresh(); });
    connect(&study, &Study::positionChanged, this, &RuleLine::refresh);
    connect(&study, &Study::selectionChanged, this, &RuleLine::refresh);
    connect(&study.document(), &Document::detailsChanged, this, &RuleLine::refresh);
    refresh();
}

QString RuleLine::ruleOf(const Ruleset& game) const {
    constexpr qsizetype longest = 300;  // a script's comment can be an essay
    // The tab just above may have the name already.
    const bool named = study_->document().current().title == toQString(game.description().title) &&
                       study_->position().rulesets().size() == 1;
    const Message moves = ruleWithName(game.description());
    const QString rule = asParagraph({named ? moves.arguments.back() : moves, endingOf(study_->position()).alone});
    return rule.size() > longest ? rule.left(longest) + u'…' : rule;
}

void RuleLine::refresh() {
    const Position& position = study_->position();
    setText(position.empty() ? QString()
                             : ruleOf(*position[study_->selectedCell().value_or(CellRef()).component].ruleset));
}

int RuleLine::heightForWidth(int width) const {
    int height = 0;
    if (study_ != nullptr && study_->position().rulesets().size() > 1) {
        for (const SharedRuleset& game : study_->position().rulesets() | std::views::take(6)) {
            height = std::max(height,
                              fontMetrics().boundingRect(0, 0, width, 0, Qt::TextWordWrap, ruleOf(*game)).height());
        }
    }
    return std::max(height, WrappedLabel::heightForWidth(width));
}

}  // namespace nimscope
