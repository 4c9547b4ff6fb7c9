// The matching moves of a huge heap, as the paths through a graph with a layer for each bit of its rounds.
#include <map>
#include <numeric>

#include "model/solve/heaps/codes/matching_cuts.h"
#include "model/support/error.h"

namespace nimscope {
namespace {

// The Numbers that a Cut holds. The largest part follows from them.
constexpr std::array listed{Rounds::Taken, Rounds::Middle, Rounds::Least};

struct Edge {
    std::uint32_t from;
    std::uint32_t to;
    std::array<std::uint32_t, listed.size()> digits;  // the bases in the first layer, and then bits
};
using Layer = std::vector<Edge>;

// Each path from node 0 through all the layers is one move. Nodes are numbered within their layer.
class CutGraph {
public:
    CutGraph() = default;

    // Keeps only the edges that lead on to one of the last nodes that are `live`.
    CutGraph(std::vector<Layer> layers, std::vector<bool> live, Count roundLength)
        : layers_(std::move(layers)), roundLength_(roundLength) {
        for (std::size_t level = layers_.size(); level-- > 0;) {
            std::erase_if(layers_[level], [&](const Edge& edge) { return !live[edge.to]; });
            layers_[level].shrink_to_fit();
            live.assign(level == 0 ? 1 : nodesAfter(layers_[level - 1]), false);
            for (const Edge& edge : layers_[level]) {
                live[edge.from] = true;
            }
        }
        const Ways last = waysTo(layers_).back();
        count_ = std::accumulate(last.begin(), last.end(), MoveCount{0});
    }

    [[nodiscard]] MoveCount count() const { return count_; }

    [[nodiscard]] Cut at(MoveCount index) const {
        std::vector<Layer> layers = layers_;
        const Count taken = choose(layers, Rounds::Taken, index);
        const Count part = choose(layers, Rounds::Middle, index);
        return {taken, part, choose(layers, Rounds::Least, index)};
    }

private:
    using Ways = std::vector<MoveCount>;  // by node

    static std::size_t nodesAfter(const Layer& layer) {
        return layer.empty() ? 0 : std::ranges::max(layer, {}, &Edge::to).to + std::size_t{1};
    }

    // The paths to the nodes before each layer, and after the last.
    static std::vector<Ways> waysTo(const std::vector<Layer>& layers) {
        std::vector<Ways> ways{{1}};
        for (const Layer& layer : layers) {
            Ways next(nodesAfter(layer));
            for (const Edge& edge : layer) {
                next[edge.to] += edge.from < ways.back().size() ? ways.back()[edge.from] : 0;
            }
            ways.push_back(std::move(next));
        }
        return ways;
    }

    // Returns one number of the move at `index`, from its highest digit down. It leaves only the moves that share
    // that number, and the index among them.
    Count choose(std::vector<Layer>& layers, Rounds::Number number, MoveCount& index) const {
        const std::vector<Ways> before = waysTo(layers);
        Ways after(before.back().size(), 1);
        Count chosen = 0;
        for (std::size_t level = layers.size(); level-- > 0;) {
            std::erase_if(layers[level], [&](const Edge& edge) {
                return edge.to >= after.size() || after[edge.to] == 0 || edge.from >= before[level].size();
            });
            Ways byDigit;
            for (const Edge& edge : layers[level]) {
                byDigit.resize(std::max<std::size_t>(byDigit.size(), edge.digits[number] + std::size_t{1}));
                byDigit[edge.digits[number]] += before[level][edge.from] * after[edge.to];
            }
            std::uint32_t digit = 0;
            for (; index >= byDigit[digit]; ++digit) {
                index -= byDigit[digit];
            }
            chosen = (chosen * (level == 0 ? roundLength_ : 2)) + digit;
            std::erase_if(layers[level], [&](const Edge& edge) { return edge.digits[number] != digit; });
            Ways earlier(before[level].size());
            for (const Edge& edge : layers[level]) {
                earlier[edge.from] += after[edge.to];
            }
            after = std::move(earlier);
        }
        return chosen;
    }

    std::vector<Layer> layers_;
    Count roundLength_ = 0;
    MoveCount count_ = 0;
};

class GraphBuilder {
public:
    GraphBuilder(const Rounds& rounds, std::uint64_t target, const Job& job)
        : rounds_(rounds), target_(target), job_(job), layers_(1) {}

