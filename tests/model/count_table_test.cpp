#include "model/import/tables.h"

#include "model/games/registry.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;
using namespace std::string_literals;

namespace {

// The position, or the error.
QString read(const std::string& table, const char* ruleset) {
    try {
        return text(readCountTable(table, findRuleset(ruleset)).position);
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
}

void checkAll(const char* ruleset, const QString& expected, std::initializer_list<std::string> tables) {
    for (const std::string& table : tables) {
        if (const QString result = read(table, ruleset); result != expected) {
            QTest::qFail(qPrintable(text(table) + " gave " + result), __FILE__, __LINE__);
        }
    }
}

void checkRefusals(const char* ruleset, std::initializer_list<std::pair<std::string, const char*>> cases) {
    for (const auto& [table, cause] : cases) {
        if (const QString result = read(table, ruleset); !result.contains(QString::fromUtf8(cause))) {
            QTest::qFail(qPrintable(text(table) + " gave " + result), __FILE__, __LINE__);
        }
    }
}

}  // namespace

class CountTableTest : public QObject {
    Q_OBJECT

private slots:
    static void stonesInAnyDress() {
        checkAll("stones", "stones(3,0,1200)",
                 {"3,0,1200",
                  "3;0;1200;",
                  "3\t0\t1200\r\n",
                  "  3  0 1200\n\n",
                  "3, 0, 1200",
                  "\"3\",\"0\",\"1,200\"",
                  "3\t0\t1,200",
                  "3 0 1,200",
                  "3;0;1 200",
                  "3 0 1\u00a0200",
                  "3,0,1'200",
                  "３，０，１２００",
                  "3.0,0.00,1200.0",
                  "3,0;0,0;1.200",
                  "3\n0\n1,200",
                  "3\r0\r\r1200\r",
                  "\xef\xbb\xbfStones\r\n3\r\n\r\n0\r\n1200\r\n",
                  "\xff\xfe"s + "3\0\t\0"s + "0\0\t\0"s + "1\0"s + "2\0"s + "0\0"s + "0\0"s,
                  "Week 3, class B\n\npile,COUNT\n0,3\n1,0\n2,1200",
                  "Week 3\n3 0 1200",
                  "Exported,2026\nStones,No.,Note\n3,1,first\n0,2,\n1200,3,\"a, b\"",
                  "序号,石子数\n1,3\n2,0\n3,1200",
                  "山\t石の数\n0\t3\n1\t0\n2\t1200",
                  "pile\n3\n0\n1200",
                  "pile 0,pile 1,pile 2\n3,0,1200",
                  "stones,3,0,1200",
                  "pile,0,1,2\nstones,3,0,1200",
                  ",,\n,3,\n,0,\n,1200,",
                  "sep=;\n3;0;1200",
                  "=\"3\",'0,+1200"});
        checkAll("stones", "stones(1,0,1,100)", {"1,0,1,100", "1 0 1 100"});
        checkAll("stones", "stones(5,100,200)", {"5 100 200", "5, 100, 200", "5;100;200"});
        checkAll("stones", "stones(1000000000000000000,1234)",
                 {"1,000,000,000,000,000,000;1,234", "1.000.000.000.000.000.000\n1.234"});
    }

    static void coinsInAnyDress() {
        checkAll("coins", "coins(5,100) + coins(4000,0)",
                 {"5,100\n4000,0", "5 100\n4,000 0", "SILVER;Gold\n100;5\n0;4000",
                  "Gold and silver coins\n5 100\n4000 0", "Bag,Silver coins,Gold coins\nA,100,5\nB,0,4000",
                  ",gold,silver\n0,5,100\n1,4000,0", "金银币,,\n编号,银币,金币\n1,100,5\n2,0,4000",
                  "袋 銀貨 金貨\n0 100 5\n1 0 4000", "silver,100,0\ngold,5,4000",
                  "gold (pcs),,silver (pcs)\n5,,100\n,,\n4000,,0",
                  "\xd2\xf8\xb1\xd2,\xbd\xf0\xb1\xd2\n100,5\n0,4000",    // 银币,金币 in GBK
                  "\x8b\xe2\x89\xdd,\x8b\xe0\x89\xdd\n100,5\n0,4000"});  // 銀貨,金貨 in Shift JIS
    }

