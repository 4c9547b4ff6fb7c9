#include "model/patterns/guess.h"

#include "model/patterns/families.h"
#include "model/solve/table.h"

namespace nimscope {
namespace {

// Canonical forms take far longer than SG values. A slow script gets as far as its time allows.
Count usualLast(const Ruleset& ruleset, const Job& job) {
    const Sequence* sequence = ruleset.as<Sequence>();
    if (sequence == nullptr) {
        return 255;
    }
    constexpr Count last = 4095;
    try {
        sequence->reach(last, job);
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::Budget || sequence->known() < 256) {
            throw;
        }
    }
    return std::min(last, sequence->known() - 1);
}

}  // namespace

Message Guess::standingOf(const Pattern* pattern) const {
    if (pattern == nullptr) {
        return phrase("Guess", "Nothing fits: no rule that was tried holds for n from 0 to %1.").with(lastChecked);
    }
    return pattern->proved ? phrase("Guess", "Proved for every n.")
                           : phrase("Guess", "Conjecture, fitted on n up to %1 and checked up to %2.")
                                 .with(lastFitted, lastChecked);
}

Guess guess(const Ruleset& ruleset, std::optional<Count> last, const Job& job) {
    checkHasTable(ruleset);
    constexpr Count fewest = 31;
    if (last && (*last < fewest || *last > limits::guessedRows)) {
        throw Error(*last < fewest ? Error::Kind::BadInput : Error::Kind::Limit,
                    phrase("Guess", "a guess needs a last n from %1 to %2").with(fewest, limits::guessedRows));
    }
    const JobScope scope(job);
    const Column g = Column::of(ruleset, last ? *last : usualLast(ruleset, job), job);
    Guess result{static_cast<Count>(g.fitted() - 1), static_cast<Count>(g.size() - 1), {}};
    const auto add = [&](std::optional<Pattern> pattern) {
        if (pattern) {
            result.patterns.push_back(std::move(*pattern));
        }
        return pattern.has_value();
    };
    const std::optional<PeriodReport> proved =
        ruleset.as<Sequence>() != nullptr ? ruleset.as<Sequence>()->provedPeriod() : std::nullopt;
    if (proved && proved->period.start + proved->period.length <= result.lastChecked) {
        result.patterns.emplace_back(patterns::periodPattern(g, proved->period)).proved = true;
        return result;
    }
    // These two say it all, and every other family would only say it again.
    const bool numeric = g.labels.empty();
    if (add(patterns::findPeriod(g)) || (numeric && add(patterns::findAffineClasses(g, job)))) {
        return result;
    }
    if (numeric) {
        add(patterns::findDigitRule(g, job));
        add(patterns::findRecurrence(g, job));
    }
    add(patterns::findZeroSet(g, job));
    return result;
}

Guess guess(const Subject& subject, std::span<const std::string> /*settings*/, std::optional<Count> last,
            const Job& job) {
    return guess(*subject.ruleset(), last, job);
}

}  // namespace nimscope
