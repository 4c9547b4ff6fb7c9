// A move in a stack of coins or counters: by a click on a piece, by the arrow keys, or by typing amounts.
#include "app/board/board_view.h"
#include "app/board/move_picker.h"
#include "figures/board/counters.h"

namespace nimscope {
namespace {

class StackPicker final : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef cell) override {
        if (shown_ && cellOf(*shown_) == cell &&
            (shapeOf(cell) != Shape::Bags || shown_->move.a == view().counter())) {
            match().attempt(SumMove(*shown_));
        } else {
            askForAmount(cell, {});
        }
    }

    void click(const Hit& hit) override {
        if (const std::optional<Count> piece = pieceAt(hit)) {
            choose(movesAt(hit, *piece));
        } else if (hit.part == Hit::Part::Number ||
                   position()[hit.cell.component].count(hit.cell.cell, hit.counter) > 8) {
            askForAmount(hit.cell, {});
        }
    }

    bool press(CellRef cell, const QKeyEvent& key) override {
        if (isDigit(key)) {
            askForAmount(cell, key.text());
        } else if (key.key() == Qt::Key_Down || key.key() == Qt::Key_Up) {
            const int steps = key.key() == Qt::Key_Down ? 1 : -1;
            belowCut_.reset();
            shown_ = shapeOf(cell) == Shape::Bags ? steppedTake(cell, steps) : steppedMove(cell, shown_, steps);
        } else {
            return false;
        }
        return true;
    }

    void hover(const Hit& hit) override {
        shown_.reset();
        belowCut_ = pieceAt(hit);
        if (belowCut_) {
            const std::vector<SumMove> moves = movesAt(hit, *belowCut_);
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
        return onlySplits(cell) ? MovePicker::tr("%1: click a dot to split below it, or type the size of one part")
                                : MovePicker::tr("%1: click a dot, or type how many to take");
    }

private:
    // Empty off the pieces, or where they are too many to draw.
    [[nodiscard]] std::optional<Count> pieceAt(const Hit& hit) const {
        const CellBox* box = hit.part == Hit::Part::Card ? view().boardLayout().find(hit.cell) : nullptr;
        if (box == nullptr || box->shape == Shape::Piles || box->counters.empty() || box->diagram ||
            isTuple(box->shape)) {
            return std::nullopt;
        }
        const CounterBox& counter = box->counters[hit.counter];
        const std::vector<QRectF> pieces = piecesOf(counter, box->shape, Typeface(view().font()).em());
        const auto piece =
            std::ranges::find_if(pieces, [&](const QRectF& outline) { return hit.at.y() >= outline.top() - 1; });
        return pieces.size() == counter.count && piece != pieces.end()
                   ? std::optional<Count>(piece - pieces.begin())
                   : std::nullopt;
    }

    [[nodiscard]] std::vector<SumMove> movesAt(const Hit& hit, Count piece) const {
        std::vector<SumMove> moves;
        for (const Move& move : movesAtPiece(*view().boardLayout().find(hit.cell), hit.counter, piece)) {
            moves.push_back({hit.cell.component, move});
        }
        return moves;
    }

    // In a bag any amount can be tried, so that the rules can say what is wrong with it.
    [[nodiscard]] std::optional<SumMove> steppedTake(CellRef cell, int steps) const {
        const std::size_t metal = view().counter();
        const bool same = shown_ && cellOf(*shown_) == cell && shown_->move.a == metal;
        const auto amount = static_cast<Count>(std::clamp<Wide>(
            Wide{same ? shown_->move.b : 0} + steps, 0, position()[cell.component].count(cell.cell, metal)));
        return amount == 0 ? std::nullopt : std::optional(SumMove{cell.component, {cell.cell, metal, amount}});
    }

    [[nodiscard]] bool onlySplits(CellRef cell) const {
        const std::optional<SumMove> first = legal().firstIn(cell.component, cell.cell);
        return shapeOf(cell) == Shape::Heaps && first && cutOf(first->move).taken == 0 &&
               cutOf(legal().at(*legal().indexOf(*first) + legal().countIn(cell.component, cell.cell) - 1).move)
                       .taken == 0;
    }

    void askForAmount(CellRef cell, const QString& digits) {
        if (onlySplits(cell)) {
            askForPart(cell, 0, digits);
            return;
        }
        view().askForCount(
            {.name = MovePicker::tr("take"),
             .initial = digits,
             .take = [this, cell, counter = view().counter()](Count taken) { take(cell, counter, taken); }});
    }

    void take(CellRef cell, std::size_t counter, Count taken) {
        if (shapeOf(cell) == Shape::Heaps && legal().contains({cell.component, moveOf(cell.cell, {taken, 1})})) {
            askForPart(cell, taken, {});
        } else if (shapeOf(cell) == Shape::Pairs) {
            choose(
                {{cell.component, {cell.cell, counter, taken}}, {cell.component, {cell.cell, bothHeaps, taken}}});
        } else {
            match().attempt({cell.component, {cell.cell, counter, taken}});
        }
    }

    // Either part may be typed.
    void askForPart(CellRef cell, Count taken, const QString& digits) {
        const Count rest = position()[cell.component].count(cell.cell) - taken;
        view().askForCount(
            {.name = taken == 0 ? MovePicker::tr("one part") : MovePicker::tr("split off (0 for none)"),
             .initial = digits,
             .prompt =
                 MovePicker::tr("%1 are left. Type the size of one part, or 0 for no split, then Enter").arg(rest),
             .take = [this, cell, taken, rest](Count part) {
                 match().attempt({cell.component,
                                  moveOf(cell.cell, {taken, part > rest ? part : std::min(part, rest - part)})});
             }});
    }

    std::optional<SumMove> shown_;
    std::optional<Count> belowCut_;
};

}  // namespace

std::unique_ptr<MovePicker> makeStackPicker(Match& match, BoardView& view) {
    return std::make_unique<StackPicker>(match, view);
}

}  // namespace nimscope
