// Heaps, bags, pairs and the states of scripts: each count is a stack of pieces.
#include <QFontMetricsF>

#include "common/wording.h"
#include "figures/boards/counts/counters.h"

namespace nimscope {
namespace {

struct Chip {
    QColor fill;
    qreal roundness = 0.5;
};

// `cut.part` is how many pieces lie below those that are taken.
void paintStack(const Look& look, const CellBox& box, std::size_t index, const Chip& chip, Cut cut) {
    const CounterBox& counter = box.counters[index];
    const std::vector<QRectF> pieces = stackOf(counter, look.em);
    if (pieces.empty()) {
        return;
    }
    const auto [taken, below] = cut;
    const bool splits = below > 0 && below + taken < counter.count;
    // Three pieces stand for a tall stack. A take shows on its top one, and a split on the middle one.
    if (pieces.size() != counter.count) {
        cut = below == 0 ? Cut{std::min<Count>(taken, 3), 0} : Cut{std::min<Count>(taken, 1), splits ? 1U : 2U};
    }
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        const bool goes = piece >= cut.part && piece < cut.part + cut.taken;
        const qreal height = pieces[piece].height();
        look.canvas.box(pieces[piece], height * chip.roundness,
                        goes ? mix(chip.fill, look.theme.card, 0.45F) : chip.fill,
                        goes ? Stroke{look.moveColor(), std::min(2.4 * look.hairline, height / 4)}
                             : Stroke{chip.fill.darker(135), look.hairline});
    }
    if (splits && taken == 0) {
        const qreal y = (pieces[cut.part].bottom() + pieces[cut.part - 1].top()) / 2;
        look.canvas.line({box.card.left() + (0.2 * look.em), y}, {box.card.right() - (0.2 * look.em), y},
                         {look.moveColor(), 3 * look.hairline});
    }
    if (const QPointF note = paintMultiple(look, counter, pieces);
        taken > 0 && note.y() > counter.pieces.top() + (0.1 * look.em)) {
        look.canvas.text(note, Qt::AlignHCenter, typeset(-Wide{taken}), look.moveTextColor(), TextSize::Bold);
    }
}

// In play, a dot marks each piece at which a move can be made.
void paintDots(const Look& look, const CounterBox& counter, std::size_t index) {
    const std::vector<QRectF> pieces = stackOf(counter, look.em);
    for (std::size_t piece = 0; piece < pieces.size() && pieces.size() == counter.count; ++piece) {
        if (std::ranges::any_of(
                look.game().boardAs<Stacks>().movesAt(look.cell.cell, index, piece, counter.count - piece),
                [&](const Move& move) { return look.scene.legal->contains({look.cell.component, move}); })) {
            look.canvas.disc(pieces[piece].center(), std::min(0.22 * look.em, pieces[piece].height() * 0.36),
                             look.playerColor(look.scene.mover), {look.theme.card, look.hairline});
        }
    }
}

void paintStacks(const Look& look, const CellBox& box, const std::array<Chip, 2>& chips) {
    for (std::size_t index = 0; index < box.counters.size(); ++index) {
        const Count count = box.counters[index].count;
        Cut cut = look.move() ? look.game().boardAs<Stacks>().cutIn(*look.move(), index) : Cut();
        if (cut.part > 0 || cut.taken > 0) {
            cut.part = cut.part > 0 ? look.scene.belowCut.value_or(cut.part) : count - std::min(cut.taken, count);
        }
        paintStack(look, box, index, chips[index], cut);
        if (look.scene.legal) {
            paintDots(look, box.counters[index], index);
        }
    }
}

void paintHeaps(const Look& look, const CellBox& box) {
    paintStacks(look, box, {{{look.theme.stone}, {look.theme.stone}}});
}

// Gold is round and silver is square, so they differ without colour too.
void paintBag(const Look& look, const CellBox& box) {
    paintStacks(look, box, {{{look.theme.gold}, {look.theme.silver, 0.12}}});
}

void paintRisingTake(const Look& look, const CellBox& box, const Move& move, qreal progress) {
    Count taken = 0;
    QRectF area;
    for (std::size_t index = 0; index < box.counters.size(); ++index) {
        if (const Cut cut = look.game().boardAs<Stacks>().cutIn(move, index); cut.taken > 0 || cut.part > 0) {
            taken = cut.taken;
            area |= box.counters[index].pieces;
        }
    }
    QColor colour = look.playerColor(opponent(look.scene.mover));
    colour.setAlphaF(static_cast<float>(1 - (progress * progress)));
    QRectF coin(0, 0, std::min(area.width(), 4 * look.em), 1.4 * look.em);
    coin.moveCenter({area.center().x(), area.center().y() - (progress * area.height() * 0.6)});
    look.canvas.box(coin, 0.7 * look.em, colour);
    look.canvas.text(coin.center(), Qt::AlignHCenter,
                     taken > 0 ? typeset(-Wide{taken}) : toQString(phrase("Board", "split")), look.theme.card,
                     TextSize::Bold);
}

// A script's move has no shape among the pieces, so a label says what the state becomes.
void paintTuple(const Look& look, const CellBox& box) {
    const std::size_t arity = box.counters.size();
    for (std::size_t index = 0; index < arity; ++index) {
        paintStack(look, box, index, {look.theme.stone}, {});
    }
    if (!look.move()) {
        return;
    }
    const StateView counts = look.game().board().cellOf(*look.game().state, box.cell.cell);
    State after(counts.begin(), counts.end());
    look.game().ruleset->play(after, moveOf(0, choiceOf(*look.move())));
    QString text = "→ ";
    for (std::size_t index = 0; index < after.size(); ++index) {
        text += index == 0 ? "" : std::array{" + ", ","}[index % arity == 0 ? 0 : 1];
        text += QString::number(after[index]);
    }
    text = QFontMetricsF(look.canvas.typeface().font(TextSize::Small))
               .elidedText(text, Qt::ElideRight, box.card.width());
    QRectF label(0, 0, look.canvas.typeface().width(text, TextSize::Small) + (0.6 * look.em), 1.5 * look.em);
    label.moveCenter(box.card.center());
    look.canvas.box(label, 0.5 * look.em, look.theme.card, {look.moveColor(), 1.6 * look.hairline});
    look.canvas.text(label.center(), Qt::AlignHCenter, text, look.moveTextColor(), TextSize::Small);
}

}  // namespace

template <>
BoardFigure makeFigure<Heaps>() {
    return {.namesGame = true, .paint = paintHeaps, .paintFlight = paintRisingTake};
}

template <>
BoardFigure makeFigure<Bags>() {
    return {.strongCaptions = true, .paint = paintBag, .paintFlight = paintRisingTake};
}

template <>
BoardFigure makeFigure<Pairs>() {
    return {.paint = paintHeaps, .paintFlight = paintRisingTake};
}

template <>
BoardFigure makeFigure<Tuples>() {
    return {.namesGame = true, .paint = paintTuple};
}

}  // namespace nimscope
