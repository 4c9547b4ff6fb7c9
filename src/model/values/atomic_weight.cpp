#include "model/values/atomic_weight.h"

#include <algorithm>

#include "model/values/form_walk.h"
#include "model/values/sizes.h"

namespace nimscope {
namespace {

bool allLeavesLieAt(const Form& form, const Number& number) {
    return std::ranges::all_of(
        form.nodes, [&](const Form::Node& node) { return !node.isLeaf() || node.leaf.number == number; });
}

// The same value, as a sum of all-small parts, if it is one. Its forms are added up only if they have to be.
std::optional<Value> asAllSmallParts(const Value& value) {
    if (value.number.sign() == 0 &&
        std::ranges::all_of(value.forms, [](const Value::Term& term) { return allLeavesLieAt(*term.form, {}); })) {
        return value;
    }
    const Value sum = value.settled();
    if (sum.forms.empty() ? sum.number.sign() != 0 : !allLeavesLieAt(*sum.forms.front().form, -sum.number)) {
        return std::nullopt;
    }
    return Value{{}, sum.nimber, sum.ups} + Value{sum.number, {}, 0, sum.forms}.canonical();
}

// The calculus of Winning Ways, chapter 8.
class Scales {
public:
    Value weigh(const Value::Term& term) { return scratch_.valueOf(walk_.resultOf(scratch_.idOf(term))); }

private:
    FormId weigh(FormId g) {
        if (const std::optional<Leaf> leaf = scratch_->leafOf(g)) {
            return scratch_->leaf({Number(leaf->ups)});
        }
        const FormId plain = walk_.fromResultsOfOptions(g, std::array{minusTwo_});
        if (const std::optional<Number> number = numberOf(scratch_, plain);
            !number || number->denominatorShift() > 0) {
            return plain;
        }
        // Several integers may fit between the options. Who wins beside a remote star says which to take.
        const FormId remoteStar = scratch_->leaf({Number(), 0, (scratch_->largestNimberIn(g) | 1U) + 1});
        if (scratch_->isAtMost(remoteStar, g)) {
            return bestInteger(g, Player::Left);
        }
        return scratch_->isAtMost(g, remoteStar) ? bestInteger(g, Player::Right) : FormTable::zero;
    }

    // For Left, the greatest integer n such that no Right option's weight plus 2 is at most n.
    FormId bestInteger(FormId g, Player player) {
        std::optional<Number> best;
        for (const FormId option : scratch_->options(g, opponent(player))) {
            const FormId weight = walk_.resultOf(option);
            const FormId bound = player == Player::Left ? weight : scratch_->negate(weight);
            const Number stop = floorOf(scratch_->stop(bound, Player::Left));
            const Number fitting = stop + Number(scratch_->isAtMost(bound, scratch_->leaf({stop})) ? 1 : 2);
            best = best ? std::min(*best, fitting) : fitting;
        }
        return scratch_->leaf({player == Player::Left ? *best : -*best});
    }

    Scratch scratch_;
    FormId minusTwo_ = scratch_->leaf({Number(-2)});
    FormWalk walk_{[this](FormWalk& /*walk*/, FormId g) { return weigh(g); }};
};

}  // namespace

bool isAllSmall(const Value& value) { return asAllSmallParts(value).has_value(); }

// Weights add up, and a nimber weighs nothing.
std::optional<Value> atomicWeightOf(const Value& value) {
    const std::optional<Value> parts = asAllSmallParts(value);
    if (!parts) {
        return std::nullopt;
    }
    Value weight{Number(parts->ups), {}};
    if (!parts->forms.empty()) {
        Scales scales;
        for (const Value::Term& term : parts->forms) {
            weight = weight + scales.weigh(term);
        }
    }
    return weight.settled();
}

}  // namespace nimscope
