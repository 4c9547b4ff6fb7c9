#include "model/patterns/synthesis/cases.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace nimscope::patterns {
namespace {

constexpr int costOfCase = 2;
constexpr std::size_t mostCases = 5;
// A condition this early in the list is always followed up, as it may set a few exceptions aside.
constexpr std::size_t earlyConditions = 300;
constexpr std::size_t keptOfEachCost = 6;

// Swaps the rows and columns of a square of 64 by 64 bits.
void turn(std::span<std::uint64_t, 64> rows) {
    std::uint64_t low = 0xffffffffU;
    for (std::size_t width = 32; width > 0; width /= 2, low ^= low << width) {
        for (std::size_t row = 0; row < 64; row = (row + width + 1) & ~width) {
            const std::uint64_t swapped = ((rows[row] >> width) ^ rows[row + width]) & low;
            rows[row] ^= swapped << width;
            rows[row + width] ^= swapped;
        }
    }
}

}  // namespace

CaseJoiner::CaseJoiner(const Terms& terms, const Conditions& conditions, const Target& target, const Job& job)
    : terms_(terms), conditions_(conditions), target_(target), job_(job) {
    rightIn_.resize(target.isCondition ? conditions.size() : terms.size());
    for (std::size_t result = 0; result < rightIn_.size(); ++result) {
        rightIn_[result] = target.isCondition
                               ? (conditions.holds(result) & target.yes) | (conditions.fails(result) - target.yes)
                               : whereEqual(terms.cells(result), target.answers);
    }
    rightBySample_.resize((rightIn_.size() + 63) / 64);
    for (std::size_t result = 0; result < rightIn_.size(); ++result) {
        for (std::size_t word = 0; word < probeSize / 64; ++word) {
            rightBySample_[result / 64][(64 * word) + (result % 64)] = rightIn_[result].words[word];
        }
    }
    for (auto& block : rightBySample_) {
        for (std::size_t start = 0; start < probeSize; start += 64) {
            turn(std::span(block).subspan(start).first<64>());
        }
    }
}

int CaseJoiner::costOfResult(std::size_t result) const {
    return target_.isCondition ? conditions_.cost(result) : terms_[result].cost;
}

Formula CaseJoiner::formulaOfResult(std::size_t result) const {
    return target_.isCondition ? conditions_.formula(result) : terms_.formula(result);
}

std::size_t CaseJoiner::resultsUnder(int cost) const {
    const auto all = std::views::iota(0, static_cast<int>(rightIn_.size()));
    return std::ranges::partition_point(all, [&](std::size_t result) { return costOfResult(result) < cost; }) -
           all.begin();
}

// It starts with the last samples, which tell results apart the best.
std::optional<std::size_t> CaseJoiner::firstResultFor(const Subset& samples, std::size_t among) const {
    for (std::size_t block = 0; 64 * block < among; ++block) {
        std::uint64_t right = ~std::uint64_t{0};
        for (std::size_t word = samples.words.size(); word-- > 0 && right != 0;) {
            for (std::uint64_t bits = samples.words[word]; bits != 0 && right != 0; bits &= bits - 1) {
                right &= rightBySample_[block][(64 * word) + std::countr_zero(bits)];
            }
        }
        if (right != 0) {
            const std::size_t result = (64 * block) + std::countr_zero(right);
            return result < among ? std::optional(result) : std::nullopt;
        }
    }
    return std::nullopt;
}

Information CaseJoiner::informationLeft(const Subset& left) const {
    return target_.isCondition ? informationToPick((left & target_.yes).size(), left.size()) : left.size() * oneBit;
}

// What is left may be nearly right by one cheap result, and then only its mistakes remain to be explained.
Information CaseJoiner::outlookOf(const Opening& opening) const {
    constexpr std::size_t cheapResults = 600;
    const int size = opening.left.size();
    Information least = informationLeft(opening.left);
    for (std::size_t result = 0; result < std::min(cheapResults, rightIn_.size()); ++result) {
        if (const int wrong = (opening.left - rightIn_[result]).size(); 2 * wrong < size) {
            least = std::min(least, (costOfResult(result) * perCost) + informationToPick(wrong, size) +
                                        (target_.isCondition ? 0 : wrong * oneBit));
        }
    }
    return least + (opening.cost * perCost);
}

