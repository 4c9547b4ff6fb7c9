#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

Value valueIn(const QString& position) { return valueOf(parsePosition(position.toStdString())); }

// G:H, from its definition: a move in G discards H.
Value ordinalSum(const Value& g, const Value& h) {
    std::array<std::vector<Value>, 2> options;
    for (const Player player : bothPlayers) {
        options[indexOf(player)] = g.options(player);
        for (const Value& option : h.options(player)) {
            options[indexOf(player)].push_back(ordinalSum(g, option));
        }
    }
    return Value::fromOptions(options[0], options[1]);
}

}  // namespace

class PowersTest : public QObject {
    Q_OBJECT

private slots:
    static void valuesAsCgsuitePrintsThem_data() {
        QTest::addColumn<QString>("same");
        const std::vector<std::pair<const char*, QString>> rows{
            {"^[3]", "{0|*||*|||*}"},
            {"^[2]*", "{0,^*|0}"},
            {"↑<2>*", "{0,*|v}"},
            {"v<4>", "^[3] - ^[4]"},
            {"-v[2]", "{^|*}"},
            {"3/4v[3]*", "hackenbush(LRLGRRR)"},
            {"1/2^[2]", "1/2 + {^|*}"},
            {"{0|^<2>*}", "{0||0,*|v}"},
            {"+-(^<2>*)", "{{0,*|v}|{^|0,*}}"},
            {"PowTo(^,0)", "0"},
            {"PowTo(+-1,3)", "{1,{1,+-1|-1}|-1}"},
            {"PowTo(*,2)", "^*"},
            {"Pow(^,7/4)", "{0||0,v*|0,{0,v*|0,*}}"},
            {"Pow(^,2^3)", "^<8>"},
            {"Pow(v,2) + PowTo(v,3)", "0 - ^<2> - ^[3]"},
            {"{domineering(2x2)|-1}", "{1|-1||-1}"},
            {"{nim(1,2) - hackenbush(LR), -coins(1,0)|Tiny(domineering(2x1))}", "{-1/2*3,-1|Tiny(1)}"},
            {"(nim(1) + nim(2))^", "^*3"},
            {"hackenbush(lrle)", "3/4*"},
            {"hackenbush(l(l;rl))", "3/2"}};
        for (const auto& [typed, same] : rows) {
            QTest::newRow(typed) << same;
        }
    }

    static void valuesAsCgsuitePrintsThem() {
        QFETCH(const QString, same);
        QCOMPARE(text(valueIn(QTest::currentDataTag())), text(valueIn(same)));
    }

    static void powersAreAsDefined() {
        for (const QString base : {"^", "*", "^^*", "Tiny(2)", "{0|-1}", "+-1", "{2|1,*}", "1", "*2"}) {
            const Value g = valueIn(base);
            const bool hasPowers =
                g.options(Player::Left) == std::vector{Value()} && g.options(Player::Right).size() == 1;
            for (int eighths = -24; eighths <= 24; ++eighths) {
                const Value y{Number::fraction(eighths, 3), {}};
                const Value x = ordinalSum(valueIn("1"), y);
                const Value sum = ordinalSum(g, y);
                QCOMPARE(text(valueIn("PowTo(" + base + ',' + text(x) + ')')), text(sum));
                if (hasPowers) {
                    QCOMPARE(text(valueIn("Pow(" + base + ',' + text(x + valueIn("1")) + ')')),
                             text(Value::fromOptions(std::array{Value()},
                                                     std::array{g.options(Player::Right)[0] - sum})));
                }
            }
        }
    }

    static void badPowersAndGamesAreRefused() {
        for (const auto& [typed, cause] :
             std::vector<std::pair<QString, QString>>{{"Pow(+-1,3)", "column 5: a power needs a game such as ^"},
                                                      {"^<0>", "column 3: a power needs"},
                                                      {"Pow(^,1/2)", "an exponent of 1 or more"},
                                                      {"^[3", "expected \"]\""},
                                                      {"^[-1]", "a count of 0 or more"},
                                                      {"^[1001]", "at most 1000"},
                                                      {"PowTo(^,1/2^1000000000000)", "1000"},
                                                      {"{dominoes(2x2)|0}", "column 2: unknown ruleset"},
                                                      {"{wythoff(1000000,1000000)|0}", "column 2"}}) {
            const QString error = errorOf([&typed = typed] { return valueIn(typed); });
            QVERIFY2(error.contains(cause), qPrintable(typed + " gave " + error));
        }
    }
};

QTEST_APPLESS_MAIN(PowersTest)
#include "powers_test.moc"
