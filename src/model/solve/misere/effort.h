#pragma once

#include <limits>

#include "model/support/error.h"
#include "model/support/job.h"

namespace nimscope::misere {

// Meters work against the thread's JobScope. It also lets a method be tried for so many steps, as nobody can tell
// beforehand which one will finish. Steps, unlike seconds, give the same answer on every machine.
class Effort : Pinned {
public:
    // More steps than any budget has time for.
    static constexpr std::size_t plenty = std::size_t{1} << 60U;

    // Counts steps of about one look-up each, and the bytes that they keep.
    void spend(std::size_t steps, std::size_t bytes = 0) {
        steps_ += steps;
        bytes_ += bytes;
        if (steps_ >= nextCheck_) {
            nextCheck_ = steps_ + 4096;
            JobScope::checkMemory(bytes_);
            if (steps_ > end_) {
                giveUp();
            }
        }
    }

    // Returns whether `work` finished within about so many steps. What it remembers must stay right if it did not.
    [[nodiscard]] bool attempt(std::size_t steps, const auto& work) {
        end_ = steps_ + steps;
        bool finished = true;
        try {
            work();
        } catch (const TooDear&) {
            finished = false;
        }
        end_ = endless;
        return finished;
    }

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    // Ends the attempt that is under way.
    [[noreturn]] static void giveUp() { throw TooDear(); }

private:
    struct TooDear : std::exception {};
    static constexpr std::size_t endless = std::numeric_limits<std::size_t>::max();

    std::size_t steps_ = 0;
    std::size_t bytes_ = 0;
    std::size_t nextCheck_ = 4096;
    std::size_t end_ = endless;
};

// Gives two methods ever longer turns until one finishes. Returns whether that was the first.
bool race(Effort& effort, const auto& first, const auto& second) {
    for (std::size_t steps = 400'000;; steps *= 2) {
        // The first may never finish, so it leaves the second most of the memory.
        if (effort.bytes() < JobScope::current().budget().bytes() / 3 && effort.attempt(steps, first)) {
            return true;
        }
        if (effort.attempt(steps / 3, second)) {
            return false;
        }
    }
}

}  // namespace nimscope::misere
