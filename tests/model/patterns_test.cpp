#include <QTemporaryDir>

#include "model/patterns/check.h"
#include "model/patterns/guess.h"
#include "support/process.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// A game whose SG value is the Lua expression: it can move to the first heap of each smaller value.
// So the expression must reach its values in order.
SharedRuleset gameWorth(const std::string& expression) {
    return loadScript({"g", "function g(n) return " + expression + R"( end
        first = {}
        function moves(n)
          for value = 0, g(n) - 1 do move(first[value]) end
          first[g(n)] = first[g(n)] or n
        end)"});
}

SharedRuleset gameWithZeros(const std::string& condition) {
    return loadScript({"g", "function moves(n) if n > 0 and not (" + condition + ") then move(0) end end"});
}

QString wordsOf(const std::vector<Message>& lines) {
    QStringList words;
    for (const Message& line : lines) {
        words << text(line);
    }
    return words.join('\n');
}

QString checked(const char* rule, Claim claim, std::optional<std::int64_t> to = {}) {
    QString words;
    const QString error = errorOf([&] { words = wordsOf(check(parseRuleset(rule), claim, {}, to, {}).words()); });
    return words.isEmpty() ? error : words;
}

}  // namespace

class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    // One program holds all the C++, as compiling is slow. It prints each rule's answers past the rows examined.
    static void whatIsFoundIsTrueInWordsAndInCpp() {
        const std::vector<std::pair<SharedRuleset, const char*>> rows{
            {exampleScript("thirds"), "g(n) = 0 exactly when n has no digit 2 in base 3."},
            {exampleScript("half"), "g(2k) = k\ng(2k + 1) = g(k)"},
            {exampleScript("half"), "g(n) = 0 exactly when n = 2^k - 1 for some k."},
            {parseRuleset("stones"), "g(n) = 2n - 1 - d, where d is 1 if the number of 1 bits in n - 1 is odd"},
            {parseRuleset("nim"), "g(n) = n"},
            {parseRuleset("kayles"), "period 12"},
            {parseRuleset("lasker"), "arithmetic period 4"},
            {parseRuleset("ruler"), "the largest power of 2 that divides n"},
            {gameWorth("n % 5"), "period 5: g(n) = n mod 5."},
            {gameWorth("n % 5 // 2"), "period 5: 0, 0, 1, 1, 2."},
            {loadScript({"g", "function moves(n) for k = 1, n // 11 do move(n - k) end end"}), "g(11k) = k"},
            {loadScript({"g", "function moves(n) for k = 1, n // 2 do if n % k == 0 then move(k) end end end"}),
             "the number of prime factors of n"},
            {loadScript({"g", "function moves(n) for k = 1, n // 2 do if n % k == 0 then local a, b = k, n // k"
                              " while b > 0 do a, b = b, a % b end if a == 1 then move(k) end end end end"}),
             "the number of distinct primes"},
            {loadScript({"g", "function moves(n) for k = 1, n // 2 do if n % k == 0 then move(n - k) end end end"}),
             "n is 1 mod 2"},
            {gameWorth("n % 3 == 0 and n // 3 or 0"), "g(3k) = k\ng(3k + 1) = 0\ng(3k + 2) = 0"},
            {gameWorth("n % 3 == 0 and n // 3 or g(n // 3)"), "g(3k + 2) = g(k)"},
            {gameWorth("n > 0 and n % 4 + g(n // 4) or 0"), "the sum of the digits of n in base 4"},
            {gameWorth("n > 0 and n % 2 == 0 and 1 + g(n // 2) or 0"),
             "the number of zeros that n ends with in base 2"},
            {gameWorth("n > 0 and 1 + g(n // 3) or 0"), "the number of digits of n in base 3"},
            {gameWithZeros("math.sqrt(5*n*n + 4) % 1 == 0 or math.sqrt(5*n*n - 4) % 1 == 0"),
             "n is a Fibonacci number"},
            {gameWithZeros("math.sqrt(n + 1) % 1 == 0"), "n + 1 is a square"},
            {gameWithZeros("math.sqrt(8*n + 1) % 1 == 0"), "n is a triangular number"},
            {gameWithZeros("n % 3 == 0 and (n // 3) & (n // 3 - 1) == 0"), "n = 3·2^k for some k"}};
        constexpr Count last = 1000;
        QString program = "#include <algorithm>\n#include <cstdio>\n#include <cstdlib>\n#include <vector>\n";
        QString calls;
        QString expected;
        int count = 0;
        for (const auto& [ruleset, wanted] : rows) {
            const Guess found = guess(*ruleset, last, {});
            const Column longer = Column::of(*ruleset, 2 * last, {});
            QString words;
            for (const Pattern& pattern : found.patterns) {
                words += wordsOf(pattern.words) + '\n';
                const bool zeros = pattern.gives == Pattern::Gives::Loses;
                program += QString("namespace p%1 {\n").arg(++count) + text(pattern.cpp) + "}\n";
                calls += QString(R"(for (int n = 0; n <= %1; ++n) std::printf("%lld ", (long long)p%2::%3(n));)")
                             .arg(2 * last)
                             .arg(count)
                             .arg(zeros ? "isZero" : "g");
                for (Item n = 0; n < longer.size(); ++n) {
                    const std::int64_t answer = zeros ? static_cast<int>(longer[n] == 0) : longer[n];
                    QVERIFY2(pattern.at({{n}}) == answer, wanted);
                    expected += QString::number(answer) + ' ';
                }
            }
            QVERIFY2(words.contains(wanted), qPrintable(wanted + (" is not in " + words)));
        }
        SKIP_ON_WINDOWS("a compiler");
        const QTemporaryDir folder;
        const Run compiled =
            run(CXX_PROGRAM, {"-x", "c++", "-Wall", "-Werror", "-o", folder.filePath("rules"), "-"},
                (program + "int main() {" + calls + "}").toUtf8());
        QVERIFY2(compiled.status == 0, qPrintable(compiled.errors));
        QVERIFY(run(folder.filePath("rules"), {}).output == expected);
    }

    static void nothingFitsWhereNothingIsKnown() {
        for (const char* rule : {"officers", "grundy", "squares", "treblecross"}) {
            const Guess found = guess(*parseRuleset(rule), {}, {});
            QVERIFY2(found.patterns.empty(), rule);
            QCOMPARE(found.lastChecked, 4095U);
        }
    }

    static void aRuleThatFailsLateIsNotReported() {
        QVERIFY(guess(*gameWorth("n == 999 and 0 or n % 2"), 1000, {}).patterns.empty());
    }

    // Whatever is reported from a short table of these must be the true rule, which is for the zeros alone.
    static void aRuleNeedsMoreEvidenceThanItHasConstants() {
        const std::string fibonacci = "math.sqrt(5*n*n + 4) % 1 == 0 or math.sqrt(5*n*n - 4) % 1 == 0";
        const SharedRuleset ruleset = gameWithZeros(fibonacci);
        for (Count last = 31; last <= 700; last += 9) {
            const Guess found = guess(*ruleset, last, {});
            QCOMPARE(found.patterns.size(), 1U);
            QCOMPARE(wordsOf(found.patterns[0].words), "g(n) = 0 exactly when n is a Fibonacci number.");
        }
    }

    static void aTailAfterEverLongerRunsIsNoPattern() {
        const SharedRuleset roots = loadScript({"g", "function moves(n) for y = 0, math.min(n - 1, 99) do"
                                                     " if y^2 <= n and n <= y^4 then move(y) end end end"});
        for (const Count last : {81, 400, 500, 1000, 4095, 6723}) {
            QVERIFY2(guess(*roots, last, {}).patterns.empty(), qPrintable(QString::number(last)));
        }
        QVERIFY(guess(*gameWithZeros("n == 10 or n == 100 or n == 1000"), 999, {}).patterns.empty());
        QVERIFY(guess(*gameWithZeros("(n + #tostring(n)) % 2 == 0"), 999, {}).patterns.empty());
    }

    static void aShortRuleNeedsFewBends() {
        const SharedRuleset divide =
            loadScript({"g", "function moves(n) if n > 0 then move(n // 2) move(n // 3) move(n // 6) end end"});
        QVERIFY(wordsOf(guess(*divide, {}, {}).patterns.at(0).words).startsWith("g(n) = g(⌊n / 12⌋)"));
        QCOMPARE(guess(*gameWorth("#tostring(n) - 1"), {}, {}).patterns.at(0).kind, "digits");
    }

    static void aTailAfterOtherRowsIsStillFound() {
        for (const char* expression :
             {"math.min(n, 40)", "n < 50 and 0 or 1", "n < 60 and n % 3 or 0", "n > 0 and n < 6 and 1 or 0"}) {
            QCOMPARE(guess(*gameWorth(expression), {}, {}).patterns.at(0).kind, "period");
        }
        const SharedRuleset dawson =
            loadScript({"g", "function moves(n) for a = 0, n - 2 do split(a, n - 2 - a) end end"});
        QVERIFY(wordsOf(guess(*dawson, 1000, {}).patterns.at(0).words).contains("period 34"));
    }

    static void onlyATheoremIsCalledAProof() {
        QVERIFY(guess(*parseRuleset("subtraction[1,2]"), {}, {}).patterns.at(0).proved);
        const Guess found = guess(*gameWorth("n % 3"), 99, {});
        QCOMPARE(text(found.standingOf(&found.patterns.at(0))),
                 "Conjecture, fitted on n up to 24 and checked up to 99.");
    }

    static void partizanValuesHavePatternsToo() {
        QVERIFY(
            wordsOf(guess(*parseRuleset("partizan[1|1]"), 63, {}).patterns.at(0).words).contains("period 2: 0, *"));
        QCOMPARE(guess(*parseRuleset("partizan[1,3|2,3]"), 127, {}).lastChecked, 127U);
    }

    static void theSmallestCounterexampleComesWithItsOptions() {
        using enum Claim::Kind;
        QCOMPARE(checked("subtraction[1,2]", {Formula, "n % 3"}, 5000), "It holds for every n from 0 to 5000.");
        QCOMPARE(checked("subtraction[1,2]", {Formula, "n < 700 and n % 3 or 0"}, 5000),
                 "The smallest counterexample is n = 700: the value is 1, but the guess gives 0.\n"
                 "The options of that state, with their values:\n"
                 "Heap 0: take 1, leave 699, worth 0\nHeap 0: take 2, leave 698, worth 2");
        QVERIFY(checked("kayles", {ZeroWhen, "n == 0"}, 500).startsWith("It holds"));
        QVERIFY(checked("dawson", {ZeroWhen, "n == 0"}, 500)
                    .contains("n = 1: the value is 0, but the guess gives something"));
        QVERIFY(checked("stones", {Formula, "n"}, 9).contains("n = 3: the value is 4"));
    }

    static void aBadFormulaIsAnErrorAndNoCounterexample() {
        using enum Claim::Kind;
        QCOMPARE(checked("nim", {Formula, "n +"}, 9), "formula: unexpected symbol near <eof>");
        QVERIFY(
            checked("nim", {Formula, "n // (n < 7 and 1 or 0)"}, 9).startsWith("at n = 7: formula: attempt to"));
        QVERIFY(checked("nim", {Formula, "n / 2"}, 9).startsWith("at n = 1: the formula must give a whole number"));
        QVERIFY(checked("nim", {Formula, "n == 0"}, 9).contains("as the condition"));
        QVERIFY(checked("nim", {ZeroWhen, "n != 0"}, 9).contains("Lua writes ~="));
        QVERIFY(checked("nim", {ZeroWhen, "n % 2"}, 9).contains("true or false"));
        QVERIFY(checked("nim", {Formula, "os.time()"}, 9).contains("global 'os'"));
        QVERIFY(checked("wythoff", {Formula, "n"}, 9).contains("one count"));
    }

    static void filesOfValuesComeInManyShapes() {
        for (const char* file :
             {"0 1 2 3 1", "0,1,2,3,1\n", "0\r\n1\r\n2\r\n3\r\n1\r\n", "n,value\n0,0\n1,1\n2,2\n3,3\n4,1",
              "[0, 1, 2, 3, 1]\n", "{0,1,2,\n3,1};", "0: 0\n1: 1\n2: 2\n3: 3\n4: 1", "value\n0\n1\n2\n3\n1",
              "# b-file\n0 0\n1 1\n2 2\n3 3\n4 1\n"}) {
            QCOMPARE(checked("kayles", {Claim::Kind::Values, file}), "It holds for every n from 0 to 4.");
        }
        QCOMPARE(checked("coins", {Claim::Kind::Values, "1 1\n2 2/4\n3 3/4"}), "It holds for every n from 1 to 3.");
        QVERIFY(checked("kayles", {Claim::Kind::Values, "0 1 2 0"})
                    .contains("n = 3: the value is 3, but the guess gives 0"));
        QVERIFY(checked("kayles", {Claim::Kind::Values, "0 1 2"}, 9).contains("from 0 to 2, which is not all"));
        QVERIFY(checked("kayles", {Claim::Kind::Values, "0 1 2\n3 x 4"}).startsWith("line 2, column 3"));
        QVERIFY(checked("kayles", {Claim::Kind::Values, "sg: 0 1 2\n3 1 4", "mine.txt"})
                    .startsWith("mine.txt: line 1, column 1"));
        QVERIFY(checked("kayles", {Claim::Kind::Values, "0 0\n2 2"}).contains("the next n, 1"));
    }
};

QTEST_GUILESS_MAIN(PatternsTest)
#include "patterns_test.moc"
