#pragma once

#include "model/explain/exercise.h"
#include "model/explain/explanation.h"

// Help for someone who is still at a question. None of it tells the answer.
namespace nimscope {

// Returns hints from the gentlest on, each a few sentences. Unless the question is for the value, `plain` ones do
// not speak of values. The analysis is of the exercise's position, and need not be whole.
[[nodiscard]] std::vector<std::vector<Message>> hintsFor(const Exercise& exercise, const Analysis& analysis,
                                                         bool plain, const Job& job);

// Returns how a position's mark follows from those of the positions that its moves lead to.
[[nodiscard]] Message ruleOfMarks(const Position& position);

// Returns why the move fails, in a sentence that needs no theory.
[[nodiscard]] Message inPlainWords(const Refutation& refutation, const Position& position, Player mover,
                                   const SumMove& move);

// Returns why an answer that isValueOf() has refused is wrong, or an empty message if there is no more to say.
[[nodiscard]] Message whyNotValueOf(const Analysis& analysis, std::string_view answer, const Job& job);

}  // namespace nimscope
