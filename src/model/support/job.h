#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>
#include <utility>

namespace nimscope {

struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

// The link between long work and whoever waits for it. The default job is never cancelled.
class Job {
public:
    using Progress = std::function<void(std::size_t done, std::size_t total)>;

    Job() = default;
    Job(std::stop_token stop, Progress progress) : stop_(std::move(stop)), progress_(std::move(progress)) {}

    // Cheap enough for an inner loop: it acts on one step in 2^14. Throws Cancelled.
    void step(std::size_t done, std::size_t total) const {
        if ((done & 0x3fffU) == 0x3fffU) {
            report(done, total);
        }
    }

    void report(std::size_t done, std::size_t total) const {
        if (stop_.stop_requested()) {
            throw Cancelled();
        }
        if (progress_) {
            progress_(done, total);
        }
    }

private:
    std::stop_token stop_;
    Progress progress_;
};

}  // namespace nimscope
