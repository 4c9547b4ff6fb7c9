#pragma once

#include <thread>

namespace nimscope {

// Gets the process ready for its first window, whose first member it should be.
//
// Qt lists the system's fonts when text is first measured, which is a seventh of the whole start. Here a second
// thread does that. Whoever measures text meanwhile waits for it, so other work should come first.
class QuickStart {
public:
    QuickStart();

private:
    std::jthread fontLister_;
};

}  // namespace nimscope
