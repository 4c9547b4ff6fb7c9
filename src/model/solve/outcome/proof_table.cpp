#include "model/solve/outcome/proof_table.h"

#include <algorithm>

namespace nimscope {

void ProofTable::store(Fingerprint print, Fact fact, std::uint64_t work) {
    auto logarithm = std::min(static_cast<unsigned>(std::bit_width(work | 1U)), (1U << workBits) - 1);
    Bucket& bucket = buckets_[placeOf(print)];
    Entry* place = bucket.data();
    unsigned least = UINT32_MAX;
    for (Entry& entry : bucket) {
        const Entry copy = entry.load();
        if (copy.matches(print)) {
            place = &entry;
            logarithm = std::max(logarithm, copy.work());
            break;
        }
        if (copy.work() < least) {
            place = &entry;
            least = copy.work();
        }
    }
    const std::uint64_t low =
        (static_cast<std::uint64_t>(print) >> dataBits << dataBits) | (logarithm << factBits) | fact;
    std::atomic_ref(place->high).store(static_cast<std::uint64_t>(print >> 64U) ^ low, std::memory_order_relaxed);
    std::atomic_ref(place->low).store(low, std::memory_order_relaxed);
}

void ProofTable::grow() {
    const LargeVector<Bucket> old = std::exchange(buckets_, LargeVector<Bucket>(4 * buckets_.size()));
    indexBits_ += 2;
    for (const Bucket& bucket : old) {
        for (const Entry& entry : bucket) {
            Bucket& place = buckets_[placeOf(Fingerprint{entry.high ^ entry.low} << 64U)];
            if (const auto free = std::ranges::find(place, 0U, &Entry::fact); free != place.end()) {
                *free = entry;
            }
        }
    }
}

}  // namespace nimscope
