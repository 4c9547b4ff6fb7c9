#include "model/core/edits.h"
#include "model/scripts/script.h"
#include "model/solve/exhaustive/exhaustive.h"
#include "model/solve/loopy_values/loopy_sums.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// The name of each row is its input.
void addRows(std::initializer_list<std::pair<const char*, const char*>> rows) {
    QTest::addColumn<QString>("expected");
    for (const auto& [input, expected] : rows) {
        QTest::newRow(input) << QString::fromUtf8(expected);
    }
}

std::string valueText(const std::string& position) {
    return loopyValueOf(parsePosition(position), {}).value_or("none");
}

std::string pick(Random& random, const std::vector<std::string>& texts) {
    return texts[random.between(0, texts.size() - 1)];
}

// Writes braces whose options are values, passes, further braces, and the labels of those around them.
std::string randomBraces(Random& random, int depth, std::vector<std::string> options, int& labels) {
    const std::string label = 'g' + std::to_string(labels++);
    options.push_back(label);
    std::string braces = label + '{';
    for (const char closing : {'|', '}'}) {
        for (auto count = random.between(0, 2); count > 0; --count) {
            braces += depth > 0 && random.between(0, 2) == 0 ? randomBraces(random, depth - 1, options, labels)
                                                             : pick(random, options);
            braces += count > 1 ? "," : "";
        }
        braces += closing;
    }
    return braces;
}

std::string randomLoop(Random& random, int depth = 2) {
    for (;;) {
        int labels = 0;
        std::string term = randomBraces(random, depth, {"0", "0", "*", "1", "-1/2"}, labels);
        if (parsePosition(term).mayRepeat()) {
            return term;
        }
    }
}

std::string randomFinite(Random& random) {
    return pick(random, {"0", "*", "^", "v*", "^^", "v3*2", "^5*", "1/2", "-3/8", "3", "-2", "1/16*", "+-1",
                         "{1|0}", "Tiny(1)", "nim(2,3)", "-domineering(2x3)"});
}

QString listed(const Position& position, const SumMoveSet& moves) {
    QStringList list;
    for (const SumMove& move : moves.page(0, 1000)) {
        list << QString::number(move.component) + ' ' + text(spell(position, move));
    }
    return list.join(", ");
}

// Each starter's result, with the moves that get it.
QString report(const Solver& solver, const Position& position) {
    const Verdict verdict = solver.judge(position, {});
    QString found = text(position);
    for (const Player player : bothPlayers) {
        if (verdict.winner(player) == player) {
            found += "; wins by " + listed(position, solver.winningMoves(position, verdict, player, {}));
        } else if (!verdict.winner(player)) {
            found += "; draws by " + listed(position, solver.drawingMoves(position, verdict, player, {}));
        } else {
            found += "; loses";
        }
    }
    return found;
}

std::array<Result, 2> searched(const std::string& position) {
    return exhaustiveSolver().judge(parsePosition(position), {}).results;
}

}  // namespace

class LoopyValuesTest : public QObject {
    Q_OBJECT

private slots:
    static void findsValues_data() {
        addRows({{"over + ^", "over"},
                 {"on + off", "dud"},
                 {"on + on", "on"},
                 {"over + under", "over & under"},
                 {"over + over", "over"},
                 {"1 + over", "1over"},
                 {"-over - 1/2", "-1/2under"},
                 {"{0,1|pass}", "1over"},
                 {"{on|0} + 1", "{on|1}"},
                 {"{on|50} + 50", "{on|100}"},
                 {"50over + 50over", "100over"},
                 {"{on|on}", "on"},
                 {"{0|on}", "1"},
                 {"{over|under} + *", "{over|under}"},
                 {"{pass|*} + *", "{0,pass|0}"},
                 {"a{{|a}|}", "1 & 0"},
                 {"{0|{dud|},*}", "^ & v*"},  // from CGSuite's tests
                 {"(1 & 0) + (0 & -1)", "1 & -1"},
                 {"on + 1000000000000000000", "on"},
                 {"over + nim(1000000000000000000)", "over"},
                 {"over + nim(1000000000000000000) + +-1", "{1over|-1over}"},
                 {"over - 1/2^100", "-1/2^100over"},
                 {"dud + domineering(4x4)", "dud"},
                 {"under + c(1000)", "c(1000) + under"},
                 {"over + under + 1000000", "1000000 + (over & under)"}});
    }

