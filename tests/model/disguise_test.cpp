// The games that hide Nim, against their rules written out once more.
#include <set>

#include "model/boards/lineup/stack_rows.h"
#include "model/core/edits.h"
#include "model/core/move_limit.h"
#include "model/explain/explanation.h"
#include "model/explain/practice.h"
#include "model/games/registry.h"
#include "model/notation/names.h"
#include "model/solve/proofs.h"
#include "model/solve/table.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

using Options = std::set<State>;
using Rules = std::function<Options(const State&)>;

Options staircaseOptions(const State& stairs) {
    Options options;
    for (std::size_t stair = 1; stair < stairs.size(); ++stair) {
        for (State next = stairs; next[stair] > 0; options.insert(next)) {
            --next[stair];
            ++next[stair - 1];
        }
    }
    return options;
}

Options silverDollarOptions(const State& coins) {
    Options options;
    for (std::size_t coin = 0; coin < coins.size(); ++coin) {
        for (State next = coins; --next[coin] > 0 && std::ranges::count(coins, next[coin]) == 0;) {
            options.insert(next);
        }
    }
    return options;
}

Options nimbleOptions(const State& coins) {
    Options options;
    for (std::size_t coin = 0; coin < coins.size(); ++coin) {
        for (Count cell = 0; cell < coins[coin]; ++cell) {
            State next = coins;
            next[coin] = cell;
            std::ranges::sort(next);
            options.insert(next);
        }
    }
    return options;
}

Options mooreOptions(const State& heaps, std::size_t k, std::size_t first = 0) {
    Options options;
    for (std::size_t heap = first; heap < heaps.size() && k > 0; ++heap) {
        for (State next = heaps; next[heap]-- > 0;) {
            options.insert(next);
            options.merge(mooreOptions(next, k - 1, heap + 1));
        }
    }
    return options;
}

Options fibonacciOptions(const State& state) {
    Options options;
    for (Count taken = 1; taken <= state[0] && taken <= state[1]; ++taken) {
        options.insert({state[0] - taken, std::min(2 * taken, state[0] - taken)});
    }
    return options;
}

class PlainSg {
public:
    explicit PlainSg(Rules rules) : rules_(std::move(rules)) {}

    Count of(const State& state) {
        if (!known_.contains(state)) {
            std::set<Count> values;
            for (const State& option : rules_(state)) {
                values.insert(of(option));
            }
            Count mex = 0;
            for (; values.contains(mex); ++mex) {
            }
            known_[state] = mex;
        }
        return known_[state];
    }

    // Checks the game alone, and beside a heap of Nim.
    void check(const SharedRuleset& game, const State& state) {
        for (const Count heap : {0, 1, 3}) {
            const Position position({Component(game, state), Component(findRuleset("nim"), {heap})});
            const Analysis analysis(position);
            Options winning = rules_(state);
            QVERIFY2(reachedBy(analysis.legal(Player::Left), position) == winning, toText(position).c_str());
            std::erase_if(winning, [&](const State& option) { return of(option) != heap; });
            QVERIFY2(reachedBy(analysis.winning(Player::Left), position) == winning, toText(position).c_str());
            QCOMPARE(analysis.value().nimber.size, of(state) ^ heap);
        }
    }

private:
    static Options reachedBy(const SumMoveSet& moves, const Position& position) {
        Options reached;
        for (const SumMove& move : moves.allIn({0, 0})) {
            if (!reached.insert(*afterMove(position, move)[0].state).second) {
                return {State()};  // no two moves may be the same
            }
        }
        return reached;
    }

    Rules rules_;
    std::map<State, Count> known_;
};

// Northcott's game by retrograde analysis. A board is its rows as text.
class PlainNorthcott {
public:
    using Turn = std::pair<std::string, char>;

    explicit PlainNorthcott(const std::string& start) {
        for (std::vector<Turn> waiting{{start, 'x'}, {start, 'o'}}; !waiting.empty();) {
            const Turn turn = waiting.back();
            waiting.pop_back();
            if (!options.contains(turn)) {
                std::ranges::copy(options[turn] = optionsOf(turn), std::back_inserter(waiting));
            }
        }
        for (std::size_t before = SIZE_MAX; std::exchange(before, wins.size()) != wins.size();) {
            for (const auto& [turn, next] : options) {
                const auto countOf = [&, &next = next](bool win) {
                    return std::ranges::count_if(
                        next, [&](const Turn& one) { return wins.contains(one) && wins[one] == win; });
                };
                if (countOf(false) > 0 || countOf(true) == std::ssize(next)) {
                    wins[turn] = countOf(false) > 0;
                }
            }
        }
    }

