#include "model/support/large_vector.h"

#include <atomic>
#include <cstdint>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace nimscope {

#ifdef MADV_HUGEPAGE

namespace {

constexpr std::size_t hugePage = std::size_t{1} << 21U;

std::size_t inWholePages(std::size_t bytes) { return (bytes + hugePage - 1) / hugePage * hugePage; }

// Arrays that start alike in their pages, and are passed through side by side, would compete for the same lines of
// the cache. So each starts some small pages and cache lines after the last.
std::size_t nextStagger() {
    static std::atomic<std::size_t> blocks;
    return blocks++ % 16 * (4096 + (5 * 64));
}

}  // namespace

// The block is mapped apart from the heap, whose pages are small once they have been used.
void* allocateLarge(std::size_t bytes) {
    if (bytes < hugePage) {
        return ::operator new(bytes);
    }
    const std::size_t stagger = nextStagger();
    const std::size_t size = inWholePages(stagger + bytes);
    void* mapped = mmap(nullptr, size + hugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) {
        throw std::bad_alloc();
    }
    const auto address = reinterpret_cast<std::uintptr_t>(mapped);
    const std::size_t lead = inWholePages(address) - address;
    char* block = static_cast<char*>(mapped) + lead;
    if (lead > 0) {
        munmap(mapped, lead);
    }
    munmap(block + size, hugePage - lead);
    madvise(block, size, MADV_HUGEPAGE);  // If it is refused, small pages serve.
    return block + stagger;
}

void freeLarge(void* block, std::size_t bytes) noexcept {
    if (bytes < hugePage) {
        ::operator delete(block);
    } else {
        const std::size_t stagger = reinterpret_cast<std::uintptr_t>(block) % hugePage;
        munmap(static_cast<char*>(block) - stagger, inWholePages(stagger + bytes));
    }
}

#else

void* allocateLarge(std::size_t bytes) { return ::operator new(bytes); }

void freeLarge(void* block, std::size_t /*bytes*/) noexcept { ::operator delete(block); }

#endif

}  // namespace nimscope