    static void findsValues() {
        QFETCH(QString, expected);
        QCOMPARE(text(valueText(QTest::currentDataTag())), expected);
        QCOMPARE(text(valueText(expected.toStdString())), expected);
    }

    static void printsInOneWay_data() {
        addRows({{"ON + {pass|} - on", "on + on + off"},
                 {"{0|pass} + {pass|pass}", "over + dud"},
                 {"-1over - 1over", "-1over + -1under"},
                 {"(1/2 + under)", "1/2under"},
                 {"{on||0|off}", "{on|{0|off}}"},
                 {"+-on", "{on|off}"},
                 {"X:{0||X|*}", "a{0|{a|*}}"},
                 {"{nim(2)|pass}", "{*2|pass}"},
                 {"over & under", "over & under"},
                 {"2 - 1 & 0", "2 + 0 & -1"},
                 {"1000000over", "1000000 + over"}});
    }

    static void printsInOneWay() {
        QFETCH(QString, expected);
        const Position position = parsePosition(QTest::currentDataTag());
        QCOMPARE(text(position), expected);
        QVERIFY(parsePosition(expected.toStdString()) == position);
    }

    static void refusesBadInput_data() {
        addRows({{"pass", "column 1: \"pass\" or a label must stand alone"},
                 {"{pass + 1|0}", "column 2: \"pass\" or a label must stand alone"},
                 {"a{0|{-a|0}}", "column 7: \"pass\" or a label must stand alone"},
                 {"a{a{0|a}|0}", "column 3: the label \"a\" is used for two games"},
                 {"0 & 1", "column 3: in s & t"},
                 {"{on}", "column 4: expected \"|\""},
                 {"{on|", "column 5: expected a value"},
                 {"{1000000|pass}", "column 1: this loopy game would pass its limit"},
                 {"over(3)", "column 1: unknown ruleset"}});
    }

    static void refusesBadInput() {
        QFETCH(QString, expected);
        const QString error = errorOf([] { return parsePosition(QTest::currentDataTag()); });
        QVERIFY2(error.contains(expected), qPrintable(error));
    }

    static void keepsNamesInBookStyle() { QCOMPARE(text(toBookStyle("{over|v}")), "{over|↓}"); }

    static void aScriptMayHaveSuchAName() {
        const Scripts scripts{loadScript({"on", "function moves(n) if n > 0 then move(n - 1) end end"})};
        const Position position = parsePosition("on(3) + on + {on(2)|on}", {}, scripts);
        QCOMPARE(text(position), "on(3) + on + {0|on}");
    }

    // This is Bach's carousel, as CGSuite's tests spell it.
    static void saysWhenASideIsNoStopper() {
        const Position carousel = parsePosition("a{0,{1|1,{*,{1*|1*,a}|*}}|0}");
        const Verdict verdict = loopyValueSolver().judge(carousel, {});
        QVERIFY(!verdict.loopyValue);
        QCOMPARE(text(verdict.summary), "no stopper found for its onside or offside");
        QVERIFY(errorOf([&] { return compareLoopy(carousel, {}, {}); }).contains("cannot be compared"));
    }

    static void comparesWithEveryValue() {
        const auto order = [](const char* a, const char* b) {
            return text(toText(compareLoopy(parsePosition(a), parsePosition(b), {})));
        };
        QCOMPARE(order("on", "1000000000000000000"), ">");
        QCOMPARE(order("over", "1/2^1000000000000000000"), "<");
        QCOMPARE(order("over", "^1000000000000000000*"), ">");
        QCOMPARE(order("over", "+-1000000"), "||");
        QCOMPARE(order("over + ^", "over"), "=");
        QCOMPARE(order("dud", "0"), "||");
        QCOMPARE(order("dud", "on"), "<");
        QCOMPARE(order("over + under", "1/1024"), "<");
    }

