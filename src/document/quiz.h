#pragma once

#include <set>

#include "common/wording.h"
#include "document/study.h"

namespace nimscope {

// Takes people's answers to the current chapter's question, and has the engine check them. A wrong answer is
// told why, and gives nothing away, so that it can be tried again. A right one reveals the rest.
class Quiz : public QObject {
    Q_OBJECT

public:
    // The positions to mark, and what has been written on them.
    struct Marking {
        GameGraph positions;
        std::vector<std::optional<Outcome>> marks;
        std::vector<bool> wrong;  // as of the last check, for the marks that have not changed since
    };

    explicit Quiz(Study& study, QObject* parent = nullptr);

    [[nodiscard]] BackgroundTask& task() { return task_; }

    // Returns the chapter's question while it waits for its answer, and else Question::None.
    [[nodiscard]] Question open() const;
    // A hint, or how an answer fared. Empty once the position changes.
    [[nodiscard]] const QString& remark() const { return remark_; }
    void say(const QString& remark);
    [[nodiscard]] static QString markOf(bool right, const QString& fact);
    // Empty unless the board is at a question that has positions to mark, and they are ready.
    [[nodiscard]] const std::optional<Marking>& marking() const { return marking_; }

    // Before a class, a vote is only noted, and is marked once the winner is revealed.
    // No winner is a vote for a draw.
    void vote(std::optional<Player> winner);
    // The move must be legal.
    void tryMove(const SumMove& move);
    void tryValue(const QString& typed);
    // Without an outcome, the mark goes on to the next one.
    void mark(std::size_t node, std::optional<Outcome> outcome = {});
    // Checks the marks, or the claim that no winning move is left to find.
    void finish();

signals:
    void remarkChanged();
    void markingChanged();
    // The question was answered, and the explanation is on show.
    void answered();

private:
    void startAfresh();
    void prepareMarking();
    void followReveal();
    void checkMarks();
    void accept(const QString& fact);
    void fail(const Error& error) { say(asSentence(error.report())); }

    Study& study_;

    QString remark_;
    std::optional<std::pair<std::optional<Player>, std::size_t>> vote_;  // for whom, and at which node
    std::set<SumMove> found_;
    std::optional<Marking> marking_;
    BackgroundTask task_{study_.budget()};
};

}  // namespace nimscope
