#include <set>

#include "model/boards/counts/stacks.h"
#include "model/core/edits.h"
#include "model/explain/explanation.h"
#include "model/games/wythoff_math.h"
#include "model/solve/table.h"
#include "support/checks.h"
#include "support/minimax.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QString valuesOf(const char* rule, std::int64_t from, std::int64_t to) {
    QStringList values;
    Table(parseRuleset(rule), from, to)
        .forEachRow([&](std::int64_t, const std::string& entry) { values << text(entry); }, {});
    return values.join(',');
}

QString periodOf(const QString& rule, std::optional<Count> last = {}) {
    return text(summaryOf(parseRuleset(rule.toStdString())->as<Sequence>()->findPeriod(last, {})));
}

QStringList winningMovesOf(const QString& position) {
    const Analysis analysis = analyse(position);
    QStringList moves;
    for (const SumMove& move : analysis.winning(Player::Left).page(0, 20)) {
        moves << text(spell(analysis.position(), move));
    }
    return moves;
}

// Tries every move, where the product counts and indexes them.
void checkWinningMovesOneByOne(const std::string& notation) {
    const Analysis analysis(parsePosition(notation));
    std::vector<SumMove> expected = Minimax::moves(analysis.position(), Player::Left);
    QVERIFY2(analysis.legal(Player::Left).page(0, expected.size() + 1) == expected, notation.c_str());
    std::erase_if(expected,
                  [&](const SumMove& move) { return valueOf(afterMove(analysis.position(), move)) != Value(); });
    QVERIFY2(analysis.winning(Player::Left).page(0, expected.size() + 1) == expected, notation.c_str());
}

std::string randomCode(Random& random) {
    std::string code = random.between(0, 3) == 0 ? "octal[4." : "octal[0.";
    for (auto digits = random.between(1, 4); digits > 0; --digits) {
        code += static_cast<char>('0' + random.between(0, 7));
    }
    return code + ']';
}

// Treblecross as it is played on paper. Each bit is a cross, and whoever first makes three side by side wins.
bool moverWinsTreblecross(unsigned cells, unsigned crosses, std::map<unsigned, bool>& known) {
    if (!known.contains(crosses)) {
        bool wins = false;
        for (unsigned cell = 0; cell < cells && !wins; ++cell) {
            const unsigned after = crosses | (1U << cell);
            wins = after != crosses &&
                   ((after & (after >> 1U) & (after >> 2U)) != 0 || !moverWinsTreblecross(cells, after, known));
        }
        known[crosses] = wins;
    }
    return known[crosses];
}

}  // namespace

class HeapGamesTest : public QObject {
    Q_OBJECT

private slots:
    static void aTreblecrossHeapNamesItsRow() {
        const SharedRuleset rules = parseRuleset("treblecross");
        for (unsigned cells = 3; cells <= 14; ++cells) {
            const State heap{cells + 2};
            std::map<unsigned, bool> known;
            QCOMPARE(normal::value(*rules, heap, {}).outcome() == Outcome::Next,
                     moverWinsTreblecross(cells, 0, known));
            QCOMPARE(text(normal::captions(*rules, heap, 0, false).back()), QString("row of %1").arg(cells));
        }
        QCOMPARE(text(normal::captions(*rules, State{1}, 0, false).back()), "no row");
        QCOMPARE(text(analyse("treblecross(6)").value()), "*2");
        QVERIFY(text(rules->description().afterword.back()).contains("treblecross(6) is a row of 4"));
    }

