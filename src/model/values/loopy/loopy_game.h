#pragma once

#include <optional>

#include "model/support/error.h"
#include "model/values/value.h"

// Games in which play may repeat, as graphs. Work on them answers to the thread's JobScope.
namespace nimscope::loopy {

// Positions in one game, with its ordinary values played out; and in the sum of several.
inline constexpr std::size_t mostPositions = 2000;
inline constexpr std::size_t mostSumPositions = 200'000;
// Moves, for each position that is allowed.
inline constexpr std::size_t movesPerPosition = 100;

using Id = std::uint32_t;

struct Game {
    struct Node {
        std::array<std::vector<Id>, 2> options;  // Left's and Right's
        std::optional<Value> value = {};         // a leaf stands for this ordinary value, and lists no options

        friend bool operator==(const Node&, const Node&) = default;
    };

    std::vector<Node> nodes;  // the game itself first

    [[nodiscard]] static Game of(const Value& value) { return {{{{}, value}}}; }
    [[nodiscard]] static Game on();
    [[nodiscard]] static Game dud();
    // number + over, which is {number | pass}.
    [[nodiscard]] static Game over(const Number& number = {});

    [[nodiscard]] Id size() const { return static_cast<Id>(nodes.size()); }
    [[nodiscard]] std::size_t moves() const;
    [[nodiscard]] const std::vector<Id>& options(Id node, Player player) const {
        return nodes[node].options[indexOf(player)];
    }
    // Copies the nodes of another game, and returns where that game now is.
    Id append(const Game& other);

    friend bool operator==(const Game&, const Game&) = default;
};

[[nodiscard]] Error tooLarge(std::size_t most);
// Returns nothing if `work` passes a limit. Running out of time or memory is still an Error.
template <typename Work>
[[nodiscard]] auto ifSmallEnough(const Work& work) -> std::optional<decltype(work())> {
    try {
        return work();
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::Limit) {
            throw;
        }
        return std::nullopt;
    }
}

// Returns the game that starts at one of the nodes. Options keep their order here, and in the next three.
[[nodiscard]] Game startingAt(const Game& game, Id root);
[[nodiscard]] Game negative(Game game);
// Returns the game with no leaves: each is replaced by the positions of its canonical form.
[[nodiscard]] Game expanded(Game game, std::size_t most = mostPositions);
// Both must be expanded. Node i of `a` with node j of `b` is node i * b.size() + j, and its options in `a` come
// first.
[[nodiscard]] Game sum(const Game& a, const Game& b, std::size_t most = mostPositions);
// Makes a leaf of each position from which play must end, joins positions that have the same moves, and puts the
// rest in a fixed order. So two drawings of one game come out equal. Any position of a tidy game starts a tidy
// game.
[[nodiscard]] Game tidied(const Game& game);

// Returns, for each node of a graph, whether some path from it never ends.
[[nodiscard]] std::vector<bool> endlessFrom(const std::vector<std::vector<Id>>& arrows,
                                            std::vector<Id>* endingOrder = nullptr);
[[nodiscard]] std::vector<std::vector<Id>> reversed(const std::vector<std::vector<Id>>& arrows);

}  // namespace nimscope::loopy
