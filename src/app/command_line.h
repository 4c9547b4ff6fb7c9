#pragma once

#include <optional>
#include <string>
#include <vector>

#include "document/chapter.h"

namespace nimscope {

// The arguments of the window's program, as they were typed. docs/figures.md describes them.
struct CommandLine {
    std::optional<std::string> document;
    std::optional<std::string> position;
    std::vector<std::string> scripts;
    std::string encoding;
    std::optional<std::string> exportPath;
    std::string figure;
    std::optional<std::string> chapter;
    std::optional<std::string> width;
    std::optional<std::string> height;
    std::optional<std::string> dpi;
    std::optional<std::string> title;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::optional<std::string> game;
    std::optional<std::string> wrap;
    std::optional<std::string> base;
    std::optional<std::string> language;
    bool zeros = false;
    bool answers = false;
    bool present = false;
    bool positions = false;

    // The chapter that --position and --script make. Throws Error.
    [[nodiscard]] Chapter chapterOfPosition() const;
    [[nodiscard]] std::vector<Chapter> chaptersOfDocument() const;

    // Returns the exit status if the program is done already: after --help, --version or a mistake.
    [[nodiscard]] std::optional<int> parse(int argc, char** argv);
};

// Prints the error, and returns the exit status that goes with it.
[[nodiscard]] int report(const Error& error);

// Does what --export asks. Throws Error.
void exportFromCommandLine(const CommandLine& arguments);
// Prints the position on the board of each of the document's chapters, a line each. Throws Error.
void printPositions(const CommandLine& arguments);

}  // namespace nimscope
