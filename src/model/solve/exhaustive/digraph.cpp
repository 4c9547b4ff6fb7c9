#include "model/solve/exhaustive/digraph.h"

#include "model/solve/exhaustive/arrow_queue.h"

namespace nimscope {
namespace {

// `open` says how many of a node's moves are not yet known to lose. It is 0 once the node is decided.
std::vector<Fate> decide(const Digraph& backwards, LargeVector<std::uint32_t> open, Convention convention,
                         const Job& job) {
    std::vector<Fate> fates(backwards.size());
    ArrowQueue decided(backwards, job);
    // They come in the order of their moves to the end, so a win gets its shortest way and a loss its longest. All
    // that are equally far from the end have the same fate, which saves looking it up.
    Fate fate{convention == Convention::Misere ? Result::Win : Result::Loss};
    for (Digraph::Node node = 0; node < open.size(); ++node) {
        if (open[node] == 0) {
            fates[node] = fate;
            decided.push(node);
        }
    }
    std::size_t firstFurther = decided.nodes().size();
    decided.follow(open, [&](std::size_t place, Digraph::Node source) {
        if (place >= firstFurther) {
            firstFurther = decided.nodes().size();
            fate = {reversed(fate.result), fate.moves + 1};
        }
        if (open[source] > 0 && (--open[source] == 0 || fate.result == Result::Loss)) {
            open[source] = 0;
            fates[source] = {reversed(fate.result), fate.moves + 1};
            decided.push(source);
        }
    });
    return fates;
}

}  // namespace

LargeVector<std::uint32_t> Digraph::degrees() const {
    LargeVector<std::uint32_t> degrees(size());
    for (std::size_t node = 0; node < size(); ++node) {
        degrees[node] = static_cast<std::uint32_t>(from(node).size());
    }
    return degrees;
}

Digraph Digraph::reversed() const {
    return of(size(), [this](const auto& add) {
        for (std::size_t node = 0; node < size(); ++node) {
            for (const Node target : from(node)) {
                add(target, node);
            }
        }
    });
}

std::vector<Fate> solveBackwards(const Digraph& backwards, Convention convention, const Job& job) {
    LargeVector<std::uint32_t> moves(backwards.size());
    for (std::size_t node = 0; node < backwards.size(); ++node) {
        for (const Digraph::Node source : backwards.from(node)) {
            ++moves[source];
        }
    }
    return decide(backwards, std::move(moves), convention, job);
}

std::vector<Fate> solveBackwards(const Digraph& graph, const Digraph& backwards, Convention convention,
                                 const Job& job) {
    return decide(backwards, graph.degrees(), convention, job);
}

}  // namespace nimscope
