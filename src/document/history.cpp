#include "document/history.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "model/boards/graph/graph.h"
#include "model/core/edits.h"

namespace nimscope {
namespace {

// A start is saved as text, and its moves by number. So it must be numbered as its text will be when that is read.
Position numberedAfresh(Position start) {
    for (std::size_t index = 0; index < start.components().size(); ++index) {
        const auto* graph = dynamic_cast<const Graph*>(&start[index].board());
        if (std::optional<State> state =
                graph != nullptr ? graph->withoutHistory(*start[index].state) : std::nullopt) {
            start = withState(start, index, std::move(*state));
        }
    }
    return start;
}

constexpr std::size_t longestReplay = 64;
// The counts in all the positions that a replay keeps for side lines. Past this it trades time for memory.
constexpr std::size_t heaviestKept = 20'000'000;

Position playedTo(const Position& start, const std::vector<History::Node>& nodes, std::size_t node) {
    std::vector<SumMove> moves;
    for (; node != History::root; node = nodes[node].parent) {
        moves.push_back(nodes[node].move);
    }
    std::ranges::reverse(moves);
    return afterMoves(start, moves);
}

}  // namespace

History::History(Position start, Player first)
    : History(numberedAfresh(std::move(start)), Record{.first = first}) {}

History::History(Position start, Record record)
    : start_(std::move(start)), record_(std::move(record)), position_(start_) {
    goTo(std::exchange(record_.current, root));
}

Position History::positionAt(std::size_t node) const { return playedTo(start_, record_.nodes, node); }

std::optional<std::size_t> History::next() const {
    const std::size_t depth = record_.nodes[record_.current].depth + 1;
    return depth < line_.size() ? std::optional(line_[depth]) : std::nullopt;
}

// Stepping back keeps the line, so that stepping forward retraces it.
void History::followCurrent() {
    const std::vector<Node>& nodes = record_.nodes;
    const std::size_t depth = nodes[record_.current].depth;
    if (depth >= line_.size() || line_[depth] != record_.current) {
        line_.resize(depth + 1);
        for (std::size_t node = record_.current; line_[nodes[node].depth] != node; node = nodes[node].parent) {
            line_[nodes[node].depth] = node;
        }
    } else if (line_.size() > 1) {
        return;
    }
    for (std::size_t node = line_.back() + 1; node < nodes.size(); ++node) {
        if (nodes[node].parent == line_.back()) {
            line_.push_back(node);
        }
    }
}

void History::play(const SumMove& move) {
    position_ = afterMove(position_, move);
    std::vector<Node>& nodes = record_.nodes;
    const Node child{record_.current, move, nodes[record_.current].depth + 1};
    const auto after = nodes.begin() + static_cast<std::ptrdiff_t>(record_.current);
    record_.current = static_cast<std::size_t>(std::find(after, nodes.end(), child) - nodes.begin());
    if (record_.current == nodes.size()) {
        nodes.push_back(child);
    }
    followCurrent();
}

void History::goTo(std::size_t node) {
    const std::vector<Node>& nodes = record_.nodes;
    const std::size_t from = std::exchange(record_.current, node);
    followCurrent();
    // Climb to the nearest ancestor whose position is known, dropping the milestones of other lines.
    std::vector<SumMove> moves;
    std::size_t known = node;
    while (known != from && known != milestones_.back().first) {
        if (milestones_.back().first > known) {
            milestones_.pop_back();
        } else {
            moves.push_back(nodes[known].move);
            known = nodes[known].parent;
        }
    }
    std::ranges::reverse(moves);
    position_ = known == from ? position_ : milestones_.back().second;
    // A milestone at each half of the way that is left makes them few, and closest where they are needed next.
    std::span<const SumMove> left = moves;
    while (left.size() > longestReplay) {
        position_ = afterMoves(position_, left.first(left.size() / 2));
        left = left.subspan(left.size() / 2);
        milestones_.emplace_back(line_[nodes[node].depth - left.size()], position_);
    }
    position_ = left.empty() ? position_ : afterMoves(position_, left);
}

History::Annotation History::annotationAt(std::size_t node) const {
    return record_.annotations.contains(node) ? record_.annotations.at(node) : Annotation();
}

void History::annotate(std::size_t node, Annotation annotation) {
    if (annotation == Annotation()) {
        record_.annotations.erase(node);
    } else {
        record_.annotations[node] = std::move(annotation);
    }
}

bool History::isOnMainLine(std::size_t node) const {
    std::size_t end = root;
    for (std::size_t next = root + 1; next <= node; ++next) {
        end = record_.nodes[next].parent == end ? next : end;
    }
    return end == node;
}

History History::withoutLine(std::size_t node) const {
    std::vector<bool> dropped(record_.nodes.size());
    std::vector<std::size_t> order{root};
    for (std::size_t next = root + 1; next < record_.nodes.size(); ++next) {
        dropped[next] = next == node || dropped[record_.nodes[next].parent];
        if (!dropped[next]) {
            order.push_back(next);
        }
    }
    return reordered(order);
}

History History::withMainLine(std::size_t node) const {
    std::vector<bool> leads(record_.nodes.size());
    for (; !leads[node]; node = record_.nodes[node].parent) {
        leads[node] = true;
    }
    std::vector<std::size_t> order(record_.nodes.size());
    std::iota(order.begin(), order.end(), root);
    std::ranges::stable_partition(order, [&](std::size_t one) -> bool { return leads[one]; });
    return reordered(order);
}

History History::reordered(const std::vector<std::size_t>& order) const {
    std::vector<std::optional<std::size_t>> renumbered(record_.nodes.size());
    Record record{.first = record_.first, .nodes = {}};
    for (const std::size_t node : order) {
        renumbered[node] = record.nodes.size();
        record.nodes.push_back(record_.nodes[node]);
        record.nodes.back().parent = *renumbered[record_.nodes[node].parent];
        if (record_.annotations.contains(node)) {
            record.annotations[*renumbered[node]] = record_.annotations.at(node);
        }
    }
    std::size_t current = record_.current;
    while (!renumbered[current]) {
        current = record_.nodes[current].parent;
    }
    record.current = *renumbered[current];
    return {start_, std::move(record)};
}

void History::replay(const Position& start, const Record& record, std::size_t first,
                     const std::function<void(std::size_t node, const Position& before)>& visit) {
    const std::vector<Node>& nodes = record.nodes;
    std::vector<std::size_t> lastChild(nodes.size());
    for (std::size_t node = first; node < nodes.size(); ++node) {
        lastChild[nodes[node].parent] = node;
    }
    std::unordered_map<std::size_t, Position> kept;
    for (std::size_t node = first; node < nodes.size(); ++node) {
        const std::size_t parent = nodes[node].parent;
        const Position before = kept.contains(parent) ? kept.at(parent) : playedTo(start, nodes, parent);
        if (lastChild[parent] == node) {
            kept.erase(parent);
        }
        visit(node, before);
        // Every move is played, because one that would overfill a pile throws only then.
        Position after = node == root ? start : afterMove(before, nodes[node].move);
        if (lastChild[node] > node && kept.size() * after.weight() <= heaviestKept) {
            kept.emplace(node, std::move(after));
        }
    }
}

}  // namespace nimscope
