#include "model/import/judge.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <optional>

#include "model/games/coins_math.h"
#include "model/games/registry.h"
#include "model/games/stones_math.h"

namespace nimscope {
namespace {

// Calls `readCase` with each case's number of piles. It must read that many counts.
void forEachStonesCase(JudgeFormat format, CountStream& counts, const auto& readCase) {
    if (format == JudgeFormat::Uva1378) {
        while (!counts.atEnd()) {
            const Count piles = counts.next(limits::cells);
            if (piles == 0) {
                counts.expectEnd(phrase("Judge", "the end of the input after the closing 0"));
                return;
            }
            readCase(piles);
        }
        return;
    }
    for (Count cases = counts.next(); cases > 0; --cases) {
        readCase(counts.next(limits::cells));
    }
    counts.expectEnd(phrase("Judge", "the end of the input after the last case"));
}

void forEachBag(CountStream& counts, const auto& takeBag) {
    for (Count bags = counts.next(limits::cells); bags > 0; --bags) {
        const Count gold = counts.next();
        takeBag(gold, counts.next());
    }
    counts.expectEnd(phrase("Judge", "the end of the input after the last bag"));
}

// Only whether a pile is empty, odd or even matters, so a byte holds it: 0, 3 or 2.
void readParities(CountStream& counts, std::size_t size, std::vector<std::uint8_t>& piles) {
    // The size is only a claim, so memory grows with the counts that really come.
    constexpr std::size_t batch = 1U << 16U;
    piles.clear();
    while (piles.size() < size) {
        const std::size_t first = piles.size();
        if (first + batch > piles.capacity()) {
            piles.reserve(std::min(size, 16 * (first + batch)));  // big steps, because each copies all
        }
        piles.resize(std::min(size, first + batch));
        counts.fill(std::span(piles).subspan(first),
                    [](Count count) { return static_cast<std::uint8_t>((count & 1U) | (count != 0 ? 2U : 0U)); });
    }
}

struct StonesAnswer {
    std::optional<Sowing> least;
    std::uint64_t moves = 0;  // below 2^49
};

StonesAnswer solveStones(std::span<const std::uint8_t> piles, bool countAll) {
    StonesAnswer answer;
    const std::uint64_t nimSum = stones::nimSum(piles);
    for (std::size_t pile = 0; pile < piles.size() && nimSum != 0; ++pile) {
        const stones::MovesFromPile from(pile, piles.size(), nimSum);
        answer.moves += from.count() * static_cast<std::uint64_t>(piles[pile] != 0);
        if (answer.moves > 0 && !answer.least) {
            answer.least = from.at(0);
            if (!countAll) {
                break;
            }
        }
    }
    return answer;
}

void solveStonesFile(JudgeFormat format, CountStream& counts, const std::function<void(std::string_view)>& output) {
    std::vector<std::uint8_t> piles;
    fmt::memory_buffer text;
    const auto flush = [&] {
        output({text.data(), text.size()});
        text.clear();
    };
    std::uint64_t game = 0;
    const auto answerCase = [&](std::size_t size) {
        readParities(counts, size, piles);
        const StonesAnswer answer = solveStones(piles, format == JudgeFormat::Hnoi2007);
        if (format == JudgeFormat::Uva1378) {
            fmt::format_to(fmt::appender(text), FMT_COMPILE("Game {}: "), ++game);
        }
        if (const std::optional<Sowing>& move = answer.least) {
            fmt::format_to(fmt::appender(text), FMT_COMPILE("{} {} {}\n"), move->from, move->near, move->far);
        } else {
            text.append(std::string_view("-1 -1 -1\n"));
        }
        if (format == JudgeFormat::Hnoi2007) {
            fmt::format_to(fmt::appender(text), FMT_COMPILE("{}\n"), answer.moves);
        }
        if (text.size() > (1U << 16U)) {
            flush();
        }
    };
    try {
        forEachStonesCase(format, counts, answerCase);
    } catch (const Error&) {
        flush();
        throw;
    }
    flush();
}

}  // namespace

void solveJudgeFile(JudgeFormat format, Player first, const ByteSource& input,
                    const std::function<void(std::string_view)>& output, const std::string& encoding) {
    CountStream counts(input, encoding);
    if (format != JudgeFormat::Coins) {
        solveStonesFile(format, counts, output);
        return;
    }
    NumberSum sum;
    forEachBag(counts, [&](Count gold, Count silver) { coins::addBag(sum, coins::dOf(gold, silver)); });
    const Value value{std::move(sum).total(), {}};
    output(winner(value.outcome(), first) == Player::Left ? "Alice\n" : "Bob\n");
}

std::vector<Position> readJudgeFile(JudgeFormat format, const ByteSource& input, const std::string& encoding) {
    CountStream counts(input, encoding);
    std::vector<Position> cases;
    State state;
    const auto closeCase = [&](const char* ruleset) {
        cases.emplace_back(std::vector{Component(findRuleset(ruleset), std::exchange(state, {}))});
    };
    if (format == JudgeFormat::Coins) {
        forEachBag(counts, [&](Count gold, Count silver) { state.insert(state.end(), {gold, silver}); });
        closeCase("coins");
        return cases;
    }
    forEachStonesCase(format, counts, [&](std::size_t piles) {
        if (cases.size() == limits::importedCases) {
            throw pastLimit(phrase("Judge", "at most %1 cases can be imported; nimscope-cli solves any number")
                                .with(limits::importedCases),
                            counts.place());
        }
        while (state.size() < piles) {
            state.push_back(counts.next());
        }
        closeCase("stones");
    });
    return cases;
}

}  // namespace nimscope
