#include "model/support/wide.h"

#include <fmt/format.h>

namespace nimscope {

std::string toDecimal(Wide value) { return fmt::format("{}", value); }

}  // namespace nimscope
