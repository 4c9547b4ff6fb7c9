#include "document/background_task.h"

#include <QtConcurrentRun>

#include "model/support/deep_stack.h"

namespace nimscope {

BackgroundTask::BackgroundTask(const Budget& budget) : budget_(budget) {
    // With one thread, new work waits for the old, so two never write one file, and the window never waits.
    pool_.setMaxThreadCount(1);
    pool_.setStackSize(deepStackBytes);
    pool_.setExpiryTimeout(0);  // a thread's tables of forms are freed when it ends
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        if (busy_) {
            const Delivery delivery = watcher_.future().takeResult();
            setBusy(false);
            if (delivery) {
                delivery();
            }
        }
    });
}

void BackgroundTask::abandon() {
    watcher_.cancel();
    setBusy(false);
}

void BackgroundTask::cancel() {
    if (busy_) {
        abandon();
        emit cancelled();
    }
}

BackgroundTask::Delivery BackgroundTask::attempt(const Runner& runner, const Job& job, const Failed& failed) {
    try {
        job.report(0, 1);
        return runner(job);
    } catch (const Cancelled&) {
        return {};
    } catch (const Error& error) {
        return [failed, error] { failed(error); };
    } catch (const std::bad_alloc&) {
        return [failed] { failed(Error(Error::Kind::Limit, phrase("Error", "there is not enough memory"))); };
    }
}

void BackgroundTask::launch(bool quick, const QString& label, Failed failed, Runner runner) {
    ++launches_;
    if (quick) {
        abandon();
        if (const Delivery delivery = attempt(runner, Job::brief(), failed)) {
            delivery();
            return;
        }
    }
    watcher_.cancel();
    label_ = label;
    percent_ = 0;
    watcher_.setFuture(QtConcurrent::run(&pool_, [this, allowed = budget_, runner = std::move(runner),
                                                  failed = std::move(failed)](QPromise<Delivery>& promise) {
        const auto report = [&](std::size_t done, std::size_t total) {
            if (promise.isCanceled()) {
                throw Cancelled();
            }
            percent_ = static_cast<int>(done * 100 / std::max<std::size_t>(total, 1));
        };
        promise.addResult(attempt(runner, Job({}, report, allowed), failed));
    }));
    setBusy(true);
}

void BackgroundTask::post(std::uint64_t number, Delivery delivery) {
    QMetaObject::invokeMethod(
        this,
        [this, number, delivery = std::move(delivery)] {
            if (busy_ && number == launches_) {
                delivery();
            }
        },
        Qt::QueuedConnection);
}

void BackgroundTask::setBusy(bool busy) {
    if (std::exchange(busy_, busy) != busy) {
        emit busyChanged();
    }
}

}  // namespace nimscope
