#include <QStandardPaths>
#include <QTemporaryDir>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/patterns/formulas/code.h"
#include "model/patterns/formulas/evaluation.h"
#include "model/patterns/guess.h"
#include "model/patterns/ranges.h"
#include "model/patterns/runs.h"
#include "support/process.h"
#include "support/random_tables.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;
using patterns::Formula;
using patterns::Language;
using patterns::Op;
using Kind = StateType::Kind;

namespace {

// With time enough, no result depends on the clock.
Job patient(std::stop_token stop = {}, Job::Progress progress = {}) {
    return {
        std::move(stop), std::move(progress), {.time = std::chrono::hours(1), .scriptTime = std::chrono::hours(1)}};
}

Subject subjectOf(const std::string& source) { return Subject(loadScript({"game", source}), true); }

Subject contest(const QString& name) {
    QFile file(sourceFile("tests/fixtures/contest/" + name + ".lua"));
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("there is no contest game %s", qPrintable(name));
    }
    return subjectOf(file.readAll().toStdString());
}

Guess guessFor(const Subject& subject, const std::vector<std::string>& settings) {
    return guess(subject, settings, {}, patient());
}

QString wordsOf(const std::vector<Message>& lines) {
    QStringList words;
    for (const Message& line : lines) {
        words << text(line);
    }
    return words.join('\n');
}

QString wordsOf(const Guess& found) {
    QString words;
    for (const Pattern& pattern : found.patterns) {
        words += wordsOf(pattern.words) + '\n';
    }
    return words;
}

// Gathers rules and what they must give, and then runs all of them in each language. Compiling is slow, so there is
// one program.
class Trial {
public:
    // `code` is by Language.
    void add(const std::array<std::string, 3>& code, const char* function, Kind kind,
             const std::vector<std::pair<Case, Wide>>& answers, bool fitsLua = true) {
        const std::string space = fmt::format("rule{}", count_++);
        std::string body;
        for (const QString& line : text(code[0]).split('\n')) {
            (line.startsWith("#include") ? includes_ : body) += line.toStdString() + '\n';
        }
        cpp_ += fmt::format("namespace {} {{\n{}}}\n", space, body);
        python_ += fmt::format("exec({0}{1}{0}, {2} := {{}})\n", "'''", code[1], space);
        std::string lua = "do\n" + code[2];
        for (const auto& [asked, answer] : answers) {
            calls_ += fmt::format("    std::printf(\"%lld\\n\", (long long){}::{}({}));\n", space, function,
                                  argumentsOf(asked, kind, "{}"));
            python_ += fmt::format("print(int({}['{}']({})))\n", space, function, argumentsOf(asked, kind, "[]"));
            lua +=
                fmt::format("expect({}({}), {}, '{}')\n", function, argumentsOf(asked, kind, "{}"), answer, space);
            expected_ += toDecimal(answer) + '\n';
        }
        lua_ += fitsLua ? lua + "end\n" : "";
    }

    void verify() const {
        QCOMPARE(errorOf([&] { return loadScript({"rules", lua_ + "function moves(n) end"}, patient()); }),
                 "no error");
        SKIP_ON_WINDOWS("a compiler");
        const QTemporaryDir folder;
        const Run compiled =
            run(CXX_PROGRAM,
                {"-x", "c++", "-std=c++17", "-Wall", "-Werror", "-ftrapv", "-o", folder.filePath("rules"), "-"},
                QByteArray::fromStdString("#include <cstdio>\n" + includes_ + cpp_ + "int main() {\n" + calls_ +
                                          "}\n"));
        QVERIFY2(compiled.status == 0, qPrintable(compiled.errors));
        QCOMPARE(run(folder.filePath("rules"), {}).output.split('\n'), text(expected_).split('\n'));
        if (const QString python = QStandardPaths::findExecutable("python3"); !python.isEmpty()) {
            const Run ran = run(python, {"-"}, QByteArray::fromStdString(python_));
            QVERIFY2(ran.status == 0, qPrintable(ran.errors));
            QCOMPARE(ran.output.split('\n'), text(expected_).split('\n'));
        }
    }

private:
    static std::string argumentsOf(const Case& asked, Kind kind, std::string_view brackets) {
        std::string arguments = spellItems(asked.typed, kind);
        if (kind == Kind::Word || kind == Kind::Grid) {
            arguments = '"' + arguments + '"';
        } else if (kind != Kind::Counts) {
            arguments = brackets[0] + arguments + brackets[1];
        }
        return asked.parameters.empty() ? arguments
                                        : fmt::format("{}, {}", arguments, fmt::join(asked.parameters, ", "));
    }

