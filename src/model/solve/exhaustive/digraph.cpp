#include "model/solve/exhaustive/digraph.h"

namespace nimscope {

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
    const std::size_t size = backwards.size();
    // How many of a node's moves are not yet known to lose. It is 0 once the node is decided.
    std::vector<std::uint32_t> open(size);
    for (std::size_t node = 0; node < size; ++node) {
        for (const Digraph::Node source : backwards.from(node)) {
            ++open[source];
        }
    }
    std::vector<Fate> fates(size);
    std::vector<Digraph::Node> decided;
    for (Digraph::Node node = 0; node < size; ++node) {
        if (open[node] == 0) {
            fates[node].result = convention == Convention::Misere ? Result::Win : Result::Loss;
            decided.push_back(node);
        }
    }
    // They come in the order of their moves to the end, so a win gets its shortest way and a loss its longest.
    for (std::size_t next = 0; next < decided.size(); ++next) {
        job.step(next, size);
        const Fate fate = fates[decided[next]];
        for (const Digraph::Node source : backwards.from(decided[next])) {
            if (open[source] > 0 && (--open[source] == 0 || fate.result == Result::Loss)) {
                open[source] = 0;
                fates[source] = {reversed(fate.result), fate.moves + 1};
                decided.push_back(source);
            }
        }
    }
    return fates;
}

}  // namespace nimscope
