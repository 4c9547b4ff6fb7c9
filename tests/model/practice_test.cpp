// Exercises, sheets for a class, and the engine's hints.
#include <set>

#include "model/core/edits.h"
#include "model/explain/hints.h"
#include "model/explain/practice.h"
#include "model/games/registry.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

constexpr std::array everyQuestion{Question::WhoWins,       Question::FindMove,  Question::FindValue,
                                   Question::FindEveryMove, Question::MarkGraph, Question::MarkHeaps};

QString textOf(const std::vector<Exercise>& exercises) {
    QStringList lines;
    for (const Exercise& exercise : exercises) {
        lines << text(exercise.position) + ' ' + text(nameOf(exercise.mover));
    }
    return lines.join("; ");
}

QStringList hintsOn(const Exercise& exercise, bool plain) {
    QStringList hints;
    for (const std::vector<Message>& sentences : hintsFor(exercise, Analysis(exercise.position), plain, {})) {
        hints << text(sentences.back());
    }
    return hints;
}

// It finds the good moves by judging each, and not from the analysis that set the exercise.
void checkFairness(const Exercise& exercise) {
    const QByteArray name = (text(exercise.position) + ": " + text(wordingOf(exercise))).toUtf8();
    const QString hints = hintsOn(exercise, false).join('\n');
    QVERIFY2(!hints.isEmpty(), name);
    if (asksForMarks(exercise.question)) {
        std::set<Outcome> marks;
        const GameGraph graph = positionsToMark(exercise);
        for (const GameGraph::Node& node : graph.nodes) {
            marks.insert(node.verdict.outcome());
        }
        QVERIFY2(marks.size() > 1 && graph.nodes.size() < 20, name);
        return;
    }
    if (exercise.question == Question::FindValue) {
        const Analysis analysis(exercise.position);
        QVERIFY2(isValueOf(analysis, analysis.valueText().value()), name);
        return;
    }
    const std::vector<SumMove> moves = legalMoves(exercise.position, exercise.mover).page(0, 10'000);
    std::size_t winning = 0;
    for (const SumMove& move : moves) {
        if (judge(afterMove(exercise.position, move)).winner(opponent(exercise.mover)) == exercise.mover) {
            ++winning;
            QVERIFY2(!hints.contains("After “" + text(describe(exercise.position, move)) + "”"), name);
        }
    }
    QVERIFY2(moves.size() > 1, name);
    QVERIFY2(exercise.question == Question::WhoWins || (winning > 0 && 2 * winning <= moves.size()), name);
}

}  // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    static void everyGameGivesEachKindThatCanBeAsked() {
        std::map<Question, int> games;
        for (const SharedRuleset& game : allRulesets()) {
            for (const Question question : everyQuestion) {
                const PracticePlan plan{{game}, 1, 5, 3, game->description().usualConvention, {question}};
                if (game->description().plainValue || whyNotAsked(plan, question)) {
                    continue;
                }
                ++games[question];
                std::vector<Exercise> exercises;
                QCOMPARE(text(game->description().name) + errorOf([&] { exercises = makeSheets(plan, 1).front(); }),
                         text(game->description().name) + "no error");
                std::ranges::for_each(exercises, checkFairness);
            }
        }
        QCOMPARE(games[Question::MarkGraph], games[Question::WhoWins] - 1);  // but for Northcott's game
        QVERIFY(games[Question::FindValue] > 25 && games[Question::MarkHeaps] > 1);
    }

    static void whatCannotBeAskedSaysWhy() {
        const auto why = [](const char* game, Question question, Convention convention = Convention::Normal) {
            return errorOf([&] { return makeSheets({{findRuleset(game)}, 1, 1, 2, convention, {question}}, 1); });
        };
        QVERIFY(why("nim", Question::MarkHeaps).contains("the same mark"));
        QVERIFY(why("cram", Question::MarkHeaps).contains("single heaps"));
        QVERIFY(why("ends", Question::FindValue).startsWith("a value can be asked"));
        QVERIFY(why("nim", Question::FindValue, Convention::Misere).startsWith("a value can be asked"));
    }

    // These are from the release that had only the first two kinds of question.
    static void aSeedKeepsItsExercises() {
        QCOMPARE(textOf(makeSheets({{findRuleset("nim")}, 2, 42, 4}, 1).front()),
                 "nim(5,5,1,1) Alice; nim(5,7,3,7) Alice; nim(7,7,3,3) Alice; nim(6,1,2,6) Alice");
        QCOMPARE(textOf(makeSheets({{findRuleset("kayles")}, 2, 1169, 4, Convention::Misere}, 1).front()),
                 "misere: kayles(7,5,3) Alice; misere: kayles(5,7,5) Alice; misere: kayles(7,6,8) Alice; misere: "
                 "kayles(3,8,6) Alice");
    }

    static void eachStudentGetsAnotherSheet() {
        const PracticePlan plan{{findRuleset("nim")}, 2, 7, 4};
        const std::vector<std::vector<Exercise>> sheets = makeSheets(plan, 30);
        std::set<QString> positions;
        for (const std::vector<Exercise>& sheet : sheets) {
            for (const Exercise& exercise : sheet) {
                positions.insert(text(exercise.position));
            }
        }
        QVERIFY(positions.size() >= 118);  // of 120
        QCOMPARE(textOf(makeSheets(plan, 12).back()), textOf(sheets[11]));
        QVERIFY(
            errorOf([] { return makeSheets({{findRuleset("nim")}, 1, 7, 1}, 40); }).contains("different sheets"));
    }

    static void hintsNarrowDownAndNeedNoTheory() {
        const Exercise exercise{parsePosition("kayles(5,2)"), Player::Left, Question::FindMove};
        QVERIFY(hintsOn(exercise, false).contains("By itself, heap 0 has the value *4."));
        QVERIFY(hintsOn(exercise, true).filter(QRegularExpression("value|SG|[*]|nim")).empty());
        QCOMPARE(hintsOn({parsePosition("nim(3,4,5)"), Player::Left, Question::FindMove}, true).back(),
                 "There is a winning move in heap 0.");
        // The only move in that heap is the winning one.
        QVERIFY(hintsOn({parsePosition("nim(1,2,2)"), Player::Left, Question::FindEveryMove}, true)
                    .filter("There is")
                    .empty());
    }

    static void aWrongValueIsToldWhichWayItIsWrong() {
        for (const auto& [position, typed, words] : {std::tuple("nim(3,4,5)", "1", "Some move leads"),
                                                     {"nim(3,4,5)", "0", "Some move leads"},
                                                     {"nim(3,4,5)", "*3", "each smaller value"},
                                                     {"nim(3,4,5)", "1/2", "same moves"},
                                                     {"hackenbush(LRL)", "1/2", "is greater"},
                                                     {"hackenbush(LRL)", "1", "is less"},
                                                     {"domineering(2x2)", "0", "whoever starts wins"}}) {
            QVERIFY2(text(whyNotValueOf(analyse(position), typed, {})).contains(words), typed);
        }
    }
};

QTEST_APPLESS_MAIN(PracticeTest)
#include "practice_test.moc"
