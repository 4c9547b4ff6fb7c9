#pragma once

#include <QObject>
#include <memory>
#include <optional>

#include "document/background_task.h"
#include "document/document.h"
#include "model/analysis/analysis.h"

namespace nimscope {

// Whether work on a position takes so little time that it is best done at once.
[[nodiscard]] inline bool isLight(const Position& position) { return position.weight() <= 10'000; }

// The current chapter as all the views see it: its analysis, and the one selection that they share.
// Views change things through this class, and redraw on changed().
class Study : public QObject {
    Q_OBJECT

public:
    explicit Study(Document& document, QObject* parent = nullptr);

    [[nodiscard]] Document& document() const { return document_; }
    [[nodiscard]] const Position& position() const { return document_.current().game.position(); }
    [[nodiscard]] Player mover() const { return document_.current().game.mover(); }
    // Of position(), or null until that is ready.
    [[nodiscard]] const std::shared_ptr<const Analysis>& analysis() const { return analysis_; }
    [[nodiscard]] BackgroundTask& task() { return task_; }
    // After a Cancel.
    void analyse();

    [[nodiscard]] const std::optional<CellRef>& selectedCell() const { return cell_; }
    [[nodiscard]] const std::optional<SumMove>& selectedMove() const { return move_; }
    // Selects the cell's first winning move too, if it has one.
    void selectCell(CellRef cell);
    void selectMove(const SumMove& move);

    // Replaces the position with what `change` returns. If that throws Error, refused() says why.
    bool edit(const Edit& edit, const std::function<Position()>& change);
    // The same, for any other change to the document.
    bool attempt(const std::function<void()>& action);
    void setMover(Player mover);
    // The move must be legal for the mover.
    bool play(const SumMove& move, int gesture = 0);

signals:
    void changed();
    // The user picked a cell or a move, so views should bring it into sight.
    void selected(nimscope::CellRef cell);
    void refused(const QString& why);

private:
    void follow();
    void pickMove();

    Document& document_;
    Position followed_;
    std::shared_ptr<const Analysis> analysis_;
    std::optional<CellRef> cell_;
    std::optional<SumMove> move_;
    BackgroundTask task_;
};

}  // namespace nimscope
