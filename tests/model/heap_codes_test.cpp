// Hexadecimal and repeating codes.
#include <map>

#include "model/core/edits.h"
#include "model/explain/explanation.h"
#include "model/games/code_text.h"
#include "model/solve/heaps/codes/legal_cuts.h"
#include "model/solve/heaps/codes/matching_cuts.h"
#include "model/solve/heaps/codes/period_proof.h"
#include "model/solve/heaps/sg_table.h"
#include "model/solve/table.h"
#include "support/checks.h"
#include "support/minimax.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

using Row = std::vector<std::uint64_t>;

HeapCode codeOf(const std::string& text) {
    Scanner scanner(text);
    return readCode(scanner);
}

SharedRuleset gameOf(const std::string& code) { return parseRuleset("octal[" + code + ']'); }

std::string randomCode(Random& random) {
    const auto digits = [&](std::uint64_t count) {
        std::string some;
        while (some.size() < count) {
            some += "0123456789ABCDEF33"[random.between(0, 17)];
        }
        return some;
    };
    const std::string code = "0000048C"[random.between(0, 7)] + ('.' + digits(random.between(1, 3)));
    return random.between(0, 1) == 0 ? code : code + '[' + digits(random.between(1, 2)) + ']';
}

// Straight from the rules, in the order of Move.
void forEachPlainCut(const HeapCode& code, Count heap, const auto& visit) {
    for (Count taken = 1; taken <= heap; ++taken) {
        if ((code.digitAt(taken) & (taken == heap ? 1U : 2U)) != 0) {
            visit(Cut{taken});
        }
    }
    for (Count taken = 0; taken <= heap; ++taken) {
        const unsigned digit = code.digitAt(taken);
        for (Count part = 1; digit >= 4 && taken + (2 * part) <= heap; ++part) {
            if ((digit & 4U) != 0) {
                visit(Cut{taken, part});
            }
            for (Count least = 1; digit >= 8 && least <= part && taken + least + (2 * part) <= heap; ++least) {
                visit(Cut{taken, part, least});
            }
        }
    }
}

std::uint64_t valueAfter(const Row& values, Count heap, Cut cut) {
    return values[cut.least] ^ values[cut.part] ^ values[heap - cut.taken - cut.part - cut.least];
}

Row plainValues(const HeapCode& code, Count size) {
    Row values;
    for (Count heap = 0; heap < size; ++heap) {
        std::vector<char> reached(4 * size);
        forEachPlainCut(code, heap, [&](Cut cut) { reached[valueAfter(values, heap, cut)] = 1; });
        values.push_back(static_cast<Count>(std::ranges::find(reached, 0) - reached.begin()));
    }
    return values;
}

Row valuesOf(const Ruleset& game, Count size) {
    game.as<Sequence>()->reach(size - 1, {});
    Row values;
    while (values.size() < size) {
        values.push_back(game.as<Sequence>()->at(values.size()));
    }
    return values;
}

QString tableOf(const std::string& code, Convention convention = Convention::Normal) {
    QStringList values;
    Table(gameOf(code), 0, 20, convention)
        .forEachRow([&](std::int64_t, const std::string& entry) { values << text(entry); }, {});
    return values.join(',');
}

QString periodOf(const std::string& code, Count last = 1500) {
    return text(summaryOf(gameOf(code)->as<Sequence>()->findPeriod(last, {})));
}

// At most some dozens of the indexes are tried, the first and the last among them.
bool holdsJust(const auto& cuts, const std::vector<Move>& expected) {
    bool same = cuts.count() == expected.size();
    for (std::size_t index = 0; same && index < expected.size(); index += 1 + (expected.size() / 24)) {
        const std::size_t back = expected.size() - 1 - index;
        same = moveOf(0, cuts.at(index)) == expected[index] && moveOf(0, cuts.at(back)) == expected[back];
    }
    return same;
}

}  // namespace

class HeapCodesTest : public QObject {
    Q_OBJECT

private slots:
    // From CGSuite's tests.
    static void valuesAreThePublishedOnes() {
        QCOMPARE(tableOf("0.3F"), "0,1,2,0,1,2,3,4,5,3,4,5,6,7,8,6,7,8,9,10,11");
        QCOMPARE(tableOf("0.3003330[3]"), "0,1,0,1,2,3,2,3,4,5,4,5,6,7,6,7,8,9,8,9,10");
        QCOMPARE(tableOf("0.3F", Convention::Misere), "1,0,2,1,0,2,1,0,4,1,0,4,1,0,6,1,0,6,1,0,6");
        QCOMPARE(tableOf("0.3003330[3]", Convention::Misere), "1,0,1,0,2,3,2,3,4,5,4,5,6,7,6,7,8,9,8,9,10");
        QCOMPARE(text(analyse("octal[0.3F](20)").legal(Player::Left).count()), "38");
        QCOMPARE(text(analyse("octal[0.3003330[3]](20)").legal(Player::Left).count()), "17");
    }

