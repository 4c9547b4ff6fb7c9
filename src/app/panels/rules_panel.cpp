#include "app/panels/rules_panel.h"

#include <ranges>

#include "app/widgets/form.h"
#include "common/wording.h"
#include "figures/boards/board_figure.h"

namespace nimscope {
namespace {

QString section(const QString& title, const QStringList& paragraphs) {
    QString html = "<p><b>" + title.toHtmlEscaped() + "</b></p>";
    for (const QString& paragraph : paragraphs) {
        html += "<p>" + paragraph.toHtmlEscaped() + "</p>";
    }
    return html;
}

}  // namespace

RulesPanel::RulesPanel(QWidget* parent) : QTextBrowser(parent) {
    document()->setDocumentMargin(10);
    document()->setDefaultStyleSheet("p { margin-top: 0; margin-bottom: 7px; }");
}

void RulesPanel::attach(Study& study) {
    study_ = &study;
    onLanguageChange(this, [this] { refresh(); });
    connect(&study, &Study::positionChanged, this, &RulesPanel::refresh);
}

void RulesPanel::showEvent(QShowEvent* event) {
    refresh();
    QTextBrowser::showEvent(event);
}

void RulesPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Position& position = study_->position();
    QString html;
    constexpr std::size_t mostShown = 40;
    for (const SharedRuleset& ruleset : position.rulesets() | std::views::take(mostShown)) {
        QStringList paragraphs;
        for (const Message& rule : ruleset->description().rulesUnder(position.convention())) {
            paragraphs << toQString(rule);
        }
        html += section(toQString(ruleset->description().title), paragraphs);
    }
    if (position.components().size() > 1) {
        html += section(tr("A sum of games"), {toQString(endingOf(position).inSum)});
    }
    if (std::ranges::any_of(position.components(), &Component::negated)) {
        html += section(tr("A minus sign"),
                        {tr("In a game with a minus sign, Alice has Bob's moves and Bob has Alice's.")});
    }
    html += section(tr("Editing the board"),
                    {tr("Click a count to type it, or use − and +, or turn the wheel over a card. Right-click to "
                        "insert or remove."),
                     tr("By keyboard: ← → choose, ↑ ↓ or digits change a count, Insert adds and Delete removes.")});
    if (hasWalkedBoard(position)) {
        html += section(tr("Boards and drawings"),
                        {tr("To edit, click a square to change it, an edge to recolour it, or a ⊕ to grow an edge. "
                            "Right-click for more. To play, click a dotted square or an edge."),
                         tr("By keyboard: the arrow keys choose, and Enter acts.")});
    }
    html += section(
        tr("Playing"),
        {tr("Choose Play. In a row of piles, pick the pile to take from and then the two to "
            "add to. In a stack, click a dot to take from there up, or to cut there. Among "
            "coins to turn, pick the rightmost first."),
         tr("You can drag a piece too. Drag with the right button to draw an arrow, or right-click for a ring."),
         tr("By keyboard: ← → choose, Enter picks, ↓ steps through a stack's moves, and "
            "digits say how many to take.")});
    if (html != shown_) {
        shown_ = html;
        setHtml(html);
    }
}

}  // namespace nimscope
