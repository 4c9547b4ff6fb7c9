#include "document/background_task.h"

#include <QSemaphore>
#include <QSignalSpy>

#include "support/checks.h"

using namespace nimscope;

namespace {

int untilCancelled(const Job& job) {
    for (;;) {
        job.report(1, 4);
    }
}

void unexpected(const Error& error) { QFAIL(error.what()); }

}  // namespace

class BackgroundTaskTest : public QObject {
    Q_OBJECT

private slots:
    static void onlyTheLatestWorkDelivers() {
        BackgroundTask task;
        QList<int> results;
        const auto keep = [&](int result) { results << result; };
        task.start({}, untilCancelled, keep, unexpected);
        QTRY_COMPARE(task.percent(), 25);
        QSemaphore finished;
        task.start(
            {},
            [&](const Job&) {
                finished.release();
                return 1;
            },
            keep, unexpected);
        finished.acquire();  // its result is on its way, and must be dropped too
        task.start({}, [](const Job&) { return 2; }, keep, unexpected);
        QTRY_VERIFY(!task.busy());
        QCOMPARE(results, QList{2});
    }

    static void interimResultsComeInOrderAndNeverFromDroppedWork() {
        BackgroundTask task;
        QList<int> heard;
        QSemaphore reported;
        const auto start = [&](int first) {
            task.startReporting<int>(
                {},
                [&reported, first](const Job&, const auto& report) {
                    report(first);
                    report(first + 1);
                    reported.release();
                },
                [&](int interim) { heard << interim; }, [&] { heard << 0; }, unexpected);
            reported.acquire();
        };
        start(10);
        start(20);
        QTRY_VERIFY(!task.busy());
        QCOMPARE(heard, QList({20, 21, 0}));
    }

    static void cancelledWorkSaysSoAndDeliversNothing() {
        BackgroundTask task;
        const QSignalSpy cancellations(&task, &BackgroundTask::cancelled);
        task.start({}, untilCancelled, [](int) { QFAIL("it delivered"); }, unexpected);
        task.cancel();
        QVERIFY(!task.busy());
        QCOMPARE(cancellations.size(), 1);
        QString failure;
        task.start(
            {}, [](const Job&) -> int { throw std::bad_alloc(); }, [](int) { QFAIL("it delivered"); },
            [&](const Error& error) { failure = error.what(); });
        QTRY_COMPARE(failure, "there is not enough memory");
    }
};

QTEST_GUILESS_MAIN(BackgroundTaskTest)
#include "background_task_test.moc"
