#pragma once

#include "model/core/position.h"

namespace nimscope {

enum class Question : std::uint8_t { None, WhoWins, FindMove };

struct Exercise {
    Position position;
    Player mover = Player::Left;
    Question question = Question::WhoWins;
};

// Exercises on a sum of the rulesets, with the two questions in turn. `difficulty` runs from 1 to 3.
// A seed gives the same ones on every machine.
[[nodiscard]] std::vector<Exercise> makeExercises(const std::vector<SharedRuleset>& rulesets, unsigned difficulty,
                                                  std::uint64_t seed, std::size_t count);

}  // namespace nimscope
