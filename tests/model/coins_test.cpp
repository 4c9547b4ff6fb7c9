#include <QRegularExpression>

#include "model/games/registry.h"
#include "support/checks.h"
#include "support/minimax.h"
#include "support/moves_only.h"

using namespace nimscope;
using namespace nimscope::test;

class CoinsTest : public QObject {
    Q_OBJECT

private slots:
    static void movesAreThoseOfTheRules() {
        for (Count bag = 0; bag < 50; ++bag) {
            const Count gold = bag / 5;
            const Count silver = bag % 5;
            for (const Player player : {Player::Left, Player::Right}) {
                const Count leaves = player == Player::Left ? 0 : 1;
                std::vector<SumMove> expected;
                for (Count taken = 1; taken <= gold; ++taken) {
                    if ((gold - taken) % 2 == leaves) {
                        expected.push_back({0, {0, 0, taken}});
                    }
                }
                for (Count taken = 1; taken <= silver && gold % 2 != leaves; ++taken) {
                    expected.push_back({0, {0, 1, taken}});
                }
                QVERIFY(Minimax::moves(Position({Component(findRuleset("coins"), {gold, silver})}), player) ==
                        expected);
            }
        }
    }

    // By induction: each bag is worth the game whose options are the bags that it can become.
    static void closedFormIsTheSimplestNumber() {
        const SharedRuleset coins = findRuleset("coins");
        const Job job;
        QCOMPARE(text(normal::value(*coins, State{60, 40}, job)),
                 text(normal::value(MovesOnly(*coins), State{60, 40}, job)));
        for (Count gold = 0; gold <= 60; ++gold) {
            for (Count silver = 0; silver <= 40; ++silver) {
                const State bag{gold, silver};
                std::array<std::vector<Value>, 2> options;
                for (const Player player : bothPlayers) {
                    coins->forEachMove(bag, player, [&](const Move& move) {
                        State after = bag;
                        coins->play(after, move);
                        options[indexOf(player)].push_back(normal::value(*coins, after, job));
                    });
                }
                QCOMPARE(text(normal::value(*coins, bag, job)), text(Value::fromOptions(options[0], options[1])));
            }
        }
    }

    static void examples_data() {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("expected");
        const QString d = "coins(1000000000000000000,0)+";
        const QString next = "coins(1000000000000000001,0)+";
        QTest::newRow("first start") << "coins(5,1)+coins(4,0)+coins(7,0)+coins(2,2)+coins(0,1)" << "3/64 L 2 0";
        QTest::newRow("doubles say 0") << QString("coins(61,0)+").repeated(3) + "coins(0,2)"
                                       << "1/1152921504606846976 L 3 0";
        QTest::newRow("deep") << d.repeated(3) + "coins(0,2)" << "-1/2^999999999999999999 R 0 3";
        QTest::newRow("deep tie") << d + next + next + "coins(0,2)" << "0 P 0 0";
        QTest::newRow("nimber decides") << "coins(2,1) + stones(1,0,0)" << "*2 N 2 2";
        QTest::newRow("number decides") << "coins(2,0) + stones(1,0,0)" << "1/2*2 L 3 0";
        QTest::newRow("past 2^64")
            << d.repeated(40) + "0"
            << "26 + c(1000000000000000000) - 13/2^999999999999999999 L 20000000000000000000 0";
    }

    static void examples() {
        QFETCH(const QString, position);
        QFETCH(const QString, expected);
        const Analysis analysis = analyse(position);
        const qsizetype cut = expected.lastIndexOf(QRegularExpression(" [LRNP] "));
        QVERIFY2(analysis.value() == analyse(expected.left(cut)).value(), toText(analysis.value()).c_str());
        QCOMPARE(
            QString(" %1 %2 %3")
                .arg(toLetter(analysis.outcome()))
                .arg(text(analysis.winning(Player::Left).count()), text(analysis.winning(Player::Right).count())),
            expected.mid(cut));
    }

    // Too deep for minimax, so each range is checked at its ends with exact arithmetic.
    static void rangesEndWhereWinningEnds() {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            const Count depth = round % 2 == 0 ? 40 : 1'000'000'000'000'000'000;
            QString position;
            for (int bag = 0; bag < 3; ++bag) {
                const Count silver = random.between(0, 9);
                position += QString("coins(%1,%2)+").arg(depth - random.between(0, 9)).arg(silver);
            }
            const Analysis analysis = analyse(position + (round % 3 == 0 ? "coins(0,2)+*" : "coins(0,2)"));
            const Player player = winner(analysis.outcome(), Player::Left);
            const SumMoveSet legal = legalMoves(analysis.position(), player);
            for (std::size_t bag = 0; bag < 3; ++bag) {
                for (Count take = 0; take < 60; ++take) {
                    const SumMove move{0, {bag, take % 2, take / 2}};
                    QCOMPARE(analysis.winning(player).contains(move),
                             legal.contains(move) && winsByLeaving(player, analysis.valueAfter(move)));
                }
            }
        }
    }

    static void aMillionBagsTie() {
        // c_d + 2 c_(d+1) = 2, so each group of four bags is worth 0.
        Random random(2);
        State bags;
        for (int group = 0; group < 250'000; ++group) {
            const Count d = random.between(1, 999'999'999'999'999'999);
            bags.insert(bags.end(), {d, 0, d + 1, 0, d + 1, 0, 0, 2});
        }
        QCOMPARE(text(valueOf(Position({Component(findRuleset("coins"), bags)}))), "0");
        bags.insert(bags.end(), {1, 0});
        const Analysis analysis(Position({Component(findRuleset("coins"), bags)}));
        QCOMPARE(text(analysis.value()), "1");
        const SumMoveSet& moves = analysis.winning(Player::Left);
        QVERIFY(moves.count() > (Wide{1} << 64U));
        QVERIFY(winsByLeaving(Player::Left, analysis.valueAfter(moves.at(moves.count() / 2))));
    }
};

QTEST_APPLESS_MAIN(CoinsTest)
#include "coins_test.moc"
