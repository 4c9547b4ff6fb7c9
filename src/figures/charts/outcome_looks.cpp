#include "figures/charts/outcome_looks.h"

#include "common/wording.h"

namespace nimscope {

// The screen has only three markers, but it has colours.
Series seriesOf(Outcome outcome, bool symmetric, const PlotStyle& style) {
    using enum Series::Kind;
    const Theme& theme = style.theme;
    switch (outcome) {
        case Outcome::Left:
            return {Circles, theme.left, toQString(phrase("Key", "Alice wins"))};
        case Outcome::Right:
            return {Squares, theme.right, toQString(phrase("Key", "Bob wins"))};
        case Outcome::Next:
            return {symmetric || !style.inPrint ? Circles : Crosses, symmetric ? theme.left : theme.win,
                    toQString(phrase("Key", "the player to move wins"))};
        case Outcome::Previous:
            return {symmetric || !style.inPrint ? Squares : OpenSquares,
                    symmetric && !theme.grey ? theme.right : theme.text,
                    toQString(phrase("Key", "the player to move loses"))};
        default:
            return {style.inPrint ? Pluses : Squares, theme.stone, toQString(phrase("Key", "a draw"))};
    }
}

std::vector<Series> seriesByOutcome(bool symmetric, const PlotStyle& style) {
    std::vector<Series> series;
    for (const Outcome outcome : {Outcome::Left, Outcome::Right, Outcome::Next, Outcome::Previous, Outcome::Draw}) {
        series.push_back(seriesOf(outcome, symmetric, style));
    }
    return series;
}

QColor inkOn(const QColor& fill) { return qGray(fill.rgb()) < 135 ? Qt::white : Qt::black; }

}  // namespace nimscope
