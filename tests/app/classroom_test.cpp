// The window as somebody uses it who has read nothing.
#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QToolTip>

#include "app/panels/chart_panel.h"
#include "app/panels/graph_view.h"
#include "app/window/glossary.h"
#include "common/language.h"
#include "common/wording.h"
#include "model/games/registry.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

void writeChapter(const Driver& app, const QString& notes, Question question, const QString& answer) {
    onNextDialog([&](QDialog& dialog) {
        dialog.findChild<QPlainTextEdit*>("notes")->setPlainText(notes);
        dialog.findChild<QComboBox*>("question")->setCurrentIndex(static_cast<int>(question));
        dialog.findChild<QPlainTextEdit*>("answer")->setPlainText(answer);
        QVERIFY(!dialog.findChild<QTextBrowser*>("preview")->toPlainText().contains('$'));
        dialog.accept();
    });
    app.trigger("editChapter");
}

QRectF spot(const Driver& app, std::size_t slot, std::size_t index) { return app.box(slot).areaOf(index); }

QString tipAt(const Driver& app, QWidget* widget, QPoint point) {
    QToolTip::hideText();
    QHelpEvent event(QEvent::ToolTip, widget->mapTo(app.window.get(), point), widget->mapToGlobal(point));
    QApplication::sendEvent(app.window.get(), &event);
    return QToolTip::text();
}

}  // namespace

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    static void aLessonIsWrittenGivenAndReopened() {
        const QTemporaryDir folder;
        const Driver app;
        app.trigger("newDocument");
        app.paste("nim(7,3)");
        writeChapter(app, QString("Is $7 \\oplus 3 = 0$?\n\n").repeated(30), Question::FindMove,
                     "Make them **equal**.");
        app.press("Shift+F2 Ctrl+T");
        app.paste("kayles(7,4)");
        app.press("Ctrl+K F8 Ctrl+Shift+D F8 F7 Ctrl+Tab");

        app.press("F5 Home 1 Return");
        QTRY_COMPARE(app.position(), "nim(3,3)");
        app.press("W");
        QCOMPARE(app.label("headline"), "That move loses");
        app.press("W");
        QCOMPARE(app.position(), "nim(7,3)");
        QVERIFY(!app.board()->shownScene().analysis && !app.board()->shownScene().move);
        app.press("Home 4 Return R R R");
        QApplication::processEvents();
        const auto* notes = app.find<QTextBrowser>("notes");
        QTextCursor end(notes->document());
        end.movePosition(QTextCursor::End);
        QVERIFY(notes->isVisible() && notes->viewport()->rect().contains(notes->cursorRect(end)));
        app.press("Esc Ctrl+Tab");
        app.window->files().saveTo(folder.filePath("Week 1.nimscope"));

        const Driver nextYear;
        nextYear.window->files().open(folder.filePath("Week 1.nimscope"));
        QVERIFY(nextYear.window->windowTitle().startsWith("Week 1"));
        const auto* charts = nextYear.find<ChartPanel>("charts");
        QVERIFY(nextYear.study().document().currentIndex() == 1 && charts->chartName() == "wrap" &&
                !nextYear.board()->isVisible());
        QVERIFY(nextYear.find<QAction>("twoPeople")->isChecked());
        nextYear.press("Ctrl+Tab");
        QVERIFY(charts->room() == Staging::ChartRoom::Closed && nextYear.board()->isVisible());
        nextYear.press("Ctrl+Tab");
        QCOMPARE(nextYear.position(), "nim(7,3)");
        QCOMPARE(nextYear.label("headline"), "Find a winning move");
        QVERIFY(nextYear.find<QAction>("engineIsBob")->isChecked() && nextYear.history().size() >= 4);
    }

    static void aChartWithNothingToSayLeavesTheBoardItsRoom() {
        const Driver app;
        const auto* charts = app.find<ChartPanel>("charts");
        app.paste("domineering(4x4)");
        QTRY_VERIFY(app.study().analysis());
        QVERIFY(charts->room() == Staging::ChartRoom::Closed &&
                4 * spot(app, 0, 0).height() > 0.6 * app.board()->height());
        QVERIFY(app.board()->height() > 450);
        app.paste("coins(5,1) + domineering(2x2)");
        QVERIFY(charts->room() == Staging::ChartRoom::Open);
    }

    static void piecesAreDragged_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        QTest::addColumn<QString>("after");
        QTest::newRow("pins") << "kayles(7)" << 3 << 2 << "kayles(2,3)";
        QTest::newRow("the first pins") << "dawson(7)" << 0 << 1 << "dawson(5)";
        QTest::newRow("counters") << "nim(60)" << 59 << 20 << "nim(20)";
        QTest::newRow("a queen") << "wythoff(7,9)" << 97 << 53 << "wythoff(3,5)";
        QTest::newRow("a queen astray") << "wythoff(7,9)" << 97 << 54 << "wythoff(7,9)";
        QTest::newRow("a domino") << "domineering(2x2)" << 3 << 1 << "domineering(.#|.#)";
        QTest::newRow("the other's domino") << "domineering(2x2)" << 0 << 1 << "domineering(2x2)";
        QTest::newRow("a stone") << "clobber(oxo)" << 1 << 2 << "clobber(o.x)";
    }

    static void piecesAreDragged() {
        QFETCH(const QString, before);
        QFETCH(const int, from);
        QFETCH(const int, to);
        QFETCH(const QString, after);
        const Driver app;
        app.paste(before);
        app.press("F4");
        QTRY_VERIFY(app.study().analysis());
        app.drag(spot(app, 0, from), spot(app, 0, to));
        QCOMPARE(app.position(), after);
        QCOMPARE(app.board()->shownScene().played.size(), before == after ? 0U : 1U);
    }

    static void aDragEditsAndAnotherDraws() {
        const Driver app;
        app.paste("nim(3,4)");
        app.drag(spot(app, 0, 2), app.box(1).card);
        QCOMPARE(app.position(), "nim(2,5)");
        app.press("F4");
        app.drag(spot(app, 0, 1), spot(app, 1, 4), Qt::RightButton);
        app.press("Home D D");
        const std::vector<Sketch> drawn{{{0, 1}, {1, 4}}, {{0, {}}, {0, {}}}};
        QVERIFY(app.board()->shownScene().sketches == drawn);
        app.press("1 Return");
        QVERIFY(app.board()->shownScene().sketches.empty());
        app.press("Alt+Left");
        QVERIFY(app.board()->shownScene().sketches == drawn);
        app.press("Shift+D");
        QVERIFY(app.board()->shownScene().sketches.empty());
    }

    static void aLineIsCommentedPromotedAndDeleted() {
        const Driver app;
        app.paste("nim(3,4)");
        app.press("F4 Home 1 Return Alt+Left Home 2 Return Ctrl+4");
        QTest::keyClicks(app.find("comment"), "Too <many>");
        app.press("M");
        QVERIFY(app.history()[1].contains("take 2") && app.history()[1].contains("Too <many>"));
        app.press("Del");
        QVERIFY(app.history().size() == 2 && app.position() == "nim(3,4)");
        app.press("Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(app.history().size() == 3 && !app.history().join("").contains("Too"));
    }

    static void theGraphFitsAndIsMarkedByKeyboard() {
        const Driver app;
        app.paste("nim(3,3,3)");
        writeChapter(app, {}, Question::MarkGraph, {});
        app.press("F5");
        QApplication::processEvents();
        const auto* view = app.window->findChild<GraphView*>();
        for (std::size_t node = 0; node < view->picture()->graph().nodes.size(); ++node) {
            QVERIFY(view->rect().contains(
                (view->picture()->boxOf(node).bottomRight() * view->picture()->scale()).toPoint()));
        }
        app.type("pnp");
        app.press("Return");
        QCOMPARE(app.label("remark"), "✗ Not quite: 1 mark is wrong, and is crossed out.");
    }

    static void aGameFromTheGalleryGetsAChapter() {
        const Driver app;
        onNextDialog([](QDialog& gallery) {
            QCOMPARE(gallery.findChild<QListWidget*>("games")->item(0)->text(), "Stones and coins");
            gallery.findChild<QLineEdit*>("search")->setText("nim");
            gallery.accept();
        });
        app.trigger("addGame");
        QCOMPARE(app.position(), "nim(3,4,5)");
        QCOMPARE(app.study().document().current().title, "Nim");
        QCOMPARE(app.label("ruleLine"), "Take any number of counters from one heap. Who cannot move loses.");
        for (const SharedRuleset& game : allRulesets()) {
            const QString rule = toQString(ruleWithName(game->description()));
            QVERIFY2(rule.endsWith('.') && !rule.contains(". "), qPrintable(rule));
        }
    }

    static void symbolsExplainThemselves() {
        const Driver app;
        for (const QString& language : availableLanguages()) {
            app.window->switchLanguage(language);
            QApplication::processEvents();
            QVERIFY(tipAt(app, app.find("details"), {5, 5}).contains("∗1"));
            const CellBox pile = app.box(0);
            QVERIFY(
                tipAt(app, app.board()->viewport(), QPointF(pile.card.center().x(), pile.captionTop + 8).toPoint())
                    .contains("Grundy"));
        }
        app.window->switchLanguage("en");
        QApplication::processEvents();
        const QString page = glossaryPage(*app.window);
        QVERIFY(page.indexOf("<b>nimber") < page.indexOf("Other terms") &&
                page.indexOf("<b>thermograph") > page.indexOf("Other terms"));
    }

    static void everyRowOfTheMoveListHasItsSum() {
        const Driver app;
        app.paste("coins(5,1) + coins(40,21) + coins(61,2) + coins(7,0)");
        QApplication::processEvents();
        const QAbstractItemModel* rows = app.find<QListView>("moves")->model();
        QVERIFY(rows->rowCount() > 20);
        for (int row = 0; row < rows->rowCount(); ++row) {
            QVERIFY(rows->index(row, 0).data().toString().contains("(sum "));
        }
    }
};

QTEST_MAIN(ClassroomTest)
#include "classroom_test.moc"
