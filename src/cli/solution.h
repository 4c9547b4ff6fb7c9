#pragma once

#include "model/patterns/survey.h"

namespace nimscope::cli {

// A user's own program for a game, as `check --program` runs it: once for each position.
class Solution {
public:
    // `layout` is that of --input, and `words` those of --says. Each may be left out. Throws Error.
    Solution(std::string command, const Subject& subject, const std::optional<std::string>& layout,
             const std::optional<std::string>& words, std::chrono::seconds allowed);

    [[nodiscard]] std::string inputFor(const Case& asked) const;
    // See Claim::answer.
    [[nodiscard]] std::string answer(const Case& asked) const;

private:
    [[nodiscard]] std::map<std::string, std::string> fieldsOf(const Case& asked) const;
    [[nodiscard]] std::string usualLayout() const;

    std::string command_;
    const Subject& subject_;
    std::string layout_;
    std::map<std::string, std::string> results_;  // by the word for it, in small letters
    std::chrono::seconds allowed_;
};

}  // namespace nimscope::cli
