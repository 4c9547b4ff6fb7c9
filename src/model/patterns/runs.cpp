#include "model/patterns/runs.h"

#include <fmt/format.h>

#include <bit>
#include <ranges>

#include "model/patterns/formulas/spelling.h"
#include "model/support/limits.h"

namespace nimscope::patterns {
namespace {

constexpr std::size_t mostRuns = 48;
constexpr std::size_t longestCycle = 16;  // runs

// The last run has no end.
Formula formulaOf(std::span<const Run> runs, Topic topic) {
    const Formula n = leaf(Op::Count);
    if (topic == Topic::Value) {
        Formula formula = constant(runs.back().answer);
        for (std::size_t next = runs.size() - 1; next > 0; --next) {
            formula = choice(make(Op::AtMost, n, runs[next].start - 1), constant(runs[next - 1].answer),
                             std::move(formula));
        }
        return formula;
    }
    std::optional<Formula> formula;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (runs[index].answer == 0) {
            continue;
        }
        Formula inRun = make(Op::AtLeast, n, runs[index].start);
        if (const Item end = index + 1 < runs.size() ? runs[index + 1].start - 1 : -1; end == runs[index].start) {
            inRun.op = Op::Equal;
        } else if (end >= 0) {
            inRun = index == 0 ? make(Op::AtMost, n, end) : make(Op::And, inRun, make(Op::AtMost, n, end));
        }
        formula = formula ? make(Op::Or, std::move(*formula), std::move(inRun)) : inRun;
    }
    return formula.value_or(truth(false));
}

Message sentenceOf(std::span<const Run> runs, Item last, Topic topic, const Naming& naming) {
    if (topic != Topic::Value) {
        return wordsOf(formulaOf(runs, topic), topic, naming)[0];
    }
    std::string text;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const auto [start, answer] = runs[index];
        const Item end = index + 1 < runs.size() ? runs[index + 1].start - 1 : last;
        text += fmt::format("{}{}{} → {}", index == 0 ? "" : ", ", start,
                            end > start ? fmt::format("–{}", end) : "", answer);
    }
    return phrase("Guess", "The value goes in runs of %1: %2.")
        .with(userText(naming.typed.names[0]), userText(text));
}

// From run `first` on, a run that starts at s is followed, `cycle` runs later, by one at base * s + shift.
struct Bands {
    std::size_t first;
    std::size_t cycle;
    Item base;
    Item shift;
};

// Two starts give the base and the shift. The later ones must be foretold, and be far enough apart to be evidence.
std::optional<Bands> bandsFrom(const Runs& all, std::size_t first, std::size_t cycle) {
    const std::vector<Run>& runs = all.runs;
    const Item base =
        (runs[first + cycle + 1].start - runs[first + cycle].start) / (runs[first + 1].start - runs[first].start);
    const Wide shift = runs[first + cycle].start - (Wide{base} * runs[first].start);
    const auto following = [&](std::size_t index) { return (Wide{base} * runs[index - cycle].start) + shift; };
    int foretoldBits = 0;
    for (std::size_t index = first + cycle; index < runs.size(); ++index) {
        if (runs[index].start != following(index) || runs[index].answer != runs[index - cycle].answer) {
            return std::nullopt;
        }
        const auto length = static_cast<std::uint64_t>(runs[index].start - runs[index - 1].start);
        foretoldBits += index > first + cycle + 1 ? static_cast<int>(std::bit_width(length)) : 0;
    }
    const bool holds = base >= 2 && following(runs.size()) > all.last && foretoldBits >= 20 &&
                       shift >= -8 * Wide{base} && shift <= 8 * Wide{base};
    return holds ? std::optional(Bands{first, cycle, base, static_cast<Item>(shift)}) : std::nullopt;
}

Finding findingOf(const Runs& all, const Bands& bands, Topic topic, const Naming& naming) {
    const std::span<const Run> early = std::span(all.runs).first(bands.first + bands.cycle);
    const Item limit = all.runs[early.size()].start;
    const Formula isLarge = make(Op::AtLeast, leaf(Op::Count), limit);
    const Formula smaller = make(Op::Divide, plus(leaf(Op::Count), -bands.shift), bands.base);
    return {
        topic == Topic::Value ? "recurrence" : "zeros",
        {phrase("Guess", "Replace %1 by %2 as long as %3. Then: %4")
             .with(userText(naming.typed.names[0]), userText(Speller(Language::Words, naming, "g").spell(smaller)),
                   clauseOf(isLarge, naming), sentenceOf(early, limit - 1, topic, naming))},
        {Op::If, {isLarge, make(Op::Self, smaller), formulaOf(early, topic)}}};
}

}  // namespace

Runs Runs::of(ItemsView answers, Item first) {
    Runs all{{}, first + std::ssize(answers) - 1};
    for (Item index = 0; index < std::ssize(answers); ++index) {
        if (index == 0 || answers[index] != answers[index - 1]) {
            all.runs.push_back({first + index, answers[index]});
        }
    }
    return all;
}

bool Runs::areGrowing() const {
    for (std::size_t index = 1; index < runs.size(); ++index) {
        if (runs[index].start > 16 && 8 * (runs[index].start - runs[index - 1].start) < runs[index - 1].start) {
            return false;
        }
    }
    return runs.size() >= 3 && runs.size() <= mostRuns && runs.back().start > 16;
}

void Runs::extend(const std::function<std::optional<Item>(Item n)>& ask) {
    while (runs.size() < mostRuns && last < static_cast<Item>(limits::count / 2)) {
        Item beyond = last + 1 + (last / 8);
        std::optional<Item> answer = ask(beyond);
        while (answer && *answer != runs.back().answer && beyond > last + 1) {
            const Item middle = last + ((beyond - last) / 2);
            if (const std::optional<Item> there = ask(middle); there == runs.back().answer) {
                last = middle;
            } else {
                beyond = middle;
                answer = there;
            }
        }
        if (!answer) {
            return;
        }
        if (*answer != runs.back().answer) {
            runs.push_back({beyond, *answer});
        }
        last = beyond;
    }
}

std::optional<Finding> findBands(const Runs& runs, Topic topic, const Naming& naming) {
    for (std::size_t early = 2; early <= longestCycle + 4 && early + 4 <= runs.runs.size(); ++early) {
        for (std::size_t cycle = 1; cycle <= std::min(early, longestCycle); ++cycle) {
            if (const std::optional<Bands> bands = bandsFrom(runs, early - cycle, cycle)) {
                return findingOf(runs, *bands, topic, naming);
            }
        }
    }
    return std::nullopt;
}

Finding listRuns(const Runs& runs, Topic topic, const Naming& naming) {
    return {"runs",
            {sentenceOf(runs.runs, runs.last, topic, naming),
             phrase("Guess", "The last run reaches %1, and may go on.").with(runs.last)},
            formulaOf(runs.runs, topic),
            make(Op::AtMost, leaf(Op::Count), runs.last)};
}

}  // namespace nimscope::patterns
