#pragma once

#include <set>

#include "common/wording.h"
#include "document/study.h"

namespace nimscope {

struct Refutation;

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
    // The same, wherever play has led the board since.
    [[nodiscard]] Question waiting() const;
    // A hint, or how an answer fared. Empty once the position changes.
    [[nodiscard]] const QString& remark() const { return remark_; }
    void say(const QString& remark);
    [[nodiscard]] static QString markOf(bool right, const QString& fact);
    // Empty unless the board is at a question that has positions to mark, and they are ready.
    [[nodiscard]] const std::optional<Marking>& marking() const { return marking_; }
    // Who was wrongly said to win, if that was the last answer.
    [[nodiscard]] std::optional<Player> doubted() const { return doubted_; }
    // The hints that have been given so far, as Markdown, and how many there are, once that is known.
    [[nodiscard]] QStringList hints() const { return hints_.first(given_); }
    [[nodiscard]] qsizetype hintCount() const { return hints_.size(); }
    [[nodiscard]] bool hasHintLeft() const { return hints_.empty() || given_ < hints_.size(); }

    // For people who have not met values yet: no remark or hint speaks of them.
    void setPlain(bool plain);
    // Whether the views should leave values out as well. A lecturer reveals them a stage at a time instead.
    [[nodiscard]] bool hidesValues() const { return plain_ && !lookingAhead_ && !study_.lecturing(); }
    // Shows them after all, until another chapter is entered.
    void lookAhead();
    [[nodiscard]] QString wordsOn(const Refutation& refutation, const Position& position, Player mover,
                                  const SumMove& move) const;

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
    // Takes the question as rightly answered, for the reason given.
    void accept(const QString& fact);
    // Gives the chapter's next hint, or the engine's if it has none.
    void hint();
    // Goes back to the question, and shows the whole answer.
    void giveUp();
    // The answer has come out, so a right one will not count as solving during this visit to the chapter.
    void spoil() { spoiled_ = true; }

signals:
    void remarkChanged();
    void markingChanged();
    // The question was answered, and the explanation is on show.
    void answered();
    // Comes after answered(), if somebody alone has found the answer without being shown it.
    void solved();
    void hintsChanged();

private:
    void startAfresh();
    void prepareMarking();
    void followReveal();
    void checkMarks();
    void judgeVote(std::optional<Player> winner);
    void fail(const Error& error) { say(asSentence(error.report())); }

    Study& study_;

    // What the rest is about.
    std::uint64_t visit_ = 0;
    Exercise exercise_;
    QStringList writtenHints_;

    bool plain_ = false;
    bool lookingAhead_ = false;
    bool spoiled_ = false;
    QStringList hints_;
    qsizetype given_ = 0;
    std::optional<Player> doubted_;
    QString remark_;
    std::optional<std::pair<std::optional<Player>, std::size_t>> vote_;  // for whom, and at which node
    std::set<SumMove> found_;
    std::optional<Marking> marking_;
    BackgroundTask task_{study_.budget()};
};

}  // namespace nimscope
