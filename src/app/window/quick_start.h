#pragma once

#include <thread>

namespace nimscope {

// Gets the process ready for its first window. Make it just before the application.
//
// Qt finds the system's fonts when text is first measured, which is a seventh of the whole start. Here a second
// thread does that. Whoever measures text meanwhile waits for it, so other work should come first.
class QuickStart {
public:
    QuickStart();

    // Call once the application is there. The thread must end before the application does.
    [[nodiscard]] std::jthread listFonts();

private:
    std::jthread configuring_;
};

}  // namespace nimscope
