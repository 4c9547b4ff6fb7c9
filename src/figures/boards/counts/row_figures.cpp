// Rows of piles, and rows of coins to turn.
#include "common/wording.h"
#include "figures/boards/counts/counters.h"

namespace nimscope {
namespace {

void paintPile(const Look& look, const CellBox& box) {
    const CounterBox& pile = box.counters.front();
    for (const QRectF& stone : pile.pieces) {
        const bool odd = look.layout.options().values && pile.count % 2 == 1 && &stone == &pile.pieces.back();
        look.canvas.disc(stone.center(), stone.width() / 2, odd ? look.theme.left : look.theme.stone);
    }
    paintMass(look, pile, look.theme.stone);
    if (!pile.mass.isEmpty() && look.layout.options().values && pile.count % 2 == 1) {
        const qreal radius = std::min(0.6 * look.em, pile.mass.width() / 2);
        look.canvas.disc({pile.mass.center().x(), pile.mass.top()}, radius, look.theme.left);
    }
}

QString noteOfSowing(const Component& /*game*/, const Move& move, std::size_t pile) {
    const auto [from, near, far] = sowingOf(move);
    if (pile == from) {
        return "−1";
    }
    return near == far ? "+2" : "+1";
}

// The top of a pile's card, or the edge of the board beyond which it lies.
QPointF anchorOf(const Look& look, CellRef cell) {
    const CellBox& first = look.layout.cells().front();
    const qreal y = first.card.top() - (0.35 * look.em);
    if (const CellBox* box = look.layout.find(cell)) {
        return {box->card.center().x(), y};
    }
    return {cell < first.cell ? look.layout.area().left() + (0.3 * look.em)
                              : look.layout.area().right() - (0.3 * look.em),
            y};
}

void paintArrow(const Look& look, CellRef to, qreal rise, const QString& note) {
    const QPointF start = anchorOf(look, look.cell);
    QPointF end = anchorOf(look, to);
    if (start == end) {
        return;
    }
    const Stroke stroke{look.moveColor(), 2.4 * look.hairline};
    const qreal span = end.x() - start.x();
    if (look.layout.find(to) != nullptr) {
        const qreal lean = std::min(span * 0.12, 3 * look.em);
        look.canvas.arrow(start, start + QPointF(lean, -rise * 1.3), end + QPointF(-lean, -rise * 1.3), end,
                          stroke);
        if (!note.isEmpty()) {
            look.canvas.text(end + QPointF(0.6 * look.em, -0.6 * look.em), Qt::AlignLeft, note, look.moveColor(),
                             TextSize::Bold);
        }
        return;
    }
    // The target is out of view, so the arrow levels off and names it.
    end.ry() -= rise;
    look.canvas.arrow(start, start + QPointF(0, -rise), end - QPointF(span * 0.8, 0), end, stroke);
    const QString name = (toQString(nameOf(look.scene.position, to)) + ' ' + note).trimmed();
    const bool roomBelow = look.canvas.typeface().width(name, TextSize::Small) + (2.5 * look.em) < span * 0.6;
    const qreal right =
        roomBelow ? end.x() - look.em : std::max(start.x() - (0.6 * look.em), look.layout.area().center().x());
    look.canvas.text({right, end.y() + (0.75 * look.em)}, Qt::AlignRight, name, look.theme.text, TextSize::Small);
}

void paintArrows(const Look& look, const Move& move) {
    const CellRef near{look.cell.component, sowingOf(move).near};
    const CellRef far{look.cell.component, sowingOf(move).far};
    const qreal room =
        std::min(anchorOf(look, near).y() - look.layout.area().top() - (0.6 * look.em), 12 * look.em);
    if (near == far) {
        paintArrow(look, near, room * 0.7, look.scene.halfMove ? "" : "×2");
    } else {
        paintArrow(look, far, room, {});
        paintArrow(look, near, room * 0.52, {});
    }
}

void paintFlyingStones(const Look& look, const CellBox& box, const Move& move, qreal progress) {
    const QPointF drop(0, box.card.height() * 0.6);
    for (const std::size_t target : {sowingOf(move).near, sowingOf(move).far}) {
        const QPointF from = anchorOf(look, box.cell) + drop;
        const QPointF along = from + (anchorOf(look, {box.cell.component, target}) + drop - from) * progress;
        look.canvas.disc(along - QPointF(0, 4 * progress * (1 - progress) * (drop.y() + look.em)), 0.7 * look.em,
                         look.playerColor(opponent(look.scene.mover)));
    }
}

void paintCoin(const Look& look, const CellBox& box) {
    const bool heads = look.game().count(box.cell.cell) == 1;
    const bool turned = look.scene.move && look.scene.move->component == box.cell.component &&
                        flipOf(look.scene.move->move).turns(box.cell.cell + 1);
    const qreal radius = std::min(box.card.width() * 0.36, box.card.height() * 0.26);
    const QColor fill = heads ? look.theme.gold : look.theme.card;
    look.canvas.disc(box.card.center(), radius, fill,
                     turned ? Stroke{look.moveColor(), 3 * look.hairline}
                            : Stroke{heads ? fill.darker(135) : look.theme.stone, 1.4 * look.hairline});
    look.canvas.text(box.card.center(), Qt::AlignHCenter, box.heading, heads ? Qt::black : look.theme.muted,
                     TextSize::Bold);
    if (turned && box.card.height() / 2 > radius + (1.3 * look.em)) {
        look.canvas.text(box.card.center() + QPointF(0, radius + (0.8 * look.em)), Qt::AlignHCenter,
                         heads ? "→ T" : "→ H", look.moveTextColor(), TextSize::Small);
    }
}

void nameFace(CellBox& box, const Position& position, const BoardOptions& /*options*/) {
    box.heading = position[box.cell.component].count(box.cell.cell) == 1 ? "H" : "T";
}

}  // namespace

template <>
BoardFigure makeFigure<Piles>() {
    return {.height = 11,
            .arches = true,
            .wrapsSequence = false,
            .placePieces = placeStones,
            .noteOfLast = noteOfSowing,
            .paint = paintPile,
            .paintMove = paintArrows,
            .paintFlight = paintFlyingStones,
            .key =
                [](const Component&, const Theme& theme, const BoardOptions& options) {
                    return options.values
                               ? std::vector<KeyEntry>{{toQString(phrase("Key", "the odd stone, which counts")),
                                                        discSwatch(theme.left)}}
                               : std::vector<KeyEntry>();
                },
            .rowChart = makePileChart};
}

template <>
BoardFigure makeFigure<Turns>() {
    return {.height = 7,
            .besideDiagrams = 5,
            .width = 5,
            .namesGame = true,
            .fill = nameFace,
            .noteOfLast = [](const Component&, const Move&,
                             std::size_t) { return toQString(phrase("Board", "turned")); },
            .paint = paintCoin,
            .rowChart = makeCoinChart};
}

}  // namespace nimscope
