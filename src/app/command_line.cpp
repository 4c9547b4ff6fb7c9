#include "app/command_line.h"

#include <CLI/CLI.hpp>
#include <iostream>

#include "app/practice_of.h"
#include "common/files.h"
#include "common/language.h"
#include "document/course.h"
#include "document/document_format.h"
#include "document/examples.h"
#include "figures/export/figure.h"
#include "figures/export/sizes.h"
#include "figures/lessons/handout.h"
#include "model/notation/notation.h"
#include "model/scripts/script.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

void addFigureOptions(CommandLine& line, CLI::App& app, CLI::Option* output) {
    const auto setting = [&](const char* flag, auto& value, const char* type, const char* help) {
        return app.add_option(flag, value, help)
            ->type_name(type)
            ->needs(output)
            ->group("Figure (the default is what the document has saved)");
    };
    std::vector<std::string> presets;
    std::ranges::transform(sizePresets(), std::back_inserter(presets), &SizePreset::name);
    setting("--preset", line.preset, "SIZE", "A usual size")->check(CLI::IsMember(presets));
    setting("--width", line.width, "LENGTH", "In mm, cm, in, pt or px (85mm)");
    setting("--height", line.height, "LENGTH", "The same (60mm)");
    setting("--dpi", line.dpi, "N", "For PNG and for lengths in px (300)");
    setting("--columns", line.columns, "N", "Of panels");
    setting("--font", line.font, "FAMILY", "An installed font, or serif, sans-serif or monospace");
    setting("--font-size", line.fontSize, "PT", "In points (9 for a paper, 20 for a slide)");
    setting("--title", line.title, "TEXT", "The title; '' for none");
    setting("--x-title", line.xTitle, "TEXT", "The label of the horizontal axis");
    setting("--y-title", line.yTitle, "TEXT", "The label of the vertical axis");
    setting("--key", line.key, "PLACE", "Where the key goes")
        ->check(CLI::IsMember({"top", "bottom", "right", "none"}));
    setting("--from", line.from, "A", "The start of the range");
    setting("--to", line.to, "B", "The end of the range");
    setting("--y-from", line.yFrom, "A", "The start of the vertical range; -1 takes a thermograph below 0");
    setting("--y-to", line.yTo, "B", "The end of the vertical range");
    setting("--game", line.game, "N", "The game of a sum to chart, from 0");
    setting("--with", line.with, "RULE", "Add another game to the sg chart; may be repeated")
        ->allow_extra_args(false);
    setting("--wrap", line.wrap, "N", "The length of a row of the wrap figure");
    CLI::Option* last = setting("--base", line.base, "B", "Write n in this base, in a figure of SG values by n");
    const auto toggle = [&](const std::string& name, int& value, const char* help) {
        app.add_flag("--" + name + ",!--no-" + name, value, help)->needs(output)->group(last->get_group());
    };
    toggle("zeros", line.zeros, "Show only the zeros, in a figure of SG values by n");
    toggle("math", line.math, "Set $...$ in the title and labels as mathematics");
    toggle("bare", line.bare, "Leave out stars, rings, arrows and badges");
    toggle("answers", line.answers, "Show a board's values; make the answer key of a handout");
    toggle("cards", line.cards, "Draw a board on cards, as the window does");
    toggle("greyscale", line.greyscale, "Use no colour");
    toggle("transparent", line.transparent, "Draw no background");
    toggle("text-as-paths", line.textAsPaths, "Write an SVG's text as outlines, which need no font");
}

// In the order of Question, from WhoWins on, and as documents spell them.
const std::vector<std::string> questionNames{"who-wins",        "find-move",  "find-value",
                                             "find-every-move", "mark-graph", "mark-heaps"};
const std::vector<std::string> difficultyNames{"easy", "medium", "hard"};