    int count_ = 0;
    std::string includes_;
    std::string cpp_;
    std::string calls_;
    std::string python_;
    std::string lua_ = R"(local function expect(result, wanted, rule)
        assert((result == true and 1 or result or 0) == wanted, rule .. " gives " .. tostring(result) .. ", not " .. wanted)
    end
    )";
    std::string expected_;
};

void addFormula(Trial& trial, const Formula& formula, const patterns::Naming& naming,
                const std::vector<Case>& cases) {
    std::vector<std::pair<Case, Wide>> answers;
    for (const Case& asked : cases) {
        if (const std::optional<Wide> answer = evaluate(formula, asked);
            answer && static_cast<Item>(*answer) == *answer) {
            answers.emplace_back(asked, *answer);
        }
    }
    QVERIFY(!answers.empty());
    const std::string lua = codeOf(formula, "g", naming, Language::Lua);
    trial.add({codeOf(formula, "g", naming, Language::Cpp), codeOf(formula, "g", naming, Language::Python), lua},
              "g", naming.typed.kind, answers,
              lua.find("wrap around") == std::string::npos || formula.op == Op::Sum);
}

std::vector<Op> opsBetween(Op first, Op last) {
    std::vector<Op> ops;
    for (int op = static_cast<int>(first); op <= static_cast<int>(last); ++op) {
        ops.push_back(static_cast<Op>(op));
    }
    return ops;
}

// The pattern must be what the survey says, in a spread of cases that reaches past those of the guess.
void addPattern(Trial& trial, const Subject& subject, const Pattern& pattern,
                const std::vector<std::string>& wider) {
    const Job job = patient();
    Survey survey(subject, job);
    const std::vector<Case> cases = Ranges(subject, wider, 1).smallestFirst();
    const bool loses = pattern.gives == Pattern::Gives::Loses;
    std::vector<std::pair<Case, Wide>> answers;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        if (const std::optional<Wide> said = pattern.at(cases[index])) {
            const Answer answer =
                survey.answer(cases[index], loses ? Survey::Wanted::Winner : Survey::Wanted::Value);
            QCOMPARE(text(*said), loses ? QString::number(answer.results[0] == Result::Loss ? 1 : 0)
                                        : text(*survey.entryOf(answer)));
            answers.insert(answers.end(), index < 20 || index % 29 == 0 ? 1 : 0, {cases[index], *said});
        }
    }
    QVERIFY(answers.size() >= 10);
    trial.add({pattern.cpp, pattern.python, pattern.lua}, loses ? "isZero" : "g", subject.typed().kind, answers);
}

}  // namespace

