#include "model/solve/exhaustive/play_graph.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <deque>
#include <string_view>

namespace nimscope {
namespace {

// Gives each list a number, in the order in which they are first met.
template <typename Item>
class Numbering {
public:
    std::uint32_t numberOf(std::vector<Item> list) {
        if (const auto known = numbers_.find(bytesOf(list)); known != numbers_.end()) {
            return known->second;
        }
        bytes_ += (list.size() * sizeof(Item)) + 100;
        const auto number = static_cast<std::uint32_t>(lists_.size());
        numbers_.emplace(bytesOf(lists_.emplace_back(std::move(list))), number);
        return number;
    }

    [[nodiscard]] const std::vector<Item>& operator[](std::size_t number) const { return lists_[number]; }
    [[nodiscard]] std::size_t size() const { return lists_.size(); }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    static std::string_view bytesOf(const std::vector<Item>& list) {
        return {reinterpret_cast<const char*>(list.data()), list.size() * sizeof(Item)};
    }

    std::deque<std::vector<Item>> lists_;
    tsl::robin_map<std::string_view, std::uint32_t> numbers_;
    std::size_t bytes_ = 0;
};

// A *part* is a state of one of the position's games. Its moves are worked out once, however many sums hold it.
class Explorer {
public:
    Explorer(const Position& position, std::size_t mostNodes) : position_(position), mostNodes_(mostNodes) {}

    PlayGraph explore() && {
        for (const Component& game : position_.components()) {
            const auto twin = std::ranges::find_if(games_, [&](const Component* other) {
                return other->ruleset == game.ruleset && other->negated == game.negated;
            });
            const auto kind = static_cast<std::size_t>(twin - games_.begin());
            games_.resize(std::max(games_.size(), kind + 1), &game);
            start_.push_back(partOf(kind, *game.state));
        }
        for (const Player player : bothPlayers) {
            found_.roots[indexOf(player)] = nodeOf(start_, player);
        }
        const std::size_t roots = nodes_.size();
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            node < roots ? expandRoot(found_.movers[node]) : expand(node);
            found_.graph.endNode();
        }
        found_.rootMoves[1] = roots == 1 ? found_.rootMoves[0] : found_.rootMoves[1];
        return std::move(found_);
    }

private:
    struct Option {
        std::uint32_t part;
        Wide gain;
    };

    // The kind of game is kept after the counts.
    std::uint32_t partOf(std::size_t kind, State state) {
        if (const auto* scored = games_[kind]->ruleset->as<Scored>()) {
            scored->clearLead(state);
        }
        state.push_back(kind);
        return parts_.numberOf(std::move(state));
    }

    // The order of the parts makes no difference. The mover is kept after them.
    Digraph::Node nodeOf(std::vector<std::uint32_t> parts, Player mover) {
        mover = position_.impartial() ? Player::Left : mover;
        std::ranges::sort(parts);
        parts.push_back(static_cast<std::uint32_t>(indexOf(mover)));
        const Digraph::Node node = nodes_.numberOf(std::move(parts));
        if (node == found_.movers.size()) {
            found_.movers.push_back(mover);
        }
        if (nodes_.size() > mostNodes_) {
            throw pastLimit(phrase("Solver", "the search would pass its limit of %1 positions").with(mostNodes_));
        }
        return node;
    }

    Option optionOf(std::size_t kind, StateView state, const Move& move) {
        const Component& game = *games_[kind];
        State after(state.begin(), state.end());
        game.ruleset->play(after, move);
        const auto* scored = game.ruleset->as<Scored>();
        const Wide gain = scored != nullptr ? scored->lead(after) - scored->lead(state) : 0;
        checkBudget(after.size());
        return {partOf(kind, std::move(after)), game.negated ? -gain : gain};
    }

    const std::vector<Option>& optionsOf(std::uint32_t part, Player mover) {
        options_.resize(parts_.size());
        if (!options_[part][indexOf(mover)]) {
            const std::size_t kind = parts_[part].back();
            const StateView state = StateView(parts_[part]).first(parts_[part].size() - 1);
            std::vector<Option> options;
            for (const Move& move : state.empty() && !games_[kind]->board().isOneCell()
                                        ? std::vector<Move>()
                                        : listMoves(*games_[kind]->ruleset, state, games_[kind]->roleOf(mover))) {
                options.push_back(optionOf(kind, state, move));
            }
            optionBytes_ += options.size() * sizeof(Option);
            options_[part][indexOf(mover)] = std::move(options);
        }
        return *options_[part][indexOf(mover)];
    }

    void addArrow(std::vector<std::uint32_t> parts, std::size_t moved, const Option& option, Player mover) {
        parts[moved] = option.part;
        checkBudget(parts.size());
        found_.graph.addArrow(nodeOf(std::move(parts), opponent(mover)));
        if (position_.hasScore()) {
            found_.gains.push_back(option.gain);
        }
    }

    void expandRoot(Player mover) {
        for (std::size_t index = 0; index < start_.size(); ++index) {
            const Component& game = position_[index];
            std::vector<Move> moves = listMoves(*game.ruleset, *game.state, game.roleOf(mover));
            std::ranges::sort(moves);
            for (const Move& move : moves) {
                found_.rootMoves[indexOf(mover)].push_back({index, move});
                addArrow(start_, index, optionOf(parts_[start_[index]].back(), *game.state, move), mover);
            }
        }
    }

    void expand(std::size_t node) {
        const std::vector<std::uint32_t> parts(nodes_[node].begin(), nodes_[node].end() - 1);
        const Player mover = found_.movers[node];
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (index == 0 || parts[index] != parts[index - 1]) {
                for (const Option& option : optionsOf(parts[index], mover)) {
                    addArrow(parts, index, option, mover);
                }
            }
        }
    }

    void checkBudget(std::size_t work) {
        if ((work_ += work + 10) > 20'000) {
            work_ = 0;
            // The arrows are held forwards and backwards, in vectors that may be twice as long as they need be.
            JobScope::checkMemory(parts_.bytes() + nodes_.bytes() + optionBytes_ + (12 * found_.graph.arrows()) +
                                  (2 * sizeof(Wide) * found_.gains.size()));
        }
    }

    const Position& position_;
    std::size_t mostNodes_;
    std::vector<const Component*> games_;  // one of each kind
    std::vector<std::uint32_t> start_;
    Numbering<Count> parts_;
    Numbering<std::uint32_t> nodes_;
    std::deque<std::array<std::optional<std::vector<Option>>, 2>> options_;
    std::size_t optionBytes_ = 0;
    std::size_t work_ = 0;
    PlayGraph found_;
};

}  // namespace

PlayGraph playGraphOf(const Position& position, std::size_t mostNodes) {
    return Explorer(position, mostNodes).explore();
}

}  // namespace nimscope
