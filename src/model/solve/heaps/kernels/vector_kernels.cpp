#include "model/solve/heaps/kernels/vector_kernels.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>

// Few processors stop at SSSE3, and vectors of unknown size cannot be held in arrays.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solve/heaps/kernels/vector_kernels.cpp"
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
                              [&](std::size_t lane, auto bits)
                                  HWY_ATTR { hn::StoreU(hn::Or(bits, hn::LoadU(d, row + lane)), d, row + lane); });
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

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
// Fills the planes from `firstPlane` on, two for each word. On x86 a shift by 16 or more gives 0, so
// 1 << (slot ^ 16k) is word k of a slot's one-hot set.
template <std::size_t words>
void reachWords(PlaneView planes, std::span<const SlotMove> moves, std::size_t firstPlane, std::uint8_t* reached) {
    if constexpr (words > 1) {
        if (firstPlane + (2 * (words - 1)) >= planes.count) {
            reachWords<words - 1>(planes, moves, firstPlane, reached);
            return;
        }
    }
    const hn::FixedTag<std::uint16_t, narrowBlock> d;
    const hn::Repartition<std::uint32_t, decltype(d)> pairs;
    const hn::Rebind<std::uint8_t, decltype(d)> bytes;
    const auto one = hn::Set(d, 1);
    hn::Vec<decltype(d)> sets[words];
    hn::Vec<decltype(d)> firstSlots[words];
#pragma GCC unroll 16
    for (std::size_t word = 0; word < words; ++word) {
        sets[word] = hn::Zero(d);
        firstSlots[word] = hn::Set(d, static_cast<std::uint16_t>((8 * firstPlane) + (16 * word)));
    }
    const auto optionsOf = [&](SlotMove move) HWY_ATTR {
        return hn::Xor(hn::LoadU(d, planes.slotRow - move.lag), hn::BitCast(d, hn::Set(pairs, move.slotTwice)));
    };
    // Two moves share each OR. An odd one out is taken twice.
    for (std::size_t index = 0; index < moves.size(); index += 2) {
        const auto first = optionsOf(moves[index]);
        const auto second = optionsOf(moves[std::min(index + 1, moves.size() - 1)]);
#pragma GCC unroll 16
        for (std::size_t word = 0; word < words; ++word) {
            sets[word] = hn::Or3(sets[word], hn::Shl(one, hn::Xor(first, firstSlots[word])),
                                 hn::Shl(one, hn::Xor(second, firstSlots[word])));
        }
    }
#pragma GCC unroll 32
    for (std::size_t plane = 0; plane < 2 * words; ++plane) {
        if (firstPlane + plane < planes.count) {
            const auto bits = plane % 2 == 0 ? sets[plane / 2] : hn::ShiftRight<8>(sets[plane / 2]);
            std::uint8_t* row = reached + ((firstPlane + plane) * wideBlock);
            hn::StoreU(hn::Or(hn::TruncateTo(bytes, bits), hn::LoadU(bytes, row)), bytes, row);
        }
    }
}

void reachByShifts(PlaneView planes, std::span<const SlotMove> moves, std::uint8_t* reached) {
    constexpr std::size_t words = 10;  // as many as stay in registers
    for (std::size_t plane = 0; plane < planes.count; plane += 2 * words) {
        reachWords<words>(planes, moves, plane, reached);
    }
}
#else
constexpr std::nullptr_t reachByShifts = nullptr;
#endif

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

void slotsBelow(std::size_t target, const std::uint16_t* ends, std::uint8_t* bits) {
    alignas(16) static constexpr std::array<std::uint8_t, 16> lowBits{0, 1, 3, 7, 15, 31, 63, 127, 255};
    const hn::ScalableTag<std::uint8_t> d;
    const hn::ScalableTag<std::int16_t> wide;
    const hn::Rebind<std::uint8_t, decltype(wide)> narrow;
    const auto firstSlot = hn::Set(wide, static_cast<std::int16_t>(8 * target));
    for (std::size_t lane = 0; lane < wideBlock; lane += hn::Lanes(wide)) {
        const auto slots = hn::BitCast(wide, hn::LoadU(hn::RebindToUnsigned<decltype(wide)>(), ends + lane));
        hn::StoreU(hn::DemoteTo(narrow, hn::Min(hn::Sub(slots, firstSlot), hn::Set(wide, 8))), narrow, bits + lane);
    }
    for (std::size_t lane = 0; lane < wideBlock; lane += hn::Lanes(d)) {
        hn::StoreU(lookUp(d, lowBits.data(), hn::LoadU(d, bits + lane)), d, bits + lane);
    }
}

std::size_t strike(PlaneView planes, std::size_t target, std::span<const Run> runs, std::uint8_t* bits) {
    const hn::ScalableTag<std::uint8_t> d;
    for (const Run& run : runs) {
        auto left = hn::Zero(d);
        follow<wideBlock>(d, planes.origin + ((target ^ (run.slot / 8)) * planes.stride), run,
                          [&](std::size_t lane, auto reached) HWY_ATTR {
                              const auto rest = hn::AndNot(reached, hn::LoadU(d, bits + lane));
                              hn::StoreU(rest, d, bits + lane);
                              left = hn::Or(left, rest);
                          });
        if (hn::AllTrue(d, hn::Eq(left, hn::Zero(d)))) {
            return 0;
        }
    }
    std::size_t count = 0;
    for (std::size_t lane = 0; lane < wideBlock; lane += sizeof(std::uint64_t)) {
        std::uint64_t word = 0;
        std::memcpy(&word, bits + lane, sizeof word);
        count += hwy::PopCount(word);
    }
    return count;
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
    for (; lanes > 1 && part + (4 * lanes) <= last; part += 4 * lanes) {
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

Set loops() {
    return {hwy::TargetName(HWY_TARGET),
            reachWide,
            reachNarrow,
            reachByShifts,
            transpose,
            slotsBelow,
            strike,
            findSplit};
}

}  // namespace
}  // namespace nimscope::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimscope::kernels {
namespace {

std::atomic<const Set*> setForTest = nullptr;

// HWY_DYNAMIC_DISPATCH needs libhwy, which spends 5 ms on measuring a timer whenever a program loads it.
std::vector<Set> findSupported() {
    std::vector<Set> sets;
#if HWY_ARCH_X86
    [[maybe_unused]] const bool sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
    [[maybe_unused]] const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                                       __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
#endif
#if HWY_TARGETS & HWY_AVX3
    if (avx2 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw")) {
        sets.push_back(N_AVX3::loops());
    }
#endif
#if HWY_TARGETS & HWY_AVX2
    if (avx2) {
        sets.push_back(N_AVX2::loops());
    }
#endif
#if HWY_TARGETS & HWY_SSE4
    if (sse4) {
        sets.push_back(N_SSE4::loops());
    }
#endif
    sets.push_back(HWY_STATIC_DISPATCH(loops)());
    return sets;
}

}  // namespace

std::span<const Set> supported() {
    static const std::vector<Set> sets = findSupported();
    return sets;
}

const Set& chosen() {
    const Set* set = setForTest.load();
    return set != nullptr ? *set : supported().front();
}

void chooseForTest(const Set& set) { setForTest = &set; }

}  // namespace nimscope::kernels
#endif
