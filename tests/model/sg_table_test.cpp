#include "model/solve/heaps/sg_table.h"

#include <algorithm>
#include <numeric>
#include <thread>

#include "model/solve/heaps/kernels/dense_mex.h"
#include "model/solve/heaps/kernels/vector_kernels.h"
#include "model/support/random.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

using Table = std::vector<std::uint16_t>;

// Such as "0.161". A "g" at the end makes the parts unequal, so "4.g" is Grundy's game.
HeapRules rulesOf(const std::string& code) {
    HeapRules rules;
    rules.unequalParts = code.back() == 'g';
    const std::string digits = code.front() + code.substr(2, code.find('g') - 2);
    for (Count taken = 0; taken < digits.size(); ++taken) {
        int bit = 1;
        for (auto* amounts : {&rules.leavingNone, &rules.leavingOne, &rules.leavingTwo}) {
            if (((digits[taken] - '0') & bit) != 0) {
                amounts->push_back(taken);
            }
            bit *= 2;
        }
    }
    return rules;
}

HeapRules subtraction(const std::vector<Count>& amounts) {
    HeapRules rules;
    rules.leavingNone = amounts;
    rules.leavingOne = amounts;
    return rules;
}

// Straight from the rules. It is quadratic, and too slow with the sanitizers' checks.
__attribute__((no_sanitize("address", "undefined"))) Table plainMex(const HeapRules& rules, std::size_t size) {
    Table table(size);
    std::vector<std::size_t> lastOptionOf(1U << 16U, size);
    std::uint16_t* values = table.data();
    std::size_t* seenAt = lastOptionOf.data();
    for (std::size_t heap = 0; heap < size; ++heap) {
        if (std::ranges::count(rules.leavingNone, heap) > 0) {
            seenAt[0] = heap;
        }
        for (const Count taken : rules.leavingOne) {
            if (taken < heap) {
                seenAt[values[heap - taken]] = heap;
            }
        }
        const std::size_t gap = rules.unequalParts ? 1 : 0;
        for (const Count taken : rules.leavingTwo) {
            for (std::size_t part = 1; (2 * part) + gap + taken <= heap; ++part) {
                seenAt[values[part] ^ values[heap - taken - part]] = heap;
            }
        }
        while (seenAt[values[heap]] == heap) {
            ++values[heap];
        }
    }
    return table;
}

Job withThreads(unsigned threads, Job::Progress progress = {}) { return {{}, std::move(progress), {threads}}; }

Table tableOf(const HeapRules& rules, std::size_t size, unsigned threads = 1) {
    SgTable table(rules);
    table.extend(size, withThreads(threads));
    return {table.values().begin(), table.values().end()};
}

Table stagedTableOf(const HeapRules& rules, std::size_t size, Random& random) {
    SgTable table(rules);
    while (table.values().size() < size) {
        const std::size_t step =
            random.between(1, random.between(0, 1) == 0 ? 40 : 1 + (table.values().size() / 4));
        table.extend(std::min(size, table.values().size() + step), withThreads(static_cast<unsigned>(step % 4)));
    }
    return {table.values().begin(), table.values().end()};
}

std::string randomCode(Random& random, std::size_t digits) {
    std::string code = random.between(0, 3) == 0 ? "4." : "0.";
    while (code.size() < digits + 2) {
        code += static_cast<char>('0' + random.between(0, 7));
    }
    return random.between(0, 3) == 0 ? code + 'g' : code;
}

}  // namespace

class SgTableTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { kernels::chooseForTest(kernels::supported().front()); }

#ifdef __aarch64__
    // Else the tests below would pass on the plain loops alone.
    static void armUsesNeon() {
        QVERIFY2(QString(kernels::chosen().name).startsWith("NEON"), kernels::chosen().name);
    }
