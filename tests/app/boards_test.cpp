#include <QAccessible>
#include <QApplication>
#include <QClipboard>

#include "app/panels/chart_panel.h"
#include "figures/charts/chart_view.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

void clickSpot(const Driver& app, std::size_t slot, std::size_t spot) {
    app.click(app.box(slot).diagram->areaOf(spot));
}

const Plot& plotOf(const Driver& app) { return app.find<ChartView>("view")->frame()->plot(); }

QStringList labelsOf(const Axis& axis) {
    QStringList labels;
    for (const Tick& tick : axis.ticks) {
        labels << tick.text;
    }
    return labels;
}

}  // namespace

class BoardsTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { isolateUserFiles(); }

    static void aGridIsEditedByMouseAndKeyboard() {
        const Driver app;
        app.paste("domineering(2x2) + toads(T.)");
        clickSpot(app, 0, 1);
        app.click(app.box(0).counters[1].plus);
        QCOMPARE(app.position(), "domineering(.#.|...) + toads(T.)");
        app.press("Down Down Return R 3 Return");
        QCOMPARE(app.position(), "domineering(.#.|.#.|...) + toads(T.)");
        app.press("Right Right Right Return Return");
        QCOMPARE(app.position(), "domineering(.#.|.#.|...) + toads(TF)");
        app.click(app.box(1).counters[0].minus);
        QVERIFY(app.notice().contains("at least one row"));
    }

    static void aTreeIsGrownRecolouredAndPruned() {
        const Driver app;
        app.paste("hackenbush(L)");
        clickSpot(app, 0, 0);
        const QRectF edge = app.box(0).diagram->areaOf(0);
        app.click(QRectF(edge.topLeft(), QSizeF(edge.width(), edge.width())));
        QCOMPARE(app.position(), "hackenbush(RL)");
        app.press("Down Down A Return Return G");
        QCOMPARE(app.position(), "hackenbush(R(L,G),L)");
        app.press("Down Down Down Backspace");
        QCOMPARE(app.position(), "hackenbush(L)");
    }

    static void everyBoardIsPlayedByMouse() {
        const Driver app;
        app.paste("domineering(2x2) + clobber(oxo) + toads(TF.) + hackenbush(LRL) + cutcake(1,3)");
        app.trigger("playMode");
        clickSpot(app, 0, 3);  // the lower half of a domino will do
        clickSpot(app, 3, 0);
        QCOMPARE(app.notice(), "Bob may cut only red or green edges here.");
        clickSpot(app, 3, 1);
        QVERIFY(app.board()->isAnimating());
        clickSpot(app, 1, 1);
        QVERIFY(app.board()->shownScene().picked.has_value());
        clickSpot(app, 1, 2);
        app.trigger("swapMover");
        clickSpot(app, 2, 0);
        app.trigger("swapMover");
        clickSpot(app, 4, 1);
        QCOMPARE(app.position(),
                 "domineering(.#|.#) + clobber(o.x) + toads(.FT) + hackenbush(L) + cutcake(1,1) + cutcake(1,2)");
    }

    static void aMoveIsAsManyPicksAsItsGameSays() {
        const Driver app;
        app.paste("amazons(x..|.#.|..o) + cram(2x3)");
        app.trigger("playMode");
        for (const std::size_t square : {0, 2}) {
            clickSpot(app, 0, square);
            QCOMPARE(app.board()->shownScene().picked->spots.back(), square);
        }
        clickSpot(app, 0, 5);
        clickSpot(app, 1, 4);  // a domino may be laid from either end
        clickSpot(app, 1, 1);
        QCOMPARE(app.position(), "amazons(..x|.##|..o) + cram(.#.|.#.)");
    }

    static void andByKeyboard() {
        const Driver app;
        app.paste("domineering(2x2) + hackenbush(LRR) + cutcake(1,4) + {1|0,*}");
        app.trigger("playMode");
        app.press("Right Right Return Right 3 Return End Left Down Down Return End Return");
        app.find<QMenu>("moveMenu")->actions().at(1)->trigger();
        QCOMPARE(app.position(), "domineering(.#|.#) + hackenbush(LR) + cutcake(1,2) + cutcake(1,2) + *");
    }

    static void regionsAreLabelledAndSquaresCanBeHeard() {
        const Driver app;
        app.paste("domineering(..#...|..#...)");
        QCOMPARE(app.box(0).diagram->captions(), QStringList{"B = {2|−1/2}"});
        QCOMPARE(QAccessible::queryAccessibleInterface(app.board())->child(4)->text(QAccessible::Name),
                 "board 0, c1, filled");
    }

    static void aComparisonLeadsToTheDifferenceGame() {
        const Driver app;
        app.paste("domineering(2x3)");
        onNextDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("second")->setText("{2|");
            QVERIFY(dialog.findChild<QLabel*>("error")->text().startsWith("B: line 1, column 4"));
            dialog.findChild<QLineEdit*>("second")->setText("toads(T.F) - 1^");
            QCOMPARE(dialog.findChild<QLabel*>("relation")->text(), "A  >  B");
            dialog.accept();
        });
        app.trigger("compare");
        QCOMPARE(app.position(), "domineering(2x3) - toads(T.F) + 1^");
        QVERIFY(app.find<QAction>("playMode")->isChecked() && app.study().analysis()->outcome() == Outcome::Left);
    }

    static void valuesAreShownAsInBooksAndCopiedAsLatex() {
        const Driver app;
        app.paste("+-(1/2) + ^*");
        QVERIFY(app.verdict().contains("{1/2↑∗|−1/2↑∗}"));
        app.trigger("copyLatex");
        QCOMPARE(QApplication::clipboard()->text(),
                 "\\{\\frac{1}{2}{\\uparrow}{\\ast}\\mid -\\frac{1}{2}{\\uparrow}{\\ast}\\}");
    }

    static void thermographsAreOfTheSumOrOneGame() {
        const Driver app;
        app.paste("{3||2*|1*} + 10");
        QCOMPARE(labelsOf(plotOf(app).x), QStringList({"13", "49/4", "12"}));
        QCOMPARE(labelsOf(plotOf(app).y), QStringList({"0", "1/2", "3/4"}));
        app.trigger("nextChart");
        QCOMPARE(plotOf(app).note, "temperature 3/4, mean 9/4");
        app.paste("+-1 + c(1000000000000000000)");
        app.trigger("nextChart");
        app.trigger("nextChart");
        QCOMPARE(labelsOf(plotOf(app).x), QStringList({"m + 1", "m", "m − 1"}));
    }

    static void aFamilyIsChartedBySize() {
        const Driver app;
        app.paste("domineering(2x5)");
        app.trigger("nextChart");
        QTRY_COMPARE(plotOf(app).series[0].points.size(), 11);
        const ChartView* view = app.find<ChartView>("view");
        QCOMPARE(view->chart()->table(view->view()).row(2),
                 QStringList({"3", "{2|-1/2}", "5/4", "3/4", "2", "-1/2"}));
    }

    static void aLongSearchRunsInTheBackgroundAndAHopelessOneIsRefused() {
        const Driver app;
        app.paste("domineering(8x8)");
        QVERIFY(app.study().task().busy());
        app.study().task().cancel();
        QCOMPARE(app.label("headline"), "Not analysed");
        app.paste("domineering(20x20)");
        QTRY_VERIFY(app.notice().contains("too large to search"));
        QCOMPARE(app.box(0).diagram->spotCount(), 400U);
    }
};

QTEST_MAIN(BoardsTest)
#include "boards_test.moc"
