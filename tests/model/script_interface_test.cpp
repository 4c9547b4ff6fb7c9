// Scripts that return a table: their states, their notation, their helpers and their mistakes.
#include "model/core/edits.h"
#include "model/scripts/scripted_game.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;
using namespace std::chrono_literals;

namespace {

Position positionIn(const std::string& source, const std::string& position, const Job& job = {}) {
    return parsePosition(position, job, {loadScript({"g", source}, job)});
}

QString errorIn(const std::string& source, const std::string& position = "g(5)") {
    const Job job({}, {}, {.scriptTime = 1s, .megabytes = 20});
    return errorOf([&] { return Analysis(positionIn(source, position, job), job); });
}

std::string withState(const std::string& kind) {
    return "return {state = '" + kind + "', moves = function(s) end}";
}

// What the script prints for these expressions.
QString printed(const std::string& expressions) {
    QString lines;
    const QString error = errorOf([&] {
        return loadScript({"g", "print(" + expressions + ") return {moves = function(n) end}",
                           [&](const std::string& line) { lines += text(line); }});
    });
    return lines.isEmpty() ? error : lines;
}

QStringList movesOf(const Position& position) {
    QStringList words;
    for (const SumMove& move : legalMoves(position, Player::Left).page(0, 100)) {
        words << text(describe(position, move)) + " / " + text(spell(position, move));
    }
    return words;
}

}  // namespace

