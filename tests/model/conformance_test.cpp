// Walks the registry, so a new ruleset is held to all of this without a line being added here.
#include <set>

#include "model/core/edits.h"
#include "model/explain/explanation.h"
#include "model/games/registry.h"
#include "support/checks.h"
#include "support/iteration.h"
#include "support/minimax.h"
#include "support/moves_only.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

constexpr std::array players{Player::Left, Player::Right};

// Small enough for minimax. Random play first reaches states that randomState() never gives.
Component smallComponent(const SharedRuleset& ruleset, Random& random) {
    Position position({Component(ruleset, ruleset->randomState(random, 1), random.between(0, 3) == 0)});
    for (auto plies = random.between(0, 2); plies > 0; --plies) {
        const std::vector<SumMove> moves = Minimax::moves(position, players[random.between(0, 1)]);
        if (!moves.empty()) {
            position = afterMove(position, moves[random.between(0, moves.size() - 1)]);
        }
    }
    return position[0];
}

void checkSet(const SumMoveSet& set, const std::vector<SumMove>& expected, const std::vector<SumMove>& candidates) {
    QCOMPARE(text(set.count()), QString::number(expected.size()));
    std::vector<SumMove> paged;
    for (MoveCount first = 0; first < set.count() + 3; first += 3) {
        const std::vector<SumMove> page = set.page(first, 3);
        paged.insert(paged.end(), page.begin(), page.end());
    }
    QVERIFY(paged == expected);
    for (const SumMove& move : candidates) {
        const auto place = std::ranges::find(expected, move);
        QCOMPARE(set.contains(move), place != expected.end());
        QVERIFY(place == expected.end() || set.indexOf(move) == place - expected.begin());
        const auto inCell = [&](const SumMove& other) { return cellOf(other) == cellOf(move); };
        QVERIFY(set.countIn(move.component, move.move.cell) == std::ranges::count_if(expected, inCell));
    }
}

void checkAgainstIteration(const Position& position) {
    const Analysis analysis(position);
    const Iteration plain(position);
    for (const Player player : players) {
        const std::vector<SumMove> legal = Minimax::moves(position, player);
        const Result result = plain.resultOf(position, player);
        QVERIFY2(analysis.verdict().results[indexOf(player)] == result, toText(position).c_str());
        checkSet(analysis.legal(player), legal, {});
        checkSet(analysis.winning(player), plain.movesWith(Result::Win, player), legal);
        checkSet(analysis.drawing(player),
                 result == Result::Draw ? plain.movesWith(Result::Draw, player) : std::vector<SumMove>(), legal);
        QVERIFY(!position.hasScore() ||
                (*analysis.verdict().scores)[indexOf(player)] == plain.scoreOf(position, player));
        const std::optional<Count> moves = analysis.verdict().movesToEnd[indexOf(player)];
        QVERIFY2(!moves || moves == plain.movesToEnd(position, player), toText(position).c_str());
        const std::optional<SumMove> chosen = chooseMove(analysis, player);
        QVERIFY(chosen.has_value() != legal.empty() &&
                (analysis.sound(player).count() == 0 || analysis.sound(player).contains(*chosen)));
        const std::size_t steps = explain(analysis, player, {}).size();
        QVERIFY(steps >= 2 && steps <= 16);
    }
    QVERIFY2(!QTest::currentTestFailed(), toText(position).c_str());
}

bool hasValues(const SharedRuleset& ruleset) {
    return Position({Component(ruleset, ruleset->description().example)}).hasValues();
}

void checkAgainstMinimax(const Position& position, Minimax& minimax) {
    if (!position.hasValues()) {
        checkAgainstIteration(position);
        return;
    }
    const Analysis analysis(position);
    QVERIFY2(analysis.outcome() == minimax.outcome(position), toText(position).c_str());
    for (const Player player : players) {
        const std::vector<SumMove> legal = Minimax::moves(position, player);
        checkSet(legalMoves(position, player), legal, Minimax::moves(position, opponent(player)));
        checkSet(analysis.winning(player), minimax.winningMoves(position, player), legal);
        for (const SumMove& move : legal) {
            QCOMPARE(text(analysis.valueAfter(move)), text(valueOf(afterMove(position, move))));
        }
    }
    QVERIFY2(!QTest::currentTestFailed(), toText(position).c_str());
}

// Members of a family that run other code than the one in the registry.
constexpr std::array furtherRulesets{"octal[0.3F]", "octal[0.3003330[3]]"};

void addRulesetRows() {
    QTest::addColumn<std::size_t>("index");
    for (std::size_t index = 0; index < allRulesets().size(); ++index) {
        QTest::newRow(allRulesets()[index]->description().name.c_str()) << index;
    }
    for (std::size_t index = 0; index < furtherRulesets.size(); ++index) {
        QTest::newRow(furtherRulesets[index]) << allRulesets().size() + index;
    }
}

}  // namespace

