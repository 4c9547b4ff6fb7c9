#include <QThread>

#include <deque>

#include "model/games/registry.h"
#include "model/values/simplest.h"
#include "model/values/thermograph.h"
#include "model/values/value_text.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// A game as it is written, with nothing simplified: the reference for canonical forms.
struct Tree {
    std::array<std::vector<const Tree*>, 2> options;
    Value value;
};

class Forest {
public:
    const Tree* grow(Random& random, unsigned depth) {
        Tree tree;
        std::array<std::vector<Value>, 2> values;
        for (std::size_t side = 0; side < 2 && depth > 0; ++side) {
            for (auto count = (random.between(0, 7) + 2) / 3; count > 0; --count) {
                tree.options[side].push_back(
                    grow(random, depth - (depth > 1 && random.between(0, 2) == 0 ? 2 : 1)));
                values[side].push_back(tree.options[side].back()->value);
            }
        }
        tree.value = Value::fromOptions(values[0], values[1]);
        return &trees_.emplace_back(std::move(tree));
    }

    // Whether `player` wins the sum of a and b less c by moving first.
    bool winsFirst(std::array<const Tree*, 3> games, Player player) {
        if (const auto known = known_.find({games, player}); known != known_.end()) {
            return known->second;
        }
        bool wins = false;
        for (std::size_t game = 0; game < 3; ++game) {
            for (const Tree* option : games[game]->options[indexOf(game == 2 ? opponent(player) : player)]) {
                std::array after = games;
                after[game] = option;
                wins = wins || !winsFirst(after, opponent(player));
            }
        }
        return known_[{games, player}] = wins;
    }

    QString compare(const Tree* a, const Tree* b, const Tree* c) {
        return QStringList{
            "=", "<", ">",
            "||"}[(winsFirst({a, b, c}, Player::Left) ? 2 : 0) + (winsFirst({a, b, c}, Player::Right) ? 1 : 0)];
    }

private:
    std::deque<Tree> trees_;
    std::map<std::pair<std::array<const Tree*, 3>, Player>, bool> known_;
};

Value valueIn(const QString& notation) { return valueOf(parsePosition(notation.toStdString())); }

// The game with each move taxed by t, straight from the definition.
std::array<Number, 2> taxedStops(const Value& value, const Number& t) {
    if (value.forms.empty()) {
        return {value.number, value.number};
    }
    std::array<std::optional<Number>, 2> best;
    for (const Value& option : value.options(Player::Left)) {
        const Number stop = taxedStops(option, t)[1] - t;
        best[0] = std::max(best[0].value_or(stop), stop);
    }
    for (const Value& option : value.options(Player::Right)) {
        const Number stop = taxedStops(option, t)[0] + t;
        best[1] = std::min(best[1].value_or(stop), stop);
    }
    const Thermograph graph = thermographOf(value);
    return t > graph.temperature ? std::array{graph.mean, graph.mean} : std::array{*best[0], *best[1]};
}

}  // namespace

