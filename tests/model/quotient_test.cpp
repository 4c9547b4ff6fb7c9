#include <set>

#include "model/core/edits.h"
#include "model/solve/misere/quotient_builder.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// Straight from the rules: who cannot move wins.
bool moverWins(const Ruleset& game, State heaps, std::map<State, bool>& known) {
    std::erase(heaps, 0);
    std::ranges::sort(heaps);
    if (const auto found = known.find(heaps); found != known.end()) {
        return found->second;
    }
    const std::vector<Move> moves = listMoves(game, heaps, Player::Left);
    return known[heaps] = moves.empty() || std::ranges::any_of(moves, [&](const Move& move) {
                              State after = heaps;
                              game.play(after, move);
                              return !moverWins(game, after, known);
                          });
}

Quotient::Element elementOf(const Quotient& quotient, const State& heaps) {
    Quotient::Element element = 0;
    for (const Count heap : heaps) {
        element = quotient.product(element, quotient.heaps[heap]);
    }
    return element;
}

// Rewrites a word by the relations alone, for as long as one applies.
Quotient::Word rewritten(const Quotient& quotient, Quotient::Word word) {
    for (;;) {
        std::ranges::sort(word);
        const auto relation = std::ranges::find_if(
            quotient.relations, [&](const auto& one) { return std::ranges::includes(word, one.word); });
        if (relation == quotient.relations.end()) {
            return word;
        }
        Quotient::Word next = quotient.words[relation->equals];
        std::ranges::set_difference(word, relation->word, std::back_inserter(next));
        word = std::move(next);
    }
}

Quotient quotientFor(const char* game, Count last, const Job& job = {}) {
    return quotientOf(parseRuleset(game), last, job);
}

}  // namespace

class QuotientTest : public QObject {
    Q_OBJECT

private slots:
    // From Plambeck and Siegel, Misère quotients for impartial games.
    void publishedSizes() {
        QCOMPARE(quotientFor("kayles", 40).size(), 40U);
        QCOMPARE(quotientFor("octal[0.07]", 30).size(), 360U);
    }

    void presentationOfNim() {
        using Texts = std::vector<std::string>;
        const Quotient quotient = quotientFor("nim", 3);
        QCOMPARE(quotient.generatorTexts(), Texts({"a", "b"}));
        QCOMPARE(quotient.relationTexts(), Texts({"a^2=1", "b^3=b"}));
        QCOMPARE(quotient.pPortionTexts(), Texts({"a", "b^2"}));
        QCOMPARE(quotient.heapTexts(), Texts({"1", "a", "b", "ab"}));
        QCOMPARE(quotientFor("nim", 0).size(), 1U);
    }

    void agreesWithMinimax() {
        Random random(16);
        for (const char* name :
             {"kayles", "octal[0.07]", "grundy", "lasker", "octal[0.123]", "octal[0.75]", "squares"}) {
            const SharedRuleset game = parseRuleset(name);
            const Quotient quotient = quotientOf(game, 13, {});
            std::map<State, bool> known;
            for (int round = 0; round < 100; ++round) {
                State heaps;
                for (Count room = 20; room > 0 && random.between(0, 7) > 0; room -= heaps.back()) {
                    heaps.push_back(random.between(1, std::min<Count>(room, 13)));
                }
                QVERIFY2(quotient.isP[elementOf(quotient, heaps)] != moverWins(*game, heaps, known), name);
            }
        }
    }

    void relationsGiveEveryProductAndNoTwoElementsPlayAlike() {
        const Quotient quotient = quotientFor("kayles", 30);
        std::set<std::vector<bool>> behaviours;
        for (Quotient::Element a = 0; a < quotient.size(); ++a) {
            std::vector<bool> losing;
            for (Quotient::Element b = 0; b < quotient.size(); ++b) {
                Quotient::Word word = quotient.words[a];
                word.insert(word.end(), quotient.words[b].begin(), quotient.words[b].end());
                QCOMPARE(rewritten(quotient, word), quotient.words[quotient.product(a, b)]);
                losing.push_back(quotient.isP[quotient.product(a, b)]);
            }
            behaviours.insert(losing);
        }
        QCOMPARE(behaviours.size(), quotient.size());
    }

    // Only the builder for outcomes lets a heap take the place of an earlier one.
    void heapsThatPlayAlikeChangeNothing() {
        for (const auto& [name, last] : {std::pair("kayles", 42U),
                                         {"dawson", 27U},
                                         {"grundy", 28U},
                                         {"octal[0.15]", 40U},
                                         {"octal[0.152]", 40U},
                                         {"octal[0.123]", 40U}}) {
            const SharedRuleset game = parseRuleset(name);
            misere::Effort effort;
            misere::QuotientBuilder plain(effort, misere::QuotientBuilder::Aim::HeapValues);
            QVERIFY(plain.reach(std::array{misere::HeapRange{game.get(), last}}));
            const Quotient quotient = quotientOf(game, last, {});
            QCOMPARE(quotient.heapTexts(), plain.quotient().heapTexts());
            QCOMPARE(quotient.relationTexts(), plain.quotient().relationTexts());
            QCOMPARE(quotient.pPortionTexts(), plain.quotient().pPortionTexts());
        }
    }

    void answersALongSum() {
        Random random(1);
        State heaps(5000);
        std::ranges::generate(heaps, [&] { return random.between(1, 40); });
        heaps.push_back(40);
        const Analysis analysis(Position({{parseRuleset("kayles"), heaps}}, Convention::Misere));
        const SumMoveSet& winning = analysis.winning(Player::Left);
        QVERIFY(winning.count() > 0);
        QCOMPARE(judge(afterMove(analysis.position(), winning.at(winning.count() - 1))).outcome(),
                 Outcome::Previous);
    }

    void refusesWhatItCannotDo() {
        QVERIFY(errorOf([] { return quotientFor("wythoff", 5); }).contains("impartial game of heaps"));
        QVERIFY(errorOf([] { return quotientFor("kayles", 1001); }).contains("up to 1000"));
        QVERIFY(errorOf([] {
                    return quotientFor("octal[0.07]", 60, Job({}, {}, {.megabytes = 2}));
                }).contains("verified to heap"));
    }
};

QTEST_APPLESS_MAIN(QuotientTest)
#include "quotient_test.moc"
