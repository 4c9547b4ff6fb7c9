#include "model/patterns/families.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/values/value_text.h"

namespace nimscope::patterns {

namespace {

bool bendsAt(const Column& g, std::int64_t n, std::int64_t step) {
    return n >= 2 * step && g[n] - g[n - step] != g[n - step] - g[n - (2 * step)];
}

}  // namespace

std::int64_t bendsIn(const Column& g, std::int64_t from, std::int64_t to, std::int64_t step) {
    std::int64_t bends = 0;
    for (std::int64_t n = from; n < to; ++n) {
        bends += bendsAt(g, n, step) ? 1 : 0;
    }
    return bends;
}

// Runs that grow by a factor, or are squared, leave one that is a good part of all the rows so far. A tail that
// lasts past the cube of its start has outgrown both.
bool followsGrowingRuns(const Column& g, std::int64_t start, std::int64_t step) {
    std::int64_t longest = 0;
    std::int64_t longestFrom = 0;
    for (std::int64_t n = 0, from = 0; n < std::min(start + (2 * step), g.size()); ++n) {
        if (bendsAt(g, n, step)) {
            longestFrom = n - from > longest ? from : longestFrom;
            longest = std::max(longest, n - from);
            from = n;
        }
    }
    return longestFrom > 0 && longest >= 3 * step && 3 * longest >= start && g.size() < start * start * start;
}

std::string sumOf(const std::vector<Multiple>& terms) {
    std::string text;
    for (const auto& [factor, name] : terms) {
        if (factor == 0) {
            continue;
        }
        const char* const sign = text.empty() ? "-" : " - ";
        text += factor < 0 ? sign : "";
        text += factor > 0 && !text.empty() ? " + " : "";
        text += std::abs(factor) == 1 && !name.empty() ? name : std::to_string(std::abs(factor)) + name;
    }
    return text.empty() ? "0" : text;
}

std::string listOf(const Column& g, std::int64_t from, std::int64_t to, std::int64_t most) {
    std::string text;
    for (std::int64_t n = from; n < std::min(to, from + most); ++n) {
        text += n == from ? "" : ", ";
        text += g.labels.empty() ? std::to_string(g[n]) : toText(g.labels[g[n]]);
    }
    return to > from + most ? text + fmt::format(", ..., {}", listOf(g, to - 1, to, 1)) : text;
}

Formula withEarlyRows(const Column& g, std::int64_t start, Formula rule) {
    if (start == 0) {
        return rule;
    }
    const Formula n = leaf(Op::Count);
    if (start == 1 && g.labels.empty()) {
        return choice(make(Op::Equal, n, 0), constant(g[0]), std::move(rule));
    }
    return choice(make(Op::Less, n, start), make(Op::At, numbers({g.values.begin(), g.values.begin() + start}), n),
                  std::move(rule));
}

void addEarlyRows(const Column& g, std::int64_t start, std::vector<Message>& words) {
    if (start == 1) {
        words.push_back(phrase("Guess", "That holds from n = 1 on, and g(0) = %1.").with(math(listOf(g, 0, 1, 1))));
    } else if (start > 1) {
        words.push_back(phrase("Guess", "That holds from n = %1 on. The values before are %2.")
                            .with(start, math(listOf(g, 0, start, 16))));
    }
}

}  // namespace nimscope::patterns
