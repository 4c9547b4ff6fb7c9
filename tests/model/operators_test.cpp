#include "model/explain/properties.h"
#include "model/support/random.h"
#include "model/values/atomic_weight.h"
#include "model/values/cooling.h"
#include "model/values/ordinal_sum.h"
#include "model/values/products.h"
#include "model/values/reduced_form.h"
#include "model/values/sizes.h"
#include "model/values/uptimal.h"
#include "support/random_games.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

Value valueIn(const QString& position) { return valueOf(parsePosition(position.toStdString())); }

Value fraction(int numerator, int shift = 0) { return {Number::fraction(numerator, shift), {}}; }

bool isInteger(const Value& g) { return g.isNumber() && g.settled().number.denominatorShift() == 0; }

// The game whose options are `change` of each of G's.
Value mapped(const Value& g, const std::function<std::vector<Value>(const Value&, Player)>& change) {
    std::array<std::vector<Value>, 2> sides;
    for (const Player player : bothPlayers) {
        for (const Value& option : g.options(player)) {
            std::ranges::move(change(option, player), std::back_inserter(sides[indexOf(player)]));
        }
    }
    return Value::fromOptions(sides[0], sides[1]);
}

Value towards(Player player, const Value& g) { return player == Player::Left ? g : -g; }

// The definitions, written as plainly as they can be.
namespace plain {

Value cool(const Value& g, const Value& t) {
    if (const Thermograph heat = thermographOf(g); heat.temperature < t.number) {
        return {heat.mean, {}};
    }
    return mapped(
        g, [&](const Value& option, Player player) { return std::vector{cool(option, t) - towards(player, t)}; });
}

Value heat(const Value& g, const Value& t) {
    return g.isNumber() ? g : mapped(g, [&](const Value& option, Player player) {
        return std::vector{heat(option, t) + towards(player, t)};
    });
}

Value overheat(const Value& g, const Value& s, const std::vector<Value>& ts) {
    if (isInteger(g)) {
        const Value unit = g > Value() ? s : -s;
        return g == Value() ? g
                            : (overheat(g > Value() ? g - fraction(1) : g + fraction(1), s, ts) + unit).settled();
    }
    return mapped(g, [&](const Value& option, Player player) {
        std::vector<Value> options(ts.size(), overheat(option, s, ts));
        for (std::size_t index = 0; index < ts.size(); ++index) {
            options[index] = options[index] + towards(player, ts[index]);
        }
        return options;
    });
}

Value norton(const Value& g, const Value& u) {
    std::vector<Value> ts;
    for (const Player player : bothPlayers) {
        for (const Value& option : u.options(player)) {
            ts.push_back(u + towards(player, option - u));
        }
    }
    return overheat(g, u, ts);
}

Value ordinal(const Value& g, const Value& h) {
    std::array sides{g.options(Player::Left), g.options(Player::Right)};
    for (const Player player : bothPlayers) {
        for (const Value& option : h.options(player)) {
            sides[indexOf(player)].push_back(ordinal(g, option));
        }
    }
    return Value::fromOptions(sides[0], sides[1]);
}

int birthday(const Value& g) {
    int day = 0;
    for (const Player player : bothPlayers) {
        for (const Value& option : g.options(player)) {
            day = std::max(day, birthday(option) + 1);
        }
    }
    return day;
}

bool isAllSmall(const Value& g) {
    const std::array sides{g.options(Player::Left), g.options(Player::Right)};
    return sides[0].empty() == sides[1].empty() && std::ranges::all_of(sides[0], isAllSmall) &&
           std::ranges::all_of(sides[1], isAllSmall);
}

// Whether `player` likes g as well as h, give or take an infinitesimal.
bool isNearlyAsGood(Player player, const Value& g, const Value& h) {
    return towards(player, g - h).stop(Player::Right).sign() >= 0;
}

bool isReduced(const Value& g) {
    if (g.stop(Player::Left) == g.stop(Player::Right)) {
        return g.isNumber();
    }
    return std::ranges::all_of(bothPlayers, [&](Player player) {
        const std::vector<Value> options = g.options(player);
        return std::ranges::all_of(options, [&](const Value& option) {
            const auto dominates = [&](const Value& other) { return isNearlyAsGood(player, other, option); };
            const auto reverses = [&](const Value& reply) { return isNearlyAsGood(opponent(player), reply, g); };
            return isReduced(option) && std::ranges::count_if(options, dominates) == 1 &&
                   std::ranges::none_of(option.options(opponent(player)), reverses);
        });
    });
}

}  // namespace plain
}  // namespace