class GuessTest : public QObject {
    Q_OBJECT

private slots:
    static void contestRulesAreRightInEachLanguageBeyondWhatWasSeen() {
        struct Row {
            const char* game;
            std::vector<std::string> settings;
            std::vector<std::string> wider;
            const char* words;
        };
        const std::vector<Row> rows{
            {"addicts", {"odd=0..15", "even=0..15"}, {"odd=0..25", "even=0..25"}, "Alice, moving first, loses"},
            {"antinim", {"heaps=lists(5,0..5)"}, {"heaps=lists(6,0..6)"}, "xor(heaps)"},
            {"constrained",
             {"n=0..30", "L=1..5", "R=1..5"},
             {"n=0..50", "L=1..7", "R=1..7"},
             "⌊(n mod (L + R)) / L⌋"},
            {"fibnim",
             {"n=0..100"},
             {"n=0..240"},
             "The player to move loses exactly when n is a Fibonacci number."},
            {"harlequin", {"heaps=lists(4,0..5)"}, {"heaps=lists(5,0..5)"}, "x is even for every x in heaps"},
            {"stairs", {"a=lists(4,0..3)"}, {"a=lists(6,0..2)"}, "g(a) = xor(a[2], a[4], a[6], …)"},
            {"unused", {"n=0..47"}, {"n=0..56"}, "g(n) = triangularRoot(n)"}};
        Trial trial;
        for (const Row& row : rows) {
            const Subject subject = contest(row.game);
            const Guess found = guessFor(subject, row.settings);
            QVERIFY2(wordsOf(found).contains(row.words), qPrintable(row.game + (": " + wordsOf(found))));
            for (const Pattern& pattern : found.patterns) {
                addPattern(trial, subject, pattern, row.wider);
            }
        }
        trial.verify();
    }

    // The names are keywords of C++ and of Python.
    static void everyOperationMeansTheSameInEachLanguage() {
        using patterns::constant;
        using patterns::leaf;
        using patterns::make;
        constexpr Item huge = 1'000'000'000'000'000'000;
        Trial trial;
        std::vector<Case> pairs;
        for (const Item left :
             Items{-7, 0, 1, 2, 6, 49, 64, 89, 679'891'637'638'612'258, 999'999'999'999'999'989, huge}) {
            for (const Item right : Items{-3, 2, 10, huge - 1}) {
                pairs.push_back({{left, right}});
            }
        }
        const patterns::Naming counts{{Kind::Counts, {"class", "lambda"}}, {}, true};
        const Formula a = leaf(Op::Count);
        const Formula b = leaf(Op::Count, 1);
        for (const auto& ops : {opsBetween(Op::Add, Op::DigitLength), opsBetween(Op::Equal, Op::AtMost)}) {
            for (const Op op : ops) {
                addFormula(trial, make(op, a, b), counts, pairs);
            }
        }
        std::vector<Case> singles;
        std::ranges::copy_if(pairs, std::back_inserter(singles),
                             [](const Case& pair) { return pair.typed[1] == 2; });
        for (const auto& ops :
             {opsBetween(Op::Popcount, Op::DistinctPrimes), opsBetween(Op::IsOdd, Op::IsFibonacci)}) {
            for (const Op op : ops) {
                addFormula(trial, make(op, a), counts, singles);
            }
        }
        const Formula among = make(Op::Among, a, patterns::numbers({1, 6}));
        for (const Op op : opsBetween(Op::And, Op::Same)) {
            addFormula(trial, make(op, make(Op::Not, among), make(Op::IsPower, make(Op::Xor, a, b), 2)), counts,
                       pairs);
        }
        addFormula(trial, make(Op::Modulo, make(Op::Multiply, a, b), 1'000'003), counts, pairs);
        addFormula(trial, {Op::DigitCount, {a, constant(3), constant(2)}}, counts, singles);
        addFormula(trial,
                   make(Op::At, patterns::numbers({4, -5, 6}), make(Op::Modulo, make(Op::Subtract, a, b), 3)),
                   counts, pairs);

        const patterns::Naming list{{Kind::List, {"x"}}, {"sum"}, true};
        const std::vector<Case> lists{
            {{}, {2}}, {{5}, {3}}, {{3, 3, 0, -4, 12, 3}, {2}}, {{huge, 6, 6, 9, huge}, {7}}};
        const Formula whole = leaf(Op::Whole);
        for (const Op op : opsBetween(Op::Length, Op::Mismatches)) {
            addFormula(trial, make(op, whole), list, lists);
        }
        for (const Op view : opsBetween(Op::Sorted, Op::BitColumns)) {
            addFormula(trial, make(Op::Add, make(Op::XorAll, make(view, whole)), make(Op::Last, make(view, whole))),
                       list, lists);
        }
        const Formula isLeast = make(Op::Equal, leaf(Op::Member), make(Op::Least, whole));
        addFormula(trial, make(Op::Sum, make(Op::Map, whole, isLeast)), list, lists);
        const Formula halving =
            choice(make(Op::Greater, a, leaf(Op::Parameter)), make(Op::Self, make(Op::Divide, a, 2)), a);
        addFormula(trial, make(Op::XorAll, appliedToEach(halving, whole)), list, lists);

        const patterns::Naming grid{{Kind::Grid, {"g"}}};
        const std::vector<Case> grids{{{'x', '.', '.', rowEnd, '.', 'x', 'x', rowEnd}}, {{'.', rowEnd}}};
        addFormula(trial, make(Op::Subtract, make(Op::Rows, whole), make(Op::Columns, whole)), grid, grids);
        for (const Op view : opsBetween(Op::RowsOf, Op::DiagonalsOf)) {
            addFormula(trial, make(Op::Sum, make(view, whole, leaf(Op::Letter, 'x'))), grid, grids);
        }
        trial.verify();
    }

