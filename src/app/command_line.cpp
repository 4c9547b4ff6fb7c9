#include "app/command_line.h"

#include <CLI/CLI.hpp>
#include <iostream>

#include "common/files.h"
#include "common/language.h"
#include "document/document_format.h"
#include "document/examples.h"
#include "figures/export/figure.h"
#include "figures/lessons/handout.h"
#include "model/notation/notation.h"
#include "model/scripts/script.h"
#include "model/support/unicode.h"

namespace nimscope {

std::optional<int> CommandLine::parse(int argc, char** argv) {
    CLI::App app("A workbench for combinatorial games. With --export it writes a figure, and needs no display.",
                 "nimscope");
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
    std::vector<std::string> figures;
    for (const QString& name : figureNames() + QStringList{handoutFigure, slidesFigure}) {
        figures.push_back(name.toStdString());
    }
    output->needs(app.add_option("--figure", figure, "What to draw")->check(CLI::IsMember(figures))->needs(output));
    const auto setting = [&](const char* flag, std::optional<std::string>& value, const char* type,
                             const char* help) {
        return app.add_option(flag, value, help)->type_name(type)->needs(output);
    };
    setting("--chapter", chapter, "N",
            "The chapter of the document, from 1 (default: the first that has the figure)")
        ->needs(file);
    setting("--width", width, "LENGTH", "In mm, cm, in, pt or px (default: as saved, or 85mm)");
    setting("--height", height, "LENGTH", "(default: as saved, or 60mm)");
    setting("--dpi", dpi, "N", "For PNG and for lengths in px (default: as saved, or 300)");
    setting("--title", title, "TEXT", "The figure's title");
    setting("--from", from, "A", "The start of the range");
    setting("--to", to, "B", "The end of the range");
    setting("--game", game, "N", "The game of a sum to chart, from 0 (default: the first that suits)");
    setting("--wrap", wrap, "N", "The length of a row of the wrap figure (default: by the period)");
    setting("--base", base, "B", "Write n in this base, in a figure of SG values by n");
    app.add_flag("--zeros", zeros, "Show only the zeros, in a figure of SG values by n")->needs(output);
    app.add_flag("--answers", answers, "Make the answer key of a handout")->needs(output);
    std::vector<std::string> languages;
    for (const QString& code : availableLanguages()) {
        languages.push_back(code.toStdString());
    }
    app.add_option("--lang", language, "The language (default: as chosen in the window, or the system's)")
        ->check(CLI::IsMember(languages));
    app.add_flag("--present", present, "Start in presentation mode")->excludes(output);
    app.add_flag("--positions", positions, "Print the position on each chapter's board, and need no display")
        ->needs(file)
        ->excludes(output, "--present");
    try {
        app.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exitStatus(Error::Kind::BadInput);
    }
}

Chapter CommandLine::chapterOfPosition() const {
    Scripts loaded;
    const std::vector<std::string> names = scriptNamesOf(scripts);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string& path = scripts[index];
        const std::string source = within(path, [&] {
            return decodeText(readFile(QString::fromStdString(path), {}, FileKind::Script), encoding);
        });
        if (const std::optional<Message> named = noteOnName(path, names[index])) {
            std::cerr << "nimscope: note: " << inEnglish(*named) << '\n';
        }
        loaded.insert(loaded.begin(), loadScript({names[index], source}));
    }
    Chapter made =
        chapterOf({}, position ? within("--position", [&] { return parsePosition(*position, {}, loaded); })
                               : Position({Component(loaded.front(), loaded.front()->description().example)}));
    made.scripts = std::move(loaded);
    return made;
}

std::vector<Chapter> CommandLine::chaptersOfDocument() const {
    const std::string path = document.value_or("");
    return within(
        path, [&] { return readDocument(decodeText(readFile(QString::fromStdString(path)), encoding)).chapters; });
}

int report(const Error& error) {
    std::cerr << "nimscope: " << error.what() << '\n';
    return exitStatus(error.kind());
}

}  // namespace nimscope