    static void valuesAreThePublishedOnes() {
        // OEIS A002186, A002188, A046695 and A014586.
        QCOMPARE(valuesOf("kayles", 0, 20), "0,1,2,3,1,4,3,2,1,4,2,6,4,1,2,7,1,4,3,2,1");
        QCOMPARE(valuesOf("grundy", 0, 20), "0,0,0,1,0,2,1,0,2,1,0,2,1,3,2,1,3,2,4,3,0");
        QCOMPARE(valuesOf("officers", 0, 20), "0,0,1,2,0,1,2,3,1,2,3,4,0,3,4,2,1,3,2,1,0");
        QCOMPARE(valuesOf("squares", 0, 25), "0,1,0,1,2,0,1,0,1,2,0,1,0,1,2,0,1,0,1,2,0,1,0,1,2,3");
        // CGSuite's tests.
        QCOMPARE(valuesOf("ruler", 1, 16), "1,2,1,4,1,2,1,8,1,2,1,4,1,2,1,16");
        const std::array<std::uint64_t, 11> wythoff{10, 11, 9, 8, 13, 12, 0, 15, 16, 17, 14};
        for (std::size_t n = 0; n < wythoff.size(); ++n) {
            QCOMPARE(analyse(QString("wythoff(10,%1)").arg(n)).value().nimber.size, wythoff[n]);
        }
        // tczajka/octal-games.
        QCOMPARE(valuesOf("octal[0.161]", 0, 518), valuesOf("octal[0.36]", 0, 518));
        QVERIFY(valuesOf("octal[0.161]", 519, 519) != valuesOf("octal[0.36]", 519, 519));
    }

    // From tczajka/octal-games, after Flammenkamp; 0.137 from OEIS A002187, and the last from CGSuite's tests.
    static void periodsAreThePublishedOnes() {
        const std::vector<std::tuple<const char*, int, int>> rows{
            {"octal[0.45]", 20, 498}, {"octal[0.156]", 349, 3479}, {"octal[0.127]", 4, 46578},
            {"octal[0.4]", 34, 54},   {"octal[0.17]", 34, 33},     {"octal[0.31]", 2, 3},
            {"octal[0.77]", 12, 71},  {"octal[0.051]", 48, 48},    {"octal[4.12]", 7, 6},
            {"octal[0.137]", 34, 52}, {"subtraction[2,3,7]", 5, 0}};
        for (const auto& [rule, period, start] : rows) {
            QCOMPARE(periodOf(rule), QString("Period %1 from n = %2: proved").arg(period).arg(start));
        }
    }

    static void avoidsMistakesSeenElsewhere() {
        QCOMPARE(winningMovesOf("subtraction[2,3](4)"), QStringList{"take 3 from 0"});
        QCOMPARE(periodOf("subtraction[1,2]"), "Period 3 from n = 0: proved");
        QCOMPARE(text(analyse("kayles(3)").value()), "*3");
        QCOMPARE(text(analyse("grundy(92679)").legal(Player::Left).count()), "46339");  // CGSuite's tests
        QCOMPARE(winningMovesOf("kayles(5,5) + *4"),
                 QStringList({"take 1 from 0 leave 2+2", "take 1 from 1 leave 2+2", "to 0"}));
    }

    static void keepsProvedAndObservedApart() {
        QCOMPARE(periodOf("octal[0.77]", 60), "No period up to n = 60");
        QCOMPARE(periodOf("octal[0.77]", 166), "Period 12 from n = 71: observed up to n = 166, not proved");
        QCOMPARE(periodOf("octal[0.77]", 167), "Period 12 from n = 71: proved");
        QCOMPARE(periodOf("subtraction[100]", 90), "Period 1 from n = 0: observed up to n = 90, not proved");
        QCOMPARE(periodOf("subtraction[100]"), "Period 200 from n = 0: proved");
        QCOMPARE(periodOf("grundy", 5000), "No period up to n = 5000");
        QCOMPARE(periodOf("ruler", 5000), "No period up to n = 5000");
        QCOMPARE(periodOf("nim"), "Period 1 from n = 0, rising by 1 each time: proved");
        QCOMPARE(periodOf("lasker"), "Period 4 from n = 1, rising by 4 each time: proved");
    }

    static void findsStatedArithmeticPeriodsFromTheValuesAlone() {
        const FormulaSequence lasker([](Count n) { return parseRuleset("lasker")->as<Sequence>()->at(n); });
        QCOMPARE(text(summaryOf(lasker.findPeriod(100, {}))),
                 "Period 4 from n = 1, rising by 4 each time: observed up to n = 100, not proved");
    }

