#include "model/explain/explanation.h"

#include <algorithm>

#include "model/core/edits.h"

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
    const bool winning = analysis.winning(player).count() > 0;
    const SumMoveSet& moves = winning ? analysis.winning(player) : analysis.legal(player);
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
        if (winning) {
            return move;
        }
        const std::optional<Analysis> reply = unlessPastLimit([&] { return Analysis(*after, job); });
        if (!reply) {
            continue;
        }
        const MoveCount replies = reply->legal(opponent(player)).count();
        mpq_class share(toBig(reply->winning(opponent(player)).count()), toBig(replies));
        share.canonicalize();
        if (const std::pair score(share, -replies); !bestScore || score < *bestScore) {
            bestScore = score;
            best = move;
        }
    }
    return best;
}

}  // namespace nimscope
