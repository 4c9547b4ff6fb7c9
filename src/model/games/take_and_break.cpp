#include "model/games/take_and_break.h"

#include <algorithm>
#include <unordered_map>

#include "model/solve/heaps/matching_splits.h"

namespace nimscope {

struct TakeAndBreak::Game {
    HeapRules rules;
    TabledSequence sequence;

    explicit Game(HeapRules given) : rules(std::move(given)), sequence(rules) {}

    // The moves that do not split a heap are numbered from the smallest take up.
    [[nodiscard]] Count takes(Count heap) const {
        if (rules.takesSquares) {
            return static_cast<Count>(floorSqrt(heap));
        }
        return partialTakes(heap) + (std::ranges::binary_search(rules.leavingNone, heap) ? 1 : 0);
    }

    [[nodiscard]] Count takeAt(Count heap, Count index) const {
        if (rules.takesSquares) {
            return (index + 1) * (index + 1);
        }
        return index < rules.leavingOne.size() ? std::min(rules.leavingOne[index], heap) : heap;
    }

    // The smaller part of a split runs from 1 to this.
    [[nodiscard]] Count lastPart(Count heap, Count taken) const {
        return taken < heap ? (heap - taken - (rules.unequalParts ? 1 : 0)) / 2 : 0;
    }

private:
    [[nodiscard]] Count partialTakes(Count heap) const {
        return static_cast<Count>(std::ranges::lower_bound(rules.leavingOne, heap) - rules.leavingOne.begin());
    }
};

namespace {

// Tables and scans up to this size take well under a frame.
constexpr Count quickSize = 2048;

// The moves from one heap to options of one value, in order.
class CutsToValue {
public:
    CutsToValue(const TakeAndBreak::Game& game, const std::optional<Period>& period, Count heap, Nimber change,
                const Job& job)
        : amounts_(game.rules.leavingTwo) {
        const std::uint64_t target = game.sequence.at(heap) ^ change.size;
        for (Count index = 0, takes = game.takes(heap); index < takes; ++index) {
            if (const Count taken = game.takeAt(heap, index); game.sequence.at(heap - taken) == target) {
                takes_.push_back(taken);
            }
        }
        count_ = takes_.size();
        for (const Count taken : amounts_) {
            splits_.emplace_back(game.sequence, period, heap - std::min(taken, heap), game.lastPart(heap, taken),
                                 target, job);
            count_ += splits_.back().count();
        }
    }

    [[nodiscard]] MoveCount count() const { return count_; }

    [[nodiscard]] Cut at(MoveCount index) const {
        if (index < takes_.size()) {
            return {takes_[static_cast<std::size_t>(index)], 0};
        }
        index -= takes_.size();
        std::size_t kind = 0;
        for (; index >= splits_[kind].count(); ++kind) {
            index -= splits_[kind].count();
        }
        return {amounts_[kind], splits_[kind].partAt(static_cast<Count>(index))};
    }

private:
    std::span<const Count> amounts_;
    std::vector<Count> takes_;
    std::vector<MatchingSplits> splits_;  // one for each of the amounts
    MoveCount count_ = 0;
};

std::optional<Period> periodOf(const Sequence& sequence) {
    const std::optional<PeriodReport> proved = sequence.provedPeriod();
    return proved ? std::optional(proved->period) : std::nullopt;
}

}  // namespace

TakeAndBreak::TakeAndBreak(Description description, HeapRules rules)
    : Offering(std::move(description)), game_(std::make_shared<const Game>(std::move(rules))) {
    offer<Sequence>(&game_->sequence);
}

std::optional<Value> TakeAndBreak::knownValue(StateView heaps, std::size_t heap) const {
    const bool known = heaps[heap] < game_->sequence.known() || isQuick(heaps.subspan(heap, 1));
    return known ? std::optional(value(heaps.subspan(heap, 1), {})) : std::nullopt;
}

bool TakeAndBreak::isQuick(StateView heaps) const {
    return MatchingSplits::cost(periodOf(game_->sequence), heaps.empty() ? 0 : std::ranges::max(heaps)) <=
           quickSize;
}

void TakeAndBreak::forEachMove(StateView heaps, Player /*player*/, const MoveVisitor& visit) const {
    for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
        for (Count index = 0, takes = game_->takes(heaps[heap]); index < takes; ++index) {
            visit(moveOf(heap, Cut{game_->takeAt(heaps[heap], index), 0}));
        }
        for (const Count taken : game_->rules.leavingTwo) {
            for (Count part = 1; part <= game_->lastPart(heaps[heap], taken); ++part) {
                visit(moveOf(heap, Cut{taken, part}));
            }
        }
    }
}

