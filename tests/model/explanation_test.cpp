#include "model/explain/explanation.h"

#include "model/core/edits.h"
#include "model/games/registry.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

QStringList headingsOf(const std::vector<Step>& steps) {
    QStringList headings;
    for (const Step& step : steps) {
        headings << text(step.heading);
    }
    return headings;
}

Value valueOfText(const Message& message) { return analyse(text(message)).value(); }

bool isCutShort(const Message& value) { return value.text.ends_with("..."); }

// Each picture makes a claim that can be checked without the explainer.
void checkPicture(std::monostate /*nothing*/) {}

void checkPicture(const Tableau& tableau) { QVERIFY(!tableau.rows.empty()); }

void checkPicture(const MexStrip& strip) {
    QCOMPARE(static_cast<std::uint64_t>(std::find(strip.present.begin(), strip.present.end(), false) -
                                        strip.present.begin()),
             strip.mex);
}

void checkPicture(const NumberLine& line) {
    QVERIFY(!line.left || valueOfText(*line.left) < valueOfText(line.value));
    QVERIFY(!line.right || valueOfText(line.value) < valueOfText(*line.right));
}

// Striking out and bypassing leave the value as it is.
void checkPicture(const OptionLists& lists, const Value& value) {
    std::array<std::vector<Value>, 2> kept;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const OptionLists::Entry& entry : lists.sides[side]) {
            if (isCutShort(entry.value) || lists.unlisted[side] > 0) {
                return;
            }
            if (entry.fate == OptionLists::Fate::Kept || entry.fate == OptionLists::Fate::New) {
                kept[side].push_back(valueOfText(entry.value));
            }
        }
    }
    QCOMPARE(text(Value::fromOptions(kept[0], kept[1])), text(value));
}

void checkPicture(const Ledger& ledger) {
    if (std::ranges::any_of(ledger.rows, isCutShort, &Ledger::Row::value)) {
        return;
    }
    Value balance;
    for (const Ledger::Row& row : ledger.rows) {
        const Value value =
            row.bits.empty() ? valueOfText(row.value) : Value{{}, {std::stoull(row.bits, nullptr, 2)}};
        QVERIFY(row.bits.empty() || text(row.value) == QString::number(value.nimber.size));
        balance = &row == &ledger.rows.back() ? balance - value : balance + value;
    }
    QCOMPARE(text(balance), "0");
}

}  // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:
    static void theNumberComesBeforeTheNimber() {
        QCOMPARE(headingsOf(explain(analyse("stones(1,0,0) + coins(2,0)"), Player::Left, {})),
                 (QStringList{"A bag is a number", "Each player's best option", "The simplest number",
                              "The exact sum", "A stone is a game", "The mex is the first gap", "Pairs cancel",
                              "The nim-sum", "Who wins", "A winning move"}));
    }

    static void aBagLiesBetweenItsOptions() {
        const std::vector<Step> steps =
            explain(analyse("coins(5,1)+coins(4,0)+coins(7,0)+coins(2,2)+coins(0,1)"), Player::Left, {});
        const auto& line = std::get<NumberLine>(steps[2].picture);
        QCOMPARE((QStringList{text(*line.left), text(line.value), text(*line.right)}),
                 (QStringList{"21/32", "43/64", "11/16"}));
        QCOMPARE(text(steps.back().sentences[1]), "That gives away 1/64, and leaves 1/32.");
    }

    static void aLosingMoveIsRefuted() {
        const std::vector<Step> steps = explain(analyse("nim(7,3)"), Player::Left, {{}, SumMove{0, {0, 0, 7}}});
        QCOMPARE(text(steps[steps.size() - 2].sentences.back()),
                 "Bob refutes it with “Heap 1: take 3, leave 0”, which leaves 0.");
    }

    static void everyPictureAddsUp() {
        Random random(1);
        for (unsigned round = 0; round < 600 && !QTest::currentTestFailed(); ++round) {
            std::vector<Component> components;
            for (auto games = random.between(1, 4); games > 0; --games) {
                const SharedRuleset& ruleset = allRulesets()[random.between(0, allRulesets().size() - 1)];
                components.emplace_back(ruleset, ruleset->randomState(random, 1 + (round % 3)),
                                        random.between(0, 3) == 0);
            }
            // Without values, a sum is searched as a whole. With a score and cycles too, it is refused.
            while (components.size() >
                       (round % 3 == 0 && !Position(components).hasScore() && !Position(components).hasOwnEnding()
                            ? 2
                            : 1) &&
                   !Position(components).hasValues()) {
                components.pop_back();
            }
            const Analysis analysis((Position(components)));
            const auto mover = static_cast<Player>(round % 2);
            const SumMoveSet& legal = analysis.legal(mover);
            const Interest interest{
                analysis.position().cellAt(random.between(0, analysis.position().cellCount() - 1)),
                legal.count() > 0 ? std::optional(legal.at(random.below(legal.count()))) : std::nullopt};
            for (const Step& step : explain(analysis, mover, interest)) {
                std::visit(
                    [&](const auto& picture) {
                        if constexpr (std::is_same_v<decltype(picture), const OptionLists&>) {
                            checkPicture(picture, cellValue(analysis.position(), step.cells.front()));
                        } else {
                            checkPicture(picture);
                        }
                    },
                    step.picture);
            }
        }
    }

    static void aHugePositionGetsAShortSummary() {
        const Analysis analysis(Position({Component(findRuleset("stones"), State(1'000'000, 1)),
                                          Component(findRuleset("coins"), State(200'000, 7))}));
        const std::vector<Step> steps = explain(analysis, Player::Left, {});
        QCOMPARE(steps.size(), 10);
        QCOMPARE(text(std::get<Ledger>(steps[7].picture).rows[6].label), "999994 others");
    }
};

QTEST_APPLESS_MAIN(ExplanationTest)
#include "explanation_test.moc"
