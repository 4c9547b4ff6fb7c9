#pragma once

#include <QTimer>

#include "document/background_task.h"
#include "model/solve/analysis.h"

namespace nimscope {

// Proves who wins a position, and then which moves do, while its value is being looked for. What it learns comes
// out in stages, which are far enough apart that a value that is quick comes before any of them.
class OutcomeTask : public QObject {
    Q_OBJECT

public:
    // The budget must outlive this object.
    explicit OutcomeTask(const Budget& budget);

    [[nodiscard]] BackgroundTask& task() { return task_; }
    [[nodiscard]] bool isWorking() const { return task_.busy() || held_; }
    // The latest stage, or null. The first has only the legal moves.
    [[nodiscard]] const std::shared_ptr<const Analysis>& findings() const { return findings_; }
    // Why the search has stopped short, unless it was cancelled.
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

    // Goes on from the findings, if there are any. They must be of this position.
    void start(const Position& position);
    // This player's answers come first.
    void setMover(Player mover) { *mover_ = mover; }
    // Neither of these two signals. The first keeps all that is proved.
    void stop();
    void clear();

signals:
    // There are other findings, or the search has ended.
    void advanced();

private:
    void search();
    void receive(std::shared_ptr<const Analysis> stage);
    void release();
    void fail(const Error& error);

    std::shared_ptr<const Analysis> findings_;
    std::shared_ptr<const Analysis> held_;  // newer than the findings
    std::optional<Error> failure_;
    std::shared_ptr<std::atomic<Player>> mover_ = std::make_shared<std::atomic<Player>>(Player::Left);
    QTimer pause_;
    BackgroundTask task_;
};

}  // namespace nimscope
