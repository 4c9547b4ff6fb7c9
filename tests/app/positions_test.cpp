#include "common/files.h"
#include "support/checks.h"
#include "support/process.h"

using namespace nimscope;
using namespace nimscope::test;

class PositionsTest : public QObject {
    Q_OBJECT

private slots:
    static void eachChaptersBoardIsPrintedWithoutADisplay() {
        const QString histories = sourceFile("tests/fixtures/release-e8d6288/histories");
        const Run printed = run(WINDOW_PROGRAM, {"--positions", histories + ".nimscope"}, {}, withoutDisplay());
        QCOMPARE(printed.errors, "");
        QCOMPARE(printed.status, 0);
        QCOMPARE(printed.output, text(readFile(histories + ".txt")));
    }

    static void aFileThatIsNoDocumentIsNamed() {
        const Run printed = run(WINDOW_PROGRAM, {"--positions", sourceFile("README.md")}, {}, withoutDisplay());
        QCOMPARE(printed.status, 2);
        QCOMPARE(printed.output, "");
        QVERIFY2(printed.errors.contains("README.md: "), qPrintable(printed.errors));
        QCOMPARE(run(WINDOW_PROGRAM, {"--positions"}, {}, withoutDisplay()).status, 2);
    }
};

QTEST_GUILESS_MAIN(PositionsTest)
#include "positions_test.moc"
