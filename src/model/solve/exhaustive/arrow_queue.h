#pragma once

#include "model/solve/exhaustive/digraph.h"

namespace nimscope {

// The queue of a breadth-first search. In a large graph such a search mostly waits for memory, so this one takes
// its nodes in batches, and asks for what each step needs some steps ahead.
class ArrowQueue {
public:
    // No node may be in it twice.
    ArrowQueue(const Digraph& graph, const Job& job) : targets_(graph.targets_), job_(job) {
        nodes_.reserve(graph.size());
    }

    void push(Digraph::Node node) { nodes_.push_back(node); }
    void clear() {
        nodes_.clear();
        next_ = 0;
    }

    // All that were pushed, in order.
    [[nodiscard]] std::span<const Digraph::Node> nodes() const { return nodes_; }
    [[nodiscard]] LargeVector<Digraph::Node> takeNodes() && { return std::move(nodes_); }
    [[nodiscard]] bool waits() const { return next_ < nodes_.size(); }

    // Visits each arrow of each waiting node in order, with that node's place in nodes() and the arrow's target.
    // `visit` may push more. `counts` is what it looks up by the target.
    void follow(std::span<const std::uint32_t> counts, const auto& visit) {
        while (waits()) {
            if (nodes_.size() - next_ > 2 * lead) {
                followBatch(counts, visit);
                continue;
            }
            // With so few waiting, as along a path, there is nothing to ask for.
            job_.step(next_, targets_.size());
            const std::size_t place = next_++;
            for (const Digraph::Node target : targets_[nodes_[place]]) {
                visit(place, target);
            }
        }
    }

private:
    static constexpr std::size_t lead = 12;
    static constexpr std::size_t batchArrows = 2048;

    struct Arrow {
        std::uint32_t place;
        Digraph::Node target;
    };

    void followBatch(std::span<const std::uint32_t> counts, const auto& visit) {
        const std::span<const Arrow> batch = takeBatch();
        for (std::size_t index = 0; index < batch.size(); ++index) {
            __builtin_prefetch(&counts[batch[std::min(index + (3 * lead), batch.size() - 1)].target]);
            visit(batch[index].place, batch[index].target);
        }
    }

    std::span<const Arrow> takeBatch() {
        std::size_t size = 0;
        std::size_t place = next_;
        for (; place + (2 * lead) < nodes_.size() && size < batchArrows; ++place) {
            job_.step(place, targets_.size());
            targets_.prefetchStart(nodes_[place + (2 * lead)]);
            targets_.prefetchItems(nodes_[place + lead]);
            const std::span<const Digraph::Node> targets = targets_[nodes_[place]];
            if (batch_.size() < size + targets.size()) {
                batch_.resize(size + targets.size());
            }
            for (const Digraph::Node target : targets) {
                batch_[size++] = {static_cast<std::uint32_t>(place), target};
            }
        }
        next_ = place;
        return std::span(batch_).first(size);
    }

    const Groups<Digraph::Node>& targets_;
    const Job& job_;
    LargeVector<Digraph::Node> nodes_;
    std::size_t next_ = 0;
    std::vector<Arrow> batch_;
};

}  // namespace nimscope
