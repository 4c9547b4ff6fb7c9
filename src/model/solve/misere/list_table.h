#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "model/solve/misere/effort.h"

namespace nimscope::misere {

using Id = std::uint32_t;
using Ids = std::vector<Id>;
using IdsView = std::span<const Id>;
inline constexpr Id noId = ~Id{0};

// Sorts a list, and drops its repeats.
template <typename Item>
void makeSet(std::vector<Item>& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

// Returns the least number that is not in the list.
[[nodiscard]] inline std::uint64_t mexOf(std::span<const std::uint64_t> values) {
    std::vector<bool> present(values.size() + 1);
    for (const std::uint64_t value : values) {
        present[std::min<std::uint64_t>(value, values.size())] = true;
    }
    present.back() = false;
    return static_cast<std::uint64_t>(std::find(present.begin(), present.end(), false) - present.begin());
}

// Numbers distinct lists from 0 on, and keeps a Note beside each. A list that it holds never moves; a note may.
template <typename Item, typename Note>
class ListTable : Pinned {
public:
    using List = std::span<const Item>;

    explicit ListTable(Effort& effort) : effort_(effort) {}

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] List operator[](Id id) const { return entries_[id].list; }
    [[nodiscard]] Note& note(Id id) { return entries_[id].note; }
    [[nodiscard]] const Note& note(Id id) const { return entries_[id].note; }

    Id idOf(List list) {
        effort_.spend(1 + (list.size() / 8));
        std::uint64_t mixed = list.size();
        for (const Item item : list) {
            mixed = (mixed ^ (mixed >> 29U) ^ item) * 0x9e3779b97f4a7c15;
        }
        const auto hash = static_cast<Id>(mixed >> 32U);
        std::size_t slot = hash & (slots_.size() - 1);
        for (; slots_[slot].id != noId; slot = (slot + 1) & (slots_.size() - 1)) {
            if (slots_[slot].hash == hash && std::ranges::equal((*this)[slots_[slot].id], list)) {
                return slots_[slot].id;
            }
        }
        return add(list, hash, slot);
    }

private:
    struct Entry {
        List list;
        Note note{};
    };
    struct Slot {
        Id hash = 0;
        Id id = noId;
    };

    Id add(List list, Id hash, std::size_t slot) {
        // Each vector may have twice the room that it uses.
        effort_.spend(0, list.size_bytes() + (2 * sizeof(Entry)) + (4 * sizeof(Slot)));
        if (size() == noId / 2) {
            throw std::bad_alloc();
        }
        if (blocks_.empty() || blocks_.back().size() + list.size() > blocks_.back().capacity()) {
            blocks_.emplace_back().reserve(std::max<std::size_t>(list.size(), 1024));
        }
        blocks_.back().insert(blocks_.back().end(), list.begin(), list.end());
        const auto id = static_cast<Id>(size());
        entries_.push_back({List(blocks_.back()).last(list.size())});
        slots_[slot] = {hash, id};
        if (2 * size() > slots_.size()) {
            grow();
        }
        return id;
    }

    void grow() {
        for (const Slot old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            std::size_t slot = old.hash & (slots_.size() - 1);
            while (old.id != noId && slots_[slot].id != noId) {
                slot = (slot + 1) & (slots_.size() - 1);
            }
            slots_[slot] = old.id != noId ? old : slots_[slot];
        }
    }

    Effort& effort_;
    std::vector<std::vector<Item>> blocks_;
    std::vector<Entry> entries_;
    std::vector<Slot> slots_ = std::vector<Slot>(64);
};

// The note of a table that remembers a result for each list.
struct Answer {
    Id id = noId;
};

}  // namespace nimscope::misere
