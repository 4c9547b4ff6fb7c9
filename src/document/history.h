#pragma once

#include <vector>

#include "model/game/position.h"

namespace nimscope {

// A starting position, and the tree of moves that have been played from it.
class History {
public:
    static constexpr std::size_t root = 0;

    // A node comes after its parent. The root has no move, and is its own parent.
    struct Node {
        std::size_t parent = root;
        SumMove move;
        std::size_t depth = 0;

        friend bool operator==(const Node&, const Node&) = default;
    };

    // All but the positions, which can be large.
    struct Record {
        Player first = Player::Left;
        std::vector<Node> nodes{Node{}};
        std::size_t current = root;

        friend bool operator==(const Record&, const Record&) = default;
    };

    History() = default;
    History(Position start, Player first);
    // The record's moves must be legal.
    History(Position start, Record record);

    [[nodiscard]] const Position& start() const { return start_; }
    [[nodiscard]] const Record& record() const { return record_; }
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] Player mover() const { return moverAt(record_.current); }
    [[nodiscard]] Player moverAt(std::size_t node) const;
    [[nodiscard]] Position positionAt(std::size_t node) const;

    // The nodes from the root to the end of the line that was last played or visited.
    [[nodiscard]] std::vector<std::size_t> line() const;
    // The node after the current one, on that line.
    [[nodiscard]] std::optional<std::size_t> next() const;

    // The move must be legal. One that was played here before is followed, not added again.
    void play(const SumMove& move);
    void goTo(std::size_t node);

    bool operator==(const History& other) const { return record_ == other.record_ && start_ == other.start_; }

private:
    void followCurrent();

    Position start_;
    Record record_;
    Position position_;
    std::size_t tip_ = root;  // where line() ends
};

}  // namespace nimscope
