#include <QDir>
#include <QFile>
#include <QScopeGuard>
#include <clocale>

#include "model/core/edits.h"
#include "model/explain/explanation.h"
#include "model/scripts/script.h"
#include "model/solve/table.h"
#include "support/minimax.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;
using namespace std::chrono_literals;

namespace {

Analysis analyseScript(const std::string& source, const std::string& position = "g(5)", const Job& job = {}) {
    return Analysis(parsePosition(position, job, {loadScript({"g", source}, job)}), job);
}

QString errorIn(const std::string& source, const std::string& position = "g(5)") {
    const Job job({}, {}, {.scriptTime = 1s, .megabytes = 20});
    return errorOf([&] { return analyseScript(source, position, job); });
}

void checkAgainstMinimax(const Position& position) {
    Minimax minimax;
    const Analysis analysis(position);
    QVERIFY2(analysis.outcome() == minimax.outcome(position), qPrintable(text(position)));
    for (const Player player : bothPlayers) {
        QVERIFY2(analysis.winning(player).page(0, 10'000) == minimax.winningMoves(position, player),
                 qPrintable(text(position)));
    }
}

}  // namespace

class ScriptsTest : public QObject {
    Q_OBJECT

private slots:
    static void theCoinGameFromItsRulesGivesTheBuiltInValues() {
        const Scripts scripts{exampleScript("goldsilver")};
        for (int gold = 0; gold <= 24; ++gold) {
            for (int silver = 0; silver <= 12; ++silver) {
                const QString bag = QString("(%1,%2)").arg(gold).arg(silver);
                const Analysis scripted(parsePosition("goldsilver" + bag.toStdString(), {}, scripts));
                const Analysis builtIn = analyse("coins" + bag);
                QCOMPARE(text(scripted.value()), text(builtIn.value()));
                for (const Player player : bothPlayers) {
                    QCOMPARE(text(scripted.winning(player).count()), text(builtIn.winning(player).count()));
                }
            }
        }
    }

    static void everyExampleAgreesWithMinimax() {
        Random random(8);
        const QFileInfoList files = QDir(sourceFile("resources/scripts")).entryInfoList({"*.lua"});
        QVERIFY(files.size() >= 4);
        for (const QFileInfo& file : files) {
            const SharedRuleset ruleset = exampleScript(file.baseName());
            // Minimax knows no other ending than that who cannot move loses.
            const std::vector games{Component(ruleset, ruleset->description().example)};
            const int rounds = Position(games, usualConventionOf(games)).hasValues() ? 12 : 0;
            for (int round = 0; round < rounds; ++round) {
                const Position alone({Component(ruleset, ruleset->randomState(random, 1), round % 3 == 0)});
                const char* const other = std::array{" + nim(2)", " + coins(2,1)", " + {1|-1}", ""}[round % 4];
                const Position position = parsePosition(toText(alone) + other, {}, {ruleset});
                checkAgainstMinimax(position);
                QVERIFY(explain(Analysis(position), Player::Left, {}).size() >= 2);
            }
        }
    }

