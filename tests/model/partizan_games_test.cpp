#include "model/boards/tree/tree.h"
#include "model/core/edits.h"
#include "model/explain/explanation.h"
#include "model/games/registry.h"
#include "support/checks.h"
#include "support/minimax.h"
#include "support/moves_only.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

std::string randomRows(Random& random, std::string_view letters, Count rows, Count columns) {
    std::string text;
    for (Count square = 0; square < rows * columns; ++square) {
        text += square > 0 && square % columns == 0 ? "|" : "";
        text += letters[random.between(0, letters.size() - 1)];
    }
    return text;
}

// The moves alone know nothing of regions, mirror images or closed forms.
void checkAgainstTheSolver(const std::string& notation) {
    const Position position = parsePosition(notation);
    const MovesOnly plain(*position[0].ruleset);
    const Analysis analysis(position);
    QVERIFY2(normal::value(plain, *position[0].state, {}) == analysis.value(), notation.c_str());
    for (const Player player : bothPlayers) {
        for (const SumMove& move : Minimax::moves(position, player)) {
            QVERIFY2(normal::value(plain, *afterMove(position, move)[0].state, {}) == analysis.valueAfter(move),
                     notation.c_str());
        }
    }
}

// Tries every move, where the product counts and indexes them.
void checkWinningMovesOneByOne(const QString& notation) {
    const Analysis analysis = analyse(notation);
    for (const Player player : bothPlayers) {
        std::vector<SumMove> expected = Minimax::moves(analysis.position(), player);
        std::erase_if(expected, [&](const SumMove& move) {
            return !winsByLeaving(player, valueOf(afterMove(analysis.position(), move)));
        });
        QVERIFY2(analysis.winning(player).page(0, expected.size() + 1) == expected, qPrintable(notation));
    }
}

std::string randomRedBlueTree(Random& random, Count edges) {
    State tree;
    for (std::size_t top = 0; tree.size() < edges; top = edgeOf(tree.back()).depth + 1) {
        const std::size_t depth = random.between(0, 3) == 0 ? random.between(0, top) : top;
        tree.push_back(countOf({depth, static_cast<EdgeColour>(random.between(0, 1))}));
    }
    return toText(Position({Component(findRuleset("hackenbush", {}), tree)}));
}

}  // namespace

class PartizanGamesTest : public QObject {
    Q_OBJECT

private slots:
    static void valuesAreThePublishedOnes() {
        const std::vector<std::pair<const char*, const char*>> rows{
            // cgt-tools' tests.
            {"domineering(2x2)", "+-1"},
            {"domineering(.#|..)", "*"},
            {"toads(TFT.TFF)", "^"},
            {"toads(T)", "0"},
            // Jeff Erickson's tables.
            {"toads(T.F)", "*"},
            // CGSuite 2.2 and its tests.
            {"domineering(2x3)", "{2|-1/2}"},
            {"domineering(4x4)", "+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}"},
            {"domineering(4x5)", "1"},
            {"domineering(5x5)", "0"},
            {"clobber(xxo)", "^"},
            {"hackenbush(LRLRRLLR)", "77/128"},
            {"hackenbush(L(L,RL))", "3/2"},
            {"cutcake(8,2)", "-3"},
            {"partizan[1,3|2,3](6)", "{1|1,{1|0}||0,{1|0}|0|||0,{1|0}|0}"}};
        for (const auto& [position, value] : rows) {
            QCOMPARE(text(analyse(position).value()), value);
        }
    }

    static void searchesAgreeWithTheGenericSolver() {
        Random random(1);
        for (int round = 0; round < 40 && !QTest::currentTestFailed(); ++round) {
            checkAgainstTheSolver("domineering(" +
                                  randomRows(random, "...#", random.between(1, 4), random.between(1, 5)) + ')');
            checkAgainstTheSolver("clobber(" +
                                  randomRows(random, "xxoo.", random.between(1, 3), random.between(1, 3)) + ')');
            checkAgainstTheSolver("toads(" + randomRows(random, "TTFF.", 1, random.between(1, 13)) + ')');
            checkAgainstTheSolver("toads(" + randomRows(random, "TF.", 2, 5) + ')');
            checkAgainstTheSolver(toText(randomPosition({findRuleset("hackenbush")}, random, 3)));
            checkAgainstTheSolver("hackenbush(" + randomRows(random, round % 4 == 0 ? "LRG" : "LR", 1, 12) + ')');
        }
    }

