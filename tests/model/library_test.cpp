// The installed value types, through their own headers alone.
#include <QTest>
#include <random>
#include <sstream>
#include <thread>

#include "model/public/nimscope/nimscope.h"
#include "model/public/nimscope/position.h"
#include "support/library.h"

using namespace nimscope::cgt;
using namespace nimscope::test;

static_assert(std::regular<Value> && std::regular<Position> && std::semiregular<Moves> && std::copyable<Move>);
static_assert(std::ranges::input_range<Moves>);
static_assert(std::is_convertible_v<int, Value> && !std::is_constructible_v<Value, double> &&
              !std::is_constructible_v<Value, bool> && !std::is_constructible_v<Value, const char*>);

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void valuesAreExact() {
        QCOMPARE(shown(Value()), "0");
        QCOMPARE(shown(Value(UINT64_MAX) + 1), "18446744073709551616");
        QCOMPARE(shown(-Value(INT64_MIN)), "9223372036854775808");
        QCOMPARE(shown(Value::read("3/4") - Value::read("1/2*") + Value::nimber(3)), "1/4*2");
        QCOMPARE(shown(Value::read("1/2^1000000000000") - 1 + 1), "1/2^1000000000000");
        QCOMPARE(shown(Value::fromOptions({0}, {Value::read("^")})), "^^*");                       // CGSuite 2.2
        QCOMPARE(shown(Value::read("domineering(2x3)")), "{2|-1/2}");                              // CGSuite 2.2
        QCOMPARE(Value::fromOptions({Value::read("6/8")}, {Value::read("7/8")}).text(), "13/16");  // cgt-tools
        QCOMPARE(Value::fromOptions({}, {}), 0);
    }

    void aLongRunningTotalIsExact() {
        const Value hot = Value::read("{2|-1/2}");
        Value total;
        for (int copy = 0; copy < 200; ++copy) {
            total += hot;
        }
        QCOMPARE(total, 150);
        total -= hot;
        QCOMPARE(total.mean(), Value::read("597/4"));
    }

    void valuesAnswerQuestions() {
        const Value hot = Value::read("{3||2*|1*}");  // CGSuite tests
        QCOMPARE(shown(hot.temperature(), hot.mean(), hot.stop(Player::Left), hot.stop(Player::Right)),
                 "3/4 9/4 3 2");
        QVERIFY(hot.options(Player::Left) == std::vector<Value>{3});
        QVERIFY(hot.options(Player::Right) == std::vector{Value::read("{2*|1*}")});
        QCOMPARE(Value(5).temperature(), -1);
        QVERIFY(!hot.isNumber() && (hot - hot + 1).isNumber());
        QVERIFY(!hot.asNimber() && !Value::read("1*").asNimber() && !Value::read("^").asNimber());
        QVERIFY((hot + Value::nimber(7) - hot).asNimber() == 7U);
        QVERIFY(Value().asNimber() == 0U);
    }

    void theOrderIsPartial() {
        const auto relations = [](const char* first, const char* second) {
            const Value a = Value::read(first);
            const Value b = Value::read(second);
            return shown(a.compare(b), a < b, a <= b, a == b, a != b, a >= b, a > b);
        };
        QCOMPARE(relations("0", "^"), "< 1 1 0 1 0 0");
        QCOMPARE(relations("^", "0"), "> 0 0 0 1 1 1");
        QCOMPARE(relations("+-1 + +-1", "0"), "= 0 1 1 0 1 0");
        QCOMPARE(relations("^", "*"), "|| 0 0 0 1 0 0");
    }

    void positionsAddAndReadBack() {
        const Position a = Position::read("nim(3,5) + coins(2,1)");
        const Position b = Position::read("coins(1,0) - domineering(2x3) + 1/2");
        QCOMPARE(shown(a + b), "nim(3,5) + coins(2,1) + coins(1,0) - domineering(2x3) + 1/2");
        QCOMPARE(shown(-b), "-coins(1,0) + domineering(2x3) - 1/2");
        QCOMPARE(shown(a - Position(Value::read("^")).misere()), "misere: nim(3,5) + coins(2,1) + v");
        for (const Position& position : {a + b, a - b, -b.misere(), a.misere() + b, Position(), -Position()}) {
            QCOMPARE(Position::read(position.text()), position);
            Position terms;
            for (std::size_t index = 0; index < position.termCount(); ++index) {
                terms += position.term(index);
            }
            QCOMPARE(terms, position);
        }
        QCOMPARE(shown((a + b).termCount(), (a + b).term(2)), "5 coins(1,0)");
        QVERIFY(a.misere() != a && a.misere().normal() == a && (a + b.misere()).isMisere());
        QCOMPARE((a - b).value(), a.value() - b.value());
    }

    void aMovedFromObjectIsTheDefaultOne() {
        Value value = 3;
        Position position = Position::read("nim(3)");
        Moves moves = position.moves(Player::Left);
        const auto taken = std::tuple(std::move(value), std::move(position), std::move(moves));
        // NOLINTNEXTLINE(bugprone-use-after-move)
        QCOMPARE(shown(value, position.outcome(), moves.count(), std::get<Moves>(taken).size()), "0 P 0 3");
    }

    void movesAreCountedWithoutBeingListed() {
        const Position heap = Position::read("nim(10^18)");
        QCOMPARE(heap.moves(Player::Left).size(), 1'000'000'000'000'000'000U);
        QCOMPARE(shown(heap.play(heap.moves(Player::Right).at(999'999'999'999'999'997))), "nim(2)");
        QCOMPARE(shown(*(heap + Position::read("*5")).winningMove(Player::Left)), "take 999999999999999995 from 0");
        QCOMPARE((heap + Position::read("domineering(4x5)")).winningMoves(Player::Left).count(),
                 nimscope::analyze("nim(10^18) + domineering(4x5)").left.count);

        Position heaps;
        for (int copy = 0; copy < 20; ++copy) {
            heaps += heap;
        }
        const Moves moves = heaps.moves(Player::Left);
        QCOMPARE(moves.count(), "20000000000000000000");
        QCOMPARE(shown(moves.at("19999999999999999999").term(), *moves.begin()), "19 take 1 from 0");
        QVERIFY(failureOf([&] { return moves.size(); }).startsWith("limit: 20000000000000000000 moves"));
        for (const char* index :
             {"20000000000000000000", "", "-1", "1e3", "340282366920938463463374607431768211457"}) {
            QVERIFY(failureOf([&] { return moves.at(index); }).startsWith("bad input: there is no move"));
        }
    }

    void aMoveBelongsToItsPosition() {
        const Position position = Position::read("nim(1) + coins(2,0) + coins(0,3)");
        const Move move = position.moves(Player::Right).at(1);
        QCOMPARE(shown(move.player(), move.term(), move), "Right 1 take 1 gold");
        QCOMPARE(shown(Position::read(position.text()).play(move)), "nim(1) + coins(1,0) + coins(0,3)");
        QCOMPARE(failureOf([&] { return position.play(move).play(move); }),
                 "bad input: this move belongs to another position");
        QVERIFY(move == position.moves(Player::Right).at(1));
        QVERIFY(position.moves(Player::Left).at(0) != position.moves(Player::Right).at(0));
    }

    void whoWinsAgreesWithMinimax() {
        const std::array terms{"nim(1,2)", "kayles(3)", "domineering(2x3)", "clobber(xoxo)", "coins(1,1)", "+-1",
                               "1/2",      "^",         "toads(T.F.)",      "cram(2x3)"};
        std::mt19937 random(18);
        for (int round = 0; round < 40; ++round) {
            Position sum = Position::read(terms[random() % terms.size()]);
            sum -= Position::read(terms[random() % terms.size()]);
            QCOMPARE(disagreementWithMinimax(round % 3 == 0 ? sum.misere() : sum), "");
        }
    }

    // Such a board is not light, so it goes to the search for the outcome.
    void largerBoardsAgreeWithTheFirstHeader() {
        for (const char* text : {"domineering(4x5) - 1 + *", "cram(3x6) + nim(2)", "clobber(2x5) + ^",
                                 "nim(10^18) + domineering(3x7)", "nim(10^18) + cram(3x7)"}) {
            const Position position = Position::read(text);
            const nimscope::Report report = nimscope::analyze(text, 1000);
            QCOMPARE(static_cast<char>(position.outcome()), report.outcome);
            QCOMPARE(position.value().text(), report.value);
            for (const Player player : {Player::Left, Player::Right}) {
                const nimscope::WinningMoves& expected = player == Player::Left ? report.left : report.right;
                const Moves moves = position.winningMoves(player);
                QCOMPARE(moves.count(), expected.count);
                for (std::size_t index = 0; index < expected.first.size(); ++index) {
                    QCOMPARE(shown(moves.at(index).term(), moves.at(index)),
                             shown(expected.first[index].component, expected.first[index].move));
                }
                const std::optional<Move> one = position.winningMove(player);
                QVERIFY(one ? position.play(*one).winner(opponent(player)) == player : moves.empty());
                QCOMPARE(position.winner(player) == player, one.has_value());
            }
        }
    }

    void otherEndingsHaveAWinnerButNoValue() {
        const Position draw = Position::read("tokens(a>b>a, a>c>d @ a)");
        QVERIFY(draw.outcome() == Outcome::Draw && !draw.winner(Player::Left) && !draw.winningMove(Player::Left));
        QCOMPARE(Position::read("ends(4,9,2,1)").outcome(), Outcome::Next);
        QCOMPARE(Position::read("misere: domineering(2x4)").outcome(), Outcome::Next);  // CGSuite tests
        QVERIFY(Position().misere().winner(Player::Right) == Player::Right);
        QVERIFY(!Position().misere().winningMove(Player::Right));
        for (const char* text : {"on", "ends(1,2)", "misere: nim(2)"}) {
            QVERIFY(!Position::read(text).hasValue());
            QVERIFY(failureOf([&] { return Value::read(text); }).startsWith("bad input: only a position under"));
        }
    }

    // Sliding from a to b also keeps the win, but the reply leads back to a.
    void theWinningMoveMakesProgress() {
        const Position position = Position::read("tokens(a>b>a, a>c @ a)");
        QCOMPARE(position.winningMoves(Player::Left).size(), 2U);
        QCOMPARE(shown(*position.winningMove(Player::Left)), "a>c");
    }

    void errorsAreStandardExceptions() {
        QVERIFY(failureOf([] { return Position::read("nim(3,x)"); }).startsWith("bad input: line 1, column 7: "));
        QVERIFY(
            failureOf([] { return Value::read(" "); }).startsWith("bad input: line 1, column 2: expected a value"));
        QVERIFY(
            failureOf([] { return Value::nimber(UINT64_MAX); }).startsWith("bad input: a nimber can be at most"));
        QVERIFY(failureOf([] { return Position().term(0); }).startsWith("bad input: there is no term"));
        QVERIFY(failureOf([] { return Moves().at(0); }).startsWith("bad input: there is no move"));
        QVERIFY(failureOf([] { return Value::nimber(5000).options(Player::Left); }).startsWith("limit: a nimber"));
        const Value ups = Value::read("^2000000000000000000");
        QVERIFY(failureOf([&] { return ups + ups; }).startsWith("limit: a value can have at most"));
        const Position pair = Position::read("wythoff(10^17,10^18)");
        QCOMPARE(pair.outcome(), Outcome::Next);
        QVERIFY(failureOf([&] { return pair.value(); }).startsWith("limit: this needs the SG values"));
    }

    void aBudgetIsCheckedAndObeyed() {
        QCOMPARE(failureOf([] { return Budget().withThreads(-1); }),
                 "bad input: a budget has from 1 to 256 threads, not -1");
        QVERIFY(failureOf([] { return Budget().withTime({}); }).endsWith("seconds, not 0"));
        QVERIFY(failureOf([] { return Budget().withMegabytes(0); }).endsWith("megabytes, not 0"));
        const Budget small = Budget().withMegabytes(1).withThreads(1).withTime(std::chrono::minutes(10));
        QCOMPARE(failureOf([&] { return Position::read("domineering(7x7)").value(small); }),
                 "limit: the search needs more than the 1 MB of memory allowed");
    }

    void anotherThreadCancels() {
        const Canceller canceller;
        const Budget budget = Budget().withCanceller(canceller).withThreads(1);
        const Position large = Position::read("clobber(6x6)");
        QCOMPARE(Position::read("nim(1)").outcome(budget), Outcome::Next);
        const std::jthread other([canceller] {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            canceller.cancel();
        });
        QCOMPARE(failureOf([&] { return large.outcome(budget); }), "cancelled");
        QCOMPARE(failureOf([&] { return Value(1).text(budget); }), "cancelled");
        QCOMPARE(Value(1).text(), "1");
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "library_test.moc"
