// Several counts in one card: coins on stairs, Moore's heaps, and a heap with the most that may be taken from it.
#include <numeric>

#include "common/wording.h"
#include "figures/boards/counts/counters.h"
#include "model/boards/lineup/stack_rows.h"

namespace nimscope {
namespace {

constexpr std::size_t mostCounts = HeapGroup::mostHeaps;
constexpr std::size_t mostWithButtons = 10;
// In ems.
constexpr qreal side = 0.6;
constexpr qreal addRoom = 2;
constexpr qreal button = 1.2;
constexpr qreal numberRow = 1.6;
constexpr qreal nameRow = 1.3;

std::size_t countsIn(const Component& game, std::size_t /*cell*/) {
    return std::min(game.state->size(), mostCounts);
}

bool canGrow(const Component& game) {
    return game.boardAs<StackRow>().stacksIn(*game.state) == game.state->size() && game.state->size() < mostCounts;
}

qreal laneWidth(const CellBox& box, const CounterBox& counter, bool controls) {
    const bool few = box.counters.size() <= mostWithButtons;
    const qreal digits = 0.62 * static_cast<qreal>(std::max<qsizetype>(counter.text.size(), 2));
    return std::max(digits + (few && controls ? 2 * button : 0.6), few ? 3.8 : 0);
}

qreal lanesWidth(const CellBox& box, bool controls) {
    return std::accumulate(
        box.counters.begin(), box.counters.end(), 0.0,
        [&](qreal sum, const CounterBox& counter) { return sum + laneWidth(box, counter, controls); });
}

// `name` has %1 for the number of a count.
void fillCounts(CellBox& box, const Component& game, const BoardOptions& options, const Message& name) {
    for (std::size_t index = 0; index < countsIn(game, 0); ++index) {
        box.addCounter(game, (*game.state)[index]);
        box.counters.back().name = game.state->size() <= mostWithButtons
                                       ? toQString(Message(name).with(serial(index)))
                                       : QString::number(index);
    }
    const qreal least =
        lanesWidth(box, options.controls) + (2 * side) + (options.controls && canGrow(game) ? addRoom : 0);
    box.inside = {least, least + (1.8 * static_cast<qreal>(box.counters.size())), 17};
}

void placeCounts(CellBox& box, const Component& game, const Typeface& typeface, bool controls) {
    const qreal em = typeface.em();
    const bool grows = controls && canGrow(game);
    const QRectF inner = box.card.adjusted(side * em, 0, -(side + (grows ? addRoom : 0)) * em, 0);
    const qreal spare =
        (inner.width() - (lanesWidth(box, controls) * em)) / static_cast<qreal>(box.counters.size());
    const qreal floor = inner.bottom() - ((numberRow + nameRow + 0.2) * em);
    qreal left = inner.left();
    for (CounterBox& counter : box.counters) {
        counter.lane = QRectF(left, inner.top(), (laneWidth(box, counter, controls) * em) + spare, inner.height());
        counter.room = counter.lane.adjusted(0.15 * em, 1.9 * em, -0.15 * em, floor - inner.bottom());
        counter.number = QRectF(left, floor + (0.15 * em), counter.lane.width(), numberRow * em);
        counter.minus = counter.plus = {};
        if (controls && box.counters.size() <= mostWithButtons) {
            const qreal half = std::max(typeface.width(counter.text) / 2, 0.6 * em);
            const qreal inset = std::max((counter.lane.width() / 2) - half - ((button + 0.2) * em), 0.0);
            counter.minus = QRectF(left + inset, counter.number.top(), button * em, numberRow * em);
            counter.plus = counter.minus.translated(counter.lane.width() - (2 * inset) - (button * em), 0);
            counter.number.adjust(inset + (button * em), 0, -inset - (button * em), 0);
        }
        left = counter.lane.right();
    }
    if (grows) {
        box.add = QRectF(left + (0.4 * em), floor + (0.15 * em), numberRow * em, numberRow * em);
    }
}

void placeOnStairs(CellBox& box, const Component& game, const Typeface& typeface, bool controls) {
    placeCounts(box, game, typeface, controls);
    const auto steps = static_cast<qreal>(box.counters.size() - 1);
    const qreal rise =
        std::min(0.45 * box.counters.front().room.height() / std::max(steps, 1.0), 2 * typeface.em());
    qreal height = 0;
    for (CounterBox& counter : box.counters) {
        counter.room.adjust(0, (steps * rise) - height, 0, -height);
        height += rise;
    }
}

Traces tracesOf(const Component& before, const Move& move) {
    Traces traces;
    const State taken = before.boardAs<StackRow>().takenBy(*before.state, move);
    for (std::size_t stack = 0; stack < std::min(taken.size(), mostCounts); ++stack) {
        if (taken[stack] > 0) {
            traces.changed.push_back(stack);
        }
    }
    return traces;
}

State shownTakes(const Look& look) {
    const auto& row = look.game().boardAs<StackRow>();
    return look.move() ? row.takenBy(*look.game().state, *look.move()) : State(row.stacksIn(*look.game().state));
}

// In play, a dot marks each of the top pieces at which a move can be made.
void paintStack(const Look& look, const CounterBox& counter, const QColor& fill, Count taken, Count movable) {
    Theme tinted = look.theme;
    tinted.stone = fill;
    paintChips({look.canvas, look.scene, tinted, look.layout, look.cell}, counter, {taken, counter.count - taken});
    for (const QRectF& piece :
         std::span(counter.pieces).last(look.scene.legal ? std::min<Count>(movable, counter.pieces.size()) : 0)) {
        look.canvas.disc(piece.center(), std::min({0.26 * look.em, 0.32 * piece.height(), 0.32 * piece.width()}),
                         look.playerColor(look.scene.mover), {look.theme.card, look.hairline});
    }
}

// A count that the last move took from is underlined.
void paintCounts(const Look& look, const CellBox& box) {
    const Typeface& typeface = look.canvas.typeface();
    for (const CounterBox& counter : box.counters) {
        look.canvas.text(counter.number.center(), Qt::AlignHCenter, counter.text, look.theme.text, TextSize::Bold);
        look.canvas.text(counter.number.center() + QPointF(0, nameRow * look.em), Qt::AlignHCenter, counter.name,
                         look.theme.muted,
                         typeface.width(counter.name, TextSize::Small) < counter.lane.width() ? TextSize::Small
                                                                                              : TextSize::Tiny);
        if (!counter.plus.isEmpty()) {
            look.canvas.text(counter.minus.center(), Qt::AlignHCenter, "−",
                             counter.count == 0 ? look.theme.border : look.theme.muted, TextSize::Normal);
            look.canvas.text(counter.plus.center(), Qt::AlignHCenter, "+", look.theme.muted, TextSize::Normal);
        }
    }
    for (const std::size_t stack : box.lastMove.changed) {
        const QPointF foot = box.counters[stack].number.center() + QPointF(0, 0.62 * look.em);
        const QPointF half(0.5 * look.em, 0);
        look.canvas.line(foot - half, foot + half,
                         {look.playerColor(opponent(look.scene.mover)), 2 * look.hairline});
    }
    if (!box.add.isEmpty()) {
        look.canvas.disc(box.add.center(), box.add.width() / 2, {}, {look.theme.stone, look.hairline, true});
        look.canvas.text(box.add.center(), Qt::AlignHCenter, "+", look.theme.muted, TextSize::Normal);
    }
    if (look.isPlain() && look.scene.hasWinningMove(box.cell)) {
        look.canvas.star({box.card.left() + (0.3 * look.em), box.counters.front().number.center().y()},
                         0.4 * look.em, look.theme.win);
    }
}

void paintStairs(const Look& look, const CellBox& box) {
    const qreal ground = box.card.bottom() - (0.2 * look.em);
    QPainterPath steps({box.counters.front().lane.left(), ground});
    for (const CounterBox& counter : box.counters) {
        steps.lineTo(counter.lane.left(), counter.room.bottom());
        steps.lineTo(counter.lane.right(), counter.room.bottom());
    }
    steps.lineTo(box.counters.back().lane.right(), ground);
    steps.closeSubpath();
    look.canvas.shape(steps, look.isPlain() ? QColor() : mix(look.theme.card, look.theme.stone, 0.2F),
                      {look.isPlain() ? look.theme.text : look.theme.stone, 1.4 * look.hairline});
    const State taken = shownTakes(look);
    const auto topOf = [](const CounterBox& counter) {
        const QRectF top = counter.pieces.empty() ? counter.mass : counter.pieces.back();
        return QPointF(counter.room.center().x(), top.isEmpty() ? counter.room.bottom() : top.top());
    };
    for (std::size_t stair = 0; stair < box.counters.size(); ++stair) {
        const CounterBox& counter = box.counters[stair];
        paintStack(look, counter, look.theme.gold, taken[stair], stair > 0 ? counter.count : 0);
        if (taken[stair] > 0) {
            const QPointF from = topOf(counter) + QPointF(-0.3 * counter.lane.width(), -0.3 * look.em);
            const QPointF to = topOf(box.counters[stair - 1]) - QPointF(0, 0.25 * look.em);
            const qreal peak = std::max(std::min(from.y(), to.y()) - (1.2 * look.em), box.card.top());
            look.canvas.arrow(from, {from.x() - (0.5 * look.em), peak}, {to.x(), peak}, to,
                              {look.moveColor(), 2.2 * look.hairline});
        }
    }
    paintCounts(look, box);
}

void paintFloor(const Look& look, const CounterBox& counter) {
    look.canvas.line(counter.room.bottomLeft(), counter.room.bottomRight(),
                     {look.isPlain() ? look.theme.text : look.theme.border, look.hairline});
}

void paintGroup(const Look& look, const CellBox& box) {
    const State taken = shownTakes(look);
    for (std::size_t heap = 0; heap < box.counters.size(); ++heap) {
        paintFloor(look, box.counters[heap]);
        paintStack(look, box.counters[heap], look.theme.stone, taken[heap], box.counters[heap].count);
    }
    paintCounts(look, box);
}

// The counters that may be taken are gold, and a bracket beside them says how many they are.
void paintCappedHeap(const Look& look, const CellBox& box) {
    const CounterBox& heap = box.counters.front();
    const Count most = CappedHeap::mostTaken(*look.game().state);
    paintFloor(look, heap);
    paintStack(look, heap, heap.pieces.empty() ? look.theme.stone : look.theme.gold, shownTakes(look).front(),
               most);
    QRectF reach = heap.mass;
    reach.setHeight(reach.height() * static_cast<qreal>(most) / static_cast<qreal>(std::max<Count>(heap.count, 1)));
    for (std::size_t index = 0; index < heap.pieces.size(); ++index) {
        if (const QRectF& piece = heap.pieces[index]; index + most < heap.count) {
            look.canvas.box(piece, std::min(piece.height(), piece.width()) / 2, look.theme.stone,
                            {look.theme.stone.darker(135), look.hairline});
        } else {
            reach |= piece;
        }
    }
    const qreal x = heap.room.right() + (0.3 * look.em);
    if (most > 0) {
        QPainterPath bracket({x - (0.35 * look.em), reach.top()});
        bracket.lineTo(x, reach.top());
        bracket.lineTo(x, reach.bottom());
        bracket.lineTo(x - (0.35 * look.em), reach.bottom());
        look.canvas.shape(bracket, {}, {look.theme.text, 1.4 * look.hairline});
    }
    const Message words = most > 0 ? phrase("Board", "take up to %1").with(most) : phrase("Board", "no move");
    const QStringList lines =
        look.canvas.typeface().wrap(toQString(words), box.card.right() - x - (0.7 * look.em), TextSize::Normal);
    QPointF at(x + (0.4 * look.em), std::min(most > 0 ? reach.center().y() : heap.room.bottom(),
                                             heap.room.bottom() - (static_cast<qreal>(lines.size()) * look.em)));
    for (const QString& line : lines) {
        look.canvas.text(at, Qt::AlignLeft, line, look.theme.text, TextSize::Normal);
        at.ry() += 1.25 * look.em;
    }
    paintCounts(look, box);
}

BoardFigure stackRowFigure(decltype(BoardFigure::fill) fill, decltype(BoardFigure::placeCounts) place,
                           decltype(BoardFigure::paint) paint) {
    return {.namesGame = true,
            .countsIn = countsIn,
            .placeCounts = place,
            .tracesOf = tracesOf,
            .fill = fill,
            .placePieces = placeChips,
            .paint = paint};
}

}  // namespace

template <>
BoardFigure makeFigure<Stairs>() {
    const auto fill = [](CellBox& box, const Position& position, const BoardOptions& options) {
        const Component& game = position[box.cell.component];
        fillCounts(box, game, options, phrase("Staircase", "stair %1"));
        if (game.state->size() > mostCounts) {
            box.captions << toQString(
                phrase("Board", "the first %1 of %2 stairs").with(mostCounts, game.state->size()));
        }
    };
    return stackRowFigure(fill, placeOnStairs, paintStairs);
}

template <>
BoardFigure makeFigure<HeapGroup>() {
    const auto fill = [](CellBox& box, const Position& position, const BoardOptions& options) {
        fillCounts(box, position[box.cell.component], options, phrase("Notation", "heap %1"));
    };
    return stackRowFigure(fill, placeCounts, paintGroup);
}

template <>
BoardFigure makeFigure<CappedHeap>() {
    const auto fill = [](CellBox& box, const Position& position, const BoardOptions& options) {
        fillCounts(box, position[box.cell.component], options, phrase("Notation", "heap %1"));
        box.counters[0].name = toQString(phrase("Board", "counters"));
        box.counters[1].name = toQString(phrase("Board", "limit now"));
        box.inside->leastWidth += 5;
        box.inside->roomiestWidth += 6;
    };
    const auto place = [](CellBox& box, const Component& game, const Typeface& typeface, bool controls) {
        placeCounts(box, game, typeface, controls);
        box.counters[1].room = {};
    };
    return stackRowFigure(fill, place, paintCappedHeap);
}

}  // namespace nimscope
