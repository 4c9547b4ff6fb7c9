#include "model/solve/graphs/green_drawing.h"

#include <algorithm>
#include <optional>

#include "model/solve/graphs/stalk_values.h"

namespace nimscope {

// A depth-first walk from the ground. An edge that it does not take is a chord, which leads back to a vertex on the
// way down. An edge that it takes is a bridge if no chord spans it.
//
// Edges that lie on just the same cycles form a ring. Cutting one of them turns the others into bridges, and so
// opens the ring into two stalks. Every other edge of the knot stays on a cycle.
class GreenDrawing::Walk {
public:
    Walk(GreenDrawing& drawing, const Job& job) : knots_(drawing.knots_), cuts_(drawing.cuts_), job_(job) {}

    void explore(GraphState graph) {
        struct Frame {
            std::uint32_t stop;
            std::span<const Adjacency::Step> exits;
        };
        const Adjacency exits(graph, Adjacency::Way::Both);
        std::vector<std::uint32_t> stopOf(graph.vertices(), none);
        stopOf[0] = 0;
        stops_.reserve(graph.vertices());
        stops_.push_back({});
        std::vector<Frame> path{{0, exits[0]}};
        for (std::size_t steps = 0; !path.empty(); ++steps) {
            job_.step(steps, (2 * cuts_.size()) + graph.vertices());
            const std::uint32_t here = path.back().stop;
            if (path.back().exits.empty()) {
                leave(here);
                path.pop_back();
                continue;
            }
            const auto [to, edge] = path.back().exits.front();
            path.back().exits = path.back().exits.subspan(1);
            if (stopOf[to] == none) {
                stopOf[to] = static_cast<std::uint32_t>(stops_.size());
                stops_.push_back({.vertex = to, .parent = here, .edge = edge});
                path.push_back({stopOf[to], exits[to]});
                // In a large tangle the walk mostly waits for memory, so ask for all the neighbours at once.
                for (const Adjacency::Step step : exits[to]) {
                    __builtin_prefetch(&stopOf[step.vertex]);
                    __builtin_prefetch(exits[step.vertex].data());
                }
            } else if (stopOf[to] <= here && edge != stops_[here].edge) {
                addChord(edge, here, stopOf[to]);
            }
        }
    }

    void fuse() {
        for (Stop& stop : stops_) {
            const std::uint32_t below = stop.parent == none ? none : stops_[stop.parent].knot;
            stop.knot = stop.chords > 0 ? below : static_cast<std::uint32_t>(knots_.size());
            if (stop.chords == 0) {
                knots_.push_back({.foot = stop.vertex, .below = below, .bridge = stop.edge, .value = stop.value});
            }
            ++knots_[stop.knot].vertices;
        }
        for (std::size_t edge = 0; edge < cuts_.size(); ++edge) {
            if (Cut& cut = cuts_[edge]; cut.knot != none) {
                cut.knot = stops_[cut.knot].knot;
                Knot& knot = knots_[cut.knot];
                knot.loops += knot.bridge == edge ? 0 : 1;
                cut.leaves = knot.value ^ 1U;  // That is all, for an edge that is alone in its ring.
            }
        }
    }

    void openRings() {
        const std::vector<std::uint32_t> next = nextInRings();
        std::vector<bool> done(stops_.size());
        StalkValues stalks(cuts_.size());
        std::vector<std::uint32_t> edges;
        std::vector<std::uint32_t> loads;  // of the pieces between those edges
        for (std::uint32_t first = 0; first < stops_.size(); ++first) {
            job_.step(first, stops_.size());
            if (done[first] || stops_[first].chords == 0) {
                continue;
            }
            edges.assign(1, stops_[first].edge);
            loads.clear();
            std::uint32_t last = first;
            for (; next[last] != none; last = next[last]) {
                done[next[last]] = true;
                edges.push_back(stops_[next[last]].edge);
                loads.push_back(stops_[last].value ^ stops_[next[last]].value ^ 1U);
            }
            if (stops_[last].chords == 1) {
                edges.push_back(stops_[last].chordXor);
                loads.push_back(stops_[last].value ^ 1U);
            }
            if (!loads.empty()) {
                open(edges, loads, stalks);
            }
        }
    }

private:
    // A vertex. They are numbered in the order in which the walk reaches them.
    struct Stop {
        std::uint32_t vertex = 0;
        std::uint32_t parent = none;
        std::uint32_t edge = none;  // from the parent
        std::uint32_t end = 0;      // one past the last stop that the walk reaches through it
        std::uint32_t value = 0;    // of all those, if they were fused as in the whole drawing
        std::uint32_t knot = 0;
        // The chords that span its edge: how many, the xor of their numbers, and the sum of their lower stops.
        std::uint32_t chords = 0;
        std::uint32_t chordXor = 0;
        std::uint64_t chordEnds = 0;
    };

