#include "app/board/move_picker.h"

#include "app/board/board_view.h"
#include "common/wording.h"
#include "model/text/notation.h"

namespace nimscope {
namespace {

class TokenPicker final : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef token) override { begin(token, {}); }

    bool press(CellRef token, const QKeyEvent& key) override {
        if (isDigit(key)) {
            begin(token, key.text());
        }
        return isDigit(key);
    }

    [[nodiscard]] QString prompt(CellRef /*token*/) const override {
        return MovePicker::tr("%1: pick a value to move in");
    }

private:
    void begin(CellRef token, const QString& digits) {
        const MoveCount moves = legal().countIn(token.component, 0);
        const SumMove first = legal().firstIn(token.component, 0).value_or(SumMove{token.component, {}});
        if (moves > 1 && first.move.a == 0) {
            view().askForCount(
                {.name = MovePicker::tr("new nimber"), .initial = digits, .take = [this, token](Count nimber) {
                     match().attempt({token.component, {0, 0, nimber}});
                 }});
        } else {
            choose(moves > 1 ? legal().page(*legal().indexOf(first), static_cast<std::size_t>(moves))
                             : std::vector{first});
        }
    }
};

}  // namespace

const SumMoveSet& MovePicker::legal() const {
    static const SumMoveSet none;
    const Study& study = match_.study();
    return study.analysis() ? study.analysis()->legal(study.mover()) : none;
}

std::vector<SumMove> MovePicker::legalAmong(std::vector<SumMove> moves) const {
    std::erase_if(moves, [this](const SumMove& move) { return !legal().contains(move); });
    return moves;
}

std::optional<SumMove> MovePicker::steppedMove(CellRef cell, const std::optional<SumMove>& shown, int steps) const {
    const std::optional<SumMove> first = legal().firstIn(cell.component, cell.cell);
    if (!first) {
        return std::nullopt;
    }
    const MoveCount start = *legal().indexOf(*first);
    const std::optional<MoveCount> now = shown && cellOf(*shown) == cell ? legal().indexOf(*shown) : std::nullopt;
    const MoveCount next =
        std::min(now.value_or(start - 1) + steps, start + legal().countIn(cell.component, cell.cell) - 1);
    return next < start ? std::nullopt : std::optional(legal().at(next));
}

void MovePicker::choose(std::vector<SumMove> moves) const {
    const SumMove first = moves.front();
    moves = legalAmong(std::move(moves));
    if (moves.size() < 2) {
        match_.attempt(moves.empty() ? first : moves.front());
        return;
    }
    auto* menu = new QMenu(&view_);
    menu->setObjectName("moveMenu");
    for (const SumMove& move : moves) {
        menu->addAction(toQString(describe(position(), move)).replace('&', "&&"),
                        [&match = match_, move] { match.attempt(move); });
    }
    QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    QObject::connect(&match_.study(), &Study::leavingPosition, menu, &QMenu::close);
    const CellBox* box = view_.boardLayout().find(cellOf(first));
    const QRect card = box != nullptr ? box->card.toRect() : view_.viewport()->rect();
    menu->popup(view_.viewport()->mapToGlobal(QPoint(card.right(), card.center().y())));
    menu->setActiveAction(menu->actions().constFirst());
}

std::unique_ptr<MovePicker> makeTokenPicker(Match& match, BoardView& view) {
    return std::make_unique<TokenPicker>(match, view);
}

}  // namespace nimscope
