// The window's side of scripts that return a table: templates, Find the pattern, charts and conjectures.
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeWidget>

#include "app/dialogs/pattern_query.h"
#include "app/dialogs/rule_editor.h"
#include "common/files.h"
#include "figures/charts/chart_view.h"
#include "support/driver.h"
#include "support/process.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QString sourceOf(const QString& example) { return text(readFile(examplePath(example))); }

void writeRules(const Driver& app, const QString& source) {
    onNextDialog([&](QDialog& editor) {
        editor.findChild<QLineEdit*>("name")->setText("mine");
        editor.findChild<QPlainTextEdit*>("source")->setPlainText(source);
        editor.accept();
    });
    app.trigger("editRules");
}

QString exportedTable(const QString& example, const QStringList& flags) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("out.csv");
    const Run result =
        run(WINDOW_PROGRAM,
            QStringList{"--script", examplePath(example), "--export", path, "--figure", "outcomes"} + flags, {},
            withoutDisplay());
    return result.status == 0 ? text(readFile(path)).remove('\r').remove(QChar(0xfeff)) : result.errors;
}

}  // namespace

class ContestTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { isolateUserFiles(); }

    static void everyExampleIsATemplateThatRunsClean() {
        RuleEditor editor({}, usualBudget, nullptr);
        editor.show();
        auto* states = editor.findChild<QTreeWidget*>("states");
        QStringList offered;
        QMap<QString, QString> headings;
        for (QAction* entry : editor.findChild<QToolButton*>("templates")->menu()->actions()) {
            if (entry->isSeparator()) {
                continue;
            }
            states->clear();
            entry->trigger();
            offered << editor.findChild<QLineEdit*>("name")->text() + ".lua";
            QTRY_VERIFY2(states->topLevelItemCount() > 0, qPrintable(offered.back()));
            QCOMPARE(editor.findChild<QLabel*>("error")->text(), "");
            headings[offered.back()] = states->headerItem()->text(1);
        }
        offered.sort();
        QCOMPARE(offered, QDir(sourceFile("resources/scripts")).entryList({"*.lua"}));
        QCOMPARE(headings["stairs.lua"] + headings["pick.lua"] + headings["antinim.lua"], "ValueScoreOutcome");
    }

    static void theEditorShowsWhatIsPrintedAndWhatIsIgnored() {
        RuleEditor editor({}, usualBudget, nullptr);
        editor.show();
        auto* source = editor.findChild<QPlainTextEdit*>("source");
        const auto* printed = editor.findChild<QPlainTextEdit*>("printed");
        QVERIFY(!printed->isVisible());
        source->setPlainText("print('before') error('stop')");
        QTRY_COMPARE(printed->toPlainText(), "before");
        source->setPlainText("function moves(n) for i = 1, 100 do print(n) end end");
        QTRY_VERIFY(printed->toPlainText().endsWith("… and 3800 more."));
        source->setPlainText("function moves(n) end return {moves = moves}");
        QTRY_VERIFY(editor.findChild<QLabel*>("remark")->text().contains("is not read"));
        QVERIFY(!printed->isVisible());
    }

    static void newRulesKeepWhatStillFits() {
        const Driver app;
        writeRules(app, sourceOf("between"));
        app.enter("mine[2,5](20,7)");
        writeRules(app, sourceOf("between").replace("\"lo\", \"hi\"", "\"hi\", \"lo\""));
        QCOMPARE(app.position(), "mine[5,2](20,7)");
        writeRules(app, sourceOf("stairs"));
        QCOMPARE(app.position(), "mine(3,1,4,2)");
        writeRules(app, sourceOf("antinim"));
        QCOMPARE(app.position(), "misere: mine(1,2,3,4)");
        writeRules(app, sourceOf("erase"));
        QCOMPARE(app.position(), "mine(abbaab)");
    }

    static void aLineOfRangesIsSplitAtItsNames() {
        const auto read = [](const QString& example, const QString& line) {
            return Ranges(Subject(exampleScript(example), true),
                          PatternQuery(Subject(exampleScript(example), true), line).settingsWithLast(), 0)
                .settings();
        };
        using Settings = std::vector<std::string>;
        QVERIFY(read("between", "n = 1..50, lo=2 hi=3..4") == Settings({"n=1..50", "lo=2", "hi=3..4"}));
        QVERIFY(read("euclid", "9 y=2..3") == Settings({"x=0..9", "y=2..3"}));
        QVERIFY(read("euclid", "1..4") == Settings({"x=1..4", "y=1..4"}));
        QVERIFY(read("stairs", "a=lists(5, 0..3)") == Settings({"a=lists(5,0..3)"}));
        QVERIFY(errorOf([&] { read("stairs", "7"); }).contains("a range such as a=lists("));
    }

    static void thePanelChecksAndListsAGameOfLists() {
        const Driver app;
        writeRules(app, sourceOf("stairs"));
        app.trigger("findPattern");
        const QWidget* panel = app.find<QLineEdit>("claim")->window();
        QVERIFY(app.find<QLineEdit>("ranges")->placeholderText().startsWith("a=lists("));
        app.find<QLineEdit>("ranges")->setText("a=lists(2..2,0..2)");
        auto* kind = panel->findChild<QComboBox*>("kind");
        kind->setCurrentIndex(kind->findText("The first player wins when"));
        app.find<QLineEdit>("claim")->setText("a[2] > 1");
        app.find<QPushButton>("check")->click();
        QTRY_VERIFY(panel->findChild<QTextBrowser*>("verdict")->toPlainText().startsWith(
            "The smallest counterexample is a = (0,1)"));

        panel->findChild<QTabBar*>("tabs")->setCurrentIndex(1);
        auto* rows = panel->findChild<QTableView*>("rows");
        QTRY_COMPARE(rows->model()->rowCount(), 3);
        panel->findChild<QPushButton*>("copy")->click();
        QCOMPARE(QApplication::clipboard()->text(), "a\toutcome\n\"0,0\"\tP\n\"1,0\"\tP\n\"2,0\"\tP\n");
        emit rows->doubleClicked(rows->model()->index(2, 0));
        QTRY_COMPARE(app.position(), "mine(2,0)");
        panel->findChild<QCheckBox*>("losing")->click();
        QTRY_COMPARE(rows->model()->rowCount(), 9);
        app.trigger("hideAnswers");
        QCOMPARE(rows->model()->rowCount(), 0);
    }

    static void theTableOutlivesTheParametersThatItPutsOnTheBoard() {
        const Driver app;
        writeRules(app, sourceOf("between"));
        app.trigger("findPattern");
        const QWidget* panel = app.find<QLineEdit>("claim")->window();
        app.find<QLineEdit>("ranges")->setText("n=7 lo=1..2 hi=4");
        panel->findChild<QTabBar*>("tabs")->setCurrentIndex(1);
        auto* rows = panel->findChild<QTableView*>("rows");
        QTRY_COMPARE(rows->model()->rowCount(), 2);
        emit rows->doubleClicked(rows->model()->index(0, 0));
        QTRY_COMPARE(app.position(), "mine[1,4](7)");
        QCOMPARE(rows->model()->rowCount(), 2);
    }

    static void everyKindOfGameHasItsOutcomes() {
        QCOMPARE(exportedTable("doubling", {"--to", "4"}), "n,value,outcome\n1,0,P\n2,0,P\n3,0,P\n4,3,N\n");
        QCOMPARE(exportedTable("evens", {"--to", "2"}), "n,outcome\n0,L\n1,P\n2,N\n");
        QCOMPARE(exportedTable("between", {"--from", "4", "--to", "4", "--y-from", "2", "--y-to", "3"}),
                 "n,lo,hi,value,outcome\n4,2,2,0,P\n4,2,3,2,N\n");
        QVERIFY(exportedTable("erase", {}).startsWith("s,outcome\nab,P\nba,P\naaa,P\n"));
        QVERIFY(exportedTable("antinim", {}).startsWith("heaps,outcome\n1,P\n\"0,1\",P\n"));
    }

    static void chartsReadANegativeCount() {
        const Driver app;
        writeRules(app, "return {moves = function(n) if n > -5 then move(n - 1) end end}");
        app.enter("mine(-3)");
        const auto* view = app.find<ChartView>("view");
        QTRY_VERIFY(app.study().analysis() && view->chart());
        QCOMPARE(view->view().x.to, 255);
        Scene scene;
        scene.position = app.study().position();
        const std::unique_ptr<Chart> chart = findChartKind("outcomes")->make(scene);
        const View home = chart->home();
        chart->missingWork(home)({});
        QCOMPARE(chart->probe(home, {home.x.offsetOf(-3), 0}).text, "n = -3: SG value 0\nThe player to move loses");
    }

    static void aPartizanMapSaysWhoWins() {
        const Driver app;
        writeRules(app, "function left(x, y) if x > 0 then move(0, y) end end function right(x, y) if y > 0 or x > "
                        "0 then move(0, 0) end end");
        const auto* view = app.find<ChartView>("view");
        QTRY_VERIFY(view->chart() && !view->chart()->missingWork(view->view()));
        QCOMPARE(view->chart()->probe(view->view(), {1, 0}).text, "(1, 0): value ∗\nThe player to move wins");
    }

    static void aPositionTooLargeToAnalyseStillGetsItsWinner() {
        const Driver app;
        app.study().budget().scriptTime = std::chrono::seconds(1);
        app.study().budget().megabytes = 50;
        writeRules(app, sourceOf("euclid"));
        app.enter("mine(1111111111,2)");
        QTRY_VERIFY_WITH_TIMEOUT(app.study().forecast() != nullptr, 60'000);
        QCOMPARE(app.label("headline"), "The player to move wins");
        QVERIFY(app.label("forecast").startsWith("A winning move: "));
        QVERIFY(app.find("analyse")->isVisible());
        app.trigger("hideAnswers");
        QCOMPARE(app.label("headline"), "The answer is hidden");
        QVERIFY(!app.find("forecast")->isVisible());
    }

    static void aConjectureIsMarkedAsOne() {
        const Driver app;
        app.study().budget().scriptTime = std::chrono::seconds(2);
        app.study().budget().megabytes = 50;
        writeRules(app, sourceOf("half"));
        app.enter("mine(10^16)");
        QTRY_VERIFY_WITH_TIMEOUT(app.study().forecast() != nullptr, 60'000);
        QCOMPARE(app.label("headline"), "Conjecture: The player to move wins");
        QVERIFY(app.label("forecast").contains("guessed rule"));
        app.enter("mine(3)");
        QTRY_COMPARE(app.label("headline"), "The player to move loses");
        QVERIFY(!app.find("forecast")->isVisible());
    }

    static void anEndlessStartDoesNotHoldTheWindow() {
        const Driver app;
        writeRules(app,
                   "return {start = function(n) while n == 77 do end return n, 0 end, moves = function(n, k) end}");
        app.study().budget().scriptTime = std::chrono::hours(1);  // so only the window's own limit can end it
        app.enter("mine(77)");
        QCOMPARE(app.position(), "mine(10,0)");
    }
};

QTEST_MAIN(ContestTest)
#include "contest_test.moc"