    static void aRuleAnswersHugeCasesExactly() {
        const Guess half = guess(*exampleScript("half"), 255, patient());
        QCOMPARE(text(*half.patterns.at(0).at({{10'000'000'000'000'000}})), "5000000000000000");
        QCOMPARE(text(*half.patterns.at(1).at({{(Item{1} << 60U) - 1}})), "1");
        QVERIFY(!half.patterns[0].at({{-1}}));
        // Neighbouring Fibonacci numbers lie on either side of the golden ratio, closer than a double can tell.
        const Pattern euclid = guessFor(contest("euclids"), {"a=1..30", "b=1..30"}).patterns.at(0);
        QCOMPARE(euclid.gives, Pattern::Gives::Loses);
        QCOMPARE(text(*euclid.at({{420'196'140'727'489'673, 679'891'637'638'612'258}})), "0");
        QCOMPARE(text(*euclid.at({{679'891'637'638'612'258, 1'100'087'778'366'101'931}})), "1");
    }

    static void aProvisoIsStatedAndKept() {
        const Guess found = guessFor(subjectOf(R"(return {state = "word", moves = function(s)
            for i = 2, #s do if s:sub(i, i) == s:sub(i - 1, i - 1) and (#s * i + s:byte(i)) % 7 < 4 then return end end
            if #s > 1 then move(without(s, 1)) end end})"),
                                     {"s=words(6,abc)"});
        QVERIFY2(wordsOf(found).startsWith("Provided that no two neighbouring letters are equal:"),
                 qPrintable(wordsOf(found)));
        QVERIFY(found.patterns[0].at({{'a', 'b', 'a'}}));
        QVERIFY(!found.patterns[0].at({{'a', 'b', 'b'}}));
    }

    // Without equal neighbours, six letters hold at most three a's.
    static void aProvisoMayNotJustHideTheLargeCases() {
        const Guess found = guessFor(subjectOf(R"(return {state = "word", moves = function(s)
            local count = 0
            for i = 1, #s do if s:sub(i, i) == "a" then count = count + 1 end end
            if count > 3 and (s:byte(1) + 3 * s:byte(3) + s:byte(-1) * #s) % 5 < 2 or count == 1 or count == 3 then
                move("") end end})"),
                                     {"s=words(6,abc)"});
        QVERIFY2(!wordsOf(found).contains("neighbouring letters"), qPrintable(wordsOf(found)));
    }

    // Few random lists are legal, and hardly any of those is both long and has a large item.
    static void legalListsAreGrownWhereMostAreRefused() {
        const Guess found = guessFor(subjectOf(R"(return {state = "list",
            start = function(a) for i, x in ipairs(a) do if x < 1 or x > i then return nil end end return a end,
            moves = function(a)
                local odd = sum(a) % 2 == 1
                if odd ~= (#a == 7 and a[7] == 7 and a[4] ~= a[5] and a[6] < a[5]) then move({}) end end})"),
                                     {});
        QVERIFY2(found.patterns.empty(), qPrintable(wordsOf(found)));
    }

    static void aScriptThatNamesNoLettersIsTriedOnTwo() {
        const Guess found = guessFor(subjectOf(R"(return {state = "word", moves = function(s)
            local seen, kinds, noise = {}, 0, 0
            for i = 1, #s do
                local letter = s:byte(i)
                kinds, noise = kinds + (seen[letter] and 0 or 1), (noise * 31 + letter) % 101
                seen[letter] = true
            end
            if (kinds > 2 and noise or #s) % 2 == 1 then move("") end end})"),
                                     {"s=words(6)"});
        QVERIFY2(wordsOf(found).startsWith("Provided that length(distinct(s)) ≤ 2:"), qPrintable(wordsOf(found)));
        QVERIFY(found.patterns[0].at({{'0', '1', '1'}}));
        QVERIFY(!found.patterns[0].at({{'a', 'b', 'c'}}));
    }

    static void oddNumbersAreCalledOdd() {
        const Guess found = guessFor(subjectOf(R"(return {moves = function(a, b)
            if a > 0 and a % 2 == 0 or b > 0 and b % 2 == 0 then move(0, 0) end end})"),
                                     {"a=0..20", "b=0..20"});
        QVERIFY2(wordsOf(found).contains("a is odd") && !wordsOf(found).contains("ctz"),
                 qPrintable(wordsOf(found)));
    }

    // That both counts are odd holds only where they are positive, and follows from the value.
    static void aNarrowerRuleIsNotListed() {
        const Guess found = guessFor(subjectOf(R"(return {moves = function(a, b)
            local value = 0
            while a > 0 and a % 2 == 0 do a, value = a // 2, value + 1 end
            while b > 0 and b % 2 == 0 do b, value = b // 2, value + 2 end
            for less = 0, value - 1 do move(1 << less, 1) end end})"),
                                     {"a=0..20", "b=0..20"});
        QCOMPARE(found.patterns.size(), 1U);
        QVERIFY2(wordsOf(found).startsWith("g(a, b) = "), qPrintable(wordsOf(found)));
    }

    // No case ever ends, so the speed of the machine does not matter.
    static void casesThatNeverEndAreNotBlamedOnAShareOfTheTime() {
        const Subject endless = subjectOf("return {moves = function(a, b) while true do end end}");
        const Job job({}, {}, {.time = std::chrono::hours(1), .scriptTime = std::chrono::seconds(1)});
        const Guess found = guess(endless, {}, {}, job);
        QVERIFY(text(found.standingOf(nullptr)).startsWith("Nothing fits: too few cases could be solved in time."));
        const std::vector<std::string> settings{"a=1..2", "b=1..2"};
        const Job hasty({}, {}, {.time = std::chrono::hours(1), .scriptTime = {}});
        QVERIFY(
            errorOf([&] { return guess(endless, settings, {}, hasty); }).endsWith("could not be solved in time"));
    }

    static void aSumOfHeapsGetsTheRuleOfOne() {
        const Guess found = guessFor(subjectOf(R"(return {state = "multiset", moves = function(a)
            for i, n in ipairs(a) do for take = 1, min(n, 6) do move(with(a, i, n - take)) end end end})"),
                                     {"a=lists(2,0..40)"});
        QCOMPARE(wordsOf(found), "g(a) = xor(x mod 7 : x ∈ a)\n");
    }

    static void scoresAndDrawsHaveRulesOfTheirOwn() {
        const Guess greedy = guessFor(subjectOf(R"(return {state = "multiset", moves = function(a)
            for i, x in ipairs(a) do score(x, without(a, i)) end end})"),
                                      {"a=lists(5,0..5)"});
        QCOMPARE(greedy.patterns.at(0).gives, Pattern::Gives::Score);
        QCOMPARE(text(*greedy.patterns[0].at({{1, 20, 300, 4000}})), "3719");
        const Guess passing = guessFor(subjectOf(R"(return {cycles = true, moves = function(a, b)
            if a > 0 then move(a - 1, b) end if b % 3 == 1 then move(a, b) end end})"),
                                       {"a=0..15", "b=0..15"});
        QVERIFY(wordsOf(passing).endsWith("It is a draw exactly when b mod 3 = 1.\n"));
        QCOMPARE(passing.patterns.back().gives, Pattern::Gives::Draws);
    }

    static void geometricBandsAreOneLine() {
        const SharedRuleset divide =
            loadScript({"game", "function moves(n) for k = 2, 9 do if n > 0 then move(n // k) end end end"});
        const Guess found = guess(*divide, {}, patient());
        QCOMPARE(text(found.patterns.at(0).words.at(0)), "g(n) = g(⌊n / 18⌋)");
        QCOMPARE(
            wordsOf(found.patterns.at(1).words),
            "Replace n by ⌊n / 18⌋ as long as n ≥ 18. Then: The player to move loses exactly when n = 0 or n ≥ 9.");
    }

    static void farRunsAreFoundFromFewCases() {
        const auto answerAt = [](Item n) -> Item {
            return (n >= 4 ? 1 : 0) + (n >= 82 ? 1 : 0) + (n >= 6724 ? 1 : 0) + (n >= 50626 ? 1 : 0);
        };
        Items table(1000);
        std::ranges::generate(table, [&, n = 0]() mutable { return answerAt(n++); });
        patterns::Runs runs = patterns::Runs::of(table, 0);
        int asked = 0;
        runs.extend([&](Item n) { return ++asked < 100 ? std::optional(answerAt(n)) : std::nullopt; });
        const patterns::Finding found = listRuns(runs, patterns::Topic::Value, {{Kind::Counts, {"n"}}});
        QVERIFY(text(found.words[0]).contains("0–3 → 0, 4–81 → 1, 82–6723 → 2, 6724–50625 → 3, 50626–"));
        QVERIFY(evaluate(*found.proviso, {{runs.last}}) == 1 && evaluate(*found.proviso, {{runs.last + 1}}) == 0);
    }

    static void whenNothingFitsTheZerosAreShown() {
        const Guess found = guess(*parseRuleset("officers"), 255, patient());
        QVERIFY(found.patterns.empty());
        QVERIFY(wordsOf(found.evidence).contains("The player to move loses at: 0, 1, 4, 12, 20, 30"));
    }

    static void aScriptThatAlwaysFailsIsAnError() {
        QVERIFY(errorOf([] {
                    return guessFor(subjectOf("return {moves = function(a, b) mvoe(a) end}"), {"a=0..9", "b=0..9"});
                }).contains("mvoe"));
    }

    static void theSearchCanBeCancelled() {
        std::stop_source stop;
        int reports = 0;
        const Job job = patient(stop.get_token(), [&](std::size_t, std::size_t) {
            static_cast<void>(++reports == 30 && stop.request_stop());
        });
        Random random(1);
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, static_cast<void>(findRules(randomQuestions(TableShape::Pairs, 2, 500, random), job)));
    }

    // The benchmark measures the same with more tables, and with the longer searches.
    static void randomTablesGiveNoPattern() {
        Random random(1);
        int found = 0;
        for (const TableShape shape : {TableShape::Counts, TableShape::Pairs, TableShape::Lists}) {
            for (const int perThousand : {500, 30, 5, 980}) {
                patterns::Questions questions = randomQuestions(shape, 3, perThousand, random);
                questions.lastEffort = 0;
                found += findRules(questions, patient()).empty() ? 0 : 1;
            }
        }
        QCOMPARE(found, 0);
    }
};

QTEST_GUILESS_MAIN(GuessTest)
#include "guess_test.moc"
