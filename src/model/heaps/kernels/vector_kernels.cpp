#include "model/heaps/kernels/vector_kernels.h"

#include <algorithm>
#include <array>

// SSSE3 adds nothing to SSE4, and vectors of unknown size cannot be held in arrays.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/heaps/kernels/vector_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimscope::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Entry [x][n] is the byte with nibble n, after bit i has moved to bit i ^ x.
alignas(16) constexpr auto movedNibbles = [] {
    std::array<std::array<std::uint8_t, 16>, 8> table{};
    for (unsigned x = 0; x < 8; ++x) {
        for (unsigned nibble = 0; nibble < 16; ++nibble) {
            for (unsigned bit = 0; bit < 4; ++bit) {
                table[x][nibble] |= static_cast<std::uint8_t>(((nibble >> bit) & 1U) << (bit ^ x));
            }
        }
    }
    return table;
}();

template <typename D>
HWY_INLINE hn::Vec<D> lookUp([[maybe_unused]] D d, const std::uint8_t* table, hn::Vec<D> nibbles) {
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(d, table[hn::GetLane(nibbles)]);
#else
    return hn::TableLookupBytes(hn::LoadDup128(d, table), nibbles);
#endif
}

// Calls use(lane, bits) for each vector of a block, with the bits that `run` reaches from one plane.
template <std::size_t width, typename D, typename Use>
HWY_INLINE void follow(D d, const std::uint8_t* plane, const Run& run, const Use& use) {
    constexpr std::size_t lanes = hn::MaxLanes(D());
    constexpr std::size_t vectors = std::min<std::size_t>(width / lanes, 8);  // as many as stay in registers
    const std::uint8_t* low = movedNibbles[run.slot % 8].data();
    const std::uint8_t* high = movedNibbles[(run.slot % 8) ^ 4U].data();
    for (std::size_t lane = 0; lane < width; lane += vectors * lanes) {
        hn::Vec<D> sets[vectors];
#pragma GCC unroll 8
        for (std::size_t i = 0; i < vectors; ++i) {
            sets[i] = hn::Zero(d);
        }
        for (const std::uint16_t lag : run.lags) {
            const std::uint8_t* parts = plane + lane - lag;
#pragma GCC unroll 8
            for (std::size_t i = 0; i < vectors; ++i) {
                sets[i] = hn::Or(sets[i], hn::LoadU(d, parts + (i * lanes)));
            }
        }
#pragma GCC unroll 8
        for (std::size_t i = 0; i < vectors; ++i) {
            use(lane + (i * lanes), hn::Or(lookUp(d, low, hn::And(sets[i], hn::Set(d, 15))),
                                           lookUp(d, high, hn::ShiftRight<4>(sets[i]))));
        }
    }
}

template <std::size_t width>
HWY_INLINE void reach(PlaneView planes, std::span<const Run> runs, std::uint8_t* reached) {
    const hn::CappedTag<std::uint8_t, width> d;
    // The outer loop is over the plane that is read, which then stays in the first cache.
    for (std::size_t source = 0; source < planes.count; ++source) {
        for (const Run& run : runs) {
            const std::size_t target = source ^ (run.slot / 8);
            if (target < planes.count) {
                std::uint8_t* row = reached + (target * wideBlock);
                follow<width>(d, planes.origin + (source * planes.stride), run,
                              [&](std::size_t lane, auto bits) HWY_ATTR {
                                  hn::StoreU(hn::Or(bits, hn::LoadU(d, row + lane)), d, row + lane);
                              });
            }
        }
    }
}

void reachWide(PlaneView planes, std::span<const Run> runs, std::uint8_t* reached) {
    reach<wideBlock>(planes, runs, reached);
}

void reachNarrow(PlaneView planes, std::span<const Run> runs, std::uint8_t* reached) {
    reach<narrowBlock>(planes, runs, reached);
}

void transpose(const std::uint8_t* reached, std::uint32_t* words) {
    const hn::CappedTag<std::uint32_t, narrowBlock> d;
    const hn::Rebind<std::uint8_t, decltype(d)> bytes;
    for (std::size_t lane = 0; lane < narrowBlock; lane += hn::Lanes(d)) {
        auto word = hn::Zero(d);
#pragma GCC unroll 4
        for (std::size_t plane = 4; plane > 0; --plane) {
            const auto bits = hn::LoadU(bytes, reached + ((plane - 1) * wideBlock) + lane);
            word = hn::Or(hn::ShiftLeft<8>(word), hn::PromoteTo(d, bits));
        }
        hn::StoreU(word, d, words + lane);
    }
}

