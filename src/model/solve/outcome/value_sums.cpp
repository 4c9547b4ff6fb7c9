#include "model/solve/outcome/value_sums.h"

#include <algorithm>

namespace nimscope {

ValueSums::ValueSums(FormTable& table) : table_(table), facts_(table) { intern(FormTable::zero, cores_); }

std::span<const std::uint32_t> ValueSums::kept(std::span<const std::uint32_t> items) {
    std::uint32_t* const place = std::pmr::polymorphic_allocator<std::uint32_t>(&store_).allocate(items.size() + 1);
    std::ranges::copy(items, place);
    stored_ += items.size() + 1;
    return {place, items.size()};
}

// The starter can take the best of one part and answer in each of the others, and gets no less than the mean. Nor
// can they get more than the best of every part, or than the mean and the highest temperature (Milnor, Hanner).
std::array<Span, 2> ValueSums::stopsOf(const Sum& sum) {
    std::array<Span, 2> stops;
    for (const Player player : bothPlayers) {
        const Span number = facts_.of(sum.leaf).stops[indexOf(player)];
        Span stop = number;
        Wide widest = 0;
        std::size_t hot = 0;
        for (const FormId core : sum.cores) {
            const Span swing = facts_.of(core).stops[0];
            stop = stop + Span{-swing.high, swing.high};
            widest = std::max(widest, swing.low);
            hot += swing.high > 0 ? 1 : 0;
        }
        stop.low += 2 * widest;
        if (hot > 1) {
            Span mean = number;
            Wide temperature = 0;
            for (const FormId core : sum.cores) {
                const FormFacts::Heat heat = facts_.heatOf(core);
                mean = mean + heat.mean.forPlayer(player);
                temperature = std::max(temperature, heat.temperature);
            }
            stop = {std::max(stop.low, mean.low), std::min(stop.high, mean.high + temperature)};
        }
        stops[indexOf(player)] = stop;
    }
    return stops;
}

ValueSums::Id ValueSums::intern(FormId leaf, std::vector<FormId>& cores) {
    Sum sum;
    sum.leaf = leaf;
    sum.print = facts_.of(leaf).print;
    for (const FormId core : cores) {
        sum.print += facts_.of(core).print;
    }
    if (const auto known = ids_.find(sum.print); known != ids_.end()) {
        return known->second;
    }
    std::ranges::sort(cores);
    sum.cores = kept(cores);
    sum.stops = stopsOf(sum);
    sums_.push_back(sum);
    return ids_[sum.print] = static_cast<Id>(sums_.size() - 1);
}

void ValueSums::include(FormId form, FormId& leaf, std::vector<FormId>& cores) {
    leaf = table_.add(leaf, facts_.of(form).leaf);
    const FormId core = facts_.of(form).core;
    if (const auto twin = std::ranges::find(cores, table_.negate(core)); twin != cores.end()) {
        cores.erase(twin);
    } else if (core != FormTable::zero) {
        cores.push_back(core);
    }
}

ValueSums::Id ValueSums::plus(Id sum, FormId form) {
    if (form == FormTable::zero) {
        return sum;
    }
    const std::uint64_t key = (std::uint64_t{sum} << 32U) | form;
    if (const auto known = additions_.find(key); known != additions_.end()) {
        return known->second;
    }
    FormId leaf = sums_[sum].leaf;
    cores_.assign(sums_[sum].cores.begin(), sums_[sum].cores.end());
    include(form, leaf, cores_);
    const Id result = intern(leaf, cores_);
    return additions_[key] = result;
}

ValueSums::Id ValueSums::plusWhole(Id sum, int number) {
    if (!wholes_.contains(number)) {
        wholes_.emplace(number, table_.leaf({Number(number)}));
    }
    return plus(sum, wholes_.at(number));
}

std::optional<bool> ValueSums::wins(Id id, Player first) {
    Sum& sum = sums_[id];
    std::optional<bool>& wins = sum.wins[indexOf(first)];
    if (const Span& stop = sum.stops[indexOf(first)]; stop.low > 0 || stop.high < 0) {
        return stop.low > 0;
    }
    if (!wins && sum.cores.size() <= 2) {
        const FormId against = sum.cores.empty() ? FormTable::zero : table_.negate(sum.cores[0]);
        const FormId rest = sum.cores.size() < 2 ? sum.leaf : table_.add(sum.leaf, sum.cores[1]);
        wins = !(first == Player::Left ? table_.isAtMost(rest, against) : table_.isAtMost(against, rest));
    }
    return wins;
}

// A move that gains no more than another is never needed. Nor is one in a number, while any part is not a number.
std::vector<ValueSums::Step> ValueSums::stepsIn(const Sum& sum, Player player) {
    constexpr std::uint32_t worthComparing = 30;
    std::vector<FormId> parts(sum.cores.begin(), sum.cores.end());
    parts.erase(std::ranges::unique(parts).begin(), parts.end());
    if (parts.empty() || !facts_.of(sum.leaf).isNumber) {
        parts.push_back(sum.leaf);
    }
    std::vector<Step> steps;
    std::vector<std::pair<Step, FormId>> compared;  // with the incentive
    for (const FormId part : parts) {
        const std::span<const FormId> options = table_.options(part, player);
        for (const FormId option : options) {
            if (parts.size() == 1 || facts_.of(part).weight > worthComparing || options.size() > 8) {
                steps.push_back({part, option});
                continue;
            }
            const FormId change = table_.add(option, table_.negate(part));
            const FormId gain = player == Player::Left ? change : table_.negate(change);
            if (std::ranges::none_of(compared,
                                     [&](const auto& old) { return table_.isAtMost(gain, old.second); })) {
                std::erase_if(compared, [&](const auto& old) { return table_.isAtMost(old.second, gain); });
                compared.push_back({{part, option}, gain});
            }
        }
    }
    for (const auto& [step, gain] : compared) {
        steps.push_back(step);
    }
    return steps;
}

std::span<const ValueSums::Id> ValueSums::options(Id id, Player player) {
    Sum& sum = sums_[id];
    std::optional<std::span<const Id>>& known = sum.options[indexOf(player)];
    if (!known) {
        std::vector<Id> options;
        for (const auto [from, to] : stepsIn(sum, player)) {
            FormId leaf = from == sum.leaf ? FormTable::zero : sum.leaf;
            cores_.assign(sum.cores.begin(), sum.cores.end());
            if (from != sum.leaf) {
                cores_.erase(std::ranges::find(cores_, from));
            }
            include(to, leaf, cores_);
            options.push_back(intern(leaf, cores_));
        }
        known = kept(options);
    }
    return *known;
}

std::size_t ValueSums::bytes() const {
    return facts_.bytes() + (sums_.size() * sizeof(Sum)) + (stored_ * sizeof(Id)) + (ids_.bucket_count() * 48) +
           (additions_.bucket_count() * 24);
}

}  // namespace nimscope
