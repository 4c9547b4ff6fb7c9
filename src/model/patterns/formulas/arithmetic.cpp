#include "model/patterns/formulas/arithmetic.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace nimscope::patterns {
namespace {

using enum Op;

Item powerModulo(Wide base, Item exponent, Item modulus) {
    Wide result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % modulus) {
        result = exponent % 2 == 1 ? result * base % modulus : result;
    }
    return static_cast<Item>(result);
}

// Miller and Rabin's test, which no composite number of 64 bits passes for all of these bases.
bool isPrime(Item n) {
    constexpr std::array<Item, 12> bases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    for (const Item base : bases) {
        if (n < 2 || n % base == 0) {
            return n == base;
        }
    }
    const Item odd = (n - 1) >> std::countr_zero(static_cast<std::uint64_t>(n - 1));
    return n < bases.back() * bases.back() ||
           std::ranges::all_of(
               bases,
               [&](Item base) {
                   Item exponent = odd;
                   Item x = powerModulo(base, exponent, n);
                   for (; exponent != n - 1 && x != 1 && x != n - 1; exponent *= 2) {
                       x = static_cast<Item>(Wide{x} * x % n);
                   }
                   return x == n - 1 || exponent == odd;
               });
}

bool isSquare(Wide n) { return n >= 0 && floorSqrt(n) * floorSqrt(n) == n; }

// What has no factor up to its cube root is 1, a prime, or a product of two.
Item primeFactorsOf(Item n, bool repeats) {
    Item count = 0;
    for (Item prime = 2; prime * prime * prime <= n; ++prime) {
        while (n % prime == 0) {
            n /= prime;
            count += repeats || n % prime != 0 ? 1 : 0;
        }
    }
    if (n < 2) {
        return count;
    }
    return count + (isPrime(n) || (!repeats && isSquare(n)) ? 1 : 2);
}

// It gives up on a product of large primes, which would take seconds.
std::optional<Wide> leastPrimeOf(Item n) {
    if (n < 2 || isPrime(n)) {
        return std::max<Item>(n, 1);
    }
    for (Item divisor = 2; divisor < 10'000'000; ++divisor) {
        if (n % divisor == 0) {
            return divisor;
        }
    }
    return std::nullopt;
}

Item leastFibonacciOf(Item n) {
    Item low = 1;
    Item high = 1;
    while (high <= n) {
        low = std::exchange(high, low + high);
    }
    while (n > 0 && n != low) {
        n -= n > low ? low : 0;
        high = std::exchange(low, high - low);
    }
    return n;
}

std::optional<Wide> ofOne(Op op, Item n) {
    const auto bits = static_cast<std::uint64_t>(n);
    switch (op) {
        case Popcount:
            return std::popcount(bits);
        case Lowbit:
            return n & -n;
        case OddPart:
            return n == 0 ? 0 : n / (n & -n);
        case Twos:
            return n == 0 ? 0 : std::countr_zero(bits);
        case BitLength:
            return std::bit_width(bits);
        case Highbit:
            return std::bit_floor(bits);
        case Root:
            return floorSqrt(n);
        case TriangularRoot:
            return (floorSqrt((Wide{8} * n) + 1) - 1) / 2;
        case Golden:
            return n > 4'100'000'000'000'000'000 ? std::nullopt
                                                 : std::optional((n + floorSqrt(Wide{5} * n * n)) / 2);
        case LeastFibonacci:
            return leastFibonacciOf(n);
        case LeastPrime:
            return leastPrimeOf(n);
        default:
            return primeFactorsOf(n, op == PrimeFactors);
    }
}

Item ofDigits(Op op, Item n, Item base) {
    Item leading = 0;
    Item sum = 0;
    Item zeros = 0;
    Item place = n > 0 ? 1 : 0;
    Item lowest = 0;
    Item length = 0;
    for (; n > 0; n /= base, ++length) {
        leading = n % base;
        sum += leading;
        lowest = lowest == 0 ? leading : lowest;
        zeros += lowest == 0 ? 1 : 0;
        place *= lowest == 0 ? base : 1;
    }
    return std::array{
        leading, sum, zeros, place, lowest, length}[static_cast<int>(op) - static_cast<int>(LeadingDigit)];
}

bool isOfKind(Op op, Item n, Item base) {
    switch (op) {
        case IsPrime:
            return isPrime(n);
        case IsPowerOfTwo:
            return n > 0 && (n & (n - 1)) == 0;
        case IsSquare:
            return isSquare(n);
        case IsTriangular:
            return isSquare((Wide{8} * n) + 1);
        case IsFibonacci:
            return n >= 0 && leastFibonacciOf(n) == n;
        default:
            return n > 0 && base > 1 && ofDigits(LowestPlace, n, base) == n;
    }
}

bool compare(Op op, Wide left, Wide right) {
    const std::array results{left == right, left != right,   left<right, left >= right, left> right,
                             left <= right, (left & 1) == 1, (left & 1) == 0};
    return results[static_cast<int>(op) - static_cast<int>(Equal)];
}

std::optional<Wide> divide(Op op, Wide left, Wide right) {
    if (right <= 0) {
        return std::nullopt;
    }
    const Wide quotient = (left / right) - (left % right < 0 ? 1 : 0);
    return op == Divide ? quotient : left - (quotient * right);
}

// Operands stay below 2^124, so only a product can overflow.
std::optional<Wide> ofTwo(Op op, Wide left, Wide right) {
    Wide product = 0;
    switch (op) {
        case Add:
            return left + right;
        case Subtract:
            return left - right;
        case Multiply:
            return __builtin_mul_overflow(left, right, &product) ? std::nullopt : std::optional(product);
        case Xor:
            return left ^ right;
        case BitAnd:
            return left & right;
        case BitOr:
            return left | right;
        case Min:
            return std::min(left, right);
        case Max:
            return std::max(left, right);
        case Distance:
            return std::max(left, right) - std::min(left, right);
        default:
            return divide(op, left, right);
    }
}

bool isWithin(Wide number, Wide bound) { return number >= -bound && number <= bound; }

}  // namespace

std::optional<Wide> calculate(Op op, Wide left, Wide right) {
    if (op <= Distance) {
        const std::optional<Wide> result = ofTwo(op, left, right);
        return result && isWithin(*result, Wide{1} << 124U) ? result : std::nullopt;
    }
    if (op >= Equal && op <= IsEven) {
        return compare(op, left, right) ? 1 : 0;
    }
    if (!isWithin(left, narrowBound) || !isWithin(right, narrowBound)) {
        return std::nullopt;
    }
    const auto n = static_cast<Item>(left);
    const auto other = static_cast<Item>(right);
    if (op == Gcd) {
        return std::gcd(n, other);
    }
    if (op >= IsPrime) {
        return isOfKind(op, n, other) ? 1 : 0;
    }
    if (n < 0 || (op < Popcount && other < 2)) {
        return std::nullopt;
    }
    return op < Popcount ? ofDigits(op, n, other) : ofOne(op, n);
}

std::optional<Wide> countDigits(Wide number, Wide base, Wide digit) {
    if (number < 0 || base < 2) {
        return std::nullopt;
    }
    Wide count = 0;
    for (; number > 0; number /= base) {
        count += number % base == digit ? 1 : 0;
    }
    return count;
}

}  // namespace nimscope::patterns
