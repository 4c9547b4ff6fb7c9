// What is said about a position without its value: stages, the engine, refutations and comparison.
#include "model/solve/proofs.h"

#include "model/core/edits.h"
#include "model/explain/exercise.h"
#include "model/explain/explain_proofs.h"
#include "model/solve/race.h"
#include "support/checks.h"
#include "support/minimax.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

std::vector<Analysis> stagesFrom(const Analysis& known, Player urgent) {
    std::vector<Analysis> stages{known};
    prove(known, [urgent] { return urgent; }, [&](Analysis stage) { stages.push_back(std::move(stage)); }, {});
    return stages;
}

std::vector<Analysis> stagesOf(const Position& position, Player urgent) {
    return stagesFrom(unproved(position, {}), urgent);
}

std::vector<Position> smallPositions() {
    std::vector<Position> positions;
    Random random(18);
    for (const char* games : {"domineering(2x2)", "clobber(1x4) + nim(1)", "cram(2x2) + kayles(1)", "toads(T.F)"}) {
        for (int round = 0; round < 6; ++round) {
            positions.push_back(randomPosition(parsePosition(games).rulesets(), random, 1));
        }
    }
    positions.push_back(parsePosition("domineering(3x3) - domineering(2x3) + {1|-1}"));
    return positions;
}

Job withThreads(unsigned threads) { return {{}, {}, {.threads = threads}}; }

}  // namespace

class ProofsTest : public QObject {
    Q_OBJECT

private slots:
    static void everyStageIsTrueAndTheLastIsComplete() {
        Minimax minimax;
        for (const Position& position : smallPositions()) {
            const std::vector<Analysis> stages = stagesOf(position, Player::Right);
            for (const Player player : bothPlayers) {
                const std::vector<SumMove> truth = minimax.winningMoves(position, player);
                for (const Analysis& stage : stages) {
                    QVERIFY(!stage.isWhole() && !stage.valueText());
                    QVERIFY(stage.result(player) != (truth.empty() ? Result::Win : Result::Loss));
                    QVERIFY(std::ranges::includes(truth, stage.winning(player).page(0, 1000)));
                    QVERIFY(stage.winning(player).count() + stage.untried(player) >= std::ssize(truth));
                }
                QVERIFY2(stages.back().winning(player).page(0, 1000) == truth, qPrintable(text(position)));
                QVERIFY(stages.back().untried(player) == 0);
            }
            QCOMPARE(stages.back().outcome(), minimax.outcome(position));
        }
    }

    static void theMoverComesFirstAndWorkGoesOnWhereItStopped() {
        const std::vector<Analysis> stages = stagesOf(parsePosition("domineering(3x4) + *2"), Player::Right);
        QCOMPARE(text(stages[0].untried(Player::Right)), text(stages[0].legal(Player::Right).count()));
        QVERIFY(stages[1].result(Player::Right) && !stages[1].result(Player::Left));
        QCOMPARE(text(stages[1].winning(Player::Right).count()), "1");
        QCOMPARE(text(stages[1].untried(Player::Right)), text(stages[0].legal(Player::Right).count() - 1));
        QVERIFY(stages[2].knowsOutcome());
        QCOMPARE(stagesFrom(stages[4], Player::Right).size(), stages.size() - 4);
    }

    static void theEngineAndWhyNeedNoValue() {
        Minimax minimax;
        for (const Position& position : smallPositions()) {
            const Analysis known = stagesOf(position, Player::Left)[1];
            const std::vector<SumMove> truth = minimax.winningMoves(position, Player::Left);
            const std::optional<SumMove> chosen = chooseMove(known, Player::Left);
            QCOMPARE(chosen.has_value(), known.legal(Player::Left).count() > 0);
            QVERIFY(!chosen || isLegal(position, Player::Left, *chosen));
            QVERIFY(truth.empty() || std::ranges::binary_search(truth, *chosen));
            for (const SumMove& move : known.legal(Player::Left).page(0, 4)) {
                const Step step = explain(known, Player::Left, {{}, move}).at(2);
                QVERIFY(step.move == move);
                QCOMPARE(text(step.heading),
                         std::ranges::binary_search(truth, move) ? "A winning move" : "Why this move loses");
            }
        }
    }

    static void withoutAWinTheEngineTakesWhatGainsMost() {
        const auto choice = [](const char* notation) {
            const Position position = parsePosition(notation);
            return text(spell(position, chooseMove(unproved(position, {}), Player::Left).value()));
        };
        QCOMPARE(choice("-100 + {1|-1} + {7|-7} + {3|-3} + 1/2"), "to 7");
        // In the middle column, one domino takes four of Bob's places.
        QVERIFY(choice("domineering(8x3)").startsWith('b'));
    }

    static void aComparisonNeedsNoValues() {
        for (const unsigned threads : {1U, 2U}) {
            const auto relation = [threads](const std::string& a, const std::string& b) {
                return text(toText(compareAny(parsePosition(a), parsePosition(b), withThreads(threads))));
            };
            const std::string board = "domineering(8x8)";
            QCOMPARE(relation(board, board), "=");
            QCOMPARE(relation(board + " + 1/2", board), ">");
            QCOMPARE(relation(board, board + " + ^"), "<");
            QCOMPARE(relation(board + " + *", board), "||");
        }
    }

    static void aValueCanBeCheckedWithoutFindingIt() {
        const Analysis partizan = unproved(parsePosition("domineering(8x8) - domineering(8x8) + 3/4"), {});
        QVERIFY(isValueOf(partizan, "3/4"));
        QVERIFY(!isValueOf(partizan, "1"));
        const Analysis impartial = unproved(parsePosition("cram(7x7) + cram(7x7) + nim(2)"), {});
        QVERIFY(isValueOf(impartial, "2"));
        QVERIFY(!isValueOf(impartial, "*3"));
    }

    static void aRaceIsWonByWhicheverWayGetsThere() {
        const auto endless = [](const Job& job) -> int {
            for (;;) {
                job.report(0, 1);
            }
        };
        const auto giving = [](int answer) { return [answer](const Job&) { return answer; }; };
        const auto failing = [](const char* why) {
            return [why](const Job&) -> int { throw overBudget(userText(why)); };
        };
        for (const unsigned threads : {1U, 2U}) {
            const Job job = withThreads(threads);
            QCOMPARE(race(giving(1), giving(2), job), 1);
            QCOMPARE(race(endless, giving(2), job), 2);
            QCOMPARE(race(failing("values"), giving(2), job), 2);
            QCOMPARE(errorOf([&] { return race(failing("values"), failing("search"), job); }), "values");
        }
    }

    static void impatienceIsNotCancellation() {
        const auto endless = [](const Job& job) {
            for (;;) {
                job.report(0, 1);
            }
        };
        QVERIFY(!finishesSoon(endless, {}));
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = finishesSoon(endless, Job(source.get_token(), {})));
    }
};

QTEST_APPLESS_MAIN(ProofsTest)
#include "proofs_test.moc"
