// Heaps, bags and pairs: each count is a stack of pieces.
#include "common/wording.h"
#include "figures/boards/counts/counters.h"

namespace nimscope {
namespace {

struct Chip {
    QColor fill;
    qreal roundness = 0.5;
};

// In a block, the move takes its share of the height, and at least enough to see.
void paintCutOfMass(const Look& look, const CounterBox& counter, Cut cut) {
    const QRectF& mass = counter.mass;
    const auto heightOf = [&](Count pieces) {
        return mass.height() * static_cast<qreal>(pieces) / static_cast<qreal>(counter.count);
    };
    QRectF taken(mass.left(), mass.bottom() - heightOf(std::min(cut.part + cut.taken, counter.count)), mass.width(),
                 std::max(heightOf(std::min(cut.taken, counter.count)), 2 * look.hairline));
    look.canvas.box(taken, 0.25 * look.em, mix(look.theme.stone, look.theme.card, 0.6F),
                    {look.moveColor(), 2.4 * look.hairline});
}

// The line between the two heaps that a move leaves. It steps up where it falls within a row.
void paintSplit(const Look& look, const CounterBox& counter, Count below) {
    const QRectF& first = counter.pieces[below];
    const qreal gap = first.height() * 0.08;
    const qreal left = counter.pieces.front().left() - (0.4 * look.em);
    const qreal step = counter.pieces[below - 1].top() == first.top() ? first.top() - gap : first.bottom() + gap;
    QPainterPath line({left, step});
    line.lineTo(first.left() - gap, step);
    line.lineTo(first.left() - gap, first.bottom() + gap);
    line.lineTo((2 * counter.room.center().x()) - left, first.bottom() + gap);
    look.canvas.shape(line, {}, {look.moveColor(), 3 * look.hairline});
}

void paintAmount(const Look& look, const CounterBox& counter, Count taken) {
    const QString amount = typeset(-Wide{taken});
    const qreal top = counter.pieces.empty() ? counter.mass.top() : counter.pieces.back().top();
    QRectF plate(0, 0, look.canvas.typeface().width(amount, TextSize::Bold) + (0.4 * look.em), 1.15 * look.em);
    plate.moveCenter(
        {counter.room.center().x(), std::max(top - (0.7 * look.em), counter.room.top() - (0.3 * look.em))});
    if (plate.width() <= counter.room.width()) {
        look.canvas.box(plate, 0.3 * look.em, plate.bottom() > top ? look.theme.card : QColor());
        look.canvas.text(plate.center(), Qt::AlignHCenter, amount, look.moveTextColor(), TextSize::Bold);
    }
}

// `cut.part` is how many pieces lie below those that are taken, and `cut.least` how many of those above them are
// parted from the rest.
void paintStack(const Look& look, const CounterBox& counter, const Chip& chip, Cut cut) {
    for (std::size_t piece = 0; piece < counter.pieces.size(); ++piece) {
        const bool goes = piece >= cut.part && piece < cut.part + cut.taken;
        const qreal height = counter.pieces[piece].height();
        look.canvas.box(counter.pieces[piece], std::min(height, counter.pieces[piece].width()) * chip.roundness,
                        goes ? mix(chip.fill, look.theme.card, 0.45F) : chip.fill,
                        goes ? Stroke{look.moveColor(), std::min(2.4 * look.hairline, height / 4)}
                             : Stroke{chip.fill.darker(135), look.hairline});
    }
    paintMass(look, counter, chip.fill);
    if (!counter.mass.isEmpty() && (cut.taken > 0 || cut.part > 0)) {
        paintCutOfMass(look, counter, cut);
    } else if (cut.taken == 0 && cut.part > 0 && cut.part < counter.count) {
        paintSplit(look, counter, cut.part);
    }
    if (const Count second = cut.part + cut.taken + cut.least; cut.least > 0 && second < counter.pieces.size()) {
        paintSplit(look, counter, second);
    }
    if (cut.taken > 0 && counter.count > 0) {
        paintAmount(look, counter, cut.taken);
    }
}

void paintStacks(const Look& look, const CellBox& box, const std::array<Chip, 2>& chips) {
    for (std::size_t stack = 0; stack < box.counters.size(); ++stack) {
        paintStack(look, box.counters[stack], chips[stack], shownCut(look, box, stack));
        paintDots(look, box.counters[stack], stack);
    }
}

void paintHeaps(const Look& look, const CellBox& box) {
    paintStacks(look, box, {{{look.theme.stone}, {look.theme.stone}}});
}

// Gold is round and silver is square, so they differ without colour too.
void paintBag(const Look& look, const CellBox& box) {
    paintStacks(look, box, {{{look.theme.gold}, {look.theme.silver, 0.12}}});
}

}  // namespace

void paintChips(const Look& look, const CounterBox& counter, Cut cut) {
    paintStack(look, counter, {look.theme.stone}, cut);
}

Cut shownCut(const Look& look, const CellBox& box, std::size_t stack) {
    Cut cut = look.move() ? look.game().boardAs<Stacks>().cutIn(*look.move(), stack) : Cut();
    const Count count = box.counters[stack].count;
    if (cut.part > 0 || cut.taken > 0) {
        cut.least = cut.least > 0 && look.scene.belowCut == cut.least ? cut.part : cut.least;
        cut.part = cut.part > 0 ? cut.part : count - std::min(cut.taken, count);
        cut.part = box.counters.size() == 1 ? look.scene.belowCut.value_or(cut.part) : cut.part;
    }
    return cut;
}

void paintDots(const Look& look, const CounterBox& counter, std::size_t stack) {
    for (std::size_t piece = 0; piece < counter.pieces.size() && look.scene.legal; ++piece) {
        if (std::ranges::any_of(
                look.game().boardAs<Stacks>().movesAt(look.cell.cell, stack, piece, counter.count - piece),
                [&](const Move& move) { return look.scene.legal->contains({look.cell.component, move}); })) {
            const QRectF& outline = counter.pieces[piece];
            look.canvas.disc(
                outline.center() + QPointF(0, outline.height() > 2 * outline.width() ? 0.18 * outline.height() : 0),
                std::min({0.26 * look.em, 0.32 * outline.height(), 0.32 * outline.width()}),
                look.playerColor(look.scene.mover), {look.theme.card, look.hairline});
        }
    }
}

QString noteOfTake(const Component& game, const Move& move, std::size_t /*cell*/) {
    Count taken = 0;
    for (std::size_t stack = 0; stack < game.board().width(); ++stack) {
        taken = std::max(taken, game.boardAs<Stacks>().cutIn(move, stack).taken);
    }
    return taken > 0 ? typeset(-Wide{taken}) : toQString(phrase("Board", "split"));
}

void paintRisingTake(const Look& look, const CellBox& box, const Move& move, qreal progress) {
    QRectF area;
    for (std::size_t index = 0; index < box.counters.size(); ++index) {
        if (const Cut cut = look.game().boardAs<Stacks>().cutIn(move, index); cut.taken > 0 || cut.part > 0) {
            area |= box.counters[index].room;
        }
    }
    QColor colour = look.playerColor(opponent(look.scene.mover));
    colour.setAlphaF(static_cast<float>(1 - (progress * progress)));
    QRectF coin(0, 0, std::min(area.width(), 4 * look.em), 1.4 * look.em);
    coin.moveCenter({area.center().x(), area.center().y() - (progress * area.height() * 0.6)});
    look.canvas.box(coin, 0.7 * look.em, colour);
    look.canvas.text(coin.center(), Qt::AlignHCenter, noteOfTake(look.game(), move, box.cell.cell), look.theme.card,
                     TextSize::Bold);
}

template <>
BoardFigure makeFigure<Heaps>() {
    return {.namesGame = true,
            .placePieces = placeChips,
            .noteOfLast = noteOfTake,
            .paint = paintHeaps,
            .paintFlight = paintRisingTake};
}

template <>
BoardFigure makeFigure<Bags>() {
    return {.strongCaptions = true,
            .placePieces = placeChips,
            .noteOfLast = noteOfTake,
            .paint = paintBag,
            .paintFlight = paintRisingTake};
}

template <>
BoardFigure makeFigure<Pairs>() {
    return {.diagram = makeQueenDiagram,
            .placePieces = placeChips,
            .noteOfLast = noteOfTake,
            .paint = paintHeaps,
            .paintFlight = paintRisingTake};
}

}  // namespace nimscope
