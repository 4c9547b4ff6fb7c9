#include <QClipboard>
#include <QListView>
#include <QToolButton>

#include "app/widgets/notation_edit.h"
#include "figures/charts/chart_view.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    static void opensOnBothGames() {
        const Driver app;
        QCOMPARE(app.position(), "stones(3,0,2,1,4,1,0,2)");
        QCOMPARE(app.verdict(), "The player to move wins: value ∗8  ·  7 winning moves");
        app.press("Ctrl+Tab");
        QCOMPARE(app.verdict(), "Alice (Left) wins, whoever starts: value 3/64  ·  2 winning moves");
        QCOMPARE(app.find<QListView>("moves")->currentIndex().data().toString(),
                 "Bag 2: take 1 gold (sum becomes 1/32)");
        app.press("Ctrl+M");
        QVERIFY(app.verdict().endsWith("0 winning moves") &&
                app.label("empty").startsWith("Bob has no winning move"));
    }

    static void mouseEditsAreUndoneOneByOne() {
        const Driver app;
        app.paste("stones(1,2)");
        QStringList seen{app.position()};
        const auto expect = [&](const QString& position) {
            QCOMPARE(app.position(), position);
            seen << position;
        };
        app.click(app.box(0).counters[0].plus);
        expect("stones(2,2)");
        app.click(app.box(1).counters[0].minus);
        expect("stones(2,1)");
        turnWheel(app.board()->viewport(), app.box(1).card.center(), 1);
        turnWheel(app.board()->viewport(), app.box(1).card.center(), 2);
        expect("stones(2,4)");
        app.click(app.board()->boardLayout().append());
        expect("stones(2,4,0)");
        app.click(app.box(0).remove);
        expect("stones(4,0)");
        app.click(app.box(1).counters[0].number);
        app.type("1000000000000000000");
        app.press("Return");
        expect("stones(4,1000000000000000000)");
        app.addGame("coins");
        expect("stones(4,1000000000000000000) + coins(5,1)");
        app.trigger("clearPosition");
        expect("");
        for (qsizetype step = seen.size() - 2; step >= 0; --step) {
            app.press("Ctrl+Z");
            QCOMPARE(app.position(), seen[step]);
        }
        for (const QString& position : seen.mid(1)) {
            app.press("Ctrl+Y");
            QCOMPARE(app.position(), position);
        }
    }

    static void keyboardEdits() {
        const Driver app;
        app.paste("coins(1,2) + stones(3)");
        app.press("Home Right Up Right Down Ins");
        QCOMPARE(app.position(), "coins(1,3) + stones(0,2)");
        app.type("42");
        app.press("Return End Del Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), "coins(1,3) + stones(42)");
    }

    static void aBadCountStaysWithItsReason() {
        const Driver app;
        app.press("Home");
        app.type("2.5");
        app.press("Return");
        QVERIFY(app.notice().contains("whole number"));
        QCOMPARE(qobject_cast<QLineEdit*>(QApplication::focusWidget())->text(), "2.5");
        QCOMPARE(app.position(), "stones(3,0,2,1,4,1,0,2)");
    }

    static void badTextAndTheLastGoodPositionBothStay() {
        const Driver app;
        app.enter("stones(1,-2)");
        const auto* bar = app.window->findChild<NotationEdit*>();
        QCOMPARE(bar->markStart(), 9);
        QVERIFY(app.label("error").contains("Line 1, column 10"));
        app.press("Ctrl+Tab Ctrl+Tab");
        QCOMPARE(bar->text(), "stones(1,-2)");
        QCOMPARE(app.position(), "stones(3,0,2,1,4,1,0,2)");
        app.enter("coins(1,0)+12");
        QCOMPARE(app.position(), "coins(1,0) + 12");
        app.press("Ctrl+Z");
        QCOMPARE(bar->text(), "stones(3,0,2,1,4,1,0,2)");
    }

    static void activatingAMovePlaysIt() {
        const Driver app;
        app.press("Ctrl+2 Down Down");
        QVERIFY(app.study().selectedCell() == (CellRef{0, 2}));
        app.press("Return");
        QCOMPARE(app.position(), "stones(3,0,1,3,4,1,0,2)");
        QCOMPARE(app.study().mover(), Player::Right);
        QCOMPARE(app.label("headline"), "The player to move loses");
    }

    static void pagesReachTheLastOfVeryManyMoves() {
        const Driver app;
        app.paste(QString("coins(1000000000000000000,0)+").repeated(40) + "0");
        app.find<QToolButton>("last")->click();
        const QAbstractItemModel* page = app.find<QListView>("moves")->model();
        QCOMPARE(page->index(page->rowCount() - 1, 0).data().toString().section(" (", 0, 0),
                 "Bag 39: take 1000000000000000000 gold");
        QCOMPARE(app.find<QLineEdit>("page")->text(), "200000000000000000");
        QVERIFY(app.board()->boardLayout().find({0, 39}) != nullptr);
    }

    static void clickingTheChartSelects() {
        const Driver app;
        auto* chart = app.find<ChartView>("view");
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->frame()->toFigure({2, 1}).toPoint());
        QCOMPARE(app.find<QListView>("moves")->currentIndex().data().toString(), "Pile 2 → twice into pile 3");
        app.press("Ctrl+Tab");
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->frame()->toFigure({4, 0.6}).toPoint());
        QVERIFY(app.study().selectedCell() == (CellRef{0, 1}));
    }

    static void aRandomPositionKeepsTheGames() {
        const Driver app;
        app.paste("nim(123456) + coins(123456,1)");
        const std::vector<SharedRuleset> games = app.study().position().rulesets();
        app.trigger("randomPosition");
        QVERIFY(!app.position().contains("123456"));
        QVERIFY(std::ranges::is_permutation(app.study().position().rulesets(), games));
    }

    // A file that is being read can replace the position while the menu is open.
    static void theContextMenuClosesWithItsPosition() {
        const Driver app;
        app.paste("stones(1,0) + nim(5)");
        app.press("End");
        bool closed = false;
        QTimer::singleShot(0, [&] {
            QWidget* menu = QApplication::activePopupWidget();
            app.study().edit({"replace"}, [] { return parsePosition("nim(2)"); });
            closed = !menu->isVisible();
            menu->close();
        });
        QContextMenuEvent event(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(app.board(), &event);
        QVERIFY(closed);
    }

    static void aLargePositionIsAnalysedInTheBackground() {
        const Driver app;
        app.paste("stones(" + QString("2,").repeated(300'000) + "0)");
        QTRY_COMPARE(app.label("headline"), "The player to move loses");
        app.press("Home Up");
        QCOMPARE(app.label("headline"), "Analysing…");
        app.study().task().cancel();
        QCOMPARE(app.label("headline"), "Not analysed");
        app.find<QToolButton>("analyse")->click();
        QTRY_COMPARE(app.label("headline"), "The player to move wins");
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
