#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/support/job.h"

namespace nimscope {

struct ValueList {
    std::optional<std::int64_t> first;  // the n of the first value, if the text says
    std::vector<std::string> values;    // as Nimscope would print them
};

// Reads values parted by white space, commas or semicolons, in an array's brackets or not; or lines of n and its
// value, as in a table or an OEIS b-file. A header line, and lines that start with #, are skipped. Throws Error,
// with the place.
[[nodiscard]] ValueList readValueList(std::string_view text, const Job& job);

}  // namespace nimscope
