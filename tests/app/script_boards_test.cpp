#include <QApplication>
#include <QElapsedTimer>

#include "figures/boards/scripted/number_layout.h"
#include "figures/boards/scripted/scripted_cell.h"
#include "support/driver.h"
#include "support/scripts.h"
#include "support/text_recorder.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

const char* const crosses = R"(
return {
  state = "grid", pieces = {x = "left", o = "right", ["."] = "empty"},
  moves = function(g)
    for r, row in ipairs(g) do for c, square in ipairs(row) do
      if square == "." then
        label("<b>cross</b> & %1") move(with(g, r, c, "x"))
        label("nought") move(with(g, r, c, "o"))
      end
    end end
  end,
})";

void awaitAnalysis(const Driver& app) { QTRY_VERIFY_WITH_TIMEOUT(app.study().analysis(), 60'000); }

void open(const Driver& app, const SharedRuleset& game, const std::string& position) {
    Chapter chapter;
    chapter.history = History(parsePosition(position, {}, {game}), Player::Left);
    chapter.scripts = {game};
    app.study().document().insertChapters(1, {chapter}, {});
    app.board()->setAnimated(false);
    app.board()->setFocus();
    awaitAnalysis(app);
}

void play(const Driver& app, const SharedRuleset& game, const std::string& position) {
    open(app, game, position);
    app.trigger("playMode");
    app.board()->setFocus();
}

QRectF counterOf(const Driver& app, std::size_t place, Item height) {
    awaitAnalysis(app);
    return counterFor(app.box(0), place, itemsIn(app.study().position()[0], 0)[place], height);
}

void clickSpot(const Driver& app, std::size_t spot) {
    awaitAnalysis(app);
    app.click(app.box(0).diagram->areaOf(spot));
}

void paintOn(Canvas& canvas, const Driver& app) {
    QApplication::processEvents();
    paintBoard(canvas, app.board()->boardLayout(), app.board()->shownScene(), Theme::greyscale());
}

QStringList textsOn(const Driver& app) {
    TextCollector collector{Typeface(app.board()->font())};
    paintOn(collector, app);
    return collector.texts;
}

QString statusOf(const Driver& app) { return app.find("playBar")->findChild<QLabel*>("status")->text(); }

}  // namespace

class ScriptBoardsTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { isolateUserFiles(); }

    static void aListIsEditedByMouseAndKeyboard() {
        const Driver app;
        open(app, contestScript("removal"), "removal(3,0)");
        app.click(app.box(0).counters[1].minus);
        app.click(app.box(0).add);
        QCOMPARE(app.position(), "removal(3,-1,1)");
        app.press("Up Left Left Delete F2");
        app.type("-25");
        app.press("Return");
        QCOMPARE(app.position(), "removal(-25,2)");
        app.press("Delete Delete");
        QCOMPARE(app.position(), "removal()");
        app.press("7 Return Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(app.position(), "removal(2)");
    }

    static void theCursorFollowsAnItemOfAMultiset() {
        const Driver app;
        open(app, contestScript("harlequin"), "harlequin(1,2)");
        app.press("Home Up Up Up");
        QCOMPARE(app.position(), "harlequin(2,4)");
    }

    static void aWordIsTypedEvenWithLettersThatAreShortcuts() {
        const Driver app;
        open(app, contestScript("ordinary"), "ordinary(ab)");
        clickSpot(app, 0);
        clickSpot(app, 2);
        QCOMPARE(app.position(), "ordinary(bba)");
        app.press("Right");
        app.type("there");
        app.press("Backspace Left Left Delete");
        QCOMPARE(app.position(), "ordinary(bbthr)");
    }

    static void aGridGainsAndLosesRowsAndColumns() {
        const Driver app;
        open(app, loadScript({"g", crosses}), "g(x.|.o)");
        app.click(app.box(0).counters[1].plus);
        QCOMPARE(app.position(), "g(x..|.o.)");
        app.press("Down Shift+Down Shift+Left Down Return");
        QCOMPARE(app.position(), "g(..|o.|o.)");
    }

    static void aPileIsCutOrGrownByOneClick() {
        const Driver app;
        play(app, contestScript("stairs"), "stairs(0,2,4)");
        QTest::mouseMove(app.board()->viewport(), counterOf(app, 2, 1).center().toPoint());
        QTRY_VERIFY(textsOn(app).contains("−3") && textsOn(app).contains("+3"));
        app.click(counterOf(app, 2, 1));
        QCOMPARE(app.position(), "stairs(0,5,1)");
        QCOMPARE(app.box(0).lastMove.changed, (std::vector<std::size_t>{1, 2}));
        app.click(counterOf(app, 0, 2));
        QCOMPARE(app.position(), "stairs(2,3,1)");
        app.click(counterOf(app, 1, 0));
        app.click(counterOf(app, 0, 5));
        QCOMPARE(app.position(), "stairs(5,0,1)");
    }

    static void anIllegalCutIsRefused() {
        const Driver app;
        play(app, exampleScript("subtract"), "subtract(6)");
        app.click(counterOf(app, 0, 4));
        QCOMPARE(app.notice(), "Alice has no move that leaves 4 there.");
        app.press("Down Down Return");
        QCOMPARE(app.position(), "subtract(3)");
    }

    static void aMoveInSeveralPilesCanBeFinishedEarlyOrDropped() {
        const Driver app;
        play(app, contestScript("harlequin"), "harlequin(2,5,8)");
        app.click(counterOf(app, 0, 1));
        app.press("Escape");
        app.click(counterOf(app, 1, 4));
        app.click(counterOf(app, 2, 7));
        QCOMPARE(app.position(), "harlequin(2,5,8)");
        app.click(counterOf(app, 2, 7));
        QCOMPARE(app.position(), "harlequin(2,4,7)");
    }

    static void aMenuHasTheScriptsNamesAsText() {
        const Driver app;
        play(app, loadScript({"g", crosses}), "g(..|.x)");
        clickSpot(app, 1);
        const QList<QAction*> moves = app.find<QMenu>("moveMenu")->actions();
        QCOMPARE(moves.size(), 2);
        QCOMPARE(moves[1]->text(), "<b>cross</b> && %1");
        moves[1]->trigger();
        QCOMPARE(app.position(), "g(.x|.x)");
    }

    static void oneOfVeryManyMovesIsTyped() {
        const Driver app;
        const char* const source = "function moves(n) if n == 100001 then for k = 1, n - 1 do move(k) end end end";
        play(app, loadScript({"g", source}), "g(100001)");
        app.board()->viewport()->repaint();
        QElapsedTimer timer;
        timer.start();
        for (int step = 0; step < 10; ++step) {
            app.press("Down");
            app.board()->viewport()->repaint();
        }
        QVERIFY(timer.elapsed() < 2000);
        QVERIFY(textsOn(app).contains("−10"));
        app.click(app.box(0).counters[0].mass);
        app.type("777");
        app.press("Return");
        QCOMPARE(app.position(), "g(777)");
    }

    static void paintingAndPointingDoNotRunTheScript() {
        const Driver app;
        const auto calls = std::make_shared<std::atomic<int>>(0);
        const char* const source = "return {moves = function(n) print(n) if n > 0 then move(n - 1) end end}";
        play(app, loadScript({"g", source, [calls](const std::string&) { ++*calls; }}), "g(5)");
        app.click(counterOf(app, 0, 4));
        awaitAnalysis(app);
        QApplication::processEvents();
        const int before = *calls;
        QVERIFY(before > 0);
        app.press("Down");
        app.board()->viewport()->repaint();
        QCOMPARE(calls->load(), before);
    }

    static void theEndIsToldByTheGamesOwnRule() {
        const Driver app;
        play(app, contestScript("removal"), "removal(5,2)");
        app.click(app.box(0).counters[1].number);
        QVERIFY(textsOn(app).contains("Alice leads by 2"));
        awaitAnalysis(app);
        app.click(app.box(0).counters[0].number);
        QTRY_COMPARE(statusOf(app), "The game is over, and Bob wins by 3");

        open(app, contestScript("addicts"), "addicts(1,0)");
        QVERIFY(textsOn(app).filter("?").empty());
        app.click(counterOf(app, 0, 0));
        QTRY_COMPARE(statusOf(app), "The game is over, and by its rules Bob wins");
    }

    static void theEngineSaysWhatEndlessPlayMeans() {
        const Driver app;
        play(app, loadScript({"g", "return {cycles = 'right', moves = function(n) move(1 - n) end}"}), "g(1)");
        app.study().document().stage(&Staging::players, Players::EngineIsBob);
        app.click(counterOf(app, 0, 0));
        QTRY_COMPARE(app.notice(), "Play has come round to an earlier position. Endless play is a win for Bob.");
    }

    static void aMisereScriptBringsItsEnding() {
        const Driver app;
        open(app, contestScript("antinim"), "nim(1)");
        app.addGame("antinim");
        QCOMPARE(app.position(), "misere: nim(1) + antinim(2,3,5)");
    }

    static void randomClicksAndKeysLeaveAPositionThatReadsBack() {
        const QStringList keys = QString("Left Right Up Down Return Delete Insert Backspace A M 2 Escape Home End "
                                         "Shift+Up Shift+Down Shift+Left Shift+Right Ctrl+Z")
                                     .split(' ');
        const char* const pins = "return {state = 'word', moves = function(s) for i = 1, #s do "
                                 "split(s:sub(1, i - 1), s:sub(i + 1)) end end}";
        Random random(3);
        for (const SharedRuleset& game :
             {contestScript("stairs"), contestScript("harlequin"), contestScript("removal"),
              contestScript("shiritori"), contestScript("fibnim"), exampleScript("thirds"),
              loadScript({"pins", pins}), loadScript({"g", crosses})}) {
            const Driver app;
            open(app, game, toText(Position({Component(game, game->description().example)})));
            for (int step = 0; step < 240 && !app.study().position().empty(); ++step) {
                if (step % 30 == 29) {
                    app.trigger(step % 60 == 29 ? "playMode" : "editMode");
                }
                const QRectF card = app.board()->boardLayout().cells().front().card;
                const auto somewhere = [&] {
                    return QRectF(card.left() + (card.width() * static_cast<qreal>(random.between(0, 100)) / 100),
                                  card.top() + (card.height() * static_cast<qreal>(random.between(25, 110)) / 100),
                                  1, 1);
                };
                if (step % 2 == 0) {
                    app.press(keys[static_cast<qsizetype>(random.between(0, static_cast<Count>(keys.size()) - 1))]);
                } else {
                    step % 8 == 1 ? app.drag(somewhere(), somewhere()) : app.click(somewhere());
                }
                if (QWidget* menu = QApplication::activePopupWidget()) {
                    QTest::keyClick(menu, Qt::Key_Return);
                }
                app.board()->viewport()->repaint();
                QCOMPARE(parsePosition(app.position().toStdString(), {}, {game}), app.study().position());
            }
        }
    }

    static void everyNumberOfALongListIsLegible() {
        const Driver app;
        const SharedRuleset game = loadScript({"g", "return {state = 'list', moves = function(a) end}"});
        for (const int length : {1, 9, 30, 300}) {
            std::string items = "-7";
            for (int item = 1; item < length; ++item) {
                items += ',' + std::to_string(item * 37 % 120);
            }
            open(app, game, "g(" + items + ')');
            TextRecorder texts{Typeface(app.board()->font())};
            paintOn(texts, app);
            QCOMPARE(texts.fault(app.board()->viewport()->rect()), "");
            QVERIFY(texts.all().contains("−7") && texts.all().size() >= length);
        }
    }
};

QTEST_MAIN(ScriptBoardsTest)
#include "script_boards_test.moc"