    static void scriptsOfKnownGamesGiveTheirValues() {
        const Scripts scripts{loadScript({"pins", "function moves(n) for take = 1, 2 do for a = 0, n - take do"
                                                  " split(a, {n - take - a}) end end end"}),
                              loadScript({"cake", R"(
                function left(r, c) for k = 1, c - 1 do split({r, k}, {r, c - k}) end end
                function right(r, c) for k = 1, r - 1 do split({k, c}, {r - k, c}) end end)"}),
                              loadScript({"four", R"(
                function moves(a, b, c, d)
                  for k = 0, a - 1 do move(k, b, c, d) end
                  for k = 0, b - 1 do move(a, k, c, d) end
                  for k = 0, c - 1 do move(a, b, k, d) end
                  for k = 0, d - 1 do move(a, b, c, k) end
                end)"})};
        for (const char* zero : {"pins(70,3) + kayles(70,3)", "cake(3,8) - cutcake(3,8)", "four(1,2,5,7) + *"}) {
            QCOMPARE(text(valueOf(parsePosition(zero, {}, scripts))), "0");
        }
    }

    static void optionsThatRepeatCountOnce() {
        const Analysis analysis = analyseScript(
            "function moves(n) if n == 5 then move(0) move(0) split(0) split(1, 2) split(2, {1}) end end");
        QCOMPARE(text(analysis.legal(Player::Left).count()), "2");
        QCOMPARE(text(analysis.winning(Player::Left).count()), "2");
    }

    static void aLongChainOfMovesNeedsNoStack() {
        QCOMPARE(text(analyseScript("function moves(n) if n > 0 then move(n - 1) end end", "g(300001)").value()),
                 "*");
        QCOMPARE(text(analyseScript("function moves(n) if n > 0 then move(n // 2) end end", "g(10^18)").value()),
                 "0");
    }

    static void mistakesNameTheirLine_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* body, const char* expected) {
            QTest::newRow(name) << QString("function moves(n)\n%1\nend").arg(body)
                                << "g.lua, line 2: " + QString(expected);
        };
        row("syntax", "x = = 1", "unexpected symbol");
        row("nil", "local x = n + y", "attempt to perform arithmetic");
        row("floor division", "local x = n // (n - 5)", "attempt to");
        row("remainder", "local x = n % 0", "attempt to perform 'n%");
        QTest::newRow("division further down")
            << "function moves(n)\nlocal a = n - 5\nlocal b = a + 1\nmove(b // a)\nend"
            << "g.lua, line 4: attempt to";
        QTest::newRow("division at the top") << "local a = 0\n\nlocal b = 1 // a" << "g.lua, line 3: attempt";
        row("negative", "move(n - 6)", "a count must be a whole number from 0 to 2*10^18, but this is -1 (n = 5)");
        row("fraction", "split(n / 2)", "a count must be a whole number from 0 to 2*10^18, but this is 2.5");
        row("rounded", "move(2^60 + 1)", "a count must be a whole number");
        row("arity", "move(1, 2)", "move takes as many counts");
        row("table", "split({1, 2})", "each state in a split");
        row("recursion", "local function f() return 1 + f() end f()", "the memory allowed");
        row("cycle", "move((n + 1) % 6)",
            "every game must end, but these moves go round in a cycle: 5 → 0 → 1 → 2 → 3 → 4 → 5");
        row("caught cycle", "pcall(move, n)", "every game must end");
        row("growth", "move(n + 1)", "the memory allowed is used up: play has gone");
        row("loop", "while true do end", "the 1 s allowed are used up");
        row("caught loop", "while true do pcall(function() while true do end end) end", "the 1 s allowed");
        row("caught memory", "t = {} while true do pcall(function() t[#t + 1] = ('x'):rep(99999) end) end",
            "the memory allowed");
        row("long library loop", "(''):rep(1e18)", "rep is limited");
        QTest::newRow("no function") << "x = 1" << "g.lua: a script must define either";
        QTest::newRow("one side") << "function left(n) end" << "g.lua: a script must define either";
        QTest::newRow("five counts") << "\nfunction moves(a, b, c, d, e) end"
                                     << "g.lua, line 2: a state has one to four";
        QTest::newRow("top level") << "\n\nmove(1)" << "g.lua, line 3: move can be called only from";
        QTest::newRow("binary") << "\x1bLuaT" << "g.lua: attempt to load a binary chunk";
    }

    static void mistakesNameTheirLine() {
        QFETCH(const QString, source);
        QFETCH(const QString, expected);
        const QString error = errorIn(source.toStdString());
        // Memory can run out before any line has been noted.
        QVERIFY2(error.startsWith(expected) || (source.contains("1 + f()") && error.contains("the memory allowed")),
                 qPrintable(error));
    }

    static void onlyHarmlessNamesAreLeft() {
        QCOMPARE(errorIn(R"(
            local names = {}
            for name in pairs(_G) do names[#names + 1] = name end
            for name in pairs(string) do names[#names + 1] = name end
            table.sort(names)
            error(table.concat(names, " "), 0))"),
                 "g.lua, line 6: _G assert byte char error format ipairs len lower math move next pairs pcall rep "
                 "reverse "
                 "select split string sub table tonumber tostring type upper");
    }

    static void aScriptMayCatchItsOwnErrors() {
        QCOMPARE(text(analyseScript("function moves(n) if n == 5 and not pcall(error, 'x') then move(0) end end")
                          .value()),
                 "*");
    }

    static void cancelStopsALoopThatCatchesEverything() {
        std::stop_source stop;
        int reports = 0;
        const Job job(stop.get_token(),
                      [&](std::size_t, std::size_t) { std::ignore = ++reports > 10 && stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            analyseScript("function moves(n) while true do pcall(function() while true do end end) end end", "g(5)",
                          job));
    }

    static void cancelStopsTheCompiler() {
        std::string source = "function moves(n) end x = a";
        while (source.size() < 900'000) {
            source += " or a";
        }
        std::stop_source stop;
        const Job job(stop.get_token(), [&](std::size_t, std::size_t) { stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = loadScript({"g", source}, job));
    }

    static void manyScriptsShareOneCapOnMemory() {
        const Job job({}, {}, {.megabytes = 20});
        Scripts held;
        const QString error = errorOf([&] {
            while (held.size() < 20) {
                held.push_back(loadScript(
                    {"g" + std::to_string(held.size()), "function moves(n) end x = ('ab'):rep(500000)"}, job));
            }
        });
        QVERIFY2(error.contains("the memory allowed") && held.size() >= 5, qPrintable(error));
    }

    static void aLargerBudgetGetsFurther() {
        const Position position = parsePosition(
            "g(200000)", {}, {loadScript({"g", "function moves(n) if n > 0 then move(n - 1) end end"})});
        QVERIFY(errorOf([&] {
                    return valueOf(position, Job({}, {}, {.megabytes = 5}));
                }).contains("the memory allowed"));
        QCOMPARE(text(valueOf(position)), "0");
    }

    static void aScriptIsNotAskedAgainForAMoveThatIsShown() {
        const Analysis analysis = analyseScript(
            "function moves(n) if n == 5 then assert(not asked) asked = true move(0) end end", "g(0,5)");
        const SumMove move = analysis.winning(Player::Left).at(0);
        QCOMPARE(text(describe(analysis.position(), move)), "Heap 1: from 5 to 0");
        QCOMPARE(text(afterMove(analysis.position(), move)), "g(0,0)");
    }

    static void namesComeFromFiles() {
        const std::vector<std::pair<std::string, std::string>> rows{
            {"some/where/Take-Half.lua", "take_half"},
            {"two words.v2.lua", "two_words_v2"},
            {"nim.lua", "nim"},
            {"1537D.lua", "my_1537d"},
            {".lua", "_lua"},
            {"c.lua", "my_c"},
            {"vv.lua", "my_vv"},
            {"a+b (1).lua", "my_a_b_1"},
            {"取石子.lua", "my_game"},
            {"第3题.lua", "my_3"},
            {"\xff.lua", "my_game"},
            {std::string(70, 'x') + ".lua", "my_" + std::string(51, 'x')}};
        for (const auto& [path, name] : rows) {
            QCOMPARE(text(scriptNamesOf({path}).at(0)), text(name));
            QCOMPARE(text(valueOf(parsePosition(name + "(1)", {}, {loadScript({name, "function moves(n) end"})}))),
                     "0");
        }
        QVERIFY(scriptNamesOf({"甲.lua", "乙.lua", "my_game.lua"}, {"my_game_2"}) ==
                (std::vector<std::string>{"my_game_3", "my_game_4", "my_game"}));
        QCOMPARE(text(noteOnName("a/1537D.lua", "my_1537d").value()), "the game in 1537D.lua is called my_1537d");
        QCOMPARE(text(noteOnName("甲/取石子.lua", "my_game").value()), "the game in 取石子.lua is called my_game");
        QVERIFY(text(noteOnName("nim.lua", "nim").value()).contains("takes the place of the built-in game"));
        QVERIFY(!noteOnName("a/thirds.lua", "thirds"));
        for (const char* name : {"", "2nd", "c", "a+b"}) {
            QVERIFY(errorOf([&] {
                        return loadScript({name, "function moves(n) end"});
                    }).contains("cannot name a game"));
        }
    }

    static void aPreviewMarksAnErrorAndGoesOn() {
        std::vector<PreviewRow> rows;
        previewScript({"g", "function moves(n)\n assert(n ~= 4)\n if n > 1 then move(n - 2) end end"}, {}, rows);
        QCOMPARE(rows.size(), 41U);
        QCOMPARE(text(rows[4].options), "g.lua, line 2: assertion failed! (n = 4)");
        QCOMPARE(text(rows[4].value) + text(rows[5].value) + text(rows[6].value) + text(rows[7].value), "!0?1");
        QCOMPARE(text(rows[7].options), "5 [0]");
    }

    // The states are asked for from small to large, and the moves go both ways.
    static void aMapHasGapsOnlyWhereAnErrorCanFollow() {
        const SharedRuleset ruleset = loadScript({"g", R"(function moves(x, y)
            assert(x ~= 3 or y ~= 5)
            if x == 7 and y == 2 then move(x, y) end
            if x < 20 then move(x + 1, y) end end)"});
        const ValueMap& map = *ruleset->as<ValueMap>();
        map.fill(20, 9, {});
        for (Count x = 0; x <= 20; ++x) {
            for (Count y = 0; y <= 9; ++y) {
                const std::optional<ValueMap::Gap> gap = map.gapAt(x, y);
                QCOMPARE(gap.has_value(), (y == 5 && x <= 3) || (y == 2 && x <= 7));
                if (gap) {
                    QCOMPARE(gap->own, x == (y == 5 ? 3U : 7U));
                    QVERIFY(
                        text(gap->cause).contains(y == 5 ? "line 2: assertion failed! (x = 3, y = 5)" : "cycle"));
                } else {
                    QCOMPARE(map.at(x, y).nimber.size, x % 2);
                }
            }
        }
        QVERIFY(errorOf([&] { return valueOf(parsePosition("g(0,5)", {}, {ruleset})); }).contains("assertion"));
    }

    static void onlyGrowingPlayIsSuspectedOfNeverEnding() {
        QVERIFY(errorIn("function moves(n) move(n + 1) end").contains("may never end"));
        for (const char* finite :
             {"function moves(n) if n > 0 then move(n - 1) end end",
              "function moves(n) if n > 0 then move(n - 1) end while n == 10^9 - 3 do end end"}) {
            const QString error = errorIn(finite, "g(10^9)");
            QVERIFY2(error.contains("the search is not finished, and was following 1000000000 → 999999999"),
                     qPrintable(error));
        }
    }

    static void aScriptIgnoresTheLocale() {
#ifdef _WIN32
        QSKIP("no program of ours leaves the C locale there");
#else
        const auto restore = qScopeGuard(
            [before = std::string(std::setlocale(LC_ALL, nullptr))] { std::setlocale(LC_ALL, before.c_str()); });
        for (const char* locale : {"en_US.UTF-8", "de_DE.UTF-8", "de_DE", "tr_TR.UTF-8"}) {
            if (std::setlocale(LC_ALL, locale) == nullptr) {
                QSKIP("it needs the package locales-all");
            }
            QCOMPARE(errorIn(R"(function moves(n)
                local words = {"b", "A", "a", "B"}
                table.sort(words)
                error(table.concat({tostring("a" < "B"), table.concat(words), tostring(3/2), 4/2, 0.25 .. "",
                    tostring(tonumber("1,5")), tonumber("1.5") * 2, ("%.1f %g"):format(2.5, 0.5), ("i"):upper(),
                    ("I"):lower(), ("\xe4"):upper():byte(), ("\xc4"):lower():byte(), #("%q"):format("\x85")}, " "), 0) end)"),
                     "g.lua, line 4: false ABab 1.5 2.0 0.25 nil 3.0 2.5 0.5 I i 228 196 3 (n = 5)");
            QCOMPARE(uselocale(nullptr), LC_GLOBAL_LOCALE);
        }
#endif
    }

    static void aScriptWithNoMovesIsFoundByRunningIt() {
        for (const char* source : {"function moves(n) return {n - 1} end -- no move, no split",
                                   "function moves(n) if n > 0 then moves(n - 1) end end",
                                   "function left(x, y) local removed = 1 end function right(x, y) end"}) {
            QVERIFY2(offersNoMoves({"g", source}, {}), source);
        }
        for (const char* source : {"function moves(n) if n > 0 then _G['mo' .. 've'](0) end end",
                                   "function moves(n) if n >= 500 then split(1, 2) end end",
                                   "function left(n) end function right(n) if n > 3 then move(0) end end",
                                   "function moves(n) error() end", "function moves(n) while true do end end"}) {
            QVERIFY2(!offersNoMoves({"g", source}, {}), source);
        }
    }
};

QTEST_GUILESS_MAIN(ScriptsTest)
#include "scripts_test.moc"
