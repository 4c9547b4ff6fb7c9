#pragma once

#include "model/scripts/script.h"

namespace nimscope {

// What comes of trying a script that is being typed.
struct RulePreview {
    SharedRuleset ruleset;  // null if it cannot be loaded
    std::vector<PreviewRow> rows = {};
    std::optional<Message> error = {};
    int line = 0;
    std::vector<std::string> printed = {};  // the first lines
    std::size_t unprinted = 0;              // how many more there were
};

// Such a script may never end, so it gets far less time than usual. Throws only Cancelled.
[[nodiscard]] RulePreview previewRules(const Script& script, const Job& outer);

// What the columns of a game's preview hold, and a line that explains their signs.
struct PreviewHeadings {
    std::array<Message, 3> columns;
    Message legend = {};
};
[[nodiscard]] PreviewHeadings headingsFor(const Ruleset& game);

}  // namespace nimscope
