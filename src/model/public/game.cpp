#include "model/public/nimscope/game.h"

#include <fmt/format.h>

#include "model/public/access.h"
#include "model/public/own/own_ruleset.h"
#include "model/scripts/script.h"
#include "model/support/unicode.h"

namespace nimscope::cgt {
namespace {

SharedRuleset checkedRuleset(std::string_view name, bool hasFunction, own::Rules rules) {
    rules.name = name;
    if (!std::ranges::all_of(name, [](unsigned char letter) { return letter < 0x80; }) ||
        !canNameGame(rules.name)) {
        throw std::invalid_argument(
            fmt::format("\"{}\" cannot name a game: use small letters a to z, digits and _, "
                        "and start with a letter; c, v and the like spell values",
                        excerpt(name)));
    }
    if (!hasFunction) {
        throw std::invalid_argument(fmt::format("the game {} needs a function that gives its options", name));
    }
    return own::makeRuleset(std::move(rules));
}

}  // namespace

void Options::add(const State& after, std::string_view name) { data_.list.add({&after, 1}, name); }

void Options::split(const std::vector<State>& parts, std::string_view name) { data_.list.add(parts, name); }

Game Game::partizan(std::string_view name, std::function<void(const State&, Player, Options&)> optionsOf) {
    const bool hasFunction = optionsOf != nullptr;
    auto fill = [optionsOf = std::move(optionsOf)](const State& state, nimscope::Player player,
                                                   own::OptionList& list) {
        Access::withOptions(list, [&](Options& options) { optionsOf(state, outerPlayer(player), options); });
    };
    return Game(
        std::make_shared<const Data>(Data{checkedRuleset(name, hasFunction, {{}, false, std::move(fill)})}));
}

Game Game::impartial(std::string_view name, std::function<void(const State&, Options&)> optionsOf) {
    const bool hasFunction = optionsOf != nullptr;
    auto fill = [optionsOf = std::move(optionsOf)](const State& state, nimscope::Player /*player*/,
                                                   own::OptionList& list) {
        Access::withOptions(list, [&](Options& options) { optionsOf(state, options); });
    };
    return Game(std::make_shared<const Data>(Data{checkedRuleset(name, hasFunction, {{}, true, std::move(fill)})}));
}

Position Game::position(const State& state) const {
    nimscope::State cell;
    own::appendCell(state, cell);
    return Access::outer(nimscope::Position({Component(data_->ruleset, std::move(cell))}));
}

std::optional<State> Game::stateOf(const Position& position) const {
    const nimscope::Position& sum = Access::inner(position);
    if (sum.cellCount() != 1 || sum[0].ruleset != data_->ruleset || sum[0].negated) {
        return std::nullopt;
    }
    return own::itemsOf(*sum[0].state);
}

bool operator==(const Game& a, const Game& b) { return Access::inner(a) == Access::inner(b); }

}  // namespace nimscope::cgt