bool findMissing(PlaneView planes, std::size_t target, std::span<const Run> runs, const std::uint16_t* needed,
                 std::uint8_t* missing) {
    alignas(16) static constexpr std::array<std::uint8_t, 16> lowBits{0, 1, 3, 7, 15, 31, 63, 127, 255};
    const hn::ScalableTag<std::uint8_t> d;
    const hn::ScalableTag<std::int16_t> wide;
    const hn::Rebind<std::uint8_t, decltype(wide)> narrow;
    const auto firstSlot = hn::Set(wide, static_cast<std::int16_t>(8 * target));
    for (std::size_t lane = 0; lane < wideBlock; lane += hn::Lanes(wide)) {
        const auto slots = hn::BitCast(wide, hn::LoadU(hn::RebindToUnsigned<decltype(wide)>(), needed + lane));
        hn::StoreU(hn::DemoteTo(narrow, hn::Min(hn::Sub(slots, firstSlot), hn::Set(wide, 8))), narrow, missing + lane);
    }
    auto left = hn::Zero(d);
    for (std::size_t lane = 0; lane < wideBlock; lane += hn::Lanes(d)) {
        const auto bits = lookUp(d, lowBits.data(), hn::LoadU(d, missing + lane));
        hn::StoreU(bits, d, missing + lane);
        left = hn::Or(left, bits);
    }
    for (const Run& run : runs) {
        if (hn::AllTrue(d, hn::Eq(left, hn::Zero(d)))) {
            return false;
        }
        left = hn::Zero(d);
        follow<wideBlock>(d, planes.origin + ((target ^ (run.slot / 8)) * planes.stride), run,
                          [&](std::size_t lane, auto bits) HWY_ATTR {
                              const auto rest = hn::AndNot(bits, hn::LoadU(d, missing + lane));
                              hn::StoreU(rest, d, missing + lane);
                              left = hn::Or(left, rest);
                          });
    }
    return !hn::AllTrue(d, hn::Eq(left, hn::Zero(d)));
}

std::size_t findSplit(const std::uint16_t* values, std::size_t total, std::size_t first, std::size_t last,
                      std::uint16_t value) {
    const hn::ScalableTag<std::uint16_t> d;
    const std::size_t lanes = hn::Lanes(d);
    const auto wanted = hn::Set(d, value);
    const auto matches = [&](std::size_t part) HWY_ATTR {
        const auto others = hn::Reverse(d, hn::LoadU(d, values + (total - part + 1 - lanes)));
        return hn::Eq(hn::Xor(hn::LoadU(d, values + part), wanted), others);
    };
    std::size_t part = first;
    for (; part + (4 * lanes) <= last; part += 4 * lanes) {
        if (!hn::AllFalse(d, hn::Or(hn::Or(matches(part), matches(part + lanes)),
                                    hn::Or(matches(part + (2 * lanes)), matches(part + (3 * lanes)))))) {
            return part;
        }
    }
    for (; part < last; ++part) {
        if ((values[part] ^ values[total - part]) == value) {
            return part;
        }
    }
    return last;
}

}  // namespace
}  // namespace nimscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimscope::kernels {

HWY_EXPORT(reachWide);
HWY_EXPORT(reachNarrow);
HWY_EXPORT(transpose);
HWY_EXPORT(findMissing);
HWY_EXPORT(findSplit);

void reachWide(PlaneView planes, std::span<const Run> runs, std::uint8_t* reached) {
    HWY_DYNAMIC_DISPATCH(reachWide)(planes, runs, reached);
}

void reachNarrow(PlaneView planes, std::span<const Run> runs, std::uint8_t* reached) {
    HWY_DYNAMIC_DISPATCH(reachNarrow)(planes, runs, reached);
}

void transpose(const std::uint8_t* reached, std::uint32_t* words) { HWY_DYNAMIC_DISPATCH(transpose)(reached, words); }

bool findMissing(PlaneView planes, std::size_t target, std::span<const Run> runs, const std::uint16_t* needed,
                 std::uint8_t* missing) {
    return HWY_DYNAMIC_DISPATCH(findMissing)(planes, target, runs, needed, missing);
}

std::size_t findSplit(const std::uint16_t* values, std::size_t total, std::size_t first, std::size_t last,
                      std::uint16_t value) {
    return HWY_DYNAMIC_DISPATCH(findSplit)(values, total, first, last, value);
}

}  // namespace nimscope::kernels
#endif
