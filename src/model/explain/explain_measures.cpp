#include "model/explain/explain_measures.h"

#include <algorithm>

#include "model/explain/sum_parts.h"
#include "model/values/atomic_weight.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

constexpr std::size_t mostRows = 6;

struct MeasuredPart {
    SumPart part;
    Number mean;
    Number temperature;
};

// The parts of a sum, of which only the first few are kept.
struct Census {
    std::vector<MeasuredPart> first;  // the hottest, and among equals the earliest
    std::size_t count = 0;
    bool allSmall = true;
    bool allPlain = true;

    Census(const Position& position, const Job& job) {
        forEachPart(position, [this](SumPart part) { add(std::move(part)); }, job);
    }

    [[nodiscard]] bool isHot() const { return count > 0 && first.front().temperature.sign() > 0; }

private:
    void add(SumPart part) {
        ++count;
        part.value = part.value.settled();
        const bool small = isAllSmall(part.value);
        allSmall = allSmall && small;
        allPlain = allPlain && part.value.isPlain();
        const Thermograph heat = small ? Thermograph() : thermographOf(part.value);
        const auto place =
            std::ranges::upper_bound(first, heat.temperature, std::greater(), &MeasuredPart::temperature);
        first.insert(place, {std::move(part), heat.mean, heat.temperature});
        first.resize(std::min(first.size(), mostRows));
    }
};

// `rowOf` gives a part's label and its share of the total.
void addLedger(Step& step, const Census& census, const Value& total, const auto& rowOf) {
    Ledger ledger;
    Value rest = total;
    for (const MeasuredPart& measured : census.first) {
        const auto [label, share] = rowOf(measured);
        ledger.rows.push_back({label, brief(share)});
        rest = rest - share;
        if (std::ranges::find(step.cells, measured.part.cell) == step.cells.end()) {
            step.cells.push_back(measured.part.cell);
        }
    }
    if (census.count > census.first.size()) {
        ledger.rows.push_back({phrase("Why", "the rest"), brief(rest)});
    }
    ledger.rows.push_back({phrase("Why", "sum"), brief(total)});
    if (census.count > 1) {
        step.picture = std::move(ledger);
    }
}

Message verdictByWeight(const Value& weight) {
    const Value two{Number(2), {}};
    if (weight >= two) {
        return phrase("Why", "The weight %1 is at least 2, so Alice wins, whoever starts.").with(brief(weight));
    }
    if (weight <= -two) {
        return phrase("Why", "The weight %1 is at most −2, so Bob wins, whoever starts.").with(brief(weight));
    }
    const Outcome outcome = weight.outcome();
    if (outcome == Outcome::Previous) {
        return phrase("Why", "The weight is 0, which decides nothing. It takes the exact value to say who wins.");
    }
    if (outcome == Outcome::Next) {
        return phrase("Why", "The weight %1 is confused with 0, so whoever starts wins.").with(brief(weight));
    }
    const Player ahead = outcome == Outcome::Left ? Player::Left : Player::Right;
    return phrase("Why",
                  "The weight %1 puts %2 ahead, but not by a full 2. So %2 wins by starting; if %3 starts, it "
                  "takes the exact value to say who wins.")
        .with(brief(weight), nameOf(ahead), nameOf(opponent(ahead)));
}

std::vector<Step> explainByWeight(const Analysis& analysis, const Census& census) {
    const Value total = *atomicWeightOf(*analysis.verdict().value);
    Step weights{phrase("Why", "Atomic weight"),
                 {census.count > 1
                      ? phrase("Why", "Each part is all-small, so it has an atomic weight: about how many ↑ it is "
                                      "worth. The weights add up.")
                      : phrase("Why", "This game is all-small, so it has an atomic weight: about how many ↑ it is "
                                      "worth. That is %1.")
                            .with(brief(total))}};
    addLedger(weights, census, total, [&](const MeasuredPart& measured) {
        return std::pair(measured.part.nameIn(analysis.position()), *atomicWeightOf(measured.part.value));
    });
    const Step rule{phrase("Why", "The two-ahead rule"),
                    {phrase("Why", "A player who is ahead by an atomic weight of 2 or more wins, whoever starts. A "
                                   "player who is ahead by less wins by starting."),
                     verdictByWeight(total)}};
    return {weights, rule};
}