    // Here the values come from a mex over the ruleset's moves, far past the end of the proof.
    static void provedPeriodsAreLeastAndLast() {
        Random random(1);
        int proved = 0;
        for (int round = 0; round < 150; ++round) {
            const SharedRuleset rules = parseRuleset(round % 3 != 0 ? randomCode(random)
                                                                    : QString("subtraction[%1,%2,%3]")
                                                                          .arg(random.between(1, 9))
                                                                          .arg(random.between(1, 14))
                                                                          .arg(random.between(1, 20))
                                                                          .toStdString());
            const PeriodReport report = rules->as<Sequence>()->findPeriod(200, {});
            if (report.status == PeriodReport::Status::Proved) {
                ++proved;
                checkPeriod(*rules, report.period);
            }
        }
        QVERIFY(proved > 60);
    }

    static void anyCodeAgreesWithMinimax() {
        Random random(2);
        for (int round = 0; round < 60; ++round) {
            const Position position =
                parsePosition(randomCode(random) + '(' + std::to_string(random.between(0, 9)) + ",3)");
            QVERIFY2(Analysis(position).winning(Player::Left).page(0, 100) ==
                         Minimax().winningMoves(position, Player::Left),
                     toText(position).c_str());
        }
    }

    static void countsAndIndexesMovesOfLargeHeaps() {
        Random random(3);
        for (const char* rule :
             {"kayles", "dawson", "octal[4.12]", "octal[0.45]", "officers", "grundy", "squares", "lasker"}) {
            const SharedRuleset kept = parseRuleset(rule);
            static_cast<void>(kept->as<Sequence>()->findPeriod(4000, {}));
            for (int round = 0; round < 12; ++round) {
                checkWinningMovesOneByOne(rule + ('(' + std::to_string(random.between(1, round < 4 ? 5000 : 300))) +
                                          ") + *" + std::to_string(random.between(0, rule[0] == 'l' ? 300 : 8)));
            }
        }
    }

