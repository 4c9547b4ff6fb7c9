#pragma once

#include <functional>

#include "model/values/scratch.h"

namespace nimscope {

// Works out a function that is defined from a game's options, once for each position. The function turns a game
// of this thread's table into another.
class FormWalk : Pinned {
public:
    // It gets the walk, so that it can ask for the results of the options.
    using Rule = std::function<FormId(FormWalk& walk, FormId g)>;

    explicit FormWalk(Rule rule) : rule_(std::move(rule)) {}

    // Each throws Error if the rule has to go too deep, as it would through all the digits of a long fraction.
    [[nodiscard]] FormId resultOf(FormId g);
    [[nodiscard]] Value resultOf(const Value& value);
    // {result(G^L) + bonus | result(G^R) - bonus}, with an option for each of the bonuses.
    [[nodiscard]] FormId fromResultsOfOptions(FormId g, std::span<const FormId> bonuses);

private:
    Rule rule_;
    Scratch scratch_;
    tsl::robin_map<std::uint64_t, FormId, WordHash> results_;
    std::size_t depth_ = 0;
};

// The whole value as one game of the table.
[[nodiscard]] FormId wholeIdOf(Scratch& scratch, const Value& value);
// Empty unless the game is a number.
[[nodiscard]] std::optional<Number> numberOf(const Scratch& scratch, FormId g);

}  // namespace nimscope
