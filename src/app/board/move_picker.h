#pragma once

#include <QCoreApplication>

#include "app/board/board_input.h"
#include "document/match.h"

namespace nimscope {

class BoardView;

// Builds a move in cells of one shape from clicks or keys, and hands it to the match.
class MovePicker {
    Q_DECLARE_TR_FUNCTIONS(nimscope::MovePicker)

public:
    MovePicker(Match& match, BoardView& view) : match_(match), view_(view) {}
    MovePicker(const MovePicker&) = delete;
    MovePicker& operator=(const MovePicker&) = delete;
    virtual ~MovePicker() = default;

    // Enter or Space on a cell.
    virtual void pick(CellRef cell) = 0;
    virtual void click(const Hit& hit) { pick(hit.cell); }
    // Any other key. Returns whether it was used.
    virtual bool press(CellRef /*cell*/, const QKeyEvent& /*key*/) { return false; }
    virtual void hover(const Hit& /*hit*/) {}
    // Whether a move is begun, so that the next pick belongs to it wherever it falls.
    [[nodiscard]] virtual bool holdsInput() const { return false; }
    [[nodiscard]] virtual bool isMidMove() const { return holdsInput(); }
    virtual void cancel() {}
    virtual void decorate(Scene& /*scene*/) const {}
    // With %1 for the mover.
    [[nodiscard]] virtual QString prompt(CellRef cell) const = 0;

protected:
    [[nodiscard]] Match& match() const { return match_; }
    [[nodiscard]] BoardView& view() const { return view_; }
    [[nodiscard]] const Position& position() const { return match_.study().position(); }
    // The mover's. Empty until the position is analysed.
    [[nodiscard]] const SumMoveSet& legal() const;
    [[nodiscard]] Shape shapeOf(CellRef cell) const { return position()[cell.component].shape(); }
    [[nodiscard]] std::vector<SumMove> legalAmong(std::vector<SumMove> moves) const;
    // The legal move in the cell that is so many steps on from `shown`. Empty before the first.
    [[nodiscard]] std::optional<SumMove> steppedMove(CellRef cell, const std::optional<SumMove>& shown,
                                                     int steps) const;
    // Plays the one legal move among these, or offers a menu of several. If none is legal, the
    // match says why the first is not.
    void choose(std::vector<SumMove> moves) const;

private:
    Match& match_;
    BoardView& view_;
};

[[nodiscard]] inline bool isDigit(const QKeyEvent& key) {
    return !key.text().isEmpty() && key.text().front().isDigit();
}

[[nodiscard]] std::unique_ptr<MovePicker> makePilePicker(Match& match, BoardView& view);
[[nodiscard]] std::unique_ptr<MovePicker> makeStackPicker(Match& match, BoardView& view);
[[nodiscard]] std::unique_ptr<MovePicker> makeTurnPicker(Match& match, BoardView& view);
[[nodiscard]] std::unique_ptr<MovePicker> makeSpotPicker(Match& match, BoardView& view);
[[nodiscard]] std::unique_ptr<MovePicker> makeListPicker(Match& match, BoardView& view);
[[nodiscard]] std::unique_ptr<MovePicker> makeTokenPicker(Match& match, BoardView& view);

}  // namespace nimscope
