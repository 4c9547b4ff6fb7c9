#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>

#include "model/support/large_vector.h"

namespace nimscope {

// A list of items for each of the keys 0, 1, 2, ..., all in one array.
template <typename Item>
class Groups {
public:
    Groups() = default;

    // A counting sort, which keeps the order of the items of one key. `forEachItem` is called up to three times,
    // with a function that takes a key and an item.
    Groups(std::size_t keys, const auto& forEachItem) : starts_(keys + 1) {
        if (keys <= mostKeysAtOnce || !sortInBands(forEachItem)) {
            sort(0, keys, forEachItem);
        }
    }

    // These two build it a key at a time: its items, and then the end of them.
    void add(Item item) { items_.push_back(item); }
    void endGroup() { starts_.push_back(static_cast<std::uint32_t>(items_.size())); }

    [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
    [[nodiscard]] std::span<const Item> items() const { return items_; }
    [[nodiscard]] std::span<Item> items() { return items_; }
    [[nodiscard]] std::size_t startOf(std::size_t key) const { return starts_[key]; }
    [[nodiscard]] std::span<const Item> operator[](std::size_t key) const {
        return items().subspan(starts_[key], starts_[key + 1] - starts_[key]);
    }

    // These ask for the memory that a look-up will need. The second reads what the first asks for.
    void prefetchStart(std::size_t key) const { __builtin_prefetch(&starts_[key]); }
    void prefetchItems(std::size_t key) const {
        __builtin_prefetch(items_.data() + starts_[key]);
        __builtin_prefetch(items_.data() + starts_[key + 1]);
    }

private:
    static constexpr std::size_t bandKeys = std::size_t{1} << 12U;
    static constexpr std::size_t mostKeysAtOnce = std::size_t{1} << 15U;

    // Fills the lists of so many keys, which `forEachItem` counts from `first`. All before them must be filled.
    void sort(std::size_t first, std::size_t keys, const auto& forEachItem) {
        // Each holds its list's size, and then its start, which filling moves to its end.
        const std::span<std::uint32_t> ends = std::span(starts_).subspan(first + 1, keys);
        forEachItem([ends](std::size_t key, Item /*item*/) { ++ends[key]; });
        std::uint32_t total = starts_[first];
        for (std::uint32_t& end : ends) {
            total += std::exchange(end, total);
        }
        items_.resize(std::max<std::size_t>(items_.size(), total));
        forEachItem([ends, items = items_.data()](std::size_t key, Item item) { items[ends[key]++] = item; });
    }

    // Items that leap about among many keys would each miss the processor's cache. So they are first dealt out to
    // bands of neighbouring keys, which takes few places to write to, and then sorted within each band. Returns
    // false, having done nothing, if they seldom leap.
    bool sortInBands(const auto& forEachItem) {
        std::vector<std::uint32_t> ends((size() + bandKeys - 1) / bandKeys);
        std::size_t leaps = 0;
        std::size_t lastBand = 0;
        forEachItem([&](std::size_t key, Item /*item*/) {
            ++ends[key / bandKeys];
            leaps += std::exchange(lastBand, key / bandKeys) != key / bandKeys ? 1 : 0;
        });
        const std::size_t total = std::reduce(ends.begin(), ends.end());
        if (leaps <= total / 4) {
            return false;
        }
        std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0U);
        items_.resize(total);
        LargeVector<std::uint16_t> keysInBand(total);
        forEachItem([&, items = items_.data()](std::size_t key, Item item) {
            const std::size_t place = ends[key / bandKeys]++;
            items[place] = item;
            keysInBand[place] = static_cast<std::uint16_t>(key % bandKeys);
            // The processor does not foresee so many streams.
            const std::size_t soon = std::min(place + 16, total);
            __builtin_prefetch(items + soon);
            __builtin_prefetch(keysInBand.data() + soon);
        });
        std::vector<Item> dealt;
        for (std::size_t first = 0; first < size(); first += bandKeys) {
            const std::size_t start = starts_[first];
            dealt.assign(items_.data() + start, items_.data() + ends[first / bandKeys]);
            sort(first, std::min(bandKeys, size() - first), [&](const auto& add) {
                for (std::size_t index = 0; index < dealt.size(); ++index) {
                    add(keysInBand[start + index], dealt[index]);
                }
            });
        }
        return true;
    }

    LargeVector<std::uint32_t> starts_{0};
    LargeVector<Item> items_;
};

}  // namespace nimscope