class OperatorsTest : public QObject {
    Q_OBJECT

private slots:
    static void valuesAreAsKnown_data() {
        QTest::addColumn<QString>("same");
        const std::vector<std::pair<const char*, QString>> rows{
            // These are from CGSuite's tests.
            {"Cool({3||2*|1*},1/2)", "{5/2|2*}"},
            {"Cool({3||2*|1*},3/4)", "9/4*"},
            {"Cool({3||2*|1*},-1/2)", "{7/2|||5/2|3/2||+-1/2}"},
            {"Cool(1/4,-3/8)", "{3/8|1/8}"},
            {"Freeze({3||2*|1*})", "9/4*"},
            {"Heat({3||2*|1*},1)", "{4|||3|1||0|-2}"},
            {"Heat({3||2*|1*},-2)", "3/2"},
            {"Overheat({3||2*|1*},*,1*)", "{1||+-(1*)|-1,{-1|-3}}"},
            {"AtomicWeight({^3|vv})", "{1|0}"},
            {"Reduced({3||2*|1*})", "{3||2|1}"},
            {"Reduced({3/2*|1/2||{0|-3},{-1*,{-1/2|-1*}|-5/2}})", "{3/2|1/2||{0|-3},{-1/2|-1||-5/2}}"},
            {"Ordinal(1/2,1/4)", "9/16"},
            {"Norton(1/2,^)", "{^^*|v*}"},
            {"NimProduct(*8,*4)", "*11"},
            // Games, sums, signs and nesting.
            {"Cool(domineering(2x3) + domineering(2x2) - 1,1)", "{0|-1/2}*"},
            {"atomicweight(clobber(xxo) - clobber(oox) + nim(3))", "2"},
            {"1 - Freeze(+-1)^", "1v*"},
            {"{Heat(*,1)|-Cool(Heat(*,2),2) - 5}", "{+-1|-5*}"},
            {"NimProduct(nim(1,3),kayles(2))", "*3"},
            {"Freeze(7) + Freeze(1/4)", "29/4*"},
            // Nothing large is expanded.
            {"Cool(c(10^18) + {3|1} + *1000000000000 + ^1000000000000,1/2)", "c(10^18) + {5/2|3/2}"},
            {"Freeze(c(10^18))", "c(10^18)*"},
            {"Heat(c(10^18)*,1)", "c(10^18) +-1"},
            {"Norton(1000000000000000000,^*)", "^1000000000000000000"},
            {"Norton(1000000000000000000000001,{2|0})", "1000000000000000000000000 + {2|0}"},
            {"Overheat(2000000000001/2,1,1)", "{1000000000001|1000000000000}"},
            {"AtomicWeight(^1000000000000 + nim(10^18) + {^3|vv})", "{1000000000001|1000000000000}"},
            {"Reduced(c(10^18) + {1*|-1} + nim(10^18))", "c(10^18) +-1"},
            {"Ordinal(*1000000000000,*1000000000000)", "*2000000000000"},
            {"Ordinal(1,-1000000000000)", "1/2^1000000000000"},
            {"Ordinal(5,c(10^18)^1000000)", "5 + c(10^18) + ^1000000"},
            {"NimProduct(*4294967296,*4294967296)", "*6442450944"}};
        for (const auto& [typed, same] : rows) {
            QTest::newRow(typed) << same;
        }
    }

    static void valuesAreAsKnown() {
        QFETCH(const QString, same);
        QCOMPARE(text(valueIn(QTest::currentDataTag())), text(valueIn(same)));
    }

