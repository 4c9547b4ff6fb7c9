#include "model/games/moore_math.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "model/boards/lineup/group_moves.h"
#include "model/core/ruleset.h"

namespace nimscope::moore {
namespace {

// Spells out what a move leaves, digit by digit, and knows in how many ways each beginning can end balanced.
class Balancer {
public:
    Balancer(StateView heaps, std::size_t k, const Job& job)
        : moves_(heaps, k), heaps_(heaps.size()), k_(k), count_(explore({}, job)) {}

    [[nodiscard]] MoveCount count() const { return count_; }

    [[nodiscard]] Move at(MoveCount index) const {
        State left(heaps_);
        for (Node node; node.prefix.digit < moves_.digits();) {
            const std::optional<Node> one = next(node, true);
            if (const MoveCount withOne = one ? ways_.at(keyOf(*one)) : 0; index < withOne) {
                left[moves_.heapAt(node.prefix.digit)] |= moves_.worthAt(node.prefix.digit);
                node = one.value();
            } else {
                index -= withOne;
                node = next(node, false).value();
            }
        }
        return moves_.moveLeaving(left);
    }

private:
    struct Node {
        GroupMoves::Prefix prefix;
        std::size_t ones = 0;  // in this column so far, modulo k + 1
    };

    static std::uint64_t keyOf(Node node) {
        return (std::uint64_t{node.prefix.lowered} << 32U) | (node.prefix.digit << 8U) | node.ones;
    }

    [[nodiscard]] std::optional<Node> next(Node node, bool one) const {
        const std::optional<GroupMoves::Prefix> prefix = moves_.extended(node.prefix, one);
        const std::size_t ones = (node.ones + (one ? 1 : 0)) % (k_ + 1);
        const std::size_t toCome = heaps_ - 1 - moves_.heapAt(node.prefix.digit);
        return prefix && (ones == 0 || ones + toCome > k_) ? std::optional(Node{*prefix, ones}) : std::nullopt;
    }

    MoveCount explore(Node node, const Job& job) {
        if (const auto known = ways_.find(keyOf(node)); known != ways_.end()) {
            return known->second;
        }
        const bool whole = node.prefix.digit == moves_.digits();
        MoveCount ways = whole && node.prefix.lowered != 0 ? 1 : 0;
        for (const bool one : {true, false}) {
            if (const std::optional<Node> longer = whole ? std::nullopt : next(node, one)) {
                ways += explore(*longer, job);
            }
        }
        checkSearchLimit(ways_.size());
        job.step(ways_.size(), limits::searchedStates);
        return ways_[keyOf(node)] = ways;
    }

    // The keys differ in their high bits, which the table would not look at.
    struct Scatter {
        std::size_t operator()(std::uint64_t key) const { return (key * 0x9e3779b97f4a7c15U) >> 32U; }
    };

    GroupMoves moves_;
    std::size_t heaps_;
    std::size_t k_;
    tsl::robin_map<std::uint64_t, MoveCount, Scatter> ways_;
    MoveCount count_;
};

}  // namespace

std::size_t onesIn(StateView heaps, std::size_t column) {
    return static_cast<std::size_t>(
        std::ranges::count_if(heaps, [column](Count heap) { return (heap >> column & 1U) != 0; }));
}

bool isBalanced(StateView heaps, std::size_t k) {
    for (std::size_t column = std::bit_width(std::ranges::max(heaps)); column-- > 0;) {
        if (onesIn(heaps, column) % (k + 1) != 0) {
            return false;
        }
    }
    return true;
}

State balanced(StateView heaps, std::size_t k) {
    State left(heaps.begin(), heaps.end());
    std::vector<std::size_t> lowered;  // their later digits are free, and start as zeros
    for (std::size_t column = std::bit_width(std::ranges::max(heaps)); column-- > 0;) {
        const Count bit = Count{1} << column;
        std::size_t extra = onesIn(left, column) % (k + 1);
        if (extra > 0 && k + 1 - extra <= lowered.size()) {
            for (const std::size_t heap : std::span(lowered).first(k + 1 - extra)) {
                left[heap] |= bit;
            }
            continue;
        }
        for (std::size_t heap = 0; extra > 0; ++heap) {
            if ((left[heap] & bit) != 0) {
                left[heap] &= ~((2 * bit) - 1);
                lowered.push_back(heap);
                --extra;
            }
        }
    }
    return left;
}

MoveSet balancingMoves(StateView heaps, std::size_t k, const Job& job) {
    static_cast<void>(GroupMoves(heaps, k).count());  // within that limit, no count here can overflow
    const auto balancer = std::make_shared<const Balancer>(heaps, k, job);
    return {1, [balancer](std::size_t) { return balancer->count(); },
            [balancer](std::size_t, MoveCount index) { return balancer->at(index); }, job};
}

MoveCount Table::workFor(StateView heaps, std::size_t k) {
    MoveCount positions = 1;
    for (const Count heap : heaps) {
        if ((positions *= heap + 1) > mostWork) {
            return positions;
        }
    }
    return positions * GroupMoves(heaps, k).count();
}

Table::Table(StateView heaps, std::size_t k, const Job& job) {
    std::size_t positions = 1;
    for (const Count heap : heaps) {
        strides_.push_back(positions);
        positions *= heap + 1;
    }
    State now(heaps.size());
    std::vector<std::size_t> seenAt(positions + 1,
                                    positions);  // by SG value: the last position with such an option
    // Marks the options that lower up to `spare` more heaps, from `first` on.
    const auto mark = [&](const auto& self, std::size_t index, std::size_t first, std::size_t spare) -> void {
        for (std::size_t heap = first; heap < now.size(); ++heap) {
            for (std::size_t taken = 1; taken <= now[heap]; ++taken) {
                const std::size_t option = index - (taken * strides_[heap]);
                seenAt[values_[option]] = values_.size();
                if (spare > 1) {
                    self(self, option, heap + 1, spare - 1);
                }
            }
        }
    };
    while (values_.size() < positions) {
        job.step(values_.size(), positions);
        mark(mark, values_.size(), 0, k);
        const auto mex = std::ranges::find_if(seenAt, [this](std::size_t at) { return at != values_.size(); });
        values_.push_back(static_cast<std::uint32_t>(mex - seenAt.begin()));
        for (std::size_t heap = 0; heap < now.size() && ++now[heap] > heaps[heap]; ++heap) {
            now[heap] = 0;
        }
    }
}

Count Table::at(StateView heaps) const {
    return values_[std::inner_product(heaps.begin(), heaps.end(), strides_.begin(), std::size_t{0})];
}

}  // namespace nimscope::moore
