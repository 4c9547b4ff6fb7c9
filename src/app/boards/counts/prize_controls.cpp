#include "app/boards/counts/count_editor.h"
#include "model/boards/counts/prizes.h"

namespace nimscope {
namespace {

// A coin whose points are changed goes back into the row.
class PrizeEditor final : public CountEditor {
public:
    using CountEditor::CountEditor;

    void step(CellRef coin, std::size_t /*counter*/, int steps, int gesture) override {
        set({CellEditor::tr("Change a count"), gesture}, coin, 0, stepped(pointsOf(coin), steps));
    }

private:
    [[nodiscard]] Count pointsOf(CellRef coin) const { return prizeOf(gameOf(coin).count(coin.cell)).points; }

    void type(CellRef coin, const QString& digits) override {
        askForCount(pointsOf(coin), digits,
                    [=, this](Count typed) { set({CellEditor::tr("Change a count")}, coin, 0, typed); });
    }
};

class PrizePicker final : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef coin) override {
        match().attempt(
            {coin.component, taking(coin.cell, position()[coin.component].roleOf(match().study().mover()))});
    }

    [[nodiscard]] QString prompt(CellRef /*coin*/) const override {
        return MovePicker::tr("%1: pick a coin at either end");
    }
};

}  // namespace

template <>
Controls makeControls<Prizes>() {
    return controlsOf<PrizeEditor, PrizePicker>;
}

}  // namespace nimscope
