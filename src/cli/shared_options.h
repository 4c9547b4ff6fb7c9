#pragma once

#include <string>
#include <vector>

#include "cli/commands.h"
#include "model/support/budget_flags.h"

namespace CLI {
class App;
}

namespace nimscope::cli {

// The flags that the commands have in common, as typed. Each reader throws Error.
class SharedOptions {
public:
    void addTo(CLI::App& command);
    // Adds --script and --encoding. For the program as a whole too, so that they may come before the command.
    void addScriptTo(CLI::App& command);

    [[nodiscard]] Output output() const { return json_ ? Output::Json : Output::Text; }
    [[nodiscard]] const std::string& encoding() const { return encoding_; }
    [[nodiscard]] Budget budget() const { return budget_.read(); }
    [[nodiscard]] Scripts scripts(const Job& job) const { return load(scripts_, job); }
    [[nodiscard]] Scripts load(const std::vector<std::string>& paths, const Job& job) const;

private:
    bool json_ = false;
    std::string encoding_;
    BudgetFlags budget_;
    std::vector<std::string> scripts_;
};

}  // namespace nimscope::cli
