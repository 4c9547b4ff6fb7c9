#pragma once

#include <string>

#include "model/game/position.h"

namespace nimscope {

struct CountTable {
    Position position;
    // A line or an empty cell that was passed over may have been meant as a pile. This says so.
    std::optional<Message> remark;
};

// Reads a table of counts, as people and spreadsheets save it; docs/importing.md says what it takes.
// Throws Error, naming the cell, at anything damaged and at anything that can be read in two ways.
[[nodiscard]] CountTable readCountTable(std::string bytes, const SharedRuleset& ruleset, const Job& job = {},
                                        const std::string& encoding = {});

}  // namespace nimscope