    std::map<Turn, std::vector<Turn>> options;
    std::map<Turn, bool> wins;  // a draw would be missing

private:
    static std::vector<Turn> optionsOf(const Turn& turn) {
        const auto& [board, mover] = turn;
        std::vector<Turn> next;
        for (std::size_t from = 0; from < board.size(); ++from) {
            for (const std::size_t step : {std::size_t{1}, SIZE_MAX}) {
                for (std::size_t to = from + step; board[from] == mover && to < board.size() && board[to] == '.';
                     to += step) {
                    next.emplace_back(board, mover == 'x' ? 'o' : 'x');
                    std::swap(next.back().first[from], next.back().first[to]);
                }
            }
        }
        return next;
    }
};

QStringList winningSpellings(const QString& typed) {
    const Analysis analysis = analyse(typed);
    QStringList moves;
    for (const SumMove& move : analysis.winning(Player::Left).page(0, 20)) {
        moves << text(spell(analysis.position(), move));
    }
    return moves;
}

QString why(const QString& typed) {
    QStringList lines;
    for (const Step& step : explain(analyse(typed), Player::Left, {})) {
        lines << text(step.heading);
        for (const Message& sentence : step.sentences) {
            lines << text(sentence);
        }
    }
    return lines.join('\n');
}

}  // namespace

class DisguiseTest : public QObject {
    Q_OBJECT

private slots:
    static void theImpartialGamesAgreeWithTheirRules() {
        const std::vector<std::pair<const char*, Rules>> games{
            {"staircase", staircaseOptions},
            {"silverdollar", silverDollarOptions},
            {"nimble", nimbleOptions},
            {"fibonacci", fibonacciOptions},
            {"moore[2]", [](const State& heaps) { return mooreOptions(heaps, 2); }}};
        Random random(1);
        for (const auto& [name, rules] : games) {
            const SharedRuleset game = parseRuleset(name);
            PlainSg plain(rules);
            for (unsigned round = 0; round < 30 && !QTest::currentTestFailed(); ++round) {
                const bool deep = name == std::string("fibonacci") || name == std::string("nimble");
                plain.check(game, game->randomState(random, deep ? 1 + (round % 2) : 1));
            }
        }
        PlainSg(silverDollarOptions).check(findRuleset("silverdollar"), {3, 4, 8, 10});
        PlainSg(staircaseOptions).check(findRuleset("staircase"), {1, 0, 3, 2, 2});
        PlainSg(fibonacciOptions).check(findRuleset("fibonacci"), CappedHeap::fresh(100));
    }

    static void mooreAgreesWithItsRulesForEveryK() {
        Random random(2);
        for (std::size_t k = 1; k <= 5; ++k) {
            const SharedRuleset game = parseRuleset("moore[" + std::to_string(k) + ']');
            PlainSg plain([k](const State& heaps) { return mooreOptions(heaps, k); });
            for (int round = 0; round < 8 && !QTest::currentTestFailed(); ++round) {
                plain.check(
                    game, {random.between(0, 5), random.between(0, 2), random.between(0, 4), random.between(0, 1)});
            }
        }
    }

    // Saved documents hold these numbers.
    static void mooresMovesKeepTheirNumbers() {
        const Position position = parsePosition("moore[2](2,1,1)");
        QStringList left;
        for (Count number = 1; number <= 9; ++number) {
            left << text(afterMove(position, {0, {0, {0, number}}})).mid(8);
        }
        QCOMPARE(left.join(' '), "(2,1,0) (2,0,1) (2,0,0) (1,1,1) (1,1,0) (1,0,1) (0,1,1) (0,1,0) (0,0,1)");
        QVERIFY(!isLegal(position, Player::Left, {0, {0, {0, 10}}}) && !isLegal(position, Player::Left, {}));
    }

