#include "model/games/searched_graph_game.h"

namespace nimscope {

SharedRuleset makeCol() {
    return std::make_shared<ColouringGame>(
        Description{
            .name = "col",
            .title = phrase("Col", "Col"),
            .rules = {phrase("Col",
                             "On your turn, colour one vertex. Alice (Left) uses blue, and Bob (Right) uses red."),
                      phrase("Col", "You may not colour a vertex that an edge joins to one of your own colour. So "
                                    "each move reserves its neighbours for your opponent."),
                      phrase("Col",
                             "The board shows only the vertices that can still be coloured. One that is marked "
                             "blue (L) is reserved for Alice, and one that is marked red (R) for Bob.")},
            .example = {},
            .gist = phrase("Col", "Colour a vertex, which reserves its neighbours for your opponent.")},
        graphs::Barred::Mover, "a-b-c-d-e-a, b-e, d-f, f:R");
}

}  // namespace nimscope
