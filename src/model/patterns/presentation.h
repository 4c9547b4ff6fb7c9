#pragma once

#include "model/patterns/guess.h"
#include "model/patterns/rules.h"

// What the user is shown of a guess.
namespace nimscope::patterns {

class Presenter {
public:
    // `skippedAny` is whether the rules failed in some cases, which were then left out.
    Presenter(const Subject& subject, std::span<const Observation> observations, bool skippedAny);

    [[nodiscard]] Pattern patternOf(const Rule& rule) const;

private:
    // A rule is not trusted below the cases that it was checked in, where a game often has a case of its own.
    struct Floor {
        StateType::Kind kind;
        bool open;
        Case least;  // each count and parameter, or the one least item
        std::size_t shortest;

        [[nodiscard]] bool admits(const Case& asked) const;
    };

    const Subject& subject_;
    bool skippedAny_;
    Floor floor_;
};

// For when nothing fits: the first values, and the first cases that are lost or drawn.
[[nodiscard]] std::vector<Message> evidenceIn(const Subject& subject, std::span<const Observation> observations,
                                              const Questions& questions);

}  // namespace nimscope::patterns