// Play stops at the mean or better for whoever starts, and at most the highest temperature away from it.
Message verdictByMean(const Number& mean, const Number& hottest) {
    if (mean.sign() == 0) {
        return phrase("Why", "The mean is 0, which favours nobody. It takes the exact value to say who wins.");
    }
    const Player ahead = mean.sign() > 0 ? Player::Left : Player::Right;
    if (mean.abs() > hottest) {
        return phrase("Why", "The mean %1 puts %2 ahead by more than %3, so %2 wins, whoever starts.")
            .with(brief(mean), nameOf(ahead), brief(hottest));
    }
    return phrase("Why", "The mean %1 puts %2 ahead, but by no more than %4. So %2 wins by starting; if %3 starts, "
                         "it takes the exact value to say who wins.")
        .with(brief(mean), nameOf(ahead), nameOf(opponent(ahead)), brief(hottest));
}

std::vector<Step> explainByTemperature(const Analysis& analysis, const Census& census) {
    const Position& position = analysis.position();
    const MeasuredPart& hottest = census.first.front();
    const Number& mean = analysis.thermograph().mean;
    Step means{phrase("Why", "Mean and temperature"),
               {census.count > 1
                    ? phrase("Why", "Each part is worth its mean, give or take its temperature t, which is what "
                                    "moving first there is worth. The means, on the right, add up.")
                    : phrase("Why", "This game is worth its mean, %1, give or take its temperature, %2, which is "
                                    "what moving first is worth.")
                          .with(brief(mean), brief(hottest.temperature))}};
    addLedger(means, census, {mean, {}}, [&](const MeasuredPart& measured) {
        const Message name = measured.part.nameIn(position);
        return std::pair(measured.temperature.sign() > 0
                             ? phrase("Why", "%1, t = %2").with(name, brief(measured.temperature))
                             : name,
                         Value{measured.mean, {}});
    });
    const Message bound = phrase("Why", "Whoever starts gets at least the mean, and at most %1 more.")
                              .with(brief(hottest.temperature));
    if (census.count == 1) {
        means.sentences.insert(means.sentences.end(), {bound, verdictByMean(mean, hottest.temperature)});
        return {means};
    }
    const Step where{phrase("Why", "Where to play"),
                     {phrase("Why", "As a rule of thumb, play where the temperature is highest: in %1, at %2.")
                          .with(hottest.part.nameIn(position), brief(hottest.temperature)),
                      bound, verdictByMean(mean, hottest.temperature)},
                     {hottest.part.cell}};
    return {means, where};
}

}  // namespace

std::vector<Step> explainByMeasures(const Analysis& analysis, const Job& job) {
    try {
        const Census census(analysis.position(), job);
        if (census.isHot()) {
            return explainByTemperature(analysis, census);
        }
        return census.allSmall && !census.allPlain ? explainByWeight(analysis, census) : std::vector<Step>();
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::Limit) {
            throw;
        }
        return {};  // the exact value explains the outcome without them
    }
}

std::vector<Message> remarksOnHottest(const Analysis& analysis, Player mover, const SumMove& move, const Job& job) {
    const Position& position = analysis.position();
    // Several parts may be equally hot, and the rule of thumb allows any of them.
    std::size_t parts = 0;
    Number highest;
    bool holdsMove = false;
    std::optional<SumPart> winning;
    const auto consider = [&](SumPart part) {
        ++parts;
        const Number temperature = isAllSmall(part.value) ? Number() : thermographOf(part.value).temperature;
        if (temperature.sign() <= 0 || temperature < highest) {
            return;
        }
        if (std::exchange(highest, temperature) < temperature) {
            holdsMove = false;
            winning.reset();
        }
        holdsMove = holdsMove || part.holds(position, move);
        if (!winning && part.holdsAny(position, analysis.winning(mover))) {
            winning = std::move(part);
        }
    };
    forEachPart(position, consider, job);
    if (highest.sign() == 0 || parts == 1) {
        return {};
    }
    if (holdsMove) {
        return {phrase("Why", "This move is made where the temperature is highest.")};
    }
    if (winning) {
        return {phrase("Why", "A move in %1, where the temperature is highest, wins too.")
                    .with(winning->nameIn(position))};
    }
    return {phrase("Why", "The rule of thumb fails here: every move at the highest temperature, %1, loses.")
                .with(brief(highest))};
}

}  // namespace nimscope