    void addBases(const Rounds::Bases& bases, const Rounds::Carries& carries) {
        if (rounds_.saltus() == 0 && !Rounds::Carries{carries.values}.endsAt(target_)) {
            return;  // rounds change no value
        }
        link(0,
             {carries, bases[Rounds::Least] <= bases[Rounds::Middle],
              bases[Rounds::Middle] <= bases[Rounds::Largest]},
             {bases[Rounds::Taken], bases[Rounds::Middle], bases[Rounds::Least]});
    }

    CutGraph finish(Count heapRounds) {
        for (; heapRounds != 0; heapRounds /= 2, target_ /= 2) {
            addLayer(heapRounds % 2, target_ % 2);
        }
        std::vector<bool> live(nodes_.size());
        for (const auto& [node, number] : nodes_) {
            live[number] = node.carries.endsAt(target_) && node.leastFits && node.middleFits;
        }
        return {std::move(layers_), std::move(live), rounds_.length()};
    }

private:
    struct Node {
        Rounds::Carries carries;
        // Whether each part is at most the next, by the digits so far.
        bool leastFits;
        bool middleFits;

        friend auto operator<=>(const Node&, const Node&) = default;
    };

    void link(std::uint32_t from, const Node& to, std::array<std::uint32_t, listed.size()> digits) {
        const std::size_t mostEdges = job_.budget().bytes() / (4 * sizeof(Edge));  // with their nodes and counts
        job_.step(++edges_, mostEdges);
        if (edges_ > mostEdges) {
            throw overBudget(phrase("Error", "the search needs more than the %1 MB of memory allowed")
                                 .with(job_.budget().megabytes));
        }
        layers_.back().push_back({from, nodes_.try_emplace(to, nodes_.size()).first->second, digits});
    }

    void addLayer(unsigned heapBit, unsigned valueBit) {
        layers_.emplace_back();
        for (const auto& [node, number] : std::exchange(nodes_, {})) {
            for (unsigned bits = 0; bits < 16; ++bits) {
                if (const std::optional<Rounds::Carries> next =
                        rounds_.step(node.carries, bits, heapBit, valueBit)) {
                    const auto bit = [bits](unsigned which) { return (bits >> which) & 1U; };
                    const auto fits = [&](unsigned part, unsigned larger, bool sofar) {
                        return bit(part) == bit(larger) ? sofar : bit(part) < bit(larger);
                    };
                    link(number,
                         {*next, fits(Rounds::Least, Rounds::Middle, node.leastFits),
                          fits(Rounds::Middle, Rounds::Largest, node.middleFits)},
                         {bit(Rounds::Taken), bit(Rounds::Middle), bit(Rounds::Least)});
                }
            }
        }
    }

    const Rounds& rounds_;
    std::uint64_t target_;  // the bits that are still to be read
    const Job& job_;
    std::vector<Layer> layers_;
    std::map<Node, std::uint32_t> nodes_;  // after the last layer
    std::size_t edges_ = 0;
};

class CountedCuts final : public MatchingCuts {
public:
    CountedCuts(const Rounds& rounds, Count heap, std::uint64_t target, const Job& job) {
        GraphBuilder takes(rounds, target, job);
        GraphBuilder splits(rounds, target, job);
        std::size_t tried = 0;
        const auto total = static_cast<std::size_t>(rounds.basesFrom(heap));
        rounds.forEachBases(heap, [&](const Rounds::Bases& bases, const Rounds::Carries& carries) {
            job.step(++tried, total);
            (bases[Rounds::Middle] == 0 ? takes : splits).addBases(bases, carries);
        });
        const Count heapRounds = (heap - rounds.start()) / rounds.length();
        takes_ = takes.finish(heapRounds);
        splits_ = splits.finish(heapRounds);
    }

    [[nodiscard]] MoveCount count() const override { return takes_.count() + splits_.count(); }

    [[nodiscard]] Cut at(MoveCount index) const override {
        return index < takes_.count() ? takes_.at(index) : splits_.at(index - takes_.count());
    }

private:
    CutGraph takes_;
    CutGraph splits_;
};

}  // namespace

std::unique_ptr<MatchingCuts> countCuts(const Rounds& rounds, Count heap, std::uint64_t target, const Job& job) {
    return std::make_unique<CountedCuts>(rounds, heap, target, job);
}

}  // namespace nimscope
