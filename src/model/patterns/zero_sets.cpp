// Rules for the zeros alone: the n at which the player to move loses.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "model/patterns/families.h"

namespace nimscope::patterns {
namespace {

constexpr std::int64_t latestStart = 4;

// A set of numbers m, which is tried on n and its neighbours: m = n + shift.
struct NumberSet {
    std::function<bool(std::int64_t m)> has;
    std::function<Message(std::int64_t shift)> words;  // that m is in it
    std::string cpp;                                   // lines that return whether it has `x`
};

std::string shifted(std::int64_t shift) { return sumOf({{1, "n"}, {shift, ""}}); }

// The sentence takes m as its last argument.
std::function<Message(std::int64_t)> saying(Message sentence) {
    return [sentence = std::move(sentence)](std::int64_t shift) {
        return Message(sentence).with(math(shifted(shift)));
    };
}

std::vector<NumberSet> namedSets() {
    std::vector<NumberSet> sets;
    const auto isSquare = [](Wide m) { return floorSqrt(m) * floorSqrt(m) == m; };
    const std::string root = R"(    auto isSquare = [](__int128 m) {
        __int128 r = __builtin_sqrtl(m);
        while (r * r > m) --r;
        while ((r + 1) * (r + 1) <= m) ++r;
        return r * r == m;
    };
)";
    sets.push_back({[=](Wide m) { return isSquare((5 * m * m) + 4) || isSquare((5 * m * m) - 4); },
                    saying(phrase("Guess", "%1 is a Fibonacci number")),
                    "    long long a = 0, b = 1;\n    while (a < x) { b += a; a = b - a; }\n    return a == x;\n"});
    sets.push_back({isSquare, saying(phrase("Guess", "%1 is a square")), root + "    return isSquare(x);\n"});
    sets.push_back({[=](Wide m) { return isSquare((8 * m) + 1); },
                    saying(phrase("Guess", "%1 is a triangular number")),
                    root + "    return isSquare((__int128)8 * x + 1);\n"});
    const auto isPrime = [](std::int64_t m) {
        std::int64_t divisor = 2;
        while (divisor * divisor <= m && m % divisor != 0) {
            ++divisor;
        }
        return m > 1 && divisor * divisor > m;
    };
    sets.push_back(
        {isPrime, saying(phrase("Guess", "%1 is a prime")),
         "    for (long long p = 2; p * p <= x; ++p) if (x % p == 0) return false;\n    return x > 1;\n"});
    return sets;
}

std::vector<NumberSet> powers() {
    std::vector<NumberSet> sets;
    for (std::int64_t factor = 1; factor <= 9; ++factor) {
        for (std::int64_t base = 2; base <= 10; ++base) {
            const auto has = [=](std::int64_t m) {
                while (m > factor && m % base == 0) {
                    m /= base;
                }
                return m == factor;
            };
            const auto words = [=](std::int64_t shift) {
                const std::string power =
                    (factor == 1 ? "" : fmt::format("{}·", factor)) + fmt::format("{}^k", base);
                return phrase("Guess", "n = %1 for some k").with(userText(sumOf({{1, power}, {-shift, ""}})));
            };
            sets.push_back({has, words,
                            fmt::format("    while (x > {0} && x % {1} == 0) x /= {1};\n    return x == {0};\n",
                                        factor, base)});
        }
    }
    return sets;
}

std::vector<NumberSet> digitSets() {
    std::vector<NumberSet> sets;
    for (const DigitMeasure& measure : digitMeasures()) {
        if (measure.kind == DigitMeasure::Kind::CountOf) {
            sets.push_back(
                {[=](std::int64_t m) { return measure.of(m) == 0; },
                 saying(phrase("Guess", "%3 has no digit %1 in base %2").with(measure.digit, measure.base)),
                 measure.cpp("x") + "    return d == 0;\n"});
        }
    }
    return sets;
}

// Many sets fit a few zeros, or a few rows that are not. A rule is tested only where the one kind gives way to the
// other.
bool hasEnoughZeros(const Column& g) {
    const auto changesFrom = [&](std::int64_t first) {
        return std::ranges::count_if(std::views::iota(first, g.size()),
                                     [&](std::int64_t n) { return (g[n] == 0) != (g[n - 1] == 0); });
    };
    return std::count(g.values.begin(), g.values.begin() + g.fitted(), 0) >= 4 && changesFrom(latestStart) >= 6 &&
           changesFrom(g.fitted()) >= 1;
}

