#include "model/games/impartial.h"

#include <set>

#include "model/core/edits.h"
#include "model/explain/explanation.h"
#include "model/games/registry.h"
#include "model/solve/table.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// Plain search on the inner game's own moves, with no cells or regions.
class Reference {
public:
    explicit Reference(SharedRuleset game) : game_(std::move(game)) {}

    [[nodiscard]] std::set<State> optionsOf(const State& state) const {
        std::set<State> options;
        for (const Player player : bothPlayers) {
            for (const Move& move : listMoves(*game_, state, player)) {
                State option = state;
                game_->play(option, move);
                options.insert(option);
            }
        }
        return options;
    }

    // Under misère play, a state with no options counts as 1.
    Count valueOf(const State& state, Convention convention) {
        if (const auto known = values_.find({state, convention}); known != values_.end()) {
            return known->second;
        }
        std::set<Count> taken;
        for (const State& option : optionsOf(state)) {
            taken.insert(valueOf(option, convention));
        }
        Count mex = taken.empty() && convention == Convention::Misere ? 1 : 0;
        while (taken.contains(mex)) {
            ++mex;
        }
        return values_[{state, convention}] = mex;
    }

private:
    SharedRuleset game_;
    std::map<std::pair<State, Convention>, Count> values_;
};

void checkAgainst(Reference& plain, const Position& position, const Scripts& scripts) {
    const State& state = *position[0].state;
    const Convention convention = position.convention();
    const Analysis analysis(position);
    QVERIFY(position.impartial() && parsePosition(toText(position), {}, scripts) == position);
    QCOMPARE(analysis.outcome() == Outcome::Previous, plain.valueOf(state, convention) == 0);
    QVERIFY(!position.hasValues() || analysis.value().nimber.size == plain.valueOf(state, convention));
    std::set<State> options;
    std::set<std::pair<std::size_t, std::string>> spellings;
    std::set<std::string> wordings;
    const std::vector<SumMove> moves = analysis.legal(Player::Right).page(0, 1000);
    for (const SumMove& move : moves) {
        State option = state;
        position[0].ruleset->play(option, move.move);
        QCOMPARE(analysis.winning(Player::Right).contains(move), plain.valueOf(option, convention) == 0);
        options.insert(option);
        spellings.emplace(move.move.cell, spell(position, move));
        wordings.insert(inEnglish(describe(position, move)));
    }
    QVERIFY(options == plain.optionsOf(state));
    QCOMPARE(spellings.size(), moves.size());
    QCOMPARE(wordings.size(), moves.size());
    QVERIFY(explain(analysis, Player::Left, {}).size() >= 2);
}

SharedRuleset script(const char* source) { return loadScript({"mine", source}); }

QString entriesOf(const char* game, std::int64_t last, Convention convention) {
    QString entries;
    Table(parseRuleset(game), 0, last, convention)
        .forEachRow([&](std::int64_t, const std::string& entry) { entries += text(entry) + ' '; }, {});
    return entries;
}

}  // namespace

class ImpartialTest : public QObject {
    Q_OBJECT

private slots:
    static void agreesWithPlainSearchRoundEveryPartizanGame() {
        const Scripts scripts{
            script("function left(n) if n > 0 then move(n - 1) end if n > 2 then split(1, n - 2) end end\n"
                   "function right(n) for take = 1, math.min(n, 2) do move(n - take) end end")};
        Scripts games = allRulesets();
        games.push_back(scripts.front());
        Random random(1);
        int checked = 0;
        for (const SharedRuleset& game : games) {
            const Description& facts = game->description();
            if (facts.impartial || facts.plainValue || facts.cycles || game->as<Scored>() != nullptr) {
                continue;
            }
            ++checked;
            Reference plain(game);
            for (int round = 0; round < 12; ++round) {
                const State state = game->randomState(random, 1);
                const Position position({Component(game->isImpartialAt(state) ? game : impartialOf(game), state)},
                                        round % 2 == 0 ? Convention::Normal : Convention::Misere);
                checkAgainst(plain, position, scripts);
                QVERIFY2(!QTest::currentTestFailed(), toText(position).c_str());
            }
        }
        QVERIFY(checked >= 14);
    }

