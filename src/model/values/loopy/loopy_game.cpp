#include "model/values/loopy/loopy_game.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "model/values/scratch.h"
#include "model/values/value_text.h"

namespace nimscope::loopy {
namespace {

FormId formOf(Scratch& scratch, const Value& value) {
    const Value whole = value.canonical();
    return whole.forms.empty() ? scratch->leaf({whole.number, whole.ups, whole.nimber.size})
                               : scratch.idOf(whole.forms.front());
}

Game withLeaves(Game game) {
    std::vector<std::vector<Id>> arrows;
    for (const Game::Node& node : game.nodes) {
        std::vector<Id>& both = arrows.emplace_back(node.options[0]);
        both.insert(both.end(), node.options[1].begin(), node.options[1].end());
    }
    std::vector<Id> ending;
    static_cast<void>(endlessFrom(arrows, &ending));
    for (const Id id : ending) {
        Game::Node& node = game.nodes[id];
        std::array<std::vector<Value>, 2> values;
        for (std::size_t side = 0; side < 2; ++side) {
            for (const Id option : std::exchange(node.options[side], {})) {
                values[side].push_back(*game.nodes[option].value);
            }
        }
        node.value = node.value ? node.value->canonical() : Value::fromOptions(values[0], values[1]);
    }
    return startingAt(game, 0);
}

// Replaces each key by its rank among the different keys.
template <typename Key>
std::vector<Id> ranksOf(const std::vector<Key>& keys) {
    std::vector<Id> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](Id a, Id b) { return keys[a] < keys[b]; });
    std::vector<Id> found(keys.size());
    for (std::size_t place = 1; place < order.size(); ++place) {
        found[order[place]] = found[order[place - 1]] + (keys[order[place]] == keys[order[place - 1]] ? 0 : 1);
    }
    return found;
}

std::array<std::vector<Id>, 2> classesOfOptions(const Game::Node& node, const std::vector<Id>& classes) {
    std::array<std::vector<Id>, 2> options = node.options;
    for (std::vector<Id>& side : options) {
        std::ranges::transform(side, side.begin(), [&](Id option) { return classes[option]; });
        std::ranges::sort(side);
        side.erase(std::ranges::unique(side).begin(), side.end());
    }
    return options;
}

// Splits the nodes into classes until those of one class have their options in the same classes.
std::vector<Id> classesOf(const Game& game) {
    std::vector<std::tuple<bool, bool, std::size_t, std::string>> looks;
    for (const Game::Node& node : game.nodes) {
        const std::string text = node.value ? toText(*node.value) : "";
        looks.emplace_back(!node.value, node.value && !node.value->isNumber(), text.size(), text);
    }
    std::vector<Id> classes = ranksOf(looks);
    for (std::vector<Id> before; classes != before;) {
        JobScope::check();
        std::vector<std::pair<Id, std::array<std::vector<Id>, 2>>> keys;
        keys.reserve(game.size());
        for (Id id = 0; id < game.size(); ++id) {
            keys.emplace_back(classes[id], classesOfOptions(game.nodes[id], classes));
        }
        before = std::exchange(classes, ranksOf(keys));
    }
    return classes;
}

}  // namespace

Game Game::on() {
    Game game{{Node()}};
    game.nodes[0].options[0] = {0};
    return game;
}

Game Game::dud() {
    Game game = on();
    game.nodes[0].options[1] = {0};
    return game;
}

Game Game::over(const Number& number) {
    Game game = dud();
    const Id leaf = game.append(of({number, {}}));
    game.nodes[0].options[0] = {leaf};
    return game;
}

std::size_t Game::moves() const {
    std::size_t count = 0;
    for (const Node& node : nodes) {
        count += node.options[0].size() + node.options[1].size();
    }
    return count;
}

Id Game::append(const Game& other) {
    const Id start = size();
    for (Node node : other.nodes) {
        for (std::vector<Id>& side : node.options) {
            std::ranges::transform(side, side.begin(), [&](Id option) { return start + option; });
        }
        nodes.push_back(std::move(node));
    }
    return start;
}

Error tooLarge(std::size_t most) {
    return pastLimit(phrase("Loopy", "this loopy game would pass its limit of %1 positions or %2 moves")
                         .with(most, most * movesPerPosition));
}

