#include "model/values/products.h"

#include "model/support/big_integer.h"
#include "model/values/form_walk.h"

namespace nimscope {
namespace {

bool isInteger(const Value& value) { return value.isNumber() && value.settled().number.denominatorShift() == 0; }

Value overheatedByEach(const Value& game, const Value& unit, std::span<const FormId> bonuses) {
    Scratch scratch;
    return FormWalk([&](FormWalk& walk, FormId g) {
               const std::optional<Number> number = numberOf(scratch, g);
               return number && number->denominatorShift() == 0 ? wholeIdOf(scratch, copiesOf(unit, *number))
                                                                : walk.fromResultsOfOptions(g, bonuses);
           })
        .resultOf(game);
}

// With F = 2^(bits/2), a nimber is high·F + low, and F·F = F + F/2.
std::uint64_t nimProductIn(unsigned bits, std::uint64_t a, std::uint64_t b) {
    if (a < 2 || b < 2) {
        return a * b;
    }
    const unsigned half = bits / 2;
    const std::uint64_t mask = (std::uint64_t{1} << half) - 1;
    const std::uint64_t lows = nimProductIn(half, a & mask, b & mask);
    const std::uint64_t highs = nimProductIn(half, a >> half, b >> half);
    const std::uint64_t mixed = nimProductIn(half, (a >> half) ^ (a & mask), (b >> half) ^ (b & mask));
    return ((mixed ^ lows) << half) ^ lows ^ nimProductIn(half, highs, std::uint64_t{1} << (half - 1));
}

}  // namespace

// By doubling, so that 10^18 copies take 60 steps.
Value copiesOf(const Value& unit, const Number& integer) {
    const mpz_class count = integer.abs().toFraction(0)->get_num();
    Value total;
    for (std::size_t bit = mpz_sizeinbase(count.get_mpz_t(), 2); bit-- > 0;) {
        JobScope::check();
        total = (total + total).settled();
        if (mpz_tstbit(count.get_mpz_t(), bitIndex(bit)) != 0) {
            total = (total + unit).settled();
        }
    }
    return integer.sign() < 0 ? -total : total;
}

Value overheated(const Value& game, const Value& unit, const Value& by) {
    if (isInteger(game)) {
        return copiesOf(unit, game.settled().number);
    }
    Scratch scratch;
    return overheatedByEach(game, unit, std::array{wholeIdOf(scratch, by)});
}

Value nortonProduct(const Value& game, const Value& unit) {
    if (isInteger(game)) {
        return copiesOf(unit, game.settled().number);
    }
    if (unit == Value{Number(1), {}}) {
        return game;
    }
    // The unit plus each of its incentives, which are U^L - U and U - U^R.
    Scratch scratch;
    const FormId u = wholeIdOf(scratch, unit);
    const std::span<const FormId> left = scratch->options(u, Player::Left);
    std::vector<FormId> bonuses(left.begin(), left.end());
    for (const FormId option : scratch->options(u, Player::Right)) {
        bonuses.push_back(scratch->add(scratch->add(u, u), scratch->negate(option)));
    }
    return overheatedByEach(game, unit, bonuses);
}

std::uint64_t nimProduct(std::uint64_t a, std::uint64_t b) { return nimProductIn(64, a, b); }

}  // namespace nimscope
