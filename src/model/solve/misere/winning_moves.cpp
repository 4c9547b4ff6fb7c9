#include "model/solve/misere/findings.h"
#include "model/solve/misere/search.h"
#include "model/solve/solver.h"

namespace nimscope::misere {
namespace {

// Lists the winning moves of each distinct part once, however often it occurs.
class MoveLister : Pinned {
public:
    // Whether the mover wins by changing a part to an option.
    using Wins = std::function<bool(Id part, IdsView option)>;
    // The sizes to which they win by lowering a Nim heap.
    using NimTargets = std::function<std::vector<Count>(Id part)>;

    MoveLister(Parts& parts, Player player, Wins wins, NimTargets nimTargets = {})
        : parts_(parts), player_(player), wins_(std::move(wins)), nimTargets_(std::move(nimTargets)) {}

    MoveSet movesIn(const Component& game, const Job& job) {
        if (!fallsIntoCells(*game.ruleset)) {
            return MoveSet::fromList(game.cellCount(), *listOf(*game.ruleset, parts_.partAt(game, 0)));
        }
        const auto lists = std::make_shared<std::vector<List>>();
        for (std::size_t cell = 0; cell < game.cellCount(); ++cell) {
            lists->push_back(listOf(*game.ruleset, parts_.partAt(game, cell)));
        }
        return {lists->size(), [lists](std::size_t cell) { return MoveCount{(*lists)[cell]->size()}; },
                [lists](std::size_t cell, MoveCount index) {
                    return Move{cell, (*(*lists)[cell])[static_cast<std::size_t>(index)].places};
                },
                job};
    }

    // Tries each smaller heap.
    std::vector<Count> targetsByTrial(Id part) {
        std::vector<Count> targets;
        for (const Id option : parts_.options(part, player_)) {
            if (wins_(part, parts_.sum(option))) {
                targets.push_back(*parts_.nimSize(parts_.sum(option)[0]));
            }
        }
        return targets;
    }

private:
    using List = std::shared_ptr<const std::vector<Move>>;

    const List& listOf(const Ruleset& ruleset, Id part) {
        List& list = lists_[{&ruleset, part}];
        if (list) {
            return list;
        }
        std::vector<Move> moves;
        if (const std::optional<Count> size = parts_.nimSize(part)) {
            for (const Count target :
                 nimTargets_ && *size > Search::largeHeap ? nimTargets_(part) : targetsByTrial(part)) {
                moves.push_back(nimMove(ruleset, 0, *size, target));
            }
        } else {
            parts_.forEachOption(part, player_, [&](const Move& move, const Ids& option) {
                if (wins_(part, option)) {
                    moves.push_back(move);
                }
            });
        }
        std::ranges::sort(moves);
        parts_.effort().spend(1, moves.size() * sizeof(Move));
        return list = std::make_shared<const std::vector<Move>>(std::move(moves));
    }

