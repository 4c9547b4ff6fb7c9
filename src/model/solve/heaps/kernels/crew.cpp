#include "model/solve/heaps/kernels/crew.h"

#include <system_error>

namespace nimscope {

Crew::~Crew() {
    const std::scoped_lock lock(mutex_);
    dismissed_ = true;
    offered_.notify_all();
}

void Crew::hire(std::size_t helpers) {
    try {
        while (helpers_.size() < helpers) {
            helpers_.emplace_back([this] { serve(); });
        }
    } catch (const std::system_error&) {
        return;  // the owner does their share
    }
}

void Crew::start(std::size_t count) {
    {
        const std::scoped_lock lock(mutex_);
        next_ = 0;
        count_ = count;
    }
    offered_.notify_all();
}

bool Crew::help() {
    std::unique_lock lock(mutex_);
    if (next_ == count_) {
        return false;
    }
    runNext(lock);
    return true;
}

void Crew::await() {
    std::unique_lock lock(mutex_);
    finished_.wait(lock, [this] { return next_ == count_ && running_ == 0; });
}

void Crew::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        offered_.wait(lock, [this] { return dismissed_ || next_ < count_; });
        if (dismissed_) {
            return;
        }
        runNext(lock);
    }
}

void Crew::runNext(std::unique_lock<std::mutex>& lock) {
    const std::size_t index = next_++;
    ++running_;
    lock.unlock();
    task_(index);
    lock.lock();
    if (--running_ == 0 && next_ == count_) {
        finished_.notify_one();
    }
}

}  // namespace nimscope
