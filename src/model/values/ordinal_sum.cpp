#include "model/values/ordinal_sum.h"

#include "model/support/big_integer.h"
#include "model/support/limits.h"
#include "model/values/form_walk.h"
#include "model/values/sizes.h"

namespace nimscope {
namespace {

// The signs of y follow those of x, as the edges of one Hackenbush stalk stand on another.
Number ordinalSumOfNumbers(const Number& x, const Number& y) {
    if (y.sign() < 0) {
        return -ordinalSumOfNumbers(-x, -y);
    }
    if (x.sign() >= 0 && x.denominatorShift() == 0) {
        return x + y;
    }
    // Each of y's first n steps goes half of the way to the number above x.
    const Number whole = floorOf(y);
    const Number tooMany(Wide{limits::count} + 1);
    const std::int64_t n = toInt64(std::min(whole, tooMany).toFraction(0)->get_num());
    const Number share = Number(1) - Number::fraction(1, n) + (y - whole).scaled(-n - 1);
    return withinLimit(x + share.scaled(-x.denominatorShift()));
}

}  // namespace

Value ordinalSum(const Value& base, const Value& branch) {
    Scratch scratch;
    const FormId g = wholeIdOf(scratch, base);
    const std::optional<Leaf> root = scratch->leafOf(g);
    if (g == FormTable::zero) {
        return branch;
    }
    const auto sumWith = [&](FormWalk& walk, FormId h) {
        if (h == FormTable::zero) {
            return g;
        }
        if (const std::optional<Leaf> top = scratch->leafOf(h); top && root && root->ups == 0) {
            if (root->nimber == 0) {
                return scratch->leaf({ordinalSumOfNumbers(root->number, top->number), top->ups, top->nimber});
            }
            if (top->number.sign() == 0 && top->ups == 0) {
                return scratch->leaf({root->number, 0, withinLimit(Nimber{root->nimber + top->nimber}).size});
            }
        }
        std::array<std::vector<FormId>, 2> sides;
        for (const Player player : bothPlayers) {
            const std::span<const FormId> own = scratch->options(g, player);
            sides[indexOf(player)].assign(own.begin(), own.end());
            for (const FormId option : scratch->options(h, player)) {
                sides[indexOf(player)].push_back(walk.resultOf(option));
            }
        }
        return scratch->make(sides[0], sides[1]);
    };
    return FormWalk(sumWith).resultOf(branch);
}

}  // namespace nimscope
