#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QSpinBox>
#include <QTextBrowser>
#include <QToolButton>

#include "app/panels/chart_panel.h"
#include "figures/boards/counts/counters.h"
#include "figures/charts/chart_view.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

const Plot& plotOf(const Driver& app) { return app.find<ChartView>("view")->frame()->plot(); }

void chooseFrom(const Driver& app, const QString& button, int item) {
    app.find<SequenceBar>({})->findChild<QToolButton*>(button)->menu()->actions().at(item)->trigger();
}

void clickPiece(const Driver& app, std::size_t slot, std::size_t piece) {
    app.click(app.box(slot).counters[0].pieces[piece]);
}

}  // namespace

class HeapLabTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { isolateUserFiles(); }

    static void theGalleryPutsACodeIntoWordsAsItIsTyped() {
        const Driver app;
        app.trigger("clearPosition");
        onNextDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("search"), "0.1");
            const QTextBrowser* rules = dialog.findChild<QTextBrowser*>("rules");
            QVERIFY(rules->toPlainText().contains("Take 1, but only if that is the whole heap."));
            QTest::keyClicks(dialog.findChild<QLineEdit*>("parameters"), "4x");
            QVERIFY(dialog.findChild<QLabel*>("error")->text().contains("a letter from A to F"));
            QTest::keyClick(dialog.findChild<QLineEdit*>("parameters"), Qt::Key_Backspace);
            QVERIFY(rules->toPlainText().contains("Take 2, splitting the rest into two heaps."));
            dialog.accept();
        });
        app.trigger("addGame");
        app.addGame("square");
        QCOMPARE(app.position(), "octal[0.14](5,8,11) + squares(6,9,13)");
    }

    static void heapsAreSplitByMouseAndKeyboard() {
        const Driver app;
        app.paste("dawson(9) + grundy(7) + kayles(100)");
        app.trigger("playMode");
        clickPiece(app, 0, 5);
        QCOMPARE(app.position(), "dawson(2,5) + grundy(7) + kayles(100)");
        app.press("End Left");
        app.type("5");
        app.press("Return End");
        app.type("2");
        app.press("Return");
        app.type("30");
        app.press("Return");
        QCOMPARE(app.position(), "dawson(2,5) + grundy(2,5) + kayles(30,68)");
        app.press("Home Right Down Down Return");
        QCOMPARE(app.position(), "dawson(2,1,2) + grundy(2,5) + kayles(30,68)");
    }

    static void aHeapIsSplitInThree() {
        const Driver app;
        app.paste("octal[0.3F](9) + octal[0.08](40)");
        app.trigger("playMode");
        clickPiece(app, 0, 1);
        const QList<QAction*> choices = app.find<QMenu>("moveMenu")->actions();
        QCOMPARE(choices.at(2)->text(), "Heap #0: take 2, leave 1, 2 and 4");
        choices.at(2)->trigger();
        app.press("End");
        for (const char* number : {"2", "20", "8"}) {
            app.type(number);
            app.press("Return");
        }
        QCOMPARE(app.position(), "octal[0.3F](1,2,4) + octal[0.08](8,10,20)");
    }

    static void aClickWithSeveralMeaningsAsksWhich() {
        const Driver app;
        app.paste("wythoff(3,5)");
        app.trigger("playMode");
        clickPiece(app, 0, 1);
        QCOMPARE(app.find<QMenu>("moveMenu")->actions().at(1)->text(), "Pair 0: take 2 from both");
        app.find<QMenu>("moveMenu")->actions().at(1)->trigger();
        QCOMPARE(app.position(), "wythoff(1,3)");
    }

    static void coinsAreTurnedInEditingAndInPlay() {
        const Driver app;
        app.paste("mockturtles(HTTT) + ruler(TTH)");
        app.click(app.box(3).card);
        app.trigger("playMode");
        for (const std::size_t slot : {3, 0, 2, 6, 4}) {
            app.click(app.box(slot).card);
        }
        QCOMPARE(app.position(), "mockturtles(TTHT) + ruler(HHT)");
        app.click(app.box(1).card);
        QCOMPARE(app.notice(), "The rightmost coin that you turn must show heads.");
    }

    static void theScatterMarksThePeriodAndFillsInTheBackground() {
        const Driver app;
        app.paste("kayles(10)");
        QCOMPARE(plotOf(app).note, "Period 12 from n = 71: proved");
        QCOMPARE(plotOf(app).series.back().patches.front().width(), 71.0);
        app.paste("octal[0.127](5)");
        QVERIFY(!plotOf(app).note.endsWith(": proved"));
        chooseFrom(app, "upTo", 3);
        QVERIFY(app.find<ChartPanel>("charts")->fillTask().busy());
        QTRY_COMPARE_WITH_TIMEOUT(plotOf(app).note, "Period 4 from n = 46578: proved", 30'000);
    }

    static void aCancelledTableStaysCancelled() {
        const Driver app;
        app.paste("treblecross(5000000)");
        QVERIFY(app.study().task().busy());
        QTRY_VERIFY(plotOf(app).note.startsWith("Computed up to"));
        app.study().task().cancel();
        QTest::qWait(20);
        QVERIFY(!app.find<ChartPanel>("charts")->fillTask().busy());
        QCOMPARE(app.label("headline"), "Not analysed");
    }

    static void wrapSnapsToThePeriodAndCanBeDragged() {
        const Driver app;
        app.paste("kayles(10)");
        app.trigger("nextChart");
        QCOMPARE(app.find<QSpinBox>("width")->value(), 12);
        // The exceptions of Kayles: 0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57 and 70.
        QCOMPARE(std::ranges::count(plotOf(app).marks, Mark::Kind::Exception, &Mark::kind), 14);
        QWidget* chart = app.find<ChartView>("view")->viewport();
        QTest::mousePress(chart, Qt::LeftButton, {}, {200, 50});
        QTest::mouseMove(chart, {200 + (3 * qRound(Typeface(chart->font()).em())), 50});
        QTest::mouseRelease(chart, Qt::LeftButton);
        QCOMPARE(plotOf(app).x.title.typed(), "n mod 15");
    }

    static void valuesAndZerosAreCopiedInThreeForms() {
        const Driver app;
        app.paste("squares(3)");
        app.find<ChartView>("view")->setZoom(View{{0, 5}, {}});
        const auto copied = [&](int item) {
            chooseFrom(app, "copy", item);
            return QApplication::clipboard()->text();
        };
        QCOMPARE(copied(2), "0, 1, 0, 1, 2, 0");
        QCOMPARE(copied(1), "constexpr int sg[6] = {\n    0, 1, 0, 1, 2, 0\n};\n");
        app.find<QToolButton>("zeros")->click();
        chooseFrom(app, "base", 2);
        QCOMPARE(copied(0), "n,value,n (base 3)\n0,0,0\n2,0,2\n5,0,12\n");
        QCOMPARE(copied(2), "0, 2, 5");
    }

    static void theHistogramTellsRareFromCommon() {
        const Driver app;
        app.paste("octal[0.354](5)");
        app.trigger("nextChart");
        app.trigger("nextChart");
        const ChartView* view = app.find<ChartView>("view");
        const DataTable table = view->chart()->table(view->view());
        int rare = 0;
        for (std::int64_t row = 0; row < table.rows; ++row) {
            rare += table.row(row)[2].toInt();
        }
        QCOMPARE(rare, 132);  // tczajka/octal-games
    }
};

QTEST_MAIN(HeapLabTest)
#include "heap_lab_test.moc"
