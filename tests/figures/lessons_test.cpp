// Boards, formulas, worksheets and slides.
#include <QTemporaryDir>
#include <QTextBlock>

#include "app/handout_of.h"
#include "common/language.h"
#include "document/course.h"
#include "document/examples.h"
#include "figures/boards/board_figure.h"
#include "figures/export/figure.h"
#include "figures/text/formula_box.h"
#include "figures/text/markdown.h"
#include "support/checks.h"
#include "support/process.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

BoardLayout laidOut(const QString& position, QSizeF ems) {
    BoardLayout layout(parsePosition(position.toStdString()), exportTypeface(), {});
    layout.arrange({{}, ems * exportTypeface().em()}, 0, SIZE_MAX);
    return layout;
}

QRectF extentOf(const CounterBox& counter) {
    return std::accumulate(counter.pieces.begin(), counter.pieces.end(), counter.mass,
                           [](const QRectF& all, const QRectF& one) { return all | one; });
}

// Each formula that was set shows as one bullet.
QString shown(const QString& markdown, bool formulas = true) {
    return safeMarkdown(markdown, exportTypeface().font(TextSize::Normal), formulas)
        ->toPlainText()
        .replace(QRegularExpression("\ufffc+"), "•");
}

FormulaBox boxOf(const QString& tex) {
    return {parseFormula(tex).value(), exportTypeface().font(TextSize::Normal), false};
}

QStringList pagesOf(const std::vector<Chapter>& chapters, Handout::Kind kind) {
    const QTemporaryDir folder;
    const Handout handout = handoutOf(chapters, "Week 3", kind);
    writeFile(folder.filePath("a.pdf"), handoutPdf(handout, handout.usualPage()));
    QStringList pages = run("pdftotext", {folder.filePath("a.pdf"), "-"}).output.split('\f', Qt::SkipEmptyParts);
    for (QString& page : pages) {
        page = page.simplified();
    }
    return pages;
}

Chapter asking(const char* position, Question question, const QString& answer = {}) {
    Chapter chapter = chapterOf("A", parsePosition(position));
    chapter.question = question;
    chapter.answer = answer;
    return chapter;
}

}  // namespace

class LessonFiguresTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { setLanguage("en"); }

    static void aLargerCountNeverLooksSmaller() {
        Random random(14);
        for (int round = 0; round < 300; ++round) {
            QString position = QStringList{"nim(%1,%2,%3,%4)", "stones(%1,%2,%3,%4)", "coins(%1,%2) + coins(%3,%4)",
                                           "kayles(%1,%2,%3,%4)", "nim(%1,%2) + coins(%3,%4)"}[round % 5];
            for (int count = 0; count < 4; ++count) {
                position = position.arg(
                    random.between(0, std::array<Count, 4>{12, 99, 400, 1'000'000'000}[random.below(4)]));
            }
            const BoardLayout layout = laidOut(position, {static_cast<qreal>(random.between(50, 110)),
                                                          static_cast<qreal>(random.between(14, 50))});
            std::map<Count, QSizeF> extents;
            for (const CellBox& box : layout.cells()) {
                for (const CounterBox& counter : box.counters) {
                    QCOMPARE(counter.pieces.size(), counter.count <= 99 ? counter.count : 0);
                    QVERIFY2(counter.count == 0 || box.card.contains(extentOf(counter)), qPrintable(position));
                    extents[counter.count] = extentOf(counter).size();
                }
            }
            QSizeF smaller(0, 0);
            for (const auto& [count, size] : extents) {
                QVERIFY2(size.height() >= smaller.height() - 0.01 && size.width() >= smaller.width() - 0.01,
                         qPrintable(position));
                smaller = size;
            }
        }
    }

    static void treesShareAGroundAndHaveTheirValues() {
        const BoardLayout layout = laidOut("hackenbush(LR,RRL) + hackenbush(L)", {60, 30});
        const Diagram& first = *layout.cells()[0].diagram;
        const Diagram& second = *layout.cells()[1].diagram;
        QCOMPARE(first.labels() + second.labels(), (QStringList{"value 1/2", "value −3/2", "value 1"}));
        QCOMPARE(first.areaOf(0).bottom(), second.areaOf(0).bottom());
        QCOMPARE(first.areaOf(0).height(), second.areaOf(0).height());
    }

    static void whatIsNotUnderstoodStaysAsTyped_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        QTest::newRow("formula") << R"(So $x_1 \oplus x_2 = \frac{2}{3}$.)" << "So •.";
        QTest::newRow("stars") << "$*2 + *3$ and *so*" << "• and so";
        QTest::newRow("prices") << "$5 or $6" << "$5 or $6";
        QTest::newRow("unknown") << R"($\input{a_1} *b* \{$)" << R"($\input{a_1} *b* \{$)";
        QTest::newRow("unbalanced") << "$x^{2$ $x^2^3$ $x_$" << "$x^{2$ $x^2^3$ $x_$";
        QTest::newRow("code") << "`$x$` $y$\n\n```\n$z$\n```" << "$x$ •\n$z$";
        QTest::newRow("escaped") << R"(\$x\$)" << "$x$";
        QTest::newRow("displayed") << "$$ \\sum_{k=0}^n 2^k $$" << "•";
        QTest::newRow("forged") << "\ufde0"
                                   "7\ufde1 &#xFDE0;7&#64993; $x$"
                                << "\ufffd"
                                   "7\ufffd \ufffd"
                                   "7\ufffd •";
        QTest::newRow("deep") << '$' + QString(400, '{') + '$' << '$' + QString(400, '{') + '$';
    }

    static void whatIsNotUnderstoodStaysAsTyped() {
        QFETCH(const QString, typed);
        QFETCH(const QString, expected);
        QCOMPARE(shown(typed).trimmed(), expected);
    }

    static void formulasAreSetAsInBooks() {
        QCOMPARE(shown("$x_1$", false), "$x_1$");
        QVERIFY(shown("| a | b |\n|---|---|\n| $\\{0|1\\}$ | 2 |").simplified().endsWith("• 2"));
        QVERIFY(boxOf("x^2").ascent() > boxOf("x").ascent() && boxOf("x_2").descent() > boxOf("x").descent());
        QVERIFY(boxOf("\\frac{22}{3}").width() < boxOf("22/3").width());
        // A minus is spaced as an operator only between two things.
        QVERIFY(boxOf("1-1").width() > boxOf("1").width() + boxOf("-1").width() + 0.3);
    }

    static void aWorksheetNamesItsGamesAndAsksOnlyWhatIsAsked() {
        SKIP_ON_WINDOWS("pdftotext");
        const std::vector chapters{asking("kayles(7,4)", Question::None),
                                   asking("subtraction[2,5](7,4)", Question::WhoWins, "Bob wins by copying.")};
        const QString sheet = pagesOf(chapters, Handout::Kind::Worksheet).join(' ');
        QVERIFY2(
            sheet.contains("Kayles: Knock down") &&
                sheet.contains("Subtraction game: Take counters from one heap, in one of these amounts: 2, 5."),
            qPrintable(sheet));
        QVERIFY(sheet.count("Who wins?") == 1 && !sheet.contains("Bob wins") && !sheet.contains("SG") &&
                !sheet.contains("key"));
        const QString key = pagesOf(chapters, Handout::Kind::Key).join(' ');
        QVERIFY2(
            key.startsWith("Week 3: answer key") && key.count("Bob wins") == 1 && key.contains("The value is 0."),
            qPrintable(key));
        QVERIFY(pagesOf({asking("nim(3,4,5)", Question::FindMove)}, Handout::Kind::Key)[0].contains(
            "Alice wins. The value is ∗2. Winning moves (1): Heap #0: take 2, leave 1"));
    }

    static void slidesRevealAStageOnEachPage() {
        SKIP_ON_WINDOWS("pdftotext");
        const QStringList pages =
            pagesOf({asking("nim(3,4,5)", Question::FindMove, "Flip the twos."), asking("nim(1)", Question::None),
                     asking("nim(1,2)", Question::MarkGraph), asking("", Question::WhoWins)},
                    Handout::Kind::Slides);
        QCOMPARE(pages.size(), 4 + 1 + 2 + 1);
        const QStringList secrets{"Alice wins", "∗2", "Flip the twos"};
        for (int page = 0; page < 4; ++page) {
            for (int stage = 0; stage < secrets.size(); ++stage) {
                QVERIFY2(pages[page].contains(secrets[stage]) == (page > stage), qPrintable(pages[page]));
            }
        }
        QVERIFY(!pages[2].contains("take 2") && pages[3].contains("take 2"));
    }

    static void slidesAreWideFromTheCommandLine() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.pdf");
        QCOMPARE(run(WINDOW_PROGRAM,
                     {"--export", path, "--figure", "slides", sourceFile("resources/lessons/hot-games.nimscope")},
                     {}, withoutDisplay())
                     .status,
                 0);
        SKIP_ON_WINDOWS("pdfinfo");
        QVERIFY(run("pdfinfo", {path}).output.contains("720 x 405 pts"));
    }

    static void noBundledLessonShowsRawMathematics() {
        for (const QString& language : availableLanguages()) {
            for (const Lesson& lesson : bundledLessons(language)) {
                for (const Chapter& chapter : lesson.chapters) {
                    const QString words = shown(
                        (QStringList{chapter.notes, chapter.wording, chapter.answer} + chapter.hints).join("\n\n"));
                    QVERIFY2(!words.contains(QRegularExpression(R"([$^\\]|\*\*)")), qPrintable(words));
                    QVERIFY(!asksForMarks(chapter.question) || !positionsToMark(chapter.exercise()).nodes.empty());
                }
            }
        }
    }
};

QTEST_MAIN(LessonFiguresTest)
#include "lessons_test.moc"
