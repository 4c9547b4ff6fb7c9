#include "cli/shared_options.h"

#include <CLI/CLI.hpp>

#include "cli/console.h"
#include "model/scripts/script.h"
#include "model/support/unicode.h"

namespace nimscope::cli {
namespace {

Count positiveCount(const char* flag, const std::string& text, Count most) {
    return within(flag, [&] {
        const Count count = parseCount(text);
        if (count == 0 || count > most) {
            Scanner(text).failExpecting(phrase("Document", "a whole number from %1 to %2").with(1, most));
        }
        return count;
    });
}

}  // namespace

void SharedOptions::addScriptTo(CLI::App& command) {
    const auto add = [this](const std::vector<std::string>& paths) {
        scripts_.insert(scripts_.end(), paths.begin(), paths.end());
    };
    command.add_option_function<std::vector<std::string>>("--script", add, "Add the ruleset NAME, written in Lua")
        ->type_name("NAME.lua")
        ->allow_extra_args(false)
        ->trigger_on_parse();
    command.add_option("--encoding", encoding_, "The encoding of the files, as iconv names it")->type_name("NAME");
}

void SharedOptions::addTo(CLI::App& command) {
    addScriptTo(command);
    command.add_option("--threads", threads_, "Use at most N threads (default: one for each core)")->type_name("N");
    command.add_option("--seconds", seconds_, "Give up after N seconds (default: 30, or 8 for a script)")
        ->type_name("N");
    command.add_option("--megabytes", megabytes_, "Give up on a search whose tables pass N MB (default: 1000)")
        ->type_name("N");
    command.add_flag("--json", json_, "Print JSON");
}

Budget SharedOptions::budget() const {
    Budget budget;
    if (threads_) {
        budget.threads = static_cast<unsigned>(positiveCount("--threads", *threads_, 256));
    }
    if (seconds_) {
        budget.scriptTime = budget.time = std::chrono::seconds(positiveCount("--seconds", *seconds_, 100'000'000));
    }
    if (megabytes_) {
        budget.megabytes = positiveCount("--megabytes", *megabytes_, 200'000);
    }
    return budget;
}

Scripts SharedOptions::scripts(const Job& job) const {
    Scripts scripts;
    const std::vector<std::string> names = scriptNamesOf(scripts_);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string& path = scripts_[index];
        const Script script{names[index],
                            within(path, [&] { return decodeText(readInput(path, FileKind::Script), encoding_); })};
        printNote(noteOnName(path, script.name));
        scripts.insert(scripts.begin(), loadScript(script, job));
        if (offersNoMoves(script, job.budget())) {
            printNote(
                userText(path + " calls neither move nor split in the small states tried, so they have no moves"));
        }
    }
    return scripts;
}

}  // namespace nimscope::cli
