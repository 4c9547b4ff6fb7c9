#pragma once

#include <optional>
#include <string>

#include "model/support/job.h"

namespace nimscope {

// --threads, --seconds and --megabytes as they were typed, which both programs take.
struct BudgetFlags {
    std::optional<std::string> threads;
    std::optional<std::string> seconds;
    std::optional<std::string> megabytes;

    // `command` is a CLI::App, of which the model knows nothing.
    void addTo(auto& command) {
        command.add_option("--threads", threads, "Use at most N threads (default: one for each core)")
            ->type_name("N");
        command.add_option("--seconds", seconds, "Give up after N seconds (default: 30, or 8 for a script)")
            ->type_name("N");
        command.add_option("--megabytes", megabytes, "Give up on a search whose tables pass N MB (default: 1000)")
            ->type_name("N");
    }

    // Throws Error, which names the flag.
    [[nodiscard]] Budget read() const;
};

}  // namespace nimscope