class ScriptInterfaceTest : public QObject {
    Q_OBJECT

private slots:
    static void termsAreWrittenOneWay_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("written");
        const auto row = [](const std::string& source, const char* typed, const char* written) {
            QTest::newRow(typed) << text(source) << typed << written;
        };
        row(withState("list"), "g(3, -1, 10^3) + g()", "g(3,-1,1000) + g()");
        row(withState("multiset"), "g(3,-1,2)", "g(-1,2,3)");
        row(withState("word"), "g('aB') - g(a b) + g(+-(()))", "g(aB) - g(ab) + g(+-(()))");
        row(withState("grid"), "g(x. | .o) + g(2x3) + g(abc|d)", "g(x.|.o) + g(...|...) + g(abc|d)");
        row("return {moves = function(n) end}", "g(4,-2)", "g(4,-2)");
        row("return {parameters = {'a', 'b'}, moves = function(x, y) end}", "g[2, -5](1,2)", "g[2,-5](1,2)");
        row("return {misere = true, moves = function(n) end}", "g(1) + nim(2)", "misere: g(1) + nim(2)");
        row("return {misere = true, moves = function(n) end}", "normal: g(1)", "normal: g(1)");
        row("return {start = function(n) return n, n - 1 end, moves = function(n, k) end}", "g(9) + g(5,2)",
            "g(9,8) + g(5,2)");
        row("return {start = function(n) return 2 * n end, moves = function(n) end}", "g(9,1) + g(=3)",
            "g(=18,2) + g(=3)");
        row("return {state = 'word', start = function(n) return ('+'):rep(n) end, moves = function(s) end}", "g(3)",
            "g(=+++)");
        row("return {start = function(a) return #a, sum(a) end, moves = function(x, y) end}", "g(5,6,7)",
            "g(=3,18)");
        row("return {state = 'list', moves = function(a) score(1, a) end}", "g(1,2; -4)", "g(1,2;-4)");
        row("return {state = 'multiset', moves = function(a, x, y) end}", "g(3,1) + g(2; 9,-1)",
            "g(1,3;0,0) + g(2;9,-1)");
        row("return {state = 'word', start = function(s) return s, #s end, moves = function(s, k) score(1, s, k) "
            "end}",
            "g(ab) + g(=b;7;-2)", "g(=ab;2) + g(=b;7;-2)");
    }

    static void termsAreWrittenOneWay() {
        QFETCH(const QString, source);
        QFETCH(const QString, typed);
        QFETCH(const QString, written);
        const Position position = positionIn(source.toStdString(), typed.toStdString());
        QCOMPARE(text(position), written);
        QVERIFY(positionIn(source.toStdString(), written.toStdString()) == position);
    }

    static void anyWordOrGridReadsBack() {
        Random random(17);
        const std::string letters = "()|\\;=\"' sx3,";
        for (const std::string kind : {"word", "grid"}) {
            const SharedRuleset game = loadScript({"g", withState(kind)});
            for (int round = 0; round < 2000; ++round) {
                Items items(random.between(0, 5));
                for (Item& item : items) {
                    item = kind == "grid" && random.between(0, 4) == 0
                               ? rowEnd
                               : letters[random.between(0, letters.size() - 1)];
                }
                if (kind == "grid" && !items.empty()) {
                    items.push_back(rowEnd);
                }
                const Position position(
                    {Component(game, static_cast<const Scripted&>(game->board()).cellWith(items))});
                QVERIFY2(parsePosition(toText(position), {}, {game}) == position, qPrintable(text(position)));
            }
        }
    }

    static void helpersGiveExactAnswers() {
        QCOMPARE(printed("min(3, 1), max{4, 9, 2}, abs(-7), gcd(12, -18), gcd{}, sum{1, 2, 3}, xor(1, 3), xor{}"),
                 "1  9  7  6  0  6  2  0");
        QCOMPARE(printed("isprime(1), isprime(2), isprime(-7), isprime(3215031751), isprime((1 << 61) - 1)"),
                 "false  true  false  false  true");
        QCOMPARE(printed("with({1, 2}, 1, 5), with({1}, 2, 7), without({1, 2, 3}, 2), with('abc', 2, 'x'), "
                         "without('abc', 3)"),
                 "{5, 2}  {1, 7}  {1, 3}  axc  ab");
        QCOMPARE(
            printed("(function(g) local h = with(g, 1, 2, 'x') h[2][1] = 'o' return g, h end){{'.', '.'}, {'.'}}"),
            "{{., .}, {.}}  {{., x}, {o}}");
        QCOMPARE(printed("count({1, 2, 1}, 1), count('abca', 'a'), count({{'x'}, {'.', 'x'}}, 'x'), count({2, 4, "
                         "5}, isprime)"),
                 "2  2  2  2");
        QVERIFY(printed("sum(1 << 62, 1 << 62)").contains("does not fit in 64 bits"));
        QVERIFY(printed("abs(math.mininteger)").contains("does not fit in 64 bits"));
        QVERIFY(printed("with({1}, 0, 1)").contains("the places run from 1 to 2, not 0"));
        QVERIFY(printed("max{}").contains("the list is empty"));
    }

    static void aWordsLettersCanBeIndexed() {
        const std::string source =
            "return {state = 'word', moves = function(s) for i = 1, #s do"
            " if s[i + 1] and s[i] ~= s[i + 1] then move(s:sub(1, i - 1) .. s:sub(i + 2)) end end end}";
        QCOMPARE(text(valueOf(positionIn(source, "g(0100)"))), "*");
        QCOMPARE(errorIn("function moves(n) assert(('ab')[1] == nil) end"), "no error");
        QVERIFY(offersNoMoves(
            {"g", "return {state = 'grid', moves = function(g) if g[1][1] == 0 then move{} end end}"}, {}));
    }

    // It may use the helpers' names for its own globals, and count on their being nil.
    static void aScriptOfGlobalsRunsAsBefore() {
        QCOMPARE(text(valueOf(positionIn(R"(
            function moves(n)
              sum = (sum or 0) + 1
              if not max and score == nil and n > 0 then move(min(n, 3) - 1) end
            end
            return {misere = true, anything = 1})",
                                         "g(5)"))),
                 "*");
        QVERIFY(errorIn("function moves(n) move(-1) end").contains("from 0 to 2*10^18"));
        QVERIFY(errorIn("function moves(n) score(1, 0) end").contains("a script that returns a table"));
        QVERIFY(loadScript({"g", "function moves(n) end return {}"})->as<ScriptedGame>()->signature().remark());
        QCOMPARE(
            errorIn("local least = min return {moves = function(n) if n > 0 then move(least(n - 1, 2)) end end}"),
            "no error");
    }

    static void mistakesAreExplained_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* source, const char* expected, const char* position = "g(5)") {
            QTest::newRow(expected) << source << position << expected;
        };
        row("return {\nmoves = function(n) end,\nmisere_ = true}",
            "line 3: the returned table has no key misere_; did you mean misere?");
        row("return {move = function(n) end}", "did you mean moves?");
        row("return {function(n) end}", "needs a key");
        row("return {state = 'array', moves = function(n) end}", "state must be \"counts\", \"list\"");
        row("return {parameters = 'k', moves = function(n) end}", "parameters must be a list");
        row("return {parameters = {'k'}, moves = function(n, k) end}", "the parameter k needs a name of its own");
        row("return {parameters = {'k'}, moves = function(n) end}", "one number for each of its parameters: k",
            "g[1,2](5)");
        row("return {state = 'list', moves = function(...) end}", "must name the list, word or grid");
        row("return {state = 'list', moves = function(a, last) move(a) end}",
            "which is 2, but got 1 (a = (5), last = 0)");
        row("return {state = 'list', moves = function(a) end}", "expected \",\" between two numbers", "g(5 7)");
        row("return {state = 'grid', moves = function(g) end}", "between two rows, found \",\"", "g(0,0|0,0)");
        row("return {moves = function(a, b, c, d, e, f, g, h, i) end}", "1 to 8 counts");
        row("return {left = function(n) end}", "either moves, or both left and right");
        row("return {moves = function(n) end\nmisere = true}", "a comma must follow");
        row("return {moves = function(n) move(floor(n / 2)) end}", "write math.floor");
        row("return {moves = function(n) mvoe(0) end}", "did you mean move?");
        row("return {moves = function(n) move(n - k) end}", "k has no value");
        row("return {moves = function(n) n += 1 end}", "Lua has no +=");
        row("return {moves = function(a) for i = 1, #a do end end}", "unless the script is a table");
        row("return {state = 'list', moves = function(a) move{a[0] + 1} end}", "a place outside 1 to #list");
        row("return {state = 'list', moves = function(a) move(1) end}",
            "is a list in braces, but this is a number (a = (5))");
        row("return {state = 'list', moves = function(a) move{0.5} end}", "but this is 0.5");
        row("return {state = 'word', moves = function(s) s:find('a') end}", "no string patterns");
        row("return {state = 'word', moves = function(s) move('\\n') end}", "this is byte 10");
        row("return {state = 'word', moves = function(s) move(s .. s) end}", "at most 10000 items");
        row("return {state = 'grid', moves = function(g) move{{1}} end}", "a string of one letter");
        row("return {moves = function(n) move(n) end}", "say cycles = true");
        row("return {over = function(n) return true end, moves = function(n) end}", "but it gave boolean (n = 5)");
        row("return {over = function(n) end, moves = function(n) split(1, 1) end}", "cannot split");
        row("return {over = function(n) end, moves = function(n) end}", "cannot be part of a sum", "g(5) + nim(1)");
        row("return {over = function(n) move(0) end, moves = function(n) end}", "move can be called only from");
        row("return {misere = true, moves = function(n) score(1, 0) end}", "is won on points");
        row("return {start = function(n) return n < 5 and n end, moves = function(n) end}",
            "column 3: the script's start says");
        row("return {example = '1,x', moves = function(n) end}", "line 1: example: expected a count");
        row("return {moves = function(n) if n > 0 then score((n % 2 * 2 - 1) * 2000000000000000000, n - 1) end "
            "end}",
            "a lead can be at most");
    }

    static void mistakesAreExplained() {
        QFETCH(const QString, source);
        QFETCH(const QString, position);
        QFETCH(const QString, expected);
        const QString error = errorIn(source.toStdString(), position.toStdString());
        QVERIFY2(error.contains(expected), qPrintable(error));
    }

    static void allThatIsNewKeepsToTheBudget_data() {
        QTest::addColumn<QString>("source");
        const QString sparse = "local t = {} for p = 61, 0, -1 do t[1 << p] = 1 end ";
        const QString longList = "local t = {} for i = 1, 10000 do t[i] = i end ";
        for (const QString& source :
             QStringList{"return {start = function(n) while true do end end, moves = function(n) end}",
                         "return {over = function(n) for _ in abs, 1 do end end, moves = function(n) end}",
                         "return {cycles = true, moves = function(n) move(n + 1) end}",
                         "return {moves = function(n) score(1, n + 1) end}",
                         "return {state = 'list', misere = true, moves = function(a) move{a[1] + 1} end}",
                         sparse + "return {state = 'list', moves = function(a) move(t) end}",
                         sparse + "return {moves = function(n) sum(t) end}",
                         "local function f() return count({1, 2}, function() while true do end end) end return "
                         "{moves = function(n) f() end}",
                         sparse + "return {moves = function(n) with({t}, 1, 1) end}",
                         longList + "return {moves = function(n) for i = 1, 1e9 do xor(without(t, 1)) end end}",
                         "return {moves = function(n) for i = 1, 1e12 do isprime(2305843009213693951) end end}"}) {
            QTest::newRow(qPrintable(source)) << source;
        }
    }

    static void allThatIsNewKeepsToTheBudget() {
        QFETCH(const QString, source);
        const QString error = errorIn(source.toStdString());
        QVERIFY2(error.contains("allowed") || error.contains("at most 10000 items"), qPrintable(error));
    }

    static void movesSayWhatTheyChange() {
        QCOMPARE(
            movesOf(positionIn("return {state = 'list', moves = function(a) move(with(a, 2, 0)) move(without(a, 1))"
                               " label('swap', 1, 'and', 3) move{a[3], a[2], a[1]} split({1}, {}) end}",
                               "g(4,5,6)")),
            (QStringList{"Leave () + (1) / to ()+(1)", "At place 2, turn 5 into 0 / to (4,0,6)",
                         "At place 1, remove 4 / to (5,6)", "swap 1 and 3 / to (6,5,4)"}));
        QCOMPARE(movesOf(positionIn("return {state = 'grid', moves = function(g) move(with(g, 2, 1, 'x')) end}",
                                    "g(2x2) + g(x|o)"))
                     .value(0),
                 "State 0: a2 → x / to ..|x.");
    }

    static void aScoreIsKeptInThePosition() {
        const Position start = parsePosition("removal(4,5,1,3)", {}, {contestScript("removal")});
        const Position after = afterMove(start, Analysis(start).best(Player::Right).at(0));
        QCOMPARE(text(after), "removal(4,5,1;-3)");
        QCOMPARE(text(Analysis(after).verdict().scores.value()[0]), "-3");
    }

    static void aPreviewPrintsEachStateOnce() {
        std::vector<PreviewRow> rows;
        QStringList lines;
        previewScript({"g",
                       "print('top') return {start = function(n) return n, 0 end, misere = true,"
                       " moves = function(n, k) print(n) if n > 0 then move(n - 1, k) end end}",
                       [&](const std::string& line) { lines << text(line); }},
                      {}, rows);
        QCOMPARE(lines.mid(0, 4), (QStringList{"top", "0", "1", "2"}));
        QCOMPARE(text(rows[1].state) + ' ' + text(rows[1].value) + ' ' + text(rows[1].options),
                 "1 = (1,0) P (0,0) [N]");
    }
};

QTEST_GUILESS_MAIN(ScriptInterfaceTest)
#include "script_interface_test.moc"
