// The boards of the games that hide Nim, by mouse and by keyboard.
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QRectF spot(const Driver& app, std::size_t index) { return app.box(0).diagram->areaOf(index); }
QRectF piece(const Driver& app, std::size_t stack, std::size_t index) {
    return app.box(0).counters[stack].pieces[index];
}

}  // namespace

class DisguiseTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { isolateUserFiles(); }

    static void stairsAreEditedAndPlayed() {
        const Driver app;
        app.paste("staircase(0,2,1)");
        app.click(app.box(0).add);
        app.press("5 Return Left Up");
        app.drag(piece(app, 3, 4), piece(app, 1, 0));
        QCOMPARE(app.position(), "staircase(0,3,2,4)");
        app.trigger("playMode");
        app.click(piece(app, 3, 1));
        QCOMPARE(app.position(), "staircase(0,3,5,1)");
        app.press("Home Right Down Down Return Right 4 Return");
        QCOMPARE(app.position(), "staircase(2,5,1,1)");
        app.click(piece(app, 0, 0));
        QVERIFY(app.notice().contains("stay there"));
    }

    static void aMoveOfMooreEndsByItselfOrWhenAsked() {
        const Driver app;
        app.paste("moore[2](3,4,5)");
        app.trigger("playMode");
        app.click(piece(app, 0, 2));
        QCOMPARE(app.position(), "moore[2](3,4,5)");
        app.click(piece(app, 2, 3));
        QCOMPARE(app.position(), "moore[2](2,4,3)");
        app.click(piece(app, 1, 3));
        const QRectF card = app.box(0).card;
        app.click(QRectF(card.center().x(), card.top() + 8, 1, 1));
        QCOMPARE(app.position(), "moore[2](2,3,3)");
        app.press("Home Down Right Down Right Down Return");  // the third heap is one too many
        QCOMPARE(app.position(), "moore[2](1,2,3)");
        app.press("9 Return");
        QVERIFY(app.notice().contains("only 3"));
        app.press("2 Return Return");
        QCOMPARE(app.position(), "moore[2](1,2,1)");
    }

    static void aHeapOfFibonacciKeepsItsLimit() {
        const Driver app;
        app.paste("fibonacci(20)");
        app.click(app.box(0).counters[0].plus);
        QCOMPARE(app.position(), "fibonacci(21)");
        app.trigger("playMode");
        app.click(piece(app, 0, 19));
        app.click(piece(app, 0, 0));
        QCOMPARE(app.notice(), "This move must take at least 1, and at most 4.");
        app.press("3 Return");
        QCOMPARE(app.position(), "fibonacci(16,6)");
    }

    static void aStripIsEditedAndPlayed() {
        const Driver app;
        app.paste("silverdollar(2,5,6)");
        app.click(spot(app, 8));
        app.click(spot(app, 1));
        app.drag(spot(app, 4), spot(app, 2));
        QCOMPARE(app.position(), "silverdollar(3,6,9)");
        app.click(spot(app, 9));
        app.press("1 0 0 0 Return");
        QCOMPARE(app.position(), "silverdollar(3,6,9,1000)");
        QVERIFY(app.box(0).diagram->spotCount() < 20);
        app.trigger("playMode");
        app.drag(spot(app, 8), spot(app, 3));
        QVERIFY(app.notice().contains("cannot pass"));
        app.click(spot(app, 3));  // only one coin can reach it
        app.click(spot(app, 12));
        app.press("2 0 Return");
        QCOMPARE(app.position(), "silverdollar(3,4,9,20)");
    }

    static void aCoinOfNimbleLandsOnAnother() {
        const Driver app;
        app.paste("nimble(2,5,5)");
        app.trigger("playMode");
        app.click(spot(app, 5));
        app.click(spot(app, 2));
        QCOMPARE(app.position(), "nimble(2,2,5)");
        app.press("Left Return Left Left Return");
        QCOMPARE(app.position(), "nimble(0,2,5)");
    }

    static void northcottsRowsKeepTheirCheckers() {
        const Driver app;
        app.paste("northcott(2x5)");
        app.click(spot(app, 1));
        app.click(app.box(0).counters[1].minus);
        app.click(spot(app, 6));
        app.press("X");
        QCOMPARE(app.position(), "northcott(.x.o|o.x.)");
        app.trigger("playMode");
        app.drag(spot(app, 1), spot(app, 0));
        app.click(spot(app, 0));
        QVERIFY(app.notice().contains("Bob has no checker"));
        app.click(spot(app, 3));
        app.click(spot(app, 1));
        QCOMPARE(app.position(), "northcott(xo..|o.x.)");
    }
};

QTEST_MAIN(DisguiseTest)
#include "disguise_test.moc"
