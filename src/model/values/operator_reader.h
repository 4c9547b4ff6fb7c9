#pragma once

#include <functional>

#include "model/support/scanner.h"
#include "model/values/value.h"

// Reads the operators of docs/operators.md, such as Cool(G,t), and applies them.
namespace nimscope {

// Whether an operator's name and its opening bracket are next.
[[nodiscard]] bool atOperatorName(Scanner scanner);
// Returns how each is written, as in "Cool(G,t)".
[[nodiscard]] std::vector<std::string_view> operatorUsages();
// The scanner must be at one. Each Error has a place: an argument's if that is at fault, or else the operator's.
[[nodiscard]] Value readOperator(Scanner& scanner, const std::function<Value()>& readArgument);

}  // namespace nimscope
