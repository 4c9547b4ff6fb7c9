#pragma once

#include <atomic>

#include "model/solve/outcome/fingerprint.h"
#include "model/support/large_vector.h"

namespace nimscope {

// What a search has proved, by fingerprint. When a place is needed, the fact that took the least work is forgotten.
// All threads use it at once, without a lock.
//
// An entry keeps 104 bits of the fingerprint. So if a search makes 10^12 looks into a table of a gigabyte, the
// chance that any of them finds another position's fact is below 10^-11.
class ProofTable {
public:
    using Fact = std::uint32_t;  // 0 for none
    static constexpr unsigned factBits = 19;

    ProofTable() : buckets_(std::size_t{1} << indexBits_) {}

    [[nodiscard]] std::size_t capacity() const { return buckets_.size() * ways; }
    [[nodiscard]] std::size_t bytes() const { return buckets_.size() * sizeof(Bucket); }

    void prefetch(Fingerprint print) const { __builtin_prefetch(&buckets_[placeOf(print)]); }

    [[nodiscard]] Fact find(Fingerprint print) {
        for (Entry& entry : buckets_[placeOf(print)]) {
            if (const Entry copy = entry.load(); copy.matches(print)) {
                return copy.fact();
            }
        }
        return 0;
    }

    // `work` is the number of positions that were searched to prove it.
    void store(Fingerprint print, Fact fact, std::uint64_t work);
    // Takes four times the room, and keeps every fact. No other thread may be using the table.
    void grow();

private:
    static constexpr std::size_t ways = 4;
    static constexpr unsigned workBits = 5;
    static constexpr unsigned dataBits = factBits + workBits;

    // The high word is kept xor the low one, so an entry that two threads wrote at once matches nothing.
    struct Entry {
        std::uint64_t high = 0;
        std::uint64_t low = 0;  // part of the fingerprint, the logarithm of the work, and the fact

        [[nodiscard]] Entry load() {
            return {std::atomic_ref(high).load(std::memory_order_relaxed),
                    std::atomic_ref(low).load(std::memory_order_relaxed)};
        }
        [[nodiscard]] bool matches(Fingerprint print) const {
            return (high ^ low) == static_cast<std::uint64_t>(print >> 64U) &&
                   (low ^ static_cast<std::uint64_t>(print)) >> dataBits == 0;
        }
        [[nodiscard]] Fact fact() const { return static_cast<Fact>(low) & ((1U << factBits) - 1); }
        [[nodiscard]] unsigned work() const { return static_cast<Fact>(low >> factBits) & ((1U << workBits) - 1); }
    };
    using Bucket = std::array<Entry, ways>;

    [[nodiscard]] std::size_t placeOf(Fingerprint print) const {
        return static_cast<std::uint64_t>(print >> 64U) >> (64U - indexBits_);
    }

    unsigned indexBits_ = 9;
    LargeVector<Bucket> buckets_;
};

}  // namespace nimscope
