#include <QAccessible>
#include <QListWidget>
#include <QTextBrowser>

#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QTextBrowser* manualPage(const Driver& app) { return app.find<QTextBrowser>("page"); }

}  // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    static void theBoardTellsItsCountsAndTakesActions() {
        const Driver app;
        app.press("Ctrl+Tab");
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(app.board());
        QCOMPARE(board->childCount(), 10);
        QAccessibleInterface* gold = board->child(4);
        QCOMPARE(gold->text(QAccessible::Name), "bag 2, gold");
        QCOMPARE(gold->text(QAccessible::Description), "7, d = 7 · value 43/64, has a winning move");
        gold->actionInterface()->doAction(QAccessibleActionInterface::increaseAction());
        QCOMPARE(gold->text(QAccessible::Value), "8");
        QCOMPARE(board->focusChild(), gold);
        app.trigger("clearPosition");
        QCOMPARE(gold->text(QAccessible::Name), "");
    }

    static void aChartTellsItsPoints() {
        const Driver app;
        QAccessibleInterface* pile = QAccessible::queryAccessibleInterface(app.find("view"))->child(2);
        QCOMPARE(pile->text(QAccessible::Name), "pile 2: SG value 8");
        pile->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(app.study().selectedCell() == (CellRef{0, 2}));
    }

    static void aPanelMadeLateTakesItsPlaceInTheTabOrder() {
        const Driver app;
        const auto focused = [] { return QApplication::focusWidget()->objectName(); };
        QVERIFY(app.window->findChild<QTextBrowser*>() == nullptr);
        app.press("Ctrl+6");
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Notes");
        app.press("Tab");
        QVERIFY(app.find("textTabs")->isAncestorOf(QApplication::focusWidget()));
        app.press("Ctrl+4");
        QCOMPARE(focused(), "line");
        app.press("Shift+Tab");
        QVERIFY(app.find("movesTabs")->isAncestorOf(QApplication::focusWidget()) && focused() != "line");
        app.press("F4");
        app.find("chapterButton")->setFocus();
        app.press("Tab");
        QCOMPARE(focused(), "players");
    }

    static void tabReachesEveryPanel() {
        const Driver app;
        QSet<QString> reached;
        for (int step = 0; step < 40; ++step, app.press("Tab")) {
            reached << QApplication::focusWidget()->objectName();
        }
        for (const char* name : {"chapters", "text", "mover", "board", "kinds", "view", "moves", "scroll"}) {
            QVERIFY2(reached.contains(name), qPrintable(name + (" is not among " + reached.values().join(' '))));
        }
    }

    static void largeTextStillFitsALaptop() {
        const Driver app;
        app.press("Ctrl+= Ctrl+= Ctrl+= Ctrl+= Ctrl+Tab");
        QCOMPARE(QApplication::font().pointSize(), 14);
        QTest::qWait(50);
        // 614 is a screen of 768 at a scale of 125%.
        QCOMPARE(app.window->minimumSizeHint().expandedTo({1366, 614}), QSize(1366, 614));
    }

    // Windows and macOS give menus and lists a font of their own, whenever the style changes.
    static void listsAndMenusHaveTheWindowsFont() {
        const Driver app;
        QApplication::setFont(QFont("DejaVu Serif", 6), "QListView");
        app.trigger("darkTheme");
        QApplication::setFont(QFont("DejaVu Serif", 6), "QMenu");
        QEvent desktopChanged(QEvent::ApplicationPaletteChange);
        QApplication::sendEvent(app.window.get(), &desktopChanged);
        QTRY_COMPARE(QApplication::font("QMenu"), QApplication::font());
        QCOMPARE(QApplication::font("QListView"), QApplication::font());
    }

    static void theShortcutsAreListed() {
        const Driver app;
        app.trigger("shortcuts");
        QVERIFY(manualPage(app)->toPlainText().contains("Ctrl+E\nExport a figure"));
    }
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"
