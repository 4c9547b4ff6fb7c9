#include "model/support/deep_stack.h"

#ifdef __APPLE__
#include <pthread.h>
#endif

namespace nimscope {

// NOLINTNEXTLINE(performance-unnecessary-value-param): macOS needs its address, and not a const one
void onDeepStack(std::function<void()> work) {
#ifdef __APPLE__
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, deepStackBytes);
    const auto run = [](void* function) -> void* {
        (*static_cast<std::function<void()>*>(function))();
        return nullptr;
    };
    pthread_t thread{};
    const bool started = pthread_create(&thread, &attributes, run, &work) == 0;
    pthread_attr_destroy(&attributes);
    if (started) {
        pthread_join(thread, nullptr);
        return;
    }
#endif
    work();
}

}  // namespace nimscope
