#include "model/patterns/observer.h"

#include <algorithm>
#include <ranges>

#include "model/patterns/larger_cases.h"

namespace nimscope::patterns {
namespace {

constexpr std::size_t fewestObservations = 20;

std::optional<Item> integerOf(const Answer& answer, bool impartial) {
    if (answer.score) {
        return static_cast<Item>(*answer.score) == *answer.score ? std::optional(static_cast<Item>(*answer.score))
                                                                 : std::nullopt;
    }
    if (!answer.value) {
        return std::nullopt;
    }
    if (impartial) {
        return static_cast<Item>(answer.value->nimber.size);
    }
    const std::optional<mpq_class> whole =
        answer.value->isNumber() ? answer.value->settled().number.toFraction(0) : std::nullopt;
    return whole && whole->get_num().fits_sint_p() ? std::optional<Item>(whole->get_num().get_si()) : std::nullopt;
}

}  // namespace

Observer::Observer(const Subject& subject, const Job& job) : survey_(subject, job), job_(job) {}

void Observer::observe(const Ranges& ranges, bool whole) {
    const Subject& subject = survey_.subject();
    const bool isSequence = subject.typed().isCounts() && subject.variables().size() == 1;
    const std::vector<Case> cases = ranges.smallestFirst();
    const std::optional<Stop> stop = askAll(cases, whole ? 50 : (isSequence ? 12 : 7));
    if (stop && (whole || observations_.size() < fewestObservations)) {
        if (!stop->isOutOfTime) {
            throw Error(stop->error);
        }
        // Its own error would name a share of the time, which the user never set.
        if (whole) {
            throw overBudget(phrase("Guess", "the case %1 could not be solved in time")
                                 .with(userText(subject.show(stop->asked))));
        }
        wasTooSlow_ = true;
        return;
    }
    if (skippedAny_ && observations_.size() < fewestObservations) {
        throwAnyMistake(cases);
    }
    if (whole || isSequence) {
        return;
    }
    if (subject.typed().isList() && !ranges.given.contains(subject.typed().names[0]) && skippedAny_ && !stop &&
        8 * observations_.size() < cases.size()) {
        askExtended(ranges);
    }
    const std::vector<std::vector<Case>> larger = largerCases(ranges);
    for (const std::vector<Case>& family : larger) {
        askAll(family, larger.size() > 1 ? 2 : 5);
    }
    asksLone_ = true;
    for (const std::vector<Case>& family : lonePartCases(ranges)) {
        askAll(family, subject.typed().isList() ? 4 : 1);
    }
}

// If the rules refuse most lists, the random ones that they allow are nearly all of the smallest items. More varied
// ones are grown from those that are known to be legal.
void Observer::askExtended(const Ranges& ranges) {
    constexpr Item mostAdded = 3;
    for (Item length = ranges.lengths.to; length < ranges.lengths.to + mostAdded; ++length) {
        std::vector<Case> legal;
        std::ranges::copy_if(observations_ | std::views::keys, std::back_inserter(legal),
                             [&](const Case& one) { return std::ssize(one.typed) == length; });
        askAll(extendedCases(ranges, legal), 1);
    }
}

// A script that answers so few cases most likely has a mistake, which this shows.
void Observer::throwAnyMistake(std::span<const Case> cases) {
    allow(10);
    try {
        for (const Case& asked : cases | std::views::reverse) {
            static_cast<void>(survey_.answer(asked, Survey::Wanted::Winner));
        }
    } catch (const Error& error) {
        if (!isOutOfTime(error)) {
            throw;
        }
        wasTooSlow_ = true;
    }
}

bool Observer::isOutOfTime(const Error& error) const {
    return error.kind() == Error::Kind::Budget && survey_.subject().ruleset()->description().script &&
           std::chrono::steady_clock::now() >= deadline_;
}

// Values get the time first. If it runs out, the winners of the other cases get as much again.
std::optional<Observer::Stop> Observer::askAll(std::span<const Case> cases, int share) {
    allow(share);
    wantsValues_ = survey_.subject().hasValues() || survey_.subject().hasScore();
    for (std::size_t index = 0; index < cases.size();) {
        job_.report(index, cases.size());
        try {
            record(cases[index]);
            ++index;
        } catch (const Error& error) {
            // A script is seldom written with 0 in mind, and may loop on it for ever.
            const bool hasZero =
                !survey_.subject().typed().hasLetters() && std::ranges::count(cases[index].typed, 0) > 0;
            if (hasZero && !avoidsZeros_ && observations_.size() < fewestObservations) {
                avoidsZeros_ = skippedAny_ = true;
            } else if (wantsValues_ && hasIntegers_ && !asksLone_ && !survey_.subject().hasScore()) {
                wantsValues_ = false;
            } else {
                return Stop{error, cases[index], isOutOfTime(error)};
            }
            allow(share);
        }
    }
    return std::nullopt;
}

void Observer::record(const Case& asked) {
    if (observations_.contains(asked) || (avoidsZeros_ && std::ranges::count(asked.typed, 0) > 0)) {
        return;
    }
    const bool value = wantsValues_ && hasIntegers_;
    if (std::optional<Observation> observation = ask(asked, value)) {
        hasIntegers_ = hasIntegers_ && (!value || observation->value);
        observation->isLone = asksLone_;
        observations_.emplace(asked, std::move(*observation));
    } else {
        skippedAny_ = true;
    }
}

std::optional<Observation> Observer::ask(const Case& asked, bool value) {
    const std::optional<Answer> answer =
        survey_.answerIfLegal(asked, value ? Survey::Wanted::Value : Survey::Wanted::Winner);
    if (!answer) {
        return std::nullopt;
    }
    return Observation{asked, answer->results[0],
                       value ? integerOf(*answer, survey_.subject().impartial()) : std::nullopt};
}

void Observer::allow(int share) {
    const auto time = std::chrono::milliseconds(job_.budget().scriptTime) * share / 100;
    deadline_ = std::chrono::steady_clock::now() + time;
    survey_.allow(time);
}

std::vector<Observation> Observer::observations() const {
    std::vector<Observation> all;
    std::ranges::copy(observations_ | std::views::values, std::back_inserter(all));
    std::ranges::stable_sort(all, {}, [kind = survey_.subject().typed().kind](const Observation& one) {
        return sizeOf(one.asked.typed, kind) + sizeOf(one.asked.parameters, StateType::Kind::Counts);
    });
    for (Observation& one : all) {
        one.value = hasIntegers_ ? one.value : std::nullopt;
    }
    return all;
}

void Observer::allowFarCases() { allow(15); }

std::optional<Observation> Observer::askFar(const Case& asked, bool value) {
    job_.report(0, 1);
    try {
        return ask(asked, value);
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace nimscope::patterns
