#pragma once

#include "model/solve/misere/losing_sums.h"
#include "model/solve/misere/quotient.h"

namespace nimscope::misere {

// The heaps of one game from 0 to `last`. No ruleset means Nim.
struct HeapRange {
    const Ruleset* ruleset = nullptr;
    Count last = 0;
};

// Calls `visit` with the heaps that each move leaves of one heap. Returns whether they are all smaller; it is not
// called for a move that leaves one that is not.
bool forEachHeapOption(const Ruleset* ruleset, Count heap, const std::function<void(StateView)>& visit);

// Builds a quotient heap by heap. It goes on where an attempt has left off.
class QuotientBuilder : Pinned {
public:
    // What the elements must tell about a sum. Misère values need more elements than outcomes do.
    enum class Aim : std::uint8_t {
        Outcomes,
        HeapValues,  // outcomes, and the misère value of each single heap
        Values,
    };

    explicit QuotientBuilder(Effort& effort, Aim aim = Aim::Outcomes)
        : effort_(effort), aim_(aim), sums_(std::in_place, effort) {}

    // Takes in the heaps of these games, one game after another. A later call may only lengthen the last range.
    // Returns false if a move does not make a heap smaller.
    [[nodiscard]] bool reach(std::span<const HeapRange> ranges);

    // The number of heaps whose sums are all solved.
    [[nodiscard]] std::size_t solvedHeaps() const { return solved_; }
    [[nodiscard]] std::uint64_t valueOf(std::size_t heap) { return sums_->valueOf(kinds_[heap]); }
    // Its heaps are those of all the ranges in a row.
    [[nodiscard]] Quotient quotient();
    // Returns the misère value of an element of that quotient. The aim must be values.
    [[nodiscard]] std::uint64_t valueOf(const Quotient& quotient, Quotient::Element element);

private:
    [[nodiscard]] bool addHeap(const Ruleset* ruleset, Count heap, std::size_t offset);
    // Returns false if one of them fails, and then forgets everything.
    [[nodiscard]] bool proveBorrowers();
    [[nodiscard]] std::vector<Count> findGenerators();
    // A sum's element is known by the sums beside which it loses, or has each misère value.
    [[nodiscard]] Ids identity() { return aim_ == Aim::Values ? sums_->byValue() : Ids{sums_->losing()}; }
    [[nodiscard]] Ids times(Ids element, Count heap);

    Effort& effort_;
    Aim aim_;
    std::optional<LosingSums> sums_;
    Ids kinds_;  // of each heap
    std::size_t solved_ = 0;
    // A heap that plays like an earlier one takes its kind, which saves most of the work once the quotient has
    // stopped growing. A later kind may tell the two apart, so each is proved again after every new kind.
    std::vector<std::pair<std::vector<Ids>, Id>> borrowers_;  // their options, and the kind
    std::size_t provedBorrowers_ = 0;
    std::size_t firstBorrower_ = 16;
};

}  // namespace nimscope::misere
