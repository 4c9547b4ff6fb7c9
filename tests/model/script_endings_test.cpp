// Each of a script's searches, against plain iteration on random games.
#include "model/core/edits.h"
#include "model/explain/explanation.h"
#include "model/patterns/forecast.h"
#include "model/patterns/survey.h"
#include "support/iteration.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// A game on the states 0 to 11, whose script spells out every move.
struct RandomGame {
    static constexpr int states = 12;

    std::array<std::array<std::vector<int>, states>, 2> options;
    std::array<std::string, states> over;
    bool misere;
    std::string cycles;

    RandomGame(Random& random, std::string cycles, bool impartial)
        : misere(random.between(0, 1) == 0), cycles(std::move(cycles)) {
        for (int state = 0; state < states; ++state) {
            for (auto& side : options) {
                const int reach = this->cycles == "false" ? state : states;
                side[state].resize(reach == 0 ? 0 : random.between(0, 3));
                std::ranges::generate(side[state], [&] { return static_cast<int>(random.between(0, reach - 1)); });
            }
            const Count ending = random.between(0, 17);
            over[state] =
                ending < (impartial ? 3 : 5) ? std::array{"win", "loss", "draw", "left", "right"}[ending] : "";
        }
        options[1] = impartial ? options[0] : options[1];
    }

    [[nodiscard]] std::string script() const {
        const auto listing = [&](int side) {
            std::string body = "function(n, unused) ";
            for (int state = 0; state < states; ++state) {
                for (const int option : options[side][state]) {
                    body +=
                        "if n == " + std::to_string(state) + " then move(" + std::to_string(option) + ", 0) end ";
                }
            }
            return body + "end";
        };
        std::string source = "return {cycles = " + cycles + ", misere = " + (misere ? "true, " : "false, ");
        source +=
            options[0] == options[1] ? "moves = " + listing(0) : "left = " + listing(0) + ", right = " + listing(1);
        source += ", over = function(n) ";
        for (int state = 0; state < states; ++state) {
            source += over[state].empty()
                          ? ""
                          : "if n == " + std::to_string(state) + " then return '" + over[state] + "' end ";
        }
        return source + "end}";
    }

    // +1 if Left wins, -1 if Right does. Play that is still going after the last round is endless.
    [[nodiscard]] std::array<std::array<int, states>, 2> solve() const {
        std::array<std::array<int, states>, 2> worth{};
        for (auto& side : worth) {
            side.fill(static_cast<int>(cycles == "'left'") - static_cast<int>(cycles == "'right'"));
        }
        for (int round = 0; round < 4 * states; ++round) {
            for (int state = 0; state < states; ++state) {
                worth[0][state] = worthOf(state, 1, options[0][state], worth[1]);
                worth[1][state] = worthOf(state, -1, options[1][state], worth[0]);
            }
        }
        return worth;
    }

    [[nodiscard]] int worthOf(int state, int mover, const std::vector<int>& moves,
                              const std::array<int, states>& after) const {
        if (!over[state].empty()) {
            return std::map<std::string, int>{
                {"win", mover}, {"loss", -mover}, {"left", 1}, {"right", -1}}[over[state]];
        }
        int best = moves.empty() && misere ? 1 : -1;
        for (const int option : moves) {
            best = std::max(best, mover * after[option]);
        }
        return mover * best;
    }
};

Result resultFor(Player player, int worth) {
    return worth == 0 ? Result::Draw : worth == direction(player) ? Result::Win : Result::Loss;
}

