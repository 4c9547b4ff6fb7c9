#include "model/import/tables.h"

#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// The first n, the values and any remark; or the error.
QString read(const std::string& file) {
    try {
        const ValueList list = readValueList(file, {});
        QString result = list.first ? QString::number(*list.first) + ':' : "any:";
        for (const std::string& value : list.values) {
            result += ' ' + text(value);
        }
        return list.remark ? result + " (" + text(*list.remark) + ')' : result;
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
}

void check(std::initializer_list<std::string> files, const QString& expected, bool whole = true) {
    for (const std::string& file : files) {
        if (const QString result = read(file); whole ? result != expected : !result.contains(expected)) {
            QTest::qFail(qPrintable(text(file) + " gave " + result), __FILE__, __LINE__);
        }
    }
}

void checkRefusal(std::initializer_list<std::string> files, const QString& cause) { check(files, cause, false); }

}  // namespace

class ValueListTest : public QObject {
    Q_OBJECT

private slots:
    static void tablesInAnyDress() {
        check({"n,value\n0,0\n1,1\n2,4",
               "Kayles, week 3\n\nn,value\n0,0\n1,1\n2,4",
               "Kayles to 2\nn value\n0 0\n1 1\n2 4",
               "sep=,\nn,value\n0,0\n1,1\n2,4",
               "sep=;\r\n0;0\r\n1;1\r\n2;4\r\n",
               "n,value,note\n0,0,first one\n1,1,\n2,4,7",
               "0,0,first\n1,1\n2,4,\"a, b\"",
               "value,n\n0,0\n1,1\n4,2",
               "SG value\tn\n0\t0\n1\t1\n4\t2",
               "n,value,title\n0,0,\"Week 3, Kayles\"\n1,1,\n2,4,",
               "n,mine,title\n0,0,2026\n1,1,\n2,4,",
               ",n,g(n)\n0,0,0.0\n1,1,1.0\n2,2,4.0",
               "n,0,1,2\nvalue,0,1,4",
               "x,y\n0,0\n1,1\n2,4",
               "n,v\n0,0\n1,1\n2,4",
               "n SG value\n0 0\n1 1\n2 4",
               "0: 0\n1: 1\n2: 4",
               "0\t\t0\n1\t1\n2\t4",
               "0 0;\n1 1;\n2 4;",
               "### b-file\n# by me!\n0 0\n1 1\n2 4\n",
               "０，０\n１，１\n２，４"},
              "0: 0 1 4");
        check({"d,c(d),decimal\n-1,-1,-1\n0,0,0\n1,1,1\n2,2/4,0.5"}, "-1: -1 0 1 1/2");
        check({"n;value\n999;1\n1.000;1 200"}, "999: 1 1200");
        check({"n,value\n1,{1|0,*}\n2,'+-1\n3,1 + *", "1 {1|0,*}\n2 +-1\n3 \"1 + *\""}, "1: {1|0,*} +-1 1*");
    }

    static void listsInAnyDress() {
        check({"0 1 4 3 1", "0,1,4,3,1,", "0 1, 4;3\t1", "0 1 4\n3 1", "0,1,\n4,3,1", "[0, 1, 4, 3, 1]",
               "{\n\t0,\t1,\t4,\n\t3,\t1\n};", "value\n0\n1\n4\n3\n1", "My Kayles values\n0,1,4,3,1",
               "value,0,1,4,3,1", "My Kayles values\n0 1 4\n3 1", "SG values\n0 1\n4 3\n1", "\t0,1\n\t4,3\n\t1",
               "values, by me\n0,1,4,3,1"},
              "any: 0 1 4 3 1");
        check({"v\n*\n^", "v * ^"}, "any: v * ^");
    }

    static void whatWasSkippedIsMentioned() {
        check({"0\n1\n\n3"},
              "any: 0 1 3 (the empty row before line 4 was skipped; fill it if a value belongs there)");
        check({"0,\n1,\n2,"}, "any: 0 1 2 (the empty cell B3 was skipped; fill it if a value belongs there)");
        check({",1,2"}, "any: 1 2 (the empty cell A1 was skipped; fill it if a value belongs there)");
        check({"O\n1\n2"}, "any: 1 2 (\"O\" on line 1 was taken for a title)");
        check({"O,0\n1,1\n2,2"}, "1: 1 2 (\"O\" on line 1 was taken for a title)");
        check({"0,1,2\n0,1,4", "Kayles\n0\t1\t2\n0\t1\t4"}, "any: 0 1 2 0 1 4 (both rows were read as values; if "
                                                            "the first is n, start them with \"n\" and \"value\")");
        check({"0,1,2,0,1,4", "0,1,2,0\n1,4"}, "any: 0 1 2 0 1 4");
    }

    static void damageNamesTheCell() {
        checkRefusal({"n,value\n0,0\n1,1\n2,2\n3,3\n4,1\n5,", "n,value\n0,0\n1,1\n2,2\n3,3\n4,1\n5\n"},
                     "cell B7: it is empty");
        checkRefusal({"0,0\n1,1\n2,", "0 0\n1 1\n2\n3 3", "0\t0\n1\t1\n2\t\n3\t3"}, "cell B3: it is empty");
        checkRefusal({"0,,2", "0\t\t2", "0,\n1,1\n2,2", "0,,2\n3,1,4"}, "cell B1: it is empty");
        checkRefusal({"\"\"\n1\n2"}, "cell A1: it is empty");
        checkRefusal({"n,value\n0,\n1,"}, "cell B2: it is empty");
        checkRefusal({"0,0\n1,1E+17"}, "cell B2: \"1E+17\" may have been rounded");
        checkRefusal({"0,0\n,1\n2,2"}, "cell A2: it is empty");
        checkRefusal({"#DIV/0!,0\n1,1", "#DIV/0!\n1"}, "cell A1: expected a value such as 3/4, found \"#DIV/0!\"");
        checkRefusal({"n,value\n#DIV/0!,0\n1,1", "0\n#N/A\n2", "0,0\n####,1", "value\nnone\n1"},
                     "cell A2: expected a value");
        checkRefusal({"n,value\n0,0\n2,2"}, "cell A3: expected the next n, 1");
        checkRefusal({"n,value\n0,1,200\n1,1"}, "cell C2: this number has no header");
        checkRefusal({"n;value\n0;1.200"}, "could have decimals or thousands");
        checkRefusal({"0,0,5\n1,1,5\n2,2,5", "pile,count,SG value\n0,1,4\n1,2,2", "n,mine,yours\n0,0,0"},
                     "it is not clear which columns");
        checkRefusal({"", "n,value\n", "# nothing"}, "there are no values in it");
    }
};

QTEST_APPLESS_MAIN(ValueListTest)
#include "value_list_test.moc"
