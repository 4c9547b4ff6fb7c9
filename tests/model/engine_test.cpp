
#include "model/core/edits.h"
#include "model/explain/explanation.h"
#include "model/explain/game_graph.h"
#include "model/explain/practice.h"
#include "model/games/registry.h"
#include "model/support/big_integer.h"
#include "support/checks.h"
#include "support/minimax.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// The engine plays `engine`, and the other side moves at random. Returns who won.
Player playOut(Position position, Player mover, Player engine, Random& random) {
    for (;; mover = opponent(mover)) {
        const Analysis analysis(position);
        const SumMoveSet& legal = analysis.legal(mover);
        if (legal.count() == 0) {
            return opponent(mover);
        }
        position = afterMove(
            position, mover == engine ? *chooseMove(analysis, mover) : legal.at(random.below(legal.count())));
    }
}

}  // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    static void winsEveryWonPosition() {
        Random random(1);
        for (unsigned game = 0; game < 1500; ++game) {
            std::vector<Component> components;
            for (auto games = random.between(1, 3); games > 0; --games) {
                const SharedRuleset& ruleset = allRulesets()[random.between(0, allRulesets().size() - 1)];
                components.emplace_back(ruleset, ruleset->randomState(random, 1 + (game % 2)),
                                        random.between(0, 4) == 0);
            }
            const Position position(components);
            if (!position.hasValues()) {
                continue;  // endings_test.cpp plays those
            }
            const auto mover = static_cast<Player>(game / 2 % 2);
            const Player favourite = winner(valueOf(position).outcome(), mover);
            QVERIFY2(playOut(position, mover, favourite, random) == favourite, toText(position).c_str());
        }
    }

    static void winsAHugeGameInFewMoves() {
        Random random(2);
        const Position position =
            parsePosition("coins(1000000000000000000,0) + nim(999999999999999999,5) + *1000000000000");
        QCOMPARE(playOut(position, Player::Right, Player::Left, random), Player::Left);
    }

    static void whenLostItLeavesTheFewestGoodReplies() {
        const Analysis analysis = analyse("nim(1,2,3)");
        const auto shareAfter = [&](const SumMove& move) -> mpq_class {
            const Position after = afterMove(analysis.position(), move);
            return mpq_class(toBig(Minimax().winningMoves(after, Player::Right).size())) /
                   toBig(Minimax::moves(after, Player::Right).size());
        };
        const mpq_class chosen = shareAfter(*chooseMove(analysis, Player::Left));
        for (const SumMove& move : Minimax::moves(analysis.position(), Player::Left)) {
            QVERIFY(chosen <= shareAfter(move));
        }
        QVERIFY(!chooseMove(analyse("nim(0)"), Player::Left));
    }

    static void illegalMovesSayWhy() {
        const auto why = [](const char* position, Player player, Move move) {
            return text(whyIllegal(parsePosition(position), player, {0, move}));
        };
        QCOMPARE(why("coins(5,1)", Player::Left, {0, 0, 2}),
                 "Alice must leave an even number of gold coins here, and that would leave 3.");
        QCOMPARE(why("-coins(5,1)", Player::Left, {0, 1, 1}),
                 "Alice may take silver here only while the gold is even, and it is 5.");
        QCOMPARE(why("nim(3)", Player::Left, {0, 0, 4}), "A move takes at least 1, and there are only 3.");
        QCOMPARE(why("stones(0,1)", Player::Left, {0, 1, 1}), "Pile 0 is empty, so there is no stone to take.");
        QCOMPARE(why("2", Player::Right, {}), "Bob has no move in 2.");
    }

    static void theGraphHoldsEveryPositionWithItsOutcome() {
        const std::optional<GameGraph> graph = gameGraph(parsePosition("nim(1,2) + coins(2,1)"));
        QCOMPARE(graph->nodes.size(), 6 * 6);
        Minimax minimax;
        for (const GameGraph::Node& node : graph->nodes) {
            QCOMPARE(node.verdict.outcome(), minimax.outcome(node.position));
            for (const GameGraph::Edge& edge : node.edges) {
                QVERIFY(graph->nodes[edge.to].position == afterMove(node.position, edge.move) &&
                        graph->nodes[edge.to].depth > node.depth);
            }
        }
        QVERIFY(!gameGraph(parsePosition("nim(1000000000000000000)")) && !gameGraph(parsePosition("nim(3,4,5)")));
    }

    static void practiceIsFairAndRepeatable() {
        for (const char* name : {"stones", "coins", "nim"}) {
            for (unsigned difficulty = 1; difficulty <= 3; ++difficulty) {
                const std::vector<Exercise> exercises = makeSheets({{findRuleset(name)}, difficulty, 7, 100}, 1)[0];
                QVERIFY(makeSheets({{findRuleset(name)}, difficulty, 7, 9}, 1)[0].back().position ==
                        exercises[8].position);
                int moverWins = 0;
                for (const Exercise& exercise : exercises) {
                    const bool wins = Analysis(exercise.position).winning(exercise.mover).count() > 0;
                    QVERIFY(wins || exercise.question == Question::WhoWins);
                    moverWins += wins && exercise.question == Question::WhoWins ? 1 : 0;
                }
                QVERIFY(moverWins > 15 && moverWins < 35);
            }
        }
    }

    static void misereExercisesNeedTheirEnding() {
        const Exercise exercise = makeSheets({{findRuleset("nim")}, 1, 1169, 2, Convention::Misere}, 1)[0].back();
        const Analysis normal(withConvention(exercise.position, Convention::Normal));
        QVERIFY(Analysis(exercise.position).winning(exercise.mover).page(0, 9) !=
                normal.winning(exercise.mover).page(0, 9));
    }

    static void whyPointsAtTheVerticesOnACycle() {
        const std::vector<Step> steps = explain(analyse("hackenbush(0-1-2-3-1:G, 3-4:G)"), Player::Left, {});
        QCOMPARE(steps.front().vertices, (std::vector<std::size_t>{1, 2, 3}));
    }
};

QTEST_APPLESS_MAIN(EngineTest)
#include "engine_test.moc"
