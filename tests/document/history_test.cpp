#include <QSignalSpy>

#include "document/document_format.h"
#include "document/examples.h"
#include "document/review.h"
#include "model/boards/counts/stacks.h"
#include "model/core/edits.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// Mostly one long line, with side lines from anywhere. Each node's position is noted as its move is played.
History grow(Random& random, std::size_t moves, std::vector<Position>& positions) {
    History history(parsePosition("nim(5000,5000,5000)"), Player::Left);
    positions = {history.start()};
    while (positions.size() <= moves) {
        if (random.between(0, 150) == 0) {
            history.goTo(random.between(0, positions.size() - 1));
        }
        const SumMove move{0, moveOf(random.between(0, 2), Cut{random.between(1, 2)})};
        const Position after = afterMove(positions[history.record().current], move);
        history.play(move);
        if (history.record().current == positions.size()) {
            positions.push_back(after);
        }
    }
    return history;
}

void playFirstMove(Study& study) { QVERIFY(study.play(legalMoves(study.position(), study.mover()).at(0))); }

}  // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    static void stepsAndJumpsReachThePositionThatWasPlayed() {
        Random random(1);
        std::vector<Position> positions;
        History history = grow(random, 3000, positions);
        const std::vector<History::Node> nodes = history.record().nodes;
        for (int round = 0; round < 300; ++round) {
            std::size_t node = random.between(0, nodes.size() - 1);
            const bool back = round % 2 == 0;
            for (auto steps = random.between(1, 200); steps > 0; --steps) {
                history.goTo(node);
                QVERIFY(history.position() == positions[node]);
                QCOMPARE(history.line()[nodes[node].depth], node);
                node = back ? nodes[node].parent : history.next().value_or(node);
            }
            const std::vector<std::size_t>& line = history.line();
            for (std::size_t depth = 1; depth < line.size(); ++depth) {
                QCOMPARE(nodes[line[depth]].parent, line[depth - 1]);
            }
            QVERIFY(std::ranges::find(nodes, line.back(), &History::Node::parent) == nodes.end());
        }
    }

    static void aReplayVisitsEachNodeWithThePositionBeforeIt() {
        Random random(2);
        std::vector<Position> positions;
        const History history = grow(random, 1000, positions);
        for (const std::size_t first : {0, 1, 700}) {
            std::size_t expected = first;
            History::replay(history.start(), history.record(), first,
                            [&](std::size_t node, const Position& before) {
                                QCOMPARE(node, expected++);
                                QVERIFY(before == positions[history.record().nodes[node].parent]);
                            });
            QCOMPARE(expected, positions.size());
        }
    }

    static void aHundredThousandMovesAreSavedOpenedAndSteppedThrough() {
        Chapter chapter = chapterOf("Long", parsePosition("nim(100001)"));
        for (int move = 0; move < 100'000; ++move) {
            chapter.history.play({0, moveOf(0, Cut{1})});
        }
        Document document(readDocument(writeDocument({{chapter}})).chapters);
        QVERIFY(document.current() == chapter);
        for (std::size_t node = 100'000; node-- > 0;) {
            document.goTo(node);
            QVERIFY(document.current().history.position()[0].count(0) == 100'001 - node);
        }
    }

    static void aMoveListedTwiceIsRefused() {
        QCOMPARE(
            errorOf([] {
                return readDocument(
                    R"json({"format": "nimscope", "version": 1, "chapters": [{"title": "", "position": "nim(3)",
                         "history": [{"after": 0, "move": "0 0 0 1"}, {"after": 0, "move": "0 0 0 1"}]}]})json");
            }),
            "at chapters[0].history[1]: this move is listed twice");
    }

    static void inAnImpartialGameTheMovesChangeHands() {
        Document document({chapterOf("Nim", parsePosition("nim(3) + *2 + stones(1,0)"))});
        Study study(document);
        for (int move = 0; move < 4; ++move) {
            playFirstMove(study);
        }
        const Chapter before = document.current();
        study.setMover(Player::Right);
        QCOMPARE(study.mover(), Player::Right);
        QVERIFY(study.position() == before.history.position());
        QVERIFY(document.current().history.record().nodes == before.history.record().nodes);
        QVERIFY(readDocument(writeDocument(document.contents())) == document.contents());
        document.undoStack()->undo();
        QVERIFY(document.chapters() == std::vector{before});
    }

    static void inAPartizanGamePlayGoesOnInANewChapter() {
        Document document({chapterOf("Bags", parsePosition("coins(5,3)"))});
        Study study(document);
        playFirstMove(study);
        const Chapter before = document.current();
        study.setMover(Player::Left);
        QCOMPARE(document.current().title, "Bags, continued");
        QCOMPARE(study.mover(), Player::Left);
        QVERIFY(study.position() == before.history.position());
        study.setMover(Player::Right);  // there are no moves to keep here
        QCOMPARE(document.chapters().size(), 2);
        QVERIFY(readDocument(writeDocument(document.contents())).chapters.front() == before);
        document.undoStack()->setIndex(1);
        QVERIFY(document.chapters() == std::vector{before});
    }

    static void eachChangeSendsOnlyItsOwnSignals() {
        Document document({chapterOf({}, parsePosition("nim(3,4)"))});
        Study study(document);
        const Review review(study);
        playFirstMove(study);
        const QSignalSpy positions(&study, &Study::positionChanged);
        const QSignalSpy analyses(&study, &Study::analysisChanged);
        const QSignalSpy selections(&study, &Study::selectionChanged);
        const QSignalSpy judgements(&review, &Review::judgementsChanged);
        const auto counts = [&] {
            return QList{positions.size(), analyses.size(), selections.size(), judgements.size()};
        };
        study.selectCell({0, 1});
        QCOMPARE(counts(), (QList<qsizetype>{0, 0, 1, 0}));
        document.goTo(History::root);
        QCOMPARE(counts(), (QList<qsizetype>{1, 1, 1, 0}));
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
