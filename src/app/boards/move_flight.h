#pragma once

#include <QVariantAnimation>

#include "document/study.h"
#include "figures/boards/board_figure.h"

namespace nimscope {

// The animation of the move that has just been played.
class MoveFlight : public QVariantAnimation {
public:
    MoveFlight();

    // Starts it. The study is at the position after the move.
    void play(const Study& study, const SumMove& move);
    [[nodiscard]] bool isRunning() const { return state() == Running; }
    // Draws the board with the move on its way. `layout` and `scene` are those after the move.
    void paint(Canvas& canvas, const BoardLayout& layout, const Scene& scene, std::size_t firstSlot) const;

private:
    SumMove move_;
    std::optional<Position> before_;  // a move in a diagram is animated on the board as it was
};

}  // namespace nimscope
