#include "cli/shared_options.h"

#include <CLI/CLI.hpp>

#include <iostream>

#include "cli/console.h"
#include "model/scripts/scripted_game.h"
#include "model/support/unicode.h"

namespace nimscope::cli {
namespace {

// A search runs a script very many times, so only its first lines are shown.
Script::Printer printerToStandardError() {
    return [lines = std::make_shared<int>()](const std::string& line) {
        constexpr int mostLines = 1000;
        if (*lines < mostLines) {
            std::cerr << line + '\n';
            printNote(++*lines == mostLines
                          ? std::optional(userText("what the script prints after 1000 lines is left out"))
                          : std::nullopt);
        }
    };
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
    budget_.addTo(command);
    command.add_flag("--json", json_, "Print JSON");
}

Scripts SharedOptions::load(const std::vector<std::string>& paths, const Job& job) const {
    Scripts scripts;
    const std::vector<std::string> names = scriptNamesOf(paths);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string& path = paths[index];
        const Script script{names[index],
                            within(path, [&] { return decodeText(readInput(path, FileKind::Script), encoding_); }),
                            printerToStandardError()};
        printNote(noteOnName(path, script.name));
        scripts.insert(scripts.begin(), loadScript(script, job));
        printNote(scripts.front()->as<ScriptedGame>()->signature().remark());
        if (offersNoMoves(script, job.budget())) {
            printNote(
                userText(path + " calls neither move nor split in the small states tried, so they have no moves"));
        }
    }
    return scripts;
}

}  // namespace nimscope::cli
