#include "model/games/searched_graph_game.h"

namespace nimscope {

SharedRuleset makeCol() {
    return std::make_shared<ColouringGame>(
        Description{
            .name = "col",
            .title = phrase("Col", "Col"),
            .rules = {phrase("Col", "On your turn, colour one vertex that has no colour yet. Alice (Left) uses "
                                    "blue, written L, and Bob (Right) uses red, written R."),
                      phrase("Col", "You may not colour a vertex that an edge joins to one of your own colour. So "
                                    "each move takes places away from you.")},
            .example = {},
            .gist = phrase("Col", "Give a vertex your colour, but not next to one that has your colour.")},
        graphs::Barred::Mover, "a-b-c-d-e-a, b-e, d-f, f:R");
}

}  // namespace nimscope
