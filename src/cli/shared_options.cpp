#include "cli/shared_options.h"

#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/console.h"
#include "model/scripts/script_ruleset.h"
#include "model/text/unicode.h"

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

// To return the options, or to write moves for move, makes every value 0 without an error.
bool mayOfferMoves(std::string_view source) {
    for (std::size_t at = source.find("move"); at != std::string_view::npos; at = source.find("move", at + 1)) {
        if (!source.substr(at).starts_with("moves")) {
            return true;
        }
    }
    return source.find("split") != std::string_view::npos;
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
    for (const std::string& path : scripts_) {
        const std::string source =
            within(path, [&] { return decodeText(readInput(path, FileKind::Script), encoding_); });
        scripts.insert(scripts.begin(), loadScript({scriptNameOf(path), source}, job));
        if (!mayOfferMoves(source)) {
            std::cerr << "nimscope-cli: note: " << path << " calls neither move nor split, so it has no moves\n";
        }
    }
    return scripts;
}

}  // namespace nimscope::cli
