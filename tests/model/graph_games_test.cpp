#include "model/core/edits.h"
#include "model/explain/explanation.h"
#include "model/games/hackenbush_graph.h"
#include "model/games/registry.h"
#include "model/solve/graphs/graph_values.h"
#include "support/checks.h"
#include "support/minimax.h"
#include "support/moves_only.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QString valueText(const std::string& position) { return text(valueOf(parsePosition(position))); }

// Edges between near vertices give long cycles and bridges. Some may float.
std::string randomEdges(Random& random, Count vertices, Count edges, char joint, std::string_view colours) {
    std::string list = "0";
    for (Count edge = 1; edge <= edges; ++edge) {
        const Count from =
            edge < vertices ? edge - random.between(1, edge % 3 == 0 ? edge : 1) : random.between(0, vertices - 1);
        const Count to = edge < vertices ? edge : random.between(0, vertices - 1);
        if ((from != to || !colours.empty()) && random.between(0, 30) != 0) {
            list += ", " + std::to_string(from) + joint + std::to_string(to);
            list += colours.empty() ? "" : std::string{':', colours[random.between(0, colours.size() - 1)]};
        }
    }
    return list;
}

// The value, and what each move leaves, against a walk that knows only the moves.
void checkAgainstMoves(const std::string& term) {
    const Position position = parsePosition(term);
    const MovesOnly plain(*position[0].ruleset);
    const Analysis analysis(position);
    QVERIFY2(analysis.value() == normal::value(plain, *position[0].state, {}), term.c_str());
    for (const Player player : bothPlayers) {
        for (const SumMove& move : Minimax::moves(position, player)) {
            const Value after = valueOf(afterMove(position, move));
            QVERIFY2(analysis.valueAfter(move) == after, term.c_str());
            QVERIFY2(analysis.winning(player).contains(move) == winsByLeaving(player, after), term.c_str());
        }
    }
}

std::string greenPath(Count edges) {
    std::string term = "hackenbush(0";
    for (Count vertex = 1; vertex <= edges; ++vertex) {
        term += '-' + std::to_string(vertex);
    }
    return term;
}

}  // namespace

class GraphGamesTest : public QObject {
    Q_OBJECT

private slots:
    static void knownValues() {
        QCOMPARE(valueText("snort(a-b-c-d-e, a:L, e:L)"), "{4|0,+-1}");  // CGSuite's tests
        QCOMPARE(valueText("snort(star(4))"), "+-4");
        QCOMPARE(valueText("col(a)"), "*");
        QCOMPARE(valueText("col(a-b, a:L)"), "1/2");
        QCOMPARE(valueText("geography(a>b>c>a, c>d @ a)"), "*");
        QCOMPARE(valueText("hackenbush(0-1:G, 1-2:G, 2-0:G)"), "*");
        QCOMPARE(valueText("hackenbush(0-1:L, 1-2:R)"), "1/2");
        QCOMPARE(valueText("hackenbush(0-0:L, 0-1:R, 0-1:R, 5-6:L)"), "-1");
    }

    // Node Kayles on a path is Dawson's Chess, and Arc Kayles on a path is Dawson's Kayles.
    static void pathsAreOctalGames() {
        for (const int n : {1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 16, 18, 33, 60, 128}) {
            QCOMPARE(valueText(QString("nodekayles(path(%1))").arg(n).toStdString()),
                     valueText(QString("octal[0.137](%1)").arg(n).toStdString()));
            QCOMPARE(valueText(QString("arckayles(path(%1))").arg(n).toStdString()),
                     valueText(QString("octal[0.07](%1)").arg(n).toStdString()));
        }
        QCOMPARE(valueText("arckayles(cycle(30))"), valueText("octal[0.07](28)") == "0" ? "*" : "0");
    }

    static void colouringReservesTheNeighbours() {
        const auto after = [](const char* position) {
            return text(afterMove(parsePosition(position), {0, graphs::colouring(1, Player::Left)}));
        };
        QCOMPARE(after("col(a-b-c, b-d, c:L, d:R)"), text(parsePosition("col(a:R, d:R)")));
        QCOMPARE(after("snort(a-b-c, b-d, c:L, d:R)"), text(parsePosition("snort(a:L, c:L)")));
    }

    static void searchesAgreeWithTheMoves() {
        Random random(1);
        for (Count round = 0; round < 40 && !QTest::currentTestFailed(); ++round) {
            const Count edges = 4 + (round % 6);
            checkAgainstMoves("nodekayles(" + randomEdges(random, 8, edges, '-', "") + ')');
            checkAgainstMoves("arckayles(" + randomEdges(random, 7, edges, '-', "") + ')');
            checkAgainstMoves("col(" + randomEdges(random, 6, edges, '-', "") + ", 1:L, 4:R)");
            checkAgainstMoves("snort(" + randomEdges(random, 5, edges, '-', "") + ", 3:L)");
            checkAgainstMoves("hackenbush(" + randomEdges(random, 5, 4 + (round % 4), '-', "LRLRG") + ')');
        }
        for (Count round = 0; round < 300 && !QTest::currentTestFailed(); ++round) {
            checkAgainstMoves("geography(" + randomEdges(random, 10, 12 + (round % 16), '>', "") + " @ 0)");
        }
    }

