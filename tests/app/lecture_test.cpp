// A whole class, by keyboard alone.
#include <QAccessible>
#include <QFileDialog>
#include <QTemporaryDir>

#include "figures/charts/chart_view.h"
#include "support/driver.h"
#include "support/process.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// All that a screen reader or a tooltip could tell, from every widget, shown or not.
QString everythingTold(const Driver& app) {
    QString told;
    std::vector<QAccessibleInterface*> pending{QAccessible::queryAccessibleInterface(app.window.get())};
    while (!pending.empty()) {
        QAccessibleInterface* part = pending.back();
        pending.pop_back();
        if (part == nullptr || part->role() == QAccessible::MenuBar ||
            (part->object() != nullptr && part->object()->objectName() == "rules")) {
            continue;
        }
        told += part->text(QAccessible::Name) + '\n' + part->text(QAccessible::Description) + '\n' +
                part->text(QAccessible::Value) + '\n';
        for (int child = 0; child < part->childCount(); ++child) {
            pending.push_back(part->child(child));
        }
    }
    for (const QWidget* widget : app.window->findChildren<QWidget*>()) {
        told += widget->toolTip() + '\n';
    }
    return told;
}

}  // namespace

class LectureTest : public QObject {
    Q_OBJECT

private slots:
    static void aMaximisedWindowStaysSoUnderAClass() {
        const Driver app;
        app.window->showMaximized();
        app.trigger("present");
        QCOMPARE(app.window->windowState(), Qt::WindowMaximized | Qt::WindowFullScreen);
        app.trigger("present");
        QCOMPARE(app.window->windowState(), Qt::WindowMaximized);
    }

    static void aLecturerGivesAClass() {
        const Driver app;
        app.window->resize(1280, 720);
        QVERIFY(app.window->minimumSizeHint().height() <= 720 && app.window->minimumSizeHint().width() <= 1024);
        app.chooseFromMenu("Alt+L", "O 2");
        app.press("F5");
        QVERIFY(app.window->isFullScreen() && app.find("notes")->isVisible());
        QCOMPARE(app.position(), "nim(3,5)");
        QCOMPARE(app.label("headline"), "Find a winning move");

        // The class votes to take the whole large heap, and the engine punishes it.
        app.press("Shift+F2 End 5 Return");
        QTRY_COMPARE(app.position(), "nim(0,0)");
        QCOMPARE(app.label("headline"), "Game over: Bob wins");
        QVERIFY(!app.history().join(' ').contains("threw away"));

        app.press("Alt+Left Alt+Left PgDown");
        QCOMPARE(app.verdict(), "Find a winning move: The player to move wins");
        QStringList steps;
        for (int step = 0; step < 5; ++step) {
            app.press("PgDown");
            steps << app.label("heading");
            QCOMPARE(app.board()->shownScene().move.has_value(), step >= 3);
        }
        QCOMPARE(steps, (QStringList{"The nim-sum", "Always move to 0", "Who wins", "Why this move loses",
                                     "A winning move"}));
        QVERIFY(app.history().join(' ').contains("threw away"));
        QVERIFY(app.find("notes")->isVisible());  // with the written answer
        app.press("PgUp");
        QVERIFY(app.label("sentences").contains("Bob refutes it"));

        app.press("PgDown PgDown");
        QCOMPARE(app.position(), "nim(4,4)");
        QCOMPARE(app.label("headline"), "Who wins?");
        app.press("Alt+B");
        QTRY_COMPARE(app.label("remark"), "The vote: Bob wins.");
        QCOMPARE(app.label("headline"), "Who wins?");
        app.press("PgDown");
        QCOMPARE(app.label("remark"), "✓ Correct: Bob wins.");

        app.press("Esc");
        QVERIFY(!app.window->isFullScreen());
        const QTemporaryDir folder;
        const QString path = folder.filePath("sheet.pdf");
        onNextDialog([&](QDialog& handout) {
            QTRY_VERIFY(!handout.findChild<QWidget*>("sheets")->findChildren<QLabel*>().empty());
            onNextDialog([&](QDialog& dialog) {
                auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
                name->setText(path);  // typing it would open the completer, which may take the Return
                QTest::keyClick(name, Qt::Key_Return);
            });
            QTest::keyClick(&handout, Qt::Key_Return);
            QTRY_VERIFY(QFile::exists(path));
            handout.reject();
        });
        app.chooseFromMenu("Alt+F", "H");
        SKIP_ON_WINDOWS("pdftotext");
        QVERIFY(run("pdftotext", {path, "-"}).output.startsWith("Nim and the nim-sum"));
        QVERIFY(run("pdftotext", {path, "-"}).output.contains("3. Three heaps"));
    }

    static void oneKeyHidesEveryAnswer() {
        const Driver app;
        app.paste("nim(9,11,6) + nim(16)");
        app.press("F4 Home 1 Return Alt+Left");
        const QStringList answers{"∗20",        "to move wins", "winning move:", "Heap #3: take 12",
                                  "threw away", "SG ",          "nim-sum"};
        app.press("Ctrl+5");
        for (const QString& answer : {answers[0], answers[1], answers[3], answers[4], answers[6]}) {
            QVERIFY2(everythingTold(app).contains(answer), qPrintable(answer));
        }
        app.press("H");
        const QString told = everythingTold(app).remove("SG values");  // the name of the chart's tab
        for (const QString& answer : answers) {
            QVERIFY2(!told.contains(answer), qPrintable(answer));
        }
        const Scene scene = app.board()->shownScene();
        QVERIFY(!scene.analysis && !scene.move && scene.lit.empty() &&
                app.box(0).captions == QStringList{"heap #0"});
        for (const ChartView* chart : app.window->findChildren<ChartView*>()) {
            QVERIFY(!chart->chart());
        }
        QVERIFY(!app.find<QAction>("copyValue")->isEnabled());

        app.press("R");
        QCOMPARE(app.verdict(), "The player to move wins: ");
        app.press("R");
        QCOMPARE(app.verdict(), "The player to move wins: value ∗20");
        app.press("R Ctrl+Tab");
        QCOMPARE(app.label("headline"), "Who wins?");
    }
};

QTEST_MAIN(LectureTest)
#include "lecture_test.moc"
