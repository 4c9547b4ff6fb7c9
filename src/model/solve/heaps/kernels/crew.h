#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>
#include "model/support/pinned.h"

namespace nimscope {

// Threads that take numbered tasks while their owner does something else. The owner then takes what is left, so
// it never waits for a helper that has no core, unless that one is within a task. Nothing spins.
class Crew : Pinned {
public:
    // The task must not throw.
    explicit Crew(std::function<void(std::size_t)> task) : task_(std::move(task)) {}
    // Drops the tasks that have not begun, and waits for the others.
    ~Crew();

    // Brings the helpers up to this many, or as many as the system allows.
    void hire(std::size_t helpers);
    // Offers tasks 0 to count - 1. The last ones must have been awaited.
    void start(std::size_t count);
    // Does one task on this thread, if any is left.
    bool help();
    void await();

private:
    void serve();
    void runNext(std::unique_lock<std::mutex>& lock);

    std::function<void(std::size_t)> task_;
    std::mutex mutex_;
    std::condition_variable offered_;
    std::condition_variable finished_;
    std::size_t next_ = 0;
    std::size_t count_ = 0;
    std::size_t running_ = 0;
    bool dismissed_ = false;
    std::vector<std::jthread> helpers_;  // last, so that they are joined first
};

}  // namespace nimscope