    // Until fuse(), a cut holds its edge's upper stop in the place of its knot.
    void addChord(std::uint32_t edge, std::uint32_t upper, std::uint32_t lower) {
        cuts_[edge].knot = upper;
        stops_[upper].value ^= 1U;
        ++stops_[upper].chords;
        --stops_[lower].chords;
        stops_[upper].chordXor ^= edge;
        stops_[lower].chordXor ^= edge;
        stops_[upper].chordEnds += lower;
        stops_[lower].chordEnds -= lower;
    }

    void leave(std::uint32_t index) {
        Stop& stop = stops_[index];
        stop.end = static_cast<std::uint32_t>(stops_.size());
        if (stop.parent != none) {
            cuts_[stop.edge].knot = index;
            Stop& parent = stops_[stop.parent];
            parent.value ^= stop.chords == 0 ? stop.value + 1 : stop.value ^ 1U;
            parent.chords += stop.chords;
            parent.chordXor ^= stop.chordXor;
            parent.chordEnds += stop.chordEnds;
        }
    }

    // Two edges on one way down are in a ring if the same chords span them. A chord that spans only the lower edge
    // ends lower than any that spans only the upper one, so equal counts and equal sums prove that.
    [[nodiscard]] std::vector<std::uint32_t> nextInRings() const {
        std::vector<std::uint32_t> next(stops_.size(), none);
        std::vector<std::uint32_t> under(stops_.size(), none);  // the nearest stop below with as many chords
        std::vector<std::uint32_t> latest(cuts_.size() + 1, none);
        for (std::uint32_t index = 0; index < stops_.size(); ++index) {
            const Stop& stop = stops_[index];
            std::uint32_t other = std::exchange(latest[stop.chords], index);
            while (other != none && stops_[other].end <= index) {
                other = under[other];
            }
            under[index] = other;
            if (stop.chords > 0 && other != none && stops_[other].chordEnds == stop.chordEnds) {
                next[other] = index;
            }
        }
        return next;
    }

    void open(std::span<const std::uint32_t> edges, std::span<std::uint32_t> loads, StalkValues& stalks) {
        std::uint32_t rest = knots_[cuts_[edges.front()].knot].value ^ static_cast<std::uint32_t>(edges.size() % 2);
        for (const std::uint32_t load : loads) {
            rest ^= load;
        }
        const std::vector<std::uint32_t> before = stalks.of(loads);
        std::ranges::reverse(loads);
        const std::vector<std::uint32_t> after = stalks.of(loads);
        for (std::size_t cut = 0; cut < edges.size(); ++cut) {
            cuts_[edges[cut]].leaves = rest ^ before[cut] ^ after[loads.size() - cut];
        }
    }

    std::vector<Knot>& knots_;
    std::vector<Cut>& cuts_;
    const Job& job_;
    std::vector<Stop> stops_;
};

GreenDrawing::GreenDrawing(GraphState graph, const Job& job) : cuts_(graph.edges()) {
    Walk walk(*this, job);
    walk.explore(graph);
    walk.fuse();
    walk.openRings();
}

std::optional<std::uint32_t> GreenDrawing::valueAfterCutting(std::size_t edge) const {
    if (edge >= cuts_.size() || cuts_[edge].knot == none) {
        return std::nullopt;
    }
    const Knot* knot = &knots_[cuts_[edge].knot];
    std::uint32_t value = cuts_[edge].leaves;
    for (; knot->below != none; knot = &knots_[knot->below]) {
        value = knots_[knot->below].value ^ (knot->value + 1) ^ (knot->bridge == edge ? 0 : value + 1);
    }
    return value;
}

std::vector<std::size_t> GreenDrawing::cutsLeaving(std::uint64_t value) const {
    // What each knot must come to be worth together with its bridge. At 0 it must fall.
    std::vector<std::optional<std::uint64_t>> wanted(knots_.size());
    wanted.front() = value + 1;
    for (std::size_t index = 1; index < knots_.size(); ++index) {
        const Knot& knot = knots_[index];
        if (const std::uint64_t below = wanted[knot.below].value_or(0); below > 0) {
            wanted[index] = (below - 1) ^ knots_[knot.below].value ^ (knot.value + 1);
        }
    }
    std::vector<std::size_t> edges;
    for (std::size_t edge = 0; edge < cuts_.size(); ++edge) {
        const auto [knot, leaves] = cuts_[edge];
        if (knot != none && wanted[knot] == (knots_[knot].bridge == edge ? 0 : leaves + 1)) {
            edges.push_back(edge);
        }
    }
    return edges;
}

}  // namespace nimscope
