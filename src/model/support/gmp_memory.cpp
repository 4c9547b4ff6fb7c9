#include "model/support/error.h"

#include <gmp.h>

#include <atomic>
#include <cstdlib>
#include <exception>
#include <new>

namespace nimscope {
namespace {

std::atomic<bool> hasRunOut = false;

void* reallocate(void* block, std::size_t /*oldSize*/, std::size_t size) {
    void* const moved = std::realloc(block, size);
    if (moved == nullptr) {
        hasRunOut = true;
        throw std::bad_alloc();
    }
    return moved;
}

void* allocate(std::size_t size) { return reallocate(nullptr, 0, size); }

// GMP does not expect the exception, and may leave its result pointing at a block that it has freed already.
// So the numbers that such an exception destroys keep their blocks.
void release(void* block, std::size_t /*size*/) {
    if (!hasRunOut || std::uncaught_exceptions() == 0) {
        std::free(block);
    }
}

}  // namespace

void throwWhenGmpRunsOutOfMemory() { mp_set_memory_functions(allocate, reallocate, release); }

}  // namespace nimscope
