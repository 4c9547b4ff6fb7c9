#pragma once

#include <cstddef>
#include <cstdint>

namespace nimscope {

// Sorts values into rare and common, so that a split gives a common value just if one of its parts is rare.
// A value is common if an odd number of its bits are in the mask; heaps of one parity may have that reversed.
//
// Within a class, one bit of the mask follows from the others. A value without that bit is its *slot*.
// Slots keep the order of the values of a class, and the slot of an xor is the xor of the slots.
struct SparseSpace {
    unsigned mask = 1;
    unsigned reversed = 0;  // bit 0 for even heaps, bit 1 for odd ones; never both

    bool operator==(const SparseSpace&) const = default;

    [[nodiscard]] bool isCommon(std::size_t heap, unsigned value) const {
        return static_cast<unsigned>(__builtin_parity(value & mask)) != ((reversed >> (heap % 2)) & 1U);
    }

    [[nodiscard]] unsigned slotOf(unsigned value) const { return ((value >> 1U) & ~below()) | (value & below()); }

    [[nodiscard]] std::uint16_t commonValue(std::size_t heap, std::size_t slot) const {
        const auto value = static_cast<unsigned>(((slot & ~std::size_t{below()}) << 1U) | (slot & below()));
        return static_cast<std::uint16_t>(isCommon(heap, value) ? value : value | droppedBit());
    }

    [[nodiscard]] std::uint16_t rareValue(std::size_t heap, std::size_t slot) const {
        return static_cast<std::uint16_t>(commonValue(heap, slot) ^ droppedBit());
    }

    // How many rare values are less than a common one.
    [[nodiscard]] unsigned rareSlotsBelow(unsigned common) const {
        return ((common >> 1U) & ~below()) + (common & droppedBit());
    }

    // Enough slots for both classes of every value up to `largest`.
    [[nodiscard]] std::size_t slotsFor(unsigned largest) const { return (slotOf(largest) | below()) + 1; }

private:
    [[nodiscard]] unsigned droppedBit() const { return mask & (~mask + 1); }
    [[nodiscard]] unsigned below() const { return droppedBit() - 1; }
};

}  // namespace nimscope
