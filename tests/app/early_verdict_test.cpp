// The window on a position whose value does not come. A board and its negative cancel, so who wins is known at
// once.
#include <QDialog>
#include <QListView>
#include <QToolButton>

#include "document/examples.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// Taking the heap wins, and a move on either board is far too hard to judge.
const QString won = "domineering(8x8) - domineering(8x8) + nim(3)";
const QString lost = "domineering(8x8) - domineering(8x8)";

}  // namespace

class EarlyVerdictTest : public QObject {
    Q_OBJECT

private slots:
    static void theVerdictAndAStarComeFirstAndSurviveCancel() {
        const Driver app;
        app.paste(won);
        QCOMPARE(app.label("headline"), "Analysing…");
        QTRY_COMPARE(app.label("headline"), "The player to move wins");
        QVERIFY2(app.verdict().contains("looking for the value…  ·  at least "), qPrintable(app.verdict()));
        QVERIFY(app.label("untried").startsWith("More may win"));
        const SumMove selected = app.study().selectedMove().value();
        QVERIFY(app.board()->shownScene().showsWinningMove() && !app.board()->shownScene().thermograph);
        QCOMPARE(app.label("heading"), "Proved by search");
        QVERIFY(!app.find<QAction>("copyValue")->isEnabled());

        app.study().task().cancel();
        QVERIFY(!app.study().isWorking());
        QVERIFY(app.verdict().startsWith("The player to move wins: the value is not known  ·  at least "));
        app.find<QToolButton>("analyse")->click();
        QVERIFY(app.verdict().startsWith("The player to move wins: looking for the value…"));
        QVERIFY(app.study().selectedMove() == selected);
    }

    static void hiddenAnswersStayHidden() {
        const Driver app;
        app.trigger("hideAnswers");
        app.paste(won);
        QTRY_VERIFY(app.study().result());
        QCOMPARE(app.verdict(), "Who wins?: ");
        QVERIFY(!app.board()->shownScene().analysis && !app.board()->shownScene().move);
        QCOMPARE(app.find<QListView>("moves")->model()->rowCount(), 0);
        QCOMPARE(app.label("untried"), "");
        app.find<QToolButton>("voteBob")->click();
        QCOMPARE(app.label("remark"), "✗ Not quite: Alice wins.");
    }

    static void aValueOutOfReachIsSaidSo() {
        const Driver app;
        app.study().budget().time = std::chrono::seconds(1);
        app.paste(lost);
        QTRY_COMPARE(app.verdict(), "The player to move loses: the value is out of reach  ·  0 winning moves");
        QCOMPARE(app.find<QToolButton>("analyse")->text(), "Allow more time and memory");
        QVERIFY(app.find<QToolButton>("analyse")->isVisible());
    }

    static void playDoesNotWaitForTheValue() {
        Document document({chapterOf("A", parsePosition(won.toStdString()))});
        Study study(document);
        Match match(study);
        const Review review(study);
        match.setPlaying(true);
        // Before any verdict, Alice leaves one stone.
        QVERIFY(!study.result());
        QVERIFY(match.attempt(study.findings()->legal(Player::Left).page(0, 200).end()[-2]));
        QCOMPARE(text(study.position()), lost + " + nim(1)");

        match.letEngineMove();
        QTRY_COMPARE(study.mover(), Player::Left);
        QTRY_VERIFY(study.result() == Result::Loss);
        QTRY_VERIFY(review.judgements().size() == 3 && review.judgements()[0].winner == Player::Left);
        QVERIFY(review.judgements()[1].better && review.judgements()[1].winner == Player::Right);
        QVERIFY(!review.judgements()[2].better);

        match.hint();
        QTRY_VERIFY(match.quiz().remark().startsWith("No move wins, but the best try"));
        match.checkOrRetry();
        QTRY_VERIFY(match.offersRetry());
        QVERIFY2(match.quiz().remark().contains("lets Bob win. Bob answers with"),
                 qPrintable(match.quiz().remark()));
        QVERIFY(!study.analysis());
    }

    static void theRelationComesBeforeTheValues() {
        const Driver app;
        app.paste("domineering(8x8)");
        app.study().task().cancel();
        onNextDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("second")->setText("domineering(8x8) + 1");
            const auto* relation = dialog.findChild<QLabel*>("relation");
            const bool answered = QTest::qWaitFor([&] { return relation->text() == "A  <  B"; }, 20'000);
            dialog.reject();
            QVERIFY(answered);
        });
        app.trigger("compare");
    }
};

QTEST_MAIN(EarlyVerdictTest)
#include "early_verdict_test.moc"