void addCourseOptions(CommandLine& line, CLI::App& app, CLI::Option* output) {
    const std::string group = "The course and practice";
    CLI::Option* lesson =
        app.add_option("--lesson", line.lesson, "A class of the course, by its number or its name")
            ->type_name("N")
            ->group(group)
            ->excludes("DOCUMENT", "--position", "--script");
    CLI::Option* practice =
        app.add_option("--practice", line.practice, "Exercises on a game, such as nim or coins+nim")
            ->type_name("RULE")
            ->group(group)
            ->excludes("DOCUMENT", "--position", "--lesson");
    CLI::Option* contents = app.add_flag("--contents", line.contents, "Start on the contents of the course");
    CLI::Option* carryOn =
        app.add_flag("--carry-on", line.carryOn, "Start where you stopped in the course")->excludes(contents);
    for (CLI::Option* flag : {contents, carryOn}) {
        flag->group(group)
            ->excludes(lesson, practice, output)
            ->excludes("DOCUMENT", "--position", "--script", "--positions");
    }
    const auto setting = [&](const char* flag, auto& value, const char* type, const char* help) {
        return app.add_option(flag, value, help)->type_name(type)->needs(practice)->group(group);
    };
    setting("--ask", line.ask, "KIND", "The kinds of question, with commas (who-wins,find-move)")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(questionNames));
    setting("--difficulty", line.difficulty, "LEVEL", "How large the positions are (easy)")
        ->check(CLI::IsMember(difficultyNames));
    setting("--exercises", line.exercises, "N", "How many (6)")
        ->check(CLI::Range(std::size_t{1}, PracticePlan::mostExercises));
    setting("--seed", line.seed, "N", "Another gives other exercises (1)")
        ->check(CLI::Range(std::uint64_t{0}, PracticePlan::largestSeed));
    app.add_flag("--misere", line.misere, "Practise under misère play")->needs(practice)->group(group);
    setting("--students", line.students, "N", "Make the handout a different sheet for each of so many")
        ->check(CLI::Range(std::size_t{1}, PracticePlan::mostSheets))
        ->needs(output)
        ->excludes("--chapter");
    setting("--names", line.names, "FILE", "The same, for each name in a file with one to a line")
        ->needs(output)
        ->excludes("--students", "--chapter");
}

// The last comes first.
Scripts scriptsOf(const CommandLine& line, const Job& job) {
    Scripts loaded;
    const std::vector<std::string> names = scriptNamesOf(line.scripts);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string& path = line.scripts[index];
        const std::string source = within(path, [&] {
            return decodeText(readFile(QString::fromStdString(path), {}, FileKind::Script), line.encoding);
        });
        if (const std::optional<Message> named = noteOnName(path, names[index])) {
            std::cerr << "nimscope: note: " << inEnglish(*named) << '\n';
        }
        loaded.insert(loaded.begin(), loadScript({names[index], source}, job));
    }
    return loaded;
}

}  // namespace

std::optional<int> CommandLine::parse(int argc, char** argv) {
    CLI::App app("A workbench for combinatorial games. With --export it writes a figure, and needs no display.",
                 "nimscope");
    app.allow_windows_style_options(false);  // /notes/a.nimscope is a file on Windows too
    app.set_version_flag("--version", "nimscope " NIMSCOPE_VERSION);
    CLI::Option* file = app.add_option("DOCUMENT", document, "A .nimscope file");
    app.add_option("--position", position, "A position in the notation")->excludes(file);
    app.add_option("--script", scripts, "Add the ruleset NAME, written in Lua")
        ->type_name("NAME.lua")
        ->allow_extra_args(false)
        ->excludes(file);
    app.add_option("--encoding", encoding, "The encoding of those files, as iconv names it")->type_name("NAME");
    CLI::Option* output =
        app.add_option("--export", exportPath, "Write a .svg, .pdf, .png, .tex or .csv file")->type_name("OUT");
    const QString figures = (figureNames() + QStringList{handoutFigure, slidesFigure}).join(',');
    output->needs(app.add_option("--figure", figure,
                                 "What to draw. Several, with commas, are panels; board@2 is from chapter 2")
                      ->type_name("NAME:{" + figures.toStdString() + '}')
                      ->needs(output));
    app.add_option("--chapter", chapter, "The chapter, from 1 (default: the first that has the figure)")
        ->type_name("N");
    addFigureOptions(*this, app, output);
    budget.addTo(app);
    std::vector<std::string> languages;
    for (const QString& code : availableLanguages()) {
        languages.push_back(code.toStdString());
    }
    app.add_option("--lang", language, "The language (default: as chosen in the window, or the system's)")
        ->check(CLI::IsMember(languages));
    app.add_flag("--present", present, "Start in presentation mode")->excludes(output);
    app.add_flag("--positions", positions, "Print the position on each chapter's board, and need no display")
        ->excludes(output, "--present");
    addCourseOptions(*this, app, output);
    try {
        app.parse(argc, argv);
        if (chapter && !lesson && !practice && !(document && exportPath)) {
            throw CLI::RequiresError("--chapter", "--lesson, --practice, or a DOCUMENT and --export");
        }
        if (positions && !lesson && !practice && !document) {
            throw CLI::RequiresError("--positions", "DOCUMENT, --lesson or --practice");
        }
        if ((students > 0 || names) && figure != handoutFigure.toStdString()) {
            throw CLI::RequiresError(names ? "--names" : "--students", "--figure handout");
        }
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exitStatus(Error::Kind::BadInput);
    }
}

