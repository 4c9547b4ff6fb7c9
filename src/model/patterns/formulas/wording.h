#pragma once

#include "model/patterns/formulas/formula.h"

// A formula as sentences, with a line after them for each symbol that needs explaining.
namespace nimscope::patterns {

// What a formula tells. A score counts as a value.
enum class Topic : std::uint8_t { Value, MoverLoses, AliceLoses, Draw };

[[nodiscard]] std::vector<Message> wordsOf(const Formula& formula, Topic topic, const Naming& naming);
// A clause such as "n is odd or n = 2".
[[nodiscard]] Message clauseOf(const Formula& condition, const Naming& naming);
// The sentence that says when something happens. The topic is one of the last three.
[[nodiscard]] Message exactlyWhen(Topic topic, Message clause);

}  // namespace nimscope::patterns
