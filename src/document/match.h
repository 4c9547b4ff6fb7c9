#pragma once

#include <QTimer>

#include "document/quiz.h"

namespace nimscope {

// Play on the board: who is a person and who the engine, hints, and the second try after a wrong move.
class Match : public QObject {
    Q_OBJECT

public:
    explicit Match(Study& study, QObject* parent = nullptr);

    [[nodiscard]] Study& study() const { return study_; }
    [[nodiscard]] Quiz& quiz() { return quiz_; }
    [[nodiscard]] BackgroundTask& task() { return task_; }
    [[nodiscard]] bool playing() const { return playing_; }
    void setPlaying(bool playing);
    [[nodiscard]] Players players() const { return study_.document().current().staging.players; }
    void setPlayers(Players players);

    [[nodiscard]] bool isEngineTurn() const;
    [[nodiscard]] bool isEngineThinking() const { return pause_.isActive() || task_.busy() || awaitingAnalysis_; }
    [[nodiscard]] bool isOver() const;
    // Says why play has stopped, once it isOver().
    [[nodiscard]] QString ending() const;
    // Whether a person has moved on the way to this position, and whether the board shows why that move lost.
    [[nodiscard]] bool hasMoveToCheck() const;
    [[nodiscard]] bool offersRetry() const { return offersRetry_; }
    // Whether that move only drew, where another wins.
    [[nodiscard]] bool retriesDraw() const { return retriesDraw_; }

    // A person's move. An illegal one is refused, with the reason.
    bool attempt(const SumMove& move);
    void letEngineMove();
    // Plays on from here against the engine, which takes the side that was wrongly said to lose, if there is one.
    void playOut();
    // At a question it gives that question's next hint. Elsewhere the first call says where, and the second what.
    void hint();
    [[nodiscard]] bool offersHint() const;
    // The first call goes back to the move that threw away the win, or else to the last one of a person, and shows
    // the reply that beats it. The second takes that move back. Neither tells which move was right.
    void checkOrRetry();
    void stepBack();
    void stepForward();

signals:
    // Play has begun or ended. statusChanged() follows.
    void playingChanged();
    // The players, the remark or what the engine is doing has changed.
    void statusChanged();

private:
    void stopEngine();
    void startEngineIfDue();
    void followQuestion();
    void acceptWonGame();
    // Whether somebody alone is playing out a question that asks for a winning move.
    [[nodiscard]] bool playsForAnswer() const;
    [[nodiscard]] bool isEngine(Player player) const;

    Study& study_;
    Quiz quiz_{study_};
    bool playing_ = false;
    bool offersRetry_ = false;
    bool retriesDraw_ = false;
    bool awaitingAnalysis_ = false;

    int hints_ = 0;
    std::optional<SumMove> hinted_;       // the second hint is about the same move, whatever has been proved since
    int engineRun_ = Edit::newGesture();  // a game of the engine against itself undoes as one step
    QTimer pause_;                        // lets people see one move before the next
    BackgroundTask task_{study_.budget()};
};

}  // namespace nimscope
