#include <QComboBox>
#include <QListView>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

#include "app/panels/graph_view.h"
#include "figures/boards/counts/counters.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    static void stonesByMouse() {
        const Driver app;
        app.paste("stones(0,1,0,0)");
        app.press("F4");
        app.click(app.box(0).card);
        QCOMPARE(app.notice(), "Pile 0 is empty, so there is no stone to take.");
        app.click(app.box(1).card);
        const Scene picked = app.board()->shownScene();
        QVERIFY(picked.isTarget({0, 2}) && !picked.isTarget({0, 0}));
        app.click(app.box(0).card);
        QVERIFY(app.notice().contains("to the right of pile 1"));
        app.click(app.box(3).card);
        app.click(app.box(2).card);
        QCOMPARE(app.position(), "stones(0,0,1,1)");
        QVERIFY(app.board()->isAnimating());
    }

    static void coinsByMouseAndKeyboard() {
        const Driver app;
        app.paste("coins(5,1) + *3");
        app.trigger("animate");
        app.press("F4");
        const std::vector<QRectF> gold = app.box(0).counters[0].pieces;
        app.click(gold[3]);
        QVERIFY(app.notice().startsWith("Alice must leave an even number"));
        app.click(gold[2]);
        QCOMPARE(app.position(), "coins(2,1) + *3");
        QVERIFY(!app.board()->isAnimating());
        app.press("Right Down Return End 1 Return");
        QCOMPARE(app.position(), "coins(2,0) + *");
    }

    static void aHalfMadeMoveEndsWithItsPosition() {
        const Driver app;
        app.paste("stones(1,0) + coins(1,1) + nim(5)");
        app.press("F4 End 1");
        QVERIFY(app.board()->findChild<QLineEdit*>()->isVisible());
        QString left;
        connect(&app.study(), &Study::leavingPosition, app.board(), [&] { left = app.position(); });
        app.study().edit({"replace"}, [] { return parsePosition("nim(2)"); });
        QCOMPARE(left, "stones(1,0) + coins(1,1) + nim(5)");
        QVERIFY(!app.board()->findChild<QLineEdit*>()->isVisible());
        app.press("1 Return");
        QCOMPARE(app.position(), "nim(1)");
    }

    static void theEnginePlaysItselfToTheEnd() {
        const Driver app;
        app.paste("nim(1,2)");
        app.press("Shift+F4");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("headline"), "Game over: Alice wins", 20'000);
        app.press("Ctrl+Z");
        QCOMPARE(app.position(), "nim(1,2)");
        QVERIFY(app.label("status").startsWith("The engine waits"));
    }

    static void aHintSaysWhereAndThenWhat() {
        const Driver app;
        app.paste("nim(3,4,5)");
        app.press("F4 H T");
        QCOMPARE(app.label("remark"), "Hint: look at heap #0.");
        QVERIFY(app.board()->shownScene().isLit({0, 0}) && !app.board()->shownScene().move);
        app.press("T");
        QCOMPARE(app.label("remark"), "Hint: Heap #0: take 2, leave 1.");
        QVERIFY(app.board()->shownScene().move == (SumMove{0, {0, 0, 2}}));
    }

    static void historyBranchesAndKeepsTheOldLine() {
        const Driver app;
        app.paste("nim(2,3)");
        app.press("F4 Home 2 Return End 3 Return Ctrl+4 Left Left Ctrl+1 End 1 Return");
        QCOMPARE(app.history(),
                 (QStringList{"Start",
                              "1. Alice · Heap #0: take 2, leave 0\n✗ That threw away the win. “Heap #1: take 1, "
                              "leave 2” would have kept it.",
                              "\u2003↳ 1. Alice · Heap #1: take 1, leave 2", "2. Bob · Heap #1: take 3, leave 0"}));
        app.press("Ctrl+4 Up Right");
        QCOMPARE(app.position(), "nim(0,0)");
        QVERIFY(app.find("course")->isVisible());
    }

    static void aClickInTheGraphPlays() {
        const Driver app;
        app.paste("nim(1,2)");
        app.press("Ctrl+K Ctrl+K Ctrl+K");
        auto* graph = app.window->findChild<GraphView*>();
        const GameGraph::Edge edge = graph->picture()->moves().back();
        const QString expected = text(graph->picture()->graph().nodes[edge.to].position);
        QTest::mouseClick(graph, Qt::LeftButton, {},
                          (graph->picture()->boxOf(edge.to).center() * graph->picture()->scale()).toPoint());
        QCOMPARE(app.position(), expected);
    }

    static void practiceIsCheckedAndExplained() {
        const Driver app;
        onNextDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("game")->setCurrentText("Nim");
            dialog.findChild<QSpinBox*>("seed")->setValue(42);
            dialog.accept();
        });
        app.trigger("practice");
        QCOMPARE(app.label("headline"), "Who wins?");
        const bool alice = winner(app.study().analysis()->outcome(), app.study().mover()) == Player::Left;
        app.find<QToolButton>(alice ? "voteAlice" : "voteBob")->click();
        QVERIFY(app.label("remark").startsWith("✓") && app.label("heading") == "Who wins");

        app.press("Ctrl+Tab");
        QCOMPARE(app.label("headline"), "Find a winning move");
        const Analysis& analysis = *app.study().analysis();
        const std::vector<SumMove> moves = analysis.legal(app.study().mover()).page(0, 100);
        const SumMove bad = *std::ranges::find_if(
            moves, [&](const SumMove& move) { return !analysis.winning(app.study().mover()).contains(move); });
        app.press("Ctrl+1 Home" + QString(" Right").repeated(static_cast<int>(bad.move.cell)) +
                  QString(" %1 Return").arg(bad.move.places[1]));
        QVERIFY(app.label("remark").startsWith("✗") && app.label("remark").contains("refutes it"));
        QCOMPARE(app.label("headline"), "Find a winning move");  // to try again
        const SumMove good = analysis.winning(app.study().mover()).at(0);
        app.press("Home" + QString(" Right").repeated(static_cast<int>(good.move.cell)) +
                  QString(" %1 Return").arg(good.move.places[1]));
        QVERIFY(app.label("remark").startsWith("✓") && app.label("heading") == "A winning move");
    }

    static void chaptersAreAnnotatedAndReordered() {
        const Driver app;
        onNextDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("title")->setText("<b>A & B</b>");
            dialog.findChild<QPlainTextEdit*>("notes")->setPlainText(
                "**Bold** ![a picture](" + sourceFile("docs/pictures/stones.png") + ") <img src=x.png>");
            dialog.accept();
        });
        app.press("Ctrl+Shift+N");
        const QTextDocument* notes = app.find<QTextBrowser>("notes")->document();
        QCOMPARE(notes->toPlainText(), "Bold [a picture] <img src=x.png>");
        QVERIFY(!notes->toHtml().contains("<img"));
        app.press("Ctrl+Shift+PgDown");
        QCOMPARE(app.find<QTabBar>("chapters")->tabText(1), "<b>A && B</b>");
        app.press("Ctrl+Z Ctrl+Z");
        QVERIFY(!app.window->isWindowModified());
    }
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
