#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "model/support/error.h"

namespace nimscope {

// Values that one thread writes while others read the verified ones, without a lock.
class ValueStore {
public:
    [[nodiscard]] std::span<const std::uint16_t> verified() const {
        // The size comes first: any buffer from then on holds that many.
        const std::size_t size = size_.load(std::memory_order_acquire);
        return {data_.load(std::memory_order_acquire), size};
    }

    // The rest is for the writer, who may keep guesses past the verified values.
    [[nodiscard]] std::uint16_t* data() { return data_.load(std::memory_order_relaxed); }
    [[nodiscard]] std::size_t size() const { return size_.load(std::memory_order_relaxed); }
    void publish(std::size_t size) { size_.store(size, std::memory_order_release); }

    void reserve(std::size_t size) {
        if (size <= capacity_) {
            return;
        }
        // A large table gets all its address space at once. Pages cost nothing until they are written.
        const std::size_t capacity = size > smallTable ? limits::tabledHeaps : std::max(size, 2 * capacity_);
        buffers_.push_back(std::make_unique_for_overwrite<std::uint16_t[]>(capacity));
        std::ranges::copy(verified(), buffers_.back().get());
        data_.store(buffers_.back().get(), std::memory_order_release);
        capacity_ = capacity;
    }

private:
    static constexpr std::size_t smallTable = 1U << 14U;

    std::vector<std::unique_ptr<std::uint16_t[]>> buffers_;  // readers may still hold the outgrown ones
    std::size_t capacity_ = 0;
    std::atomic<std::uint16_t*> data_ = nullptr;
    std::atomic<std::size_t> size_ = 0;
};

[[nodiscard]] inline std::uint16_t tabledValue(std::size_t mex) {
    if (mex > std::numeric_limits<std::uint16_t>::max()) {
        throw pastLimit(phrase("Heaps", "a table holds SG values only up to 65535"));
    }
    return static_cast<std::uint16_t>(mex);
}

}  // namespace nimscope
