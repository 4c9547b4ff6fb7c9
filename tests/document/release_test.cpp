// A document that a release saved opens whole.
#include "common/files.h"
#include "document/document_format.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

std::string released(const QString& name) { return readFile(sourceFile("tests/fixtures/release-e8d6288/" + name)); }

}  // namespace

class ReleaseTest : public QObject {
    Q_OBJECT

private slots:
    static void everyMoveMeansWhatItMeant() {
        QString rows;
        int number = 0;
        for (const Chapter& chapter : readDocument(released("histories.nimscope")).chapters) {
            ++number;
            const auto& nodes = chapter.history.record().nodes;
            for (std::size_t node = 0; node < nodes.size(); ++node) {
                const QString move =
                    node == 0 ? "" : text(spell(chapter.history.positionAt(nodes[node].parent), nodes[node].move));
                rows += QString("%1\t%2\t%3\t%4\n")
                            .arg(number)
                            .arg(node)
                            .arg(move, text(chapter.history.positionAt(node)));
            }
        }
        QCOMPARE(rows.split('\n'), text(released("histories.tsv")).split('\n'));
    }

    static void itIsSavedAsItWas() {
        const std::string saved = released("histories.nimscope");
        QCOMPARE(text(writeDocument(readDocument(saved))).split('\n'), text(saved).split('\n'));
    }
};

QTEST_GUILESS_MAIN(ReleaseTest)
#include "release_test.moc"
