#include "model/values/uptimal.h"

#include <algorithm>

#include "model/support/big_integer.h"
#include "model/values/atomic_weight.h"
#include "model/values/powers.h"

namespace nimscope {
namespace {

std::size_t depthOf(const Form& form) {
    std::vector<std::size_t> depths;
    for (const Form::Node& node : form.nodes) {
        std::size_t depth = 0;
        for (const std::vector<std::uint32_t>& side : node.options) {
            for (const std::uint32_t option : side) {
                depth = std::max(depth, depths[option] + 1);
            }
        }
        depths.push_back(depth);
    }
    return depths.back();
}

// Each power of ↑ is above every multiple of the next, so such sums are ordered by their digits. The search keeps
// the game between two sums that differ by 1 in their last digit, and then looks at the next digit.
class DigitSearch {
public:
    // The game has one form and nothing else. `start` is its nimber and its first digit.
    DigitSearch(const Value& game, const Value& start)
        : game_(game),
          most_(depthOf(*game.forms.front().form) + 2),
          ends_{{{start, {start.ups}}, {start, {start.ups}}}} {
        step(ends_[game > start ? 1 : 0], {{}, {}, 1}, game > start ? 1 : -1);
    }

    std::optional<std::vector<std::int64_t>> digits() && {
        // A form is at least about as deep as its sum is long, and as each later digit is large.
        while (ends_[0].digits.size() < most_) {
            const Result result = narrow();
            if (result != Result::Between) {
                return result == Result::Found ? std::optional(std::move(ends_[0].digits)) : std::nullopt;
            }
        }
        return std::nullopt;
    }

private:
    enum class Result : std::uint8_t { Found, Between, None };

    struct Sum {
        Value value;
        std::vector<std::int64_t> digits;
    };

    static void step(Sum& sum, const Value& unit, int sign) {
        sum.value = (sign > 0 ? sum.value + unit : sum.value - unit).canonical();
        sum.digits.back() += sign;
    }

    // Both ends move inwards in turn, until one reaches the game.
    Result narrow() {
        for (Sum& end : ends_) {
            end.digits.push_back(0);
        }
        const Value unit = *power({{}, {}, 1}, Number(ends_[0].digits.size()));
        for (std::size_t steps = 0; steps < 2 * most_; ++steps) {
            JobScope::check();
            const std::size_t side = steps % 2;
            Sum next = ends_[side];
            step(next, unit, side == 0 ? 1 : -1);
            const std::partial_ordering order = game_ <=> next.value;
            if (std::is_eq(order)) {
                ends_[0] = std::move(next);
                return Result::Found;
            }
            if (order == std::partial_ordering::unordered) {
                return Result::None;
            }
            const std::size_t replaced = std::is_gt(order) ? 0 : 1;
            ends_[replaced] = std::move(next);
            if (replaced != side) {
                return Result::Between;
            }
        }
        return Result::None;
    }

    const Value& game_;
    std::size_t most_;
    std::array<Sum, 2> ends_;  // below the game, and above it
};

}  // namespace

std::optional<Uptimal> uptimalOf(const Value& value) {
    const Value parts = value.settled();
    if (parts.forms.empty()) {
        return Uptimal{parts.number, parts.nimber, std::vector(parts.ups == 0 ? 0 : 1, Number(parts.ups))};
    }
    const Value form{{}, {}, 0, parts.forms};
    const Number stop = form.stop(Player::Left);
    if (stop != form.stop(Player::Right)) {
        return std::nullopt;
    }
    const Value game = (form - Value{stop, {}}).canonical();
    const std::optional<Value> weight = atomicWeightOf(game);
    if (!weight || !weight->isNumber() || weight->number.denominatorShift() > 0) {
        return std::nullopt;
    }
    // The later digits weigh nothing, and are confused with every nimber but 0. So just one nimber can fit.
    Value start{{}, {}, toInt64(weight->number.toFraction(0)->get_num())};
    for (const std::uint64_t remote = game.remoteNimber(); (game <=> start) == std::partial_ordering::unordered;) {
        if (++start.nimber.size >= remote) {
            return std::nullopt;
        }
    }
    const std::optional<std::vector<std::int64_t>> digits = DigitSearch(game, start).digits();
    if (!digits) {
        return std::nullopt;
    }
    Uptimal uptimal{parts.number + stop, parts.nimber + start.nimber, {}};
    for (const std::int64_t digit : *digits) {
        uptimal.digits.emplace_back(Wide{digit} + (uptimal.digits.empty() ? parts.ups : 0));
    }
    return uptimal;
}

}  // namespace nimscope
