#include "model/games/searched_graph_game.h"

namespace nimscope {

SharedRuleset makeSnort() {
    return std::make_shared<ColouringGame>(
        Description{
            .name = "snort",
            .title = phrase("Snort", "Snort"),
            .rules = {phrase("Col", "On your turn, colour one vertex that has no colour yet. Alice (Left) uses "
                                    "blue, written L, and Bob (Right) uses red, written R."),
                      phrase("Snort", "You may not colour a vertex that an edge joins to one of the other colour. "
                                      "So each move takes places away from your opponent.")},
            .example = {},
            .gist = phrase("Snort", "Give a vertex your colour, but not next to one that has the other colour.")},
        graphs::Barred::Opponent, "2x3");
}

}  // namespace nimscope
