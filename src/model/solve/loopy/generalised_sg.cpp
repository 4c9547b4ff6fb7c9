#include "model/solve/loopy/generalised_sg.h"

#include <algorithm>
#include <numeric>

#include "model/solve/exhaustive/arrow_queue.h"

namespace nimscope {
namespace {

// Each round gives out one value, by working backwards among the nodes that have a move to every smaller one.
class Labeller {
public:
    Labeller(const Digraph& graph, const Digraph& backwards, const Job& job)
        : labelled_(backwards, job),
          answered_(backwards, job),
          unlabelled_(graph.degrees()),
          unanswered_(graph.size()),
          settled_(graph.size()),
          candidates_(graph.size()),
          values_(graph.size(), GeneralisedSg::infinite) {
        std::iota(candidates_.begin(), candidates_.end(), 0);
    }

    GeneralisedSg label() && {
        for (std::uint32_t value = 0; !candidates_.empty(); ++value) {
            for (const Digraph::Node node : candidates_) {
                unanswered_[node] = unlabelled_[node];
                labelIfDue(node, value);
            }
            while (labelled_.waits()) {
                passOn(value);
            }
            endRound();
        }
        return {std::move(values_), std::move(labelled_).takeNodes()};
    }

private:
    // A move to this round's value is never answered, so a node that has one is never due.
    void labelIfDue(Digraph::Node node, std::uint32_t value) {
        if (unanswered_[node] == 0) {
            values_[node] = value;
            settled_[node] = true;
            labelled_.push(node);
        }
    }

    void passOn(std::uint32_t value) {
        labelled_.follow(unlabelled_, [&](std::size_t /*place*/, Digraph::Node source) {
            --unlabelled_[source];
            if (!settled_[source]) {
                settled_[source] = true;
                answered_.push(source);
            }
        });
        answered_.follow(unanswered_, [&](std::size_t /*place*/, Digraph::Node source) {
            if (unanswered_[source] > 0) {
                --unanswered_[source];
                labelIfDue(source, value);
            }
        });
    }

    // Keeps the candidates that have a move to the round's value.
    void endRound() {
        std::erase_if(candidates_, [&](Digraph::Node node) {
            return std::exchange(unanswered_[node], 0) == 0 || !settled_[node];
        });
        for (const Digraph::Node node : answered_.nodes()) {
            settled_[node] = false;
        }
        answered_.clear();
    }

    ArrowQueue labelled_;
    ArrowQueue answered_;                    // the nodes with no value that have a move to this round's
    LargeVector<std::uint32_t> unlabelled_;  // a node's moves to nodes with no value
    // Those of them from which there is no move to this round's value. It is 0 unless the node is a candidate.
    LargeVector<std::uint32_t> unanswered_;
    std::vector<bool> settled_;  // whether it is in either queue
    LargeVector<Digraph::Node> candidates_;
    LargeVector<std::uint32_t> values_;
};

}  // namespace

GeneralisedSg generalisedSg(const Digraph& graph, const Digraph& backwards, const Job& job) {
    return Labeller(graph, backwards, job).label();
}

std::vector<std::uint32_t> valuesReached(const Digraph& graph, const GeneralisedSg& sg, std::size_t node) {
    std::vector<std::uint32_t> values;
    for (const Digraph::Node target : graph.from(node)) {
        if (sg.values[target] != GeneralisedSg::infinite) {
            values.push_back(sg.values[target]);
        }
    }
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

}  // namespace nimscope
