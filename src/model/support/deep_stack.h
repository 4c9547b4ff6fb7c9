#pragma once

#include <functional>

namespace nimscope {

// What a thread needs to recurse through a value that is nested as deeply as the limits allow.
inline constexpr unsigned deepStackBytes = 8U << 20U;

// Runs `work`, which must not throw, on such a stack. Call it first in a new thread that works on values: macOS
// gives that thread 512 KB, and std::thread has no way to ask for more.
void onDeepStack(std::function<void()> work);

}  // namespace nimscope
