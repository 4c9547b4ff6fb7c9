#include "app/window/importer.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRegularExpression>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/standard_dialogs.h"
#include "common/files.h"
#include "common/wording.h"
#include "document/examples.h"
#include "model/notation/notation.h"

namespace nimscope {
namespace {

// Notation is tried first. What fails is a table, unless it starts as only notation does, or is one line that is
// `named`: it uses the name of a position.
std::vector<Reading> readPasted(const QString& text, const Scripts& scripts, const Names& names, bool named,
                                const Job& job) {
    static const QRegularExpression notation(
        QStringLiteral("^[-−\\s]*(\\w+\\s*(\\[|[(（]\\s*[-−]?[\\d.#HTLRGFxo])|[*∗({^↑↓±]|\\+-|\\d+\\s*[/*+])"),
        QRegularExpression::UseUnicodePropertiesOption);
    const std::string bytes = text.toStdString();
    try {
        return {{{}, {parsePosition(bytes, job, scripts, names)}, {}}};
    } catch (const Error&) {
        if (text.left(200).contains(notation) || (named && !text.trimmed().contains('\n'))) {
            throw;
        }
    }
    return readEveryWay(bytes, job);
}

}  // namespace

Importer::Importer(Study& study, BackgroundTask& task, QWidget* window)
    : study_(study), task_(task), window_(window) {}

std::vector<Position> Importer::choose(std::vector<Reading> readings, const QString& path) {
    const auto works = [](const Reading& reading) { return !reading.error; };
    if (const auto first = std::ranges::find_if(readings, works);
        std::ranges::count_if(readings, works) == 1 && !first->needsConfirming && !first->remark) {
        return first->positions;
    }
    return askForReading(std::move(readings), path, study_.budget(), window_);
}

void Importer::addChapters(const std::vector<Position>& positions, const QString& name) {
    std::vector<Chapter> chapters;
    chapters.reserve(positions.size());
    for (const Position& position : positions) {
        chapters.push_back(
            chapterOf(positions.size() == 1 ? name : tr("Case %1").arg(chapters.size() + 1), position));
    }
    if (!chapters.empty()) {
        study_.attempt([&] {
            study_.document().insertChapters(study_.document().currentIndex() + 1, chapters, {tr("Import")});
        });
    }
}

void Importer::paste() { pasteText(QGuiApplication::clipboard()->text()); }

void Importer::pasteText(const QString& text) {
    if (text.trimmed().isEmpty()) {
        emit study_.announced(tr("The clipboard holds no text."));
        return;
    }
    Document& document = study_.document();
    const bool named = usesNames(document.chapters(), text);
    task_.run(
        text.size() < 20'000, tr("Reading the pasted text"),
        [text, named, scripts = document.scripts(), names = document.names()](const Job& job) {
            return readPasted(text, scripts, names, named, job);
        },
        [this, &document, text, named, replaced = study_.position(),
         revision = document.revision()](std::vector<Reading> readings) {
            const bool isNotation = readings.front().format.isEmpty();
            const std::vector<Position> positions = choose(std::move(readings));
            // If the user has moved on meanwhile, what they have now is not overwritten.
            if (positions.size() == 1 && replaced.isSameSnapshot(study_.position()) &&
                (!named || revision == document.revision())) {
                study_.attempt([&] {
                    document.setTyped(positions.front(), isNotation ? text : QString(), {tr("Paste a position")});
                });
            } else {
                addChapters(positions, tr("Pasted"));
            }
        },
        [this, text](const Error& error) { emit notationRejected(text, error); });
}

void Importer::chooseAndImport() {
    const QString path =
        chooseFileToRead(window_, tr("Import"),
                         tr("Tables, graphs and judge input (*.csv *.tsv *.txt *.in *.dot *.gv);;All files (*)"));
    if (!path.isEmpty()) {
        importFile(path);
    }
}

void Importer::importFile(const QString& path) {
    task_.start(
        tr("Importing"), [path](const Job& job) { return readEveryWay(readFile(path, job), job); },
        [this, path](std::vector<Reading> readings) {
            addChapters(choose(std::move(readings), path), QFileInfo(path).completeBaseName());
        },
        [this, path](const Error& error) {
            warn(window_, tr("%1 was not imported.\n\n%2").arg(path, asSentence(error.report())));
        });
}

}  // namespace nimscope
