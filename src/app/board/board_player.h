#pragma once

#include <map>

#include "app/board/move_picker.h"

namespace nimscope {

// The board as a table to play on. It passes each click or key to the picker for that shape of cell.
class BoardPlayer final : public BoardInput {
public:
    BoardPlayer(Match& match, BoardView& view);

    void click(const Hit& hit) override;
    bool press(const QKeyEvent& key) override;
    void hover(const Hit& hit) override;
    [[nodiscard]] bool isMidMove() const override;
    void cancel() override;
    void decorate(Scene& scene) const override;
    [[nodiscard]] QString prompt() const override;

private:
    [[nodiscard]] MovePicker& pickerFor(CellRef cell) const;

    Match& match_;
    Study& study_;
    BoardView& view_;
    std::map<Shape, std::unique_ptr<MovePicker>> pickers_;  // some serve several shapes; see pickerFor()
};

}  // namespace nimscope
