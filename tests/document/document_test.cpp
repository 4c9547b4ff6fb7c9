#include <QSignalSpy>

#include "document/examples.h"
#include "document/study.h"
#include "model/core/edits.h"
#include "model/games/registry.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

void changeAtRandom(Study& study, Random& random) {
    Document& document = study.document();
    const Position position = study.position();
    const CellRef cell =
        position.empty() ? CellRef() : position.cellAt(random.between(0, position.cellCount() - 1));
    const SumMoveSet moves = legalMoves(position, study.mover());
    switch (position.empty() ? 0 : random.between(0, 7)) {
        case 0:
            study.edit({}, [&] { return withComponent(position, {findRuleset("stones"), State(6000, 1)}); });
            break;
        case 1:
            study.edit({}, [&] { return withCount(position, cell, 0, random.between(10, 1'000'000)); });
            break;
        case 2:
            study.edit({}, [&] { return withNewCell(position, cell); });
            break;
        case 3:
            study.edit({}, [&] { return withoutCell(position, cell); });
            break;
        case 4:
            document.insertChapters(0, exampleChapters(), {});
            break;
        case 5:
            document.removeChapter(document.currentIndex());
            break;
        case 6:
            document.moveChapter(document.currentIndex(), 0);
            break;
        default:
            if (moves.count() > 0) {
                study.play(moves.at(random.below(moves.count())));
            }
    }
}

}  // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    // Some of the positions are large enough to be kept as differences.
    static void undoAndRedoRetraceEveryStep() {
        Document document(exampleChapters());
        Study study(document);
        Random random(1);
        std::vector<std::vector<Chapter>> states{document.chapters()};
        while (states.size() < 200) {
            changeAtRandom(study, random);
            if (static_cast<std::size_t>(document.undoStack()->count()) == states.size()) {
                states.push_back(document.chapters());
            }
        }
        for (int jump = 0; jump < 30; ++jump) {
            const std::size_t index = random.between(0, states.size() - 1);
            document.undoStack()->setIndex(static_cast<int>(index));
            QVERIFY(document.chapters() == states[index]);
        }
    }

    static void aStaleAnalysisNeverShows() {
        Document document(exampleChapters());
        Study study(document);
        connect(&study, &Study::analysisChanged,
                [&] { QVERIFY(!study.analysis() || study.analysis()->position() == study.position()); });
        for (std::size_t piles = 200'000; piles < 200'020; ++piles) {
            study.edit({}, [&] { return Position({Component(findRuleset("stones"), State(piles, 1))}); });
            QTest::qWait(static_cast<int>(piles % 4));
        }
        QTRY_VERIFY(study.analysis());
        QCOMPARE(study.analysis()->position().cellCount(), 200'019);
    }

    static void aRefusedMoveChangesNothing() {
        Document document({chapterOf({}, parsePosition("stones(1,2000000000000000000)"))});
        Study study(document);
        const QSignalSpy refusals(&study, &Study::announced);
        QVERIFY(!study.play(*study.selectedMove()));
        QCOMPARE(refusals.size(), 1);
        QVERIFY(!document.undoStack()->canUndo());
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
