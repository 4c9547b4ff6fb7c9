#include "document/background_task.h"

namespace nimscope {

BackgroundTask::BackgroundTask(QObject* parent) : QObject(parent) { pool_.setMaxThreadCount(1); }

BackgroundTask::~BackgroundTask() {
    stop_.request_stop();
    pool_.waitForDone();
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
        return runner(job);
    } catch (const Cancelled&) {
        return [] {};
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
    pool_.start([this, stop = stop_.get_token(), runner = std::move(runner), failed = std::move(failed)] {
        int shown = -1;
        const Job job(stop, [&](std::size_t done, std::size_t total) {
            const auto percent = static_cast<int>(done * 100 / std::max<std::size_t>(total, 1));
            if (std::exchange(shown, percent) != percent) {
                post(stop, [this, percent] { emit progressed(percent); });
            }
        });
        post(stop, [this, delivery = attempt(runner, job, failed)] {
            setBusy(false);
            delivery();
        });
    });
}

void BackgroundTask::post(const std::stop_token& stop, Delivery delivery) {
    const auto deliver = [stop, delivery = std::move(delivery)] {
        if (!stop.stop_requested()) {
            delivery();
        }
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

void BackgroundTask::setBusy(bool busy) {
    if (std::exchange(busy_, busy) != busy) {
        emit busyChanged();
    }
}

}  // namespace nimscope
