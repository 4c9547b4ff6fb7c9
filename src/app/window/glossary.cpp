#include "app/window/glossary.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextBlock>
#include <QTextEdit>

#include "app/boards/board_view.h"
#include "common/wording.h"

namespace nimscope {
namespace {

class Glossary {
    Q_DECLARE_TR_FUNCTIONS(nimscope::Glossary)
};

struct Term {
    QString symbols;  // that stand for it, between bars
    QString name;
    QString meaning;

    [[nodiscard]] bool occursIn(const QString& text) const {
        // Chinese and Japanese have no spaces between words, so only Latin letters make a longer word.
        const QRegularExpression word("(?<![a-z])" + QRegularExpression::escape(name) + "s?(?![a-z])",
                                      QRegularExpression::CaseInsensitiveOption);
        return text.contains(word) ||
               std::ranges::any_of(symbols.split('|', Qt::SkipEmptyParts),
                                   [&](const QString& symbol) { return text.contains(symbol); });
    }
};

std::vector<Term> allTerms() {
    return {
        {"★", Glossary::tr("winning move"),
         Glossary::tr("A move after which its player wins, whatever the other does. A green star marks where there "
                      "is one.")},
        {"SG", Glossary::tr("SG value"),
         Glossary::tr("The Sprague-Grundy value: the size of the Nim heap that a game can stand in for. The player "
                      "to move loses exactly when it is 0.")},
        {"∗", Glossary::tr("nimber"),
         Glossary::tr("∗8, read “star 8”, is the value of a Nim heap of 8, and ∗ is ∗1. A sum that is worth a "
                      "nimber other than 0 is won by whoever moves first.")},
        {"⊕", Glossary::tr("nim-sum"),
         Glossary::tr("The sum in binary without carrying, also called xor. It is how SG values add: 5 ⊕ 3 = 6.")},
        {"", Glossary::tr("mex"),
         Glossary::tr("The least of 0, 1, 2, … that is missing from a set. A game's SG value is the mex of its "
                      "options' SG values.")},
        {"", Glossary::tr("value"),
         Glossary::tr("All that matters about a game in any sum. Above 0 Alice wins, below 0 Bob wins, and at 0 "
                      "whoever moves first loses. A number counts spare moves.")},
        {"", Glossary::tr("birthday"),
         Glossary::tr("The length of the longest run of moves in a value's canonical form, whoever makes them.")},
        {"", Glossary::tr("atomic weight"),
         Glossary::tr("About how many ↑ an all-small game is worth. Weights add up, and a lead of 2 wins, whoever "
                      "starts.")},
        {"", Glossary::tr("all-small"),
         Glossary::tr("A game in which either both players can move or neither can, throughout, as in Clobber. It "
                      "is smaller than every positive number, and larger than every negative one.")},
        {"", Glossary::tr("reduced form"),
         Glossary::tr("The simplest game that differs from this one by less than every positive number. It has "
                      "the same stops, mean and temperature, if it is hot.")},
        {"", Glossary::tr("uptimal expansion"),
         Glossary::tr("A value written as a number, a nimber and multiples of ↑, ↑², ↑³ and so on. Each of those "
                      "is above 0, and outweighs any number of copies of the next.")},
        {"", Glossary::tr("incentive"),
         Glossary::tr("What a move gains for its player: the option less the game for Alice, and the game less "
                      "the option for Bob.")},
        {"", Glossary::tr("misère"),
         Glossary::tr("Play in which who cannot move wins, so that the last move loses.")},
        {"", Glossary::tr("genus"),
         Glossary::tr("A game's SG value, and after the ^ its misère values with 0, 1, 2, … heaps of 2 added. The "
                      "player to move loses under misère play when the first of those is 0.")},
        {"∞", Glossary::tr("no SG value"),
         Glossary::tr("Play from here can keep to a cycle. The numbers in brackets are the SG values that it has a "
                      "move to.")},
        {"", Glossary::tr("option"), Glossary::tr("A position that one move leads to.")},
        {"Alice|Bob", Glossary::tr("players"),
         Glossary::tr("Alice is Left, is drawn in blue, and gains from positive values. Bob is Right, and is drawn "
                      "in red.")},
        {"#", Glossary::tr("heap number"),
         Glossary::tr("Heap #0 is the first heap from the left, whatever its size.")},
        {"d =|c(|c_d", Glossary::tr("c(d)"),
         Glossary::tr("The value of a bag depends on d alone, its gold less twice its silver. It is c(d), which "
                      "tends to 2/3 as d grows.")},
        {"{", Glossary::tr("canonical form"),
         Glossary::tr("{A | B} is a game in which Alice may move to A, and Bob to B. A value is written in the "
                      "simplest such form.")},
        {"±", Glossary::tr("switch"), Glossary::tr("±A is {A | −A}: whoever moves there gains A.")},
        {"↑|↓|⇑|⇓", Glossary::tr("up and down"),
         Glossary::tr("↑ is {0 | ∗}. It favours Alice, but by less than any positive number. ↓ is its negative, "
                      "and ⇑ is two ups.")},
        {"Tiny|Miny|⧾|⧿", Glossary::tr("tiny and miny"),
         Glossary::tr(
             "Tiny(x) is {0 | {0 | −x}}. It favours Alice by far less even than ↑. Miny(x) is its negative.")},
        {"", Glossary::tr("dominated"),
         Glossary::tr(
             "An option is dominated if its player has another that is at least as good. It can be left out.")},
        {"↷", Glossary::tr("reversible"),
         Glossary::tr("An option is reversible if the other player has a reply that is at least as good for them "
                      "as the game was. The options after that reply take its place.")},
        {"", Glossary::tr("stop"),
         Glossary::tr("The number at which play ends when both do their best, given who starts.")},
        {"", Glossary::tr("temperature"),
         Glossary::tr(
             "How urgent it is to move in a game: the tax on each move at which nobody gains from moving first.")},
        {"", Glossary::tr("mean"), Glossary::tr("What each copy of a game is worth in a sum of very many.")},
        {"", Glossary::tr("thermograph"),
         Glossary::tr("A chart of Alice's and Bob's stops as a tax on each move rises. They meet at the "
                      "temperature, and go on as a mast at the mean.")},
        {"", Glossary::tr("cooled"),
         Glossary::tr(
             "A game cooled by t has a tax of t on each move. Past its temperature it freezes to its mean.")},
        {"", Glossary::tr("period"), Glossary::tr("The length after which the SG values repeat.")},
        {"", Glossary::tr("cold pair"),
         Glossary::tr("A pair of heaps in Wythoff's game from which the player to move loses.")},
        {"P:", Glossary::tr("outcome"),
         Glossary::tr("P: the previous player wins, so whoever must move loses. N: the next player wins. L: Alice "
                      "wins, whoever starts. R: Bob does.")},
    };
}

QString paragraphOf(const Term& term) {
    return "<p><b>" + term.name.toHtmlEscaped() + "</b><br>" + term.meaning.toHtmlEscaped() + "</p>";
}

QString textOf(BoardView& board, const CellBox& box) {
    const bool starred = board.shownScene().hasWinningMove(box.cell);
    return (box.captions +
            QStringList{box.heading, starred ? "★" : "", box.diagram ? box.diagram->labels().join(' ') : ""})
        .join('\n');
}

QString wholeTextOf(QWidget& widget) {
    QStringList texts{widget.property("text").toString(), widget.property("plainText").toString(),
                      widget.accessibleName(), widget.accessibleDescription()};
    if (auto* board = qobject_cast<BoardView*>(&widget)) {
        for (const CellBox& box : board->boardLayout().cells()) {
            texts << textOf(*board, box);
        }
    }
    return texts.join('\n');
}

}  // namespace

QString withTermsExplained(const QString& plain, const QString& text) {
    constexpr int most = 4;
    QString html = asToolTip(plain);
    int found = 0;
    for (const Term& term : allTerms()) {
        html += term.occursIn(text) && found++ < most ? paragraphOf(term) : QString();
    }
    return html;
}

QString textAt(QWidget& widget, QPoint point) {
    if (auto* board = qobject_cast<BoardView*>(widget.parentWidget())) {
        // The pieces are for clicking, so a tip keeps to the captions and to the corner with the star.
        for (const CellBox& box : board->boardLayout().cells()) {
            const qreal corner = 1.5 * board->fontMetrics().height();
            if (point.x() >= box.card.left() && point.x() <= box.card.right() &&
                (point.y() > box.card.bottom() - (box.figure->grounded ? corner : 0) ||
                 box.figure->placePieces == nullptr) &&
                hitAt(board->boardLayout(), point).part <= Hit::Part::Card) {
                return textOf(*board, box);
            }
            if (QRectF(box.card.topLeft(), QSizeF(corner, corner)).contains(point) &&
                board->shownScene().hasWinningMove(box.cell)) {
                return "★";
            }
        }
        return {};
    }
    if (const auto* page = qobject_cast<QTextEdit*>(widget.parentWidget())) {
        return page->cursorForPosition(point).block().text();
    }
    if (const auto* list = qobject_cast<QAbstractItemView*>(widget.parentWidget())) {
        return list->indexAt(point).data().toString();
    }
    if (const auto* tabs = qobject_cast<QTabBar*>(&widget)) {
        return tabs->tabText(tabs->tabAt(point));
    }
    return wholeTextOf(widget);
}

QString glossaryPage(QWidget& window) {
    QString shown;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        shown += widget->isVisible() && widget->window() == &window ? wholeTextOf(*widget) : QString();
    }
    std::array<QString, 2> parts{"<h3>" + Glossary::tr("On the screen now").toHtmlEscaped() + "</h3>",
                                 "<h3>" + Glossary::tr("Other terms").toHtmlEscaped() + "</h3>"};
    for (const Term& term : allTerms()) {
        parts[term.occursIn(shown) ? 0 : 1] += paragraphOf(term);
    }
    return parts[0] + parts[1];
}

}  // namespace nimscope
