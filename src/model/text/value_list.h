#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/support/job.h"

namespace nimscope {

struct ValueList {
    std::optional<std::int64_t> first;  // the n of the first value, if the text says
    std::vector<std::string> values;    // as Nimscope would print them
    std::optional<Message> remark;      // about a line or cell that was passed over, but may have been a value
};

// Reads a list of values, or a table of n and its value; docs/importing.md says what it takes. Throws Error,
// naming the cell.
[[nodiscard]] ValueList readValueList(std::string_view text, const Job& job);

}  // namespace nimscope
