#include "model/import/graph_files.h"
#include "model/games/registry.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

CountTable read(const char* game, const QString& file) {
    return readCountTable(file.toStdString(), findRuleset(game));
}

}  // namespace

class GraphFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void reads_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("position");
        QTest::addColumn<bool>("remarked");
        const auto row = [](const char* name, const char* file, const char* position, bool remarked = false) {
            QTest::newRow(name) << file << position << remarked;
        };
        row("from 1", "4 2\n1 2\n2 4\n", "nodekayles(1-2-4, 3)");
        row("from 0", "4 2\n0 2\n2 3", "nodekayles(0-2-3, 1)");
        row("from either", "4 1\n2 3\n", "nodekayles(2-3, 1, 4)");
        row("as saved", "\xef\xbb\xbf# mine\r\n\r\n3\r\n2 \r\n1,2\t\r\n\r\n\xef\xbc\x92 3 # last\r\n\x1a",
            "arckayles(1-2-3)");
        row("no token", "3 2\n1 2\n2 3\n", "geography(1>2>3 @ 1)", true);
        row("a token", "3 2\n1 2\n2 3\n2\n", "geography(1>2>3 @ 2)");
        row("counted tokens", "3 2 1\n1 2\n2 3\n3\n", "geography(1>2>3 @ 3)");
        row("owners", "3 2\n1 2\n2 3\n1 L\n3 red\n", "col(1-2-3, 1:L, 3:R)");
        row("edge colours", "2 3\n0 1 L\n0 1 r\n1 1\n", "hackenbush(0-1:L, 0-1:R, 1-1:G)");
        row("ground 1", "3 2\n1 2\n2 3\n", "hackenbush(0-2:G, 2-3:G)", true);
        row("dot", "// mine\ndigraph g { a -> b -> c; c -> {a d}; b [tokens=1] }", "geography(a>b>c>a, c>d @ b)");
        row("dot both ways", "graph { b -- a }", "geography(b>a>b @ b)", true);
        row("dot backwards", "digraph { a -> b [dir=back] }", "geography(b>a @ a)", true);
        row("dot arrows as edges", "digraph { a -> b -> a }", "nodekayles(a-b)", true);
        row("dot names", "strict graph { \"New York\" -- 東京 }", "nodekayles(New_York-東京)");
        row("dot owners", "graph { a [color=blue]; b [fillcolor=Red]; a -- c -- b }", "snort(a-c-b, a:L, b:R)");
        row("dot places", "graph { a [pos=\"27,-90.6!\"] }", "col(a[27,-91])");
        row("dot ground", "graph { a -- x [color=red]; x -- b; a, b [ground=true] }", "hackenbush(0-x:R, x-0:G)");
    }

    static void reads() {
        QFETCH(const QString, file);
        QFETCH(const QString, position);
        QFETCH(const bool, remarked);
        const CountTable table = read(qPrintable(position.section('(', 0, 0)), file);
        QCOMPARE(text(table.position), text(parsePosition(position.toStdString())));
        QCOMPARE(table.remark.has_value(), remarked);
    }

    static void refuses_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* game, const char* file, const char* error) {
            QTest::addRow("%s: %s", game, qPrintable(QString(file).simplified())) << game << file << error;
        };
        row("col", "", "the number of vertices");
        row("col", "3 2\n1 2\n", "promises 2 edges, but the file has only 1");
        row("nodekayles", "3 1\n1 2\n2 3\n", "line 3, column 1: expected the end of the file");
        row("col", "3 2\n0 1\n1 3\n", "line 3, column 3: expected a vertex from 0 to 2");
        row("col", "3 2\n1 2 7\n2 3 7\n", "line 2, column 5: expected the end of the line");
        row("col", "3 2\n1\n2 3\n", "found the end of the line");
        row("col", "3 1\n2 2\n", "line 2, column 1: in this game, an edge cannot join a vertex to itself");
        row("col", "99999999999 1\n", "at most");
        row("geography", "3 1\n1 2\n2 3\n", "only one token");
        row("geography", "3 1 1\n1 2\n", "promises 1 tokens");
        row("hackenbush", "2 1\n0 1 X\n", "L for blue");
        row("col", "graph {\n a -- b\n -- ; }", "line 3");
        row("col", "graph { 1a }", "1a");
        row("col", "graph { a } graph { b } graph { c }", "more than one graph");
        row("col", "graph { a -- \"b }", "Graphviz cannot read");
        row("col", "graph { a -- <<b }", "Graphviz cannot read");
        row("col", "graph { \"a b\" -- a_b }", "both be called a_b");
        row("hackenbush", "graph { 0 -- a [color=pink] }", "0-a: expected the colour blue, red or green");
        row("geography", "digraph { a [tokens=2] }", "a: this game has only one token");
    }

    static void refuses() {
        QFETCH(const QString, game);
        QFETCH(const QString, file);
        QFETCH(const QString, error);
        const QString report = errorOf([&] { return read(qPrintable(game), file); });
        QVERIFY2(report.contains(error), qPrintable(report));
        QCOMPARE(text(read("col", "graph { z }").position), "col(z)");
    }

    static void anOpenEndDoesNotSpoilTheNextFile() {
        for (const QString end : {"/* open", "\"open", "<<open"}) {
            static_cast<void>(errorOf([&] { return read("col", "graph { a } " + end); }));
            QCOMPARE(text(read("col", "graph { z }").position), "col(z)");
        }
    }

    static void readingDotCanBeCancelled() {
        std::stop_source stop;
        int reports = 0;
        const Job job(stop.get_token(),
                      [&](std::size_t, std::size_t) { return ++reports == 2 && stop.request_stop(); });
        const QString file = "graph {" + QString("a -- b;").repeated(10'000) + '}';
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 static_cast<void>(readCountTable(file.toStdString(), findRuleset("col"), job)));
        QCOMPARE(text(read("col", "graph { z }").position), "col(z)");
    }

    static void tellsGraphsFromTables() {
        QVERIFY(looksLikeGraphFile("/* mine */ digraph {}") && looksLikeGraphFile("3 2\n1 2\n2 3"));
        QVERIFY(!looksLikeGraphFile("5 100\n1 2\n") && !looksLikeGraphFile("gold,silver\n1,2\n"));
    }
};

QTEST_APPLESS_MAIN(GraphFilesTest)
#include "graph_files_test.moc"
