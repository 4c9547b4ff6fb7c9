#include "model/rulesets/heap_ruleset.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace nimscope {

Message sameMovesRule() { return phrase("Heaps", "Both players have the same moves. Who cannot move loses."); }

void HeapRuleset::play(State& heaps, const Move& move) const {
    const auto [taken, part] = cutOf(move);
    heaps[move.cell] -= taken + part;
    if (part > 0) {
        heaps.insert(heaps.begin() + static_cast<std::ptrdiff_t>(move.cell), part);
    }
}

Message HeapRuleset::describe(StateView heaps, const Move& move, std::size_t number) const {
    const auto [taken, part] = cutOf(move);
    const Count rest = heaps[move.cell] - taken - part;
    if (part == 0) {
        return phrase("Heaps", "Heap %1: take %2, leave %3").with(number, taken, rest);
    }
    return taken == 0 ? phrase("Heaps", "Heap %1: split into %2 and %3").with(number, part, rest)
                      : phrase("Heaps", "Heap %1: take %2, leave %3 and %4").with(number, taken, part, rest);
}

std::string HeapRuleset::spell(StateView heaps, const Move& move) const {
    const auto [taken, part] = cutOf(move);
    const std::string taking = fmt::format("take {} from {}", taken, move.cell);
    return part == 0 ? taking : fmt::format("{} leave {}+{}", taking, part, heaps[move.cell] - taken - part);
}

State HeapRuleset::randomState(Random& random, unsigned size) const {
    State heaps(size == 1 ? 2 : 3);
    for (Count& heap : heaps) {
        heap = random.between(size + 1, (4 * size) + 1);
    }
    return heaps;
}

Value HeapRuleset::value(StateView heaps, const Job& job) const {
    const Sequence& values = *sequence();
    values.reach(heaps.empty() ? 0 : std::ranges::max(heaps), job);
    Nimber sum;
    for (const Count heap : heaps) {
        sum = sum + Nimber{values.at(heap)};
    }
    return {{}, sum};
}

Value HeapRuleset::valueChange(StateView heaps, const Move& move) const {
    const auto [taken, part] = cutOf(move);
    return value(std::array{heaps[move.cell], part, heaps[move.cell] - taken - part}, {});
}

Value HeapRuleset::cellValue(StateView heaps, std::size_t heap) const { return value(heaps.subspan(heap, 1), {}); }

std::optional<Value> HeapRuleset::knownValue(StateView heaps, std::size_t heap) const {
    const bool known = heaps[heap] < sequence()->known() || isQuick(heaps.subspan(heap, 1));
    return known ? std::optional(cellValue(heaps, heap)) : std::nullopt;
}

std::vector<Message> HeapRuleset::introduce(StateView heaps, std::size_t heap, std::size_t number) const {
    std::vector<Message> sentences = Ruleset::introduce(heaps, heap, number);
    const std::optional<PeriodReport> proved = sequence()->provedPeriod();
    if (proved && proved->period.saltus == 0 && heaps[heap] > proved->lastExamined) {
        const Period& period = proved->period;
        sentences.push_back(
            phrase("Heaps",
                   "The values are proved to repeat every %1 from a heap of %2 on. So a heap of %3 is worth "
                   "the same as one of %4.")
                .with(period.length, period.start, heaps[heap],
                      period.start + ((heaps[heap] - period.start) % period.length)));
    }
    return sentences;
}

}  // namespace nimscope