Game startingAt(const Game& game, Id root) {
    Game part;
    std::vector<Id> met{root};
    std::unordered_map<Id, Id> places{{root, 0}};
    while (part.size() < met.size()) {
        Game::Node node = game.nodes[met[part.size()]];
        for (std::vector<Id>& side : node.options) {
            for (Id& option : side) {
                const auto [place, fresh] = places.emplace(option, static_cast<Id>(met.size()));
                if (fresh) {
                    met.push_back(option);
                }
                option = place->second;
            }
        }
        part.nodes.push_back(std::move(node));
    }
    return part;
}

Game negative(Game game) {
    for (Game::Node& node : game.nodes) {
        std::swap(node.options[0], node.options[1]);
        if (node.value) {
            node.value = -*node.value;
        }
    }
    return game;
}

Game expanded(Game game, std::size_t most) {
    Scratch scratch;
    std::unordered_map<FormId, Id> places;
    std::vector<std::pair<FormId, Id>> waiting;
    for (Id id = 0; id < game.size(); ++id) {
        if (const std::optional<Value> value = std::exchange(game.nodes[id].value, {})) {
            places.insert(waiting.emplace_back(formOf(scratch, *value), id));
        }
    }
    for (std::size_t moves = game.moves(); game.size() <= most && moves <= most * movesPerPosition;) {
        if (waiting.empty()) {
            return game;
        }
        const auto [form, id] = waiting.back();
        waiting.pop_back();
        for (const Player player : bothPlayers) {
            for (const FormId option : scratch->optionsInOrder(form, player)) {
                const auto [place, fresh] = places.emplace(option, game.size());
                if (fresh) {
                    waiting.emplace_back(*place);
                    game.nodes.emplace_back();
                }
                game.nodes[id].options[indexOf(player)].push_back(place->second);
                ++moves;
            }
        }
    }
    throw tooLarge(most);
}

Game sum(const Game& a, const Game& b, std::size_t most) {
    if (a.nodes.size() * b.size() > most ||
        (a.moves() * b.size()) + (b.moves() * a.size()) > most * movesPerPosition) {
        throw tooLarge(most);
    }
    JobScope::checkMemory(((a.moves() * b.size()) + (b.moves() * a.size())) * 4 * sizeof(Id));
    Game both;
    both.nodes.resize(a.nodes.size() * b.size());
    for (Id id = 0; id < both.size(); ++id) {
        const Id inA = id / b.size();
        const Id inB = id % b.size();
        for (const Player player : bothPlayers) {
            std::vector<Id>& options = both.nodes[id].options[indexOf(player)];
            for (const Id option : a.options(inA, player)) {
                options.push_back((option * b.size()) + inB);
            }
            for (const Id option : b.options(inB, player)) {
                options.push_back((inA * b.size()) + option);
            }
        }
    }
    return both;
}

Game tidied(const Game& game) {
    const Game folded = withLeaves(startingAt(game, 0));
    const std::vector<Id> classes = classesOf(folded);
    Game joined;
    joined.nodes.resize(folded.size());
    for (Id id = 0; id < folded.size(); ++id) {
        joined.nodes[classes[id]] = {classesOfOptions(folded.nodes[id], classes), folded.nodes[id].value};
    }
    return startingAt(joined, classes[0]);
}

std::vector<std::vector<Id>> reversed(const std::vector<std::vector<Id>>& arrows) {
    std::vector<std::vector<Id>> backwards(arrows.size());
    for (Id from = 0; from < arrows.size(); ++from) {
        for (const Id to : arrows[from]) {
            backwards[to].push_back(from);
        }
    }
    return backwards;
}

std::vector<bool> endlessFrom(const std::vector<std::vector<Id>>& arrows, std::vector<Id>* endingOrder) {
    const std::vector<std::vector<Id>> backwards = reversed(arrows);
    std::vector<std::size_t> waiting(arrows.size());
    std::vector<Id> ending;
    for (Id id = 0; id < arrows.size(); ++id) {
        waiting[id] = arrows[id].size();
        if (waiting[id] == 0) {
            ending.push_back(id);
        }
    }
    std::vector<bool> endless(arrows.size(), true);
    for (std::size_t next = 0; next < ending.size(); ++next) {
        endless[ending[next]] = false;
        for (const Id source : backwards[ending[next]]) {
            if (--waiting[source] == 0) {
                ending.push_back(source);
            }
        }
    }
    if (endingOrder != nullptr) {
        *endingOrder = std::move(ending);
    }
    return endless;
}

}  // namespace nimscope::loopy