    static void matchesGamesThatAreImpartialAlready() {
        for (const auto& [made, own] : {std::pair("impartial(domineering(3x5))", "cram(3x5)"),
                                        {"impartial(domineering(..#..|..#..|###..))", "cram(..#..|..#..|###..)"},
                                        {"impartial(hackenbush(L(R,LR),RL))", "hackenbush(G(G,GG),GG)"},
                                        {"impartial(topple(LRRLG.RR))", "nim(5,2)"},
                                        {"impartial(partizan[1,4|3](30000,17))", "subtraction[1,3,4](30000,17)"}}) {
            QCOMPARE(text(analyse(made).value()), text(analyse(own).value()));
        }
        for (const Convention convention : {Convention::Normal, Convention::Misere}) {
            QCOMPARE(entriesOf("impartial(partizan[1,4|3])", 30, convention),
                     entriesOf("subtraction[1,3,4]", 30, convention));
        }
    }

    // The values are from the results of MCGS.
    static void noGoOnAStripHasItsKnownValues() {
        for (int length = 1; const std::uint64_t known : {0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 3, 1, 0, 3, 1, 0}) {
            QCOMPARE(analyse(QString("impartial(nogo(1x%1))").arg(length++)).value().nimber.size, known);
        }
    }

    static void readsSumsAndImpartialGames() {
        for (const auto& [typed, printed] :
             {std::pair("IMPARTIAL ( nim(3) - cram(2x2) )", "nim(3) - cram(2x2)"),
              {"impartial(toads(T.F) - clobber(xo) + nim(1))",
               "impartial(toads(T.F)) + impartial(clobber(xo)) + nim(1)"},
              {"-impartial(impartial(cutcake(2,3)) + cutcake(1,4))", "-impartial(cutcake(2,3) + cutcake(1,4))"},
              {"impartial(2*col(a-b))", "impartial(col(a-b)) + impartial(col(a-b))"},
              {"{impartial(domineering(1x2))|1}", "0"}}) {
            QCOMPARE(text(parsePosition(typed)), printed);
            QVERIFY(parsePosition(printed) == parsePosition(typed));
        }
    }

    static void hasTheInnerGamesFamily() {
        const Position position = parsePosition("impartial(domineering(2x1))");
        const Ruleset& game = *position[0].ruleset;
        const State member = game.as<Families>()->family(*position[0].state).stateAt(5);
        QCOMPARE(text(normal::value(game, member, {})), text(analyse("cram(2x5)").value()));
        QVERIFY(normal::knownValue(game, member, 0).has_value());
    }

    static void saysWhereItMakesNoSense() {
        const auto error = [](const char* position, const Scripts& scripts = {}) {
            return errorOf([&] { return Analysis(parsePosition(position, {}, scripts)); });
        };
        QVERIFY(
            error("impartial(toads(T.) + 1/2)").startsWith("line 1, column 23: a value has no impartial version"));
        QVERIFY(error("impartial(on)").contains("a value has no impartial version"));
        QCOMPARE(error("1 + impartial(ends(1,2))"),
                 "line 1, column 5: ends is won on points, so it has no impartial version");
        QVERIFY(error("impartial(partizan[1|2](10^18))").contains("its heaps can be at most"));
        QVERIFY(error("impartial(mine(1))", {script("return {cycles = true, left = function(n) move(n) end, "
                                                    "right = function(n) end}")})
                    .contains("may never end"));
        QVERIFY(error("impartial(mine(1))", {script("function left(n) if n == 1 then move(2) end end\n"
                                                    "function right(n) if n == 2 then move(1) end end")})
                    .contains("may never end"));
    }

    static void aScriptKeepsItsName() {
        const Scripts scripts{loadScript({"impartial", "function moves(n) if n > 0 then move(n - 1) end end"})};
        QCOMPARE(text(valueOf(parsePosition("impartial(3)", {}, scripts))), "*");
    }
};

QTEST_APPLESS_MAIN(ImpartialTest)
#include "impartial_test.moc"
