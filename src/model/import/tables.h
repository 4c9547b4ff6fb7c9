#pragma once

#include <string>

#include "model/core/position.h"

namespace nimscope {

// Turns a table's bytes into text. With no encoding named, a Chinese or Japanese header shows GB18030 or CP932.
[[nodiscard]] std::string decodeTable(std::string bytes, std::string encoding);

struct CountTable {
    Position position;
    // A line or an empty cell that was passed over may have been meant as a pile. This says so.
    std::optional<Message> remark;
};

// Reads a table of counts, as people and spreadsheets save it; docs/importing.md says what it takes.
// Throws Error, naming the cell, at anything damaged and at anything that can be read in two ways.
[[nodiscard]] CountTable readCountTable(std::string bytes, const SharedRuleset& ruleset, const Job& job = {},
                                        const std::string& encoding = {});

struct ValueList {
    std::optional<std::int64_t> first;  // the n of the first value, if the text says
    std::vector<std::string> values;    // as Nimscope would print them
    std::optional<Message> remark;      // about a line or cell that was passed over, but may have been a value
};

// Reads a list of values, or a table of n and its value; docs/importing.md says what it takes. Throws Error,
// naming the cell.
[[nodiscard]] ValueList readValueList(std::string_view text, const Job& job);

}  // namespace nimscope
