#pragma once

#include <vector>

#include "model/core/sequence.h"

namespace nimscope {

// The splits of `total` into a part from 1 to `lastPart` and the rest, whose values xor to `target`.
// With a proved period, the matching parts repeat too, so one round of it stands for 10^18 of them.
class MatchingSplits {
public:
    // `lastPart` is at most total / 2. The sequence must know `total`, and must outlive this.
    MatchingSplits(const Sequence& sequence, const std::optional<Period>& period, Count total, Count lastPart,
                   std::uint64_t target, const Job& job);

    // How many parts the constructor has to try.
    [[nodiscard]] static Count cost(const std::optional<Period>& period, Count lastPart);

    [[nodiscard]] Count count() const { return count_; }
    [[nodiscard]] Count partAt(Count index) const;

private:
    static constexpr Count blockSize = 1024;

    [[nodiscard]] bool matches(Count part) const {
        return (sequence_->at(part) ^ sequence_->at(total_ - part)) == target_;
    }
    // Both are for the parts that were tried.
    [[nodiscard]] Count matchesUpTo(Count part) const;
    [[nodiscard]] Count triedPartAt(Count index) const;

    const Sequence* sequence_;
    Count total_;
    std::uint64_t target_;
    std::vector<Count> blockEnds_;  // the running count after each whole block of parts
    Count count_ = 0;
    Count beforeRounds_ = 0;
    Count perRound_ = 0;  // 0 if every part was tried
    Count roundLength_ = 0;
};

}  // namespace nimscope
