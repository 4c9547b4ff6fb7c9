#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "model/boards/loop/loop.h"
#include "model/values/loopy/loopy_text.h"

namespace nimscope {
namespace {

void writeLoop(CellBox& box, const Position& position, const BoardOptions& /*options*/) {
    const Component& term = position[box.cell.component];
    box.heading =
        toQString(loopy::brief(Loop::decode(term.negated ? *term.board().negative(*term.state) : *term.state)));
}

void paintLoop(const Look& look, const CellBox& box) {
    look.canvas.text(box.card.center(), Qt::AlignHCenter, box.heading, look.theme.text, TextSize::Bold);
    if (look.move()) {
        look.canvas.text(box.card.center() + QPointF(0, 1.4 * look.em), Qt::AlignHCenter,
                         toQString(phrase("Board", "move here")), look.moveColor(), TextSize::Small);
    }
}

}  // namespace

template <>
BoardFigure makeFigure<Loop>() {
    return {.height = 0, .besideDiagrams = 5, .keepsNumberRow = true, .fill = writeLoop, .paint = paintLoop};
}

}  // namespace nimscope
