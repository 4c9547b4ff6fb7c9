#pragma once

#include "model/patterns/ranges.h"

namespace nimscope {

// How far a walk over some ranges got.
struct Sweep {
    std::size_t answered = 0;
    std::optional<Message> remark;  // on cases that were left out
};

// Answers each case in turn, for as long as `visit` returns true. A case that the script's start refuses is left
// out. Where some range was not the user's choice, so is a case in which the rules raise an error, and so are all
// that the budget does not reach.
Sweep sweep(const Ranges& ranges, std::span<const Case> cases, Survey& survey, Survey::Wanted wanted,
            const std::function<bool(const Case&, const Answer&)>& visit);

// The table of any subject: a row for each case, with its value or score if it has one, and who wins.
class Listing {
public:
    // The ranges that nobody has chosen give about so many rows.
    static constexpr std::size_t usualRows = 130;
    static constexpr std::size_t usualCasesForLosing = 2000;

    using Row = std::vector<std::string>;

    // `onlyLosing` keeps the positions in which the player to move loses, and puts the smallest first.
    Listing(Ranges ranges, bool onlyLosing) : ranges_(std::move(ranges)), onlyLosing_(onlyLosing) {}

    // The subject's variables; then "value" or "score" if there is one; then "outcome".
    [[nodiscard]] Row columns() const;
    Sweep forEachRow(const std::function<void(const Case&, const Row&)>& visit, const Job& job) const;

private:
    Ranges ranges_;
    bool onlyLosing_;
};

}  // namespace nimscope
