#include "model/values/loopy/stoppers.h"

#include <algorithm>
#include <map>
#include <set>

namespace nimscope::loopy {
namespace {

// How often the players may take turns round cycles before onside() gives up.
constexpr Id longestRun = 64;

// A turn is a node with the player who is to move.
Id turnOf(Id node, Player mover) { return (2 * node) + static_cast<Id>(indexOf(mover)); }

std::vector<std::vector<Id>> playByTurns(const Game& game) {
    std::vector<std::vector<Id>> arrows(2 * game.nodes.size());
    for (Id id = 0; id < game.size(); ++id) {
        for (const Player player : bothPlayers) {
            for (const Id option : game.options(id, player)) {
                arrows[turnOf(id, player)].push_back(turnOf(option, opponent(player)));
            }
        }
    }
    return arrows;
}

// Compares every position of one expanded game with every position of another. It works backwards through
// high - low from where Left has no move, and Left survives wherever that does not reach.
class Order {
public:
    Order(const Game& low, const Game& high)
        : width_(high.size()),
          intoLow_(reversed(playByTurns(low))),
          intoHigh_(reversed(playByTurns(high))),
          rightWins_(low.nodes.size() * width_),
          leftMoves_(rightWins_.size()) {
        if ((low.moves() * high.size()) + (high.moves() * low.size()) >
            mostPositions * mostPositions * movesPerPosition / 4) {
            throw tooLarge(mostPositions);
        }
        for (Id g = 0; g < low.size(); ++g) {
            for (Id h = 0; h < high.size(); ++h) {
                leftMoves_[placeOf(g, h)] =
                    static_cast<Id>(low.options(g, Player::Right).size() + high.options(h, Player::Left).size());
                if (leftMoves_[placeOf(g, h)] == 0) {
                    lost_.emplace_back(g, h);
                }
            }
        }
        spread();
    }

    [[nodiscard]] bool isAtMost(Id g, Id h) const { return !rightWins_[placeOf(g, h)]; }
    // Whether `player` likes g no more than h. Both games must be the same one.
    [[nodiscard]] bool isNoBetter(Player player, Id g, Id h) const {
        return player == Player::Left ? isAtMost(g, h) : isAtMost(h, g);
    }

private:
    [[nodiscard]] std::size_t placeOf(Id g, Id h) const { return (g * width_) + h; }

    // Visits the pairs from which `mover` can reach this one.
    void forEachBefore(Id g, Id h, Player mover, const auto& visit) const {
        for (const Id turn : intoLow_[turnOf(g, mover)]) {
            visit(turn / 2, h);
        }
        for (const Id turn : intoHigh_[turnOf(h, opponent(mover))]) {
            visit(g, turn / 2);
        }
    }

    void markRightWin(Id g, Id h) {
        if (!rightWins_[placeOf(g, h)]) {
            rightWins_[placeOf(g, h)] = true;
            forEachBefore(g, h, Player::Left, [this](Id low, Id high) {
                if (--leftMoves_[placeOf(low, high)] == 0) {
                    lost_.emplace_back(low, high);
                }
            });
        }
    }

    void spread() {
        for (std::size_t steps = 1; !lost_.empty(); ++steps) {
            if (steps % 4096 == 0) {
                JobScope::checkMemory((leftMoves_.size() + (2 * lost_.capacity())) * sizeof(Id));
            }
            const auto [g, h] = lost_.back();
            lost_.pop_back();
            forEachBefore(g, h, Player::Right, [this](Id low, Id high) { markRightWin(low, high); });
        }
    }

