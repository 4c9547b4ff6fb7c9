#pragma once

#include <chrono>
#include <string>

namespace nimscope::cli {

struct ChildRun {
    std::string output;   // its first few kilobytes
    std::string failure;  // such as "exits with status 1", or empty
    bool notFound = false;
};

// Runs a line of the shell with this as its standard input, and ends it if it takes longer. Throws Error.
[[nodiscard]] ChildRun runChild(const std::string& command, const std::string& input, std::chrono::seconds allowed);

}  // namespace nimscope::cli
