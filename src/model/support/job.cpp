#include "model/support/job.h"

#include <ctime>

#include "model/support/error.h"

namespace nimscope {
namespace {

// The thread's own time, so that a busy machine does not change what counts as quick.
std::chrono::nanoseconds timeComputed() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

Job Job::brief() {
    return {{},
            [end = timeComputed() + std::chrono::milliseconds(100)](std::size_t /*done*/, std::size_t /*total*/) {
                if (timeComputed() > end) {
                    throw Cancelled();
                }
            }};
}

Job Job::withDeadline(std::function<Message()> howFar) const {
    const auto deadline = std::chrono::steady_clock::now() + budget_.time;
    return {
        stop_,
        [outer = *this, deadline, howFar = std::move(howFar)](std::size_t done, std::size_t total) {
            outer.report(done, total);
            if (std::chrono::steady_clock::now() > deadline) {
                throw Error(
                    Error::Kind::Budget,
                    phrase("Error", "the %1 s allowed are used up: %2").with(outer.budget_.time.count(), howFar()));
            }
        },
        budget_};
}

}  // namespace nimscope