#endif

    // The rare/common method begins at heap 2^14.
    static void everyKernelAndThreadCountGivesThePlainMex_data() {
        QTest::addColumn<int>("size");
        QTest::newRow("0.161") << 25'000;  // a rare heap at 23784 undoes a long run of guesses
        QTest::newRow("0.6") << 21'000;    // values past 255
        QTest::newRow("0.127") << 29'000;  // the mask needs the heap's parity
        QTest::newRow("0.354") << 22'000;  // splits after taking 2 or 3
        QTest::newRow("0.007") << 17'000;  // rare heaps never stop
    }

    static void everyKernelAndThreadCountGivesThePlainMex() {
        QFETCH(int, size);
        const HeapRules rules = rulesOf(QTest::currentDataTag());
        const Table expected = plainMex(rules, size);
        for (const unsigned threads : {2U, 5U}) {
            QVERIFY(tableOf(rules, size, threads) == expected);
        }
        for (const kernels::Set& set : kernels::supported()) {
            kernels::chooseForTest(set);
            QVERIFY2(tableOf(rules, size) == expected, set.name);
        }
    }

    // Its rare heap 36184 lies further back than the planes reach.
    static void grundysGameGivesThePlainMex() {
        const HeapRules rules = rulesOf("4.g");
        QVERIFY(tableOf(rules, 42'000, 2) == plainMex(rules, 42'000));
    }

    static void randomCodesInStagesGiveThePlainMex() {
        Random random(6);
        for (std::size_t round = 0; round < 48; ++round) {
            const bool large = round < 12;
            const std::string code = randomCode(random, large ? 3 : random.between(1, 32));
            const std::size_t size = large ? 20'000 : 700;
            const auto sets = kernels::supported();
            kernels::chooseForTest(sets[large ? 0 : round % sets.size()]);
            QVERIFY2(stagedTableOf(rulesOf(code), size, random) == plainMex(rulesOf(code), size), code.c_str());
        }
    }

    static void aDraftHoldsUnlessANewerMoveGivesIt() {
        Random random(9);
        const Job job;
        Pacer pacer(job, 0);
        for (int round = 0; round < 30; ++round) {
            const HeapRules rules = rulesOf(randomCode(random, random.between(1, 6)));
            const Table values = plainMex(rules, 400);
            DenseMex mex(rules);
            for (std::size_t known = 1; known + 30 < values.size(); ++known) {
                const std::size_t heap = known + random.between(0, 30);
                const std::size_t draft = mex.draft(std::span(values).first(known), heap, pacer);
                QCOMPARE(mex.newerMoveGives(std::span(values).first(heap), known, draft), draft != values[heap]);
            }
        }
    }

    static void subtractionSetsGiveThePlainMex() {
        Random random(7);
        for (const Count step : {1U, 3U, 40U, 2000U}) {
            std::vector<Count> amounts{random.between(1, step)};
            while (amounts.size() < 100) {
                amounts.push_back(amounts.back() + random.between(1, step));
            }
            QVERIFY(stagedTableOf(subtraction(amounts), 20'000, random) == plainMex(subtraction(amounts), 20'000));
        }
    }

    static void squaresGiveThePlainMex() {
        std::vector<Count> squares;
        for (Count root = 1; root < 150; ++root) {
            squares.push_back(root * root);
        }
        HeapRules rules;
        rules.takesSquares = true;
        Random random(8);
        QVERIFY(stagedTableOf(rules, 20'000, random) == plainMex(subtraction(squares), 20'000));
    }

    static void aCancelledTableResumes_data() {
        QTest::addColumn<int>("size");
        QTest::newRow("0.161") << 60'000;
        QTest::newRow("0.007") << 50'000;  // by the dense method's team
    }

    static void aCancelledTableResumes() {
        QFETCH(int, size);
        const HeapRules rules = rulesOf(QTest::currentDataTag());
        const Table expected = tableOf(rules, size);
        for (const unsigned threads : {1U, 3U}) {
            SgTable table(rules);
            Random random(threads);
            const Job job = withThreads(threads, [&](std::size_t, std::size_t) {
                if (random.between(0, 9) == 0) {
                    throw Cancelled();
                }
            });
            int cancels = 0;
            while (table.values().size() < expected.size()) {
                try {
                    table.extend(expected.size(), job);
                } catch (const Cancelled&) {
                    ++cancels;
                }
                QVERIFY(std::ranges::equal(table.values(), std::span(expected).first(table.values().size())));
            }
            QVERIFY(cancels > 5);
        }
    }

    static void aReaderSeesOnlyVerifiedValuesAndKeepsThem() {
        const HeapRules rules = rulesOf("0.127");
        const Table expected = tableOf(rules, 60'000);
        SgTable table(rules);
        table.extend(100, {});
        const auto early = table.values();
        const std::jthread writer([&] {
            for (const std::size_t size : {1000U, 10'000U, 60'000U}) {
                table.extend(size, withThreads(2));
            }
        });
        for (auto seen = early; seen.size() < expected.size(); seen = table.values()) {
            QVERIFY(std::ranges::equal(seen, std::span(expected).first(seen.size())));
        }
        QVERIFY(std::ranges::equal(early, std::span(expected).first(100)));
    }

    // A whole table takes too long to get there.
    static void aValuePast65535IsRefused() {
        Table values(1U << 16U);
        std::iota(values.begin(), values.end(), std::uint16_t{0});
        std::vector<Count> amounts(values.size());
        std::iota(amounts.begin(), amounts.end(), Count{1});
        const HeapRules rules = subtraction(amounts);
        const Job job;
        Pacer pacer(job, 0);
        DenseMex mex(rules);
        QCOMPARE(mex.next(std::span(values).first(65535), pacer), 65535);
        QCOMPARE(errorOf([&] { return mex.next(values, pacer); }), "a table holds SG values only up to 65535");
    }
};

QTEST_APPLESS_MAIN(SgTableTest)
#include "sg_table_test.moc"
