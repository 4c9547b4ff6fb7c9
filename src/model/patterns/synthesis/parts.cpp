#include "model/patterns/synthesis/parts.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "model/patterns/formulas/evaluation.h"
#include "model/patterns/formulas/spelling.h"
#include "model/patterns/synthesis/vocabulary.h"

namespace nimscope::patterns {
namespace {

constexpr int fewestConfirmations = 20;

// Of several counts, those at the end that are 0 are taken to be absent.
Items itemsOf(const Formula& list, const Case& asked) {
    Items items = evaluateList(list, asked).value_or(Items{});
    while (list.op == Op::Gather && items.size() > 1 && items.back() == 0) {
        items.pop_back();
    }
    return items;
}

bool addsUp(const Problem& problem, const Formula& list, Op op, const std::map<Case, Item>& alone) {
    int confirmations = 0;
    for (const auto& [asked, answer] : problem.samples) {
        const Items items = itemsOf(list, asked);
        Items answers;
        for (const Item item : items) {
            if (const auto known = alone.find({{item}, asked.parameters}); known != alone.end()) {
                answers.push_back(known->second);
            }
        }
        if (answers.size() == items.size() && fold(op, answers) != answer) {
            return false;
        }
        confirmations += answers.size() == items.size() && items.size() > 1 ? 1 : 0;
    }
    return confirmations >= fewestConfirmations;
}

}  // namespace

std::optional<Parts> findParts(const Problem& problem) {
    for (const Seed& list : partsOf(problem)) {
        std::map<Case, Item> answers;
        Problem alone{namingOfCalled(problem.naming), {}, false, {}};
        for (const std::vector<Sample>* samples : {&problem.samples, &problem.lone}) {
            for (const auto& [asked, answer] : *samples) {
                Case single{itemsOf(list.formula, asked), asked.parameters};
                if (single.typed.size() == 1 && answers.emplace(single, answer).second) {
                    alone.samples.push_back({std::move(single), answer});
                }
            }
        }
        std::ranges::stable_sort(alone.samples, {}, [](const Sample& sample) {
            return std::accumulate(sample.asked.parameters.begin(), sample.asked.parameters.end(),
                                   Wide{sample.asked.typed[0]});
        });
        for (const Op op : {Op::XorAll, Op::Sum}) {
            if (addsUp(problem, list.formula, op, answers)) {
                return Parts{list.formula, op, std::move(alone)};
            }
        }
    }
    return std::nullopt;
}

}  // namespace nimscope::patterns