    static void mistakesAreRefusedWhereTheyStand() {
        for (const auto& [typed, cause] : std::vector<std::pair<QString, QString>>{
                 {"1 + AtomicWeight(+-1)", "column 18: AtomicWeight needs an all-small game"},
                 {"AtomicWeight(Tiny(2))", "and Tiny(2) is not one"},
                 {"Cool(+-1, -1)", "column 11: Cool needs a temperature that is a number above -1, and -1 is not"},
                 {"Cool(+-1,*)", "column 10: Cool needs"},
                 {"NimProduct(*2,3)", "column 15: NimProduct needs nimbers such as *3, and 3 is not one"},
                 {"Cool(+-1)", "column 9: expected \",\", as in Cool(G,t), found \")\""},
                 {"Freeze(1,2)", "column 9: expected \")\", as in Freeze(G)"},
                 {"Heat(,1)", "column 6: expected a value"},
                 {"Heat({on|0},1)", "column 7: an operator needs a game that must end"},
                 {"Freeze(ends(1,2))", "column 8: this game has no value"},
                 {"2 + Norton(c(10^18),^)", "column 5: a value can be nested at most 1000 deep"},
                 {"Norton(10000000000000000000,^)", "column 1: a value can have at most"},
                 {"Heat(*5000,1)", "column 1: a nimber inside a canonical form"},
                 {"NimProduct(*4294967296,*2147483648)", "column 1: a nimber can be at most"},
                 {"Ordinal(*2305843009213693951,*)", "column 1: a nimber can be at most"},
                 {"Ordinal(1/2,100000000000000000000000)", "column 1: a denominator can be at most"},
                 {"Freeze({1/2^2000000000000000000|0})", "column 1: a denominator can be at most"},
                 {QString("Freeze(").repeated(5000), "operators can be nested at most 100 deep"}}) {
            const QString error = errorOf([&typed = typed] { return valueIn(typed); });
            QVERIFY2(error.contains(cause), qPrintable(typed.left(50) + " gave " + error));
        }
    }

    static void aScriptKeepsTheNameOfAnOperator() {
        QVERIFY(canNameGame("cool"));
        const Scripts scripts{scriptAt(examplePath("half"), "cool"), exampleScript("half")};
        const auto read = [&](const char* typed) { return parsePosition(typed, {}, scripts); };
        QCOMPARE(text(read("Cool(6) + Heat(*,1)")), "cool(6) + +-1");
        QCOMPARE(text(read("Heat(cool(6),1)")), text(read("Heat(half(6),1)")));
    }

