#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// The inner loops, each in the widest instructions that the processor has.
namespace nimscope::kernels {

// Heaps that the kernels take at once, one in each byte lane.
inline constexpr std::size_t wideBlock = 256;
inline constexpr std::size_t narrowBlock = 32;

// Moves that leave one part whose value is in `slot`, and another that is `lag` smaller than the heap.
struct Run {
    std::size_t slot = 0;
    std::vector<std::uint16_t> lags;
};

// One such move. The slot is there twice, as a vector is filled more cheaply from 32 bits than from 16.
struct SlotMove {
    std::uint32_t lag = 0;
    std::uint32_t slotTwice = 0;
};

// What stands for the slot of a heap that is rare, or not yet guessed.
inline constexpr std::uint16_t noSlot = 0x8000;

// The planes of planes.h, seen from the first heap of a block.
struct PlaneView {
    const std::uint8_t* origin;
    std::size_t stride;
    std::size_t count;
    const std::uint16_t* slotRow;
};

// The loops for one instruction set.
struct Set {
    const char* name;

    // Sets the bits of the slots that `runs` reach from a block. `reached` has wideBlock bytes for each plane.
    void (*reachWide)(PlaneView planes, std::span<const Run> runs, std::uint8_t* reached);
    void (*reachNarrow)(PlaneView planes, std::span<const Run> runs, std::uint8_t* reached);
    // Does the same for a narrow block from the heaps' slots, with one load for a move where the planes need one
    // each. It is null unless the processor can shift each 16-bit lane by its own amount.
    void (*reachByShifts)(PlaneView planes, std::span<const SlotMove> moves, std::uint8_t* reached);

    // Turns four planes of `reached` into one word for each heap of a narrow block.
    void (*transpose)(const std::uint8_t* reached, std::uint32_t* words);

    // For each heap of a wide block, the bits in plane `target` of the slots below its entry in `ends`.
    void (*slotsBelow)(std::size_t target, const std::uint16_t* ends, std::uint8_t* bits);

    // Clears the bits of plane `target` that `runs` reach from a wide block, and counts those that are left.
    std::size_t (*strike)(PlaneView planes, std::size_t target, std::span<const Run> runs, std::uint8_t* bits);

    // Looks for a part in [first, last) with values[part] ^ values[total - part] == value. Returns `last` if
    // there is none, and otherwise a smaller number that tells about how far it looked.
    std::size_t (*findSplit)(const std::uint16_t* values, std::size_t total, std::size_t first, std::size_t last,
                             std::uint16_t value);
};

// The sets that this processor can run, widest first.
[[nodiscard]] std::span<const Set> supported();
// The widest, unless a test has chosen another of supported().
[[nodiscard]] const Set& chosen();
void chooseForTest(const Set& set);

}  // namespace nimscope::kernels
