#include <cstdint>
#include <cstdlib>

#include "support/readers.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const reader = std::getenv("NIMSCOPE_READER");
    nimscope::test::feedReader(reader != nullptr ? reader : "notation", {data, data + size});
    return 0;
}
