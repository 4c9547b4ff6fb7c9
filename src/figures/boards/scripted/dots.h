#pragma once

#include "figures/boards/board_figure.h"

// A script's count as a ring of dots, through some of which a move draws a loop.
namespace nimscope {

// For BoardFigure::placePieces.
void placeDots(const std::vector<CounterBox*>& counters, qreal em);
// The loop goes round the first `inside` dots, and through the next `through`, if there are any.
void paintDotsAndLoop(const Look& look, const CounterBox& counter, Count inside, Count through);

}  // namespace nimscope
