#include "app/window/quick_start.h"

#ifndef _WIN32

#include <dlfcn.h>
#include <sys/mman.h>

#include <QFontDatabase>
#include <QStringList>
#include <clocale>
#include <cstdlib>
#include <memory>

#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace nimscope {
namespace {

constexpr std::size_t hugePage = 2 << 20;
constexpr std::size_t windowHeap = 5 * hugePage;  // for the widgets, and the window's picture

// Leaves that much room in this thread's heap, which would else grow in many small steps.
void growHeap(std::size_t bytes) {
    void* volatile block = std::malloc(bytes);  // volatile, or the compiler drops both calls
    std::free(block);
}

// A few huge pages save two thousand page faults. Where the system has none, nothing is lost.
void growHeapByHugePages([[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    const std::unique_ptr<void, void (*)(void*)> block(std::malloc(bytes), std::free);
    void* start = block.get();
    if (start != nullptr && std::align(hugePage, hugePage, start, bytes) != nullptr &&
        madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE) == 0) {
        // The kernel clears each at its first use, and there is time for that now.
        for (std::size_t page = 0; page < bytes / hugePage; ++page) {
            static_cast<volatile char*>(start)[page * hugePage] = 0;
        }
    }
#endif
}

// This part needs no application. It is left out where Qt does not use Fontconfig.
void readFontConfiguration() {
    const auto initialise = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "FcInit"));
    // Qt changes the locale meanwhile, which must not change how numbers are read.
    const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    if (plain == nullptr) {
        return;
    }
    const locale_t usual = uselocale(plain);
    if (initialise != nullptr) {
        initialise();
    }
    uselocale(usual);
    freelocale(plain);
}

}  // namespace

QuickStart::QuickStart() {
    // glibc maps a large block apart, until it has seen one of that size freed.
    growHeap(windowHeap);
    configuring_ = std::jthread([] {
        growHeap(hugePage);
        readFontConfiguration();
    });
    growHeapByHugePages(windowHeap);
}

std::jthread QuickStart::listFonts() {
    return std::jthread([configuring = std::move(configuring_)]() mutable {
        configuring.join();
        QFontDatabase::families();
    });
}

}  // namespace nimscope

#endif
