#include <algorithm>

#include "model/solve/exhaustive/exhaustive.h"
#include "model/solve/loopy_values/loopy_sums.h"
#include "model/solve/loopy_values/outcomes.h"
#include "model/solve/loopy_values/parts.h"
#include "model/solve/normal/values.h"

namespace nimscope {
namespace loopy {
namespace {

// A game with no more moves than this has each of them tried.
constexpr MoveCount fewMoves = 32;

struct LoopyWorkings final : Workings {
    Parts parts;
    Game game;                // the sum of the loops
    std::vector<Fate> fates;  // of its turns, with the rest added

    // Returns the opponent's fate after one of parts.moves.
    [[nodiscard]] Fate replyTo(Player player, std::size_t move) const {
        return fates[Outcomes::turnOf(game.options(0, player)[move], opponent(player))];
    }
};

// Finds the moves with which a player gets the best result that they have.
class MoveFinder {
public:
    MoveFinder(const LoopyWorkings& workings, Player player, Result wanted, const Job& job)
        : workings_(workings),
          rest_(workings.parts.rest),
          outcomes_(workings.game),
          player_(player),
          wanted_(wanted),
          job_(job) {}

    SumMoveSet find(const Position& position, bool withLoops) {
        const JobScope scope(job_);
        const std::vector<SumMove>& inLoops = workings_.parts.moves[indexOf(player_)];
        SumMoveSet found;
        std::size_t next = 0;
        for (std::size_t index = 0; index < position.components().size(); ++index) {
            stepThrough(position, index, job_);
            if (!position[index].ruleset->description().cycles) {
                found.append(index, inFinite(position[index]));
                continue;
            }
            std::vector<Move> moves;
            for (; next < inLoops.size() && inLoops[next].component == index; ++next) {
                if (withLoops && nimscope::reversed(workings_.replyTo(player_, next).result) == wanted_) {
                    moves.push_back(inLoops[next].move);
                }
            }
            found.append(index, MoveSet::fromList(position[index].cellCount(), std::move(moves)));
        }
        return found;
    }

private:
    bool isGood(const Value& rest) { return outcomes_.afterLeaving(player_, rest) == wanted_; }

    // Returns the moves that would win an ordinary sum of this value.
    [[nodiscard]] MoveSet winningIn(const Component& game, const Value& sum) const {
        return normal::winningMoves(*game.ruleset, game.state, game.roleOf(player_), game.signedValue(sum), job_);
    }

    MoveSet inFinite(const Component& game) {
        const Ruleset& rules = *game.ruleset;
        MoveSet legal = rules.legalMoves(game.state, game.roleOf(player_), job_);
        if (legal.count() > fewMoves) {
            if (rules.isImpartialAt(*game.state) ||
                (rules.description().plainValue && normal::value(rules, *game.state, job_).isPlain())) {
                return changingNimber(game, std::move(legal));
            }
            if (rest_.forms.empty() && normal::isAlwaysNumber(rules, *game.state)) {
                return changingNumber(game, std::move(legal));
            }
        }
        std::vector<Move> moves = listMoves(rules, *game.state, game.roleOf(player_));
        std::erase_if(moves, [&](const Move& move) {
            return !isGood(rest_ + game.signedValue(normal::valueChange(rules, *game.state, move)));
        });
        return MoveSet::fromList(game.cellCount(), std::move(moves));
    }

    // All remote nimbers give one result, so only the smaller ones can be exceptions.
    MoveSet changingNimber(const Component& game, MoveSet legal) {
        Value after = rest_;
        const std::uint64_t remote = after.nimber.size = outcomes_.remoteNimber(rest_);
        const bool remoteIsGood = isGood(after);
        std::vector<MoveSet> exceptions;
        for (after.nimber = {}; after.nimber.size < remote; ++after.nimber.size) {
            if (after.nimber != rest_.nimber && isGood(after) != remoteIsGood) {
                exceptions.push_back(winningIn(game, {{}, rest_.nimber + after.nimber}));
            }
        }
        return MoveSet::select(std::move(legal), std::move(exceptions), remoteIsGood, job_);
    }

    MoveSet changingNumber(const Component& game, MoveSet legal) {
        const auto [at, inclusive] = outcomes_.threshold(player_, rest_, wanted_);
        if (!at) {
            return inclusive ? std::move(legal) : MoveSet();
        }
        // With a star beside it, a move to 0 no longer wins.
        return winningIn(game, {rest_.number - *at, {inclusive ? 0U : 1U}});
    }

