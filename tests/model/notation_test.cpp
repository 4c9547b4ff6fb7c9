#include "model/core/edits.h"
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

}  // namespace

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    static void printsInOneWay_data() {
        addRows({
            {" STONES ( 1, 0 ,007 ) ", "stones(1,0,7)"},
            {"ｃｏｉｎｓ（５，１）＋　∗３ − １／２", "coins(5,1) + *3 - 1/2"},
            {"coins(1,0)+coins(2,0)-coins(3,0)", "coins(1,0) + coins(2,0) - coins(3,0)"},
            {"-stones(1,0)", "-stones(1,0)"},
            {"6/8 + 3/6 + -2 - -1", "3/4 + 1/2 - 2 + 1"},
            {"-1/2*2 + 1* + *0 + *1", "-1/2*2 + 1* + 0 + *"},
            {"1/2^40 + 3/2^65", "1/1099511627776 + 3/2^65"},
            {"c(3) + C(1000) - c(0)", "3/4 + c(1000) + 0"},
            {"c(1000)*2", "(c(1000) + *2)"},
            {"-(c(1000) - 1)", "(1 - c(1000))"},
            {"123456789012345678901234567890123", "123456789012345678901234567890123"},
            {" ", ""},
        });
    }

    static void printsInOneWay() {
        QFETCH(const QString, expected);
        const Position position = parsePosition(QTest::currentDataTag());
        QCOMPARE(text(position), expected);
        QVERIFY(parsePosition(toText(position)) == position);
    }

    static void saysWhereAndWhy_data();

    static void saysWhereAndWhy() {
        QFETCH(const QString, expected);
        QCOMPARE(errorOf([] { return parsePosition(QTest::currentDataTag()); }), expected);
    }

    static void namesTheRulesetsItKnows() {
        QVERIFY(errorOf([] {
                    return parsePosition("1 + chess(1)");
                }).startsWith("line 1, column 5: unknown ruleset \"chess\"; expected one of: stones, coins"));
    }

    static void numbersCellsAndTerms() {
        const Position position = parsePosition("coins(1,0)+coins(2,0)+stones(1,0)+coins(3,0)+stones(0,1)");
        QCOMPARE(position.components().size(), 4);
        QCOMPARE(position.termOf({2, 0}), 3);
        QCOMPARE(text(nameOf(position, {2, 0})), "bag 2");
        QCOMPARE(text(nameOf(position, position.cellAt(6))), "pile 1 of row 1");
    }

    static void editsKeepBagsTogether() {
        const Position position = parsePosition("coins(1,0)+stones(4)+coins(2,0)");
        QVERIFY(withoutCell(position, {1, 0}) == parsePosition("coins(1,0)+coins(2,0)"));
        QCOMPARE(text(withCount(withNewCell(position, {0, 1}), {0, 1}, 1, 9)),
                 "coins(1,0) + coins(0,9) + stones(4) + coins(2,0)");
    }
};

// Below the class, because moc cannot read past these raw strings.
void NotationTest::saysWhereAndWhy_data() {
    addRows({
        {"stones(1,-2)", R"(line 1, column 10: expected a count of 0 or more, found "-2")"},
        {"stones(2.5)", R"(line 1, column 8: expected a whole number in plain digits, found "2.5")"},
        {"stones(1e9)", R"(line 1, column 8: expected a whole number in plain digits, found "1e9")"},
        {"stones(1,,2)", R"(line 1, column 10: expected a count, found ",")"},
        {"stones()", R"x(line 1, column 8: expected a count, found ")")x"},
        {"stones(1 2)", R"x(line 1, column 10: expected "," or ")", found "2")x"},
        {"stones(1", R"x(line 1, column 9: expected "," or ")", found the end of the input)x"},
        {"coins(5)", R"x(line 1, column 8: expected "," and another count, as this game has 2, found ")")x"},
        {"coins(5,1,2)", R"x(line 1, column 10: expected ")", as this game has just 2 counts, found ",")x"},
        {"1 +\n　ｃｏｉｎｓ(18446744073709551617,0)",
         R"(line 2, column 8: expected a count of at most 2000000000000000000, found "18446744073709551617")"},
        {"1/3", R"(line 1, column 3: expected a denominator that is a power of two, found "3")"},
        {"1/0", R"(line 1, column 3: expected a denominator that is a power of two, found "0")"},
        {"0.5", "line 1, column 2: a value is written as a fraction such as 3/4, without a decimal point"},
        {"OrdinalSum(*,1)", R"x(line 1, column 1: unknown ruleset "ordinalsum"; did you mean Ordinal(G,H)?)x"},
        {"clober(2x2)", R"(line 1, column 1: unknown ruleset "clober"; did you mean clobber?)"},
        {"1 c(2)", R"(line 1, column 3: expected "+" or "-" between terms, found "c")"},
        {"(1", R"x(line 1, column 3: expected ")", found the end of the input)x"},
        {"stones(\x1b)", R"(line 1, column 8: expected a count, found "\x1b")"},
        {"stones(%2)", R"(line 1, column 8: expected a count, found "%")"},
    });
}

QTEST_APPLESS_MAIN(NotationTest)
#include "notation_test.moc"
