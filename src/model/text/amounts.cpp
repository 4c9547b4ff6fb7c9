#include "model/text/amounts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace nimscope {

std::vector<Count> readAmounts(Scanner& scanner) {
    std::set<Count> amounts;
    do {
        const Scanner start = scanner.here();
        const Count amount = scanner.readCount();
        if (amount == 0) {
            start.failExpecting(phrase("Notation", "an amount of 1 or more"));
        }
        amounts.insert(amount);
        if (amount > limits::amount || amounts.size() > limits::amounts) {
            start.fail(phrase("Notation", "a set can have at most %1 amounts, each at most %2")
                           .with(limits::amounts, limits::amount),
                       1, Error::Kind::Limit);
        }
    } while (scanner.accept(U','));
    return {amounts.begin(), amounts.end()};
}

Message briefAmounts(const std::vector<Count>& amounts) {
    constexpr std::size_t mostShown = 6;
    return userText(fmt::format("{{{}{}}}",
                                fmt::join(std::span(amounts).first(std::min(amounts.size(), mostShown)), ", "),
                                amounts.size() > mostShown ? ", …" : ""));
}

}  // namespace nimscope