    static void hugeHeapsOfMooreHaveAllTheirWinningMovesCounted() {
        // Two heaps must come down to the smallest, since three heaps are balanced only if they are equal.
        QCOMPARE(winningSpellings("moore[2](10^17,300000000000000000,5)"),
                 QStringList{"take 99999999999999995 from 0, 299999999999999995 from 1"});
        // The two large heaps share out the 40 ones of the others in any way.
        const Position position = parsePosition("moore[2](2^40,2^40,1099511627775,1099511627775)");
        const Analysis analysis(position);
        const SumMoveSet& winning = analysis.winning(Player::Left);
        QCOMPARE(text(winning.count()), "1099511627776");
        Random random(3);
        for (int round = 0; round < 10; ++round) {
            const MoveCount index = random.below(winning.count());
            QVERIFY(winning.indexOf(winning.at(index)) == index);
            const State left = *afterMove(position, winning.at(index))[0].state;
            QVERIFY((left[0] ^ left[1]) == left[2] && (left[0] & left[1]) == 0 && left[2] == left[3]);
        }
        QVERIFY(!analysis.value().isComputed());
        QVERIFY(errorOf([] { return analyse("moore[2](10^9,10^9,5) + nim(1)"); }).contains("only by itself"));
        QVERIFY(errorOf([] { return analyse("moore[3](10^18,10^18,10^18,1)"); }).contains("5*10^35 moves"));
    }

    static void mooresConstructionGivesAWinningMove() {
        Random random(11);
        for (int round = 0; round < 200; ++round) {
            QStringList heaps;
            for (Count count = random.between(1, 6); count > 0; --count) {
                heaps << QString::number(random.between(0, 1000));
            }
            const QString term = QString("moore[%1](%2)").arg(random.between(1, 4)).arg(heaps.join(','));
            const Position position = parsePosition(term.toStdString());
            const Analysis known = unproved(position, {});
            const Analysis whole(position);
            QCOMPARE(known.outcome(), whole.outcome());
            QVERIFY2(whole.outcome() == Outcome::Previous ||
                         whole.winning(Player::Left).contains(known.winning(Player::Left).at(0)),
                     qPrintable(term));
        }
    }

    static void mooreAnswersWhereItsMovesAreTooManyToNumber() {
        for (const auto& [term, outcome] : {std::pair("moore[2](10^18,10^18,10^18)", Outcome::Previous),
                                            {"moore[3](10^18,10^18,10^18,1)", Outcome::Next}}) {
            const Position position = parsePosition(term);
            const Analysis known =
                proveAfter(tooManyMoves(), std::chrono::steady_clock::now(), position, Player::Left, {}).value();
            QCOMPARE(known.outcome(), outcome);
            QVERIFY(!known.numbersMoves() && !known.hasNoMove(Player::Left));
            QCOMPARE(text(explain(known, Player::Left, {}).front().heading), "Add up each column");
        }
    }

    static void northcottAgreesWithRetrogradeAnalysis() {
        for (const char* start : {"x...o|x...o", "x..o|o..x|x..o", "x......o"}) {
            PlainNorthcott plain(start);
            QCOMPARE(plain.wins.size(), plain.options.size());
            for (const auto& [turn, options] : plain.options) {
                const Player mover = turn.second == 'x' ? Player::Left : Player::Right;
                const Analysis analysis(parsePosition("northcott(" + turn.first + ')'));
                std::set<std::string> expected;
                std::set<std::string> found;
                for (const PlainNorthcott::Turn& option : options) {
                    expected.insert(plain.wins[option] ? "" : "northcott(" + option.first + ')');
                }
                expected.erase("");
                for (const SumMove& move : analysis.winning(mover).allIn({})) {
                    found.insert(toText(afterMove(analysis.position(), move)));
                }
                QVERIFY2(found == expected && analysis.legal(mover).count() == std::ssize(options) &&
                             analysis.result(mover) == (plain.wins[turn] ? Result::Win : Result::Loss),
                         turn.first.c_str());
            }
        }
    }

    static void theEngineWinsNorthcottAgainstRetreats() {
        Random random(4);
        for (const char* start :
             {"northcott(.x....o.|x......o|..x.o...|.o...x..|x....o..|...xo...|x.o.....|.x..o...)",
              "nim(9) - northcott(8x8) + northcott(.x..o.) + domineering(2x2) + 1"}) {
            Position position = parsePosition(start);
            const Player winner = *judge(position).winner(Player::Left);
            int plies = 0;
            for (Player mover = Player::Left;; mover = opponent(mover), ++plies) {
                const Analysis analysis(position);
                const SumMoveSet& legal = analysis.legal(mover);
                if (legal.count() == 0 || plies > 300) {
                    QVERIFY(mover != winner && plies <= 300);
                    break;
                }
                const SumMove move =
                    mover == winner ? *chooseMove(analysis, mover) : legal.at(random.below(legal.count()));
                QVERIFY(mover != winner || !text(describe(position, move)).contains("back"));
                position = afterMove(position, move);
            }
        }
        QCOMPARE(winningSpellings("northcott(.x.o|x..o)"), QStringList({"b1-a1", "a2-b2"}));
        QVERIFY(std::is_eq(compareAny(parsePosition("northcott(7x9)"), parsePosition("*7"))));
    }

