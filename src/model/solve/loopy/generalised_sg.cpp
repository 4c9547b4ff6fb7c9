#include "model/solve/loopy/generalised_sg.h"

#include <algorithm>

namespace nimscope {
namespace {

// Each round gives out one value, by working backwards among the nodes that have a move to every smaller one.
class Labeller {
public:
    Labeller(const Digraph& graph, const Digraph& backwards, const Job& job)
        : backwards_(backwards), job_(job), nodes_(graph.size()), candidates_(graph.size()) {
        std::iota(candidates_.begin(), candidates_.end(), 0);
        for (const Digraph::Node node : candidates_) {
            nodes_[node].unlabelled = static_cast<std::uint32_t>(graph.from(node).size());
        }
        found_.values.assign(graph.size(), GeneralisedSg::infinite);
    }

    GeneralisedSg label() && {
        for (std::uint32_t value = 0; !candidates_.empty(); ++value) {
            std::size_t next = found_.order.size();
            for (const Digraph::Node node : candidates_) {
                nodes_[node].round = value;
                nodes_[node].unanswered = nodes_[node].unlabelled;
                labelIfDue(node, value);
            }
            for (; next < found_.order.size(); ++next) {
                job_.step(next, nodes_.size());
                passOn(found_.order[next], value);
            }
            std::erase_if(candidates_, [&](Digraph::Node node) {
                return found_.values[node] != GeneralisedSg::infinite || nodes_[node].reaches != value;
            });
        }
        return std::move(found_);
    }

private:
    struct Node {
        std::uint32_t unlabelled = 0;  // its moves to nodes with no value
        std::uint32_t unanswered = 0;  // those of them from which there is no move to this round's value
        std::uint32_t round = GeneralisedSg::infinite;    // the last in which it was a candidate
        std::uint32_t reaches = GeneralisedSg::infinite;  // the last value that it has a move to
    };

    void labelIfDue(Digraph::Node node, std::uint32_t value) {
        if (nodes_[node].unanswered == 0 && nodes_[node].reaches != value) {
            found_.values[node] = value;
            found_.order.push_back(node);
        }
    }

    void passOn(Digraph::Node labelled, std::uint32_t value) {
        for (const Digraph::Node source : backwards_.from(labelled)) {
            --nodes_[source].unlabelled;
            if (std::exchange(nodes_[source].reaches, value) == value ||
                found_.values[source] != GeneralisedSg::infinite) {
                continue;
            }
            for (const Digraph::Node before : backwards_.from(source)) {
                if (nodes_[before].round == value) {
                    --nodes_[before].unanswered;
                    labelIfDue(before, value);
                }
            }
        }
    }

    const Digraph& backwards_;
    const Job& job_;
    std::vector<Node> nodes_;
    std::vector<Digraph::Node> candidates_;
    GeneralisedSg found_;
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
