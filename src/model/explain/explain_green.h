#pragma once

#include "model/explain/explanation.h"

namespace nimscope {

// The steps from a green Hackenbush drawing to its SG value: fusion, and then the colon principle from the top
// down. There are at most 8 of them, and none if the cell is of another kind.
[[nodiscard]] std::vector<Step> explainGreenDrawing(const Position& position, CellRef cell, const Job& job);

}  // namespace nimscope