    static void termsReadBack() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Position position = parsePosition(randomLoop(random, 3));
            QVERIFY2(parsePosition(toText(position)) == position, qPrintable(text(position)));
        }
    }

    static void aValuePlaysLikeItsGame() {
        Random random(2);
        int found = 0;
        for (int round = 0; round < 100; ++round) {
            const std::string game =
                randomLoop(random) + " + " + (round % 2 == 0 ? randomLoop(random, 0) : randomFinite(random));
            const std::string value = valueText(game);
            if (value == "none") {
                continue;
            }
            ++found;
            QCOMPARE(text(valueText(value)), text(value));
            QVERIFY(std::is_eq(compareLoopy(parsePosition(game), parsePosition(value), {})));
            for (int probe = 0; probe < 4; ++probe) {
                const std::string other = " + " + (probe % 2 == 0 ? randomLoop(random, 1) : randomFinite(random));
                QVERIFY2(searched(game + other) == searched(value + other), (game + other).c_str());
            }
        }
        QVERIFY(found > 90);
    }

    static void equalGamesHaveOneText() {
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            const std::string a = randomLoop(random, 1);
            const std::string b = randomLoop(random, 1);
            QCOMPARE(std::is_eq(compareLoopy(parsePosition(a), parsePosition(b), {})),
                     valueText(a) == valueText(b));
        }
    }

    static void shortcutsAgreeWithSearch() {
        Random random(4);
        const std::string stalk = "hackenbush(" + QString("LR").repeated(33).toStdString() + ')';
        const std::vector<std::string> large{"nim(34)", "1/2*33", "-nim(35)",       "^19",         "v20*",
                                             "11",      "-1/256", stalk + " - 1/2", "1 - " + stalk};
        for (int round = 0; round < 200; ++round) {
            const Position position = parsePosition(randomLoop(random) + " + " + randomFinite(random) + " + " +
                                                    (round % 2 == 0 ? pick(random, large) : randomLoop(random, 0)));
            QCOMPARE(report(loopyShortcutSolver(), position), report(exhaustiveSolver(), position));
        }
    }

    static void countsMovesInHugeGames() {
        const Analysis heap = analyse("over + nim(1000000000000000000)");
        QCOMPARE(heap.verdict().outcome(), Outcome::Left);
        QCOMPARE(text(heap.winning(Player::Left).count()), "1000000000000000000");
        QCOMPARE(text(analyse("dud + nim(1000000000000000000)").drawing(Player::Right).count()),
                 "1000000000000000001");
        QCOMPARE(analyse("off + 1000000000000000000").verdict().outcome(), Outcome::Right);
        QCOMPARE(analyse("over - 1/2^1000000000000000000").verdict().outcome(), Outcome::Right);
        QCOMPARE(analyse("under + c(1000)").verdict().outcome(), Outcome::Left);
    }

    // Whatever the loser does, and whichever best move the winner takes, no position comes up twice.
    static void bestMovesNeverCircle() {
        Random random(5);
        const Solver& solver = loopyShortcutSolver();
        const auto anyOf = [&](const SumMoveSet& moves) { return moves.at(random.below(moves.count())); };
        for (int round = 0; round < 150; ++round) {
            Position position = parsePosition(randomLoop(random) + " + over + " + randomFinite(random) + " + 1");
            QStringList met;
            for (Verdict verdict = solver.judge(position, {}); verdict.results[0] == Result::Win;) {
                QVERIFY2(!met.contains(text(position)), qPrintable(text(position)));
                met << text(position);
                position = afterMove(position, anyOf(solver.bestMoves(position, verdict, Player::Left, {})));
                const SumMoveSet replies = legalMoves(position, Player::Right, {});
                if (replies.count() == 0) {
                    break;
                }
                position = afterMove(position, anyOf(replies));
                verdict = solver.judge(position, {});
                QCOMPARE(verdict.results[0], Result::Win);
            }
        }
    }
};

QTEST_APPLESS_MAIN(LoopyValuesTest)
#include "loopy_values_test.moc"
