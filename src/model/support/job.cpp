#include "model/support/job.h"

#include <algorithm>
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

thread_local const JobScope* outermost = nullptr;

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
                throw overBudget(
                    phrase("Error", "the %1 s allowed are used up: %2").with(outer.budget_.time.count(), howFar()));
            }
        },
        budget_};
}

JobScope::JobScope(const Job& job) : job_(job), start_(std::chrono::steady_clock::now()) {
    outermost = outermost != nullptr ? outermost : this;
}

JobScope::~JobScope() { outermost = outermost == this ? nullptr : outermost; }

const Job& JobScope::current() {
    static const Job usual;
    return outermost != nullptr ? outermost->job_ : usual;
}

void JobScope::checkTime() {
    const std::chrono::seconds allowed = current().budget().time;
    if (outermost != nullptr && std::chrono::steady_clock::now() - outermost->start_ > allowed) {
        throw overBudget(phrase("Error", "the %1 s allowed are used up: %2")
                             .with(allowed.count(), phrase("Error", "the search is not finished")));
    }
}

void JobScope::checkMemory(std::size_t bytes) {
    const Budget& budget = current().budget();
    if (bytes > budget.bytes()) {
        throw overBudget(
            phrase("Error", "the search needs more than the %1 MB of memory allowed").with(budget.megabytes));
    }
    if (outermost == nullptr) {
        return;
    }
    checkTime();
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - outermost->start_;
    const double share =
        std::max(spent / budget.time, static_cast<double>(bytes) / static_cast<double>(budget.bytes()));
    current().report(static_cast<std::size_t>(share * 1000), 1000);
}

}  // namespace nimscope
