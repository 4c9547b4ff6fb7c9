#pragma once

#include "model/games/heap_ruleset.h"
#include "model/solve/heaps/codes/heap_code.h"

namespace nimscope {

// A game of heaps with a hexadecimal or repeating code. TakeAndBreak is quicker for a finite octal one.
[[nodiscard]] SharedRuleset makeCodedGame(Description description, const HeapCode& code);

}  // namespace nimscope
