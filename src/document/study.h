#pragma once

#include <QObject>
#include <memory>
#include <optional>

#include "document/background_task.h"
#include "document/document.h"
#include "model/explain/game_graph.h"
#include "model/solve/analysis.h"

namespace nimscope {

struct Forecast;
class OutcomeTask;

// How much of the answer is on show. Each stage adds to the one before.
enum class Reveal : std::uint8_t { Nothing, Winner, Values, Moves };

// The current chapter as all the views see it: its analysis, and the one selection that they share.
// Views change things through this class, and each follows only the signals that concern it.
class Study : public QObject {
    Q_OBJECT

public:
    explicit Study(Document& document, QObject* parent = nullptr);
    ~Study() override;

    [[nodiscard]] Document& document() const { return document_; }
    // Goes up each time that a chapter is entered, before any signal about it.
    [[nodiscard]] std::uint64_t visit() const { return visit_; }
    // Copies of the document's, so that they change in one step with the selection and the analysis.
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] Player mover() const { return mover_; }
    // The whole analysis of position(), or null until that is ready.
    [[nodiscard]] const std::shared_ptr<const Analysis>& analysis() const { return analysis_; }
    // The same, but until then what the search for the outcome has proved, which may be only the legal moves.
    [[nodiscard]] const std::shared_ptr<const Analysis>& findings() const;
    // For the mover, once it is known.
    [[nodiscard]] std::optional<Result> result() const;
    // Empty if the position is too large to have one drawn.
    [[nodiscard]] std::optional<GameGraph> graph() const { return gameGraph(position()); }
    // The whole analysis and the search for the outcome run side by side. To cancel either cancels both.
    [[nodiscard]] BackgroundTask& task() { return task_; }
    [[nodiscard]] BackgroundTask& searchTask();
    [[nodiscard]] bool isWorking() const;
    // Whether both have failed to find the mover's result.
    [[nodiscard]] bool isOutOfReach() const;
    // Whether either has failed for lack of time or memory.
    [[nodiscard]] bool isOverBudget() const;
    // After a Cancel. It keeps what is proved.
    void analyse();
    // Why the position has no analysis, if that failed.
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }
    // What can be said about it all the same, or null.
    [[nodiscard]] const Forecast* forecast() const { return forecast_.get(); }
    // Returns what each piece of this window's work may use.
    [[nodiscard]] Budget& budget() { return budget_; }
    // Raises that budget, and tries again.
    void allowMore();

    [[nodiscard]] const std::optional<CellRef>& selectedCell() const { return cell_; }
    [[nodiscard]] const std::optional<SumMove>& selectedMove() const { return move_; }
    // Selects the cell's first winning move too, if it has one.
    void selectCell(CellRef cell);
    // Any legal move of the mover.
    void selectMove(const SumMove& move);

    [[nodiscard]] Reveal reveal() const { return reveal_; }
    [[nodiscard]] bool shows(Reveal stage) const { return reveal_ >= stage; }
    void setReveal(Reveal stage);
    [[nodiscard]] bool startedHidden() const { return hiding_ || document_.current().question != Question::None; }
    // Hides every answer, in the chapters to come too. If all are hidden already, it shows them.
    void toggleAnswers();

    // What an explanation or a hint points at. It shows even while the answers are hidden.
    struct Pointer {
        std::vector<CellRef> cells;
        std::optional<SumMove> move;
        std::vector<std::size_t> vertices = {};  // if the cell is a graph

        friend bool operator==(const Pointer&, const Pointer&) = default;
    };
    [[nodiscard]] const Pointer& pointer() const { return pointer_; }
    void point(Pointer pointer);

    // Replaces the position with what `change` returns. If that throws Error, announced() says why.
    bool edit(const Edit& edit, const std::function<Position()>& change);
    // The same, for any other change to the document.
    bool attempt(const std::function<void()>& action);
    // Keeps the history. In an impartial game its moves change hands; in any other, play goes on in a new chapter.
    void setMover(Player mover);
    // The move must be legal for the mover.
    bool play(SumMove move, int gesture = 0);
    [[nodiscard]] bool lecturing() const { return lecturing_; }
    void setLecturing(bool lecturing);
    [[nodiscard]] std::vector<Sketch> sketches() const;
    // Draws it on the board as that stands now, or rubs it out if it is there already.
    void toggleSketch(const Sketch& sketch);
    void clearSketches();

    // Calls `slot` whenever the analysis, the selection or how much is revealed has changed.
    template <typename Receiver>
    void onSceneChange(Receiver* receiver, void (Receiver::*slot)()) const {
        for (const auto signal : {&Study::analysisChanged, &Study::selectionChanged, &Study::revealChanged}) {
            connect(this, signal, receiver, slot);
        }
    }

signals:
    // There is another position or mover. analysisChanged() has come just before.
    void positionChanged();
    // An analysis was dropped, finished, refused or cancelled, has got further, or is for another mover.
    // The selection follows it.
    void analysisChanged();
    // The selected cell, the selected move or the pointer has changed.
    void selectionChanged();
    // Comes while position() is still the old one, for whatever must not outlive it.
    void leavingPosition();
    void revealChanged();
    // Something to tell the user in passing, such as why nothing happened.
    void announced(const QString& text);
    void played(const nimscope::SumMove& move);
    // Another chapter has become the current one.
    void enteredChapter();
    // The current chapter has been given another question.
    void questionChanged();
    // A cell was picked or pointed at, so views should bring it into sight.
    void selected(nimscope::CellRef cell);

private:
    void follow();
    void fail(const Error& error);
    void followFindings();
    void stopWork();
    void pickMove();

    Document& document_;
    Position position_;
    Player mover_ = Player::Left;
    std::shared_ptr<const Analysis> analysis_;
    std::optional<Error> failure_;
    std::shared_ptr<const Forecast> forecast_;
    std::optional<CellRef> cell_;
    std::optional<SumMove> move_;
    Pointer pointer_;
    Reveal reveal_ = Reveal::Moves;
    bool hiding_ = false;
    bool lecturing_ = false;
    std::vector<Sketch> passingSketches_;  // on the question's position; they are not saved
    std::uint64_t visit_ = 1;
    Question question_ = Question::None;
    Budget budget_;
    std::unique_ptr<OutcomeTask> outcome_;
    BackgroundTask task_{budget_};
};

}  // namespace nimscope
