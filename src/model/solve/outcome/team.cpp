#include "model/solve/outcome/team.h"

#include <mutex>
#include <thread>

#include "model/support/deep_stack.h"
#include "model/support/error.h"

namespace nimscope {
namespace {

// The positions that take longer to search than a thread takes to start.
constexpr std::uint64_t worthThreads = 2048;

struct RoundIsOver : std::exception {};

}  // namespace

void Team::Seat::endRound() const {
    team_.round_.request_stop();
    throw RoundIsOver();
}

Team::Team(const Budget& budget)
    : budget_(budget),
      size_(budget.threads > 0 ? budget.threads : std::max(std::thread::hardware_concurrency(), 1U)) {}

// While it grows, the table takes five times its old room, which must fit in two thirds of the budget.
bool Team::isDueToGrow() const {
    return positions_ > table_.capacity() / 2 && 5 * table_.bytes() <= budget_.bytes() / 3 * 2;
}

void Team::check(const Seat& seat) {
    positions_ += ticksAtOnce;
    if (round_.stop_requested() || isDueToGrow() ||
        (size_ > 1 && !seat.hasCompany_ && seat.positions_ >= worthThreads)) {
        seat.endRound();
    }
    if (seat.number_ == 0) {
        JobScope::check();
    }
}

std::optional<std::uint64_t> Team::playRound(const std::function<std::uint64_t(Seat&)>& question, bool together) {
    round_ = {};
    marks_ = std::vector<std::atomic<std::uint32_t>>(together ? 1U << 14U : 0);
    std::mutex mutex;
    std::optional<std::uint64_t> answer;
    const auto work = [&](std::size_t number) {
        Seat seat(*this, number, together);
        try {
            const std::uint64_t found = question(seat);
            const std::scoped_lock lock(mutex);
            answer = found;
        } catch (const RoundIsOver&) {
            return;
        }
        round_.request_stop();
    };
    const auto help = [&](const std::stop_token& dismissal, std::size_t number) {
        const std::stop_callback endOfRound(dismissal, [this] { round_.request_stop(); });
        const Job job(round_.get_token(), {}, budget_);
        const JobScope scope(job);
        try {
            work(number);
        } catch (const std::exception&) {
            return;  // If the trouble lies in the position, seat 0 meets it too, and reports it.
        }
    };
    std::vector<std::jthread> helpers;
    for (std::size_t number = 1; together && number < size_; ++number) {
        try {
            helpers.emplace_back([&help, number](const std::stop_token& dismissal) {
                onDeepStack([&] { help(dismissal, number); });
            });
        } catch (const std::system_error&) {
            break;  // The system has no more threads to give.
        }
    }
    work(0);
    helpers.clear();
    return answer;
}

std::uint64_t Team::ask(const std::function<std::uint64_t(Seat&)>& question) {
    // Most questions are answered sooner than a thread starts.
    for (bool together = false;; together = size_ > 1 && positions_ >= worthThreads) {
        if (const std::optional<std::uint64_t> answer = playRound(question, together)) {
            return *answer;
        }
        JobScope::check();
        if (isDueToGrow()) {
            table_.grow();
        }
    }
}

}  // namespace nimscope