class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase_data() { addRulesetRows(); }

    void init() {
        QFETCH_GLOBAL(const std::size_t, index);
        const std::size_t listed = allRulesets().size();
        ruleset_ = index < listed ? allRulesets()[index] : parseRuleset(furtherRulesets[index - listed]);
    }

    void describesItself() {
        const Description& description = ruleset_->description();
        QVERIFY(!description.title.empty() && !description.rules.empty());
        const Position example({Component(ruleset_, description.example)});
        std::set<std::pair<std::size_t, std::string>> spellings;
        std::set<std::string> descriptions;
        const std::vector<SumMove> moves = Minimax::moves(example, Player::Left);
        for (const SumMove& move : moves) {
            spellings.emplace(example.termOf(cellOf(move)), ruleset_->spell(description.example, move.move));
            descriptions.insert(inEnglish(describe(example, move)));
        }
        QVERIFY(!moves.empty());
        QCOMPARE(spellings.size(), moves.size());
        QCOMPARE(descriptions.size(), moves.size());
    }

    void textRoundTrips() {
        Random random(1);
        for (unsigned round = 0; round < 200; ++round) {
            const Position position({Component(ruleset_, ruleset_->randomState(random, 1 + (round % 3))),
                                     smallComponent(allRulesets()[round % 2], random)});
            QVERIFY2(parsePosition(toText(position)) == position, toText(position).c_str());
        }
    }

    void agreesWithMinimaxAlone() {
        Random random(2);
        Minimax minimax;
        for (int round = 0; round < 150 && !QTest::currentTestFailed(); ++round) {
            checkAgainstMinimax(Position({smallComponent(ruleset_, random)}), minimax);
        }
    }

    void agreesWithMinimaxInSums() {
        Random random(3);
        for (const SharedRuleset& other : allRulesets()) {
            Minimax minimax;
            for (int round = 0;
                 round < (hasValues(ruleset_) && hasValues(other) ? 3 : 0) && !QTest::currentTestFailed();
                 ++round) {
                checkAgainstMinimax(Position({smallComponent(ruleset_, random), smallComponent(other, random)}),
                                    minimax);
            }
        }
    }

    // Alone, and beside a small heap, a small value, and beside a cycle.
    void agreesWithIterationUnderEveryEnding() {
        Random random(6);
        for (unsigned round = 0; round < 24 && !QTest::currentTestFailed(); ++round) {
            Position position({smallComponent(ruleset_, random)});
            const Position extra =
                parsePosition(std::array{"", "nim(2)", "-1/2", "tokens(a>b>a, b>c @ a)"}[round % 4]);
            for (const Component& other : position.hasOwnEnding() ? std::vector<Component>() : extra.components()) {
                position = withComponent(position, other);
            }
            if (!(position.hasScore() && position.mayRepeat())) {
                checkAgainstIteration(withConvention(
                    position, round % 8 < 4 || position.hasScore() ? Convention::Normal : Convention::Misere));
            }
        }
    }

    // G = v exactly when G - v is a win for the second player. Sums near 0 also hold the hard cases.
    void valueIsExact() {
        Random random(4);
        Minimax minimax;
        for (int round = 0; round < 40 && hasValues(ruleset_) && !QTest::currentTestFailed(); ++round) {
            const Position game({smallComponent(ruleset_, random)});
            const Value value = valueOf(game);
            QVERIFY2(minimax.outcome(withComponent(game, valueComponent(-value))) == Outcome::Previous,
                     toText(game).c_str());
            const Value nudge{Number::fraction((round % 3) - 1, round % 4), {random.between(0, 1)}};
            checkAgainstMinimax(withComponent(game, valueComponent(nudge - value)), minimax);
        }
    }

    void shortcutsAgreeWithTheMovesAlone() {
        Random random(5);
        const Ruleset& game = *ruleset_;
        const MovesOnly plain(game);
        for (int round = 0; round < 30 && hasValues(ruleset_); ++round) {
            const SharedState state = smallComponent(ruleset_, random).state;
            const Value value = normal::value(game, *state, {});
            QCOMPARE(text(normal::value(plain, *state, {})), text(value));
            for (std::size_t cell = 0; cell < game.board().cellsIn(*state); ++cell) {
                QCOMPARE(text(normal::cellValue(plain, *state, cell)), text(normal::cellValue(game, *state, cell)));
                for (const Player player : players) {
                    QVERIFY(!normal::isAlwaysNumber(game, *state) ||
                            game.as<Numbers>()->bestOption(*state, cell, player) ==
                                bestOptionByTrial(plain, *state, cell, player));
                }
            }
            for (const Player player : players) {
                QVERIFY(normal::winningMoves(plain, state, player, value, {}).count() ==
                        normal::winningMoves(game, state, player, value, {}).count());
                QVERIFY(plain.legalMoves(state, player, {}).count() == game.legalMoves(state, player, {}).count());
            }
        }
    }

private:
    SharedRuleset ruleset_;
};

QTEST_APPLESS_MAIN(ConformanceTest)
#include "conformance_test.moc"
