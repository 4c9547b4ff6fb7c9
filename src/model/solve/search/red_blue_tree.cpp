#include "model/solve/search/tree_values.h"

#include <algorithm>

#include "model/support/big_integer.h"
#include "model/support/job.h"
#include "model/support/limits.h"
#include "model/support/search.h"
#include "model/values/simplest.h"

namespace nimscope {
namespace {

bool isBlue(Count edge) { return edgeOf(edge).colour == EdgeColour::Blue; }

// No drawing is worth this much.
Number outOfReach() { return Number(limits::edges + 1); }

// A blue edge under a number x makes (x + n) / 2^(n-1), for the least n >= 1 with x + n > 1.
Number onBlueEdge(const Number& x) {
    const Number n = simplestBetween(Bound{std::max(Number(1) - x, Number()), false}, std::nullopt);
    return (x + n).scaled(1 - toInt64(n.toFraction(0).value().get_num()));
}

// The inverse of onBlueEdge. A blue edge is positive whatever rests on it, so any other y gives -outOfReach().
Number offBlueEdge(const Number& y) {
    if (y.sign() <= 0) {
        return -outOfReach();
    }
    std::int64_t n = std::max<std::int64_t>(1, 2 - y.tripledDigits().front().exponent);
    while (y.scaled(n - 1) <= Number(1)) {
        ++n;
    }
    return y.scaled(n - 1) - Number(n);
}

// Each edge counts 1 until the colour first changes. From there on, each counts half of the one before.
Number valueOfStalk(StateView stalk) {
    if (stalk.empty()) {
        return {};
    }
    const auto run =
        static_cast<std::size_t>(std::ranges::find(stalk, !isBlue(stalk.front()), isBlue) - stalk.begin());
    std::array<mpz_class, 2> bits;
    for (std::size_t edge = run; edge < stalk.size(); ++edge) {
        mpz_setbit(bits[isBlue(stalk[edge]) ? 0 : 1].get_mpz_t(), bitIndex(stalk.size() - 1 - edge));
    }
    return Number(isBlue(stalk.front()) ? Wide{run} : -Wide{run}) +
           Number::fraction(bits[0] - bits[1], static_cast<std::int64_t>(stalk.size() - run));
}

// The inverse of onStalk: what would have to rest on the stalk for the whole to be worth this.
Number offStalk(StateView stalk, const Number& whole) {
    const Number bare = valueOfStalk(stalk);
    if (const std::int64_t shift = bare.denominatorShift(); shift > 0) {
        return -offBlueEdge(-offBlueEdge((whole - bare).scaled(shift - 1) + Number::fraction(1, 1)));
    }
    return bare.sign() > 0 ? offBlueEdge(whole - bare + Number(1)) : -offBlueEdge(bare - whole + Number(1));
}

}  // namespace

// Once the colour has changed, what rests on a stalk acts as it does on the stalk LR, only scaled down.
Number onStalk(StateView stalk, const Number& top) {
    Number bare = valueOfStalk(stalk);
    if (top.sign() == 0) {
        return bare;
    }
    if (const std::int64_t shift = bare.denominatorShift(); shift > 0) {
        return bare + (onBlueEdge(-onBlueEdge(-top)) - Number::fraction(1, 1)).scaled(1 - shift);
    }
    return bare.sign() > 0 ? bare - Number(1) + onBlueEdge(top) : bare + Number(1) - onBlueEdge(-top);
}

RedBlueTree::RedBlueTree(StateView tree) : edges_(tree.begin(), tree.end()), stalks_(1) {
    // Edges count from 1 here, and 0 is the ground.
    std::vector<std::size_t> below(tree.size() + 1);
    std::vector<std::size_t> load(tree.size() + 1);
    std::vector<std::size_t> path{0};
    for (std::size_t edge = 1; edge <= tree.size(); ++edge) {
        path.resize(edgeOf(tree[edge - 1]).depth + 1);
        ++load[below[edge] = path.back()];
        path.push_back(edge);
    }
    std::vector<std::size_t> stalkOf(tree.size() + 1);
    for (std::size_t edge = 1; edge <= tree.size(); ++edge) {
        if (below[edge] == 0 || load[below[edge]] > 1) {
            stalks_.push_back({edge - 1, edge, stalkOf[below[edge]], {}, {}});
        }
        stalks_.back().end = edge;
        stalkOf[edge] = stalks_.size() - 1;
    }

    std::vector<NumberSum> sums(stalks_.size());
    for (std::size_t index = stalks_.size() - 1; index > 0; --index) {
        Stalk& stalk = stalks_[index];
        stalk.above = std::exchange(sums[index], {}).total();
        stalk.branch = onStalk(edgesOf(stalk), stalk.above);
        sums[stalk.parent].add(stalk.branch);
        bytes_ += stalk.above.tripledDigits().size_bytes() + stalk.branch.tripledDigits().size_bytes();
        JobScope::checkMemory(bytes_);
    }
    stalks_.front().above = std::move(sums.front()).total();
}

StateView RedBlueTree::edgesOf(const Stalk& stalk) const {
    return StateView(edges_).subspan(stalk.first, stalk.end - stalk.first);
}

Number RedBlueTree::stumpOf(const Stalk& stalk, std::size_t edge) const {
    return valueOfStalk(edgesOf(stalk).first(edge - stalk.first));
}

std::vector<Move> RedBlueTree::cutsIn(const Stalk& stalk, Player player) const {
    std::vector<Move> cuts;
    for (std::size_t edge = stalk.first; edge < stalk.end; ++edge) {
        if (mayCut(player, edgeOf(edges_[edge]).colour)) {
            cuts.push_back(cutting(edge));
        }
    }
    return cuts;
}

Number RedBlueTree::valueAfterCutting(std::size_t edge) const {
    const Stalk* stalk = &*std::ranges::upper_bound(stalks_, edge, {}, &Stalk::end);
    Number branch = stumpOf(*stalk, edge);
    for (; stalk->parent != 0; stalk = &stalks_[stalk->parent]) {
        const Stalk& parent = stalks_[stalk->parent];
        branch = onStalk(edgesOf(parent), parent.above + (branch - stalk->branch));
    }
    return value() + (branch - stalk->branch);
}

// Of two cuts, one above the other, the higher is the better.
std::optional<Number> RedBlueTree::bestOption(Player player) const {
    std::vector<std::optional<Number>> changes(stalks_.size());  // the best to what is above each stalk
    for (std::size_t index = stalks_.size() - 1; index > 0; --index) {
        JobScope::checkMemory(bytes_);
        const Stalk& stalk = stalks_[index];
        const std::optional<Number> above = std::exchange(changes[index], std::nullopt);
        const std::vector<Move> cuts = cutsIn(stalk, player);
        if (above || !cuts.empty()) {
            const Number change =
                (above ? onStalk(edgesOf(stalk), stalk.above + *above) : stumpOf(stalk, edgeCutBy(cuts.back()))) -
                stalk.branch;
            std::optional<Number>& best = changes[stalk.parent];
            if (!best || (change > *best) == (player == Player::Left)) {
                best = change;
            }
        }
    }
    const std::optional<Number>& best = changes.front();
    return best ? std::optional(value() + *best) : std::nullopt;
}

// A branch's value rises with what rests on it. So the value at which the sum is tied is handed up the tree.
std::vector<Move> RedBlueTree::winningCuts(Player player, const Margin& margin) const {
    // For each stalk from the ground to this one, the change to what is above it that would tie the sum.
    std::vector<std::pair<std::size_t, Number>> path{{0, -margin.lead}};
    std::vector<Move> winning;
    for (std::size_t index = 1; index < stalks_.size(); ++index) {
        JobScope::checkMemory(bytes_);
        const Stalk& stalk = stalks_[index];
        while (path.back().first != stalk.parent) {
            path.pop_back();
        }
        const Number tie = stalk.branch + path.back().second;
        const std::vector<Move> cuts = cutsIn(stalk, player);
        const auto loses = [&](std::ptrdiff_t cut) {
            const Number stump = stumpOf(stalk, edgeCutBy(cuts[cut]));
            return stump == tie ? !margin.tieWins : (stump < tie) == (player == Player::Left);
        };
        winning.insert(winning.end(), cuts.begin() + countLeading(std::ssize(cuts), loses), cuts.end());
        if (index + 1 < stalks_.size() && stalks_[index + 1].parent == index) {
            path.emplace_back(index, offStalk(edgesOf(stalk), tie) - stalk.above);
        }
    }
    return winning;
}

}  // namespace nimscope
