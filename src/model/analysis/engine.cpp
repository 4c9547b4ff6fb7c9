#include "model/analysis/engine.h"

#include <algorithm>

#include "model/game/edits.h"

namespace nimscope {
namespace {

// A move that would overfill a pile cannot be made, however good it is.
std::optional<Position> tryMove(const Position& position, const SumMove& move) {
    try {
        return afterMove(position, move);
    } catch (const Error&) {
        return std::nullopt;
    }
}

// A move may lead past a limit of the analysis, and is then no worse for it.
std::optional<Analysis> tryAnalysis(const Position& position, const Job& job) {
    try {
        return Analysis(position, job);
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
        const std::optional<Position> after = tryMove(analysis.position(), move);
        if (!after) {
            continue;
        }
        if (winning) {
            return move;
        }
        const std::optional<Analysis> analysed = tryAnalysis(*after, job);
        if (!analysed) {
            continue;
        }
        const Analysis& reply = *analysed;
        const MoveCount replies = reply.legal(opponent(player)).count();
        mpq_class share(toBig(reply.winning(opponent(player)).count()), toBig(replies));
        share.canonicalize();
        if (const std::pair score(share, -replies); !bestScore || score < *bestScore) {
            bestScore = score;
            best = move;
        }
    }
    return best;
}

}  // namespace nimscope
