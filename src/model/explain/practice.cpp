#include "model/explain/practice.h"

#include <algorithm>

#include "model/core/edits.h"
#include "model/solve/analysis.h"
#include "model/solve/misere/solver.h"

namespace nimscope {
namespace {

// A guess should be right no more often than not.
bool isFair(const Exercise& exercise, const Analysis& analysis, bool moverWins) {
    const MoveCount winning = analysis.winning(exercise.mover).count();
    const MoveCount legal = analysis.legal(exercise.mover).count();
    if (exercise.question == Question::FindMove) {
        return winning > 0 && 2 * winning <= legal;
    }
    return legal > 1 && (winning > 0) == moverWins;
}

// Returns whether someone who took it for normal play would go wrong.
bool needsItsEnding(const Exercise& exercise, const Analysis& asked) {
    const Analysis normal(withConvention(exercise.position, Convention::Normal));
    return exercise.question == Question::FindMove
               ? asked.winning(exercise.mover).page(0, 64) != normal.winning(exercise.mover).page(0, 64)
               : asked.verdict().winner(exercise.mover) != normal.verdict().winner(exercise.mover);
}

}  // namespace

std::vector<Exercise> makeExercises(const std::vector<SharedRuleset>& rulesets, unsigned difficulty,
                                    std::uint64_t seed, std::size_t count, Convention convention) {
    const WithoutGenus quick;
    Random random(seed);
    std::vector<Exercise> exercises;
    while (exercises.size() < count) {
        const Question question = exercises.size() % 2 == 0 ? Question::WhoWins : Question::FindMove;
        const bool moverWins = random.between(0, 1) == 1;
        // Once the fresh positions have run out, one may come again.
        for (int tries = 0;; ++tries) {
            const auto mover = static_cast<Player>(random.between(0, 1));
            const Exercise exercise{withConvention(randomPosition(rulesets, random, difficulty), convention), mover,
                                    question};
            const bool fresh =
                std::ranges::find(exercises, exercise.position, &Exercise::position) == exercises.end();
            // Under misère play, at least two in every four should differ from normal play, if they can.
            const bool differs = convention == Convention::Misere && exercises.size() % 4 < 2 && tries < 200;
            const Analysis analysis(exercise.position);
            if (isFair(exercise, analysis, moverWins) && (fresh || tries > 500) &&
                (!differs || needsItsEnding(exercise, analysis))) {
                exercises.push_back(exercise);
                break;
            }
            if (tries > 50'000) {
                throw pastLimit(phrase("Practice", "no fair exercise was found for this game"));
            }
        }
    }
    return exercises;
}

}  // namespace nimscope
