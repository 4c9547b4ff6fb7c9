#include "model/solve/search/tree_values.h"

#include <algorithm>

#include "model/values/form_table.h"

namespace nimscope {
namespace {

class TreeSearch {
public:
    explicit TreeSearch(StateView tree)
        : tree_(tree),
          ground_(tree.size()),
          parents_(tree.size()),
          branches_(tree.size()),
          above_(tree.size() + 1) {
        std::vector<std::size_t> path;
        for (std::size_t edge = 0; edge < tree.size(); ++edge) {
            path.resize(edgeOf(tree[edge]).depth);
            parents_[edge] = path.empty() ? ground_ : path.back();
            path.push_back(edge);
        }
    }

    SearchedRuleset::Evaluation evaluate() {
        std::vector<std::vector<std::size_t>> children(tree_.size() + 1);
        for (std::size_t edge = tree_.size(); edge-- > 0;) {
            branches_[edge] = onEdge(edgeOf(tree_[edge]).colour, above_[edge]);
            above_[parents_[edge]] = table_.add(above_[parents_[edge]], branches_[edge]);
            children[parents_[edge]].push_back(edge);
        }
        // What else rests where each edge does: the sum of those before it, and then of those after.
        std::vector<FormId> beside(tree_.size());
        for (std::vector<std::size_t>& siblings : children) {
            for (int pass = 0; pass < 2; ++pass, std::ranges::reverse(siblings)) {
                FormId sum = FormTable::zero;
                for (const std::size_t edge : siblings) {
                    beside[edge] = table_.add(beside[edge], std::exchange(sum, table_.add(sum, branches_[edge])));
                }
            }
        }
        SearchedRuleset::Evaluation evaluation{table_.valueOf(above_[ground_]), {}, {}};
        for (std::size_t cut = 0; cut < tree_.size(); ++cut) {
            FormId rest = beside[cut];
            for (std::size_t edge = parents_[cut]; edge != ground_; edge = parents_[edge]) {
                rest = table_.add(beside[edge], onEdge(edgeOf(tree_[edge]).colour, rest));
            }
            for (const Player player : bothPlayers) {
                if (mayCut(player, edgeOf(tree_[cut]).colour)) {
                    evaluation.changes[indexOf(player)][cutting(cut)] = table_.valueOf(rest) - evaluation.value;
                }
            }
        }
        return evaluation;
    }

private:
    // The ordinal sum of one edge and a game on top of it. It depends only on that game's value.
    FormId onEdge(EdgeColour colour, FormId above, std::size_t depth = 0) {
        table_.tick();
        const std::uint64_t key = (std::uint64_t{above} * 4) + static_cast<std::uint64_t>(colour);
        if (const auto known = sums_.find(key); known != sums_.end()) {
            return known->second;
        }
        const std::optional<FormId> closed = byClosedForm(colour, table_.leafOf(above));
        const FormId sum = closed ? *closed : byOptions(colour, above, depth);
        sums_.emplace(key, sum);
        table_.charge(sums_.bucket_count() * 24);
        return sum;
    }

    std::optional<FormId> byClosedForm(EdgeColour colour, const std::optional<Leaf>& above) {
        if (above && above->ups == 0 && colour == EdgeColour::Green && above->number.sign() == 0) {
            return table_.leaf(Leaf{{}, 0, above->nimber + 1});
        }
        if (above && above->ups == 0 && colour != EdgeColour::Green && above->nimber == 0) {
            return table_.leaf({onStalk(std::array{countOf({0, colour})}, above->number)});
        }
        return std::nullopt;
    }

    FormId byOptions(EdgeColour colour, FormId above, std::size_t depth) {
        if (depth > 2 * limits::depth) {
            throw pastLimit(nestedTooDeeply());
        }
        std::array<std::vector<FormId>, 2> sides;
        for (const Player player : bothPlayers) {
            if (mayCut(player, colour)) {
                sides[indexOf(player)].push_back(FormTable::zero);
            }
            for (const FormId option : table_.options(above, player)) {
                sides[indexOf(player)].push_back(onEdge(colour, option, depth + 1));
            }
        }
        return table_.make(sides[0], sides[1]);
    }

    StateView tree_;
    std::size_t ground_;  // stands for the edge below the lowest ones
    std::vector<std::size_t> parents_;
    std::vector<FormId> branches_;  // each edge with all that rests on it
    std::vector<FormId> above_;     // the sum of the branches that rest on each edge
    FormTable table_;
    tsl::robin_map<std::uint64_t, FormId, WordHash> sums_;
};

}  // namespace

SearchedRuleset::Evaluation evaluateTree(StateView tree) { return TreeSearch(tree).evaluate(); }

}  // namespace nimscope