// The cheaper a condition is, the further down the list its result may be.
std::vector<CaseJoiner::Opening> CaseJoiner::continuationsOf(const Opening& opening, std::size_t share) const {
    std::vector<Opening> found;
    std::map<int, std::multimap<Information, Opening>> bestByCost;
    const std::size_t pairs = 4 * conditions_.size() / share;
    std::size_t affordable = 0;
    for (std::size_t condition = 2; condition < conditions_.size() / share; ++condition) {
        const int spent = opening.cost + costOfCase + conditions_.cost(condition);
        if (conditions_.cost(condition) != conditions_.cost(condition - 1)) {
            affordable = resultsUnder(bound_ - spent);
        }
        const Subset taken = opening.left & conditions_.holds(condition);
        const Subset left = opening.left & conditions_.fails(condition);
        if (affordable == 0 || taken.empty() || left.empty() || (taken | left) != opening.left) {
            continue;
        }
        const std::optional<std::size_t> result =
            firstResultFor(taken, std::min(affordable, 64 + (pairs / condition)));
        if (!result) {
            continue;
        }
        const int cost = spent + costOfResult(*result);
        const Opening next{{}, cost, left, informationLeft(left)};
        auto& best = bestByCost[cost];
        if (condition < earlyConditions) {
            found.emplace_back(next).steps = {{condition, *result}};
        } else if (best.size() < keptOfEachCost || next.outlook < best.rbegin()->first) {
            best.emplace(next.outlook, next)->second.steps = {{condition, *result}};
            best.erase(best.size() > keptOfEachCost ? std::prev(best.end()) : best.end(), best.end());
        }
    }
    for (const auto& [cost, best] : bestByCost) {
        std::ranges::copy(best | std::views::values, std::back_inserter(found));
    }
    for (Opening& next : found) {
        next.steps.insert(next.steps.begin(), opening.steps.begin(), opening.steps.end());
    }
    return found;
}

void CaseJoiner::finishWith(const Opening& opening, Seed last, const Offer& offer) {
    for (const Step& step : opening.steps | std::views::reverse) {
        last.formula =
            choice(conditions_.formula(step.condition), formulaOfResult(step.result), std::move(last.formula));
    }
    last.cost += opening.cost;
    bound_ = std::min(bound_, offer(last));
}

void CaseJoiner::finish(const Opening& opening, const Offer& offer) {
    // After a case, the last result is less likely to be a long one.
    const std::size_t among = opening.steps.empty() ? rightIn_.size() : (rightIn_.size() / 4) + 64;
    if (const auto result = firstResultFor(opening.left, std::min(among, resultsUnder(bound_ - opening.cost)))) {
        finishWith(opening, {formulaOfResult(*result), costOfResult(*result)}, offer);
    }
}

void CaseJoiner::join(const Subset& samples, int bound, std::size_t width, std::size_t share, const Offer& offer) {
    bound_ = bound;
    std::vector<Opening> openings{{{}, 0, samples}};
    finish(openings[0], offer);
    std::set<Subset> seen;
    for (std::size_t depth = 0; depth < mostCases; ++depth) {
        std::vector<Opening> next;
        for (const Opening& opening : openings) {
            job_.report(depth, mostCases);
            const std::size_t reach = terms_.size() / (depth == 0 ? (share + 1) / 2 : 4 * depth * share);
            if (std::optional<Seed> last =
                    meetAnswers(terms_, target_, opening.left, bound_ - opening.cost, reach)) {
                finishWith(opening, std::move(*last), offer);
            }
            if (depth + 1 < mostCases) {
                std::ranges::move(continuationsOf(opening, depth == 0 ? share : 2 * share),
                                  std::back_inserter(next));
            }
        }
        std::ranges::stable_sort(next, {}, &Opening::cost);
        std::erase_if(next, [&](const Opening& opening) { return !seen.insert(opening.left).second; });
        for (Opening& opening : next) {
            finish(opening, offer);
            opening.outlook = outlookOf(opening);
        }
        std::erase_if(next, [&](const Opening& opening) { return opening.cost + 4 >= bound_; });
        std::ranges::stable_sort(next, {}, &Opening::outlook);
        next.resize(std::min(next.size(), width));
        openings = std::move(next);
    }
}

}  // namespace nimscope::patterns
