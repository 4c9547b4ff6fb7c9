// What a class does with a document: its questions, its wrong moves and its lines.
#include "common/files.h"
#include "document/document_format.h"
#include "document/examples.h"
#include "document/match.h"
#include "document/reasoning.h"
#include "model/boards/counts/stacks.h"
#include "model/core/edits.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

SumMove take(std::size_t heap, Count amount) { return {0, moveOf(heap, Cut{amount})}; }

struct Classroom {
    Classroom(const char* position, Question question) {
        Chapter chapter = chapterOf("A", parsePosition(position));
        chapter.question = question;
        document.reset({{chapter}});
        settle();
    }

    void settle() { QTRY_VERIFY(!study.task().busy() && !match.task().busy() && !match.quiz().task().busy()); }
    QString remark() {
        settle();
        return match.quiz().remark();
    }

    Document document{exampleChapters()};
    Study study{document};
    Match match{study};
};

// Each node as its line of moves, with its comment: all that must survive renumbering.
std::set<std::pair<std::vector<SumMove>, QString>> linesOf(const History& history) {
    std::set<std::pair<std::vector<SumMove>, QString>> lines;
    for (std::size_t node = 0; node < history.record().nodes.size(); ++node) {
        std::vector<SumMove> moves;
        for (std::size_t at = node; at != History::root; at = history.record().nodes[at].parent) {
            moves.insert(moves.begin(), history.record().nodes[at].move);
        }
        lines.emplace(moves, history.annotationAt(node).comment);
    }
    return lines;
}

History randomTree(Random& random) {
    History history(parsePosition("nim(3,4,5)"), Player::Left);
    for (int step = 0; step < 25; ++step) {
        history.goTo(random.below(history.record().nodes.size()));
        if (const SumMoveSet moves = legalMoves(history.position(), history.mover()); moves.count() > 0) {
            history.play(moves.at(random.below(static_cast<std::uint64_t>(moves.count()))));
            history.annotate(history.record().current, {QString::number(step), {}});
        }
    }
    return history;
}

int versionOf(const Contents& contents) { return text(writeDocument(contents)).contains("\"version\": 1") ? 1 : 2; }

}  // namespace

class ClassTest : public QObject {
    Q_OBJECT

private slots:
    static void aWrongMoveIsRefutedAndTriedAgain() {
        Classroom room("nim(7,3)", Question::FindMove);
        room.study.setLecturing(true);
        room.match.setPlayers(Players::EngineIsBob);
        for (const SumMove& move : {take(0, 1), take(0, 3), take(1, 1)}) {  // a blunder, the reply, and one more
            room.study.play(move);
        }
        room.match.checkOrRetry();
        QCOMPARE(room.remark(), "“Heap #0: take 1, leave 6” leaves the nim-sum 5. Bob refutes it with “Heap #0: "
                                "take 3, leave 3”, which leaves 0.");
        QCOMPARE(text(room.study.position()), "nim(6,3)");
        QVERIFY(room.study.pointer().move == take(0, 3) && !room.match.isEngineThinking());
        room.match.checkOrRetry();
        QCOMPARE(text(room.study.position()), "nim(7,3)");
        QVERIFY(room.study.reveal() == Reveal::Nothing && !room.study.pointer().move && room.remark().isEmpty());
        room.match.attempt(take(0, 4));
        room.match.checkOrRetry();
        QCOMPARE(room.remark(), "✓ Correct: “Heap #0: take 4, leave 3” wins.");
        QVERIFY(room.match.isEngineThinking());
    }

    static void anAnswerIsRevealedAtItsQuestion() {
        Classroom room("nim(7,3)", Question::FindMove);
        Reasoning reasoning(room.study);
        room.study.setLecturing(true);
        room.study.toggleSketch({{0}, {1}});
        QCOMPARE(room.study.sketches().size(), 1);
        QVERIFY(room.match.attempt(take(0, 1)));
        reasoning.nextStage();
        QCOMPARE(text(room.study.position()), "nim(7,3)");
        QVERIFY(room.document.current().history.record().annotations.empty());  // next year's class gets no arrow

        Classroom marking("kayles(4)", Question::MarkHeaps);
        Reasoning marks(marking.study);
        QVERIFY(marks.forward() && marking.study.shows(Reveal::Moves) && !marks.forward());
    }

    static void aValueIsCheckedByWhatItIsWorth() {
        for (const auto& [position, typed, right] : {std::tuple("nim(3,4,5)", "*2", true),
                                                     {"nim(3,4,5)", "2", true},
                                                     {"nim(3,4,5)", "{0,*|0,*}", true},
                                                     {"nim(3,4,5)", "*3", false},
                                                     {"hackenbush(LRL)", "1/2 + 1/4", true},
                                                     {"hackenbush(G)", "1", false},
                                                     {"domineering(2x2)", "{1|-1}", true},
                                                     {"domineering(2x2)", "0", false},
                                                     {"hackenbush(LR) + hackenbush(RL) + *", "1", false}}) {
            Classroom room(position, Question::FindValue);
            room.match.quiz().tryValue(typed);
            QVERIFY2(room.remark().startsWith(right ? "✓" : "✗"), qPrintable(position + room.remark()));
            QCOMPARE(room.study.shows(Reveal::Values), right);
        }
        Classroom room("nim(3,4,5)", Question::FindValue);
        room.match.quiz().tryValue("nim(3,4,5)");
        QVERIFY(room.remark().startsWith("Type a whole number"));
    }

