#include "model/game/grid.h"

#include "model/support/error.h"
#include "model/support/limits.h"

namespace nimscope {

State makeGrid(Count rows, Count columns, Square content) {
    if (rows == 0 || columns == 0) {
        throw Error(Error::Kind::BadInput, phrase("Grid", "a board needs at least one row and one column"));
    }
    if (Wide{rows} * columns > limits::squares) {
        throw Error(Error::Kind::Limit,
                    phrase("Grid", "a board can have at most %1 squares").with(limits::squares));
    }
    State grid(1 + (rows * columns), static_cast<Count>(content));
    grid.front() = columns;
    return grid;
}

}  // namespace nimscope