    Parts& parts_;
    Player player_;
    Wins wins_;
    NimTargets nimTargets_;
    std::map<std::pair<const Ruleset*, Id>, List> lists_;
};

SumMoveSet collect(const Position& position, const Job& job, const auto& movesIn) {
    SumMoveSet moves;
    for (std::size_t index = 0; index < position.components().size(); ++index) {
        stepThrough(position, index, job);
        moves.append(index, movesIn(position[index]));
    }
    return moves;
}

// A Nim heap wins by becoming the misère value of the rest, if that is smaller.
MoveSet nimMovesIn(const Component& game, TameSum total, const Job& job) {
    const auto sizes = [game, total](std::size_t cell) {
        const Count size = *nimHeapAt(*game.ruleset, *game.state, cell);
        return std::pair(size, (total - TameSum::ofNimHeap(size)).misereValue());
    };
    return {game.cellCount(),
            [sizes](std::size_t cell) {
                const auto [size, target] = sizes(cell);
                return MoveCount{target < size ? 1 : 0};
            },
            [sizes, ruleset = game.ruleset](std::size_t cell, MoveCount) {
                const auto [size, target] = sizes(cell);
                return nimMove(*ruleset, cell, size, target);
            },
            job};
}

// A winning move leaves the nim-sum 0, or 1 if it leaves nothing firm.
MoveSet tameMovesIn(const Component& game, const AlwaysTame& tame, TameSum total, const Job& job) {
    const auto movesTo = [&](std::uint64_t nimSum) {
        return nimSum == total.nimSum ? MoveSet::fromList(game.cellCount(), {})
                                      : game.ruleset->as<NimberMoves>()->movesChangingValueBy(
                                            game.state, {total.nimSum ^ nimSum}, job);
    };
    if (total.firm > 1) {
        return movesTo(0);
    }
    const TameSum rest = total - tame.tameSumOf(*game.state);
    std::vector<Move> moves;
    for (const MoveSet& candidates : {movesTo(0), movesTo(1)}) {
        for (MoveCount index = 0; index < candidates.count(); ++index) {
            JobScope::check();
            const Move move = candidates.at(index);
            State after = *game.state;
            game.ruleset->play(after, move);
            if ((rest + tame.tameSumOf(after)).misereValue() == 0) {
                moves.push_back(move);
            }
        }
    }
    std::ranges::sort(moves);
    return MoveSet::fromList(game.cellCount(), std::move(moves));
}

SumMoveSet byTameness(const Position& position, TameSum total, Parts& parts, const Job& job) {
    TameParts tame(parts);
    MoveLister lister(parts, Player::Left, [&](Id part, IdsView option) {
        const TameSum rest = total - *tame.of(part);
        return (rest + tame.ofSum(option)).misereValue() == 0;
    });
    return collect(position, job, [&](const Component& game) {
        if (const auto* always = dynamic_cast<const AlwaysTame*>(game.ruleset.get())) {
            return tameMovesIn(game, *always, total, job);
        }
        return nimHeapAt(*game.ruleset, *game.state, 0) ? nimMovesIn(game, total, job) : lister.movesIn(game, job);
    });
}

SumMoveSet byQuotient(const Position& position, const SolvedHeaps& heaps, Parts& parts, const Job& job) {
    const Quotient& quotient = heaps.quotient;
    const auto elementOf = [&](Id part) {
        const auto [ruleset, state] = parts.contentOf(part);
        return heaps.elementOf(ruleset, state[0]);
    };
    const std::map<Id, Count> census = parts.census(position);
    std::map<Quotient::Element, Count> copies;
    for (const auto& [part, count] : census) {
        copies[elementOf(part)] += count;
    }
    // A quotient has no division, so the rest of the sum is multiplied out for each element that may leave it.
    std::map<Quotient::Element, Quotient::Element> rests;
    for (const auto& leaving : copies) {
        Quotient::Element& rest = rests[leaving.first];
        for (const auto& [element, count] : copies) {
            rest = quotient.product(rest, quotient.power(element, element == leaving.first ? count - 1 : count));
        }
    }
    MoveLister lister(parts, Player::Left, [&](Id part, IdsView option) {
        Quotient::Element after = rests.at(elementOf(part));
        for (const Id heap : option) {
            after = quotient.product(after, elementOf(heap));
        }
        return quotient.isP[after];
    });
    return collect(position, job, [&](const Component& game) { return lister.movesIn(game, job); });
}

SumMoveSet bySearch(const Position& position, Player player, Parts& parts, const Job& job) {
    Search search(parts, position.impartial());
    const Ids sum = sumOf(parts.census(position));
    const auto byValue = [&](Id part) {
        const std::uint64_t target = search.valueOf(replaced(sum, part, {}));
        return target < *parts.nimSize(part) ? std::vector{target} : std::vector<Count>();
    };
    MoveLister lister(
        parts, player,
        [&](Id part, IdsView option) { return !search.winsFirst(replaced(sum, part, option), opponent(player)); },
        position.impartial() ? MoveLister::NimTargets(byValue) : nullptr);
    return collect(position, job, [&](const Component& game) { return lister.movesIn(game, job); });
}

}  // namespace

SumMoveSet winningMovesOf(const Position& position, const Findings& findings, Player player, const Job& job) {
    Effort effort;
    Parts parts(effort);
    if (findings.method == Findings::Method::Search) {
        return bySearch(position, player, parts, job);
    }
    return findings.heaps ? byQuotient(position, *findings.heaps, parts, job)
                          : byTameness(position, findings.total, parts, job);
}

}  // namespace nimscope::misere
