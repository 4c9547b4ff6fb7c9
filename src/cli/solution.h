#pragma once

#include <deque>

#include "model/patterns/expression.h"

namespace nimscope::cli {

// A user's own program for a game, as `check --program` runs it: once for each position.
class Solution {
public:
    struct Exchange {
        std::string input;
        std::string output;
    };

    // `layout` is that of --input, and `words` those of --says. Each may be left out. Throws Error.
    Solution(std::string command, const Subject& subject, const std::optional<std::string>& layout,
             const std::optional<std::string>& words, const Job& job);

    // See Claim::answer.
    [[nodiscard]] std::string answer(const Case& asked);
    [[nodiscard]] const Exchange& lastExchange() const { return last_; }

private:
    void readLayout(std::string_view layout, const Job& job);
    [[nodiscard]] std::string inputFor(const Case& asked);

    std::string command_;
    const Subject& subject_;
    std::vector<std::string> texts_{""};  // of the layout: before, between and after its fields
    std::deque<Expression> fields_;
    std::map<std::string, std::string> results_;  // by the word for it, in small letters
    std::chrono::seconds allowed_;
    Exchange last_;
};

}  // namespace nimscope::cli
