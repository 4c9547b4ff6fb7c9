#pragma once

#include "model/explain/exercise.h"

namespace nimscope {

// What to practise. Equal plans give the same exercises on every machine.
struct PracticePlan {
    static constexpr std::size_t usualCount = 6;
    static constexpr std::uint64_t usualSeed = 1;
    static constexpr std::size_t mostExercises = 100;
    static constexpr std::size_t mostSheets = 500;
    static constexpr std::uint64_t largestSeed = 999'999;

    std::vector<SharedRuleset> games;  // each position is a sum of these
    unsigned difficulty = 1;           // up to 3
    std::uint64_t seed = usualSeed;
    std::size_t count = usualCount;
    Convention convention = Convention::Normal;
    std::vector<Question> questions{Question::WhoWins, Question::FindMove};  // asked in turn
};

// Returns why that question makes no exercise of the plan's games, or nothing if it does.
[[nodiscard]] std::optional<Message> whyNotAsked(const PracticePlan& plan, Question question, const Job& job = {});

// Returns the exercises for each of so many students. No two sheets are alike, and they share few positions if the
// game has enough. More students leave the earlier sheets as they are. Throws Error if that cannot be done.
[[nodiscard]] std::vector<std::vector<Exercise>> makeSheets(const PracticePlan& plan, std::size_t students,
                                                            const Job& job = {});

}  // namespace nimscope
