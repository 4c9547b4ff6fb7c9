// A row of coins that are worth points. One that is taken moves to its owner's side of the row.
#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "model/boards/counts/prizes.h"

namespace nimscope {
namespace {

void showPoints(CellBox& box, const Position& position, const BoardOptions& options) {
    CounterBox& counter = box.counters.front();
    counter.count = prizeOf(position[box.cell.component].count(box.cell.cell)).points;
    counter.text = QString::number(counter.count);
    if (!options.controls && counter.text.size() <= 3) {
        box.counters.clear();
    }  // the coin bears it
}

void paintPrize(const Look& look, const CellBox& box) {
    const Prize prize = prizeOf(look.game().count(box.cell.cell));
    const std::optional<Player> owner =
        prize.owner ? std::optional(look.game().roleOf(*prize.owner)) : std::nullopt;
    const qreal radius = std::min(box.card.width() * 0.38, box.card.height() * 0.2);
    const QPointF centre = box.card.center() - QPointF(0, owner ? 1.3 * radius * direction(*owner) : 0);
    look.canvas.disc(centre, radius, owner ? look.playerColor(*owner) : look.theme.gold,
                     look.move() ? Stroke{look.moveColor(), 3 * look.hairline}
                                 : Stroke{owner ? QColor() : look.theme.gold.darker(135), 1.4 * look.hairline});
    if (prize.points < 1000) {
        look.canvas.text(centre, Qt::AlignHCenter, QString::number(prize.points),
                         owner ? look.theme.card : Qt::black, TextSize::Bold);
    }
    if (owner) {
        look.canvas.text(centre + QPointF(0, (radius + (0.7 * look.em)) * direction(*owner)), Qt::AlignHCenter,
                         toQString(nameOf(owner)), look.theme.muted, TextSize::Small);
    }
}

}  // namespace

template <>
BoardFigure makeFigure<Prizes>() {
    return {.height = 9,
            .width = 5,
            .namesGame = true,
            .fill = showPoints,
            .leastWidth = [](const CellBox&) { return 2.0; },
            .noteOfLast = [](const Component& game, const Move&,
                             std::size_t coin) { return '+' + QString::number(prizeOf(game.count(coin)).points); },
            .paint = paintPrize};
}

}  // namespace nimscope
