#pragma once

#include <array>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "model/solve/heaps/kernels/dense_mex.h"
#include "model/solve/heaps/kernels/value_store.h"
#include "model/support/pinned.h"

namespace nimscope {

// The dense method on several threads. Each drafts a few heaps from the values that are known when it starts.
// The owner then settles the drafts in order, by trying the few moves that leave a newer heap.
// It never waits for a draft, but does that work itself if the draft is late. Nothing spins.
class DenseTeam : Pinned {
public:
    // The store must have room for `size` values. Fewer helpers are hired if the system allows no more.
    DenseTeam(DenseMex& mex, ValueStore& store, std::size_t size, std::size_t helpers);

    // Does one share of the work on this thread, and publishes what is settled. The store must not be full.
    void work(Pacer& pacer);
    // Whether so many drafts have been wrong that one thread would do as well.
    [[nodiscard]] bool isWasteful() const { return 3 * redone_ > settled_ + 256; }

private:
    static constexpr std::size_t heapsPerShare = 8;

    struct Share {
        std::size_t number = 0;
        std::size_t known = 0;  // how many values the drafts have seen
        std::array<std::size_t, heapsPerShare> drafts{};
    };

    [[nodiscard]] std::size_t firstHeapOf(std::size_t share) const { return first_ + (share * heapsPerShare); }
    [[nodiscard]] bool hasUnclaimed() const { return next_ < head_ + done_.size() && firstHeapOf(next_) < size_; }
    [[nodiscard]] Share draft(std::size_t number, DenseMex& mex, Pacer& pacer) const;
    void handIn(const Share& share);
    // Publishes the heaps of the head share, with the help of its drafts if there are any.
    void settle(const std::optional<Share>& share, Pacer& pacer);
    void serve(const std::stop_token& stop, DenseMex mex);

    DenseMex& mex_;
    ValueStore& store_;
    std::size_t first_;
    std::size_t size_;
    std::size_t settled_ = 0;
    std::size_t redone_ = 0;

    std::mutex mutex_;
    std::condition_variable_any offered_;
    std::size_t head_ = 0;                    // the first share that is not settled
    std::size_t next_ = 0;                    // the first that is not claimed
    std::vector<std::optional<Share>> done_;  // a ring, whose size is how far claims may run ahead
    std::vector<std::jthread> helpers_;       // last, so that they are stopped and joined first
};

}  // namespace nimscope
