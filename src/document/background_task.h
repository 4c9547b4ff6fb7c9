#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <atomic>
#include <functional>

#include "model/support/error.h"
#include "model/support/job.h"

namespace nimscope {

// Runs one piece of work at a time off the window's thread. Starting another cancels the last, and a
// cancelled one never delivers, so no result can be stale.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    using Failed = std::function<void(const Error&)>;

    // Each piece of work may use what `budget` allows when it starts. The budget must outlive this object.
    explicit BackgroundTask(const Budget& budget = usualBudget);
    ~BackgroundTask() override { watcher_.cancel(); }

    // `work` takes a Job, and must own all that it reads. `done` takes what it returns, if anything.
    // `done` or `failed` runs on this object's thread.
    template <typename Work, typename Done>
    void start(const QString& label, Work work, Done done, Failed failed) {
        run(false, label, std::move(work), std::move(done), std::move(failed));
    }

    // Quick work runs before this returns, so that the window never shows a frame without its result.
    // If it proves not to be quick, it starts again in the background.
    template <typename Work, typename Done>
    void run(bool quick, const QString& label, Work work, Done done, Failed failed) {
        launch(quick, label, std::move(failed),
               [runner = runnerOf(std::move(work), std::move(done))](const Job& job) {
                   const JobScope scope(job);
                   return runner(job);
               });
    }

    // Like start(), but outside any JobScope, for work that gives each of its stages a budget of its own.
    template <typename Work, typename Done>
    void startStaged(const QString& label, Work work, Done done, Failed failed) {
        runStaged(false, label, std::move(work), std::move(done), std::move(failed));
    }

    // Like run(), in the same way.
    template <typename Work, typename Done>
    void runStaged(bool quick, const QString& label, Work work, Done done, Failed failed) {
        launch(quick, label, std::move(failed), runnerOf(std::move(work), std::move(done)));
    }

    // Like startStaged(), but `work` also takes a function to call with each of its interim results.
    // Those reach `heard` on this object's thread, in order and before the end.
    template <typename Interim, typename Work, typename Done>
    void startReporting(const QString& label, Work work, std::function<void(Interim)> heard, Done done,
                        Failed failed) {
        const std::function<void(Interim)> report = [this, heard, number = launches_ + 1](Interim interim) {
            post(number, [heard, interim = std::move(interim)] { heard(interim); });
        };
        startStaged(
            label, [work = std::move(work), report](const Job& job) { return work(job, report); }, std::move(done),
            std::move(failed));
    }

    // The user's Cancel.
    void cancel();
    // Drops the work without a word, because its result is no longer wanted.
    void abandon();

    [[nodiscard]] bool busy() const { return busy_; }
    [[nodiscard]] const QString& label() const { return label_; }
    // Work reports its progress far more often than a window can draw it, so this is read and not signalled.
    [[nodiscard]] int percent() const { return percent_; }

signals:
    void busyChanged();
    void cancelled();

private:
    using Delivery = std::function<void()>;
    using Runner = std::function<Delivery(const Job&)>;

    template <typename Work, typename Done>
    static auto runnerOf(Work work, Done done) {
        return [work = std::move(work), done = std::move(done)](const Job& job) {
            if constexpr (std::is_void_v<decltype(work(job))>) {
                work(job);
                return Delivery(done);
            } else {
                return Delivery([done, result = work(job)]() mutable { done(std::move(result)); });
            }
        };
    }
    // Null if the job was cancelled.
    static Delivery attempt(const Runner& runner, const Job& job, const Failed& failed);
    void launch(bool quick, const QString& label, Failed failed, Runner runner);
    // From any thread. It delivers only if the work of that launch is still wanted.
    void post(std::uint64_t number, Delivery delivery);
    void setBusy(bool busy);

    const Budget& budget_;
    QString label_;
    bool busy_ = false;
    std::uint64_t launches_ = 0;
    std::atomic<int> percent_ = 0;
    QFutureWatcher<Delivery> watcher_;
    QThreadPool pool_;  // last, so that the work ends before the rest is destroyed
};

}  // namespace nimscope
