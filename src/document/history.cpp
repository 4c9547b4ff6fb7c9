#include "document/history.h"

#include <algorithm>

#include "model/game/edits.h"

namespace nimscope {

History::History(Position start, Player first) : History(std::move(start), Record{.first = first}) {}

History::History(Position start, Record record) : start_(std::move(start)), record_(std::move(record)) {
    position_ = positionAt(record_.current);
    followCurrent();
}

Player History::moverAt(std::size_t node) const {
    return record_.nodes[node].depth % 2 == 0 ? record_.first : opponent(record_.first);
}

Position History::positionAt(std::size_t node) const {
    std::vector<SumMove> line;
    for (; node != root; node = record_.nodes[node].parent) {
        line.push_back(record_.nodes[node].move);
    }
    std::ranges::reverse(line);
    return afterMoves(start_, line);
}

std::vector<std::size_t> History::line() const {
    std::vector<std::size_t> line{tip_};
    while (line.back() != root) {
        line.push_back(record_.nodes[line.back()].parent);
    }
    std::ranges::reverse(line);
    return line;
}

std::optional<std::size_t> History::next() const {
    return tip_ == record_.current ? std::nullopt : std::optional(line()[record_.nodes[record_.current].depth + 1]);
}

// Stepping back keeps the line, so that stepping forward retraces it.
void History::followCurrent() {
    const std::vector<Node>& nodes = record_.nodes;
    std::size_t ancestor = tip_;
    while (ancestor > record_.current) {
        ancestor = nodes[ancestor].parent;
    }
    tip_ = ancestor == record_.current ? tip_ : record_.current;
    for (std::size_t node = tip_ + 1; node < nodes.size(); ++node) {
        tip_ = nodes[node].parent == tip_ ? node : tip_;
    }
}

void History::play(const SumMove& move) {
    position_ = afterMove(position_, move);
    std::vector<Node>& nodes = record_.nodes;
    const Node child{record_.current, move, nodes[record_.current].depth + 1};
    record_.current = static_cast<std::size_t>(std::ranges::find(nodes, child) - nodes.begin());
    if (record_.current == nodes.size()) {
        nodes.push_back(child);
    }
    followCurrent();
}

void History::goTo(std::size_t node) {
    if (node != record_.current) {
        position_ = positionAt(node);
        record_.current = node;
        followCurrent();
    }
}

}  // namespace nimscope
