#include "model/solve/heaps/codes/legal_cuts.h"
#include "model/solve/heaps/codes/matching_cuts.h"

namespace nimscope {
namespace {

// It keeps the matching takes, and of the splits only a place to scan on from, every so often.
class ScannedCuts final : public MatchingCuts {
public:
    ScannedCuts(const HeapCode& code, const Sequence& sequence, Count heap, std::uint64_t target, const Job& job)
        : code_(code), sequence_(sequence), heap_(heap), target_(target) {
        for (Count taken = 0; taken < code.takesEnd(heap); ++taken) {
            if (allowsTake(code, heap, taken) && sequence.at(heap - taken) == target) {
                takes_.push_back(taken);
            }
        }
        count_ = takes_.size();
        for (Place place{0, 1, count_}; place.taken < code.takesEnd(heap); count_ = place.before) {
            job.report(place.taken, code.takesEnd(heap));
            const Place start = place;
            place = scanFrom(start, [](const Cut&) {});
            if (place.before > start.before) {
                places_.push_back(start);
            }
        }
    }

    [[nodiscard]] MoveCount count() const override { return count_; }

    [[nodiscard]] Cut at(MoveCount index) const override {
        if (index < takes_.size()) {
            return {takes_[static_cast<std::size_t>(index)]};
        }
        const Place start = *std::prev(std::ranges::upper_bound(places_, index, {}, &Place::before));
        Cut found;
        MoveCount next = start.before;
        static_cast<void>(scanFrom(start, [&](const Cut& cut) { found = next++ == index ? cut : found; }));
        return found;
    }

private:
    struct Place {
        Count taken;
        Count part;
        MoveCount before;  // the matches
    };

    // Visits the matches of a stretch of splits, and returns where the next begins.
    [[nodiscard]] Place scanFrom(Place place, const auto& visit) const {
        constexpr std::size_t stretch = 4096;
        for (std::size_t tried = 0; tried < stretch && place.taken < code_.takesEnd(heap_); ++tried) {
            if (place.part > lastPartOf(code_, heap_, place.taken)) {
                place = {place.taken + 1, 1, place.before};
                continue;
            }
            const std::uint64_t wanted = target_ ^ sequence_.at(place.part);
            forEachSplitAt(code_, heap_, place.taken, place.part, [&](const Cut& cut) {
                ++tried;
                if ((sequence_.at(cut.least) ^ sequence_.at(cut.restOf(heap_))) == wanted) {
                    visit(cut);
                    ++place.before;
                }
            });
            ++place.part;
        }
        return place;
    }

    const HeapCode& code_;
    const Sequence& sequence_;
    Count heap_;
    std::uint64_t target_;
    std::vector<Count> takes_;
    std::vector<Place> places_;
    MoveCount count_ = 0;
};

}  // namespace

std::unique_ptr<MatchingCuts> scanCuts(const HeapCode& code, const Sequence& sequence, Count heap,
                                       std::uint64_t target, const Job& job) {
    return std::make_unique<ScannedCuts>(code, sequence, heap, target, job);
}

}  // namespace nimscope
