#include "model/solve/heaps/matching_splits.h"

#include <algorithm>

namespace nimscope {

Count MatchingSplits::cost(const std::optional<Period>& period, Count lastPart) {
    return period ? std::min(lastPart, period->start + period->length) : lastPart;
}

MatchingSplits::MatchingSplits(const Sequence& sequence, const std::optional<Period>& period, Count total,
                               Count lastPart, std::uint64_t target, const Job& job)
    : sequence_(&sequence), total_(total), target_(target) {
    const Count tried = cost(period, lastPart);
    for (Count part = 1; part <= tried; ++part) {
        job.step(part, tried);
        count_ += matches(part) ? 1 : 0;
        if (part % blockSize == 0) {
            blockEnds_.push_back(count_);
        }
    }
    if (period && tried < lastPart) {
        roundLength_ = period->length;
        beforeRounds_ = matchesUpTo(period->start);
        perRound_ = count_ - beforeRounds_;
        const Count inRounds = lastPart - period->start;
        count_ = (inRounds / roundLength_ * perRound_) + matchesUpTo(period->start + (inRounds % roundLength_));
    }
}

Count MatchingSplits::matchesUpTo(Count part) const {
    const Count block = part / blockSize;
    Count count = block == 0 ? 0 : blockEnds_[block - 1];
    for (Count next = (block * blockSize) + 1; next <= part; ++next) {
        count += matches(next) ? 1 : 0;
    }
    return count;
}

Count MatchingSplits::triedPartAt(Count index) const {
    const auto block = static_cast<Count>(std::ranges::upper_bound(blockEnds_, index) - blockEnds_.begin());
    Count part = block * blockSize;
    for (Count seen = block == 0 ? 0 : blockEnds_[block - 1]; seen <= index;) {
        seen += matches(++part) ? 1 : 0;
    }
    return part;
}

Count MatchingSplits::partAt(Count index) const {
    if (perRound_ == 0 || index < beforeRounds_) {
        return triedPartAt(index);
    }
    const Count inRounds = index - beforeRounds_;
    return triedPartAt(beforeRounds_ + (inRounds % perRound_)) + (inRounds / perRound_ * roundLength_);
}

}  // namespace nimscope
