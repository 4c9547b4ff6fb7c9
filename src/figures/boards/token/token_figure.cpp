#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "model/boards/token/token.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

void writeValue(CellBox& box, const Position& position, const BoardOptions& /*options*/) {
    box.heading = toQString(briefIfQuick(cellValue(position, box.cell)));
}

void paintToken(const Look& look, const CellBox& box) {
    look.canvas.text(box.card.center(), Qt::AlignHCenter, box.heading, look.theme.text, TextSize::Bold);
    if (look.move()) {
        look.canvas.text(box.card.center() + QPointF(0, 1.4 * look.em), Qt::AlignHCenter,
                         toQString(phrase("Board", "move here")), look.moveColor(), TextSize::Small);
    }
}

}  // namespace

template <>
BoardFigure makeFigure<Token>() {
    return {.height = 0, .besideDiagrams = 5, .keepsNumberRow = true, .fill = writeValue, .paint = paintToken};
}

}  // namespace nimscope
