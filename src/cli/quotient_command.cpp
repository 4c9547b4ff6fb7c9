#include "cli/quotient_command.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "cli/console.h"

namespace nimscope::cli {

void printQuotient(const Quotient& quotient, Output output) {
    const std::vector<std::string> losing = quotient.pPortionTexts();
    const std::vector<std::string> heaps = quotient.heapTexts();
    if (output == Output::Json) {
        const nlohmann::ordered_json json{{"size", std::to_string(quotient.size())},
                                          {"p_size", std::to_string(losing.size())},
                                          {"generators", quotient.generatorTexts()},
                                          {"relations", quotient.relationTexts()},
                                          {"heaps", heaps},
                                          {"p_portion", losing}};
        print(json.dump(1) + '\n');
        return;
    }
    print(fmt::format("size: {}\nP-portion size: {}\nQ = <{} | {}>\nP = {{{}}}\n", quotient.size(), losing.size(),
                      fmt::join(quotient.generatorTexts(), ", "), fmt::join(quotient.relationTexts(), ", "),
                      fmt::join(losing, ", ")));
    for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
        print(fmt::format("heap {}: {}\n", heap, heaps[heap]));
    }
}

}  // namespace nimscope::cli
