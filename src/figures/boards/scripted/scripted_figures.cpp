#include "figures/boards/scripted/scripted_figures.h"

#include "model/boards/scripted/scripted.h"

namespace nimscope {

template <>
BoardFigure makeFigure<Scripted>() {
    return {.variantFor = [](const BoardKind& board) -> const BoardFigure& {
        const StateType& type = static_cast<const Scripted&>(board).type();
        if (!type.hasLetters()) {
            return numberFigure();
        }
        return type.kind == StateType::Kind::Word ? wordFigure() : letterGridFigure();
    }};
}

}  // namespace nimscope
