#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QTreeWidget>

#include "app/dialogs/rule_editor.h"
#include "common/files.h"
#include "document/document_format.h"
#include "figures/charts/chart_view.h"
#include "support/driver.h"
#include "support/process.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

void writeRules(const Driver& app, const QString& name, const QString& source) {
    onNextDialog([&](QDialog& editor) {
        editor.findChild<QLineEdit*>("name")->setText(name);
        editor.findChild<QPlainTextEdit*>("source")->setPlainText(source);
        editor.accept();
    });
    app.trigger("editRules");
}

const char* const takeOne = "function moves(n) if n > 0 then move(n - 1) end end";

}  // namespace

class ScriptingTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { isolateUserFiles(); }

    static void theEditorFollowsWhatIsTyped() {
        const Driver app;
        onNextDialog([](QDialog& editor) {
            const auto close = qScopeGuard([&] { editor.done(QDialog::Rejected); });
            auto* source = editor.findChild<QPlainTextEdit*>("source");
            const auto* states = editor.findChild<QTreeWidget*>("states");
            const auto* error = editor.findChild<QLabel*>("error");
            source->setPlainText("function moves(n)\n  x = = 1\nend");
            QTRY_COMPARE(error->text(),
                         editor.findChild<QLineEdit*>("name")->text() + ".lua, line 2: unexpected symbol near '='");
            QCOMPARE(source->extraSelections().constFirst().cursor.blockNumber(), 1);
            source->setPlainText("function moves(n) if n > 2 then split(1, n - 3) end end");
            QTRY_VERIFY(!error->isVisible());
            QCOMPARE(states->topLevelItem(6)->text(1), "0");
            QCOMPARE(states->topLevelItem(6)->text(2), "1+3 [1]");
        });
        app.trigger("editRules");
    }

    static void theEditorMarksAFailingStateAndGoesOn() {
        const Driver app;
        onNextDialog([](QDialog& editor) {
            const auto close = qScopeGuard([&] { editor.done(QDialog::Rejected); });
            auto* source = editor.findChild<QPlainTextEdit*>("source");
            const auto* states = editor.findChild<QTreeWidget*>("states");
            source->setPlainText("function moves(n)\n  local x = 1 // n\n  if n > 1 then move(n - 2) end\nend");
            QTRY_VERIFY(editor.findChild<QLabel*>("error")->text().contains("line 2: attempt to"));
            QCOMPARE(source->extraSelections().constFirst().cursor.blockNumber(), 1);
            QCOMPARE(states->topLevelItem(0)->text(1) + states->topLevelItem(2)->text(1) +
                         states->topLevelItem(3)->text(1),
                     "!?1");
        });
        app.trigger("editRules");
    }

    static void aHeatMapMarksAFailingStateThoughThePositionNeedsIt() {
        const Driver app;
        writeRules(app, "mine",
                   "function moves(x, y) assert(x ~= 2 or y ~= 3) if x > 0 then move(x - 1, y) end end");
        const auto* view = app.find<ChartView>("view");
        QTRY_VERIFY(app.study().failure() && view->chart() && !view->chart()->missingWork(view->view()));
        const auto probed = [&](qreal x, qreal y) { return view->chart()->probe(view->view(), {x, y}).text; };
        QCOMPARE(probed(2, 3), "(2, 3): error\nmine.lua, line 1: assertion failed! (x = 2, y = 3)");
        QVERIFY(probed(5, 3).startsWith("(5, 3): can lead to an error"));
        QCOMPARE(probed(5, 4), "(5, 4): SG value 1");
        QVERIFY(view->chart()->table({{2, 2}, {3, 3}}).row(0).at(2).startsWith("error: mine.lua, line 1"));
    }

    static void theChartBySizeGoesOnPastAFailingState() {
        const Driver app;
        writeRules(app, "mine",
                   "function left(n) assert(n ~= 2) if n > 0 then move(0) end end function right(n) end");
        Scene scene;
        scene.position = app.study().position();
        const std::unique_ptr<Chart> chart = findChartKind("family")->make(scene);
        const View view{{0, 5}, {}};
        QVERIFY(errorOf([&] { chart->missingWork(view)({}); }).contains("(n = 2)"));
        QCOMPARE(chart->table(view).row(2).mid(0, 2), QStringList({"3", "1"}));
    }

    static void bothProgramsNameAScriptAlikeAndGiveItsValuesInAnyLocale() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("1537D.lua");
        writeFile(
            path,
            contentOf("function moves(n) if n > 0 and 'B' < 'a' and tostring(3/2) == '1.5' then move(0) end end"));
        QProcessEnvironment environment = withoutDisplay();
        environment.insert("LC_ALL", "de_DE.UTF-8");
        const Run table = run(CLI_PROGRAM, {"--script", path, "table", "my_1537d", "--to", "1"}, {}, environment);
        const Run figure = run(
            WINDOW_PROGRAM,
            {"--script", path, "--export", folder.filePath("g.csv"), "--figure", "sg", "--from", "0", "--to", "1"},
            {}, environment);
        QCOMPARE(table.output, "n,value\n0,0\n1,1\n");
        QVERIFY(text(readFile(folder.filePath("g.csv"))).remove('\r').endsWith(table.output));
        for (const Run& result : {table, figure}) {
            QVERIFY2(result.errors.contains("the game in 1537D.lua is called my_1537d"), qPrintable(result.errors));
        }
    }

    static void theEditorSaysWhatAFilesGameIsCalled() {
        const QTemporaryDir folder;
        RuleEditor editor({}, usualBudget, nullptr);
        for (const auto& [file, name] :
             {std::pair("c.lua", "my_c"), {"nim.lua", "my_nim"}, {"取石子.lua", "my_game"}}) {
            writeFile(folder.filePath(file), contentOf(takeOne));
            editor.openFile(folder.filePath(file));
            QCOMPARE(editor.findChild<QLabel*>("named")->text(),
                     QString("The game in %1 is called %2.").arg(file, name));
            editor.accept();
            QTRY_VERIFY(editor.ruleset());
            QCOMPARE(text(editor.ruleset()->description().name), name);
        }
    }

    static void newRulesLeaveOtherWorkAloneAndCanBeUndone() {
        const Driver app;
        const QString before = app.position();
        writeRules(app, "mine", takeOne);
        QCOMPARE(app.position(), "mine(10)");
        app.enter("mine(3) + nim(2)");
        QTRY_VERIFY(app.verdict().contains("∗3"));
        writeRules(app, "mine", "function moves(n) end");
        QCOMPARE(app.position(), "mine(3) + nim(2)");
        QTRY_VERIFY(app.verdict().contains("∗2"));
        app.trigger("undo");
        QTRY_VERIFY(app.verdict().contains("∗3"));
        app.trigger("undo");
        app.trigger("undo");
        QCOMPARE(app.position(), before);
    }

    static void theChartFollowsNewRulesInTheirOwnChapter() {
        const Driver app;
        const auto charted = [&] {
            const auto* view = app.find<ChartView>("view");
            return view->chart() && !view->chart()->missingWork(view->view());
        };
        writeRules(app, "mine", takeOne);
        QTRY_VERIFY(charted());
        const std::size_t chapters = app.study().document().chapters().size();
        app.study().document().setCurrentIndex(0);
        writeRules(app, "mine", "function moves(n) for k = 0, n - 1 do move(k) end end");
        QCOMPARE(app.study().document().chapters().size(), chapters);
        QTRY_VERIFY(app.verdict().contains("∗10") && charted());
        writeRules(app, "mine", "function moves(n) for k = 1, n - 1 do move(k) end end");
        QTRY_VERIFY(app.verdict().contains("∗9") && charted());
    }

    static void theEditorOpensFromThePositionBar() {
        const Driver app;
        app.enter("nim(3)");
        bool opened = false;
        onNextDialog([&](QDialog& editor) {
            opened = true;
            editor.reject();
        });
        app.press("Ctrl+L Ctrl+U");
        QVERIFY(opened);
        QCOMPARE(app.position(), "nim(3)");
    }

    static void aDocumentKeepsItsScriptsAndTheirMoves() {
        const Driver app;
        const QString source =
            "-- <b>规则</b>\nfunction moves(x, y) if x > 0 then split({x - 1, y}, {0, 1}) end end\n";
        writeRules(app, "mine", source);
        QTRY_VERIFY(app.study().selectedMove());
        app.trigger("playSelected");
        QCOMPARE(app.position(), "mine(0,1) + mine(4,3)");
        const Chapter& chapter = app.study().document().current();
        const Chapter read = readDocument(writeDocument({{chapter}}), {}).chapters.at(0);
        QCOMPARE(text(read.history.position()), app.position());
        QCOMPARE(text(read.scripts.at(0)->description().script.value()), source);
    }

    static void aMoveIsChosenByKeyboard() {
        const Driver app;
        writeRules(app, "mine", "function moves(n) for k = 0, n - 1 do move(k) end end");
        app.trigger("playMode");
        app.press("Ctrl+1 Home Down Down Down Return");
        QCOMPARE(app.position(), "mine(7)");
    }

    static void aButtonRaisesTheBudget() {
        const Driver app;
        app.study().budget().megabytes = 5;
        writeRules(app, "mine", takeOne);
        app.enter("mine(200001)");
        auto* more = app.find<QAbstractButton>("analyse");
        QTRY_VERIFY(more->isVisible());
        more->click();
        QTRY_COMPARE(app.label("headline"), "The player to move wins");
    }

    static void anEndlessScriptCanBeCancelled() {
        const Driver app;
        writeRules(app, "mine", "function moves(n) while n == 99 do end end");
        app.enter("mine(99)");
        QVERIFY(app.study().task().busy());
        app.study().task().cancel();
        app.enter("mine(98)");
        QTRY_COMPARE(app.label("headline"), "The player to move loses");
    }

    static void thePanelGuessesAndChecks() {
        const Driver app;
        app.enter("ruler(HTH)");
        app.trigger("findPattern");
        auto* patterns = app.find<QTextBrowser>("patterns");
        QTRY_VERIFY(patterns->toPlainText().contains("the largest power of 2 that divides n"));
        emit patterns->anchorClicked(QUrl("#0"));
        QVERIFY(QApplication::clipboard()->text().startsWith("long long g(long long n) {"));
        const auto* verdict = patterns->parent()->findChild<QTextBrowser*>("verdict");
        app.find<QLineEdit>("claim")->setText("n & -n");
        app.find<QPushButton>("check")->click();
        QTRY_COMPARE(verdict->toPlainText(), "It holds for every n from 0 to 4095.");
        app.find<QLineEdit>("claim")->setText("n");
        app.find<QPushButton>("check")->click();
        QTRY_VERIFY(verdict->toPlainText().startsWith("The smallest counterexample is n = 3"));
        app.trigger("hideAnswers");
        QCOMPARE(patterns->toPlainText(), "The answers are hidden.");
    }
};

QTEST_MAIN(ScriptingTest)
#include "scripting_test.moc"
