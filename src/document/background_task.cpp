#include "document/background_task.h"

#include <QCoreApplication>

#include "model/support/job_scope.h"

namespace nimscope {

BackgroundTask::BackgroundTask(QObject* parent) : QObject(parent) {}

BackgroundTask::~BackgroundTask() { stop_.request_stop(); }

Budget& BackgroundTask::budget() {
    static Budget budget;
    return budget;
}

void BackgroundTask::abandon() {
    stop_.request_stop();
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
        const JobScope scope(job);
        return runner(job);
    } catch (const Cancelled&) {
        return {};
    } catch (const Error& error) {
        return [failed, error] { failed(error); };
    } catch (const std::bad_alloc&) {
        return [failed] { failed(Error(Error::Kind::Limit, phrase("Error", "there is not enough memory"))); };
    }
}

void BackgroundTask::launch(const QString& label, Runner runner, Failed failed) {
    stop_.request_stop();
    stop_ = {};
    label_ = label;
    setBusy(true);
    // The new thread first waits for the old one, so two never write one file, and this thread never waits.
    worker_ = std::jthread([this, earlier = std::move(worker_), stop = stop_.get_token(), allowed = budget(),
                            runner = std::move(runner), failed = std::move(failed)]() mutable {
        earlier = {};
        int shown = -1;
        const Job job(
            stop,
            [&](std::size_t done, std::size_t total) {
                const auto percent = static_cast<int>(done * 100 / std::max<std::size_t>(total, 1));
                if (std::exchange(shown, percent) != percent) {
                    post(stop, [this, percent] { emit progressed(percent); });
                }
            },
            allowed);
        Delivery delivery = attempt(runner, job, failed);
        runner = nullptr;
        post(stop, [this, delivery = std::move(delivery)] {
            setBusy(false);
            delivery();
        });
    });
}

void BackgroundTask::post(const std::stop_token& stop, Delivery delivery) {
    {
        const std::scoped_lock lock(mutex_);
        mail_.emplace_back(stop, std::move(delivery));
    }
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void BackgroundTask::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(mutex_);
    const auto [stop, delivery] = std::move(mail_.front());
    mail_.pop_front();
    lock.unlock();
    if (!stop.stop_requested()) {
        delivery();
    }
}

void BackgroundTask::setBusy(bool busy) {
    if (std::exchange(busy_, busy) != busy) {
        emit busyChanged();
    }
}

}  // namespace nimscope