    static void eachArgumentAnswersAtAnySize() {
        QCOMPARE(winningSpellings("staircase(0,10^18,7,1)"), QStringList{"move 999999999999999999 from 1"});
        QCOMPARE(winningSpellings("silverdollar(5,2000000000000000000)"), QStringList{"2000000000000000000 to 6"});
        QCOMPARE(winningSpellings("nimble(10^18,3,3)"), QStringList{"1000000000000000000 to 0"});
        // 1779979416004714189 is a Fibonacci number.
        QCOMPARE(winningSpellings("fibonacci(1779979416004714189)"), QStringList());
        QCOMPARE(winningSpellings("fibonacci(1779979416004714206)"), QStringList({"take 1", "take 4", "take 17"}));
        for (const auto& [typed, words] : {std::pair("staircase(0,10^18,7,1)", "The Nim on the odd stairs"),
                                           {"silverdollar(5,10^18,2000000000000000000)", "first coin is left over"},
                                           {"nimble(10^18,3,3) + nim(2)", "Each coin is a heap"},
                                           {"northcott(8x8)", "Retreating does not help"},
                                           {"northcott(8x8) + kayles(5)", "Retreating does not help"},
                                           {"moore[2](10^17,10^17,10^17)", "These heaps are balanced"},
                                           {"moore[2](4,8,9,13)", "That leaves the heaps balanced"},
                                           {"fibonacci(43)", "43 = 34 + 8 + 1"},
                                           {"fibonacci(1779979416004714189)", "Even the best try loses"}}) {
            QVERIFY2(why(typed).contains(words), qPrintable(why(typed)));
        }
    }

    static void theTableOfFibonacciNimIsZeroAtItsNumbers() {
        QList<std::int64_t> zeros;
        Table(findRuleset("fibonacci"), 0, 1000)
            .forEachRow([&](std::int64_t n, const std::string& value) { value == "0" ? zeros.append(n) : void(); },
                        {});
        QCOMPARE(zeros, QList<std::int64_t>({0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987}));
    }

    static void badPositionsAreRefused() {
        for (const auto& [typed, words] :
             {std::pair("silverdollar(0,2)", "column 14: the cells of this strip count"),
              {"silverdollar(4,2,4)", "cell 4 has a coin already"},
              {"northcott(x.o|xxo)", "row 2 has 2 and 1"},
              {"northcott(3x1)", "at least two squares"},
              {"moore[0](1)", "from 1 to 24"},
              {"moore(1)", "as in moore[2]"},
              {"fibonacci(5,2,1)", "expected \")\""}}) {
            const QString error = errorOf([typed = typed] { return parsePosition(typed); });
            QVERIFY2(error.contains(words), qPrintable(error));
        }
        const Position full = parsePosition("staircase(2000000000000000000,1)");
        QVERIFY(errorOf([&] { return afterMove(full, {0, moveOf(Lowering{1, 1})}); }) != "no error");
        QCOMPARE(text(parsePosition("nimble(5,2,5) + fibonacci(9,8) + fibonacci(9,3)")),
                 "nimble(2,5,5) + fibonacci(9) + fibonacci(9,3)");
    }

    static void scriptsAndNamedPositionsKeepTheseNames() {
        for (const std::string name : {"staircase", "silverdollar", "nimble", "northcott", "moore", "fibonacci"}) {
            const Scripts own{loadScript({name, "function moves(n) if n > 0 then move(n - 1) end end"})};
            QCOMPARE(text(valueOf(parsePosition(name + "(7)", {}, own))), "*");
            QCOMPARE(text(parsePosition(name + " + 1", {}, {}, {{name, parsePosition("nim(2)")}})), "nim(2) + 1");
        }
    }

    static void eachHasExercises() {
        for (const char* name : {"staircase", "silverdollar", "nimble", "northcott", "moore[2]", "fibonacci"}) {
            for (unsigned difficulty = 1; difficulty <= 3; ++difficulty) {
                const Exercise last = makeSheets({{parseRuleset(name)}, difficulty, 1, 2}, 1)[0].back();
                QVERIFY(Analysis(last.position).winning(last.mover).count() > 0);
            }
        }
    }
};

QTEST_APPLESS_MAIN(DisguiseTest)
#include "disguise_test.moc"
