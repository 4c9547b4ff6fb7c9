#pragma once

#include <QtGlobal>
#include <algorithm>
#include <memory>
#include <optional>

#include "common/range.h"
#include "common/sketch.h"
#include "model/solve/analysis.h"

namespace nimscope {

// All that a board or a chart shows. It is a snapshot, so a figure can be drawn from it at any time.
struct Scene {
    Position position;
    // Gives the stars on cells with a winning move. Null means no stars.
    std::shared_ptr<const Analysis> analysis;
    // Of the position. It is set as soon as values are on show, and are known.
    std::shared_ptr<const Thermograph> thermograph;
    std::optional<Value> value;  // only for export, where a thermograph may go below 0
    Player mover = Player::Left;
    std::optional<CellRef> selected;
    std::optional<SumMove> move;
    // The component to chart, where the selection does not say.
    std::optional<std::size_t> charted;
    SequenceOptions sequenceOptions;
    bool halfMove = false;  // the move is still being picked
    // How many counters lie below a cut in a heap. By default, the smaller part does.
    std::optional<Count> belowCut;
    // The spots of a diagram with which the move was begun.
    struct Picked {
        CellRef cell;
        std::vector<std::size_t> spots;
    };
    std::optional<Picked> picked;
    // The spot under the pointer, where that is what shows the move.
    std::optional<std::size_t> hoveredSpot;
    // How far a move in a diagram has been played, from 0 to 1, while that is animated.
    std::optional<qreal> flight;
    // What an explanation or a hint is about.
    std::vector<CellRef> lit;
    std::vector<std::size_t> litVertices;  // if there are any, they are lit, and not their whole graph
    // In play: the cells that can be picked now, and the moves that are legal.
    std::function<bool(CellRef)> isTarget;
    std::shared_ptr<const SumMoveSet> legal;

    // The moves that led here, the last one first. There may be more before them.
    struct Played {
        SumMove move;
        Player player;
    };
    std::vector<Played> played;
    std::vector<Sketch> sketches;

    [[nodiscard]] bool isLit(CellRef cell) const { return std::ranges::find(lit, cell) != lit.end(); }

    [[nodiscard]] bool hasWinningMove(CellRef cell) const {
        return analysis && analysis->winning(mover).countIn(cell.component, cell.cell) > 0;
    }

    [[nodiscard]] bool showsWinningMove() const {
        return move && !halfMove && analysis && analysis->winning(mover).contains(*move);
    }

    // The cell that the user is looking at, if there is one.
    [[nodiscard]] std::optional<CellRef> focus() const { return !selected && move ? cellOf(*move) : selected; }
};

}  // namespace nimscope
