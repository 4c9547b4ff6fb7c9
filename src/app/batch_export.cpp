#include "app/command_line.h"

#include <iostream>

#include "app/figures_of.h"
#include "app/handout_of.h"
#include "app/practice_of.h"
#include "common/language.h"
#include "document/course.h"
#include "figures/export/formats.h"
#include "figures/export/sizes.h"
#include "model/notation/notation.h"

namespace nimscope {
namespace {

std::int64_t integerIn(const std::string& flag, const std::string& text, Range range) {
    return within(flag, [&] {
        const std::int64_t value = parseInteger(text);
        if (!range.contains(value)) {
            throw badInput(expectedButFound(
                phrase("Document", "a whole number from %1 to %2").with(range.from, range.to), text));
        }
        return value;
    });
}

std::vector<Chapter> chaptersOf(const CommandLine& arguments, const Job& job) {
    if (arguments.lesson) {
        std::vector<Lesson> course = bundledLessons(currentLanguage());
        return std::move(course[arguments.indexOfLesson(course)].chapters);
    }
    if (arguments.practice) {
        return chaptersFor(arguments.practicePlan(job), job);
    }
    if (arguments.position || !arguments.scripts.empty()) {
        return {arguments.chapterOfPosition(job)};
    }
    if (!arguments.document) {
        throw badInput(userText("--export needs a document or --position, --lesson or --practice"));
    }
    return arguments.chaptersOfDocument(job);
}

void applySize(const CommandLine& arguments, FigureSettings& settings) {
    for (const SizePreset& preset : sizePresets()) {
        if (arguments.preset == preset.name) {
            preset.applyTo(settings);
        }
    }
    if (arguments.width) {
        settings.width = within("--width", [&] { return Length::parse(QString::fromStdString(*arguments.width)); });
    }
    if (arguments.height) {
        settings.height =
            within("--height", [&] { return Length::parse(QString::fromStdString(*arguments.height)); });
    }
    if (arguments.dpi) {
        settings.dpi = static_cast<int>(integerIn("--dpi", *arguments.dpi, FigureSettings::dpiRange));
    }
    if (arguments.columns) {
        settings.columns = static_cast<int>(integerIn("--columns", *arguments.columns, FigureSettings::panelRange));
    }
}

double pointsIn(const std::string& text) {
    constexpr Range range = FigureSettings::fontSizeRange;
    const double points = QString::fromStdString(text).remove("pt").toDouble();
    if (!(points >= range.from && points <= range.to)) {
        throw badInput(
            expectedButFound(phrase("Figure", "a size from %1 to %2 points").with(range.from, range.to), text));
    }
    return points;
}

void applyFlags(const CommandLine& arguments, FigureSettings& settings) {
    applySize(arguments, settings);
    for (const auto& [typed, text] : {std::pair(arguments.title, &settings.title),
                                      {arguments.xTitle, &settings.xTitle},
                                      {arguments.yTitle, &settings.yTitle}}) {
        *text = typed ? QString::fromStdString(*typed) : *text;
    }
    for (const auto& [given, setting] : {std::pair(arguments.zeros, &settings.sequence.zerosOnly),
                                         {arguments.answers, &settings.answers},
                                         {arguments.math, &settings.math},
                                         {arguments.bare, &settings.bare},
                                         {arguments.cards, &settings.cards},
                                         {arguments.greyscale, &settings.greyscale},
                                         {arguments.transparent, &settings.transparent},
                                         {arguments.textAsPaths, &settings.textAsPaths}}) {
        *setting = given == 0 ? *setting : given > 0;
    }
    if (arguments.font) {
        settings.font = QString::fromStdString(*arguments.font);
        within("--font", [&] { return exportTypeface(settings.font); });
    }
    if (arguments.fontSize) {
        settings.fontSize = within("--font-size", [&] { return pointsIn(*arguments.fontSize); });
    }
    if (arguments.key) {
        settings.key =
            static_cast<KeyPlace>(QStringList{"top", "bottom", "right", "none"}.indexOf(arguments.key->c_str()));
    }
    if (arguments.wrap) {
        settings.sequence.width = integerIn("--wrap", *arguments.wrap, SequenceOptions::widthRange);
    }
    if (arguments.base) {
        settings.sequence.base = static_cast<int>(integerIn("--base", *arguments.base, SequenceOptions::baseRange));
    }
    if (!arguments.with.empty()) {
        settings.with.clear();
        std::ranges::transform(arguments.with, std::back_inserter(settings.with), QString::fromStdString);
    }
}

// An end that is not given stays as it was, unless the other has passed it: then the range keeps its length.
Range rangeOf(const std::string& prefix, const std::optional<std::string>& from,
              const std::optional<std::string>& to, Range usual, Range bounds) {
    const std::int64_t length = usual.to - usual.from;
    Range range{from ? integerIn(prefix + "from", *from, bounds) : usual.from,
                to ? integerIn(prefix + "to", *to, bounds) : usual.to};
    if (range.from >= range.to && !to) {
        range.to = std::min(range.from + length, bounds.to);
    } else if (range.from > range.to && !from) {
        range.from = std::max(range.to - length, bounds.from);
    }
    return range;
}

// The ranges are those of `leading`, which is the figure's first chart if it has one.
void applyRanges(const CommandLine& arguments, PanelOrder leading, FigureSettings& settings) {
    if (arguments.from || arguments.to) {
        const PanelDefaults usual = defaultsOf(leading);
        const Range bounds = leading.name == lineFigure && !usual.x ? Range{0, mostBoardsInLine} : usual.xBounds;
        settings.x = leading.settings.x = rangeOf("--", arguments.from, arguments.to,
                                                  leading.settings.x.value_or(usual.x.value_or(Range())), bounds);
    }
    if (arguments.yFrom || arguments.yTo) {
        const PanelDefaults usual = defaultsOf(leading);
        if (!usual.y) {
            throw badInput(userText("the figure " + leading.name.toStdString() + " takes no --y-from or --y-to"));
        }
        settings.y =
            rangeOf("--y-", arguments.yFrom, arguments.yTo, leading.settings.y.value_or(*usual.y), usual.yBounds);
    }
}

// The first with settings saved for the figure, or else the first whose position it shows.
std::size_t chapterFor(const QString& figure, const std::vector<Chapter>& chapters) {
    return std::ranges::max_element(chapters, {},
                                    [&](const Chapter& chapter) {
                                        const ChartKind* kind = findChartKind(figure);
                                        return std::tuple(
                                            chapter.figures.contains(figure),
                                            kind != nullptr ? kind->suitsAny(chapter.history.position())
                                                            : !chapter.history.position().empty(),
                                            figure == lineFigure && chapter.history.record().nodes.size() > 1);
                                    }) -
           chapters.begin();
}

Handout worksheetOf(const CommandLine& arguments, const Job& job) {
    QString title = QString::fromStdString(arguments.title.value_or(""));
    if (const QStringList students = arguments.studentNames(); !students.empty()) {
        return classSheetsOf(arguments.practicePlan(job), students, title, job);
    }
    std::vector<Chapter> chapters = chaptersOf(arguments, job);
    if (const std::optional<std::size_t> only = arguments.indexOfChapter(chapters)) {
        chapters = {chapters[*only]};
    }
    if (arguments.lesson && !arguments.title) {
        const std::vector<Lesson> course = bundledLessons(currentLanguage());
        title = course[arguments.indexOfLesson(course)].title;
    }
    return handoutOf(chapters, title, Handout::Kind::Worksheet);
}

Content handoutContent(const CommandLine& arguments, Format format, const Job& job) {
    const bool slides = arguments.figure == slidesFigure.toStdString();
    if (format != Format::Pdf || arguments.from || arguments.to) {
        throw badInput(userText(
            std::string(slides ? "slides are a .pdf file, and take" : "a handout is a .pdf file, and takes") +
            " no --from or --to"));
    }
    const Handout::Kind onPaper = arguments.answers > 0 ? Handout::Kind::Key : Handout::Kind::Worksheet;
    Handout handout = worksheetOf(arguments, job);
    handout.kind = slides ? Handout::Kind::Slides : onPaper;
    const QSizeF usual = handout.usualPage().size(QPageSize::Millimeter);
    FigureSettings page;
    page.width = {usual.width()};
    page.height = {usual.height()};
    applySize(arguments, page);
    return handoutPdf(
        handout, arguments.width || arguments.height
                     ? QPageSize(QSizeF(page.width.inches(page.dpi), page.height.inches(page.dpi)), QPageSize::Inch)
                     : handout.usualPage());
}

// A chapter that keeps a figure of panels leaves its own number out of the name.
std::optional<QString> savedNameOf(const std::vector<PanelName>& names, const std::vector<Chapter>& chapters) {
    for (std::size_t index = 0; index < chapters.size(); ++index) {
        QStringList parts;
        for (const PanelName& panel : names) {
            parts << (panel.chapter == index ? panel.figure : panel.toText());
        }
        if (chapters[index].figures.contains(parts.join(','))) {
            return parts.join(',');
        }
    }
    return std::nullopt;
}

void noteUnsetFormulas(const FigureSettings& settings) {
    for (const std::optional<QString>& text : {settings.title, settings.xTitle, settings.yTitle}) {
        for (const FormulaSpan& span : settings.math&& text ? findFormulas(*text) : std::vector<FormulaSpan>()) {
            if (!span.formula) {
                std::cerr << "nimscope: note: " << text->mid(span.start, span.length).toStdString()
                          << " is not understood, and stays as typed\n";
            }
        }
    }
}

Content figureContent(const CommandLine& arguments, Format format, const Job& job) {
    const std::vector<Chapter> chapters = chaptersOf(arguments, job);
    const QString typed = QString::fromStdString(arguments.figure);
    const std::vector<PanelName> names = within("--figure", [&] { return panelNamesOf(typed, chapters.size()); });
    const bool single = names.size() == 1;
    const QString name = single ? names.front().figure : savedNameOf(names, chapters).value_or(typed);
    std::optional<std::size_t> home =
        single && names.front().chapter ? names.front().chapter : arguments.indexOfChapter(chapters);
    const Chapter& keeper = chapters[home.value_or(chapterFor(name, chapters))];
    const bool saved = keeper.figures.contains(name);
    home = saved ? &keeper - chapters.data() : home;
    FigureSettings settings = saved ? keeper.figures.at(name) : FigureSettings();
    applyFlags(arguments, settings);
    noteUnsetFormulas(settings);
    if (!single && !saved && !arguments.preset) {
        const Length height = settings.height;
        sizeForPanels(settings, static_cast<int>(names.size()), arguments.width.has_value());
        settings.height = arguments.height ? height : settings.height;
    }
    const auto chapterOf = [&](const PanelName& panel) -> const Chapter& {
        return chapters[panel.chapter.value_or(home.value_or(chapterFor(panel.figure, chapters)))];
    };
    const auto orderOf = [&](const PanelName& panel) {
        if (single) {
            return PanelOrder{name, subjectOf(keeper), settings};
        }
        return panelOf(panel.figure, chapterOf(panel), settings);
    };
    if (!arguments.with.empty() && std::ranges::find(names, "sg", &PanelName::figure) == names.end()) {
        throw badInput(userText("--with adds a game to the figure sg, and to no other"));
    }
    const PanelName& leading = *std::ranges::max_element(
        names, {}, [](const PanelName& panel) { return findChartKind(panel.figure) != nullptr; });
    if (arguments.game) {
        settings.component = integerIn("--game", *arguments.game,
                                       {0, std::ssize(chapterOf(leading).history.position().components()) - 1});
    }
    applyRanges(arguments, orderOf(leading), settings);
    std::vector<PanelOrder> orders;
    std::ranges::transform(names, std::back_inserter(orders), orderOf);
    return exportFigure(Figure(orders, settings, job), format);
}

}  // namespace

std::optional<std::size_t> CommandLine::indexOfChapter(const std::vector<Chapter>& chapters) const {
    if (!chapter) {
        return std::nullopt;
    }
    return integerIn("--chapter", *chapter, {1, std::ssize(chapters)}) - 1;
}

void printPositions(const CommandLine& arguments) {
    for (const Chapter& chapter : chaptersOf(arguments, {})) {
        std::cout << toText(chapter.history.position()) << '\n';
    }
    if (!std::cout.flush()) {
        throw badInput(userText("the output cannot be written"));
    }
}

void exportFromCommandLine(const CommandLine& arguments) {
    const QString path = QString::fromStdString(*arguments.exportPath);
    const Format format = within(*arguments.exportPath, [&] { return formatOf(path); });
    const bool wholeDocument =
        QStringList{handoutFigure, slidesFigure}.contains(QString::fromStdString(arguments.figure));
    const Job job({}, {}, arguments.budget.read());
    const Content content = (wholeDocument ? handoutContent : figureContent)(arguments, format, job);
    within(*arguments.exportPath, [&] { writeFile(path, content, job); });
}

}  // namespace nimscope
