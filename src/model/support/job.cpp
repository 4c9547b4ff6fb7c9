#include "model/support/job.h"

#include "model/support/error.h"

namespace nimscope {

Job Job::withDeadline(std::function<Message()> howFar) const {
    const auto deadline = std::chrono::steady_clock::now() + budget_.time;
    return {
        stop_,
        [outer = *this, deadline, howFar = std::move(howFar)](std::size_t done, std::size_t total) {
            outer.report(done, total);
            if (std::chrono::steady_clock::now() > deadline) {
                throw OutOfTime(
                    phrase("Error", "the %1 s allowed are used up: %2").with(outer.budget_.time.count(), howFar()));
            }
        },
        budget_};
}

}  // namespace nimscope
