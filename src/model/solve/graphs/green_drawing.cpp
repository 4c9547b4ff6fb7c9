#include "model/solve/graphs/green_drawing.h"

#include <algorithm>
#include <numeric>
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
        : knots_(drawing.knots_),
          cuts_(drawing.cuts_),
          job_(job),
          tree_(depthFirstTree(graph, job)),
          stops_(tree_.parents.size()),
          edges_(stops_, none),
          ends_(stops_),
          values_(stops_),
          chords_(stops_) {
        findEnds(graph);
        addChords(placeEdges());
        addUp();
    }

    void fuse() {
        knotAt_.resize(stops_);
        knots_.reserve(stops_);
        for (std::size_t stop = 0; stop < stops_; ++stop) {
            job_.step(stop, stops_);
            const std::uint32_t below = stop == 0 ? none : knotAt_[tree_.parents[stop]];
            knotAt_[stop] = chords_[stop].count > 0 ? below : static_cast<std::uint32_t>(knots_.size());
            if (chords_[stop].count == 0) {
                knots_.push_back(
                    {.foot = tree_.vertices[stop], .below = below, .bridge = edges_[stop], .value = values_[stop]});
            }
            ++knots_[knotAt_[stop]].vertices;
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
        std::vector<bool> done(stops_);
        StalkValues stalks(cuts_.size());
        LargeVector<std::uint32_t> edges;   // ring after ring
        LargeVector<std::uint32_t> leaves;  // what the cut of each leaves
        LargeVector<std::uint32_t> loads;   // of the pieces between one ring's edges
        edges.reserve(cuts_.size());
        leaves.reserve(cuts_.size());
        loads.reserve(stops_);
        for (std::uint32_t first = 0; first < stops_; ++first) {
            job_.step(first, stops_);
            if (done[first] || (next[first] == none && chords_[first].count != 1)) {
                continue;
            }
            edges.push_back(edges_[first]);
            loads.clear();
            std::uint32_t last = first;
            for (; next[last] != none; last = next[last]) {
                done[next[last]] = true;
                edges.push_back(edges_[next[last]]);
                loads.push_back(values_[last] ^ values_[next[last]] ^ 1U);
            }
            if (chords_[last].count == 1) {
                edges.push_back(chords_[last].edgeXor);
                loads.push_back(values_[last] ^ 1U);
            }
            open(knots_[knotAt_[first]], loads, stalks, leaves);
        }
        for (std::size_t index = 0; index < edges.size(); ++index) {
            prefetch(cuts_, soonAfter(edges, index));
            cuts_[edges[index]].leaves = leaves[index];
        }
    }

private:
    // The chords that span an edge: how many, the xor of their numbers, and the sum of their lower stops.
    struct Chords {
        std::uint32_t count = 0;
        std::uint32_t edgeXor = 0;
        std::uint64_t lowerSum = 0;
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

    // Of the edges between a stop and its parent, the walk took the first. Returns the chords.
    LargeVector<std::uint32_t> placeEdges() {
        LargeVector<std::uint32_t> chords;
        chords.reserve(cuts_.size() + 1 - stops_);
        for (std::uint32_t edge = 0; edge < cuts_.size(); ++edge) {
            job_.step(edge, cuts_.size());
            prefetch(tree_.parents, soonAfter(cuts_, edge).knot);
            prefetch(edges_, soonAfter(cuts_, edge).knot);
            const auto [upper, lower] = cuts_[edge];
            if (upper == none) {
                continue;
            }
            if (upper != lower && tree_.parents[upper] == lower && edges_[upper] == none) {
                edges_[upper] = edge;
            } else {
                chords.push_back(edge);
            }
        }
        return chords;
    }

    void addChords(std::span<const std::uint32_t> edges) {
        for (std::size_t index = 0; index < edges.size(); ++index) {
            job_.step(index, edges.size());
            const Cut soon = cuts_[soonAfter(edges, index)];
            prefetch(values_, soon.knot);
            prefetch(chords_, soon.knot);
            prefetch(chords_, soon.leaves);
            const std::uint32_t edge = edges[index];
            const auto [upper, lower] = cuts_[edge];
            values_[upper] ^= 1U;
            ++chords_[upper].count;
            --chords_[lower].count;
            chords_[upper].edgeXor ^= edge;
            chords_[lower].edgeXor ^= edge;
            chords_[upper].lowerSum += lower;
            chords_[lower].lowerSum -= lower;
        }
    }

    void addUp() {
        std::iota(ends_.begin(), ends_.end(), 1);
        for (std::size_t stop = stops_ - 1; stop > 0; --stop) {
            prefetch(chords_, tree_.parents[stop - std::min(stop, lead)]);
            const std::uint32_t parent = tree_.parents[stop];
            const Chords chords = chords_[stop];
            ends_[parent] = std::max(ends_[parent], ends_[stop]);
            values_[parent] ^= chords.count == 0 ? values_[stop] + 1 : values_[stop] ^ 1U;
            chords_[parent].count += chords.count;
            chords_[parent].edgeXor ^= chords.edgeXor;
            chords_[parent].lowerSum += chords.lowerSum;
        }
    }

    // Two edges on one way down are in a ring if the same chords span them. A chord that spans only the lower edge
    // ends lower than any that spans only the upper one, so equal counts and equal sums prove that.
    [[nodiscard]] LargeVector<std::uint32_t> nextInRings() const {
        LargeVector<std::uint32_t> next(stops_, none);
        LargeVector<std::uint32_t> under(stops_, none);  // the nearest stop below with as many chords
        LargeVector<std::uint32_t> latest(cuts_.size() + 2 - stops_, none);
        for (std::uint32_t stop = 0; stop < stops_; ++stop) {
            const Chords& chords = chords_[stop];
            if (chords.count == 0) {
                continue;
            }
            std::uint32_t other = std::exchange(latest[chords.count], stop);
            while (other != none && ends_[other] <= stop) {
                other = under[other];
            }
            under[stop] = other;
            if (other != none && chords_[other].lowerSum == chords.lowerSum) {
                next[other] = stop;
            }
        }
        return next;
    }

    // Adds what each cut of a ring leaves. The ring has one edge more than it has loads.
    static void open(const Knot& knot, std::span<std::uint32_t> loads, StalkValues& stalks,
                     LargeVector<std::uint32_t>& leaves) {
        std::uint32_t rest = knot.value ^ static_cast<std::uint32_t>((loads.size() + 1) % 2);
        for (const std::uint32_t load : loads) {
            rest ^= load;
        }
        const LargeVector<std::uint32_t> before = stalks.of(loads);
        std::ranges::reverse(loads);
        const LargeVector<std::uint32_t> after = stalks.of(loads);
        for (std::size_t cut = 0; cut <= loads.size(); ++cut) {
            leaves.push_back(rest ^ before[cut] ^ after[loads.size() - cut]);
        }
    }

    LargeVector<Knot>& knots_;
    LargeVector<Cut>& cuts_;
    const Job& job_;
    DepthFirstTree tree_;
    // A stop is a vertex, by its number in the walk. What is known of each is kept apart, so that a pass over a
    // large drawing brings into the cache only what it needs.
    std::size_t stops_;
    LargeVector<std::uint32_t> edges_;   // from the parent
    LargeVector<std::uint32_t> ends_;    // one past the last stop that the walk reaches through it
    LargeVector<std::uint32_t> values_;  // of all those, if they were fused as in the whole drawing
    LargeVector<Chords> chords_;         // that span its edge
    LargeVector<std::uint32_t> knotAt_;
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