    const LoopyWorkings& workings_;
    const Value& rest_;
    Outcomes outcomes_;
    Player player_;
    Result wanted_;
    const Job& job_;
};

Verdict judgeByParts(const Position& position, const Job& job) {
    const auto workings = std::make_shared<LoopyWorkings>();
    workings->parts = partsOf(position, job);
    workings->game.nodes.emplace_back();
    for (const Game& loop : workings->parts.loops) {
        workings->game = sum(workings->game, loop, mostSumPositions);
    }
    workings->fates = Outcomes(workings->game).fatesWith(workings->parts.rest);
    Verdict verdict;
    for (const Player player : bothPlayers) {
        verdict.results[indexOf(player)] = workings->fates[Outcomes::turnOf(0, player)].result;
    }
    verdict.workings = workings;
    return verdict;
}

bool looksSmall(const Position& position, const Job& job) {
    constexpr std::size_t lightWeight = 1000;
    if (position.weight() > lightWeight) {
        return false;
    }
    MoveCount moves = 0;
    for (const Component& game : position.components()) {
        for (const Player player : bothPlayers) {
            moves += game.ruleset->legalMoves(game.state, player, job).count();
        }
    }
    return moves <= 4 * fewMoves;
}

class LoopyValueSolver final : public Solver {
public:
    explicit LoopyValueSolver(bool searches) : searches_(searches) {}

    [[nodiscard]] Verdict judge(const Position& position, const Job& job) const override {
        const JobScope scope(job);
        Verdict verdict = searches_ ? judgeByBestWay(position, job) : judgeByParts(position, job);
        addLoopyValue(verdict, position, job);
        return verdict;
    }

    [[nodiscard]] SumMoveSet winningMoves(const Position& position, const Verdict& verdict, Player player,
                                          const Job& job) const override {
        const LoopyWorkings* workings = workingsOf(verdict);
        return workings != nullptr ? MoveFinder(*workings, player, Result::Win, job).find(position, true)
                                   : exhaustiveSolver().winningMoves(position, verdict, player, job);
    }

    [[nodiscard]] SumMoveSet drawingMoves(const Position& position, const Verdict& verdict, Player player,
                                          const Job& job) const override {
        const LoopyWorkings* workings = workingsOf(verdict);
        return workings != nullptr ? MoveFinder(*workings, player, Result::Draw, job).find(position, true)
                                   : exhaustiveSolver().drawingMoves(position, verdict, player, job);
    }

    // A game that must end has only so many moves, so a winning move there is progress. Without one, the winner
    // takes the shortest way through the loops to the end, or to such a move.
    [[nodiscard]] SumMoveSet bestMoves(const Position& position, const Verdict& verdict, Player player,
                                       const Job& job) const override {
        const LoopyWorkings* workings = workingsOf(verdict);
        if (workings == nullptr) {
            return exhaustiveSolver().bestMoves(position, verdict, player, job);
        }
        if (verdict.winner(player) != player) {
            return {};
        }
        if (SumMoveSet finite = MoveFinder(*workings, player, Result::Win, job).find(position, false);
            finite.count() > 0) {
            return finite;
        }
        std::map<std::uint32_t, std::vector<SumMove>> byLength;
        const std::vector<SumMove>& moves = workings->parts.moves[indexOf(player)];
        for (std::size_t index = 0; index < moves.size(); ++index) {
            if (const Fate reply = workings->replyTo(player, index); reply.result == Result::Loss) {
                byLength[reply.moves].push_back(moves[index]);
            }
        }
        return byLength.empty() ? SumMoveSet() : setOf(position, byLength.begin()->second);
    }

private:
    static const LoopyWorkings* workingsOf(const Verdict& verdict) {
        return dynamic_cast<const LoopyWorkings*>(verdict.workings.get());
    }

    // Only a search of the whole finds the shortest win. It is also the last resort.
    static Verdict judgeByBestWay(const Position& position, const Job& job) {
        constexpr std::size_t quickSearch = 5000;
        std::optional<Verdict> verdict;
        if (looksSmall(position, job)) {
            verdict = ifSmallEnough([&] { return judgeExhaustively(position, quickSearch, job); });
        }
        if (!verdict) {
            verdict = ifSmallEnough([&] { return judgeByParts(position, job); });
        }
        return verdict ? *verdict : exhaustiveSolver().judge(position, job);
    }

    bool searches_;
};

}  // namespace
}  // namespace loopy

const Solver& loopyValueSolver() {
    static const loopy::LoopyValueSolver solver(true);
    return solver;
}

const Solver& loopyShortcutSolver() {
    static const loopy::LoopyValueSolver solver(false);
    return solver;
}

}  // namespace nimscope
