#include "model/games/searched_graph_game.h"

namespace nimscope {

SharedRuleset makeSnort() {
    return std::make_shared<ColouringGame>(
        Description{
            .name = "snort",
            .title = phrase("Snort", "Snort"),
            .rules = {phrase("Col",
                             "On your turn, colour one vertex. Alice (Left) uses blue, and Bob (Right) uses red."),
                      phrase("Snort", "You may not colour a vertex that an edge joins to one of the other colour. "
                                      "So each move reserves its neighbours for you."),
                      phrase("Col",
                             "The board shows only the vertices that can still be coloured. One that is marked "
                             "blue (L) is reserved for Alice, and one that is marked red (R) for Bob.")},
            .example = {},
            .gist = phrase("Snort", "Colour a vertex, which reserves its neighbours for you.")},
        graphs::Barred::Opponent, "2x3");
}

}  // namespace nimscope
