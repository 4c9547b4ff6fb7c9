#include "model/solve/graphs/green_drawing.h"

#include <algorithm>
#include <optional>

#include "model/solve/graphs/depth_first.h"
#include "model/solve/graphs/stalk_values.h"

namespace nimscope {
namespace {

// A pass over a large drawing would mostly wait for memory, so it asks for what it will need so many steps later.
constexpr std::size_t lead = 24;

const auto& soonAfter(const auto& items, std::size_t index) {
    return items[std::min(index + lead, items.size() - 1)];
}

void prefetch(const auto& items, std::size_t index) {
    __builtin_prefetch(items.data() + std::min(index, items.size()));
}

}  // namespace

// A depth-first walk from the ground. An edge that it does not take is a chord, which leads back to a vertex on the
// way down. An edge that it takes is a bridge if no chord spans it.
//
// Edges that lie on just the same cycles form a ring. Cutting one of them turns the others into bridges, and so
// opens the ring into two stalks. Every other edge of the knot stays on a cycle.
class GreenDrawing::Walk {
public:
    Walk(GreenDrawing& drawing, GraphState graph, const Job& job)
        : knots_(drawing.knots_), cuts_(drawing.cuts_), job_(job), tree_(depthFirstTree(graph, job)) {
        findEnds(graph);
        stops_.reserve(tree_.parents.size());
        for (const std::uint32_t parent : tree_.parents) {
            stops_.push_back({.parent = parent, .end = static_cast<std::uint32_t>(stops_.size() + 1)});
        }
        placeEdges();
        addUp();
    }

    void fuse() {
        knotAt_.resize(stops_.size());
        knots_.reserve(stops_.size());
        for (std::size_t index = 0; index < stops_.size(); ++index) {
            job_.step(index, stops_.size());
            const Stop& stop = stops_[index];
            const std::uint32_t below = index == 0 ? none : knotAt_[stop.parent];
            knotAt_[index] = stop.chords > 0 ? below : static_cast<std::uint32_t>(knots_.size());
            if (stop.chords == 0) {
                knots_.push_back(
                    {.foot = tree_.vertices[index], .below = below, .bridge = stop.edge, .value = stop.value});
            }
            ++knots_[knotAt_[index]].vertices;
        }
        for (Cut& cut : cuts_) {
            cut = {.knot = cut.knot == none ? none : knotAt_[cut.knot]};
        }
        for (std::size_t edge = 0; edge < cuts_.size(); ++edge) {
            prefetch(knots_, soonAfter(cuts_, edge).knot);
            if (Cut& cut = cuts_[edge]; cut.knot != none) {
                Knot& knot = knots_[cut.knot];
                const bool isBridge = knot.bridge == edge;
                knot.loops += isBridge ? 0 : 1;
                cut.leaves = isBridge ? none : knot.value ^ 1U;  // That is all, for an edge alone in its ring.
            }
        }
    }

    void openRings() {
        const LargeVector<std::uint32_t> next = nextInRings();
        std::vector<bool> done(stops_.size());
        StalkValues stalks(cuts_.size());
        LargeVector<std::uint32_t> edges;
        LargeVector<std::uint32_t> loads;  // of the pieces between those edges
        edges.reserve(stops_.size());
        loads.reserve(stops_.size());
        for (std::uint32_t first = 0; first < stops_.size(); ++first) {
            job_.step(first, stops_.size());
            prefetch(stops_, soonAfter(next, first));
            prefetch(next, soonAfter(next, first));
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
                open(knots_[knotAt_[first]], edges, loads, stalks);
            }
        }
    }

private:
    // A vertex. They are numbered in the order in which the walk reaches them.
    struct Stop {
        std::uint32_t parent = 0;
        std::uint32_t edge = none;  // from the parent
        std::uint32_t end = 0;      // one past the last stop that the walk reaches through it
        std::uint32_t value = 0;    // of all those, if they were fused as in the whole drawing
        // The chords that span its edge: how many, the xor of their numbers, and the sum of their lower stops.
        std::uint32_t chords = 0;
        std::uint32_t chordXor = 0;
        std::uint64_t chordEnds = 0;
    };

    // Until fuse(), a cut holds its edge's upper stop in the place of its knot, and the lower stop beside it.
    void findEnds(GraphState graph) {
        static_assert(DepthFirstTree::unreached == none);
        cuts_.resize(graph.edges());
        for (std::size_t number = 0; number < cuts_.size(); ++number) {
            if (const GraphEdge edge = graph.edge(number); !edge.gone) {
                const std::uint32_t from = tree_.numbers[edge.from];
                const std::uint32_t to = tree_.numbers[edge.to];
                cuts_[number] = {std::max(from, to), std::min(from, to)};
            }
        }
    }

