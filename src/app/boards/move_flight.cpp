#include "app/boards/move_flight.h"

#include "app/window/appearance.h"

namespace nimscope {

MoveFlight::MoveFlight() {
    setStartValue(0.0);
    setEndValue(1.0);
}

void MoveFlight::play(const Study& study, const SumMove& move) {
    const History& history = study.document().current().history;
    const BoardFigure& figure = figureOf(history.position()[move.component].board());
    move_ = move;
    before_.reset();
    if (figure.paint == nullptr || figure.tracesOf != nullptr) {
        before_ = history.positionAt(history.record().nodes[history.record().current].parent);
    }
    setDuration(figure.flightMilliseconds);
    start();
}

void MoveFlight::paint(Canvas& canvas, const BoardLayout& layout, const Scene& scene, std::size_t firstSlot) const {
    const Theme theme = currentTheme();
    if (!before_) {
        paintBoard(canvas, layout, scene, theme);
        if (const CellBox* box = layout.find(cellOf(move_));
            box != nullptr && box->figure->paintFlight != nullptr) {
            box->figure->paintFlight({canvas, scene, theme, layout, box->cell}, *box, move_.move,
                                     currentValue().toReal());
        }
        return;
    }
    Scene earlier;
    earlier.position = *before_;
    earlier.mover = opponent(scene.mover);
    earlier.move = move_;
    earlier.played.assign(scene.played.begin() + (scene.played.empty() ? 0 : 1), scene.played.end());
    earlier.flight = currentValue().toReal();
    BoardLayout before(earlier.position, canvas.typeface(), layout.options());
    before.arrange(layout.area(), firstSlot, SIZE_MAX);
    paintBoard(canvas, before, earlier, theme);
}

}  // namespace nimscope
