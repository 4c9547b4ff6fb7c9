#pragma once

#include <QTimer>

#include "document/study.h"

namespace nimscope {

// Play on the board: who is a person and who the engine, hints, and the checking of a chapter's question.
class Match : public QObject {
    Q_OBJECT

public:
    enum class Players : std::uint8_t { TwoPeople, EngineIsBob, EngineIsAlice, EngineIsBoth };

    explicit Match(Study& study, QObject* parent = nullptr);

    [[nodiscard]] Study& study() const { return study_; }
    [[nodiscard]] BackgroundTask& task() { return task_; }
    [[nodiscard]] bool playing() const { return playing_; }
    void setPlaying(bool playing);
    [[nodiscard]] Players players() const { return players_; }
    void setPlayers(Players players);
    // Before a class, a vote is only noted, and is marked once the winner is revealed.
    void setLecturing(bool lecturing) { lecturing_ = lecturing; }

    [[nodiscard]] bool isEngineTurn() const;
    [[nodiscard]] bool isEngineThinking() const { return pause_.isActive() || task_.busy() || awaitingAnalysis_; }
    [[nodiscard]] bool isOver() const;
    // Whether the chapter's question still waits for its answer.
    [[nodiscard]] bool asks(Question question) const;
    // A hint, or how a question was answered. Empty once the position changes.
    [[nodiscard]] const QString& remark() const { return remark_; }

    // A person's move. An illegal one is refused, with the reason.
    bool attempt(const SumMove& move);
    void letEngineMove();
    // The first call says where, and the second what.
    void hint();
    void answerWhoWins(Player winner);
    void stepBack();
    void stepForward();

signals:
    // Play has begun or ended. statusChanged() follows.
    void playingChanged();
    // The players, the remark or what the engine is doing has changed.
    void statusChanged();
    // A question was answered, and the explanation is on show.
    void answered();

private:
    void stopEngine();
    void startEngineIfDue();
    void followReveal();
    [[nodiscard]] static QString markOf(bool right, const QString& fact);

    Study& study_;
    bool playing_ = false;
    bool lecturing_ = false;
    bool awaitingAnalysis_ = false;
    Players players_ = Players::TwoPeople;
    int hints_ = 0;
    int engineRun_ = Edit::newGesture();  // a game of the engine against itself undoes as one step
    QString remark_;
    std::optional<std::pair<Player, std::size_t>> vote_;  // for whom, and at which node
    std::uint64_t opening_ = 0;
    QTimer pause_;  // lets people see one move before the next
    BackgroundTask task_{study_.budget()};
};

}  // namespace nimscope
