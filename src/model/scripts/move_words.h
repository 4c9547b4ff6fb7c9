#pragma once

#include "model/scripts/scripted_game.h"

namespace nimscope {

// Returns a text such as "last = 2".
[[nodiscard]] std::string showExtras(ItemsView extras, const StateType& type);
// Returns the states that an option leaves, such as "(5,1) + (2,2)".
[[nodiscard]] std::string showParts(const ScriptOption& option, StateType::Kind kind, const char* plus);

// Says what a move changes, such as "Item 2: from 4 to 1". `number` is what its cell is called, if it must be
// named.
[[nodiscard]] Message describeOption(ItemsView before, const ScriptOption& option, const Signature& signature,
                                     std::optional<std::size_t> number);
// Returns the script's own name for a move. It can be translated if the script is one of the gallery's.
[[nodiscard]] Message wordsOfLabel(const std::string& label, const Signature& signature);

}  // namespace nimscope
