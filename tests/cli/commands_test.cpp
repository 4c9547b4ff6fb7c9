#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include "support/process.h"
#include "support/scripts.h"

using namespace nimscope::test;

namespace {

Run cli(const QStringList& arguments, const QByteArray& input = {}) { return run(CLI_PROGRAM, arguments, input); }

QJsonDocument json(const QString& text) {
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
    QTest::qVerify(!document.isNull(), "valid JSON", qPrintable(text), __FILE__, __LINE__);
    return document;
}

}  // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    static void checkNamesAnEmptyCellAndWhatItSkips() {
        const Run empty = cli({"check", "kayles", "--against", "-"}, "n,value\n0,0\n1,1\n2,2\n3,3\n4,1\n5,\n");
        QCOMPARE(empty.status, 2);
        QVERIFY(empty.errors.contains("cell B7: it is empty"));
        const Run skipped = cli({"check", "kayles", "--against", "-"}, "O,0\n1,1\n2,2");
        QCOMPARE(skipped.output, "It holds for every n from 1 to 2.\n");
        QVERIFY(skipped.errors.contains("note: \"O\" on line 1 was taken for a title"));
        const QByteArray table = cli({"table", "coins", "--from", "-80", "--to", "80"}).output.toUtf8();
        QCOMPARE(cli({"check", "coins", "--against", "-"}, table).output, "It holds for every n from -80 to 80.\n");
    }

    static void letNamesAPosition() {
        QCOMPARE(cli({"compare", "--let", "G=domineering(2x3)", "--let", "H = 2*G", "H + H", "4*G"}).output, "=\n");
        QCOMPARE(cli({"compare", "--let", "G=nim(3)", "5*G", "*3"}).output, "=\n");
        for (const char* bad : {"G", "on=1", "=1", "G=G", "G="}) {
            const Run refused = cli({"analyze", "--let", bad, "1"});
            QVERIFY2(refused.status == 2 && refused.errors.contains("--let"), bad);
        }
    }

    // Windows would take these for its own code page, a list of files, and the end of a line or of the input.
    static void argumentsAndStreamsComeUnchanged() {
        const QTemporaryDir folder(QDir::tempPath() + "/博弈 ゲーム");
        QFile file(folder.filePath("局面.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("nim(1,2)") > 0 && file.flush());
        QCOMPARE(cli({"outcome", "--file", file.fileName()}).output, "N\n");
        QCOMPARE(cli({"outcome", "±1"}).output, "N\n");
        QCOMPARE(cli({"outcome", "*"}).output, "N\n");
        QCOMPARE(cli({"outcome", "--file", "-"}, "1\x1a - 2").status, 2);
        QVERIFY(cli({"outcome", "--file", folder.filePath("无.txt")}).errors.contains("无.txt"));
    }

    static void aFileOverTheLimitIsRefused() {
        SKIP_ON_WINDOWS("sh");
        const QTemporaryDir folder;
        QFile file(folder.filePath("big.lua"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize((1LL << 30) + 1));
        for (const QString arguments : {"analyze --file \"$1\"", "explain --as stones --file - < \"$1\"",
                                        "check nim --against \"$1\"", "table big --to 1 --script \"$1\""}) {
            const Run refused = run("sh", {"-c", "\"$0\" " + arguments, CLI_PROGRAM, file.fileName()});
            QCOMPARE(refused.status, 3);
            QVERIFY2(refused.errors.contains(arguments.contains("script") ? "at most 1000000 bytes"
                                                                          : "at most 1073741824 bytes"),
                     qPrintable(refused.errors));
        }
    }

    static void analyzeDoesWithoutAValueThatIsOutOfReach() {
        const QString boards = "domineering(8x8) - domineering(8x8)";
        const Run lost = cli({"analyze", "--megabytes", "5", boards});
        QCOMPARE(lost.status, 0);
        QCOMPARE(lost.output, "value: out of reach\noutcome: P - The player to move loses\n"
                              "winning moves for Alice (Left): 0\nwinning moves for Bob (Right): 0\n");
        QVERIFY(lost.errors.contains("note: the value is out of reach: "));
        // Taking the heap wins, and a move on either board is far too hard to judge.
        const QJsonDocument won =
            json(cli({"analyze", "--json", "--megabytes", "5", "--seconds", "1", boards + " + nim(3)"}).output);
        QVERIFY(won["value"].isNull() && won["left"]["winning_move_count"].isNull());
        QCOMPARE(won["outcome"].toString(), "N");
        QCOMPARE(won["left"]["winning_moves"][0]["move"].toString(), "take 3 from 0");
        QVERIFY(won["right"]["untried_move_count"].toString().toInt() > 100);
    }

    static void aGuessNeedsEnoughRowsAndNotTooMany() {
        QCOMPARE(cli({"guess", "nim", "--to", "30"}).status, 2);
        QCOMPARE(cli({"guess", "nim", "--to", "1000001"}).status, 3);
    }

    static void periodsAreProvedObservedOrNone() {
        const auto period = [](const QString& arguments) {
            return run(CLI_PROGRAM, ("period --json " + arguments).split(' ')).output;
        };
        QVERIFY(period("octal[0.137] --threads 2")
                    .startsWith(
                        "{\"status\": \"proved\", \"period\": \"34\", \"preperiod\": \"52\", \"saltus\": \"0\""));
        QVERIFY(period("kayles --max 150").startsWith("{\"status\": \"observed\", \"period\": \"12\""));
        QVERIFY(period("officers --max 999").startsWith("{\"status\": \"none\", \"period\": null"));
        QCOMPARE(run(CLI_PROGRAM, {"period", "coins"}).status, 2);
        QCOMPARE(run(CLI_PROGRAM, {"period", "nim", "--threads", "0"}).status, 2);
    }

    static void aScriptGoesBeforeOrAfterAnyCommand() {
        const QString thirds = examplePath("thirds");
        QVERIFY(cli({"--script", thirds, "analyze", "thirds(20)"}).output.startsWith("value: *\n"));
        QCOMPARE(
            cli({"compare", "--script", thirds, "thirds(20)", "half(2)", "--script", examplePath("half")}).output,
            "=\n");
        QCOMPARE(cli({"table", "thirds", "--to", "2", "--script", thirds}).output, "n,value\n0,0\n1,0\n2,1\n");
        QCOMPARE(cli({"analyze", "thirds(20)"}).status, 2);
        QCOMPARE(cli({"analyze", "1", "--script", "missing.lua"}).status, 2);
    }

    static void aScriptThatOffersNoMoveGetsANote() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("g.lua"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("function moves(n) return {n - 1} end") > 0 &&
                file.flush());
        const Run result = cli({"analyze", "g(3)", "--script", file.fileName()});
        QVERIFY(result.status == 0 && result.errors.contains("calls neither move nor split"));
    }

    static void guessAndCheckAsJson() {
        QJsonObject nothing = json(cli({"guess", "officers", "--json"}).output).object();
        QVERIFY(nothing.take("evidence").toString().contains("The player to move loses at: 0, 1, 4, 12, 20"));
        QCOMPARE(QJsonDocument(nothing), json(R"({"fitted_to": "1023", "checked_to": "4095", "patterns": []})"));
        QCOMPARE(json(cli({"guess", "nim", "--to", "99", "--json"}).output)["patterns"][0]["words"], "g(n) = n");
        const Run differs = cli({"check", "nim", "--to", "9", "--formula", "n % 2", "--json"});
        QCOMPARE(differs.status, 1);
        QCOMPARE(json(differs.output), json(R"({"holds": false, "from": "0", "to": "9", "counterexample": {
            "n": "2", "value": "2", "guess": "0", "option_count": "2",
            "options": [{"move": "take 1 from 0", "value": "1"}, {"move": "take 2 from 0", "value": "0"}]}})"));
        QCOMPARE(cli({"check", "nim", "--against", "-"}, "0 1 2").status, 0);
        QCOMPARE(cli({"check", "nim", "--to", "9"}).status, 2);
    }

    static void aHeapBeyondTheTableIsALimit() {
        const Run result = run(CLI_PROGRAM, {"table", "grundy", "--from", "99999999", "--to", "99999999"});
        QCOMPARE(result.status, 3);
        QVERIFY(result.output.isEmpty() && result.errors.contains("at most 33554431"));
    }

    static void solve() {
        QCOMPARE(cli({"solve", "--format", "uva1378"}, "3\n1 0 5\n0\n").output, "Game 1: 0 1 1\n");
        QCOMPARE(cli({"solve", "--format", "hnoi2007", "-"}, "1\n3\n1 0 5\n").output, "0 1 1\n2\n");
        QCOMPARE(cli({"solve", "--format", "coins", "--first", "bob"}, "1\n2 1\n").output, "Alice\n");
    }

    static void analyzeAsText() {
        QCOMPARE(cli({"analyze", "--limit", "1", "--file", "-"}, "stones(1,0,5)\n").output,
                 "value: *2\noutcome: N - The player to move wins\nwinning moves for either player: 2\n"
                 "  Pile 0 → twice into pile 1\n  ... and 1 more (see --limit)\n");
    }

    static void analyzeAsJson() {
        QCOMPARE(json(cli({"analyze", "--json", "coins(5,1)+coins(4,0)+coins(7,0)+coins(2,2)+coins(0,1)"}).output),
                 json(R"({"value": "3/64", "outcome": "L",
                          "left": {"winning_move_count": "2", "winning_moves": [
                              {"component": 2, "move": "take 1 gold"}, {"component": 2, "move": "take 3 gold"}],
                              "result": "win"},
                          "right": {"winning_move_count": "0", "winning_moves": [], "result": "loss"}})"));
        QCOMPARE(json(cli({"analyze", "--json", "--limit", "0", "coins(2,0) + stones(1,0,0)"}).output),
                 json(R"({"value": "1/2*2", "outcome": "L", "temperature": "0", "mean": "1/2",
                          "left_stop": "1/2", "right_stop": "1/2",
                          "left": {"winning_move_count": "3", "winning_moves": [], "result": "win"},
                          "right": {"winning_move_count": "0", "winning_moves": [], "result": "loss"}})"));
    }

    static void analyzeWeighsAnAllSmallGame() {
        QVERIFY(cli({"analyze", "clobber(xxxo)"}).output.contains("\natomic weight: 2\n"));
        QCOMPARE(json(cli({"analyze", "--json", "{^3|vv}"}).output)["atomic_weight"], "{1|0}");
        QCOMPARE(json(cli({"analyze", "--json", "nim(3)"}).output)["atomic_weight"], "0");
        QVERIFY(json(cli({"analyze", "--json", "Tiny(2)"}).output)["atomic_weight"].isUndefined());
    }

    static void aLongFormIsSummedUpOnlyInText() {
        for (const auto& [position, summary] :
             {std::pair("(clobber(1x18))", "characters; atomic weight "),
              {"(domineering(4x4) + {9||5|2} + {7|3||1|0} +-2 +-3)", "characters; mean "}}) {
            const qsizetype length = json(cli({"analyze", "--json", position}).output)["value"].toString().size();
            const QString output = cli({"analyze", "--limit", "1", position}).output;
            QVERIFY2(output.contains(QString("... (%1 characters; --json gives them all)").arg(length)) &&
                         output.contains(summary) && output.size() < 1000,
                     qPrintable(output));
        }
    }

    static void analyzeATable() {
        QVERIFY(cli({"analyze", "--file", "-", "--as", "coins"}, "silver;gold\n1;5\n")
                    .output.startsWith("value: 3/4\n"));
        const Run damaged = cli({"analyze", "--file", "-", "--as", "stones"}, "1\n2.5\n");
        QCOMPARE(damaged.status, 2);
        QVERIFY(damaged.errors.contains("cell A2"));
    }

    static void explain() {
        const QString steps = cli({"explain", "nim(3,4,5)"}).output;
        QVERIFY2(steps.contains("     heap 2   101  5\n     ---------------\n     nim-sum  010  2\n"),
                 qPrintable(steps));
        QVERIFY(steps.contains("4. A winning move\n   Heap 0: take 2, leave 1."));
        QVERIFY(
            json(cli({"explain", "--json", "--first", "bob", "1/2"}).output).toJson().contains("Alice refutes it"));
    }

    static void compare() {
        QCOMPARE(cli({"compare", "c(1000)", "c(1002)"}).output, "<\n");
        QCOMPARE(cli({"compare", "*", "-1/2"}).output, ">\n");
        QCOMPARE(cli({"compare", "--", "-coins(0,1)", "1"}).output, "=\n");
        QCOMPARE(json(cli({"compare", "--json", "stones(1,0)", "0"}).output), json(R"({"relation": "||"})"));
    }

    static void jsonKeepsItsLayoutAcrossBatches() {
        QCOMPARE(cli({"analyze", "{1|0}", "--json"}).output,
                 R"({"value": "{1|0}", "outcome": "N", "temperature": "1/2", "mean": "1/2", "left_stop": "1", )"
                 R"("right_stop": "0",)"
                 "\n"
                 R"( "left": {"winning_move_count": "1", "winning_moves": [{"component": 0, "move": "to 1"}], )"
                 R"("result": "win"},)"
                 "\n"
                 R"( "right": {"winning_move_count": "1", "winning_moves": [{"component": 0, "move": "to 0"}], )"
                 R"("result": "win"}})"
                 "\n");
        for (const int size : {1, 256, 257, 600}) {
            QStringList rows;
            for (int n = 0; n < size; ++n) {
                rows << QString(R"({"n": "%1", "value": "%1"})").arg(n);
            }
            QCOMPARE(cli({"table", "nim", "--to", QString::number(size - 1), "--json"}).output,
                     '[' + rows.join(",\n ") + "]\n");
            const QJsonDocument answer =
                json(cli({"analyze", "1 + nim(1000)", "--limit", QString::number(size), "--json"}).output);
            QCOMPARE(answer["left"]["winning_moves"].toArray().size(), size);
        }
    }

    static void table() {
        QCOMPARE(cli({"table", "stones", "--to", "4"}).output, "n,value\n0,0\n1,1\n2,2\n3,4\n4,7\n");
        QCOMPARE(cli({"table", "coins", "--from", "-2", "--to", "2"}).output,
                 "n,value\n-2,-1\n-1,2\n0,0\n1,1\n2,1/2\n");
        QCOMPARE(json(cli({"table", "coins", "--from", "99", "--to", "100", "--json"}).output),
                 json(R"x([{"n": "99", "value": "c(99)"}, {"n": "100", "value": "c(100)"}])x"));
        QCOMPARE(json(cli({"table", "stones", "--to", "4", "--summary", "--json"}).output),
                 json(R"({"max": "7", "max_at": "4", "sum": "14"})"));
        QCOMPARE(cli({"table", "coins", "--to", "3", "--summary"}).output, "max: 1\nmax at: 1\nsum: 9/4\n");
    }

    static void refuses_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no command") << "" << 2 << "analyze";
        QTest::newRow("unknown flag") << "analyze 1 --fast" << 2 << "--fast";
        QTest::newRow("bad count") << "analyze stones(1,-2)" << 2 << "line 1, column 10";
        QTest::newRow("no position") << "analyze" << 2 << "standard input: line 1, column 1: expected a position";
        QTest::newRow("second position") << "compare 1 chess" << 2 << "position B: line 1, column 1";
        QTest::newRow("bad limit") << "analyze 1 --limit -1" << 2 << "--limit";
        QTest::newRow("no file") << "solve --format coins /no/such/file" << 2 << "/no/such/file: cannot open";
        QTest::newRow("a folder") << "solve --format coins /" << 2 << "cannot read";
        QTest::newRow("backwards") << "table stones --from 5 --to 4" << 2 << "after its end";
        QTest::newRow("negative rank") << "table stones --from -1 --to 4" << 2 << "runs from 0";
        QTest::newRow("too long") << "table stones --to 1000000000000" << 3 << "at most 20000000";
    }

    static void refuses() {
        QFETCH(const QString, arguments);
        QFETCH(const int, status);
        QFETCH(const QString, cause);
        const Run result = cli(arguments.split(' ', Qt::SkipEmptyParts));
        QCOMPARE(result.status, status);
        QCOMPARE(result.output, "");
        QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