    static void tablesAreThePlainMex() {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const std::string code = randomCode(random);
            const Count size = codeOf(code).cycleLeaves(3) ? 80 : 160;
            QVERIFY2(valuesOf(*gameOf(code), size) == plainValues(codeOf(code), size), code.c_str());
        }
    }

    static void periodsAreProvedOrElseObserved() {
        QCOMPARE(periodOf("0.3F"), "Period 6 from n = 0, rising by 3 each time: proved");
        QCOMPARE(periodOf("0.3003330[3]"), "Period 4 from n = 0, rising by 2 each time: proved");
        QCOMPARE(periodOf("0.[3]"), periodOf("0.3FF"));
        QCOMPARE(periodOf("4.[3]"), text(summaryOf(*parseRuleset("lasker")->as<Sequence>()->provedPeriod())));
        QCOMPARE(periodOf("0.F1", 15), "Period 2 from n = 3: observed up to n = 15, not proved");
        QCOMPARE(periodOf("0.F1", 16), "Period 2 from n = 3: proved");
        QCOMPARE(periodOf("0.D[9]", 600),
                 "Period 41 from n = 46, rising by 32 each time: observed up to n = 600, not proved");
        QCOMPARE(periodOf("0.2048"), "No period up to n = 1500");
    }

    // The last two look like Nim for 30 heaps.
    static void aPeriodThatBreaksIsNotProved() {
        const auto proofFor = [](const std::string& code, Period period, const Row& first) {
            return provePeriod(Rounds(codeOf(code), period, [&](Count n) { return first[n]; }), 1U << 24U, {});
        };
        QVERIFY(proofFor("0.3F", {6, 0, 3}, {0, 1, 2, 0, 1, 2}) == ProofResult::Holds);
        QVERIFY(proofFor("0.3F", {6, 0, 4}, {0, 1, 2, 0, 1, 2}) == ProofResult::Fails);
        QVERIFY(proofFor("0.[3]", {1, 0, 0}, {0}) == ProofResult::Fails);  // a move to its own value
        QVERIFY(proofFor("0.33333333333333333333333333333333", {1, 0, 1}, {0}) == ProofResult::Fails);
        QVERIFY(proofFor("0.[3333333333333333333333333333330]", {1, 0, 1}, {0}) == ProofResult::Fails);
    }

    // Whatever a short table suggests, the proof must agree with a long one.
    static void proofsAgreeWithLongerTables() {
        Random random(2);
        std::map<ProofResult, int> results;
        for (int round = 0; round < 400; ++round) {
            const HeapCode code = codeOf(randomCode(random));
            SgTable table(code);
            table.extend(16, {});
            std::span<const std::uint16_t> values = table.values();
            std::optional<Period> period =
                repeatingTail(15, 5, [&](Count n) { return std::uint64_t{values[n + 1]} - values[n]; });
            if (!period || values[period->start + period->length] < values[period->start]) {
                continue;
            }
            period->saltus = values[period->start + period->length] - values[period->start];
            const ProofResult result =
                provePeriod(Rounds(code, *period, [&](Count n) { return values[n]; }), 1U << 18U, {});
            ++results[result];
            table.extend(400, {});
            values = table.values();
            bool holds = true;
            for (Count n = period->start; n + period->length < values.size(); ++n) {
                holds = holds && values[n + period->length] == values[n] + period->saltus;
            }
            QVERIFY2(result == ProofResult::Undecided || holds == (result == ProofResult::Holds),
                     textOf(code).c_str());
        }
        QVERIFY(results[ProofResult::Holds] > 40 && results[ProofResult::Fails] > 10);
    }

    static void everyWayToCountMovesAgreesWithTheRules() {
        Random random(3);
        int counted = 0;
        for (int round = 0; round < 70; ++round) {
            const std::string name = round < 4 ? "0.3F" : randomCode(random);
            const HeapCode code = codeOf(name);
            const SharedRuleset game = gameOf(name);
            const Sequence& sequence = *game->as<Sequence>();
            const Row values = valuesOf(*game, 200);
            const Count heap = random.between(0, code.cycleLeaves(3) ? 70 : 199);
            const std::uint64_t target = random.between(0, values[heap] + 1);
            std::vector<Move> legal;
            std::vector<Move> matching;
            forEachPlainCut(code, heap, [&](Cut cut) {
                legal.push_back(moveOf(0, cut));
                if (valueAfter(values, heap, cut) == target) {
                    matching.push_back(legal.back());
                }
            });
            QVERIFY2(holdsJust(LegalCuts(code, heap), legal), name.c_str());
            QVERIFY2(holdsJust(*scanCuts(code, sequence, heap, target, {}), matching), name.c_str());
            if (const auto proved = sequence.provedPeriod(); proved && heap > proved->period.start) {
                const Rounds rounds(code, proved->period, [&](Count n) { return sequence.at(n); });
                QVERIFY2(holdsJust(*countCuts(rounds, heap, target, {}), matching), name.c_str());
                ++counted;
            }
        }
        QVERIFY(counted > 20);
    }

    static void anyCodeAgreesWithMinimax() {
        Random random(4);
        for (int round = 0; round < 60; ++round) {
            const Position position =
                parsePosition("octal[" + randomCode(random) + "](" + std::to_string(random.between(0, 8)) + ",3)");
            const Analysis analysis(position);
            QVERIFY2(parsePosition(toText(position)) == position, toText(position).c_str());
            QVERIFY2(analysis.winning(Player::Left).page(0, 100) == Minimax().winningMoves(position, Player::Left),
                     toText(position).c_str());
        }
    }

    static void answersHugeHeaps() {
        QCOMPARE(text(analyse("octal[0.3F](10^18)").value()), "*499999999999999999");
        for (const char* notation : {"octal[0.3F](10^18)", "octal[0.3003330[3]](10^18, 77)",
                                     "octal[0.F1](10^18) + *1", "octal[0.[F]](10^12) + *12345"}) {
            const Analysis analysis = analyse(notation);
            const SumMoveSet& winning = analysis.winning(Player::Left);
            QVERIFY2(winning.count() > 0, notation);
            for (const MoveCount index : {MoveCount{0}, winning.count() / 3, winning.count() - 1}) {
                QCOMPARE(text(valueOf(afterMove(analysis.position(), winning.at(index)))), "0");
                QVERIFY(winning.indexOf(winning.at(index)) == index &&
                        analysis.legal(Player::Left).contains(winning.at(index)));
            }
            QVERIFY(explain(analysis, Player::Left, {}).size() >= 4);
        }
        // Lasker's Nim counts its moves by a formula of its own.
        const Analysis coded = analyse("octal[4.[3]](288234774198222844) + *4398046511101");
        const Analysis named = analyse("lasker(288234774198222844) + *4398046511101");
        const MoveCount count = named.winning(Player::Left).count();
        QVERIFY(coded.winning(Player::Left).count() == count && count > 100);
        QVERIFY(coded.winning(Player::Left).page(count / 2, 5) == named.winning(Player::Left).page(count / 2, 5));
    }

    static void refusesWhatIsPastALimit() {
        const auto errorIn = [](const char* notation) { return errorOf([=] { return analyse(notation); }); };
        for (const char* notation :
             {"octal[0.[F]](10^18)", "octal[0.[F]](10^13)", "octal[0.3FF](2000000000000000000)",
              "octal[0.3F](2000000000000000000) + octal[0.F8](2000000000000000000)"}) {
            QCOMPARE(errorIn(notation), "a position can have at most 5*10^35 moves");
        }
        QVERIFY(errorIn("octal[0.007[1]](10^18)").contains("its heaps can be at most 65535"));
    }

    static void readsCodesAndPutsThemIntoWords() {
        QCOMPARE(text(parsePosition("octal[.3f0](1) + octal[0.33[33]](1) + octal[c.1[21]](1) + octal[0.7[0]](1)")),
                 "octal[0.3F](1) + octal[0.[3]](1) + octal[C.[12]](1) + octal[0.7](1)");
        const auto errorIn = [](const std::string& code) { return errorOf([&] { return gameOf(code); }); };
        QCOMPARE(errorIn("0.3[]"),
                 "line 1, column 11: expected a digit from 0 to 9, or a letter from A to F, found \"]\"");
        QCOMPARE(errorIn("0.[3]3"), "line 1, column 12: expected \"]\", found \"3\"");
        QVERIFY(errorIn("A.3").contains("which may also start with 8. or C."));
        QVERIFY(errorIn("0." + std::string(30, '1') + "[234]").contains("at most 32 digits"));
        const std::vector<Message> words = gameOf("8.0F[30]")->description().rules;
        QCOMPARE(words.size(), 4U);
        QCOMPARE(text(words[1]), "Split it into three heaps, taking nothing.");
        QCOMPARE(text(words[2]), "Take 2, leaving up to three heaps, or nothing.");
        QCOMPARE(text(words[3]), "Take 3, 5, 7, …, leaving one heap or nothing.");
        const Position position = parsePosition("octal[0.3F](9)");
        const SumMove move{0, moveOf(0, cutLeaving(2, {4, 1, 2}))};
        QCOMPARE(text(spell(position, move)), "take 2 from 0 leave 1+2+4");
        QCOMPARE(text(describe(position, move)), "Heap 0: take 2, leave 1, 2 and 4");
        QCOMPARE(text(afterMove(position, move)), "octal[0.3F](1,2,4)");
    }
};

QTEST_APPLESS_MAIN(HeapCodesTest)
#include "heap_codes_test.moc"
