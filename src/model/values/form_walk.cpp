#include "model/values/form_walk.h"

#include "model/support/error.h"

namespace nimscope {

FormId FormWalk::resultOf(FormId g) {
    if (const auto known = results_.find(g); known != results_.end()) {
        return known->second;
    }
    // A form of the greatest depth may end in leaves that have to be opened too.
    if (++depth_ > 2 * limits::depth) {
        throw pastLimit(nestedTooDeeply());
    }
    scratch_->tick();
    const FormId result = rule_(*this, g);
    --depth_;
    return results_[g] = result;
}

Value FormWalk::resultOf(const Value& value) { return scratch_.valueOf(resultOf(wholeIdOf(scratch_, value))); }

FormId FormWalk::fromResultsOfOptions(FormId g, std::span<const FormId> bonuses) {
    std::array<std::vector<FormId>, 2> sides;
    for (const Player player : bothPlayers) {
        for (const FormId option : scratch_->options(g, player)) {
            const FormId result = resultOf(option);
            for (const FormId bonus : bonuses) {
                scratch_->tick();
                sides[indexOf(player)].push_back(
                    scratch_->add(result, player == Player::Left ? bonus : scratch_->negate(bonus)));
            }
        }
    }
    return scratch_->make(sides[0], sides[1]);
}

FormId wholeIdOf(Scratch& scratch, const Value& value) {
    const Value whole = value.canonical();
    return whole.forms.empty() ? scratch->leaf({whole.number, whole.ups, whole.nimber.size})
                               : scratch.idOf(whole.forms.front());
}

std::optional<Number> numberOf(const Scratch& scratch, FormId g) {
    std::optional<Leaf> leaf = scratch->leafOf(g);
    if (!leaf || leaf->ups != 0 || leaf->nimber != 0) {
        return std::nullopt;
    }
    return std::move(leaf->number);
}

}  // namespace nimscope
