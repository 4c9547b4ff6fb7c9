#include "model/heaps/kernels/witness_plan.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/heaps/kernels/splits.h"

namespace nimscope {
namespace {

#ifndef LPR
#define LPR 16
#endif
#ifndef RPP
#define RPP 128
#endif
constexpr std::size_t lagsPerRun = LPR;
constexpr std::size_t runsPerPlane = RPP;

using Lags = std::vector<std::uint16_t>;

// By the slot of the fixed part.
std::vector<Lags> candidateLags(const HeapRules& rules, const Planes& planes, std::span<const std::uint16_t> values) {
    const SparseSpace space = planes.space();
    std::vector<Lags> lags(8 * planes.count());
    for (const Count taken : rules.leavingOne) {
        if (space.reversed != 0 && taken % 2 == 1 && taken <= Planes::longestLag) {
            lags[0].push_back(static_cast<std::uint16_t>(taken));
        }
    }
    const Count most = rules.leavingTwo.back();
    const std::size_t end = smallerPartsEnd(rules, values.size(), most);
    for (std::size_t part = 1; part < end && part + most <= Planes::longestLag; ++part) {
        if (space.isCommon(part, values[part])) {
            for (const Count taken : rules.leavingTwo) {
                lags[space.slotOf(values[part])].push_back(static_cast<std::uint16_t>(part + taken));
            }
        }
    }
    return lags;
}

// The share of recent heaps that have the common value of each slot.
std::vector<float> recentShares(const Planes& planes, std::span<const std::uint16_t> values) {
    const SparseSpace space = planes.space();
    std::vector<float> shares(8 * planes.count());
    for (std::size_t heap = values.size() - Planes::longestLag; heap < values.size(); ++heap) {
        if (space.isCommon(heap, values[heap])) {
            shares[space.slotOf(values[heap])] += 1.0F / Planes::longestLag;
        }
    }
    return shares;
}

// Greedily takes the run that is expected to reach the most of what is still missing.
std::vector<kernels::Run> planPlane(std::size_t target, const std::vector<Lags>& lags, const std::vector<float>& shares) {
    std::vector<kernels::Run> runs;
    std::vector<std::span<const std::uint16_t>> unused(lags.begin(), lags.end());
    std::array<float, 8> missing{1, 1, 1, 1, 1, 1, 1, 1};
    while (runs.size() < runsPerPlane) {
        std::size_t best = 0;
        float bestGain = 0;
        for (std::size_t slot = 0; slot < lags.size(); ++slot) {
            if (unused[slot].empty() || ((8 * target) ^ slot) >= shares.size()) {
                continue;
            }
            float gain = 0;
            for (std::size_t bit = 0; bit < 8; ++bit) {
                gain += missing[bit] * shares[((8 * target) + bit) ^ slot];
            }
            if (gain > bestGain) {
                bestGain = gain;
                best = slot;
            }
        }
        if (bestGain == 0) {
            break;
        }
        const auto chosen = unused[best].first(std::min(lagsPerRun, unused[best].size()));
        unused[best] = unused[best].subspan(chosen.size());
        runs.push_back({best, {chosen.begin(), chosen.end()}});
        for (std::size_t bit = 0; bit < 8; ++bit) {
            missing[bit] /= 1 + (static_cast<float>(chosen.size()) * shares[((8 * target) + bit) ^ best]);
        }
    }
    return runs;
}

}  // namespace

std::vector<std::vector<kernels::Run>> planWitnesses(const HeapRules& rules, const Planes& planes,
                                                     std::span<const std::uint16_t> values) {
    const std::vector<Lags> lags = candidateLags(rules, planes, values);
    const std::vector<float> shares = recentShares(planes, values);
    std::vector<std::vector<kernels::Run>> plan(planes.count());
    for (std::size_t target = 0; target < plan.size(); ++target) {
        plan[target] = planPlane(target, lags, shares);
    }
    return plan;
}

}  // namespace nimscope
