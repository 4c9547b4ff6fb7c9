#include "figures/boards/scripted/scripted_figures.h"

#include "model/boards/scripted/scripted.h"

namespace nimscope {

template <>
BoardFigure makeFigure<Scripted>() {
    return {.variantFor = [](const BoardKind& board) -> const BoardFigure& {
        const Scripted::Setup& setup = static_cast<const Scripted&>(board).setup();
        const StateType& type = setup.state;
        if (!type.hasLetters()) {
            return setup.looks.counters == PieceLooks::Counters::Dots ? dotFigure() : numberFigure();
        }
        return type.kind == StateType::Kind::Word ? wordFigure() : letterGridFigure();
    }};
}

}  // namespace nimscope
