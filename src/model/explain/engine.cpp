#include "model/explain/explanation.h"

#include <algorithm>

#include "model/core/edits.h"
#include "model/solve/misere/solver.h"

namespace nimscope {
namespace {

// A move may overfill a pile, and then cannot be made. Or it leads past a limit of the analysis, and is no worse
// for it.
auto unlessPastLimit(const auto& work) -> std::optional<decltype(work())> {
    try {
        return work();
    } catch (const Error&) {
        return std::nullopt;
    }
}

mpz_class toBig(MoveCount count) { return mpz_class(toDecimal(count)); }

}  // namespace

std::optional<SumMove> chooseMove(const Analysis& analysis, Player player, const Job& job) {
    const WithoutGenus quick;
    const SumMoveSet& good = analysis.best(player).count() > 0 ? analysis.best(player) : analysis.sound(player);
    const bool hasGood = good.count() > 0;
    const SumMoveSet& moves = hasGood ? good : analysis.legal(player);
    // Each candidate costs an analysis, so a large position gets few.
    const std::size_t affordable =
        analysis.position().isLight() ? std::clamp<std::size_t>(20'000 / (analysis.position().weight() + 1), 2, 200)
                                      : 2;
    const MoveCount candidates = std::min<MoveCount>(moves.count(), affordable);
    std::optional<SumMove> best;
    std::optional<std::pair<mpq_class, MoveCount>> bestScore;
    for (MoveCount candidate = 0; candidate < candidates; ++candidate) {
        job.report(static_cast<std::size_t>(candidate), static_cast<std::size_t>(candidates));
        // From the last move back: those take the most, and so end a won game soonest.
        const SumMove move =
            moves.at((moves.count() - 1) * (candidates - 1 - candidate) / std::max<MoveCount>(candidates - 1, 1));
        best = best.value_or(move);
        const std::optional<Position> after = unlessPastLimit([&] { return afterMove(analysis.position(), move); });
        if (!after) {
            continue;
        }
        if (hasGood) {
            return move;
        }
        const std::optional<Analysis> reply = unlessPastLimit([&] { return Analysis(*after, job); });
        if (!reply) {
            continue;
        }
        const MoveCount replies = reply->legal(opponent(player)).count();
        // Under misère play, leaving no reply loses for certain.
        mpq_class share(toBig(replies == 0 ? 1 : reply->winning(opponent(player)).count()),
                        toBig(std::max<MoveCount>(replies, 1)));
        share.canonicalize();
        if (const std::pair score(share, -replies); !bestScore || score < *bestScore) {
            bestScore = score;
            best = move;
        }
    }
    return best;
}

}  // namespace nimscope
