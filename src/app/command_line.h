#pragma once

#include <optional>
#include <string>
#include <vector>

#include "document/chapter.h"
#include "model/explain/practice.h"
#include "model/support/budget_flags.h"

namespace nimscope {

struct Lesson;

// The arguments of the window's program, as they were typed. docs/figures.md describes them.
struct CommandLine {
    std::optional<std::string> document;
    std::optional<std::string> position;
    std::vector<std::string> scripts;
    std::string encoding;
    std::optional<std::string> exportPath;
    std::string figure;
    std::optional<std::string> chapter;
    std::optional<std::string> preset;
    std::optional<std::string> width;
    std::optional<std::string> height;
    std::optional<std::string> dpi;
    std::optional<std::string> columns;
    std::optional<std::string> font;
    std::optional<std::string> fontSize;
    std::optional<std::string> title;
    std::optional<std::string> xTitle;
    std::optional<std::string> yTitle;
    std::optional<std::string> key;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::optional<std::string> yFrom;
    std::optional<std::string> yTo;
    std::optional<std::string> game;
    std::vector<std::string> with;
    std::optional<std::string> wrap;
    std::optional<std::string> base;
    std::optional<std::string> language;
    std::optional<std::string> lesson;
    std::optional<std::string> practice;
    std::string difficulty = "easy";
    std::uint64_t seed = PracticePlan::usualSeed;
    std::size_t exercises = PracticePlan::usualCount;
    std::vector<std::string> ask;
    std::size_t students = 0;
    std::optional<std::string> names;
    BudgetFlags budget;
    // Each switch is 1 if it is turned on, -1 if it is turned off, and 0 to stay as it was saved.
    int zeros = 0;
    int answers = 0;
    int math = 0;
    int bare = 0;
    int cards = 0;
    int greyscale = 0;
    int transparent = 0;
    int textAsPaths = 0;
    bool present = false;
    bool positions = false;
    bool contents = false;
    bool carryOn = false;
    bool misere = false;

    // The chapter that --position and --script make. Throws Error.
    [[nodiscard]] Chapter chapterOfPosition(const Job& job = {}) const;
    [[nodiscard]] std::vector<Chapter> chaptersOfDocument(const Job& job = {}) const;
    // What --lesson, --chapter, --practice and --students or --names ask for. Each throws Error.
    [[nodiscard]] std::size_t indexOfLesson(const std::vector<Lesson>& course) const;
    [[nodiscard]] std::optional<std::size_t> indexOfChapter(const std::vector<Chapter>& chapters) const;
    [[nodiscard]] PracticePlan practicePlan(const Job& job = {}) const;
    [[nodiscard]] QStringList studentNames() const;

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
