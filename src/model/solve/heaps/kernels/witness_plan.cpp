#include "model/solve/heaps/kernels/witness_plan.h"

#include <algorithm>
#include <queue>

namespace nimscope {
namespace {

using kernels::Run;
using kernels::wideBlock;

constexpr std::size_t blocksPerSample = 4;
constexpr std::size_t lagsPerRun = 16;
constexpr std::size_t runsPerPlane = 256;
// A run that strikes fewer values from a sample costs more than to search for them one by one.
constexpr std::size_t leastGain = 2 * blocksPerSample;

using Lags = std::vector<std::uint16_t>;

// By the slot of the fixed part.
std::vector<Lags> candidateLags(const HeapRules& rules, const Planes& planes,
                                std::span<const std::uint16_t> values) {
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

// Which moves work depends on patterns in the sequence, not just on how often values occur. So this tries them on
// samples of real heaps, and greedily takes the run that strikes the most of what is still missing.
class PlanePlanner {
public:
    PlanePlanner(const Planes& planes, std::size_t target, const std::vector<Lags>& lags)
        : planes_(planes), target_(target), unused_(lags.begin(), lags.end()) {}

    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }

    // Adds runs for what the earlier ones miss of the sample at `first`.
    void train(std::span<const std::uint16_t> values, std::size_t first, Pacer& pacer) {
        std::size_t missing = takeSample(values, first);
        // Gains tend to fall, so an old one serves as a bound, and only the best is measured again.
        std::priority_queue<std::pair<std::size_t, std::size_t>> gains;
        for (std::size_t slot = 0; missing > 0 && slot < unused_.size(); ++slot) {
            if (!unused_[slot].empty() && (target_ ^ (slot / 8)) < planes_.count()) {
                gains.emplace(missing, slot);
            }
        }
        Run run;
        while (missing > 0 && !gains.empty() && runs_.size() < runsPerPlane) {
            run.slot = gains.top().second;
            gains.pop();
            const auto lags = unused_[run.slot].first(std::min(lagsPerRun, unused_[run.slot].size()));
            run.lags.assign(lags.begin(), lags.end());
            Sample trial = sample_;
            const std::size_t gain = missing - strike(trial, {&run, 1});
            pacer.spend(64 * blocksPerSample);
            if (gain < leastGain) {
                continue;
            }
            if (gains.empty() || gain >= std::min(gains.top().first, missing)) {
                runs_.push_back(run);
                unused_[run.slot] = unused_[run.slot].subspan(lags.size());
                sample_ = trial;
                missing -= gain;
            }
            gains.emplace(gain, run.slot);
        }
    }

private:
    struct Block {
        alignas(64) std::array<std::uint8_t, wideBlock> missing;
        std::size_t first;
        std::size_t count;  // of the bits that are missing, or more
    };
    using Sample = std::array<Block, blocksPerSample>;

    std::size_t takeSample(std::span<const std::uint16_t> values, std::size_t first) {
        for (Block& block : sample_) {
            const auto needed = rareSlotsNeeded(planes_.space(), values.subspan(first, wideBlock));
            loops_.slotsBelow(target_, needed.data(), block.missing.data());
            block.first = first;
            block.count = 8 * wideBlock;
            first += wideBlock;
        }
        return strike(sample_, runs_);
    }

    std::size_t strike(Sample& sample, std::span<const Run> runs) const {
        std::size_t missing = 0;
        for (Block& block : sample) {
            if (block.count > 0) {
                block.count = loops_.strike(planes_.from(block.first), target_, runs, block.missing.data());
                missing += block.count;
            }
        }
        return missing;
    }

    const kernels::Set& loops_ = kernels::chosen();
    const Planes& planes_;
    std::size_t target_;
    std::vector<std::span<const std::uint16_t>> unused_;  // by slot
    std::vector<Run> runs_;
    Sample sample_{};
};

}  // namespace

WitnessPlan planWitnesses(const HeapRules& rules, Planes& planes, std::span<const std::uint16_t> values,
                          Pacer& pacer) {
    const std::size_t start = values.size() - trainingHeaps;
    planes.prepare(values, start, values.size());
    const std::vector<Lags> lags = candidateLags(rules, planes, values.first(start));
    WitnessPlan plan;
    for (std::size_t target = 0; target < planes.count(); ++target) {
        PlanePlanner planner(planes, target, lags);
        for (std::size_t first = start; first < values.size(); first += blocksPerSample * wideBlock) {
            planner.train(values, first, pacer);
        }
        plan.push_back(planner.runs());
    }
    return plan;
}

std::array<std::uint16_t, wideBlock> rareSlotsNeeded(SparseSpace space, std::span<const std::uint16_t> values) {
    std::array<std::uint16_t, wideBlock> needed{};
    std::ranges::transform(values, needed.begin(), [space](std::uint16_t value) {
        return static_cast<std::uint16_t>(space.rareSlotsBelow(value));
    });
    return needed;
}

}  // namespace nimscope
