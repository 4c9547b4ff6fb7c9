#include "app/command_line.h"

#include <iostream>

#include "app/handout_of.h"
#include "figures/export/formats.h"
#include "model/notation/notation.h"

namespace nimscope {
namespace {

std::int64_t integerIn(const char* flag, const std::string& text, Range range) {
    return within(flag, [&] {
        const std::int64_t value = parseInteger(text);
        if (!range.contains(value)) {
            throw badInput(expectedButFound(
                phrase("Document", "a whole number from %1 to %2").with(range.from, range.to), text));
        }
        return value;
    });
}

std::vector<Chapter> chaptersOf(const CommandLine& arguments) {
    if (arguments.position || !arguments.scripts.empty()) {
        return {arguments.chapterOfPosition()};
    }
    if (!arguments.document) {
        throw badInput(userText("--export needs a document or --position"));
    }
    std::vector<Chapter> chapters = arguments.chaptersOfDocument();
    if (arguments.chapter) {
        return {chapters[static_cast<std::size_t>(
            integerIn("--chapter", *arguments.chapter, {1, std::ssize(chapters)}) - 1)]};
    }
    return chapters;
}

void applyFlags(const CommandLine& arguments, FigureSettings& settings) {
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
    if (arguments.title) {
        settings.title = QString::fromStdString(*arguments.title);
    }
    if (arguments.wrap) {
        settings.sequence.width = integerIn("--wrap", *arguments.wrap, SequenceOptions::widthRange);
    }
    if (arguments.base) {
        settings.sequence.base = static_cast<int>(integerIn("--base", *arguments.base, SequenceOptions::baseRange));
    }
    settings.sequence.zerosOnly = settings.sequence.zerosOnly || arguments.zeros;
}

// An end that is not given stays as it was, unless the other has passed it: then the range keeps its length.
Range rangeOf(const CommandLine& arguments, Range usual, Range bounds) {
    const std::int64_t length = usual.to - usual.from;
    Range range{arguments.from ? integerIn("--from", *arguments.from, bounds) : usual.from,
                arguments.to ? integerIn("--to", *arguments.to, bounds) : usual.to};
    if (range.from >= range.to && !arguments.to) {
        range.to = std::min(range.from + length, bounds.to);
    } else if (range.from > range.to && !arguments.from) {
        range.from = std::max(range.to - length, bounds.from);
    }
    return range;
}

// The first with settings saved for the figure, or else the first whose position it shows.
Chapter chapterFor(const QString& figure, const std::vector<Chapter>& chapters) {
    return *std::ranges::max_element(chapters, {}, [&](const Chapter& chapter) {
        const ChartKind* kind = findChartKind(figure);
        return std::pair(chapter.figures.contains(figure), kind != nullptr
                                                               ? kind->suitsAny(chapter.history.position())
                                                               : !chapter.history.position().empty());
    });
}

Content handoutContent(const CommandLine& arguments, Format format) {
    const bool slides = arguments.figure == slidesFigure.toStdString();
    if (format != Format::Pdf || arguments.from || arguments.to) {
        throw badInput(userText(
            std::string(slides ? "slides are a .pdf file, and take" : "a handout is a .pdf file, and takes") +
            " no --from or --to"));
    }
    const Handout::Kind onPaper = arguments.answers ? Handout::Kind::Key : Handout::Kind::Worksheet;
    const Handout handout = handoutOf(chaptersOf(arguments), QString::fromStdString(arguments.title.value_or("")),
                                      slides ? Handout::Kind::Slides : onPaper);
    const QSizeF usual = handout.usualPage().size(QPageSize::Millimeter);
    FigureSettings page;
    page.width = {usual.width()};
    page.height = {usual.height()};
    applyFlags(arguments, page);
    return handoutPdf(
        handout, arguments.width || arguments.height
                     ? QPageSize(QSizeF(page.width.inches(page.dpi), page.height.inches(page.dpi)), QPageSize::Inch)
                     : handout.usualPage());
}

Content figureContent(const CommandLine& arguments, Format format) {
    const QString name = QString::fromStdString(arguments.figure);
    Chapter chapter = chapterFor(name, chaptersOf(arguments));
    FigureSettings settings = chapter.figures[name];
    applyFlags(arguments, settings);
    settings.answers = settings.answers || arguments.answers;
    if (arguments.game) {
        settings.component =
            integerIn("--game", *arguments.game, {0, std::ssize(chapter.history.position().components()) - 1});
    }
    const auto analysis = std::make_shared<const Analysis>(chapter.history.position());
    if (arguments.from || arguments.to) {
        const Figure usual = Figure::usual(name, analysis, chapter.history.mover(), settings);
        settings.x = rangeOf(arguments, settings.x.value_or(usual.view().x), usual.bounds());
    }
    return exportFigure(Figure::whole(name, analysis, chapter.history.mover(), settings, {}), format);
}

}  // namespace

void printPositions(const CommandLine& arguments) {
    for (const Chapter& chapter : chaptersOf(arguments)) {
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
    const Content content = (wholeDocument ? handoutContent : figureContent)(arguments, format);
    within(*arguments.exportPath, [&] { writeFile(path, content); });
}

}  // namespace nimscope