    // These need two words, or fill one to its last bit.
    static void wideRegionsAreSearchedToo() {
        QCOMPARE(text(analyse("domineering(1x63)").value()), "-31");
        QCOMPARE(text(analyse("domineering(1x127)").value()), "-63");
        QCOMPARE(text(analyse("domineering(64x1)").value()), "32");
        checkAgainstTheSolver(
            "domineering(........|#######.|#######.|#######.|#######.|#######.|#######.|#######.)");
        checkAgainstTheSolver("toads(" + std::string(62, '.') + "T.TF.T..)");
        // With two frogs on the loose the walk is long, so it is made once and not again for each option.
        const Position frogs = parsePosition("toads(" + std::string(60, '.') + "T.TF...F..)");
        const Job patient({}, {}, Budget{.time = std::chrono::minutes(10)});
        QVERIFY(normal::value(MovesOnly(*frogs[0].ruleset), *frogs[0].state, patient) == valueOf(frogs));
        QCOMPARE(text(analyse("toads(T" + QString(62, '.') + ')').value()), "62");
    }

    static void cakesOfAnySizeHaveTheirWinningCutsCounted() {
        Random random(2);
        for (int round = 0; round < 300 && !QTest::currentTestFailed(); ++round) {
            const QString cake = QString("cutcake(%1,%2)")
                                     .arg(random.between(0, round % 2 == 0 ? 9 : 70))
                                     .arg(random.between(0, 70));
            checkWinningMovesOneByOne(QString("%1 - (%2) + %3 + %4")
                                          .arg(cake, text(analyse(cake).value()))
                                          .arg(static_cast<int>(random.between(0, 12)) - 6)
                                          .arg(QStringList{"0", "*", "^", "1/2"}[round % 4]));
        }
        checkAgainstTheSolver("cutcake(3,4)");
        const Analysis huge = analyse("cutcake(1000,1000000000000000000) - 1953124999999998");
        const SumMoveSet& cuts = huge.winning(Player::Left);
        QVERIFY(cuts.count() > 1'000'000 && cuts.count() < huge.legal(Player::Left).count());
        QCOMPARE(text(huge.valueAfter(cuts.at(cuts.count() / 3))), "0");
    }