    static void coolingAndHeatingAreAsDefined() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Value g = randomGame(random, 2) + randomGame(random, round % 2);
            const Value t = fraction(static_cast<int>(random.between(0, 23)) - 7, 3);
            QCOMPARE(text(cooled(g, t.number)), text(plain::cool(g, t)));
            if (!isInteger(g)) {
                QCOMPARE(text(frozen(g)), text(plain::cool(g, {thermographOf(g).temperature, {}})));
            }
            const Value by = randomGame(random, 0);
            const Value h = randomGame(random, 2);
            QCOMPARE(text(heated(h, by)), text(plain::heat(h, by)));
        }
    }

    static void productsAreAsDefined() {
        Random random(2);
        for (int round = 0; round < 120; ++round) {
            const Value g = randomGame(random, 1);
            const Value s = randomGame(random, round % 4 == 0 ? 1 : 0);
            const Value t = randomGame(random, 0);
            QCOMPARE(text(overheated(g, s, t)), text(plain::overheat(g, s, {t})));
            QCOMPARE(text(nortonProduct(g, t)), text(plain::norton(g, t)));
        }
    }

    static void ordinalSumsAndBirthdaysAreAsDefined() {
        Random random(3);
        for (int round = 0; round < 400; ++round) {
            const Value g = randomGame(random, round % 4 == 0 ? 1 : 0);
            const Value h = randomGame(random, round % 3 == 0 ? 1 : 0);
            QCOMPARE(text(ordinalSum(g, h)), text(plain::ordinal(g, h)));
            QCOMPARE(birthdayOf(h), Number(plain::birthday(h)));
        }
        QCOMPARE(birthdayOf(valueIn("73/16v9*8")), Number(27));  // CGSuite's tests
    }

    static void aNimProductIsAMex() {
        constexpr std::uint64_t size = 40;
        std::array<std::array<std::uint64_t, size>, size> table{};
        for (std::uint64_t a = 0; a < size; ++a) {
            for (std::uint64_t b = 0; b < size; ++b) {
                std::array<bool, 256> reached{};
                for (std::uint64_t pair = 0; pair < a * b; ++pair) {
                    reached.at(table[pair / b][b] ^ table[a][pair % b] ^ table[pair / b][pair % b]) = true;
                }
                table[a][b] = static_cast<std::uint64_t>(std::ranges::find(reached, false) - reached.begin());
                QCOMPARE(nimProduct(a, b), table[a][b]);
            }
        }
        Random random(4);
        for (int round = 0; round < 50; ++round) {
            const auto [a, b, c] = std::array{random.between(0, UINT64_MAX), random.between(0, UINT64_MAX),
                                              random.between(0, UINT64_MAX)};
            QCOMPARE(nimProduct(nimProduct(a, b), c), nimProduct(a, nimProduct(b, c)));
        }
    }

    // G has the weight W if G - W·↑ lies between ↓ and ↑, when a remote star is added.
    static void anAtomicWeightIsAsDefined() {
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            const Value g = randomAllSmall(random, 3) - randomAllSmall(random, round % 3);
            const Value rest = (g - nortonProduct(atomicWeightOf(g).value(), valueIn("^"))).settled();
            QVERIFY2(rest + valueIn("^*32") > Value() && rest + valueIn("v*32") < Value(), qPrintable(text(g)));
            const Value h = randomGame(random, 1);
            const Value shifted = h - Value{h.stop(Player::Left), {}};
            QCOMPARE(atomicWeightOf(shifted).has_value(), plain::isAllSmall(shifted));
            QCOMPARE(text(atomicWeightOf(g + h - h.canonical()).value()), text(atomicWeightOf(g).value()));
        }
    }

    static void aReducedFormIsAsDefined() {
        Random random(6);
        for (int round = 0; round < 300; ++round) {
            const Value g = randomGame(random, 3) + randomGame(random, round % 3);
            const Value reduced = reducedFormOf(g).canonical();
            QVERIFY2(plain::isReduced(reduced), qPrintable(text(g)));
            QVERIFY(plain::isNearlyAsGood(Player::Left, g, reduced) &&
                    plain::isNearlyAsGood(Player::Right, g, reduced));
        }
    }

    static void anUptimalGivesBackItsDigits() {
        Random random(7);
        for (int round = 0; round < 150; ++round) {
            Uptimal uptimal{Number::fraction(round % 3, 1), {random.between(0, 3)}, {}};
            Value sum{uptimal.number, uptimal.nimber};
            for (auto exponent = 1; exponent <= 1 + (round % 4); ++exponent) {
                const int digit = static_cast<int>(random.between(0, 4)) - 2;
                uptimal.digits.emplace_back(digit);
                sum = sum + nortonProduct(fraction(digit), valueIn(QString("^<%1>").arg(exponent)));
            }
            while (!uptimal.digits.empty() && uptimal.digits.back().sign() == 0) {
                uptimal.digits.pop_back();
            }
            QVERIFY2(uptimalOf(sum.canonical()) == uptimal, qPrintable(text(sum)));
        }
        for (const char* other : {"{0||0|v3}", "{^3|vv}", "Tiny(2)", "+-1", "Pow(^,3/2)", "{^^|v}"}) {
            QVERIFY2(!uptimalOf(valueIn(other)), other);
        }
    }

    static void propertiesAreShownAndReadBack() {
        const auto shown = [](Property property, const QString& position) {
            QStringList lines;
            for (const Message& line : textOf(property, valueIn(position)).lines) {
                lines << text(line);
            }
            return lines.join("; ");
        };
        // The incentives are from CGSuite's tests.
        QCOMPARE(shown(Property::LeftIncentives, "6^*"), "v*; v");
        QCOMPARE(shown(Property::RightIncentives, "{^3|vv}"), "{^5|0}");
        QCOMPARE(shown(Property::RightIncentives, "5"), "none: the canonical form has no move");
        QVERIFY(shown(Property::LeftIncentives, "nim(10^18)").endsWith("; and 999999999999999997 more"));
        QCOMPARE(shown(Property::AtomicWeight, "+-1"), "");
        QCOMPARE(shown(Property::Uptimal, "1*4 + ^<2> + ^<2> - ^<4>"), "1*4 + 2·^² - ^⁴");
        for (const char* position :
             {"1*4 + ^<2> + ^<2> - ^<4>", "v[3]", "v9", "-1/2 + ^<12>", "^<3> - ^ - ^<2>", "Norton(9,^<2>)",
              "Norton(8,^[2]) + *", "^[5] - Norton(7,^<3>)", "Norton(7,^<2>) + v7 - ^<3>"}) {
            QCOMPARE(text(valueIn(text(textOf(Property::Uptimal, valueIn(position)).spell()))),
                     text(valueIn(position)));
        }
    }
};

QTEST_APPLESS_MAIN(OperatorsTest)
#include "operators_test.moc"
