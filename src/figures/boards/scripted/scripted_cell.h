#pragma once

#include "figures/boards/board_figure.h"
#include "model/boards/scripted/changes.h"
#include "model/games/impartial.h"
#include "model/scripts/scripted_game.h"

// What the figures of a script's numbers and of its letters have in common. Nothing here runs the script: a move
// that a scene shows has been played, or is held by an analysis.
namespace nimscope {

[[nodiscard]] inline ItemsView itemsIn(const Component& game, std::size_t cell) {
    return game.boardAs<Scripted>().itemsOf(*game.state, cell);
}
[[nodiscard]] inline StateType::Kind stateKindOf(const Component& game) {
    return game.boardAs<Scripted>().type().kind;
}
[[nodiscard]] inline ScriptOption optionOf(const Component& game, const Move& move) {
    return innermost(game.ruleset)->as<ScriptedGame>()->optionOf(*game.state, move);
}

// The scene's move, with one place for each of its touches.
struct ShownOption {
    ScriptOption option;
    Change change;
};
[[nodiscard]] std::optional<ShownOption> shownOptionOf(const Look& look);
// Writes on a plate what the touches cannot show: the move's name, its points, or the parts that it leaves.
void paintPlate(const Look& look, const CellBox& box, const ShownOption& shown, qreal middle);

// Returns a touch of each of the first winning moves in the cell: one that takes something away, if it has one.
[[nodiscard]] std::vector<Touch> winningTouchesOf(const Look& look);
// It has a halo, so that it shows on any piece.
void paintStar(const Look& look, QPointF centre, qreal radius);
// Marks what can be picked.
void paintDot(const Look& look, QPointF centre, qreal radius);
// Writes a text larger or smaller than its usual size.
void paintScaled(const Look& look, QPointF centre, const QString& text, const QColor& colour, qreal scale,
                 TextSize size = TextSize::Normal);
// Marks the line between two items, on one side of this one.
void paintBar(const Look& look, const QRectF& item, Touch::Kind side, const QColor& colour);
// Stands in for a list, a word or a grid that has no items.
void paintEmptiness(const Look& look, QPointF centre);

// Says below the card what the state's extras are, and in a game with a score who is ahead.
void addLeadAndExtras(CellBox& box, const Position& position);
// For BoardFigure.
[[nodiscard]] QString labelOfScripted(const Component& game, std::size_t cell);
[[nodiscard]] Traces tracesOfScripted(const Component& before, const Move& move);

}  // namespace nimscope
