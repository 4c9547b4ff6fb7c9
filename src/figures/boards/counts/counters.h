#pragma once

#include "figures/boards/board_figure.h"
#include "model/boards/counts/stacks.h"

namespace nimscope {

// Up to this count, every piece is drawn.
inline constexpr Count mostDrawn = 99;

// These are for BoardFigure::placePieces. All the pieces get one size, so a larger count never looks smaller.
void placeStones(const std::vector<CounterBox*>& counters, qreal em);
void placeChips(const std::vector<CounterBox*>& counters, qreal em);

// Draws the block that stands for too many pieces, if the count has one.
void paintMass(const Look& look, const CounterBox& counter, const QColor& fill);

// Draws a stack of plain chips, of which a move takes `cut.taken` from above the lowest `cut.part`.
void paintChips(const Look& look, const CounterBox& counter, Cut cut);

// Which pieces of a stack the scene's move takes: `taken` of them, above the lowest `part`.
[[nodiscard]] Cut shownCut(const Look& look, const CellBox& box, std::size_t stack);
// In play, a dot marks each piece at which a move can be made.
void paintDots(const Look& look, const CounterBox& counter, std::size_t stack);
// For BoardFigure.
void paintRisingTake(const Look& look, const CellBox& box, const Move& move, qreal progress);
[[nodiscard]] QString noteOfTake(const Component& game, const Move& move, std::size_t cell);

// Wythoff's pair as a queen on a board. Null where there are too many pairs to give each a board.
[[nodiscard]] std::shared_ptr<Diagram> makeQueenDiagram(const Component& game, std::size_t cell,
                                                        const BoardOptions& options);
// The two counts that a spot of that board stands for.
[[nodiscard]] std::array<Count, 2> countsOfSquare(const Component& game, std::size_t cell, std::size_t square);

[[nodiscard]] std::unique_ptr<Chart> makePileChart(Scene scene, std::size_t component);
[[nodiscard]] std::unique_ptr<Chart> makeCoinChart(Scene scene, std::size_t component);

}  // namespace nimscope
