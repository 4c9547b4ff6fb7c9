#include "app/boards/board_controls.h"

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
        const SumMove first = legal().firstIn(token.component, 0).value_or(SumMove{token.component, {}});
        if (legal().countIn(token.component, 0) < 2) {
            choose({first});
        } else if (choiceOf(first.move).list != Token::smallerNimbers) {
            choose(legal().allIn(token));
        } else {
            view().askForCount(
                {.name = MovePicker::tr("new nimber"), .initial = digits, .take = [this, token](Count nimber) {
                     match().attempt({token.component, moveOf(0, Choice{Token::smallerNimbers, nimber})});
                 }});
        }
    }
};

}  // namespace

template <>
Controls makeControls<Token>() {
    return controlsOf<CellEditor, TokenPicker>;
}

}  // namespace nimscope
