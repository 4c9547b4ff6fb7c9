#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "model/boards/loop/loop.h"
#include "model/boards/token/token.h"
#include "model/values/loopy/loopy_text.h"

namespace nimscope {
namespace {

void writeLoop(CellBox& box, const Position& position, const BoardOptions& /*options*/) {
    const Component& term = position[box.cell.component];
    box.heading =
        toQString(loopy::brief(Loop::decode(term.negated ? *term.board().negative(*term.state) : *term.state)));
}

}  // namespace

template <>
BoardFigure makeFigure<Token>();

// It looks like any other bare value.
template <>
BoardFigure makeFigure<Loop>() {
    BoardFigure figure = makeFigure<Token>();
    figure.fill = writeLoop;
    return figure;
}

}  // namespace nimscope