class FormsTest : public QObject {
    Q_OBJECT

private slots:
    static void readsAndPrints_data() {
        QTest::addColumn<QString>("printed");
        const std::vector<std::pair<const char*, const char*>> rows{
            {"{6/8|7/8}", "13/16"},        // cgt-tools
            {"{0|^}", "^^*"},              // CGSuite 2.2
            {"{0||0|-3/2}", "Tiny(3/2)"},  // CGSuite's tests
            {"{0|1/2^30}", "1/2147483648"},
            {"{-5|2}", "0"},
            {"{|-1/2}", "-1"},
            {"{-7/8|-1/4}", "-1/2"},
            {"{|}", "0"},
            {"{0|1/2^1000000000000000000}", "1/2^1000000000000000001"},
            {"{9223372036854775807|} + {9223372036854775807|}", "18446744073709551616"},
            {"{9223372036854775807|0} + 9223372036854775807", "{18446744073709551614|9223372036854775807}"},
            {"{1073741823|}", "1073741824"},
            {"{1073741824|}", "1073741825"},
            {"{c(1000000000000000000)|c(999999999999999999)} - c(1000000000000000001)", "0"},
            {"{*|*}", "0"},
            {"{0,*|0,*}", "*2"},
            {"{0,*|0}", "^*"},
            {"{1|1}", "1*"},
            {"↑ + ↑ + ↑ + ∗2", "^3*2"},
            {"⇓∗", "vv*"},
            {"-1^", "-1^"},
            {"0 - 1^", "-1v"},
            {"1/2^", "1/2^"},
            {"1/2 + ^3", "(1/2)^3"},
            {"1/2^3", "1/8"},
            {"1/2^3v", "1/8v"},
            {"{1|-1}", "+-1"},
            {"1 +-1", "{2|0}"},
            {"1 + -1", "0"},
            {"±1 + *", "+-(1*)"},
            {"+-{2|1}", "+-{2|1}"},
            {"+-1 +-1", "0"},
            {"{3|{2|1}}", "{3||2|1}"},
            {"{1|0,*}", "{1|0,*}"},
            {"{{2|0}|0}", "Miny(2)"},
            {"-2Tiny(1)", "-2Tiny(1)"},
            {"Pow(^,2)", "{0|v*}"},
            {"PowTo(^,2)", "{^|*}"},
            {"{9|||||8||||7|||6||5|4}", "{9|{8||||7|||6||5|4}}"},
            {"^ + nim(1000000000000000000)", "^*1000000000000000000"},
            {"+-1 + *1000", "*1000 + +-1"}};
        for (const auto& [typed, printed] : rows) {
            QTest::newRow(typed) << printed;
        }
    }

    static void readsAndPrints() {
        QFETCH(const QString, printed);
        const Value value = valueIn(QTest::currentDataTag());
        QCOMPARE(text(value), printed);
        QVERIFY(valueIn(printed) == value && valueIn(text(toBookStyle(printed.toStdString()))) == value);
    }

    static void comparisonsAndSumsAgreeWithMinimax() {
        Random random(1);
        Forest forest;
        const Tree* zero = forest.grow(random, 0);
        std::map<QString, const Tree*> byText;
        for (unsigned round = 0; round < 1500; ++round) {
            const Tree* a = forest.grow(random, 1 + (round % 4));
            const Tree* b = forest.grow(random, 1 + (round % 3));
            const Tree* c = forest.grow(random, 3);
            QCOMPARE(text(toText(a->value <=> c->value)), forest.compare(a, zero, c));
            QCOMPARE(text(toText((a->value + b->value).canonical() <=> c->value)), forest.compare(a, b, c));
            QCOMPARE(text(toText(a->value + b->value <=> c->value)), forest.compare(a, b, c));
            // Equal games have one form, and one form is one game.
            QCOMPARE(forest.compare(a, zero, c) == "=", text(a->value) == text(c->value));
            QCOMPARE(forest.compare(a, zero, byText.try_emplace(text(a->value), a).first->second), "=");
        }
        QVERIFY(byText.size() > 100);
    }

    static void gamesFormAGroupAndReadBack() {
        Random random(2);
        Forest forest;
        for (int round = 0; round < 400; ++round) {
            const Value a = forest.grow(random, 4)->value;
            const Value b = forest.grow(random, 3)->value + Value{Number::fraction(round - 200, round % 80), {}};
            const Value c = forest.grow(random, 3)->value;
            const Value sum = (a + b).canonical();
            QCOMPARE(text((sum - a).canonical() - b), "0");
            QCOMPARE(text(b + a), text(sum));
            QCOMPARE(text(sum + c), text(a + (b + c).canonical()));
            QCOMPARE(text(valueIn(text(sum))), text(sum));
            const Position position({valueComponent(sum), valueComponent(-sum)});
            QVERIFY2(parsePosition(toText(position)) == position, toText(position).c_str());
        }
    }

