#include "figures/boards/scripted/scripted_figures.h"

#include "model/boards/scripted/scripted.h"

namespace nimscope {

template <>
BoardFigure makeFigure<Scripted>() {
    return {.variantFor = [](const BoardKind& board) -> const BoardFigure& {
        const Scripted::Setup& setup = static_cast<const Scripted&>(board).setup();
        const StateType& type = setup.state;
        if (!type.hasLetters()) {
            return std::array{numberFigure, boxFigure, dotFigure}[static_cast<std::size_t>(setup.looks.counters)]();
        }
        return type.kind == StateType::Kind::Word ? wordFigure() : letterGridFigure();
    }};
}

}  // namespace nimscope
