#pragma once

#include "model/patterns/synthesis/problem.h"

// How unlikely it is that a rule is right by chance. Amounts of information are in 256ths of a bit.
namespace nimscope::patterns {

using Information = std::int64_t;
inline constexpr Information oneBit = 256;
// What a unit of cost takes to write down.
inline constexpr Information perCost = 2 * oneBit;

// What it takes to say which `some` of `all` things are meant.
[[nodiscard]] Information informationToPick(std::int64_t some, std::int64_t all);
// What it takes to list these answers, for someone who knows how common each is. In a sequence they also know how
// often an answer is the same as the last, so a long run counts for little.
[[nodiscard]] Information informationIn(ItemsView answers, bool isSequence);

// Whether to believe a solution that is right in every sample of its domain. `inside` says which those are.
[[nodiscard]] bool isCredible(const Problem& problem, const Solution& solution, const std::vector<bool>& inside);

}  // namespace nimscope::patterns
