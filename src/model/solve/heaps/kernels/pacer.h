#pragma once

#include <cstddef>

#include "model/support/job.h"

namespace nimscope {

// Reports to a job by the work done, because one heap can cost anything from nanoseconds to many milliseconds.
class Pacer {
public:
    Pacer(const Job& job, std::size_t total) : job_(job), total_(total) {}

    void reach(std::size_t done) { done_ = done; }

    // A step is about a nanosecond. Throws what the job throws.
    void spend(std::size_t steps) {
        spent_ += steps;
        if (spent_ >= stepsPerReport) {
            report();
        }
    }

    void report() {
        spent_ = 0;
        job_.report(done_, total_);
    }

private:
    static constexpr std::size_t stepsPerReport = 1U << 20U;

    const Job& job_;
    std::size_t total_;
    std::size_t done_ = 0;
    std::size_t spent_ = 0;
};

}  // namespace nimscope
