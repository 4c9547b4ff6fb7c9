#include "model/scripts/script.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// Every global, and every function of the libraries, has been replaced by the time the body runs.
const char* const vandal = R"(
    local rep, insert, remove, sort, concat, unpack = string.rep, table.insert, table.remove, table.sort, table.concat, table.unpack
    local pcall, next, G, sparse = pcall, next, _G, {}
    for power = 61, 0, -1 do sparse[1 << power] = 1 end
    local function zero() return 0 end
    for _, library in next, {string, table, math, G} do for name in next, library do library[name] = zero end end
)";

Value run(const std::string& source, const Job& job) {
    return valueOf(parsePosition("g(1)", job, {loadScript({"g", source}, job)}), job);
}

}  // namespace

class SandboxTest : public QObject {
    Q_OBJECT

private slots:
    static void noGuardUsesWhatAScriptCanChange() {
        const Job job({}, {}, {.megabytes = 20});
        const std::vector<std::pair<const char*, const char*>> rows{
            {"rep('', 1 << 62)", "rep is limited"},
            {"rep('', '0x4000000000000000', '')", "rep is limited"},
            {"rep(rep('x', 1e6), 1e6)", "too large"},
            {"rep(rep('x', 1e3), 1e6)", "the memory allowed"},
            {"insert(sparse, 1, 0)", "insert is limited"},
            {"remove(sparse, 1)", "remove is limited"},
            {"sort(sparse)", "too big"},
            {"concat(sparse, '', 1, 1 << 62)", "invalid value"},
            {"unpack({}, 1, 1 << 62)", "too many results"},
            {"local x <close> = ''", "non-closable"},
            {"local x <close> = {__close = zero, __gc = zero}", "non-closable"},
            {"(''):find('.-.-.-x')", "method 'find'"}};
        for (const auto& [body, expected] : rows) {
            const QString error = errorOf([&, body = body] { return run(vandal + std::string(body), job); });
            QVERIFY2(error.contains(expected), qPrintable(body + (": " + error)));
        }
    }

    // A script that has a name of the meter's runs as it is written.
    static void theMeterChangesNoResult() {
        for (const std::string body :
             {"for i = 1, 3 do for j = i, 1, -1 do x = x * 3 + j end end",
              "local function two() return 2, 5 end for i = 1, two() do x = x + i end",
              "local function sum(k) for i = 1, k > 0 and sum(k - 1) + 1 or 0 do x = x + i end return k end sum(4)",
              "for --[[a]] i -- b\n = 0.5, 2 -- c\n do x = x + i end",
              "for i = 1, (function() for j = 1, 2 do x = x + j end return 3 end)()do x = x * i end",
              "for i = 1, 9 do if i % 2 == 0 then goto next end local y = i x = x + y ::next:: end",
              "local function f()(function() x = 7 end)() end f() repeat local y = x until y",
              "x = 'for i = 1, 2 do' .. [==[ while ]] function() ]==] .. \"\\\" goto \\\\\"",
              "for i = 1, 2, nil do end", "for i = 1, {} do end", "for i = 1, 2, 0 do end",
              "for i = 1, 0/0 do x = 1 end"}) {
            const std::string source = "function moves(n) x = 0 " + body + "\nerror(x .. '') end --";
            const QString metered = errorOf([&] { return run(source, {}); });
            QVERIFY2(metered.contains("(n = 1)"), qPrintable(metered));
            QCOMPARE(metered, errorOf([&] { return run("_METER = 1 " + source, {}); }));
        }
    }

    static void cancelStopsEveryKindOfLoop_data() {
        QTest::addColumn<QString>("body");
        for (const char* body :
             {"while true do end",
              "_METER = function(...) return ... end for i = 1, 1 << 62 do end",
              "repeat until false",
              "::again:: goto again",
              "for i = 1, 1 << 62 do end",
              "for i = 0, -math.huge, -1 do end",
              "for x = 1e100, 1e100 do end",
              "for i = 1, 999 do for j = 1, 999 do for k = 1, 999 do for l = 1, 999 do end end end end",
              "for i = 1, (function() for j = 1, 2 do end return 1 << 62 end)() do end",
              "for _ in math.abs, 1 do end",
              "local function f() return f() end f()",
              "local function f(d) return d > 0 and f(d - 1) + f(d - 1) or 0 end f(99)",
              "local s = '--' for i = 1, 1 << 62 do end",
              "local s = '\\'--' .. [=[]]--]=] --[[\"]] for i = 1, 1 << 62 do end",
              "-- '\rfor i = 1, 1 << 62 do end",
              "for i = 1, 1 << 62 do pcall(function() while true do end end) end",
              "for i = 1, 1 << 62 do move(0) end",
              "table.sort({1, 2, 3}, function() while true do end end)",
              "for i = 1, 9999 do for j = 1, 9999 do (''):rep(1e6) end end",
              "local a = ('\\0'):rep(1e6) while a <= a do end",
              "local a = '\\0' for i = 1, 22 do a = a .. a end for i = 1, 99999 do local less = a < a end",
              "local t = {} for i = 1, 1e5 do t[i] = '' end while true do table.concat(t) end",
              "while true do table.unpack({}, 1, 9e5) end"}) {
            QTest::newRow(body) << body;
        }
    }

    static void cancelStopsEveryKindOfLoop() {
        QFETCH(const QString, body);
        const SharedRuleset ruleset = loadScript({"g", "function moves(n) " + body.toStdString() + " end"});
        std::stop_source stop;
        int reports = 0;
        // The budget is ample, so that Cancel ends the loop even under a sanitizer.
        const Job job(
            stop.get_token(), [&](std::size_t, std::size_t) { std::ignore = ++reports > 4 && stop.request_stop(); },
            Budget{.scriptTime = std::chrono::minutes(4)});
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = ruleset->legalMoves(
                                                std::make_shared<const State>(State{1}), Player::Left, job));
    }
};

QTEST_GUILESS_MAIN(SandboxTest)
#include "sandbox_test.moc"
