#include "model/solve/heaps/kernels/guesser.h"

#include <algorithm>
#include <bit>

namespace nimscope {
namespace {

using kernels::narrowBlock;
using kernels::wideBlock;

constexpr std::size_t planesPerWord = 4;

// Returns whether the move is new.
bool addToRuns(std::vector<kernels::Run>& runs, std::size_t slot, std::size_t lag) {
    auto run = std::ranges::lower_bound(runs, slot, {}, &kernels::Run::slot);
    if (run == runs.end() || run->slot != slot) {
        run = runs.insert(run, {slot, {}});
    }
    const bool fresh = std::ranges::find(run->lags, lag) == run->lags.end();
    if (fresh) {
        run->lags.push_back(static_cast<std::uint16_t>(lag));
    }
    return fresh;
}

}  // namespace

Guesser::Guesser(const HeapRules& rules, Planes& planes) : rules_(rules), planes_(planes) {
    const std::size_t slots = 8 * planes.count();
    for (std::size_t slot = 0; slot < slots; ++slot) {
        commonValues_.push_back(planes.space().commonValue(0, slot));
        commonValues_.push_back(planes.space().commonValue(1, slot));
    }
    // The rows that only fill up the last pair of words count as reached, so they are never guessed.
    const std::size_t rows = (planes.count() + 7) / 8 * 8;
    reached_.assign(rows * wideBlock, 0xff);
    words_.resize(rows / planesPerWord * narrowBlock);
    stamps_.resize(std::bit_ceil(2 * slots));
    for (const Count taken : rules.leavingOne) {
        addSingle(taken, 0);
    }
}

void Guesser::learn(std::span<const std::uint16_t> values, Pacer& pacer) {
    const SparseSpace space = planes_.space();
    for (; learnt_ < values.size(); ++learnt_) {
        pacer.spend(rules_.leavingTwo.size());
        if (!space.isCommon(learnt_, values[learnt_])) {
            for (const Count taken : rules_.leavingTwo) {
                addSplit(learnt_ + taken, values[learnt_]);
            }
        }
    }
}

void Guesser::addSplit(std::size_t lag, std::uint16_t value) {
    if (lag < narrowBlock || lag > Planes::longestLag) {
        addSingle(lag, value);
    } else if (const unsigned slot = planes_.space().slotOf(value);
               addToRuns(lag < wideBlock ? narrowRuns_ : wideRuns_, slot, lag)) {
        shared_.push_back({static_cast<std::uint32_t>(lag), slot | (slot << 16U)});
        ++moveCount_;
    }
}

void Guesser::addSingle(std::size_t lag, std::uint16_t value) {
    singles_.insert(std::ranges::upper_bound(singles_, lag, {}, &LaggedMove::lag),
                    {static_cast<std::uint32_t>(lag), value});
    ++moveCount_;
}

// Marks what the shared moves reach from the narrow block at `heap`, which is at `column` of a wide one.
void Guesser::reachFrom(std::size_t heap, std::size_t column) {
    const kernels::Set& loops = kernels::chosen();
    if (column == 0) {
        std::fill_n(reached_.begin(), planes_.count() * wideBlock, std::uint8_t{0});
    }
    if (loops.reachByShifts != nullptr) {
        loops.reachByShifts(planes_.from(heap), shared_, &reached_[column]);
        return;
    }
    if (column == 0) {
        loops.reachWide(planes_.from(heap), wideRuns_, reached_.data());
    }
    loops.reachNarrow(planes_.from(heap), narrowRuns_, &reached_[column]);
}

std::size_t Guesser::guess(std::uint16_t* values, std::size_t first, std::size_t last, Pacer& pacer) {
    const kernels::Set& loops = kernels::chosen();
    for (std::size_t heap = first; heap < last; heap += narrowBlock) {
        const std::size_t column = (heap - first) % wideBlock;
        reachFrom(heap, column);
        for (std::size_t row = 0; row * narrowBlock < words_.size(); ++row) {
            loops.transpose(&reached_[(row * planesPerWord * wideBlock) + column], &words_[row * narrowBlock]);
        }
        const std::size_t end = std::min(heap + narrowBlock, last);
        if (const std::size_t stop = guessNarrowBlock(values, heap, end); stop < end) {
            return stop;
        }
        pacer.spend(moveCount_ * narrowBlock / 4);
    }
    return last;
}

std::size_t Guesser::guessNarrowBlock(std::uint16_t* values, std::size_t first, std::size_t last) {
    std::uint64_t* stamps = stamps_.data();
    const std::size_t slots = words_.size() / narrowBlock * 32;
    for (std::size_t heap = first; heap < last; ++heap) {
        const std::uint64_t stamp = ++stamp_;
        std::span<const LaggedMove> moves = singles_;
        while (!moves.empty() && moves.back().lag >= heap) {
            moves = moves.first(moves.size() - 1);
        }
#pragma GCC unroll 4
        for (const LaggedMove move : moves) {
            stamps[move.value ^ values[heap - move.lag]] = stamp;
        }
        const auto leastFreeSlot = [&] {
            const std::uint32_t* word = &words_[heap - first];
            for (std::size_t base = 0; base < slots; base += 64) {
                const std::size_t row = base / 32 * narrowBlock;
                std::uint64_t free = ~(word[row] | (std::uint64_t{word[row + narrowBlock]} << 32U));
                for (; free != 0; free &= free - 1) {
                    const std::size_t slot = base + static_cast<std::size_t>(std::countr_zero(free));
                    if (stamps[commonValues_[(2 * slot) + (heap % 2)]] != stamp) {
                        return slot;
                    }
                }
            }
            return slots;
        };
        const std::size_t slot = leastFreeSlot();
        if (slot == slots) {
            return heap;
        }
        values[heap] = commonValues_[(2 * slot) + (heap % 2)];
        planes_.set(heap, slot);
    }
    return last;
}

}  // namespace nimscope