    static void answersHugeHeapsAtOnce() {
        for (const char* notation :
             {"kayles(1000000000000000000)", "dawson(999999999999999999) + *2",
              "lasker(1000000000000000000) + *576460752303423486", "subtraction[1,3,4](1000000000000000000)"}) {
            const Analysis analysis = analyse(notation);
            const SumMoveSet& winning = analysis.winning(Player::Left);
            QVERIFY2(winning.count() > 0, notation);
            for (const MoveCount index : {MoveCount{0}, winning.count() / 3, winning.count() - 1}) {
                QCOMPARE(text(valueOf(afterMove(analysis.position(), winning.at(index)))), "0");
                QVERIFY(winning.indexOf(winning.at(index)) == index &&
                        analysis.legal(Player::Left).contains(winning.at(index)));
            }
            QVERIFY(explain(analysis, Player::Left, {}).size() >= 4);
        }
        // Each further two periods of pins add as many winning splits.
        const auto count = [](Count heap) {
            return analyse(QString("kayles(%1)").arg(heap)).winning(Player::Left).count();
        };
        QVERIFY(count(1'000'000'000'000'000'000) ==
                count(1000) + ((count(1024) - count(1000)) * (999'999'999'999'999'000 / 24)));
    }

    static void wythoffIsExactAtAnySize() {
        for (Count first = 0; first < 600; ++first) {
            for (Count second = 0; second < 600; second += first < 64 ? 1 : 7) {
                QCOMPARE(wythoff::grundy(first, second) == 0, wythoff::partner(first) == second);
            }
        }
        checkWinningMovesOneByOne("wythoff(5,3000) + *2990");
        checkWinningMovesOneByOne("wythoff(700,900) + *77");
        // Fibonacci numbers come closest to the golden ratio. (F(2k), F(2k+1)) is cold, and (F(2k+1), F(2k+2)) is
        // not.
        QCOMPARE(analyse("wythoff(420196140727489673,679891637638612258)").outcome(), Outcome::Previous);
        const Analysis warm = analyse("wythoff(679891637638612258,1100087778366101931)");
        QCOMPARE(warm.outcome(), Outcome::Next);
        QVERIFY(!warm.value().isComputed());
        for (const SumMove& move : warm.winning(Player::Left).page(0, 3)) {
            QCOMPARE(text(valueOf(afterMove(warm.position(), move))), "0");
        }
        QVERIFY(explain(warm, Player::Left, {}).size() == 3);
        QVERIFY(errorOf([] { return analyse("wythoff(100000,100001) + nim(1)"); }).contains("only by itself"));
    }

    static void longRowsOfCoinsAgreeWithTheirMoves() {
        Random random(4);
        for (const std::string rule : {"turtles", "mockturtles", "ruler"}) {
            std::string row;
            while (row.size() < 37) {
                row += random.between(0, 1) == 0 ? 'H' : 'T';
                checkWinningMovesOneByOne(rule + '(' + row + ')');
            }
        }
    }

    static void readsParametersAndSaysWhatIsWrong() {
        QCOMPARE(text(parsePosition("Octal[ .1370 ](2) - subtraction[4,1,1](3) + RULER(h t)")),
                 "octal[0.137](2) - subtraction[1,4](3) + ruler(HT)");
        const auto errorIn = [](const char* notation) { return errorOf([=] { return analyse(notation); }); };
        QCOMPARE(errorIn("octal[0.1G](2)"),
                 "line 1, column 10: expected a digit from 0 to 9, or a letter from A to F, found \"G\"");
        QCOMPARE(errorIn("turtles(HXT)"), "line 1, column 10: expected H for heads or T for tails, found \"X\"");
        QVERIFY(errorIn("octal[2.1](2)").contains("column 7: expected an octal code that starts with 0. or 4."));
        QCOMPARE(text(parsePosition("kayles(10^18, 2^0)")), "kayles(1000000000000000000,1)");
        QVERIFY(errorIn("kayles(10^19)").endsWith("at most 2000000000000000000, found \"10^19\""));
        QVERIFY(errorIn("octal(2)").contains("as in octal[0.137]"));
        QVERIFY(errorIn("subtraction[0](2)").contains("an amount of 1 or more"));
        QVERIFY(errorIn("grundy(1000000000000000000)").contains("no period is proved"));
    }

    static void stopsAtTheBudgetAndKeepsItsWork() {
        const SharedRuleset rules = parseRuleset("octal[0.0007]");
        QVERIFY(errorOf([&] {
                    return normal::value(*rules, State{1'000'000}, Job({}, {}, {.time = {}}));
                }).contains("allowed are used up"));
        rules->as<Sequence>()->reach(10, {});
        QCOMPARE(rules->as<Sequence>()->at(8), 2U);
    }

private:
    static void checkPeriod(const Ruleset& rules, const Period& period) {
        std::vector<std::uint64_t> values;
        for (Count heap = 0; heap < 500; ++heap) {
            std::set<std::uint64_t> options;
            rules.forEachMove(State{heap}, Player::Left, [&](const Move& move) {
                options.insert(values[cutOf(move).part] ^ values[heap - cutOf(move).part - cutOf(move).taken]);
            });
            values.push_back(0);
            while (options.contains(values.back())) {
                ++values.back();
            }
            QVERIFY2(rules.as<Sequence>()->at(heap) == values.back(), rules.description().notation().c_str());
        }
        QVERIFY(period.start == 0 || values[period.start - 1] != values[period.start - 1 + period.length]);
        for (Count shorter = 1; shorter < period.length; ++shorter) {
            QVERIFY(!std::equal(values.begin() + 250 + static_cast<std::ptrdiff_t>(shorter), values.end(),
                                values.begin() + 250));
        }
    }
};

QTEST_APPLESS_MAIN(HeapGamesTest)
#include "heap_games_test.moc"
