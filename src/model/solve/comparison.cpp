// Two positions are compared by their values, or by who wins their difference. Either may be far the quicker.
#include <condition_variable>
#include <future>
#include <thread>

#include "model/core/edits.h"
#include "model/solve/loopy_values/loopy_sums.h"
#include "model/solve/outcome/outcome_search.h"
#include "model/solve/proofs.h"

namespace nimscope {
namespace {

using namespace std::chrono_literals;

std::optional<Position> differenceWorthProving(const Position& a, const Position& b) {
    try {
        const Position both = difference(a, b);
        return isWorthProving(both) ? std::optional(both) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;  // together they pass a limit on a position's size
    }
}

// Returns nothing if that is out of reach.
std::optional<std::partial_ordering> signOf(const Position& position, const Job& job) {
    try {
        const JobScope scope(job);
        OutcomeSearch search(position, job);
        const bool left = search.wins(Player::Left);
        const bool right = position.impartial() ? left : search.wins(Player::Right);
        if (left == right) {
            return left ? std::partial_ordering::unordered : std::partial_ordering::equivalent;
        }
        return left ? std::partial_ordering::greater : std::partial_ordering::less;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::partial_ordering compareInTurn(const Position& a, const Position& b, const Position& both, const Job& job) {
    std::optional<std::partial_ordering> order;
    if (!finishesSoon([&](const Job& brief) { order = compare(a, b, brief); }, job)) {
        order = signOf(both, job);
    }
    return order ? *order : compare(a, b, job);
}

// The values are found on this thread. The search joins in on the others, unless they come at once.
std::partial_ordering compareByRace(const Position& a, const Position& b, const Position& both, const Job& job,
                                    unsigned threads) {
    Budget budget = job.budget();
    budget.threads = threads - 1;
    std::stop_source answered;
    std::packaged_task<std::optional<std::partial_ordering>(std::stop_token)> search(
        [&](const std::stop_token& stop) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait_for(lock, stop, 120ms, [] { return false; });
            const Job own(stop, {}, budget);
            own.report(0, 1);
            const std::optional<std::partial_ordering> order = signOf(both, own);
            if (order) {
                answered.request_stop();
            }
            return order;
        });
    std::future<std::optional<std::partial_ordering>> searched = search.get_future();
    const std::jthread rival(std::move(search));
    try {
        return compare(a, b,
                       Job(
                           answered.get_token(),
                           [&job](std::size_t done, std::size_t total) { job.report(done, total); }, job.budget()));
    } catch (const Cancelled&) {
        if (!answered.stop_requested()) {
            throw;
        }
        return searched.get().value();
    } catch (const Error&) {
        while (searched.wait_for(20ms) != std::future_status::ready) {
            job.report(0, 1);
        }
        if (const std::optional<std::partial_ordering> order = searched.get()) {
            return *order;
        }
        throw;
    }
}

}  // namespace

std::partial_ordering compareAny(const Position& a, const Position& b, const Job& job) {
    if (a.hasValues() && b.hasValues()) {
        const std::optional<Position> both = differenceWorthProving(a, b);
        if (!both) {
            return compare(a, b, job);
        }
        const unsigned threads =
            job.budget().threads != 0 ? job.budget().threads : std::thread::hardware_concurrency();
        return threads > 1 ? compareByRace(a, b, *both, job, threads) : compareInTurn(a, b, *both, job);
    }
    if (!a.hasScore() && !b.hasScore() && !a.hasOwnEnding() && !b.hasOwnEnding() &&
        a.convention() == Convention::Normal && b.convention() == a.convention()) {
        return compareLoopy(a, b, job);
    }
    throw badInput(phrase("Verdict", "only positions under normal play, with no score, can be compared"));
}

}  // namespace nimscope
