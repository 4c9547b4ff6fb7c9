#include "model/values/cooling.h"

#include "model/values/form_walk.h"
#include "model/values/sizes.h"
#include "model/values/thermograph.h"

namespace nimscope {
namespace {

// Above 0, every leaf is frozen, so only the form's own nodes are visited.
Value cooledAboveZero(const Form& form, const Number& temperature) {
    const std::vector<Mast> masts = mastsOf(form);
    Scratch scratch;
    const std::array taxes{scratch->leaf({-temperature}), scratch->leaf({temperature})};
    std::vector<std::optional<FormId>> results(form.nodes.size());
    const auto cool = [&](const auto& self, std::size_t node) -> FormId {
        if (results[node]) {
            return *results[node];
        }
        if (masts[node].temperature < temperature) {
            return results[node].emplace(scratch->leaf({withinLimit(masts[node].mean)}));
        }
        std::array<std::vector<FormId>, 2> sides;
        for (std::size_t side = 0; side < 2; ++side) {
            for (const std::uint32_t option : form.nodes[node].options[side]) {
                sides[side].push_back(scratch->add(self(self, option), taxes[side]));
            }
        }
        return results[node].emplace(scratch->make(sides[0], sides[1]));
    };
    return scratch.valueOf(cool(cool, form.nodes.size() - 1));
}

// Below 0, only a number can be frozen: m/2^k is, above -1/2^k.
Value cooledBelowZero(const Value& game, const Number& temperature) {
    Scratch scratch;
    const std::array bonus{scratch->leaf({-temperature})};
    return FormWalk([&](FormWalk& walk, FormId g) {
               const std::optional<Number> number = numberOf(scratch, g);
               const bool isFrozen = number && Number::fraction(-1, number->denominatorShift()) < temperature;
               return isFrozen ? g : walk.fromResultsOfOptions(g, bonus);
           })
        .resultOf(game);
}

}  // namespace

Value cooled(const Value& game, const Number& temperature) {
    if (temperature.sign() <= 0) {
        return temperature.sign() == 0 ? game : cooledBelowZero(game, temperature);
    }
    // A sum cools part by part, and its ups and nimber vanish.
    ValueSum sum;
    sum.add({game.number, {}});
    for (const Value::Term& term : game.forms) {
        const Value part = cooledAboveZero(*term.form, temperature);
        sum.add(term.negated ? -part : part);
    }
    return std::move(sum).total();
}

Value frozen(const Value& game) {
    const Number temperature = thermographOf(game).temperature;
    return temperature == Number(-1) ? game : cooled(game, withinLimit(temperature));
}

Value heated(const Value& game, const Value& by) {
    if (by == Value() || game.isNumber()) {
        return game;
    }
    Scratch scratch;
    const std::array bonus{wholeIdOf(scratch, by)};
    return FormWalk([&](FormWalk& walk, FormId g) {
               return numberOf(scratch, g) ? g : walk.fromResultsOfOptions(g, bonus);
           })
        .resultOf(game);
}

}  // namespace nimscope
