#include "model/support/big_integer.h"

#include <limits>
#include <new>
#include <stdexcept>

namespace nimscope {

mpz_class toBig(Wide value) {
    const Wide size = value < 0 ? -value : value;
    mpz_class big;
    mpz_import(big.get_mpz_t(), 1, 1, sizeof size, 0, 0, &size);
    return value < 0 ? mpz_class(-big) : big;
}

std::int64_t toInt64(const mpz_class& value) {
    if (mpz_sizeinbase(value.get_mpz_t(), 2) > 63) {
        throw std::overflow_error("an integer does not fit in 64 bits");
    }
    std::int64_t size = 0;
    mpz_export(&size, nullptr, 1, sizeof size, 0, 0, value.get_mpz_t());
    return size * sgn(value);
}

mp_bitcnt_t bitIndex(Wide bits) {
    if (bits < 0 || bits > Wide{std::numeric_limits<mp_bitcnt_t>::max()}) {
        throw std::bad_alloc();
    }
    return static_cast<mp_bitcnt_t>(bits);
}

}  // namespace nimscope