    std::size_t width_;
    std::vector<std::vector<Id>> intoLow_;
    std::vector<std::vector<Id>> intoHigh_;
    std::vector<bool> rightWins_;          // by starting
    std::vector<Id> leftMoves_;            // those not yet known to lose
    std::vector<std::pair<Id, Id>> lost_;  // Left loses these by starting, and what leads to them is still to do
};

std::vector<Id> withoutReversible(const Game& game, const Order& order, Id node, Player player) {
    std::vector<Id> kept;
    std::set<Id> met;
    for (std::vector<Id> waiting = game.options(node, player); !waiting.empty();) {
        const Id option = waiting.back();
        waiting.pop_back();
        if (!met.insert(option).second) {
            continue;
        }
        const std::vector<Id>& replies = game.options(option, opponent(player));
        const auto reverse =
            std::ranges::find_if(replies, [&](Id reply) { return order.isNoBetter(player, reply, node); });
        if (reverse == replies.end()) {
            kept.push_back(option);
        } else {
            std::ranges::copy(game.options(*reverse, player), std::back_inserter(waiting));
        }
    }
    return kept;
}

std::vector<Id> withoutDominated(const std::vector<Id>& options, const Order& order, Player player) {
    std::vector<Id> kept;
    for (const Id option : options) {
        if (std::ranges::none_of(kept, [&](Id other) { return order.isNoBetter(player, option, other); })) {
            std::erase_if(kept, [&](Id other) { return order.isNoBetter(player, other, option); });
            kept.push_back(option);
        }
    }
    return kept;
}

// Returns the game in which `run` moves by turns among its cycles are allowed, and one more leads to `on`. That is
// a stopper, and at least the onside. If the onside is a stopper too, the two are equal once `run` is long enough.
Game cutShort(const Game& game, const std::vector<bool>& circling, Id run) {
    using Place = std::pair<Id, Id>;  // a turn, and the length of the run that led to it
    const Place on{0, run + 1};
    std::vector<Place> met{{0, 0}};
    std::map<Place, Id> ids{{met[0], 0}};
    const auto idOf = [&](const Place& place) {
        const auto [entry, fresh] = ids.emplace(place, static_cast<Id>(met.size()));
        if (fresh) {
            met.push_back(place);
        }
        return entry->second;
    };
    const auto after = [&](const Place& place, Player mover, Id option) {
        const Id turn = turnOf(option, opponent(mover));
        const Id length = place.first % 2 == indexOf(mover) ? place.second + 1 : 1;
        if (!circling[turn]) {
            return Place{2 * option, 0};
        }
        return length > run ? on : Place{turn, length};
    };
    Game stopper;
    while (stopper.size() < met.size()) {
        if (met.size() > mostPositions) {
            throw tooLarge(mostPositions);
        }
        const Place place = met[stopper.size()];
        if (place == on) {
            stopper.append(Game::on());
            continue;
        }
        Game::Node& node = stopper.nodes.emplace_back();
        for (const Player player : bothPlayers) {
            for (const Id option : game.options(place.first / 2, player)) {
                node.options[indexOf(player)].push_back(idOf(after(place, player, option)));
            }
        }
    }
    return stopper;
}

// Appends a game whose side for `player` is the stopper, and whose other side is as bad for them as can be. For
// that, the opponent may escape to `dud` at any time. Returns where the stopper is, and where that game is.
std::pair<Id, Id> appendOneSided(Game& game, const Game& stopper, Player player, Id dud) {
    const Id plain = game.append(stopper);
    const Id sided = game.append(stopper);
    for (Id id = 0; id < stopper.size(); ++id) {
        std::vector<Id>& replies = game.nodes[sided + id].options[indexOf(opponent(player))];
        replies = game.options(plain + id, opponent(player));
        replies.push_back(dud);
    }
    return {plain, sided};
}

}  // namespace

bool isStopper(const Game& game) { return std::ranges::count(endlessFrom(playByTurns(game)), true) == 0; }

bool isAtMost(const Game& low, const Game& high) { return Order(expanded(low), expanded(high)).isAtMost(0, 0); }

Game canonical(const Game& stopper) {
    const Game game = expanded(stopper);
    const Order order(game, game);
    Game simple = game;
    for (Id id = 0; id < game.size(); ++id) {
        JobScope::checkTime();
        for (const Player player : bothPlayers) {
            simple.nodes[id].options[indexOf(player)] =
                withoutDominated(withoutReversible(game, order, id, player), order, player);
        }
    }
    // Equal positions now have equal options, so tidying fuses them.
    return tidied(simple);
}

std::optional<Game> onside(const Game& game) {
    if (isStopper(game)) {
        return canonical(game);
    }
    const Game whole = expanded(tidied(game));
    const std::vector<std::vector<Id>> arrows = playByTurns(whole);
    const std::vector<bool> afterCycle = endlessFrom(reversed(arrows));
    std::vector<bool> circling = endlessFrom(arrows);
    for (std::size_t turn = 0; turn < circling.size(); ++turn) {
        circling[turn] = circling[turn] && afterCycle[turn];
    }
    for (Id run = 0; run <= longestRun; run += (run / 2) + 1) {
        if (const Game stopper = cutShort(whole, circling, run); isAtMost(stopper, whole)) {
            return canonical(stopper);
        }
    }
    return std::nullopt;
}

std::optional<Game> offside(const Game& game) {
    const std::optional<Game> side = onside(negative(game));
    return side ? std::optional(tidied(negative(*side))) : std::nullopt;
}

Game withSides(const Game& on, const Game& off) {
    if (on == off) {
        return on;
    }
    if (on == Game::on() && off == negative(on)) {
        return Game::dud();
    }
    // Each player has the moves of both sides. On either side, those that belong to the other gain nothing.
    Game game{{Game::Node()}};
    const Id dud = game.append(Game::dud());
    const std::array starts{appendOneSided(game, expanded(on), Player::Left, dud),
                            appendOneSided(game, expanded(off), Player::Right, dud)};
    for (const Player player : bothPlayers) {
        std::vector<Id> options = game.options(starts[indexOf(player)].second, player);
        std::ranges::copy(game.options(starts[indexOf(opponent(player))].first, player),
                          std::back_inserter(options));
        game.nodes[0].options[indexOf(player)] = std::move(options);
    }
    return tidied(game);
}

}  // namespace nimscope::loopy
