// Draws and scores. The conformance test has every small game under every ending.
#include <set>

#include "model/core/edits.h"
#include "model/explain/explanation.h"
#include "model/games/registry.h"
#include "model/solve/exhaustive/exhaustive.h"
#include "model/solve/loopy/token_sums.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// Beside a long tail that no token can reach, a sum is too large to be looked at whole, so its values must do.
Position randomSum(Random& random) {
    std::string text = "tokens(";
    const Count vertices = random.between(3, 9);
    for (Count vertex = 0; vertex < vertices; ++vertex) {
        text += std::to_string(vertex) + ',';
        for (Count arrows = random.between(0, 3); arrows > 0 && vertex > 0; --arrows) {
            text += std::to_string(vertex) + '>' +
                    toDecimal(random.below(random.between(0, 3) == 0 ? vertices : vertex)) + ',';
        }
    }
    for (int vertex = 100; vertex < 200; ++vertex) {
        text += std::to_string(vertex) + '>';
    }
    text += "200 @ " + toDecimal(random.below(vertices));
    for (Count more = random.between(1, 3); more > 0; --more) {
        text += ',' + toDecimal(random.below(vertices));
    }
    return parsePosition(text + ") + nim(" + std::to_string(random.between(0, 3)) + ')');
}

std::vector<SumMove> all(const SumMoveSet& moves) { return moves.page(0, 1000); }

}  // namespace

class EndingsTest : public QObject {
    Q_OBJECT

private slots:
    static void misereIsReadAndWritten() {
        for (const char* typed : {"misere: nim(1,1)", "Misère:nim(1,1)", " MISERE ： nim(1,1)"}) {
            QCOMPARE(text(parsePosition(typed)), "misere: nim(1,1)");
        }
        QCOMPARE(analyse("misere: nim(1,1)").outcome(), Outcome::Next);
        QCOMPARE(analyse("misere: nim(2,2)").outcome(), Outcome::Previous);
        QCOMPARE(analyse("misere: domineering(2x4)").outcome(),
                 Outcome::Next);  // this and the next: CGSuite's tests
        QCOMPARE(analyse("misere: -1/2").outcome(), Outcome::Left);
    }

    static void generalisedValuesAgreeWithTheProductGraph() {
        Random random(1);
        std::array<int, 3> seen{};
        for (int round = 0; round < 300; ++round) {
            const Position position = randomSum(random);
            const Analysis analysis(position);
            QVERIFY(!dynamic_cast<const TokenWorkings&>(*analysis.verdict().workings).ratesAllGames);
            const Verdict plain = exhaustiveSolver().judge(position, {});
            QVERIFY2(analysis.verdict().results == plain.results, toText(position).c_str());
            QVERIFY(all(analysis.winning(Player::Left)) ==
                    all(exhaustiveSolver().winningMoves(position, plain, Player::Left, {})));
            QVERIFY(plain.results[0] != Result::Draw ||
                    all(analysis.drawing(Player::Left)) ==
                        all(exhaustiveSolver().drawingMoves(position, plain, Player::Left, {})));
            ++seen[static_cast<std::size_t>(plain.results[0])];
        }
        QVERIFY(std::ranges::min(seen) > 20);
    }

    static void theEngineNeverCircles() {
        Random random(2);
        for (int round = 0; round < 150; ++round) {
            Position position = randomSum(random);
            std::set<std::string> faced;
            while (judge(position).results[0] == Result::Win) {
                QVERIFY2(faced.insert(toText(position)).second, toText(position).c_str());
                position = afterMove(position, *chooseMove(Analysis(position), Player::Left));
                QCOMPARE(judge(position).results[0], Result::Loss);
                const SumMoveSet replies = legalMoves(position, Player::Right);
                position = replies.count() > 0
                               ? afterMove(position, replies.at(random.below(static_cast<Count>(replies.count()))))
                               : position;
            }
        }
    }

    static void theShortestWinIsChosen() {
        const Analysis analysis = analyse("tokens(a>b>c>d, a>d, b>a @ a)");
        QCOMPARE(analysis.verdict().movesToEnd[0], std::optional<Count>(1));
        QCOMPARE(text(spell(analysis.position(), *chooseMove(analysis, Player::Left))), "a>d");
    }

    static void aDrawBesideAHugeHeapIsCounted() {
        const Analysis analysis = analyse("tokens(a>b>a, a>c>d, a>a @ a) + nim(1000000000000000000)");
        QCOMPARE(analysis.outcome(), Outcome::Draw);
        // All the heap's moves but the one to 1, which a>c would answer; and the two slides that keep to the cycle.
        QCOMPARE(text(analysis.drawing(Player::Left).count()), "1000000000000000001");
    }

    static void scoresCountWhatIsTakenAlready() {
        QCOMPARE(text((*analyse("ends(4,9,2,1)").verdict().scores)[0]), "4");
        QCOMPARE(text((*analyse("ends(4:L,9,2,1)").verdict().scores)[1]), "-4");
        QCOMPARE(analyse("ends(3,3)").outcome(), Outcome::Draw);
        QCOMPARE(text((*analyse("ends(2000000000000000000,0,2000000000000000000,0,2000000000000000000,0,"
                                "2000000000000000000,0,2000000000000000000,0)")
                            .verdict()
                            .scores)[0]),
                 "10000000000000000000");
        QVERIFY_THROWS_EXCEPTION(Error, static_cast<void>(analyse("misere: ends(1,2)")));
    }

    static void aMoveThatOnlyDrawsIsRefuted() {
        const Position position = parsePosition("tokens(a>b>b, a>c @ a)");
        QVERIFY(refute(position, Player::Left, {0, sliding(0, 1)})->draws);
        QVERIFY(!refute(position, Player::Left, {0, sliding(0, 2)}));
        QVERIFY(!refute(parsePosition("misere: nim(2)"), Player::Left,
                        legalMoves(parsePosition("nim(2)"), Player::Left).at(1))
                     ->reply);
    }
};

QTEST_APPLESS_MAIN(EndingsTest)
#include "endings_test.moc"
