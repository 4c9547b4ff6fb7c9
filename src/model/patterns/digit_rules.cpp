// g(n) = slope * n + constant + factor * d, where d is a measure of the digits of n or of a neighbour.
#include <map>

#include "model/patterns/families.h"

namespace nimscope::patterns {
namespace {

constexpr std::int64_t latestStart = 2;

struct DigitRule {
    DigitMeasure measure;
    std::int64_t shift;
    std::int64_t modulus;  // 0 for none
    std::int64_t slope = 0;
    std::int64_t constant = 0;
    std::int64_t factor = 0;

    [[nodiscard]] std::int64_t dAt(std::int64_t n) const {
        return modulus == 0 ? measure.of(n + shift) : measure.of(n + shift) % modulus;
    }

    // Two rows with one d give the slope, and two with different ones the factor. Whether they divide evenly shows
    // in the test.
    bool fit(const Column& g) {
        std::map<std::int64_t, std::int64_t> firstWith;
        bool sloped = false;
        for (std::int64_t n = latestStart; n < g.fitted() && !(sloped && firstWith.size() > 1); ++n) {
            if (const auto [earlier, fresh] = firstWith.try_emplace(dAt(n), n); !fresh) {
                slope = (g[n] - g[earlier->second]) / (n - earlier->second);
                sloped = true;
            }
        }
        if (!sloped || firstWith.size() < 2) {
            return false;
        }
        const auto [low, lowAt] = *firstWith.begin();
        const auto [high, highAt] = *firstWith.rbegin();
        factor = (g[highAt] - g[lowAt] - (slope * (highAt - lowAt))) / (high - low);
        constant = g[lowAt] - (slope * lowAt) - (factor * low);
        return factor != 0;
    }

    [[nodiscard]] Finding finding(const Column& g, std::int64_t start) const {
        const std::string m = sumOf({{1, "n"}, {shift, ""}});
        const std::vector<Multiple> terms{{slope, "n"}, {constant, ""}, {factor, "d"}};
        Message d = measure.words(math(m));
        if (modulus > 0) {
            d = modulus == 2 ? phrase("Guess", "1 if %1 is odd, and else 0").with(d)
                             : phrase("Guess", "%1, mod %2").with(d, modulus);
        }
        const Formula n = leaf(Op::Count);
        const Formula measured = measure.formula(plus(n, shift));
        const Formula rule = plus(plus(plus(patterns::constant(0), slope, n), constant), factor,
                                  modulus > 0 ? make(Op::Modulo, measured, modulus) : measured);
        Finding found{measure.isOfFactors() ? "factors" : "digits",
                      {phrase("Guess", "g(n) = %1, where d is %2.").with(math(sumOf(terms)), d)},
                      withEarlyRows(g, start, rule)};
        addEarlyRows(g, start, found.words);
        return found;
    }
};

}  // namespace

std::optional<Finding> findDigitRule(const Column& g, const Job& job) {
    // Some of the many measures would fit any two steps, each of which makes two bends.
    if (bendsIn(g, 0, g.size()) < 6) {
        return std::nullopt;
    }
    for (const std::int64_t shift : {0, -1, 1}) {
        for (const DigitMeasure& measure : digitMeasures()) {
            job.report(measure.base, 10);
            for (const std::int64_t modulus : {0, 2, 3, 4}) {
                DigitRule rule{measure, shift, modulus};
                const auto holds = [&](std::int64_t n) {
                    return n + shift >= 0 && g[n] == (rule.slope * n) + rule.constant + (rule.factor * rule.dAt(n));
                };
                if (const std::optional<std::int64_t> start =
                        rule.fit(g) ? startOf(g, latestStart, holds) : std::nullopt) {
                    return rule.finding(g, *start);
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace nimscope::patterns