    static void fusionAgreesWithTheMoves() {
        Random random(2);
        for (Count round = 0; round < 100 && !QTest::currentTestFailed(); ++round) {
            checkAgainstMoves("hackenbush(" + randomEdges(random, 2 + (round % 7), 7, '-', "G") + ')');
        }
    }

    // Each cut is valued afresh here, which takes no more than the principles that the last test checks.
    static void everyCutOfALargerGreenDrawing() {
        Random random(3);
        for (Count round = 0; round < 200; ++round) {
            const Count vertices = 5 + (round % 50);
            const std::string term =
                "hackenbush(" + randomEdges(random, vertices, vertices + (round % 13), '-', "G") + ')';
            const Position position = parsePosition(term);
            const GreenDrawing drawing(GraphState(*position[0].state), {});
            std::map<std::uint64_t, std::vector<std::size_t>> cuts;
            for (const SumMove& move : Minimax::moves(position, Player::Left)) {
                const std::uint32_t after =
                    GreenDrawing(GraphState(*afterMove(position, move)[0].state), {}).value();
                QVERIFY2(drawing.valueAfterCutting(edgePickedBy(move.move)) == after, term.c_str());
                cuts[after].push_back(edgePickedBy(move.move));
            }
            for (std::uint64_t value = 0; value < 70; ++value) {
                QVERIFY2(drawing.cutsLeaving(value) == cuts[value], term.c_str());
            }
        }
    }

    static void longDrawingsNeedNoDeepRecursion() {
        const Analysis stalk(parsePosition(greenPath(100'000) + ":G)"));
        QCOMPARE(text(stalk.value()), "*100000");
        QCOMPARE(text(stalk.winning(Player::Left).count()), "1");
        // Only the middle cut leaves two equal stalks.
        const Analysis arch(parsePosition(greenPath(100'000) + "-0:G)"));
        QCOMPARE(text(arch.winning(Player::Left).count()), "1");
        QCOMPARE(text(spell(arch.position(), arch.winning(Player::Left).at(0))), "cut 50001");

        std::string way = "geography(0";
        for (int vertex = 1; vertex < 50'000; ++vertex) {
            way += '>' + std::to_string(vertex);
        }
        QCOMPARE(valueText(way + ">0 @ 0)"), "*");
    }

    static void treesKeepTheirOwnRuleset() {
        QVERIFY(parsePosition("hackenbush(L(R,G))")[0].ruleset == findRuleset("hackenbush"));
        QVERIFY(parsePosition("hackenbush()")[0].ruleset == findRuleset("hackenbush"));
        QVERIFY(parsePosition("hackenbush( 0-1:L)")[0].ruleset == hackenbushGraph());
        QCOMPARE(valueText("hackenbush(L(R,G)) - hackenbush(0-1:L, 1-2:R, 1-3:G)"), "0");
        QCOMPARE(text(rulesetNames({})).count("hackenbush"), 1);
        const Position bare = afterMove(parsePosition("hackenbush(0-1:G)"), {0, atEdge(0)});
        QVERIFY(parsePosition(toText(bare))[0].ruleset == hackenbushGraph());
    }

    static void whyShowsFusionAndTheColonPrinciple() {
        const auto headings = [](const std::string& term) {
            QStringList list;
            for (const Step& step : explain(Analysis(parsePosition(term)), Player::Left, {})) {
                list += text(step.heading);
            }
            return list;
        };
        QCOMPARE(headings("hackenbush(0-1-2-0:G, 2-3:G, 3-4:G, 3-5-6:G)").mid(0, 4).join('/'),
                 "Fuse the cycles/The colon principle/At vertex 3/At the ground");
        Random random(4);
        const QStringList large = headings("hackenbush(" + randomEdges(random, 3000, 3100, '-', "G") + ')');
        QVERIFY(large.indexOf("At the ground") > 0 && large.indexOf("At the ground") < 8);
    }

    static void illegalMovesSayWhy() {
        const auto why = [](const char* position, Player player, const Move& move) {
            return text(whyIllegal(parsePosition(position), player, {0, move}));
        };
        QCOMPARE(why("col(a-b, b:R)", Player::Left, graphs::colouring(1, Player::Left)),
                 "Alice may not colour b, because it is reserved for the other player.");
        QCOMPARE(why("geography(a>b>c @ a)", Player::Left, sliding(0, 2)), "No arrow leads from a to c.");
        QCOMPARE(why("hackenbush(0-1:R)", Player::Left, atEdge(0)), "Alice may cut only blue or green edges here.");
        QVERIFY(why("hackenbush(0, 1-2:G)", Player::Left, atEdge(0)).contains("not joined to the ground"));
    }

    static void searchesKeepToLimitsAndBudgets() {
        QVERIFY(errorOf([] { return valueText("nodekayles(path(129))"); }).contains("at most 128"));
        QVERIFY(errorOf([] { return valueText(greenPath(129) + ":L)"); }).contains("at most 128"));
        const Position hard = parsePosition("nodekayles(11x11)");
        QVERIFY(errorOf([&] { return valueOf(hard, Job({}, {}, {.megabytes = 1})); }).contains("MB"));
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(valueOf(hard, Job(stop.get_token(), {}))));
    }
};

QTEST_APPLESS_MAIN(GraphGamesTest)
#include "graph_games_test.moc"
