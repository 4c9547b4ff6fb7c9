#include "model/games/coins_math.h"
#include "model/values/sign_probe.h"
#include "model/values/simplest.h"
#include "support/checks.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

mpq_class exact(const Number& number) { return *number.toFraction(1'000'000); }

mpq_class convergentByDefinition(std::int64_t d) {
    mpq_class power = 1;
    for (std::int64_t step = 0; step < d; ++step) {
        power /= -2;
    }
    return mpq_class(2, 3) * (1 - power);
}

// A sum of a few terms that lie close enough to carry into each other, near `depth`.
Number randomNumber(Random& random, std::int64_t depth) {
    Number number(static_cast<Wide>(random.between(0, 4)) - 2);
    for (auto terms = random.between(0, 5); terms > 0; --terms) {
        const std::int64_t d =
            depth - static_cast<std::int64_t>(random.between(0, std::min<std::int64_t>(depth, 90)));
        const Number term = random.between(0, 1) == 0 ? Number::convergent(d)
                                                      : Number::fraction(static_cast<int>(random.between(1, 9)), d);
        number = random.between(0, 1) == 0 ? number + term : number - term;
    }
    return number;
}

}  // namespace

class NumberTest : public QObject {
    Q_OBJECT

private slots:
    static void convergentsFollowTheirDefinition() {
        for (std::int64_t d = 0; d < 200; ++d) {
            QVERIFY(exact(Number::convergent(d)) == convergentByDefinition(d));
        }
    }

    static void shortNeighboursLieOnEitherSide() {
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            mpz_class numerator = round % 2 == 0 ? 1 : -1;
            for (int word = 0; word < 10; ++word) {
                numerator = (numerator << 32) + static_cast<std::uint32_t>(random.between(0, 0xffffffff));
            }
            const Number number = Number::fraction(numerator, round);
            const auto [low, high] = shortNeighbours(number, 8).value();
            QVERIFY(exact(low) < exact(number) && exact(number) < exact(high));
            QVERIFY(low.tripledDigits().size() <= 12 && high.tripledDigits().size() <= 12);
        }
        QVERIFY(!shortNeighbours(Number::convergent(1000), 8));
    }

    static void arithmeticAgreesWithGmp() {
        Random random(1);
        for (int round = 0; round < 5000; ++round) {
            const Number a = randomNumber(random, round % 100);
            const Number b = randomNumber(random, round % 100);
            QVERIFY(exact(a + b) == exact(a) + exact(b));
            QVERIFY(exact(a - b) == exact(a) - exact(b));
            QCOMPARE(a.sign(), sgn(exact(a)));
            QVERIFY((a <=> b) == (cmp(exact(a), exact(b)) <=> 0));
            QVERIFY(qAbs(a.toDouble() - exact(a).get_d()) < 1e-12);
            NumberSum sum;
            sum.add(a);
            sum.add(b);
            QVERIFY(std::move(sum).total() == a + b);
        }
    }

    static void integersPass64Bits() {
        const Wide big = Wide{1} << 100U;
        QCOMPARE(toText(Number(big) + Number(big) - Number(1)), "2535301200456458802993406410751");
        QCOMPARE(toText(Number(-big)), "-1267650600228229401496703205376");
    }

    static void printsAndReadsBackAtAnyDepth() {
        Random random(2);
        for (const std::int64_t depth :
             {10LL, 70LL, 130LL, 300LL, 1'000'000'000'000LL, 2'000'000'000'000'000'000LL}) {
            for (int round = 0; round < 1000; ++round) {
                const Value value{randomNumber(random, depth) + randomNumber(random, depth / 2),
                                  {random.between(0, 2)}};
                QVERIFY2(analyse(text(value)).value() == value, toText(value).c_str());
            }
        }
    }

    static void aDenseNumberReadsBack() {
        NumberSum sum;
        for (std::int64_t d = 1; d < 5000; d += 3) {
            sum.addConvergent(d);
        }
        const Value value{std::move(sum).total(), {}};
        QVERIFY(analyse(text(value)).value() == value);
        QVERIFY(text(brief(value)).endsWith("...") && text(brief(value)).size() < 70);
    }

    static void labelsTurnCompactSooner() {
        QCOMPARE(text(brief(Number::convergent(61))), "c(61)");
        QCOMPARE(text(brief(Number::fraction(-1, 60))), "-1/2^60");
        QCOMPARE(text(brief(Number::convergent(7))), "43/64");
    }

    static void probeAgreesWithSubtraction() {
        Random random(3);
        for (int round = 0; round < 20000; ++round) {
            const auto a = static_cast<std::int64_t>(random.between(1, 12));
            const auto b = static_cast<std::int64_t>(random.between(1, 12));
            const Number trade = coins::valueOf(a) - coins::valueOf(b);
            // Near ties are the hard case: x is the trade, give or take something small.
            const Number x = round % 3 == 0
                                 ? randomNumber(random, 14)
                                 : trade + Number::fraction(static_cast<int>(random.between(0, 2000)) - 1000,
                                                            static_cast<std::int64_t>(random.between(0, 40)));
            QCOMPARE(SignProbe(x).signAfterTrading({2, convergentTail(a)}, {2, convergentTail(b)}),
                     (x - trade).sign());
            QCOMPARE(SignProbe(trade).signAfterTrading({2, convergentTail(a)}, {2, convergentTail(b)}), 0);
        }
    }
};

QTEST_APPLESS_MAIN(NumberTest)
#include "number_test.moc"