    static void longStalksUseTheClosedForm() {
        const Analysis analysis = analyse("hackenbush(L" + QString("RL").repeated(50'000) + ") - c(100001)");
        QCOMPARE(text(analysis.value()), "0");
        QCOMPARE(
            text(analyse("hackenbush(" + QString("LR").repeated(50'000) + ") - 1/2").winning(Player::Left).count()),
            "49999");
        QCOMPARE(text(analyse("hackenbush(" + QString(100'000, 'G') + ')').value()), "*100000");
        checkWinningMovesOneByOne("hackenbush(LLRLRRLRLLRLRRRL) - 45/32 + ^");
        checkWinningMovesOneByOne("hackenbush(GGGGGGG) + {0|*3}");
    }

    static void redBlueTreesAgreeWithTheSolver() {
        Random random(12);
        for (int round = 0; round < 150; ++round) {
            const std::string tree = randomRedBlueTree(random, random.between(1, 12));
            checkAgainstTheSolver(tree);
            const Position position = parsePosition(tree);
            const Component& game = position[0];
            for (const Player player : bothPlayers) {
                QVERIFY2(game.ruleset->as<Numbers>()->bestOption(*game.state, 0, player) ==
                             bestOptionByTrial(*game.ruleset, *game.state, 0, player),
                         tree.c_str());
                // Each cut in turn leaves a tie, or nearly one.
                for (const SumMove& move : Minimax::moves(position, player)) {
                    const QString tied = text(tree) + " - (" + text(valueOf(afterMove(position, move))) + ')';
                    for (const char* rest : {"", " + *", " - 1/2^1000000000000000000", " + {1/8|-1/4}"}) {
                        checkWinningMovesOneByOne(tied + rest);
                    }
                }
            }
        }
    }

    static void aLongStalkMayEndInAFork() {
        const QString stalk = "hackenbush(L" + QString("RL").repeated(50'000);
        QCOMPARE(text(analyse(stalk + "(L,R)) - c(100001)").value()), "0");
        QCOMPARE(text(analyse(stalk + "(L,L,R)) - " + stalk + "L)").value()), "0");
        // Every blue cut but the lowest leaves 1/2 or more.
        QCOMPARE(text(analyse(stalk + "(L,R)) - 1/2").winning(Player::Left).count()), "50001");
    }

    static void aLongNumberInASumOfManyGamesDecidesEachMove() {
        Random random(13);
        // With a smaller lead, fewer of the moves in c(d) can be afforded.
        for (const char* lead : {"1/2^40", "1/2^5000", "0"}) {
            for (const char* rest : {"*", "{1|-1} + 1", "-coins(7,1) + coins(7,1)", "nim(3,4) + ^"}) {
                QString sum = QString("%1 + %2").arg(rest, lead);
                QString longTerm = "0";
                for (int term = 0; term < 40; ++term) {
                    const QString fraction = QString("1/2^%1").arg(10'000 + (100 * term) + random.between(0, 50));
                    longTerm += " + " + fraction;
                    sum += QString(" + c(%1) - c(%1)").arg(random.between(1, 6000));
                }
                checkWinningMovesOneByOne(sum + " + (" + longTerm + ')');
                checkWinningMovesOneByOne("-(" + longTerm + ") - " + sum);
            }
        }
        // Here a cut leaves exactly 0, which only the whole of the long number shows.
        const QString stalk = QString::fromStdString(randomRows(random, "LR", 1, 300));
        for (const char* rest : {"", " + *"}) {
            checkWinningMovesOneByOne(QString("hackenbush(LRL%1) - hackenbush(LR)%2").arg(stalk, rest) +
                                      QString(" + 1 - 1").repeated(10));
            checkWinningMovesOneByOne(QString("hackenbush(L%1) - 1/2 - 1/2^400%2").arg(stalk, rest) +
                                      QString(" + 1 - 1").repeated(10));
        }
    }

    static void aSumOfManyGamesAnswersToTheClock() {
        const Position sum = parsePosition("0" + QString(" + c(7)").repeated(1000).toStdString());
        const Job job({}, {}, {.time = std::chrono::seconds(0)});
        QVERIFY(errorOf([&] { return Analysis(sum, job); }).startsWith("the 0 s allowed are used up"));
    }

    static void everyKindOfGameFindsItsWinningMovesBesideAForm() {
        for (const char* form : {"^", "v*", "{0|*2}", "{1|0}", "Tiny(1)", "{*3|-1}", "{0,*2|0}", "+-(1/2)"}) {
            for (const char* game :
                 {"nim(5,9)", "kayles(30)", "lasker(7,12)", "stones(1,0,1,1,0)", "coins(5,1) - coins(3,0)",
                  "wythoff(4,6)", "mockturtles(HTHHT)", "*7", "1/2 - 1/2", "-clobber(xoxo)"}) {
                checkWinningMovesOneByOne(QString("%1 + %2").arg(game, form));
            }
        }
    }

    static void aPeriodAnswersHugePartizanHeaps() {
        const QString heap = "partizan[1,2|1,2](%1)";
        QCOMPARE(text(analyse(heap.arg(1'000'000'000'000'000'000)).value()), "*");
        QCOMPARE(text(analyse("partizan[2|](1001)").value()), "500");
    }

    static void whyStrikesOutAndBypasses() {
        const auto fatesIn = [](const char* position) {
            QString fates;
            for (const Step& step : explain(analyse(position), Player::Left, {})) {
                if (const auto* lists = std::get_if<OptionLists>(&step.picture)) {
                    for (const OptionLists::Entry& entry : lists->sides[0]) {
                        fates +=
                            text(entry.value) + QStringList{"", "x", "r", "n"}[static_cast<int>(entry.fate)] + ' ';
                    }
                    fates += "/ ";
                }
            }
            return fates;
        };
        QCOMPARE(fatesIn("domineering(2x3)"), "+-1 2 / +-1x 2 / 2 / ");
        QVERIFY(fatesIn("domineering(4x4)").contains("r "));
    }

    static void refusesWhatIsTooLarge() {
        QVERIFY(errorOf([] {
                    return analyse("domineering(20x20)");
                }).contains("20 by 20 squares is too large to search"));
        QVERIFY(errorOf([] { return analyse("clobber(99999x99999)"); }).contains("at most 10000 squares"));
        const Position board = parsePosition("domineering(8x8)");
        QVERIFY(errorOf([&] { return Analysis(board, Job({}, {}, {.megabytes = 2})); }).contains("2 MB of memory"));
        QVERIFY(
            errorOf([&] { return Analysis(board, Job({}, {}, {.time = {}})); }).contains("allowed are used up"));
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, Analysis(board, Job(stop.get_token(), {})));
    }

    static void saysWhatIsWrongWithABoard() {
        const auto errorIn = [](const char* notation) { return errorOf([=] { return parsePosition(notation); }); };
        QCOMPARE(errorIn("domineering(..|...)"),
                 "line 1, column 16: the first row has 2 squares, but this one has 3");
        QCOMPARE(errorIn("toads(T?F)"),
                 "line 1, column 8: expected a square: one of \".\", \"T\", \"F\", found \"?\"");
        QCOMPARE(errorIn("domineering(0x3)"), "line 1, column 13: a board needs at least one row and one column");
        QVERIFY(errorIn("hackenbush(L(L,))").startsWith("line 1, column 16: expected an edge"));
        QVERIFY(errorIn("hackenbush(L(L,R)L)").startsWith("line 1, column 18: expected \",\" or \")\""));
        QCOMPARE(text(parsePosition("hackenbush(l(r(g)), R(L,L(G,G),R)) + hackenbush()")),
                 "hackenbush(LRG,R(L,L(G,G),R)) + hackenbush()");
    }
};

QTEST_APPLESS_MAIN(PartizanGamesTest)
#include "partizan_games_test.moc"
