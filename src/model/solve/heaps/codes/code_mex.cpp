#include "model/solve/heaps/codes/code_mex.h"

#include <array>
#include <bit>

#include "model/solve/heaps/kernels/value_store.h"

namespace nimscope {
namespace {

constexpr unsigned wordBits = 64;

void mark(std::vector<std::uint64_t>& bits, unsigned value) {
    bits[value / wordBits] |= std::uint64_t{1} << (value % wordBits);
}

void unite(std::vector<std::uint64_t>& bits, const std::vector<std::uint64_t>& more) {
    for (std::size_t word = 0; word < more.size(); ++word) {
        bits[word] |= more[word];
    }
}

// Bit i goes to bit i ^ by.
std::uint64_t movedBits(std::uint64_t word, unsigned by) {
    constexpr std::array<std::uint64_t, 6> lower{0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                                 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};
    for (; by != 0; by &= by - 1) {
        const auto level = static_cast<unsigned>(std::countr_zero(by));
        word = ((word & lower[level]) << (1U << level)) | ((word >> (1U << level)) & lower[level]);
    }
    return word;
}

std::size_t mexOf(const std::vector<std::uint64_t>& bits) {
    const auto word = std::ranges::find_if(bits, [](std::uint64_t some) { return ~some != 0; });
    return (static_cast<std::size_t>(word - bits.begin()) * wordBits) +
           (word == bits.end() ? 0 : static_cast<std::size_t>(std::countr_one(*word)));
}

}  // namespace

CodeMex::Bits CodeMex::pairsOf(std::span<const std::uint16_t> values) const {
    const std::size_t total = values.size();
    Bits pairs(words_);
    for (std::size_t part = 1; 2 * part <= total; ++part) {
        mark(pairs, values[part] ^ values[total - part]);
    }
    return pairs;
}

// The sets are first gathered by the last six bits of the smallest part's value, which move bits within a word.
CodeMex::Bits CodeMex::triplesOf(std::span<const std::uint16_t> values) {
    const std::size_t total = values.size();
    unmoved_.assign(wordBits * words_, 0);
    for (std::size_t least = 1; 3 * least <= total; ++least) {
        std::uint64_t* gathered = &unmoved_[values[least] % wordBits * words_];
        const std::size_t across = values[least] / wordBits;
        const std::span<const std::uint64_t> pairs = pairs_[total - least];
        for (std::size_t word = 0; word < pairs.size(); ++word) {
            gathered[word ^ across] |= pairs[word];
        }
    }
    Bits triples(words_);
    for (unsigned by = 0; by < wordBits; ++by) {
        for (std::size_t word = 0; word < words_; ++word) {
            const std::uint64_t gathered = unmoved_[(by * words_) + word];
            triples[word] |= gathered == 0 ? 0 : movedBits(gathered, by);
        }
    }
    return triples;
}

void CodeMex::addOptions(std::span<const std::uint16_t> values, Count taken, Bits& options) const {
    const std::size_t rest = values.size() - taken;
    if (code_.allows(taken, rest == 0 ? 0 : 1)) {
        mark(options, rest == 0 ? 0 : values[rest]);
    }
    if (code_.allows(taken, 2)) {
        unite(options, pairs_[rest]);
    }
    if (code_.allows(taken, 3)) {
        unite(options, triples_[taken]);
    }
}

std::uint16_t CodeMex::next(std::span<const std::uint16_t> values, Pacer& pacer) {
    const std::size_t heap = values.size();
    const std::size_t digits = code_.lead.size() + code_.cycle.size();
    const bool three = code_.everLeaves(3);
    const bool splits = three || code_.everLeaves(2);
    // The job may throw only here, before anything has changed.
    pacer.spend(64 + (digits * words_) + (splits ? heap : 0) + (three ? heap * words_ / 3 : 0));
    words_ = std::max(words_, heap == 0 ? 1 : std::bit_ceil((values.back() / std::size_t{wordBits}) + 1));
    if (pairs_.size() == heap) {
        triples_.push_front(three ? triplesOf(values) : Bits());
        triples_.resize(digits);
        pairs_.push_back(splits ? pairsOf(values) : Bits());
        if (!three && heap >= digits) {
            pairs_[heap - digits] = Bits();
        }
    }

    Bits options(words_);
    if (!byCycle_.empty()) {
        // What one cycle leaves of this heap, one more cycle leaves of the heap that is so much larger.
        Bits& reached = byCycle_[heap % byCycle_.size()];
        reached.resize(words_);
        for (Count taken = code_.lead.size(); taken < digits && taken <= heap; ++taken) {
            addOptions(values, taken, reached);
        }
        options = reached;
    }
    for (Count taken = 0; taken < code_.lead.size() && taken <= heap; ++taken) {
        addOptions(values, taken, options);
    }
    return tabledValue(mexOf(options));
}

}  // namespace nimscope