    static void aLineThatMightBeAPileIsMentioned() {
        const auto remarkOn = [](const char* table) {
            return text(readCountTable(table, findRuleset("stones")).remark.value_or(Message()));
        };
        QCOMPARE(remarkOn("3\r\n\r\n2\r\n"),
                 "the empty row before line 3 was skipped; write 0 there if it is a pile");
        QCOMPARE(remarkOn("O\n3\n2"), "\"O\" on line 1 was taken for a title");
        QCOMPARE(remarkOn(",3,0"), "empty cells were skipped: A1; write 0 in any that is a pile");
        QCOMPARE(remarkOn("3;0;\r\n"), "empty cells were skipped: C1; write 0 in any that is a pile");
        QCOMPARE(remarkOn("\t3\t0\t"), "empty cells were skipped: A1, D1; write 0 in any that is a pile");
        QVERIFY(remarkOn("stones,3,0,\"\"").contains("skipped: D1"));
        QVERIFY(remarkOn("stones\n\n3\n2").contains("the empty row before line 3"));
        QVERIFY(remarkOn(",3,\n,,\n,2,").contains("the empty row before line 3"));
        QVERIFY(remarkOn("\"\"\n3\n2").contains("skipped: A1"));
        QCOMPARE(remarkOn("3 0 \n"), "");
        QCOMPARE(remarkOn("pile,count,\n0,3,\n\n1,2,"), "");
        QCOMPARE(remarkOn("\nStones\n3\r\n2\n\n"), "");
    }

    static void damagedStonesNameTheCell() {
        checkRefusals("stones", {{"1,,2", "line 1, column 3: cell B1: it is empty"},
                                 {"1\n\"\"\n2", "cell A2: it is empty"},
                                 {"pile,count\n0,1\n1,\n2,3", "cell B3: it is empty"},
                                 {"p0,p1,p2\n1,2,", "cell C2: it is empty"},
                                 {"1\n2.5", "cell A2: expected a whole number"},
                                 {"2.5\n1", "cell A1: expected a whole number"},
                                 {"1;2,5", "cell B1: expected a whole number"},
                                 {"-1\n2", "cell A1: expected a count of 0 or more"},
                                 {"1.23457E+17\n1", "cell A1: \"1.23457E+17\" may have been rounded"},
                                 {"#N/A\n1", "cell A1"},
                                 {"stones\nabout 3\n1", "cell A2"},
                                 {"pile\n0\n1\n2", "no counts"},
                                 {"1\nmany\n2", "cell A2"},
                                 {"1 x 2", "cell B1"},

                                 {"1,99999999999999999999", "at most"},
                                 {"1,234", "cell A1: \"1,234\" could be one count or several"},
                                 {"1.234\n5", "cell A1: \"1.234\" could have decimals or thousands"},
                                 {"1,000;5", "could have decimals or thousands"},
                                 {"5,0\n1,0", "one row, or one column"},
                                 {"1,100\n2,200", "one row, or one column"},
                                 {"gold,silver\n5,1", "a table of coins"},
                                 {"pile,count\n0,1\n2,3", "cell A3: expected the number 1"},
                                 {"pile,count\n0,1\nTotal,1", "cell A3: this looks like a total"},
                                 {"pile,count\n0,1,234\n1,5", "cell C2: this number has no header"},
                                 {"", "no counts"}});
    }

    static void damagedCoinsNameTheCell() {
        checkRefusals("coins", {{"5,1\n4,", "cell B2: it is empty"},
                                {"5,1\n4", "cell B2: it is empty"},
                                {"5\n4", "two columns"},
                                {"bag,gold,silver\n1,5,1\n,5,1", "cell A3: expected the number 2"},
                                {"five,1\n4,0", "cell A1"},
                                {"0,5,1\n1,4,0", "cell C1: there are more than two columns"},
                                {"x,y\n5,1", "cell A1: the headers must name"},
                                {"gold,gold,silver\n5,1,1", "cell B1: an earlier header"},
                                {"silver coins gold coins\n5 1", "do not line up"}});
    }
};

QTEST_APPLESS_MAIN(CountTableTest)
#include "count_table_test.moc"
