// Lessons state their facts in code spans, and name the winner in set words, so that all can be checked.
#include "document/course.h"

#include <QRegularExpression>

#include "model/core/edits.h"
#include "model/patterns/check.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QStringList captures(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

// "a = b", "a < b" and "a > b" compare values. "a → b" is a winning move. "a" is the chapter's value.
bool holds(const QString& claim, const Chapter& chapter) {
    const QStringList sides = claim.split(QRegularExpression("[=<>→]"));
    const auto analyse = [&](const QString& side) {
        return Analysis(parsePosition(side.toStdString(), {}, chapter.scripts));
    };
    const Analysis left = analyse(sides.front());
    if (sides.size() == 1) {
        return left.value() == valueOf(chapter.history.start());
    }
    const Analysis right = analyse(sides.back());
    if (claim.contains(u'→')) {
        return std::ranges::any_of(left.winning(chapter.history.mover()).page(0, 1000), [&](const SumMove& move) {
            return afterMove(left.position(), move) == right.position();
        });
    }
    if (claim.contains('=')) {
        return left.value() == right.value();
    }
    return claim.contains('<') ? left.value() < right.value() : left.value() > right.value();
}

}  // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    static void everyStatedAnswerIsTrue_data() {
        QTest::addColumn<QString>("wins");
        QTest::addColumn<QString>("moves");
        QTest::newRow("en") << "wins" << "winning move";
        QTest::newRow("zh_CN") << "获胜" << "种必胜操作";
        QTest::newRow("ja") << "の勝ち" << "通りの必勝手";
    }

    static void everyStatedAnswerIsTrue() {
        QFETCH(const QString, wins);
        QFETCH(const QString, moves);
        const std::vector<Lesson> lessons = bundledLessons(QTest::currentDataTag());
        QVERIFY(lessons.size() >= 4);
        for (const Lesson& lesson : lessons) {
            QVERIFY(lesson.chapters.size() >= 6);
            for (const Chapter& chapter : lesson.chapters) {
                const Analysis analysis(chapter.history.start());
                const Player mover = chapter.history.mover();
                const QStringList claims = captures(chapter.notes + chapter.answer, "`([^`]*)`");
                QVERIFY2(!claims.empty(), qPrintable(chapter.title));
                for (const QString& claim : claims) {
                    QVERIFY2(holds(claim, chapter), qPrintable(claim));
                }
                QVERIFY2(captures(chapter.answer, "(Alice|Bob) " + wins) ==
                             QStringList{text(nameOf(winner(analysis.outcome(), mover)))},
                         qPrintable(chapter.title));
                for (const QString& count : captures(chapter.answer, "(\\d+) " + moves)) {
                    QCOMPARE(count, text(analysis.winning(mover).count()));
                }
                QVERIFY(chapter.question != Question::FindMove || analysis.winning(mover).count() > 0);
            }
        }
    }

    static void theFormulasOfTheLastLessonFailAndHoldAsItSays() {
        const std::vector<Chapter> chapters = bundledLessons("en").back().chapters;
        const auto counterexample = [&](std::size_t chapter) {
            const QString formula = captures(chapters.at(chapter).answer, "(n > 0 and .*)").at(0);
            return check(chapters[chapter].scripts.at(0), {Claim::Kind::Formula, formula.toStdString()}, {}, 1000,
                         {})
                .counterexample;
        };
        QCOMPARE(counterexample(2).value().asked.typed[0], 8);
        QVERIFY(!counterexample(4));
    }

    static void doublesReallyGetTheWinnerWrong() {
        const double c61 = 2.0 / 3 * (1 - std::pow(-0.5, 61));
        QVERIFY(c61 + c61 + c61 - 2 == 0.0);
        QCOMPARE(analyse("c(61) + c(61) + c(61) - 2").outcome(), Outcome::Left);
    }
};

QTEST_GUILESS_MAIN(LessonsTest)
#include "lessons_test.moc"
