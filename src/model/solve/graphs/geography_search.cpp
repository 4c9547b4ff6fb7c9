#include <algorithm>

#include "model/solve/graphs/graph_values.h"
#include "model/solve/graphs/part_search.h"

namespace nimscope::graphs {
namespace {

// A token that leaves a strongly connected part never comes back to it. So what a vertex is worth to a token that
// enters its part there does not depend on the way it came, and only the ways inside one part are searched.
class Geography {
public:
    // The token's own vertex is left out, as it will be after any move.
    Geography(GraphState graph, std::size_t token)
        : arrows_(graph, Adjacency::Way::Out),
          token_(token),
          low_(graph.vertices(), unseen),
          isEntry_(graph.vertices()),
          values_(graph.vertices()) {
        low_[token] = closed;
    }

    Evaluation evaluate() {
        for (const Adjacency::Step step : arrows_[token_]) {
            findParts(step.vertex);
            isEntry_[step.vertex] = true;
        }
        for (std::size_t part = 0; part + 1 < starts_.size(); ++part) {
            JobScope::current().step(part, starts_.size());
            solve(std::span(members_).subspan(starts_[part], starts_[part + 1] - starts_[part]));
        }
        Tally tally;
        const auto nimber = [&](std::uint32_t size) { return tally.table().leaf(Leaf{{}, 0, size}); };
        tally.addPart(nimber(mexOfExits(token_)));
        for (const Adjacency::Step step : arrows_[token_]) {
            for (const Player player : bothPlayers) {
                if (step.vertex != token_) {
                    tally.addMove(player, sliding(token_, step.vertex), nimber(values_[step.vertex]));
                }
            }
        }
        return std::move(tally).total();
    }

private:
    static constexpr std::uint32_t unseen = 0;
    static constexpr std::uint32_t closed = UINT32_MAX;

    struct Frame {
        std::uint32_t vertex;
        std::uint32_t height;  // of `open` once the vertex is on it
        std::span<const Adjacency::Step> arrows;
    };

    // This is Tarjan's algorithm, which closes each part after all those that it leads to.
    void findParts(std::uint32_t start) {
        std::vector<Frame> path;
        std::vector<std::uint32_t> open;
        const auto enter = [&](std::uint32_t vertex) {
            open.push_back(vertex);
            low_[vertex] = static_cast<std::uint32_t>(open.size());
            path.push_back({vertex, low_[vertex], arrows_[vertex]});
        };
        if (low_[start] == unseen) {
            enter(start);
        }
        for (std::size_t steps = 0; !path.empty(); ++steps) {
            JobScope::current().step(steps, 0);
            Frame& top = path.back();
            if (top.arrows.empty()) {
                if (low_[top.vertex] == top.height) {
                    close(open, top.height - 1);
                }
                path.pop_back();
            } else if (const std::uint32_t next = top.arrows.front().vertex; low_[next] == unseen) {
                enter(next);
            } else {
                isEntry_[next] = isEntry_[next] || low_[next] == closed;
                low_[top.vertex] = std::min(low_[top.vertex], low_[next]);
                top.arrows = top.arrows.subspan(1);
            }
        }
    }

    void close(std::vector<std::uint32_t>& open, std::size_t height) {
        for (; open.size() > height; open.pop_back()) {
            low_[open.back()] = closed;
            members_.push_back(open.back());
        }
        starts_.push_back(members_.size());
    }

    void solve(std::span<const std::size_t> members) {
        if (members.size() == 1) {
            values_[members[0]] = mexOfExits(members[0]);
            return;
        }
        Inside inside{Part({members.begin(), members.end()}, arrows_)};
        for (const std::size_t vertex : inside.part.vertices) {
            std::vector<std::uint32_t>& exits = inside.exits.emplace_back();
            for (const Adjacency::Step step : arrows_[vertex]) {
                if (step.vertex != token_ && !inside.part.indexOf(step.vertex)) {
                    exits.push_back(values_[step.vertex]);
                }
            }
        }
        for (std::size_t index = 0; index < members.size(); ++index) {
            if (const std::size_t vertex = inside.part.vertices[index]; isEntry_[vertex]) {
                values_[vertex] = search(inside, ~Bits{0}, index);
            }
        }
    }

    struct Inside {
        Part part;
        std::vector<std::vector<std::uint32_t>> exits = {};  // the values that each vertex can leave the part for
        Memo memo = Memo();
    };

    std::uint32_t search(Inside& inside, Bits unvisited, std::size_t at) {
        table_.tick();
        const auto next = [&](std::size_t vertex) { return inside.part.neighbours[vertex] & unvisited; };
        const Remains key{spread(bitOf(at), next) ^ bitOf(at), at};
        if (const auto known = inside.memo.find(key); known != inside.memo.end()) {
            return known->second;
        }
        const std::size_t base = options_.size();
        options_.insert(options_.end(), inside.exits[at].begin(), inside.exits[at].end());
        forEachIndex(inside.part.neighbours[at] & key[0], [&](std::size_t to) {
            const std::uint32_t value = search(inside, key[0], to);
            options_.push_back(value);
        });
        const std::uint32_t value = popMex(base);
        remember(inside.memo, key, value, table_);
        return value;
    }

    std::uint32_t mexOfExits(std::size_t vertex) {
        for (const Adjacency::Step step : arrows_[vertex]) {
            if (step.vertex != token_ && step.vertex != vertex) {
                options_.push_back(values_[step.vertex]);
            }
        }
        return popMex(0);
    }

    std::uint32_t popMex(std::size_t base) {
        const std::size_t count = options_.size() - base;
        seen_.assign(count + 1, 0);
        for (; options_.size() > base; options_.pop_back()) {
            if (options_.back() < count) {
                seen_[options_.back()] = 1;
            }
        }
        return static_cast<std::uint32_t>(std::ranges::find(seen_, 0) - seen_.begin());
    }

    Adjacency arrows_;
    std::size_t token_;
    std::vector<std::uint32_t> low_;  // the least height that each open vertex is known to lead back to
    std::vector<bool> isEntry_;       // whether an arrow leads to it from outside its part
    std::vector<std::uint32_t> values_;
    std::vector<std::size_t> members_;  // part after part
    std::vector<std::size_t> starts_{0};
    std::vector<std::uint32_t> options_;  // a stack, shared by all the levels of the search
    std::vector<std::uint8_t> seen_;
    FormTable table_;  // only keeps the search to its budget
};

}  // namespace

Evaluation evaluateGeography(GraphState graph) {
    const std::vector<std::size_t> token = graph.occupied();
    return token.empty() ? Evaluation() : Geography(graph, token.front()).evaluate();
}

}  // namespace nimscope::graphs
