#include "model/solve/race.h"

#include <future>
#include <thread>

#include "model/support/deep_stack.h"
#include "model/support/error.h"

namespace nimscope {
namespace {

using namespace std::chrono_literals;

bool finishes(const Way& work, const Job& job) {
    try {
        const JobScope scope(job);
        work(job);
        return true;
    } catch (const Error&) {
        return false;
    }
}

bool valuesWinInTurn(const Way& byValues, const Way& bySearch, const Job& job) {
    if (finishes(bySearch, job)) {
        return false;
    }
    const JobScope scope(job);
    byValues(job);
    return true;
}

// The values have this thread, and the search has the others.
bool valuesWinSideBySide(const Way& byValues, const Way& bySearch, const Job& job, unsigned threads) {
    Budget budget = job.budget();
    budget.threads = threads - 1;
    std::stop_source answered;
    std::packaged_task<bool(std::stop_token)> search([&](const std::stop_token& stop) {
        const Job own(stop, {}, budget);
        own.report(0, 1);
        return finishes(bySearch, own) && answered.request_stop();
    });
    std::future<bool> searched = search.get_future();
    const std::jthread rival([&search](const std::stop_token& stop) { onDeepStack([&] { search(stop); }); });
    try {
        const Job own(
            answered.get_token(), [&job](std::size_t done, std::size_t total) { job.report(done, total); },
            job.budget());
        const JobScope scope(own);
        byValues(own);
        return true;
    } catch (const Cancelled&) {
        if (!answered.stop_requested()) {
            throw;
        }
    } catch (const Error&) {
        while (searched.wait_for(20ms) != std::future_status::ready) {
            job.report(0, 1);
        }
        if (!searched.get()) {
            throw;
        }
    }
    return false;
}

}  // namespace

bool finishesSoon(const Way& work, const Job& job) {
    const Job impatient(
        {},
        [&job, brief = Job::brief()](std::size_t done, std::size_t total) {
            job.report(done, total);
            brief.report(done, total);
        },
        job.budget());
    try {
        const JobScope scope(impatient);
        work(impatient);
        return true;
    } catch (const Cancelled&) {
        job.report(0, 1);  // throws again if it was the whole job that was cancelled
    } catch (const Error& error) {
        if (error.kind() == Error::Kind::BadInput) {
            throw;
        }
    }
    return false;
}

bool valuesWin(const Way& byValues, const Way& bySearch, const Job& job) {
    if (finishesSoon(byValues, job)) {
        return true;
    }
    const unsigned threads = job.budget().threads != 0 ? job.budget().threads : std::thread::hardware_concurrency();
    return threads > 1 ? valuesWinSideBySide(byValues, bySearch, job, threads)
                       : valuesWinInTurn(byValues, bySearch, job);
}

}  // namespace nimscope