    static void everyWinningMoveMustBeFound() {
        Classroom room("nim(9,11,13)", Question::FindEveryMove);
        for (const SumMove& move : {take(0, 3), take(0, 3), take(1, 7)}) {
            room.match.attempt(move);
        }
        QVERIFY(room.remark().contains("found 2"));
        room.match.attempt(take(2, 1));
        QVERIFY(room.remark().contains("refutes"));
        room.match.quiz().finish();
        QCOMPARE(room.remark(), "✗ Not quite: There is another winning move.");
        room.match.attempt(take(2, 11));
        room.match.quiz().finish();
        QCOMPARE(room.remark(), "✓ Correct: No other move wins.");
        QCOMPARE(text(room.study.position()), "nim(9,11,13)");
    }

    static void heapsAreMarked() {
        Classroom room("subtraction[1,2](5)", Question::MarkHeaps);
        Quiz& quiz = room.match.quiz();
        QCOMPARE(quiz.marking()->marks.size(), 13U);
        quiz.mark(1);  // the first mark in the round is P
        quiz.finish();
        QVERIFY(room.remark().startsWith("✗") && quiz.marking()->wrong[1]);
        for (std::size_t heap = 0; heap <= 12; ++heap) {
            QVERIFY(!room.study.shows(Reveal::Winner));
            quiz.mark(heap, heap % 3 == 0 ? Outcome::Previous : Outcome::Next);
            quiz.finish();
        }
        QCOMPARE(room.remark(), "✓ Correct: Every mark is right.");
    }

    static void aQuestionThatCannotBeAskedSaysWhy() {
        QVERIFY(Classroom("nim(9,9,9)", Question::MarkGraph).remark().startsWith("More than 64 positions"));
        QVERIFY(Classroom("cram(2x2)", Question::MarkHeaps).remark().contains("no game of single heaps"));
        QCOMPARE(Classroom("nim(1,2)", Question::MarkGraph).match.quiz().marking()->marks.size(), 6U);
    }

    static void linesArePromotedAndDeletedWithTheirComments() {
        Random random(14);
        for (int round = 0; round < 60; ++round) {
            Chapter chapter;
            const History history = chapter.history = randomTree(random);
            const std::size_t node = random.between(1, history.record().nodes.size() - 1);
            History there = history;
            there.goTo(node);
            const History promoted = there.withMainLine(node);
            QVERIFY(linesOf(promoted) == linesOf(history) && promoted.position() == there.position());
            QVERIFY(promoted.isOnMainLine(promoted.record().current));

            auto kept = linesOf(history);
            const std::vector<SumMove> cut =
                std::ranges::find(kept, there.annotationAt(node).comment, [](const auto& line) {
                    return line.second;
                })->first;
            std::erase_if(
                kept, [&](const auto& line) { return std::ranges::mismatch(cut, line.first).in1 == cut.end(); });
            Document document({chapter});
            document.setHistory(history.withoutLine(node), {});
            QVERIFY(linesOf(document.current().history) == kept);
            QVERIFY(readDocument(writeDocument(document.contents())) == document.contents());
            document.undoStack()->undo();
            QVERIFY(document.current().history == history);
        }
    }

    static void eachNewThingIsKeptAndNeedsVersionTwo() {
        const Contents plain{{chapterOf("A", parsePosition("nim(3)")), chapterOf("B", {})}};
        QCOMPARE(versionOf(plain), 1);
        const std::initializer_list<std::function<void(Contents&)>> changes{
            [](Contents& all) { all.current = 1; },
            [](Contents& all) { all.chapters[0].question = Question::MarkHeaps; },
            [](Contents& all) { all.chapters[0].sizes = {5, 9}; },
            [](Contents& all) { all.chapters[0].wording = "Well?"; },
            [](Contents& all) { all.chapters[0].answer = "$x^2$"; },
            [](Contents& all) { all.chapters[0].history.annotate(0, {"Look", {{{0, 2}, {1, {}}}}}); },
            [](Contents& all) {
                all.chapters[1].staging = {
                    "wrap", Range{3, 90},        Range{0, 4}, {12, true, 3}, Staging::ChartRoom::Enlarged,
                    40,     Players::EngineIsBob};
            }};
        for (const auto& change : changes) {
            Contents changed = plain;
            change(changed);
            QCOMPARE(versionOf(changed), 2);
            QVERIFY(readDocument(writeDocument(changed)) == changed);
        }
    }

    static void versionOneKeepsItsDollarsAsText() {
        Contents old = readDocument(R"json({"format": "nimscope", "version": 1, "chapters": [
            {"title": "", "position": "", "notes": "US$1 or $x$"}, {"title": "", "position": "", "notes": "$5 or $6"}]})json");
        QVERIFY(!old.chapters[0].setsFormulas && old.chapters[1].setsFormulas && !old.chapters[1].hasFormulas());
        QCOMPARE(versionOf(old), 1);
        old.current = 1;
        QVERIFY(readDocument(writeDocument(old)) == old);
    }
};

QTEST_GUILESS_MAIN(ClassTest)
#include "class_test.moc"
