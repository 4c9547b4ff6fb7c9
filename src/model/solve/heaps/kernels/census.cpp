#include "model/solve/heaps/kernels/census.h"

#include <algorithm>
#include <bit>

#include "model/solve/heaps/rare_values.h"

namespace nimscope {

Census::Census(const HeapRules& rules) : counts_(4) {
    // A heap's parity tells that of the sum of its parts only if all the amounts agree.
    const Count parity = rules.leavingTwo.front() % 2;
    if (std::ranges::all_of(rules.leavingTwo, [&](Count taken) { return taken % 2 == parity; })) {
        reversible_ = parity == 0 ? 2 : 1;
    }
}

void Census::update(std::span<const std::uint16_t> values) {
    for (; counted_ < values.size(); ++counted_) {
        const unsigned value = values[counted_];
        if (value > largest_) {
            counts_.resize(2 * std::size_t{std::bit_ceil(value + 1)});
            largest_ = value;
        }
        ++counts_[(2 * std::size_t{value}) + (counted_ % 2)];
        if (!space_.isCommon(counted_, value)) {
            ++rareCount_;
            lastRare_ = counted_;
        }
    }
    if (rareCount_ >= nextChoice_) {
        chooseSpace(values);
    }
}

void Census::chooseSpace(std::span<const std::uint16_t> values) {
    // Term 2 * mask is the rare heaps less the common ones. The next is the same with odd heaps reversed.
    std::vector<std::int32_t> terms = counts_;
    walshHadamard(terms);
    const auto consider = [&](SparseSpace space, std::int32_t excess) {
        const auto rare = static_cast<std::size_t>(terms[0] + excess) / 2;
        if (rare < rareCount_) {
            rareCount_ = rare;
            space_ = space;
        }
    };
    for (std::size_t term = 2; term < terms.size(); term += 2) {
        const auto mask = static_cast<unsigned>(term / 2);
        consider({mask, 0}, terms[term]);
        if (reversible_ != 0) {
            consider({mask, reversible_}, reversible_ == 2 ? terms[term + 1] : -terms[term + 1]);
        }
    }
    lastRare_ = values.size() - 1;
    while (lastRare_ > 0 && space_.isCommon(lastRare_, values[lastRare_])) {
        --lastRare_;
    }
    nextChoice_ = rareCount_ + (rareCount_ / 16) + 16;
}

}  // namespace nimscope
