#include "document/game.h"

#include <algorithm>

#include "model/game/edits.h"

namespace nimscope {

Game::Game(Position start, Player first) : Game(std::move(start), Record{.first = first}) {}

Game::Game(Position start, Record record) : start_(std::move(start)), record_(std::move(record)) {
    position_ = positionAt(record_.current);
}

Player Game::moverAt(std::size_t node) const {
    return record_.nodes[node].depth % 2 == 0 ? record_.first : opponent(record_.first);
}

Position Game::positionAt(std::size_t node) const {
    std::vector<SumMove> line;
    for (; node != root; node = record_.nodes[node].parent) {
        line.push_back(record_.nodes[node].move);
    }
    std::ranges::reverse(line);
    return afterMoves(start_, line);
}

void Game::play(const SumMove& move) {
    position_ = afterMove(position_, move);
    std::vector<Node>& nodes = record_.nodes;
    const Node child{record_.current, move, nodes[record_.current].depth + 1};
    record_.current = static_cast<std::size_t>(std::ranges::find(nodes, child) - nodes.begin());
    if (record_.current == nodes.size()) {
        nodes.push_back(child);
    }
}

void Game::goTo(std::size_t node) {
    if (node != record_.current) {
        position_ = positionAt(node);
        record_.current = node;
    }
}

}  // namespace nimscope
