#pragma once

#include <array>
#include <bit>

#include "model/boards/scripted/items.h"

namespace nimscope {

// Gives each list of items a number, and keeps it in about a byte an item.
class StateIndex {
public:
    using Id = std::uint32_t;
    // A lone count below this is its own number.
    static constexpr Id firstPacked = 1U << 24U;

    // `ofLoneCounts` says whether the states are one count each.
    explicit StateIndex(bool ofLoneCounts) : ofLoneCounts_(ofLoneCounts) {}

    [[nodiscard]] Id idOf(ItemsView items) {
        const bool lone = ofLoneCounts_ && items.size() == 1 && items[0] >= 0 && items[0] < firstPacked;
        return lone ? static_cast<Id>(items[0]) : packedIdOf(items);
    }
    void unpack(Id id, Items& items) const;
    [[nodiscard]] std::size_t bytes() const;

private:
    // The key of a short state is the state itself, which spares a look at the packed ones. That of a longer one
    // is a hash.
    struct Bucket {
        std::uint64_t key = 0;
        Id id = 0;
    };

    [[nodiscard]] Id packedIdOf(ItemsView items);
    [[nodiscard]] std::string_view packed(Id id) const;
    void grow();

    bool ofLoneCounts_;
    std::vector<Bucket> buckets_ = std::vector<Bucket>(64);
    std::string packed_;
    std::vector<std::size_t> starts_{0};
    std::vector<char> key_;
};

// An entry for each state of an index.
template <typename Entry>
class ByState {
public:
    explicit ByState(Entry blank) : blank_(blank) {}

    [[nodiscard]] Entry operator[](StateIndex::Id id) const {
        const auto [part, place] = placeOf(id);
        return place < parts_[part].size() ? parts_[part][place] : blank_;
    }

    void set(StateIndex::Id id, Entry entry) {
        const auto [part, place] = placeOf(id);
        if (place >= parts_[part].size()) {
            parts_[part].resize(std::bit_ceil(place + 1), blank_);
        }
        parts_[part][place] = entry;
    }

    // The entries of the lone counts, by count.
    [[nodiscard]] std::span<const Entry> ofLoneCounts() const { return parts_[0]; }
    [[nodiscard]] std::size_t bytes() const { return (parts_[0].size() + parts_[1].size()) * sizeof(Entry); }

private:
    [[nodiscard]] static std::pair<std::size_t, std::size_t> placeOf(StateIndex::Id id) {
        return id < StateIndex::firstPacked ? std::pair<std::size_t, std::size_t>(0, id)
                                            : std::pair<std::size_t, std::size_t>(1, id - StateIndex::firstPacked);
    }

    Entry blank_;
    std::array<std::vector<Entry>, 2> parts_;
};

}  // namespace nimscope
