#include "model/patterns/guess.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/patterns/families.h"
#include "model/patterns/larger_cases.h"
#include "model/patterns/presentation.h"
#include "model/solve/table.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

using namespace patterns;

constexpr Count usualLastRow = 4095;
constexpr std::size_t usualCases = 4096;

bool isScripted(const Subject& subject) { return subject.ruleset()->description().script.has_value(); }
bool isSequence(const Subject& subject) { return subject.typed().isCounts() && subject.variables().size() == 1; }

// Canonical forms take far longer than SG values. A slow script gets as far as half its time allows.
Count usualLast(const Ruleset& ruleset, const Job& job) {
    const Sequence* sequence = ruleset.as<Sequence>();
    if (sequence == nullptr) {
        return 255;
    }
    Budget half = job.budget();
    half.scriptTime = (half.scriptTime + std::chrono::seconds(1)) / 2;
    try {
        sequence->reach(usualLastRow,
                        Job({}, [&](std::size_t done, std::size_t total) { job.report(done, total); }, half));
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::Budget || sequence->known() < 64) {
            throw;
        }
    }
    return std::min(usualLastRow, sequence->known() - 1);
}

std::vector<Observation> observationsIn(const Column& g, const Subject& subject) {
    std::vector<Observation> rows;
    rows.reserve(g.values.size());
    for (Item n = 0; n < g.size(); ++n) {
        const bool loses =
            g.labels.empty() ? g[n] <= 0 : winner(g.labels[g[n]].outcome(), Player::Left) == Player::Right;
        rows.push_back({{{n}, subject.parameters()},
                        loses ? Result::Loss : Result::Win,
                        g.labels.empty() ? std::optional(g[n]) : std::nullopt});
    }
    return rows;
}

Naming namingOf(const Subject& subject, std::span<const Observation> observations) {
    Naming naming{subject.typed(), subject.isOpen() ? subject.parameterNames() : std::vector<std::string>{}};
    const auto isNegative = [](Item item) { return item < 0; };
    naming.hasNegatives = std::ranges::any_of(observations, [&](const Observation& one) {
        return std::ranges::any_of(one.asked.typed, isNegative) ||
               (subject.isOpen() && std::ranges::any_of(one.asked.parameters, isNegative));
    });
    naming.mayDraw = std::ranges::count(observations, Result::Draw, &Observation::result) > 0;
    return naming;
}

std::string lettersIn(std::span<const Observation> observations) {
    std::string letters;
    for (const Observation& one : observations) {
        for (const Item item : one.asked.typed) {
            if (item != rowEnd && letters.find(static_cast<char>(item)) == std::string::npos) {
                letters += static_cast<char>(item);
            }
        }
    }
    return letters;
}

Questions questionsOf(const Subject& subject, std::span<const Observation> observations) {
    const Naming naming = namingOf(subject, observations);
    const std::string letters = subject.typed().hasLetters() ? lettersIn(observations) : "";
    const auto problemOf = [&](bool isCondition, const auto& answerOf) {
        Problem problem{naming, letters, isCondition, {}};
        problem.takesAnyLetter = takesAnyLetter(subject);
        for (const Observation& one : observations) {
            if (const std::optional<Item> answer = answerOf(one)) {
                (one.isLone ? problem.lone : problem.samples).push_back({one.asked, *answer});
            }
        }
        return problem.samples.empty() ? std::nullopt : std::optional(std::move(problem));
    };
    const auto endsIn = [](Result result) {
        return [=](const Observation& one) { return one.result == result ? 1 : 0; };
    };
    return {problemOf(false, [](const Observation& one) { return one.value; }),
            problemOf(true, endsIn(Result::Loss)),
            naming.mayDraw && !subject.hasScore() ? problemOf(true, endsIn(Result::Draw)) : std::nullopt,
            subject.impartial() ? Topic::MoverLoses : Topic::AliceLoses,
            false,
            subject.hasScore()};
}

Rule ruleOfTable(Finding finding, const Column& g, Topic topic) {
    Rule rule{std::move(finding), topic, {{StateType::Kind::Counts, {"n"}}}};
    rule.lastFittedAndChecked = {g.fitted() - 1, g.size() - 1};
    if (topic == Topic::Value) {
        std::ranges::transform(g.labels, std::back_inserter(rule.naming.labels),
                               [](const Value& label) { return toText(label); });
    }
    return rule;
}

// Values that are not all integers may have a period, or else a rule for their zeros. Returns whether that leaves
// nothing to be said about who wins.
bool addOfLabels(const Column& g, std::span<const Observation> rows, const Presenter& presenter, const Job& job,
                 Guess& result) {
    if (std::optional<Finding> period = findPeriod(g)) {
        result.patterns.push_back(presenter.patternOf(ruleOfTable(std::move(*period), g, Topic::Value)));
        return true;
    }
    std::optional<Finding> zeros = findZeroSet(g, {}, job);
    if (!zeros) {
        return false;
    }
    Pattern& pattern =
        result.patterns.emplace_back(presenter.patternOf(ruleOfTable(std::move(*zeros), g, Topic::AliceLoses)));
    const bool saysAll =
        std::ranges::count(rows, Result::Loss, &Observation::result) == std::ranges::count(g.values, 0);
    if (!saysAll) {
        pattern.at = [isZero = pattern.at](const Case& asked) {
            return isZero(asked) == 1 ? std::optional<Wide>(1) : std::nullopt;
        };
    }
    return saysAll;
}

void addRules(const Questions& questions, const Presenter& presenter, const Job& job, Guess& result) {
    for (const Rule& rule : findRules(questions, job)) {
        if (result.patterns.empty() && result.countsCases) {
            result.lastFitted = rule.fitted;
        }
        result.patterns.push_back(presenter.patternOf(rule));
    }
}

