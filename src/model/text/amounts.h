#pragma once

#include <vector>

#include "model/game/move.h"
#include "model/text/scanner.h"

// The sets of amounts that subtraction games take as parameters.
namespace nimscope {

// Reads "1,3,4", in any order. The result rises, and has each amount once.
[[nodiscard]] std::vector<Count> readAmounts(Scanner& scanner);
// "{1, 3, 4}", cut short if it is long.
[[nodiscard]] Message briefAmounts(const std::vector<Count>& amounts);

}  // namespace nimscope