Pattern patternOf(const Column& g, std::int64_t start, Message condition, const std::string& cpp) {
    Pattern pattern{"zeros",
                    {phrase("Guess", "g(n) = 0 exactly when %1.").with(std::move(condition))},
                    "bool isZero(long long n) {\n"};
    if (start > 0) {
        std::vector<std::string> tests;
        for (std::int64_t n = 0; n < start; ++n) {
            if (g[n] == 0) {
                tests.push_back(fmt::format("n == {}", n));
            }
        }
        pattern.cpp += fmt::format("    if (n < {}) return {};\n", start,
                                   tests.empty() ? "false" : fmt::format("{}", fmt::join(tests, " || ")));
    }
    pattern.cpp += cpp + "}\n";
    addEarlyRows(g, start, pattern.words);
    return pattern;
}

std::optional<Pattern> findResidues(const Column& g) {
    for (std::int64_t modulus = 2; modulus <= std::min<std::int64_t>(g.fitted() / 4, 120); ++modulus) {
        const auto holds = [&](std::int64_t n) {
            return n + modulus >= g.size() || (g[n] == 0) == (g[n + modulus] == 0);
        };
        if (const std::optional<std::int64_t> start =
                startOf(g, std::min<std::int64_t>(g.fitted() / 4, 64), holds)) {
            std::vector<std::int64_t> residues;
            for (std::int64_t n = *start; n < *start + modulus; ++n) {
                residues.insert(residues.end(), g[n] == 0 ? 1 : 0, n % modulus);
            }
            std::ranges::sort(residues);
            if (residues.size() == 1) {
                return patternOf(g, *start,
                                 phrase("Guess", "%1 is %2 mod %3").with(math("n"), residues[0], modulus),
                                 fmt::format("    return n % {} == {};\n", modulus, residues[0]));
            }
            const std::string list = fmt::format("{}", fmt::join(residues, ", "));
            return patternOf(g, *start, phrase("Guess", "n mod %1 is one of %2").with(modulus, math(list)),
                             fmt::format("    const int residues[] = {{{}}};\n    for (int r : residues) if (n % "
                                         "{} == r) return true;\n    return false;\n",
                                         list, modulus));
        }
    }
    return std::nullopt;
}

std::optional<Pattern> findAmong(const std::vector<NumberSet>& sets, const Column& g, const Job& job) {
    for (const std::int64_t shift : {0, 1, -1, 2, -2, 3, -3}) {
        for (const NumberSet& set : sets) {
            job.report(0, 1);
            const auto holds = [&](std::int64_t n) { return n + shift >= 0 && (g[n] == 0) == set.has(n + shift); };
            if (const std::optional<std::int64_t> start = startOf(g, latestStart, holds)) {
                return patternOf(g, *start, set.words(shift),
                                 "    long long x = " + shifted(shift) + ";\n" + set.cpp);
            }
        }
    }
    return std::nullopt;
}

std::optional<Pattern> findDigitResidue(const Column& g, const Job& job) {
    for (const DigitMeasure& measure : digitMeasures()) {
        job.report(measure.base, 10);
        for (const std::int64_t shift : {0, 1, -1}) {
            const std::string m = shifted(shift);
            for (const auto& [modulus, residue] : {std::pair(2, 0), {2, 1}, {3, 0}, {3, 1}, {3, 2}}) {
                const auto holds = [&, modulus = modulus, residue = residue](std::int64_t n) {
                    return n + shift >= 0 && (g[n] == 0) == (measure.of(n + shift) % modulus == residue);
                };
                if (const std::optional<std::int64_t> start = startOf(g, latestStart, holds)) {
                    return patternOf(
                        g, *start,
                        phrase("Guess", "%1 is %2 mod %3").with(measure.words(math(m)), residue, modulus),
                        measure.cpp(m) + fmt::format("    return d % {} == {};\n", modulus, residue));
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Pattern> findZeroSet(const Column& g, const Job& job) {
    if (!hasEnoughZeros(g)) {
        return std::nullopt;
    }
    std::optional<Pattern> pattern = findResidues(g);
    for (const auto family : {powers, namedSets, digitSets}) {
        pattern = pattern ? pattern : findAmong(family(), g, job);
    }
    return pattern ? pattern : findDigitResidue(g, job);
}

}  // namespace nimscope::patterns
