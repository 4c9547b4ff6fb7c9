#pragma once

#include "model/core/position.h"

namespace nimscope::test {

// The reference for every ending. It lists all that can follow a position, and goes over that list again and again
// until nothing changes. It knows only the moves, and the rule of who wins.
class Iteration {
public:
    explicit Iteration(const Position& start);

    // These are for the start, and for what follows it in one move.
    [[nodiscard]] Result resultOf(const Position& position, Player mover) const {
        return nodeOf(position, mover).result;
    }
    [[nodiscard]] Wide scoreOf(const Position& position, Player mover) const {
        return nodeOf(position, mover).score;
    }
    [[nodiscard]] std::optional<Count> movesToEnd(const Position& position, Player mover) const {
        return nodeOf(position, mover).round;
    }
    // Returns the moves from the start that have this result for the mover.
    [[nodiscard]] std::vector<SumMove> movesWith(Result result, Player mover) const;

private:
    struct Node {
        Position position;
        Player mover;
        std::vector<std::size_t> options = {};
        Result result = Result::Draw;
        Wide score = 0;
        std::optional<Count> round = {};  // in which it was decided
    };

    std::size_t add(const Position& position, Player mover);
    [[nodiscard]] const Node& nodeOf(const Position& position, Player mover) const;
    // Returns whether the rounds before this one settle it.
    bool decide(Node& node, Count round) const;

    std::vector<Node> nodes_;
    std::map<std::pair<std::string, Player>, std::size_t> numbers_;
};

}  // namespace nimscope::test
