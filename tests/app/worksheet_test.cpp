// Named positions in the window, and the boards on which one click leaves a choice.
#include <QDialog>
#include <QMenu>

#include "app/panels/position_bar.h"
#include "app/window/chapter_tabs.h"
#include "document/examples.h"
#include "model/games/impartial.h"
#include "model/games/registry.h"
#include "support/driver.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QRectF spot(const Driver& app, std::size_t index) { return app.box(0).diagram->areaOf(index); }

// Picks the last of the moves that the board offers, and returns them all.
QStringList chooseLastMove(const Driver& app) {
    QMenu* menu = app.window->findChildren<QMenu*>("moveMenu").constLast();
    QStringList moves;
    for (const QAction* move : menu->actions()) {
        moves << move->text();
    }
    menu->actions().constLast()->trigger();
    return moves;
}

void typeInto(const Driver& app, std::size_t chapter, const QString& position) {
    app.study().document().setCurrentIndex(chapter);
    app.enter(position);
}

// The first chapter is G, and the second is G + G.
void startWorksheet(const Driver& app) {
    app.study().document().reset({{chapterOf("One", parsePosition("nim(1)")), chapterOf("Two", {})}});
    onNextDialog([](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("name");
        name->setText("on");
        dialog.accept();
        QVERIFY(dialog.isVisible() && dialog.findChild<QLabel*>("nameProblem")->text().contains("has a meaning"));
        name->setText("G");
        dialog.accept();
    });
    app.trigger("nameChapter");
    typeInto(app, 1, "G + G");
}

QString barText(const Driver& app) { return app.find<PositionBar>("positionBar")->text(); }

QString barError(const Driver& app) {
    return app.find<PositionBar>("positionBar")->findChild<QLabel*>("error")->text();
}

}  // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { isolateUserFiles(); }

    static void aChapterKeepsItsTermsAndFollows() {
        const Driver app;
        startWorksheet(app);
        QCOMPARE(app.find<ChapterTabs>("chapters")->tabText(0), "G = One");
        typeInto(app, 0, "nim(4)");
        app.study().document().setCurrentIndex(1);
        QCOMPARE(barText(app), "G + G");
        QCOMPARE(app.position(), "nim(4) + nim(4)");
        app.paste("3*G");
        QCOMPARE(barText(app), "3*G");
        app.click(app.box(0).counters[0].plus);
        QCOMPARE(barText(app), "nim(5) + nim(4) + nim(4)");
        QVERIFY(app.notice().contains("no longer follows G"));
    }

    static void aChapterSaysThatANameHasGone() {
        const Driver app;
        startWorksheet(app);
        app.study().document().removeChapter(0);
        QCOMPARE(app.position(), "nim(1) + nim(1)");
        QVERIFY(barError(app).contains("No chapter has the name G now"));
        app.study().document().undoStack()->undo();
        app.study().document().setCurrentIndex(1);
        QCOMPARE(barText(app), "G + G");
        QCOMPARE(barError(app), "");
    }

    static void compareKnowsTheNames() {
        const Driver app;
        startWorksheet(app);
        onNextDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("second")->setText("{G|G}");
            QTRY_COMPARE(dialog.findChild<QLabel*>("relation")->text(), "A  =  B");
            dialog.done(QDialog::Rejected);
        });
        app.trigger("compare");
    }

    static void dominoesAreToppledByMenuAndByDrag() {
        const Driver app;
        app.paste("topple(LRRGLR)");
        app.trigger("playMode");
        app.click(spot(app, 1));
        QCOMPARE(app.notice(), "Alice may topple only blue or green dominoes here.");
        app.click(spot(app, 4));
        QCOMPARE(chooseLastMove(app), QStringList({"Topple e1 to the left", "Topple e1 to the right"}));
        app.drag(spot(app, 1), spot(app, 0));
        QCOMPARE(app.position(), "topple(..RG..)");
    }

    static void aKonaneStoneJumpsAsFarAsIsPicked() {
        const Driver app;
        app.paste("konane(xo.o.o.)");
        app.trigger("playMode");
        app.click(spot(app, 0));
        app.click(spot(app, 4));
        QCOMPARE(app.position(), "konane(....xo.)");
    }

    static void aNoGoStoneIsLaidByOneClickUnlessItsColourIsOpen() {
        const Driver app;
        app.paste("nogo(1x4)");
        app.trigger("playMode");
        app.drag(spot(app, 1), spot(app, 3));
        app.click(spot(app, 2));
        QCOMPARE(app.position(), "nogo(..x.)");
        app.paste("impartial(nogo(1x4))");
        app.click(spot(app, 1));
        QCOMPARE(chooseLastMove(app), QStringList({"Lay a blue stone on b1", "Lay a red stone on b1"}));
        QCOMPARE(app.position(), "impartial(nogo(.o..))");
    }

    static void theImpartialVersionOffersBothPlayersMoves() {
        const Driver app;
        app.paste("impartial(col(a-b))");
        app.trigger("playMode");
        QTRY_VERIFY(app.study().analysis());
        app.click(spot(app, 0));
        QCOMPARE(chooseLastMove(app), QStringList({"Colour a blue", "Colour a red"}));

        const SharedRuleset script = loadScript({"mine", "function left(n) if n > 0 then move(n - 1) end end\n"
                                                         "function right(n) if n > 1 then move(n - 2) end end"});
        app.study().edit({}, [&] { return parsePosition("impartial(mine(5))", {}, {script}); });
        QTRY_VERIFY(app.study().analysis());
        app.click(app.box(0).counters[0].pieces.at(3));
        QCOMPARE(app.position(), "impartial(mine(3))");
    }

    static void everyImpartialVersionIsDrawnAndPlayed() {
        const Driver app;
        app.trigger("playMode");
        Random random(1);
        for (const SharedRuleset& game : allRulesets()) {
            if (!game->description().impartial && !game->description().plainValue && !game->description().cycles &&
                game->as<Scored>() == nullptr) {
                app.study().edit({}, [&] { return Position({{impartialOf(game), game->randomState(random, 1)}}); });
                QTRY_VERIFY(app.study().analysis());
                QVERIFY(app.study().position().impartial() && !app.window->grab().isNull());
                for (const SumMove& move : app.study().analysis()->legal(app.study().mover()).page(0, 1)) {
                    QVERIFY(app.study().play(move));
                }
            }
        }
    }
};

QTEST_MAIN(WorksheetTest)
#include "worksheet_test.moc"
