#pragma once

#include "document/importing.h"
#include "document/study.h"
#include "figures/charts/chart.h"
#include "figures/lessons/handout.h"

class QMenuBar;

// The dialogs that a caller needs only to open, or to have one answer from. Each is defined in a file of its own.
namespace nimscope {

enum class ChapterField : std::uint8_t { Title, Name };
// Lets the user change the current chapter's title, name, notes, question and answer, as one edit.
void editChapterDetails(Document& document, QWidget* parent, ChapterField first = ChapterField::Title);
// Asks what to practise. Returns a chapter for each exercise, or none if the user cancels.
[[nodiscard]] std::vector<Chapter> askForPractice(const Position& current, QWidget* parent);
// Compares two positions as they are typed. Returns a chapter with their difference, if the user wants to play it.
[[nodiscard]] std::optional<Chapter> askForComparison(const QString& first, Study& study, QWidget* parent);
// Shows the misère quotient of the selected heap game.
void showQuotient(Study& study, QWidget* parent);
struct GameChoice {
    SharedRuleset game;    // null if the user would rather write their own rules
    bool intoSum = false;  // on the board that is there, and not in a new chapter
};
// Shows every game, with a picture and its rules. Returns nothing if the user cancels.
[[nodiscard]] std::optional<GameChoice> askForGame(const Scripts& scripts, bool boardIsEmpty, QWidget* parent);
// Previews the document as a worksheet, its key or slides, and saves or prints that. `name` is the document's.
void makeHandout(Study& study, const QString& name, Handout::Kind kind, QWidget* parent);
// Shows what imported text comes to in each format, and returns the positions of the one that is chosen. With the
// path of the file that was read, the user may have it read again in another encoding.
[[nodiscard]] std::vector<Position> askForReading(std::vector<Reading> readings, const QString& path,
                                                  const Budget& budget, QWidget* parent);
// Lets the user type a range, and takes only one that the chart has.
[[nodiscard]] std::optional<View> askForView(const Chart& chart, View view, const Plot& plot, QWidget* parent);
// Shows a chart's numbers as a table, to read and to copy.
void showDataTable(const QString& title, DataTable table, QWidget* parent);
// Makes the panel that guesses a pattern in the selected game's values, and checks the user's own guess.
[[nodiscard]] std::unique_ptr<QWidget> makePatternPanel(Study& study, QWidget* parent);

// Shows the pages of docs/, which are built into the program, starting with one such as "window".
void showManual(const QString& page, QWidget* parent);
// Shows a list that is made from the menus, so that it cannot fall out of step with them.
void showShortcuts(const QMenuBar& menus, QWidget* parent);
// Explains the symbols and terms, starting with those that the window shows.
void showGlossary(QWidget* window);
void showAbout(QWidget* parent);

}  // namespace nimscope