void checkAgainstIteration(const Position& position) {
    const Iteration plain(position);
    const Analysis analysis(position);
    const Forecast quick = findWinners(position, bothPlayers, {});
    for (const Player player : bothPlayers) {
        const std::size_t side = indexOf(player);
        QVERIFY2(analysis.verdict().results[side] == plain.resultOf(position, player), qPrintable(text(position)));
        QVERIFY2(quick.prospects[side].value().result == plain.resultOf(position, player),
                 qPrintable(text(position)));
        const std::vector<SumMove> wins = plain.movesWith(Result::Win, player);
        QVERIFY2(analysis.winning(player).page(0, 10'000) == wins, qPrintable(text(position)));
        QVERIFY(wins.empty() ? !quick.prospects[side]->move : std::ranges::any_of(wins, [&](const SumMove& move) {
            return spell(position, move) == quick.prospects[side]->move.value().spelling;
        }));
        if (position.hasScore()) {
            QCOMPARE(text(analysis.verdict().scores.value()[side]), text(plain.scoreOf(position, player)));
        }
    }
    QVERIFY(explain(analysis, Player::Left, {}).size() >= 2);
}

}  // namespace

class ScriptEndingsTest : public QObject {
    Q_OBJECT

private slots:
    static void ownEndingsAgreeWithIteration() {
        Random random(170);
        for (int round = 0; round < 160; ++round) {
            const RandomGame game(random, std::array{"false", "true", "'left'", "'right'"}[round % 4],
                                  round % 8 < 4);
            const auto worth = game.solve();
            const Job job;
            const Subject subject(loadScript({"g", game.script()}));
            Survey survey(subject, job);
            for (Item state = 0; state < RandomGame::states; ++state) {
                const Answer answer = survey.answer({{state, 0}}, Survey::Wanted::Winner);
                const Position position = subject.positionOf({{RandomGame::states - 1 - state, 0}}, job);
                const Analysis analysis(position);
                for (const Player player : bothPlayers) {
                    const auto& mine = worth[indexOf(player)];
                    QVERIFY2(answer.results[indexOf(player)] == resultFor(player, mine[state]),
                             game.script().c_str());
                    QVERIFY(analysis.verdict().results[indexOf(player)] ==
                            resultFor(player, mine[RandomGame::states - 1 - state]));
                    // The engine's move keeps the result.
                    if (const std::optional<SumMove> move = chooseMove(analysis, player)) {
                        QCOMPARE(worth[indexOf(opponent(player))][afterMove(position, *move)[0].count(0)],
                                 mine[RandomGame::states - 1 - state]);
                    }
                }
            }
        }
    }

    static void sumsAndSplitsAgreeWithIteration() {
        const Scripts scripts{
            loadScript(
                {"pins",
                 "return {state = 'word', moves = function(s) for i = 1, #s - 1 do"
                 " if s:sub(i, i) ~= s:sub(i + 1, i + 1) then split(s:sub(1, i - 1), s:sub(i + 2)) end end end}"}),
            loadScript(
                {"cuts",
                 "return {state = 'list', left = function(a) if #a > 1 then split({a[1]}, without(a, 1)) end end,"
                 " right = function(a) for i, n in ipairs(a) do if n > 0 then move(with(a, i, n - 1)) end end "
                 "end}"}),
            loadScript(
                {"ring",
                 "return {cycles = true, moves = function(n) if n > 0 then move(n // 2) move(n % 4 + 1) end end}"}),
            loadScript({"gain", "return {left = function(n) if n > 0 then score(n, n - 1) end if n > 3 then "
                                "split(1, n - 3) end end,"
                                " right = function(n) if n > 1 then score(3, n - 2) score(-1, n - 1) end end}"}),
            contestScript("removal"),
            contestScript("antinim"),
            contestScript("stairs"),
            contestScript("shiritori"),
            contestScript("unequal"),
            contestScript("fibnim")};
        for (const char* position : {"pins(ababbaba)",
                                     "misere: pins(ababbaba) + pins(abab)",
                                     "pins(abab) + nim(2)",
                                     "cuts(1,0,2)",
                                     "misere: cuts(1,1,2)",
                                     "misere: -cuts(2,1) - cuts(0,1,1)",
                                     "cuts(1,2) - cuts(2,1)",
                                     "ring(7)",
                                     "ring(3,4)",
                                     "misere: ring(6)",
                                     "ring(3) + nim(2)",
                                     "gain(7)",
                                     "-gain(4;2) - gain(3)",
                                     "gain(3) + ends(1,2)",
                                     "removal(3,-2,8) + removal(1,9;-2)",
                                     "antinim(1,2,3)",
                                     "antinim(1,1) + kayles(3)",
                                     "normal: antinim(1,1)",
                                     "misere: stairs(1,2,0,1)",
                                     "shiritori(aaab|aabx|abxaab|aabz)",
                                     "-unequal[3,2](9)",
                                     "misere: unequal[1,2](7)",
                                     "fibnim(13)",
                                     "misere: fibnim(12)"}) {
            checkAgainstIteration(parsePosition(position, {}, scripts));
        }
    }

    // The general solver of misère play takes the small ones, so these are large enough for the script's own.
    static void largeMisereNimFollowsBouton() {
        const Scripts scripts{contestScript("antinim")};
        for (const std::string heaps : {"(13,21,17,9)", "(12,21,17,9)"}) {
            const Analysis scripted(parsePosition("antinim" + heaps, {}, scripts));
            const Analysis builtIn = analyse(text("misere: nim" + heaps));
            QVERIFY(!scripted.verdict().genus && scripted.outcome() == builtIn.outcome());
            QCOMPARE(text(scripted.winning(Player::Left).count()), text(builtIn.winning(Player::Left).count()));
        }
    }

    static void misereValuesAreThoseOfTheBuiltInGame() {
        const Job job;
        Survey scripted(Subject(loadScript({"g", "return {misere = true, moves = function(n) for take = 1, 2 do"
                                                 " for a = 0, n - take do split(a, n - take - a) end end end}"})),
                        job);
        Survey builtIn(Subject(parseRuleset("kayles"), false, Convention::Misere), job);
        for (Item n = 0; n < 16; ++n) {
            QCOMPARE(text(scripted.answer({{n}}, Survey::Wanted::Value).value.value()),
                     text(builtIn.answer({{n}}, Survey::Wanted::Value).value.value()));
        }
    }

    static void hugePositionsNeedFewMoves() {
        const Scripts scripts{exampleScript("euclid"), contestScript("euclids"), contestScript("fibnim")};
        for (const auto& [position, outcome] : {std::pair("euclid(1111111111,2)", Outcome::Next),
                                                {"euclids(2,10^18)", Outcome::Next},
                                                {"euclids(1134903170,701408733)", Outcome::Next},
                                                {"euclids(701408733,433494437)", Outcome::Previous},
                                                {"fibnim(1000,999)", Outcome::Next},
                                                {"fibnim(987)", Outcome::Previous}}) {
            const Forecast found = findWinners(parsePosition(position, {}, scripts), bothPlayers, {});
            QVERIFY2(found.prospectsAreProved && found.outcome() == outcome, position);
        }
    }

    // Each of these loops would offer other options if it were run from its end. Only those would win.
    static void onlyLoopsThatMayBeAreRunBackwards() {
        for (const std::string loop :
             {"for k = 1, n do if k > 100 then break end move(n - k) end",
              "local left = 100 for k = 1, n do left = left - 1 if left >= 0 then move(n - k) end end",
              "for k = 1, n do if k > 100 then return end move(n - k) end",
              "local left = 100 local function min() left = left - 1 return left end for k = 1, n do if min() >= 0 "
              "then move(n - k) end end",
              "local t = {} for k = 1, n do table.insert(t, k) if #t <= 100 then move(n - k) end end",
              "for k = 1, n do if k <= 100 then move(n - k) end end"}) {
            const SharedRuleset game = loadScript({"g", "return {moves = function(n) if n == 5000 then " + loop +
                                                            " elseif n > 4000 then move(0) end end}"});
            QVERIFY2(
                findWinners(parsePosition("g(5000)", {}, {game}), bothPlayers, {}).outcome() == Outcome::Previous,
                loop.c_str());
        }
    }

    static void aScriptCannotCatchTheEndOfItsListing() {
        const SharedRuleset game =
            loadScript({"g", "return {moves = function(n) for k = 1, n do pcall(move, n - k) end end}"});
        const Forecast found = findWinners(parsePosition("g(300)", {}, {game}), bothPlayers, {});
        QCOMPARE(text(found.prospects[0].value().move.value().spelling), "0 to 0");
    }
};

QTEST_GUILESS_MAIN(ScriptEndingsTest)
#include "script_endings_test.moc"
