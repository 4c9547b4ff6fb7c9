#pragma once

#include <map>

#include "model/patterns/ranges.h"

namespace nimscope::patterns {

struct Observation {
    Case asked;
    Result result;              // for the player to move, who is Alice if it matters
    std::optional<Item> value;  // the SG value, the integer or the score, if there is one and it was not too dear
    bool isLone = false;        // one of lonePartCases()
};

// Asks a game about as many cases as its speed allows. Its times are shares of the budget's time for scripts.
class Observer {
public:
    Observer(const Subject& subject, const Job& job);

    // All the cases in the ranges, and then some larger ones. Throws Error if the rules fail in nearly all, or if
    // the time runs out within ranges that must be `whole`.
    void observe(const Ranges& ranges, bool whole);

    // Smallest first.
    [[nodiscard]] std::vector<Observation> observations() const;
    // Whether the rules raised an error in some case, or never ended.
    [[nodiscard]] bool skippedAny() const { return skippedAny_; }
    // Whether the time ran out before there were cases enough for any rule.
    [[nodiscard]] bool wasTooSlow() const { return wasTooSlow_; }

    // For single far cases, which are not recorded. The answer is empty once the time for them is up.
    void allowFarCases();
    [[nodiscard]] std::optional<Observation> askFar(const Case& asked, bool value);

private:
    struct Stop {
        Error error;
        Case asked;
        bool isOutOfTime;
    };

    // Says where it stopped, if it ran out of time or memory. `share` is in hundredths.
    std::optional<Stop> askAll(std::span<const Case> cases, int share);
    void askExtended(const Ranges& ranges);
    void throwAnyMistake(std::span<const Case> cases);
    [[nodiscard]] bool isOutOfTime(const Error& error) const;
    void record(const Case& asked);
    [[nodiscard]] std::optional<Observation> ask(const Case& asked, bool value);
    void allow(int share);

    Survey survey_;
    const Job& job_;
    bool wantsValues_ = false;
    bool hasIntegers_ = true;  // false once a value is no integer
    bool asksLone_ = false;
    bool avoidsZeros_ = false;
    bool skippedAny_ = false;
    bool wasTooSlow_ = false;
    std::chrono::steady_clock::time_point deadline_;
    std::map<Case, Observation> observations_;
};

}  // namespace nimscope::patterns
