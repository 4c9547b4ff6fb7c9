#pragma once

#include "document/study.h"
#include "model/explain/explanation.h"

namespace nimscope {

// The steps that explain the study's position, and which of them is up.
class Reasoning : public QObject {
    Q_OBJECT

public:
    explicit Reasoning(Study& study, QObject* parent = nullptr);

    [[nodiscard]] Study& study() const { return study_; }
    [[nodiscard]] BackgroundTask& task() { return task_; }
    // Of all the steps, including those that are still hidden. 0 while there are none.
    [[nodiscard]] std::size_t size() const { return steps_.size(); }
    [[nodiscard]] std::size_t index() const { return index_; }
    // Null while the answers are hidden, or the steps are not ready.
    [[nodiscard]] const Step* current() const;

    // These uncover the answers a stage at a time, and cover them again. They return false at the end.
    bool forward();
    bool back();
    // Skips the steps between one stage and the next.
    void nextStage();
    // To the first step about a move, or else to the verdict.
    void showConclusion();

signals:
    // Another step is up, or none, or there are other steps around it.
    void stepChanged();

private:
    void returnToQuestion();
    [[nodiscard]] bool asksToMark() const;
    void follow();
    void goTo(std::size_t index);
    [[nodiscard]] std::size_t lastAllowed() const;

    Study& study_;
    std::shared_ptr<const Analysis> analysis_;
    Player mover_ = Player::Left;
    Interest interest_;
    std::vector<Step> steps_;
    std::size_t index_ = 0;
    bool pointing_ = false;  // the board lights up only once the user has begun to step
    BackgroundTask task_{study_.budget()};
};

}  // namespace nimscope
