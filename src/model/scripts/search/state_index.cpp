#include "model/scripts/search/state_index.h"

#include "model/values/form_table.h"

namespace nimscope {
namespace {

constexpr std::size_t longestItem = 10;
constexpr std::size_t longestInKey = 7;
constexpr unsigned lengthShift = 56;

// Small items of either sign, and letters, take one byte.
constexpr std::uint64_t offset = 8;

char* pack(ItemsView items, char* out) {
    for (const Item item : items) {
        std::uint64_t rest = static_cast<std::uint64_t>(item) + offset;
        for (; rest >= 0x80; rest >>= 7U) {
            *out++ = static_cast<char>(rest | 0x80U);
        }
        *out++ = static_cast<char>(rest);
    }
    return out;
}

std::uint64_t keyOf(std::string_view bytes) {
    if (bytes.size() > longestInKey) {
        return std::hash<std::string_view>()(bytes) | (std::uint64_t{0xff} << lengthShift);
    }
    std::uint64_t key = 0;
    for (const char byte : bytes) {
        key = (key << 8U) | static_cast<unsigned char>(byte);
    }
    return key | (std::uint64_t{bytes.size() + 1} << lengthShift);
}

}  // namespace

StateIndex::Id StateIndex::packedIdOf(ItemsView items) {
    if (key_.size() < items.size() * longestItem) {
        key_.resize(items.size() * longestItem);
    }
    const std::string_view bytes(key_.data(), pack(items, key_.data()));
    const std::uint64_t key = keyOf(bytes);
    const std::size_t mask = buckets_.size() - 1;
    std::size_t at = WordHash()(key) & mask;
    for (; buckets_[at].key != 0; at = (at + 1) & mask) {
        if (buckets_[at].key == key && (bytes.size() <= longestInKey || packed(buckets_[at].id) == bytes)) {
            return buckets_[at].id;
        }
    }
    constexpr std::size_t mostStates = std::size_t{1} << 31U;
    if (starts_.size() > mostStates) {
        throw pastLimit(phrase("Solver", "the search would pass its limit of %1 positions").with(mostStates));
    }
    const auto id = static_cast<Id>(firstPacked + starts_.size() - 1);
    packed_ += bytes;
    starts_.push_back(packed_.size());
    buckets_[at] = {key, id};
    if (3 * starts_.size() > 2 * buckets_.size()) {
        grow();
    }
    return id;
}

void StateIndex::grow() {
    std::vector<Bucket> larger(2 * buckets_.size());
    for (const Bucket& bucket : buckets_) {
        if (bucket.key != 0) {
            std::size_t at = WordHash()(bucket.key) & (larger.size() - 1);
            while (larger[at].key != 0) {
                at = (at + 1) & (larger.size() - 1);
            }
            larger[at] = bucket;
        }
    }
    buckets_ = std::move(larger);
}

std::string_view StateIndex::packed(Id id) const {
    const std::size_t start = starts_[id - firstPacked];
    return {packed_.data() + start, starts_[id - firstPacked + 1] - start};
}

void StateIndex::unpack(Id id, Items& items) const {
    items.clear();
    if (id < firstPacked) {
        return items.push_back(id);
    }
    std::uint64_t item = 0;
    unsigned shift = 0;
    for (const char letter : packed(id)) {
        const auto byte = static_cast<unsigned char>(letter);
        item |= std::uint64_t{byte & 0x7fU} << shift;
        shift = byte < 0x80 ? 0 : shift + 7;
        if (shift == 0) {
            items.push_back(static_cast<Item>(std::exchange(item, 0) - offset));
        }
    }
}

std::size_t StateIndex::bytes() const {
    return (buckets_.size() * sizeof(Bucket)) + packed_.capacity() + (starts_.capacity() * sizeof(std::size_t));
}

}  // namespace nimscope