    // Of the edges between a stop and its parent, the walk took the first.
    void placeEdges() {
        for (std::uint32_t edge = 0; edge < cuts_.size(); ++edge) {
            job_.step(edge, cuts_.size());
            prefetch(stops_, soonAfter(cuts_, edge).knot);
            prefetch(stops_, soonAfter(cuts_, edge).leaves);
            const auto [upper, lower] = cuts_[edge];
            if (upper == none) {
                continue;
            }
            if (Stop& stop = stops_[upper]; upper != lower && stop.parent == lower && stop.edge == none) {
                stop.edge = edge;
            } else {
                addChord(edge, upper, lower);
            }
        }
    }

    void addChord(std::uint32_t edge, std::uint32_t upper, std::uint32_t lower) {
        stops_[upper].value ^= 1U;
        ++stops_[upper].chords;
        --stops_[lower].chords;
        stops_[upper].chordXor ^= edge;
        stops_[lower].chordXor ^= edge;
        stops_[upper].chordEnds += lower;
        stops_[lower].chordEnds -= lower;
    }

    void addUp() {
        for (std::size_t index = stops_.size() - 1; index > 0; --index) {
            prefetch(stops_, tree_.parents[index - std::min(index, lead)]);
            const Stop& stop = stops_[index];
            Stop& parent = stops_[stop.parent];
            parent.end = std::max(parent.end, stop.end);
            parent.value ^= stop.chords == 0 ? stop.value + 1 : stop.value ^ 1U;
            parent.chords += stop.chords;
            parent.chordXor ^= stop.chordXor;
            parent.chordEnds += stop.chordEnds;
        }
    }

    // Two edges on one way down are in a ring if the same chords span them. A chord that spans only the lower edge
    // ends lower than any that spans only the upper one, so equal counts and equal sums prove that.
    [[nodiscard]] LargeVector<std::uint32_t> nextInRings() const {
        LargeVector<std::uint32_t> next(stops_.size(), none);
        LargeVector<std::uint32_t> under(stops_.size(), none);  // the nearest stop below with as many chords
        LargeVector<std::uint32_t> latest(cuts_.size() + 2 - stops_.size(), none);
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

    void open(const Knot& knot, std::span<const std::uint32_t> edges, std::span<std::uint32_t> loads,
              StalkValues& stalks) {
        for (const std::uint32_t edge : edges.first(std::min(edges.size(), lead))) {
            prefetch(cuts_, edge);
        }
        std::uint32_t rest = knot.value ^ static_cast<std::uint32_t>(edges.size() % 2);
        for (const std::uint32_t load : loads) {
            rest ^= load;
        }
        const LargeVector<std::uint32_t> before = stalks.of(loads);
        std::ranges::reverse(loads);
        const LargeVector<std::uint32_t> after = stalks.of(loads);
        for (std::size_t cut = 0; cut < edges.size(); ++cut) {
            cuts_[edges[cut]].leaves = rest ^ before[cut] ^ after[loads.size() - cut];
        }
    }

    LargeVector<Knot>& knots_;
    LargeVector<Cut>& cuts_;
    const Job& job_;
    DepthFirstTree tree_;
    LargeVector<Stop> stops_;
    LargeVector<std::uint32_t> knotAt_;  // for each stop
};

GreenDrawing::GreenDrawing(GraphState graph, const Job& job) {
    Walk walk(*this, graph, job);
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
    if (value >= cuts_.size()) {
        return {};
    }
    // What each knot must come to be worth together with its bridge, if anything will do. At 0 it must fall.
    std::vector<std::uint32_t> wanted(knots_.size(), none);
    wanted.front() = static_cast<std::uint32_t>(value + 1);
    for (std::size_t index = 1; index < knots_.size(); ++index) {
        const Knot& knot = knots_[index];
        if (const std::uint32_t below = wanted[knot.below]; below > 0 && below != none) {
            wanted[index] = (below - 1) ^ knots_[knot.below].value ^ (knot.value + 1);
        }
    }
    std::vector<std::size_t> edges;
    for (std::size_t edge = 0; edge < cuts_.size(); ++edge) {
        const auto [knot, leaves] = cuts_[edge];
        if (knot != none && wanted[knot] == (leaves == none ? 0 : leaves + 1)) {
            edges.push_back(edge);
        }
    }
    return edges;
}

}  // namespace nimscope