Chapter CommandLine::chapterOfPosition(const Job& job) const {
    Scripts loaded = scriptsOf(*this, job);
    const auto example = [&] {
        const std::vector games{Component(loaded.front(), loaded.front()->description().example)};
        return Position(games, usualConventionOf(games));
    };
    Chapter made = chapterOf(
        {}, position ? within("--position", [&] { return parsePosition(*position, job, loaded); }) : example());
    made.scripts = std::move(loaded);
    return made;
}

std::vector<Chapter> CommandLine::chaptersOfDocument(const Job& job) const {
    const std::string path = document.value_or("");
    return within(path, [&] {
        return readDocument(decodeText(readFile(QString::fromStdString(path)), encoding), job).chapters;
    });
}

std::size_t CommandLine::indexOfLesson(const std::vector<Lesson>& course) const {
    std::string list;
    for (std::size_t index = 0; index < course.size(); ++index) {
        const std::string number = std::to_string(index + 1);
        if (lesson == number || lesson == course[index].id.toStdString()) {
            return index;
        }
        list += "\n  " + number + ' ' + course[index].id.toStdString();
    }
    throw badInput(
        userText("--lesson: there is no class " + lesson.value_or("") + ". These are the classes:" + list));
}

PracticePlan CommandLine::practicePlan(const Job& job) const {
    PracticePlan plan;
    const Scripts loaded = scriptsOf(*this, job);
    for (const QString& name : QString::fromStdString(practice.value_or("")).split('+')) {
        plan.games.push_back(within("--practice", [&] { return parseRuleset(name.toStdString(), loaded); }));
    }
    plan.difficulty =
        1 + static_cast<unsigned>(std::ranges::find(difficultyNames, difficulty) - difficultyNames.begin());
    plan.seed = seed;
    plan.count = exercises;
    plan.convention = misere ? Convention::Misere : plan.games.front()->description().usualConvention;
    if (!ask.empty()) {
        // In the dialog's order, so that a seed gives the same exercises there.
        plan.questions.clear();
        for (std::size_t index = 0; index < questionNames.size(); ++index) {
            if (std::ranges::count(ask, questionNames[index]) > 0) {
                plan.questions.push_back(static_cast<Question>(index + 1));
            }
        }
    }
    return plan;
}

QStringList CommandLine::studentNames() const {
    if (!names) {
        return QStringList(static_cast<qsizetype>(students));
    }
    return within(*names, [&] {
        QStringList read =
            namesIn(QString::fromStdString(decodeText(readFile(QString::fromStdString(*names)), encoding)));
        if (read.empty()) {
            throw badInput(userText("there is no name in it"));
        }
        return read;
    });
}

int report(const Error& error) {
    std::cerr << "nimscope: " << error.what() << '\n';
    return exitStatus(error.kind());
}

}  // namespace nimscope
