#pragma once

#include "app/boards/board_input.h"
#include "document/match.h"

namespace nimscope {

class BoardView;

// Builds a move in cells of one kind from clicks or keys, and hands it to the match.
class MovePicker : public Interface {
    Q_DECLARE_TR_FUNCTIONS(nimscope::MovePicker)

public:
    MovePicker(Match& match, BoardView& view) : match_(match), view_(view) {}

    // Enter or Space on a cell.
    virtual void pick(CellRef cell) = 0;
    virtual void click(const Hit& hit) { pick(hit.cell); }
    // A drag picks where it starts, unless a move is begun, and then where it ends, if the move needs more.
    virtual void drag(const Hit& from, const Hit& /*to*/) { hover(from); }
    virtual void drop(const Hit& from, const Hit& to) {
        if (!holdsInput()) {
            click(from);
        }
        if (holdsInput() && to.part != Hit::Part::Nothing && to.cell != from.cell) {
            click(to);
        }
    }
    // Any other key. Returns whether it was used.
    virtual bool press(CellRef /*cell*/, const QKeyEvent& /*key*/) { return false; }
    // Whether press() wants a key besides the digits, Up and Down.
    [[nodiscard]] virtual bool hasKey(int /*key*/) const { return false; }
    // A picker sees hits on its own kind of cell, and an empty hit for all else.
    virtual void hover(const Hit& /*hit*/) {}
    // Whether a move is begun, so that the next pick belongs to it wherever it falls.
    [[nodiscard]] virtual bool holdsInput() const { return false; }
    [[nodiscard]] virtual bool isMidMove() const { return holdsInput(); }
    virtual void cancel() {}
    virtual void decorate(Scene& /*scene*/) const {}
    virtual void paintOver(Canvas& /*canvas*/, const Theme& /*theme*/) const {}
    // With %1 for the mover.
    [[nodiscard]] virtual QString prompt(CellRef cell) const = 0;

protected:
    [[nodiscard]] Match& match() const { return match_; }
    [[nodiscard]] BoardView& view() const { return view_; }
    [[nodiscard]] const Position& position() const { return match_.study().position(); }
    // The mover's. Empty until the position is analysed.
    [[nodiscard]] const SumMoveSet& legal() const;
    [[nodiscard]] std::vector<SumMove> legalAmong(std::vector<SumMove> moves) const;
    // The legal move in the cell that is so many steps on from `shown`. Empty before the first.
    [[nodiscard]] std::optional<SumMove> steppedMove(CellRef cell, const std::optional<SumMove>& shown,
                                                     int steps) const;
    // Plays the one legal move among these, or offers a menu of several. If none is legal, the
    // match says why the first is not.
    void choose(std::vector<SumMove> moves) const;
    // Opens a menu of legal moves in one cell, beside `place` or else beside its card.
    void offer(std::vector<SumMove> moves, const QRectF& place = {}) const;

private:
    Match& match_;
    BoardView& view_;
};

}  // namespace nimscope
