#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/support/message.h"

namespace nimscope {

// Whether the notation reads this as the name of a game, and not as a value or as several words.
[[nodiscard]] bool canNameGame(const std::string& name);

// Gives the game in each file a name that the notation can read. "Take-Half.lua" gives "take_half". Where that way
// gives no such name, one is made up that neither another of the files nor `taken` has: "1537D.lua" gives
// "my_1537d".
[[nodiscard]] std::vector<std::string> scriptNamesOf(const std::vector<std::string>& paths,
                                                     std::vector<std::string> taken = {});

// What to tell the user of the name that a file's game got. It is empty if that is simply the name of the file.
[[nodiscard]] std::optional<Message> noteOnName(const std::string& path, const std::string& name);

}  // namespace nimscope
