#include "model/support/job_scope.h"

#include <algorithm>

#include "model/support/error.h"

namespace nimscope {
namespace {

thread_local const JobScope* outermost = nullptr;

}  // namespace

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
        throw Error(Error::Kind::Budget, phrase("Error", "the %1 s allowed are used up: %2")
                                             .with(allowed.count(), phrase("Error", "the search is not finished")));
    }
}

void JobScope::reportMemory(std::size_t bytes) {
    const Budget& budget = current().budget();
    if (bytes > budget.bytes()) {
        throw Error(
            Error::Kind::Budget,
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