    static void theSimplestNumberIsFoundAtAnyScale() {
        Random random(3);
        for (int round = 0; round < 2000; ++round) {
            const auto low = static_cast<int>(random.between(0, 400)) - 200;
            const int high = low + static_cast<int>(random.between(1, round % 2 == 0 ? 4 : 90));
            std::optional<Number> expected;
            for (int halves = (2 * low) + 1; halves < 2 * high; ++halves) {
                const Number x = Number::fraction(halves, 5);
                const auto rank = [](const Number& y) { return std::pair(y.denominatorShift(), y.abs()); };
                expected = !expected || rank(x) < rank(*expected) ? x : expected;
            }
            const std::array ends{Value{Number::fraction(low, 4), {}}, Value{Number::fraction(high, 4), {}}};
            QVERIFY(simplestBetween(Bound{ends[0].number}, Bound{ends[1].number}) == *expected);
            QVERIFY(Value::fromOptions({ends.data(), 1}, {&ends[1], 1}).number == *expected);
        }
    }

    static void thermographsAreThePublishedOnes() {
        const auto facts = [](const char* notation) {
            const Thermograph graph = thermographOf(valueIn(notation));
            return QStringList{text(toText(graph.temperature)), text(toText(graph.mean)),
                               text(toText(graph.walls[0].front().value)),
                               text(toText(graph.walls[1].front().value))}
                .join(' ');
        };
        QCOMPARE(facts("{3||2*|1*}"), "3/4 9/4 3 2");   // CGSuite's tests
        QCOMPARE(facts("{2|-1/2}"), "5/4 3/4 2 -1/2");  // CGSuite 2.2
        QCOMPARE(facts("5"), "-1 5 5 5");
        QCOMPARE(facts("3/8"), "-1/8 3/8 3/8 3/8");
        QCOMPARE(facts("1Tiny(2)"), "0 1 1 1");
    }

    static void thermographsFollowTheirDefinition() {
        Random random(4);
        const auto hot = [&](const auto& self, int depth, int around) -> Value {
            if (depth == 0) {
                return {Number::fraction(around, 1), {random.between(0, 1)}};
            }
            const auto option = [&](int sign) {
                return self(self, static_cast<int>(random.between(0, depth - 1)),
                            around + (sign * static_cast<int>(random.between(0, 9))));
            };
            const std::array options{option(1), option(1), option(-1), option(-1)};
            return Value::fromOptions(std::span(options).first(2), std::span(options).last(2));
        };
        for (int round = 0; round < 200; ++round) {
            const Value value = hot(hot, 4, 0);
            const Thermograph graph = thermographOf(value);
            for (std::size_t side = 0; side < 2; ++side) {
                for (const Thermograph::Corner& corner : graph.walls[side]) {
                    QVERIFY2(taxedStops(value, corner.temperature)[side] == corner.value, toText(value).c_str());
                }
            }
            if (graph.temperature.sign() > 0) {
                const std::array below = taxedStops(value, graph.temperature - Number::fraction(1, 20));
                QVERIFY(below[0] > below[1]);
            }
            QVERIFY(thermographOf(value + value).mean == graph.mean + graph.mean);
        }
    }

    static void wallsBelowZeroFollowTheirDefinition() {
        const auto stopsAt = [](const auto& self, const Value& value, const Number& t) -> std::array<Number, 2> {
            const Thermograph graph = thermographOf(value);
            if (t >= graph.temperature) {
                return {graph.mean, graph.mean};
            }
            std::array<std::vector<Number>, 2> reached;
            for (const Value& option : value.options(Player::Left)) {
                reached[0].push_back(self(self, option, t)[1] - t);
            }
            for (const Value& option : value.options(Player::Right)) {
                reached[1].push_back(self(self, option, t)[0] + t);
            }
            return {std::ranges::max(reached[0]), std::ranges::min(reached[1])};
        };
        for (const char* notation : {"3", "1/2", "-5/8", "*", "*5", "3/4*3", "^", "^^*", "1/4 + vv*3", "{2|1/2}",
                                     "{4|1||-1|-2} + 1/8", "{1|*}", "Tiny(1)"}) {
            const Value value = valueIn(notation);
            const auto walls = wallsFromMinusOne(value);
            for (std::size_t side = 0; side < 2; ++side) {
                QVERIFY(walls[side].front().temperature == Number(-1));
                QVERIFY2(walls[side].back().temperature == thermographOf(value).temperature, notation);
                for (std::size_t corner = 0; corner < walls[side].size(); ++corner) {
                    // Halfway to the corner before, too, which shows that none is missing.
                    for (const Thermograph::Corner& other :
                         {walls[side][corner], walls[side][corner == 0 ? 0 : corner - 1]}) {
                        const Number t = (walls[side][corner].temperature + other.temperature).scaled(-1);
                        QVERIFY2(stopsAt(stopsAt, value, t)[side] ==
                                     (walls[side][corner].value + other.value).scaled(-1),
                                 notation);
                    }
                }
            }
        }
    }

