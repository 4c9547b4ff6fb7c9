#include "app/window/quick_start.h"

#include <sys/mman.h>

#include <QFontDatabase>
#include <cstdlib>
#include <memory>

namespace nimscope {
namespace {

// The widgets and the window's picture take some megabytes of heap. As huge pages, they cost a few page faults
// instead of two thousand.
void askForHugePages() {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
    constexpr std::size_t hugePage = 2 << 20;
    constexpr std::size_t wanted = 6 * hugePage;
    // glibc maps the first block apart. Once that is freed, it keeps blocks of this size on the heap.
    for (int round = 0; round < 2; ++round) {
        const std::unique_ptr<void, decltype(&std::free)> block(std::malloc(wanted), std::free);
        void* start = block.get();
        std::size_t room = wanted;
        if (round == 1 && start != nullptr && std::align(hugePage, hugePage, start, room) != nullptr) {
            madvise(start, room / hugePage * hugePage, MADV_HUGEPAGE);
        }
    }
#endif
}

}  // namespace

QuickStart::QuickStart() : fontLister_([] { QFontDatabase::hasFamily({}); }) { askForHugePages(); }

}  // namespace nimscope
