#pragma once

#include <QString>
#include <functional>
#include <map>
#include <vector>

#include "common/sketch.h"
#include "model/core/position.h"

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

    // What people have added to a node.
    struct Annotation {
        QString comment;
        std::vector<Sketch> sketches;

        friend bool operator==(const Annotation&, const Annotation&) = default;
    };

    // All but the positions, which can be large.
    struct Record {
        Player first = Player::Left;
        std::vector<Node> nodes{Node{}};
        std::size_t current = root;
        std::map<std::size_t, Annotation> annotations = {};  // by node; none is empty

        [[nodiscard]] Player moverAt(std::size_t node) const {
            return nodes[node].depth % 2 == 0 ? first : opponent(first);
        }

        friend bool operator==(const Record&, const Record&) = default;
    };

    History() = default;
    History(Position start, Player first);
    // The record's moves must be legal.
    History(Position start, Record record);

    [[nodiscard]] const Position& start() const { return start_; }
    [[nodiscard]] const Record& record() const { return record_; }
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] Player mover() const { return record_.moverAt(record_.current); }
    [[nodiscard]] Position positionAt(std::size_t node) const;

    // The nodes from the root to the end of the line that was last played or visited.
    [[nodiscard]] const std::vector<std::size_t>& line() const { return line_; }
    // The node after the current one, on that line.
    [[nodiscard]] std::optional<std::size_t> next() const;

    // The move must be legal. One that was played here before is followed, not added again.
    void play(const SumMove& move);
    // A step to a neighbouring node replays only a few moves on average, however long the history is.
    void goTo(std::size_t node);

    [[nodiscard]] Annotation annotationAt(std::size_t node) const;
    void annotate(std::size_t node, Annotation annotation);
    // Returns whether each move on the way to the node is the first one from its position.
    [[nodiscard]] bool isOnMainLine(std::size_t node) const;
    // Both number the nodes afresh. The first drops a move with all that follows it.
    [[nodiscard]] History withoutLine(std::size_t node) const;
    [[nodiscard]] History withMainLine(std::size_t node) const;

    // Calls `visit` for each node from `first` on, in order, with the position before its move. A move is
    // played only after its visit, so `visit` may check that it is legal.
    static void replay(const Position& start, const Record& record, std::size_t first,
                       const std::function<void(std::size_t node, const Position& before)>& visit);

    bool operator==(const History& other) const { return record_ == other.record_ && start_ == other.start_; }

private:
    void followCurrent();

    // `order` lists the nodes to keep, each after its parent.
    [[nodiscard]] History reordered(const std::vector<std::size_t>& order) const;

    Position start_;
    Record record_;
    Position position_;
    std::vector<std::size_t> line_{root};
    // The positions at a few ancestors of the current node, the root first. A step back replays from the last.
    std::vector<std::pair<std::size_t, Position>> milestones_{{root, start_}};
};

}  // namespace nimscope
