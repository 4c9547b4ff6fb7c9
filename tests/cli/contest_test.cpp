// Games from programming contests, through outcome, table and check. The answers are from a brute force of each.
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "support/process.h"
#include "support/scripts.h"

using namespace nimscope::test;

namespace {

// The game is the name that the second argument starts with.
Run cli(QStringList arguments) {
    const QString name = arguments[1].section(QRegularExpression("[\\[(]"), 0, 0);
    const QString path = QFile::exists(contestPath(name)) ? contestPath(name) : examplePath(name);
    return run(CLI_PROGRAM, arguments << "--script" << path);
}

QJsonDocument json(const QStringList& arguments) {
    return QJsonDocument::fromJson(cli(arguments + QStringList{"--json"}).output.toUtf8());
}

}  // namespace

class ContestTest : public QObject {
    Q_OBJECT

private slots:
    static void answers_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("cases");
        for (const auto& [game, cases] :
             {std::pair("divisors", "(1)=loss (4)=win (8)=loss (12)=win (32)=loss"),
              {"fibnim", "(2)=loss (4)=win (12)=win (13)=loss (21)=loss"},
              {"euclids", "(34,12)=win (15,24)=loss (5,8)=loss (8,13)=win (7,7)=win"},
              {"brown", "(2,1)=loss (5,0)=win (0,0)=loss (4,8)=win (9,10)=loss"},
              {"unequal", "[3,3](5)=win [3,3](4)=loss [3,2](5)=win [2,3](9)=loss [2,5](2)=win"},
              {"constrained", "[1,2](2,3,3)=win [1,1](3,1,4,1,5)=loss [3,7](9,19)=loss [2,5](6,4,2)=loss"},
              {"addicts", "(3,0)=win (4,0)=win (2,2)=loss (1,1)=win (1,2)=loss"},
              {"harlequin", "(1,2)=win (2,4)=loss (2,2,2,2,2)=loss (2,4,2,1,2)=win"},
              {"stairs", "(0,2,1)=win (1,1,1,1)=loss (5,3)=win (0,1,2,3,0,2)=loss (4,0,3,0,1)=loss"},
              {"antinim", "(1)=loss (1,1)=win (2,2)=loss (3,5,1)=win (1,1,1,1,1)=loss"},
              {"ordinary", "(aba)=loss (abc)=win (abcab)=win (abca)=win (abcd)=loss"},
              {"shiritori",
               "(abcd|bcda|ada)=win (bcda|abcd|ada)=loss (ada|abcd|bcda)=draw (aaab|aabx|abxaab)=draw"},
              {"odddivisors", "(1)=loss (2)=win (4)=loss (6)=loss (12)=win (18)=win"}}) {
            QTest::newRow(game) << game << cases;
        }
    }

    static void answers() {
        QFETCH(const QString, game);
        QFETCH(const QString, cases);
        for (const QString& one : cases.split(' ')) {
            const QString position = game + one.section('=', 0, 0);
            QCOMPARE(cli({"outcome", position, "--first", "alice"}).output, one.section('=', 1) + '\n');
            QCOMPARE(json({"analyze", position})["left"]["result"].toString(), one.section('=', 1));
        }
    }

    static void valuesAndScores() {
        QCOMPARE(json({"analyze", "unused(10)"})["value"], "*4");
        QCOMPARE(json({"analyze", "roots(6724)"})["value"], "*3");
        QCOMPARE(json({"analyze", "roots(50626)"})["value"], "*");
        QCOMPARE(json({"analyze", "removal(3,-2,8,1,4)"})["left"]["score"], "-8");
        QVERIFY(json({"analyze", "addicts(3,0)"})["value"].isNull());
    }

    static void outcomeTakesAnyPosition() {
        QCOMPARE(run(CLI_PROGRAM, {"outcome", "nim(1,2) + 1/2"}).output, "L\n");
        QCOMPARE(
            run(CLI_PROGRAM, {"outcome", "nim(1,2)", "--first", "bob", "--json"}).output,
            R"({"outcome": null, "left": null, "right": {"result": "win", "move": {"component": 0, "move": "take 1 from 1"}}})"
            "\n");
    }

    static void tablesRunOverRanges() {
        QCOMPARE(cli({"table", "fibnim", "--from", "2", "--to", "4"}).output,
                 "n,value,outcome\n2,0,P\n3,0,P\n4,3,N\n");
        QCOMPARE(cli({"table", "unequal", "--for", "n=3", "--for", "A=1..2", "--for", "B=1"}).output,
                 "n,A,B,value,outcome\n3,1,1,*,N\n3,2,1,^^*,L\n");
        QCOMPARE(cli({"table", "antinim", "--losing", "--for", "heaps=lists(3,1..3)"}).output,
                 "heaps,outcome\n1,P\n\"2,2\",P\n\"1,1,1\",P\n\"3,3\",P\n\"1,2,3\",P\n");
        QCOMPARE(cli({"table", "removal", "--for", "a=lists(2..2,-1..0)"}).output,
                 "a,score,outcome\n\"0,0\",0,D\n\"-1,0\",1,N\n\"0,-1\",1,N\n\"-1,-1\",0,D\n");
        QCOMPARE(json({"table", "ordinary", "--for", "s=words(3,a..c)"}).array().size(), 3 + 9 + 27);
        QCOMPARE(json({"table", "shiritori", "--for", "words=grids(2x3,ab)"}).array().size(),
                 2 + 4 + 8 + 4 + 16 + 64);
        QCOMPARE(json({"table", "goldsilver", "--to", "1"})[2]["outcome"], "L");
        QCOMPARE(run(CLI_PROGRAM, {"table", "partizan[1|2]", "--to", "1", "--outcomes"}).output,
                 "n,value,outcome\n0,0,P\n1,1,L\n");
    }

    static void badRangesAreRefused() {
        for (const auto& [game, range, cause] : {std::tuple("brown", "z=1..2", "this game has no z; it has x, y"),
                                                 {"brown", "x=5..1", "after its end"},
                                                 {"brown", "x=1...2", "expected a count"},
                                                 {"brown", "1..2", "a range such as x=0..1"},
                                                 {"stairs", "a=1..5", "a range such as lists("},
                                                 {"stairs", "a=", "a range such as lists("},
                                                 {"stairs", "a=lists(30,0..9)", "at most 2000000 positions"},
                                                 {"unequal[1,2]", "A=1..2", "A is fixed"}}) {
            const Run refused = cli({"table", game, "--for", range});
            QVERIFY2(refused.status >= 2 && refused.output.isEmpty() && refused.errors.contains(cause),
                     qPrintable(refused.errors));
        }
    }

    static void knownRulesHold() {
        for (const QStringList& claim : std::vector<QStringList>{
                 {"brown", "--zero-when", "abs(x - y) <= 1"},
                 {"constrained", "--formula", "L > R and 0 or n % (L + R) // L"},
                 {"constrained[2,5]", "--formula", "n % (L + R) // L", "--to", "99"},
                 {"unequal", "--for", "n=1..40", "--first-wins", "n <= A or A > B or A == B and n % (A + 1) > 0"},
                 {"addicts", "--first-wins", "odd % 4 == 0 or odd % 4 == 3 or odd % 4 == 1 and even % 2 == 1"},
                 {"antinim", "--first-wins", "(xor(heaps) ~= 0) == (max(heaps) > 1)"},
                 {"removal", "--for", "a=lists(2..2,-3..3)", "--formula", "abs(a[1] - a[2])"}}) {
            const Run checked = cli(QStringList{"check"} + claim);
            QVERIFY2(checked.status == 0 && checked.output.startsWith("It holds"),
                     qPrintable(checked.output + checked.errors));
        }
    }

    static void theSmallestCounterexampleIsShown() {
        const QStringList claim{"check",        "antinim",        "--for", "heaps=lists(3,1..3)",
                                "--first-wins", "#heaps % 2 == 0"};
        QCOMPARE(cli(claim).status, 1);
        QCOMPARE(cli(claim).output,
                 "The smallest counterexample is heaps = (2): the first player wins, but the guess says "
                 "that the first player does not win.\nThe options of that state:\n"
                 "  Turn 2 into 0, which loses\n  Turn 2 into 1, which wins\n");
        QCOMPARE(json(claim)["counterexample"]["position"], "misere: antinim(2)");
        QVERIFY(cli({"check", "addicts", "--formula", "0"}).errors.contains("a winner but no value"));
    }

    // nimscope-cli is the program, as every system's shell can run it.
    static void aProgramIsStressTestedOnEverySystem() {
        const auto tested = [](const QString& program) {
            return run(CLI_PROGRAM, {"check", "nim", "--for", "n=0..3", "--program", program, "--input", "nim({n})",
                                     "--says", "N,P", "--seconds", program.contains("outcome") ? "60" : "1"});
        };
        const QString self = '"' + QDir::toNativeSeparators(QFileInfo(CLI_PROGRAM).absoluteFilePath()) + '"';
        QCOMPARE(tested(self + " outcome").status, 0);
        QVERIFY(tested(self + " outcome \"nim(1)\"").output.endsWith("It printed:\nN\n"));
        QVERIFY(tested("exit 3").output.contains("n = 0: the program exits with status 3"));
        QVERIFY(tested(self + " analyze \"domineering(8x8)\"").output.contains("has not finished after 1 s"));
    }

    static void aProgramIsStressTested() {
        SKIP_ON_WINDOWS("sh");
        const auto tested = [](const QString& game, const QString& program, const QStringList& more = {}) {
            return cli(QStringList{"check", game, "--program", program, "--for",
                                   game == "stairs" ? "a=lists(3,0..1)" : "n=0..9"} +
                       more);
        };
        QCOMPARE(tested("stairs", "read n; read a b c; [ ${b:-0} -gt 0 ] && echo First || echo second").status, 0);
        QCOMPARE(tested("constrained[1,2]", "read t; read r n; echo $((n % (r + 1)))", {"--input", "1\\n{R} {n}"})
                     .status,
                 0);
        QCOMPARE(tested("constrained[1,1]", "read n; [ $((n % 2)) = 1 ] && echo 'Stan wins' || echo 'Ollie wins'",
                        {"--says", "Stan,Ollie"})
                     .status,
                 0);
        const Run wrong = tested("stairs", "read n; [ $n -gt 2 ] && echo YES || echo NO");
        QCOMPARE(wrong.status, 1);
        QVERIFY2(wrong.output.startsWith("The smallest counterexample is a = (0,1)") &&
                     wrong.output.endsWith("input was:\n2\n0 1\nIt printed:\nNO\n"),
                 qPrintable(wrong.output));
        QVERIFY(tested("fibnim", "exit 3").output.contains("n = 0: the program exits with status 3"));
        QVERIFY(tested("fibnim", "true").output.contains("prints nothing"));
        QVERIFY(tested("fibnim", "sleep 60", {"--seconds", "1"}).output.contains("has not finished after 1 s"));
        QVERIFY(tested("fibnim", "echo Takahashi").errors.contains("--says"));
        QVERIFY(tested("fibnim", "./no-such-program").errors.contains("cannot run"));
        QVERIFY(tested("fibnim", "true", {"--input", "{m}"})
                    .errors.contains("--input: at n = 0: formula: it has no value"));
        const Run spaced = cli({"check", "shiritori", "--for", "words=grids(2..2x2..2,a)", "--program", "true",
                                "--input", "{#words + 1}\\n{words}\\n{spaced(words)}\\n{{{1, 2}, {3}}}"});
        QVERIFY2(spaced.output.endsWith("input was:\n3\naa\naa\na a\na a\n1 2\n3\n"),
                 qPrintable(spaced.output + spaced.errors));
        QCOMPARE(run(CLI_PROGRAM, {"check", contestPath("brown"), "--zero-when", "abs(x - y) < 2"}).status, 0);
    }
};

QTEST_GUILESS_MAIN(ContestTest)
#include "contest_test.moc"
