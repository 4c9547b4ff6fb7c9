#pragma once

#include "document/study.h"

namespace nimscope {

// What the analysis says about one node of a game's history.
struct Judgement {
    // From the most known to the least. A search gives no value, and before it there are only the move's words.
    enum class Basis : std::uint8_t { Analysis, Search, AwaitingSearch, OutOfReach };

    Message move;  // empty at the root
    Message value;
    double height = 0;  // the value, for drawing: the SG value in an impartial game, and else the number
                        // Set if the move threw away a win or a draw: one that would have kept it.
    std::optional<Message> better;
    bool wasDrawn = false;                 // before the move
    std::optional<Position> reached = {};  // kept only where play may repeat
    std::optional<Player> winner = {};     // after the move, in a position that has values
    Basis basis = Basis::Analysis;
};

// Judges each move of the current chapter's history. Those judged before are kept.
class Review : public QObject {
    Q_OBJECT

public:
    explicit Review(Study& study, QObject* parent = nullptr);

    [[nodiscard]] BackgroundTask& task() { return task_; }
    // The moves that the judgements are about. Its `current` does not follow the board.
    [[nodiscard]] const History::Record& record() const { return judged_.record(); }
    // One for each node, or for only the first so many while the rest are being judged.
    [[nodiscard]] const std::vector<Judgement>& judgements() const { return judgements_; }

    // Returns the number of the earlier move of its line after which the same player faced the same position.
    [[nodiscard]] std::optional<std::size_t> repeatedMove(std::size_t node) const;

signals:
    // More moves have been judged, or the history is another.
    void judgementsChanged();

private:
    void follow();
    void searchNext();
    void giveUpFrom(std::size_t node);

    Study& study_;
    History judged_;
    std::vector<Judgement> judgements_;
    BackgroundTask task_{study_.budget()};
};

}  // namespace nimscope
