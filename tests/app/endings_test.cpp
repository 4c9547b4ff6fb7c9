// Misère play, draws and scores, in the real window.
#include <QListView>
#include <QTextBrowser>
#include <QToolButton>

#include "document/document_format.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

void put(const Driver& app, const char* position) {
    app.study().edit({}, [&] { return parsePosition(position); });
    QTRY_VERIFY(app.study().analysis());
}

QString firstMove(const Driver& app) {
    return app.find<QListView>("moves")->model()->index(0, 0).data().toString();
}

}  // namespace

class EndingsTest : public QObject {
    Q_OBJECT

private slots:
    static void oneSwitchTurnsAPositionToMiserePlay() {
        const Driver app;
        put(app, "nim(1,1)");
        QCOMPARE(app.label("headline"), "The player to move loses");
        app.find<QToolButton>("misere")->click();
        QCOMPARE(app.position(), "misere: nim(1,1)");
        QTRY_COMPARE(app.label("headline"), "The player to move wins");
        QVERIFY(app.label("ruleLine").contains("who cannot move wins"));
        const Contents saved{app.study().document().chapters()};
        QVERIFY(text(writeDocument(saved)).contains("\"version\": 2") &&
                readDocument(writeDocument(saved)) == saved);
        app.press("F4 Shift+F2 Ctrl+1 Home 1 Return");
        QTRY_COMPARE(app.label("headline"), "Game over: Alice wins");
    }

    static void aDrawIsHeldAndItsRepetitionMarked() {
        const Driver app;
        put(app, "tokens(a>b>a, a>c>d @ a)");
        QCOMPARE(app.label("headline"), "A draw, whoever starts");
        QCOMPARE(firstMove(app), "Slide from a to b");
        app.press("Shift+F4");
        QTRY_VERIFY(app.history().join(' ').contains("as at the start"));
        QTest::qWait(900);
        QCOMPARE(app.study().document().current().history.record().nodes.size(), 3);  // two engines stop there
    }

    static void eachMoveShowsItsScore() {
        const Driver app;
        put(app, "ends(4,9,2,1)");
        QVERIFY(app.verdict().contains("Alice ends 4 ahead"));
        QCOMPARE(firstMove(app), "Take the 4 on the left (score −4)");
        app.press("F4 Ctrl+1 End Return");
        QCOMPARE(app.position(), "ends(4,9,2,1:L)");
    }

    static void theQuotientIsShown() {
        const Driver app;
        put(app, "nim(3)");
        onNextDialog([](QDialog& dialog) {
            QTRY_VERIFY(dialog.findChild<QTextBrowser*>()->toPlainText().contains("The quotient has 10 elements"));
            dialog.reject();
        });
        app.trigger("quotient");
    }
};

QTEST_MAIN(EndingsTest)
#include "endings_test.moc"
