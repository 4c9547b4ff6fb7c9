#include "model/values/powers.h"

#include "model/support/error.h"
#include "model/values/form_table.h"

namespace nimscope {
namespace {

bool isLikeUp(const Value& game) {
    return game.options(Player::Left) == std::vector{Value()} && game.options(Player::Right).size() == 1;
}

bool isLikeDown(const Value& game) { return !isLikeUp(game) && isLikeUp(-game); }

// The steps from 1 to a positive number in the tree of numbers. Each names the player for whom the number
// that it leaves becomes an option.
std::vector<Player> stepsFromOne(const Number& goal) {
    std::vector<Player> steps;
    Number stride(1);
    bool halving = false;
    for (Number at(1); at != goal; at = at < goal ? at + stride : at - stride) {
        if (steps.size() + 1 == limits::depth) {
            throw pastLimit(nestedTooDeeply());
        }
        steps.push_back(at < goal ? Player::Left : Player::Right);
        halving = halving || at > goal;
        stride = stride.scaled(halving ? -1 : 0);
    }
    return steps;
}

}  // namespace

Value powerSum(const Value& base, const Number& exponent) {
    if (exponent.sign() == 0) {
        return {};
    }
    if (isLikeDown(base)) {
        return -powerSum(-base, exponent);
    }
    std::array options{base.options(Player::Left), base.options(Player::Right)};
    const std::array ownOptions{options[0].size(), options[1].size()};
    Value sum = base;
    for (const Player player : stepsFromOne(exponent)) {
        // The latest step on each side dominates the earlier ones.
        options[indexOf(player)].resize(ownOptions[indexOf(player)]);
        options[indexOf(player)].push_back(sum);
        sum = Value::fromOptions(options[0], options[1]);
    }
    return sum;
}

std::optional<Value> power(const Value& base, const Number& exponent) {
    const bool mirrored = isLikeDown(base);
    const Value up = mirrored ? -base : base;
    if (!isLikeUp(up) || exponent < Number(1)) {
        return std::nullopt;
    }
    const Value answer = up.options(Player::Right).front() - powerSum(up, exponent - Number(1));
    const Value result = Value::fromOptions(std::array{Value()}, {&answer, 1});
    return mirrored ? -result : result;
}

}  // namespace nimscope