    static void hugeNumbersAndNimbersStayOutsideTheForm() {
        const Analysis analysis = analyse("coins(1000000000000000000,0) + {1|-1} + ^");
        QCOMPARE(text(analysis.value()), "c(1000000000000000000) + {1^|-1^}");
        QCOMPARE(analysis.outcome(), Outcome::Next);
        QCOMPARE(text(analysis.winning(Player::Left).count()), "1");
        QCOMPARE(text(analyse("Tiny(2) + nim(1000000000000000000)").winning(Player::Left).count()), "1");
        // Any move wins but the one that leaves ^*.
        const Analysis up = analyse("^ + nim(1000000000000000000)");
        QCOMPARE(text(up.winning(Player::Left).count()), "999999999999999999");
        QCOMPARE(up.winning(Player::Left).at(999'999'999'999'999'998).move.places[1], 1'000'000'000'000'000'000U);
    }

    static void remoteNimbersActAlike() {
        Random random(5);
        Forest forest;
        for (int round = 0; round < 150; ++round) {
            const Value game = forest.grow(random, 4)->value;
            const Value star{{}, {17 + random.between(0, 6)}};
            QCOMPARE((game + star).outcome(), (game + star).canonical().outcome());
        }
    }

    static void deepNestingIsReadOrRefused() {
        const std::unique_ptr<QThread> thread(QThread::create([] {
            QString deep = "0";
            for (int depth = 1; depth <= 1000; ++depth) {
                deep = QString("{%1|%2}").arg(depth * depth).arg(deep);
            }
            const Analysis analysis = analyse(deep);
            QVERIFY(valueIn(text(analysis.value())) == analysis.value());
            for (const QString& tooDeep : {QString(100'000, '{'), QString(100'000, '('),
                                           QString("+-").repeated(100'000), "{9999999|" + deep + '}'}) {
                QVERIFY(errorOf([&] { return valueIn(tooDeep); }).contains("nested at most 1000 deep"));
            }
        }));
#ifdef __SANITIZE_ADDRESS__
        thread->setStackSize(64U << 20U);  // its frames are several times as large
#else
        thread->setStackSize(4U << 20U);  // half of what a thread usually has
#endif
        thread->start();
        thread->wait();
    }

    static void saysWhatIsWrong() {
        const auto errorIn = [](const char* notation) { return errorOf([=] { return valueIn(notation); }); };
        QVERIFY(errorIn("{1|2|3}").startsWith("line 1, column 5: two runs of bars are equally long"));
        QCOMPARE(errorIn("{1,2}"),
                 "line 1, column 5: expected \"|\" between Left's options and Right's, found \"}\"");
        QCOMPARE(errorIn("{1|?}"), "line 1, column 4: expected a value such as 3/4, found \"?\"");
        QVERIFY(errorIn("{1|0").contains("found the end of the input"));
        QVERIFY(errorIn("^2000000000000000000 + ^").contains("ups or downs"));
    }

    static void isTypesetForBooksAndLatex() {
        QCOMPARE(text(toBookStyle("+-{^^*,-1/2^70v|1/2^}")), "±{⇑∗,−1/2^70↓|1/2↑}");
        QCOMPARE(
            text(toLatex("{1^3*2||-3/4|Tiny(1/2^70)}")),
            "\\{1+3\\cdot{\\uparrow}{\\ast}2\\mathrel{\\|}-\\frac{3}{4}\\mid {\\mathbf{+}}_{\\frac{1}{2^{70}}}\\}");
        QCOMPARE(text(toLatex("c(99) + +-(1*)")), "c_{99} + \\pm (1{\\ast})");
    }
};

QTEST_APPLESS_MAIN(FormsTest)
#include "forms_test.moc"
