#include <set>

#include "model/core/edits.h"
#include "model/games/registry.h"
#include "model/games/stones_math.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// Straight from the rules: g(r) = mex { g(a) xor g(b) : a, b < r }.
std::vector<std::uint64_t> grundyByMex(std::size_t ranks) {
    std::vector<std::uint64_t> values;
    std::set<std::uint64_t> options;
    while (values.size() < ranks) {
        std::uint64_t mex = 0;
        while (options.contains(mex)) {
            ++mex;
        }
        values.push_back(mex);
        for (const std::uint64_t value : values) {
            options.insert(value ^ mex);
        }
    }
    return values;
}

std::vector<SumMove> winningByTripleLoop(const State& piles, const std::vector<std::uint64_t>& grundy) {
    const auto g = [&](std::size_t pile) { return grundy[piles.size() - 1 - pile]; };
    std::uint64_t sum = 0;
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
        sum ^= piles[pile] % 2 == 1 ? g(pile) : 0;
    }
    std::vector<SumMove> moves;
    for (std::size_t i = 0; i < piles.size(); ++i) {
        for (std::size_t j = i + 1; j < piles.size(); ++j) {
            for (std::size_t k = j; k < piles.size(); ++k) {
                if (piles[i] > 0 && (sum ^ g(i) ^ g(j) ^ g(k)) == 0) {
                    moves.push_back({0, {i, j, k}});
                }
            }
        }
    }
    return moves;
}

}  // namespace

class StonesTest : public QObject {
    Q_OBJECT

private slots:
    static void closedFormIsTheMex() {
        const std::vector<std::uint64_t> expected = grundyByMex(600);
        for (std::size_t rank = 0; rank < expected.size(); ++rank) {
            QCOMPARE(stones::grundy(rank), expected[rank]);
        }
    }

    static void examples_data() {
        QTest::addColumn<QString>("least");
        QTest::addColumn<QString>("count");
        QTest::newRow("1,0,1,100") << "0 2 3" << "1";
        QTest::newRow("1,0,5") << "0 1 1" << "2";
        QTest::newRow("2,1") << "" << "0";
        QTest::newRow("2,1,1,1,0") << "0 1 1" << "5";
        QTest::newRow("0,1,1,1,0") << "1 2 3" << "1";
        QTest::newRow("3,0,2,1,4,1,0,2") << "0 3 5" << "7";
    }

    static void examples() {
        QFETCH(const QString, least);
        QFETCH(const QString, count);
        const Analysis analysis = analyse(QString("stones(%1)").arg(QTest::currentDataTag()));
        const SumMoveSet& moves = analysis.winning(Player::Left);
        QCOMPARE(text(moves.count()), count);
        QCOMPARE(moves.count() == 0 ? "" : text(findRuleset("stones")->spell({}, moves.at(0).move)), least);
    }

    static void movesAreThoseOfTheTripleLoop() {
        const std::vector<std::uint64_t> grundy = grundyByMex(150);
        Random random(1);
        for (std::size_t size = 1; size < 150; ++size) {
            State piles(size);
            std::ranges::generate(piles, [&] { return random.between(0, 3); });
            const std::vector<SumMove> expected = winningByTripleLoop(piles, grundy);
            const Analysis analysis(Position({Component(findRuleset("stones"), piles)}));
            QVERIFY(analysis.winning(Player::Right).page(0, expected.size() + 1) == expected);
        }
    }

    static void tenMillionPiles() {
        constexpr Count size = 10'000'000;
        State piles(size, 1'000'000'000'000'000'000);
        --piles[1234567];
        const Position position({Component(findRuleset("stones"), std::move(piles))});
        const Analysis analysis(position);
        const SumMoveSet& moves = analysis.winning(Player::Left);
        QCOMPARE(analysis.value().nimber.size, stones::grundy(size - 1 - 1234567));
        for (const MoveCount index : {MoveCount{0}, moves.count() / 3, moves.count() - 1}) {
            QCOMPARE(text(analysis.valueAfter(moves.at(index))), "0");
            QVERIFY(moves.indexOf(moves.at(index)) == index);
        }
        const SumMoveSet legal = legalMoves(position, Player::Left);
        QCOMPARE(text(legal.count()), text(Wide{size - 1} * size * (size + 1) / 6));  // past 2^64
        QVERIFY(legal.at(legal.count() - 1) == (SumMove{0, {size - 2, size - 1, size - 1}}));
    }

    static void aMoveCannotOverflowAPile() {
        QCOMPARE(text(afterMove(parsePosition("stones(1,1000000000000000000)"), {0, {0, 1, 1}})),
                 "stones(0,1000000000000000002)");
        QCOMPARE(errorOf([] { return afterMove(parsePosition("stones(1,1999999999999999999)"), {0, {0, 1, 1}}); }),
                 "a count can be at most 2000000000000000000");
    }

    static void analysisCanBeCancelled() {
        const std::stop_source stop;
        const Job job(stop.get_token(), [&](std::size_t, std::size_t) { stop.request_stop(); });
        State piles(100'000, 2);
        piles[0] = 1;
        const Position position({Component(findRuleset("stones"), piles)});
        QVERIFY_THROWS_EXCEPTION(Cancelled, Analysis(position, job));
    }
};

QTEST_APPLESS_MAIN(StonesTest)
#include "stones_test.moc"
