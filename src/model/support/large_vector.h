#pragma once

#include <cstddef>
#include <vector>

namespace nimscope {

// Plain memory, but a block of some megabytes lies on huge pages where the system has them. Throws std::bad_alloc.
[[nodiscard]] void* allocateLarge(std::size_t bytes);
void freeLarge(void* block, std::size_t bytes) noexcept;

template <typename Item>
struct LargeAllocator {
    using value_type = Item;

    LargeAllocator() = default;
    template <typename Other>
    explicit LargeAllocator(const LargeAllocator<Other>& /*other*/) {}

    [[nodiscard]] Item* allocate(std::size_t size) {
        return static_cast<Item*>(allocateLarge(size * sizeof(Item)));
    }
    void deallocate(Item* items, std::size_t size) noexcept { freeLarge(items, size * sizeof(Item)); }

    friend bool operator==(const LargeAllocator&, const LargeAllocator&) = default;
};

// For an array that may have millions of items and is read out of order. On small pages, nearly every such read
// would also have to look up its page.
template <typename Item>
using LargeVector = std::vector<Item, LargeAllocator<Item>>;

}  // namespace nimscope