Message TakeAndBreak::whyIllegal(const Attempt& tried) const {
    if (const Cut cut = cutOf(tried.move); cut.taken > 0 || cut.part == 0) {
        return whyCodeForbids(tried);
    }
    return game_->rules.unequalParts
               ? phrase("Heaps", "The two heaps must differ in size.")
               : phrase("Heaps", "The rules do not allow splitting a heap without taking from it.");
}

MoveSet TakeAndBreak::legalMoves(const SharedState& heaps, Player /*player*/, const Job& job) const {
    const auto countIn = [heaps, game = game_](std::size_t heap) {
        MoveCount count = game->takes((*heaps)[heap]);
        for (const Count taken : game->rules.leavingTwo) {
            count += game->lastPart((*heaps)[heap], taken);
        }
        return count;
    };
    const auto moveIn = [heaps, game = game_](std::size_t heap, MoveCount index) {
        const Count size = (*heaps)[heap];
        if (index < game->takes(size)) {
            return moveOf(heap, Cut{game->takeAt(size, static_cast<Count>(index)), 0});
        }
        index -= game->takes(size);
        auto taken = game->rules.leavingTwo.begin();
        for (; index >= game->lastPart(size, *taken); ++taken) {
            index -= game->lastPart(size, *taken);
        }
        return moveOf(heap, Cut{*taken, static_cast<Count>(index) + 1});
    };
    return {heaps->size(), countIn, moveIn, job};
}

MoveSet TakeAndBreak::movesChangingValueBy(const SharedState& heaps, Nimber change, const Job& job) const {
    game_->sequence.reach(std::ranges::max(*heaps), job);
    const std::optional<Period> period = periodOf(game_->sequence);
    const Job timed = job.withDeadline([] { return phrase("Heaps", "the winning moves are not all counted"); });
    // A heap that takes long to scan is scanned once. The others are scanned again whenever they are wanted.
    const auto scanned = std::make_shared<std::unordered_map<Count, CutsToValue>>();
    for (std::size_t heap = 0; heap < heaps->size(); ++heap) {
        const Count size = (*heaps)[heap];
        if (game_->takes(size) + (MatchingSplits::cost(period, size / 2) * game_->rules.leavingTwo.size()) > 512) {
            timed.report(heap, heaps->size());
            scanned->try_emplace(size, *game_, period, size, change, heaps->size() == 1 ? timed : Job());
        }
    }
    const auto withCuts = [heaps, game = game_, period, change, scanned](std::size_t heap, const auto& use) {
        const auto found = scanned->find((*heaps)[heap]);
        return found != scanned->end() ? use(found->second)
                                       : use(CutsToValue(*game, period, (*heaps)[heap], change, {}));
    };
    return {heaps->size(),
            [withCuts](std::size_t heap) { return withCuts(heap, std::mem_fn(&CutsToValue::count)); },
            [withCuts](std::size_t heap, MoveCount index) {
                return moveOf(heap, withCuts(heap, [index](const CutsToValue& cuts) { return cuts.at(index); }));
            },
            timed};
}

}  // namespace nimscope
