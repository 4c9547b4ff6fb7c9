#include "model/support/budget_flags.h"

#include "model/support/scanner.h"

namespace nimscope {
namespace {

std::uint64_t positiveCount(const char* flag, const std::string& text, std::uint64_t most) {
    return within(flag, [&] {
        const std::uint64_t count = parseCount(text);
        if (count == 0 || count > most) {
            Scanner(text).failExpecting(phrase("Document", "a whole number from %1 to %2").with(1, most));
        }
        return count;
    });
}

}  // namespace

Budget BudgetFlags::read() const {
    Budget budget;
    if (threads) {
        budget.threads = static_cast<unsigned>(positiveCount("--threads", *threads, 256));
    }
    if (seconds) {
        budget.scriptTime = budget.time = std::chrono::seconds(positiveCount("--seconds", *seconds, 100'000'000));
    }
    if (megabytes) {
        budget.megabytes = positiveCount("--megabytes", *megabytes, 200'000);
    }
    return budget;
}

}  // namespace nimscope
