#pragma once

#include <map>

#include "model/solve/misere/sum_sets.h"

namespace nimscope::misere {

// Finds all the sums of some kinds of heap that the player to move loses, of whatever length.
//
// It goes by induction on the number of heaps of the last kind. The losing sums with j of them depend only on those
// with j - 1, so once a slice comes round again, the slices are proved to repeat for ever. Nothing is guessed.
class LosingSums : Pinned {
public:
    explicit LosingSums(Effort& effort) : sets_(effort), solutions_(effort), needs_(effort), reaches_(effort) {}

    // Each option is a sum of earlier kinds. Returns the new kind, or an earlier one that has the same options.
    // Kind 0 is a heap without moves.
    Id addKind(std::vector<Ids> options);

    // Returns whether a heap with these options plays like one of `kind` in all sums of the kinds so far: it has
    // moves like all of that kind's, and its further moves never lead from a losing sum to another.
    bool playsLike(const std::vector<Ids>& options, Id kind);
    // Returns such a kind, or else 0.
    Id kindLike(const std::vector<Ids>& options);

    // Returns the set of losing sums.
    Id losing() { return solve(emptySums_, top()); }
    // Returns the sums that are in the set once a heap of `kind` is added to them.
    Id before(Id set, Id kind) { return kind == 0 ? set : sets_.before(set, top(), kind); }
    [[nodiscard]] bool hasEmptySum(Id set) const { return sets_.hasEmptySum(set); }
    // Returns the misère value of one heap.
    std::uint64_t valueOf(Id kind);
    // Returns the sets of the sums of misère value 0, 1, 2, ..., as far as there are any.
    Ids byValue();

private:
    [[nodiscard]] Id top() const { return static_cast<Id>(options_.size()); }
    // Returns, for each option, the sums beside which it loses.
    Ids losingBeside(const std::vector<Ids>& options);
    bool playsLike(IdsView beside, Id kind);
    // Returns the losing sums of a level, if the player to move wins at once in those of `won`.
    Id solve(Id won, Id level);
    Id solveAfresh(Id won, Id level, Id first);
    // Returns the sums that are not in `losing` and have no move to it. Only `won` can account for them.
    Id unexplained(Id losing, Id level);
    // Returns the sums of lower kinds beside which a heap of `kind` has a move into the set.
    Id reaching(Id set, Id kind);

    SumSets sets_;
    std::vector<std::vector<Ids>> options_;  // of kinds 1, 2, ...
    std::map<std::vector<Ids>, Id> kinds_{{{}, 0}};
    Id emptySums_ = SumSets::emptySum;  // The player to move wins the empty game; that is all that misère means.
    std::map<std::pair<Id, Id>, Ids> solved_;  // the results of solve(), by level and first slice
    PairMemo solutions_;
    PairMemo needs_;
    PairMemo reaches_;
};

}  // namespace nimscope::misere
