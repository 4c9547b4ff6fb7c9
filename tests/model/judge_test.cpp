#include "model/import/judge.h"
#include "model/games/registry.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// The answers, then the error if there is one.
QString solve(JudgeFormat format, std::string_view input, Player first = Player::Left) {
    std::string output;
    try {
        solveJudgeFile(format, first, bytesOf(input), [&](std::string_view piece) { output += piece; });
    } catch (const Error& error) {
        output += error.what();
    }
    return text(output);
}

}  // namespace

class JudgeTest : public QObject {
    Q_OBJECT

private slots:
    static void aSourcePastTheLimitIsRefusedUnread() {
        std::size_t taken = 0;
        const ByteSource endless = [&](std::span<char> buffer) { return taken += buffer.size(), buffer.size(); };
        QCOMPARE(errorOf([&] { return readAll(endless, limits::fileBytes + 1); }),
                 "a file can hold at most 1073741824 bytes");
        QCOMPARE(taken, 0U);
        QCOMPARE(errorOf([&] { return readAll(endless, 0, FileKind::Script); }),
                 "a script can have at most 1000000 bytes");
        QVERIFY(taken < 5 * limits::scriptBytes);
    }

    static void officialSamples() {
        QCOMPARE(solve(JudgeFormat::Uva1378, "4\n1 0 1 100\n3\n1 0 5\n2\n2 1\n0\n"),
                 "Game 1: 0 2 3\nGame 2: 0 1 1\nGame 3: -1 -1 -1\n");
        QCOMPARE(solve(JudgeFormat::Hnoi2007, "2\n4\n1 0 1 5000\n3\n0 0 1\n"), "0 2 3\n1\n-1 -1 -1\n0\n");
    }

    static void coins() {
        QCOMPARE(solve(JudgeFormat::Coins, "4\n61 0\n61 0\n61 0\n0 2\n"), "Alice\n");
        QCOMPARE(solve(JudgeFormat::Coins, "1\n0 1"), "Bob\n");
        QCOMPARE(solve(JudgeFormat::Coins, "1\n2 1"), "Bob\n");
        QCOMPARE(solve(JudgeFormat::Coins, "1\n2 1", Player::Right), "Alice\n");
    }

    static void filesAsPeopleSaveThem() {
        using namespace std::string_view_literals;
        for (const std::string_view input : {"3 1 0 5"sv,
                                             "\xef\xbb\xbf"
                                             "3\r\n1\t0  5 \r\n\r\n0\r\n\x1a"sv,
                                             "3\r1 0 000000000000000000000000005"sv,
                                             "\xff\xfe"
                                             "3\0\n\0"
                                             "1\0 \0"
                                             "0\0 \0"
                                             "5\0"sv}) {
            QCOMPARE(solve(JudgeFormat::Uva1378, input), "Game 1: 0 1 1\n");
        }
    }

    static void saysWhereAndWhy() {
        QCOMPARE(solve(JudgeFormat::Uva1378, "2\n2 1\n2\n1 -1\n"),
                 "Game 1: -1 -1 -1\nline 4, column 3: expected a count of 0 or more, found \"-1\"");
        QCOMPARE(solve(JudgeFormat::Uva1378, "3\n1 0"),
                 "line 2, column 4: expected a count, found the end of the input");
        QCOMPARE(solve(JudgeFormat::Uva1378, "0 7"),
                 "line 1, column 3: expected the end of the input after the closing 0, found \"7\"");
        QCOMPARE(solve(JudgeFormat::Uva1378, "999999999999 1"),
                 "line 1, column 1: expected a count of at most 20000000, found \"999999999999\"");
        QCOMPARE(solve(JudgeFormat::Hnoi2007, "1 2 1 2.5"),
                 "line 1, column 7: expected a whole number in plain digits, found \"2.5\"");
        QCOMPARE(
            solve(JudgeFormat::Coins, "1\n1 18446744073709551617 "),
            "line 2, column 3: expected a count of at most 2000000000000000000, found \"18446744073709551617\"");
        QCOMPARE(solve(JudgeFormat::Coins, "1\n1 0\n2 0\n"),
                 "line 3, column 1: expected the end of the input after the last bag, found \"2\"");
    }

    // The input spans many buffers, so counts and line numbers must survive the seams.
    static void agreesWithTheAnalysis() {
        Random random(1);
        std::string input = "3000\n";
        std::string expected;
        for (int game = 0; game < 3000; ++game) {
            State piles(random.between(1, 30));
            input += std::to_string(piles.size()) + '\n';
            for (Count& count : piles) {
                count = random.between(0, 1) * random.between(0, limits::count);
                input += std::to_string(count) + ' ';
            }
            const Analysis analysis(Position({Component(findRuleset("stones"), piles)}));
            const SumMoveSet& moves = analysis.winning(Player::Left);
            expected += moves.count() == 0 ? "-1 -1 -1" : findRuleset("stones")->spell(piles, moves.at(0).move);
            expected += '\n' + toDecimal(moves.count()) + '\n';
            input += '\n';
        }
        QCOMPARE(solve(JudgeFormat::Hnoi2007, input + std::string(100'000, ' ') + "x"),
                 text(expected +
                      "line 6002, column 100001: expected the end of the input after the last case, found \"x\""));
    }
};

QTEST_APPLESS_MAIN(JudgeTest)
#include "judge_test.moc"