Guess guessTable(const Subject& subject, const Column& g, bool mayGoFar, const Job& job) {
    Guess result{static_cast<Count>(g.fitted() - 1), static_cast<Count>(g.size() - 1), {}};
    const std::vector<Observation> rows = observationsIn(g, subject);
    const Presenter presenter(subject, rows, false);
    const Sequence* sequence = subject.ruleset()->as<Sequence>();
    const std::optional<PeriodReport> proved = sequence != nullptr ? sequence->provedPeriod() : std::nullopt;
    if (proved && proved->period.start + proved->period.length <= result.lastChecked) {
        result.patterns.push_back(presenter.patternOf(ruleOfTable(periodRule(g, proved->period), g, Topic::Value)));
        result.patterns[0].proved = true;
        return result;
    }
    if (g.labels.empty() || !addOfLabels(g, rows, presenter, job, result)) {
        Observer far(subject, job);
        Questions questions = questionsOf(subject, rows);
        questions.speaksOfZeros = subject.impartial();
        // The built-in games are well studied, so a long search would only keep the user waiting.
        questions.lastEffort = isScripted(subject) ? 2 : 0;
        questions.far = mayGoFar ? &far : nullptr;
        addRules(questions, presenter, job, result);
        result.evidence = result.patterns.empty() ? evidenceIn(subject, rows, questions) : result.evidence;
    }
    return result;
}

Ranges rangesOf(const Subject& subject, std::span<const std::string> given, std::optional<Count> last) {
    std::vector<std::string> settings(given.begin(), given.end());
    // A built-in game comes here for its misère values, which are dear.
    const std::size_t cases = isScripted(subject) ? usualCases : 32;
    Ranges usual(subject, settings, cases);
    if (!last) {
        return usual;
    }
    if (!subject.typed().isCounts()) {
        throw badInput(
            phrase("Guess", "this game has no last n; set a range such as %1").with(userText(usual.settings()[0])));
    }
    for (const std::string& name : subject.typed().names) {
        if (!usual.given.contains(name)) {
            settings.push_back(fmt::format("{}=0..{}", name, *last));
        }
    }
    return {subject, settings, cases};
}

Guess guessCases(const Subject& subject, const Ranges& ranges, const Job& job) {
    Observer observer(subject, job);
    observer.observe(ranges, ranges.isAllGiven());
    const std::vector<Observation> observations = observer.observations();
    Guess result{observations.size() / 2, observations.size(), {}, {}, true};
    if (isSequence(subject) && !observations.empty() && observations[0].asked.typed[0] >= 0 &&
        observations[0].asked.typed[0] <= 2 && std::ranges::is_sorted(observations, {}, &Observation::asked)) {
        const auto last = static_cast<Count>(observations.back().asked.typed[0]);
        result = {last / 4, last, {}};
    }
    result.wasTooSlow = observer.wasTooSlow();
    Questions questions = questionsOf(subject, observations);
    questions.far = ranges.given.empty() ? &observer : nullptr;
    addRules(questions, Presenter(subject, observations, observer.skippedAny()), job, result);
    result.evidence = result.patterns.empty() ? evidenceIn(subject, observations, questions) : result.evidence;
    return result;
}

// A script may have no table, if it fails on 0 or is very slow, and yet have cases enough.
std::optional<Column> tableOf(const Subject& subject, std::optional<Count> last, const Job& job) {
    const Ruleset& ruleset = *subject.ruleset();
    try {
        return Column::of(ruleset, last ? *last : usualLast(ruleset, job), job);
    } catch (const Error& error) {
        const Sequence* sequence = ruleset.as<Sequence>();
        const bool failsAtOnce = sequence != nullptr && sequence->known() < 3;
        if (!isScripted(subject) || !(failsAtOnce || (error.kind() == Error::Kind::Budget && !last))) {
            throw;
        }
        return std::nullopt;
    }
}

}  // namespace

Message Guess::standingOf(const Pattern* pattern) const {
    if (pattern != nullptr) {
        return pattern->proved ? phrase("Guess", "Proved for every n.") : pattern->standing;
    }
    if (wasTooSlow) {
        return phrase("Guess",
                      "Nothing fits: too few cases could be solved in time. Try giving ranges of quicker ones.");
    }
    return (countsCases ? phrase("Guess", "Nothing fits: no rule that was tried holds in all %1 cases.")
                        : phrase("Guess", "Nothing fits: no rule that was tried holds for n from 0 to %1."))
        .with(lastChecked);
}

Guess guess(const Subject& subject, std::span<const std::string> settings, std::optional<Count> last,
            const Job& job) {
    const Count fewest = isSequence(subject) ? 31 : 1;
    if (last && (*last < fewest || *last > limits::guessedRows)) {
        throw Error(*last < fewest ? Error::Kind::BadInput : Error::Kind::Limit,
                    phrase("Guess", "a guess needs a last n from %1 to %2").with(fewest, limits::guessedRows));
    }
    const JobScope scope(job);
    if (subject.isTable() && subject.convention() == Convention::Normal && settings.empty()) {
        if (const std::optional<Column> g = tableOf(subject, last, job)) {
            return guessTable(subject, *g, !last, job);
        }
    }
    return guessCases(subject, rangesOf(subject, settings, last), job);
}

Guess guess(const Ruleset& ruleset, std::optional<Count> last, const Job& job) {
    checkHasTable(ruleset);
    // Nothing keeps this pointer past the call, so it need own nothing.
    return guess(Subject(SharedRuleset(SharedRuleset(), &ruleset)), {}, last, job);
}

}  // namespace nimscope
