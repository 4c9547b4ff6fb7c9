#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBrowser>
#include <QTreeWidget>

#include "document/document_format.h"
#include "figures/charts/chart_view.h"
#include "support/driver.h"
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
        const Chapter read = readDocument(writeDocument({chapter}), {}).at(0);
        QCOMPARE(text(read.history.position()), app.position());
        QCOMPARE(text(read.scripts.at(0)->description().script.value()), source);
    }

    static void aMoveIsChosenByKeyboard() {
        const Driver app;
        writeRules(app, "mine", "function moves(n) for k = 0, n - 1 do move(k) end end");
        app.trigger("playMode");
        app.press("Ctrl+1 Home Down Down Down Return");
        QCOMPARE(app.position(), "mine(2)");
    }

    static void aButtonRaisesTheBudget() {
        const Budget usual = std::exchange(BackgroundTask::budget(), {.megabytes = 5});
        const auto restore = qScopeGuard([&] { BackgroundTask::budget() = usual; });
        const Driver app;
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
