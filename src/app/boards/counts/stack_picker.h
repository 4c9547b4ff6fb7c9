#pragma once

#include "app/boards/counts/count_editor.h"
#include "figures/boards/counts/counters.h"

namespace nimscope {

// A move in a stack of pieces: by a click or a drag, by the arrow keys, or by typing amounts.
class StackPicker : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef cell) override {
        if (shownIn(cell)) {
            match().attempt(SumMove(*shown_));
        } else {
            askForAmount(cell, {});
        }
    }

    void click(const Hit& hit) override {
        if (hit.piece) {
            choose(movesAt(hit));
        } else if (hit.part == Hit::Part::Number || countAt(hit) > mostDrawn) {
            askForAmount(hit.cell, {});
        }
    }

    void drag(const Hit& from, const Hit& to) override {
        if (from.piece) {
            shown_ = draggedMove(from, to);
            belowCut_ = isSweep(from, to) && shown_ == sweptRun(from, to)
                            ? std::optional(std::min(*from.piece, *to.piece))
                            : std::nullopt;
        }
    }

    void drop(const Hit& from, const Hit& to) override {
        shown_.reset();
        from.piece ? void(match().attempt(draggedMove(from, to))) : click(from);
    }

    bool press(CellRef cell, const QKeyEvent& key) override {
        if (isDigit(key)) {
            askForAmount(cell, key.text());
        } else if (key.key() == Qt::Key_Down || key.key() == Qt::Key_Up) {
            const int steps = key.key() == Qt::Key_Down ? 1 : -1;
            belowCut_.reset();
            shown_ = steppedFrom(cell, steps);
        } else {
            return false;
        }
        return true;
    }

    void hover(const Hit& hit) override {
        shown_.reset();
        belowCut_ = hit.piece;
        if (belowCut_) {
            const std::vector<SumMove> moves = movesAt(hit);
            const auto move =
                std::ranges::find_if(moves, [this](const SumMove& one) { return legal().contains(one); });
            shown_ = move != moves.end() ? *move : moves.front();
        }
    }

    [[nodiscard]] bool isMidMove() const override { return shown_.has_value(); }
    void cancel() override { shown_.reset(); }

    void decorate(Scene& scene) const override {
        if (shown_) {
            scene.move = shown_;
            scene.belowCut = belowCut_;
        }
    }

    [[nodiscard]] QString prompt(CellRef cell) const override {
        return hasNoDots(cell) ? MovePicker::tr("%1: type how many to take")
                               : MovePicker::tr("%1: click a dot, or type how many to take");
    }

protected:
    // Returns the move on show, if Enter on this cell would play it.
    [[nodiscard]] virtual std::optional<SumMove> shownIn(CellRef cell) const {
        return shown_ && cellOf(*shown_) == cell ? shown_ : std::nullopt;
    }

    [[nodiscard]] virtual std::optional<SumMove> steppedFrom(CellRef cell, int steps) const {
        return steppedMove(cell, shown_, steps);
    }

    virtual void askForAmount(CellRef cell, const QString& digits) {
        view().askForCount(
            {.name = MovePicker::tr("take"),
             .initial = digits,
             .take = [this, cell, stack = view().keyboard().counter()](Count taken) { take(cell, stack, taken); }});
    }

    virtual void take(CellRef cell, std::size_t stack, Count taken) { choose(takeFrom(cell, stack, taken)); }

    // Returns the moves that take so many from the top.
    [[nodiscard]] virtual std::vector<SumMove> takeFrom(CellRef cell, std::size_t stack, Count taken) const {
        return movesAt(cell, stack, 0, taken);
    }

    [[nodiscard]] bool hasNoDots(CellRef cell) const {
        const Component& game = position()[cell.component];
        return std::ranges::max(game.board().cellOf(*game.state, cell.cell)) > mostDrawn;
    }

    [[nodiscard]] virtual std::vector<SumMove> movesAt(const Hit& hit) const {
        return movesAt(hit.cell, hit.counter, *hit.piece, countAt(hit) - *hit.piece);
    }

    // Returns the move that takes just the pieces from one hit to the other, in a game that can leave a gap.
    [[nodiscard]] virtual std::optional<SumMove> sweptRun(const Hit& /*from*/, const Hit& /*to*/) const {
        return std::nullopt;
    }
    // Returns the move that a piece means when it is pulled off its stack.
    [[nodiscard]] virtual SumMove pulledMove(const Hit& hit) const { return movesAt(hit).front(); }

    [[nodiscard]] Count countAt(const Hit& hit) const {
        return position()[hit.cell.component].count(hit.cell.cell, hit.counter);
    }
    void show(const std::optional<SumMove>& move) { shown_ = move; }

private:
    static bool isSweep(const Hit& from, const Hit& to) {
        return to.piece && to.cell == from.cell && to.counter == from.counter;
    }

    // A drag across pieces takes that many, and from that very place if the rules allow.
    [[nodiscard]] SumMove draggedMove(const Hit& from, const Hit& to) const {
        if (!isSweep(from, to)) {
            return pulledMove(from);
        }
        const std::optional<SumMove> run = sweptRun(from, to);
        const Count swept = std::max(*from.piece, *to.piece) - std::min(*from.piece, *to.piece) + 1;
        return run && legal().contains(*run) ? *run : takeFrom(from.cell, from.counter, swept).front();
    }

    [[nodiscard]] std::vector<SumMove> movesAt(CellRef cell, std::size_t stack, Count below, Count rest) const {
        std::vector<SumMove> moves;
        for (const Move& move :
             position()[cell.component].boardAs<Stacks>().movesAt(cell.cell, stack, below, rest)) {
            moves.push_back({cell.component, move});
        }
        return moves;
    }

    std::optional<SumMove> shown_;
    std::optional<Count> belowCut_;
};

}  // namespace nimscope
