#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "model/core/period.h"
#include "model/solve/heaps/codes/heap_code.h"

namespace nimscope {

// A code's moves under an arithmetic period, in a form that can be read one bit at a time.
//
// Each number is written as a *base* plus so many *rounds*, where a round is a multiple of both the period and the
// code's cycle. A part's value is then its base's value plus so many times the round's saltus. A base from before
// the period, or an amount from before the cycle, has no rounds. What is left to say of a move is that its
// rounds add up, and that its parts' values xor to something. Both can be checked from the lowest bit up, with
// only some carries to remember.
class Rounds {
public:
    // The numbers of a move, in the order in which moves are listed. A part that is missing is 0.
    enum Number : std::uint8_t { Taken, Middle, Least, Largest };
    using Bases = std::array<std::uint32_t, 4>;

    // What is remembered of a move after some bits.
    struct Carries {
        // For each Number, twice the carry of its value, plus 1 if it may have rounds.
        std::array<std::uint32_t, 4> values{};
        std::int32_t rounds = 0;  // the carry of their sum

        friend auto operator<=>(const Carries&, const Carries&) = default;

        // Whether it is a move to a value with these further bits, if no number has more rounds.
        [[nodiscard]] bool endsAt(std::uint64_t value) const {
            return rounds == 0 && (values[Middle] ^ values[Least] ^ values[Largest]) / 2 == value;
        }
    };

    // `first` gives the values up to the end of the first period.
    Rounds(HeapCode code, const Period& period, const std::function<std::uint64_t(Count)>& first);

    [[nodiscard]] Count length() const { return length_; }
    [[nodiscard]] Count saltus() const { return saltus_; }
    // The least base that may have rounds. It is at least 1.
    [[nodiscard]] Count start() const { return start_; }
    [[nodiscard]] std::uint32_t valueOfBase(Count base) const { return values_[base]; }
    // About how many bases forEachBases() tries.
    [[nodiscard]] Wide basesFrom(Count leastHeap) const;

    // Offers the bases of every move from a heap that is `leastHeap` plus any number of rounds, which must be at
    // least start(). Some may belong to no move. The carries are for counting rounds from that heap's base.
    void forEachBases(Count leastHeap, const std::function<void(const Bases&, const Carries&)>& visit) const;

    // Reads one bit of each Number's rounds, from `bits`. Nothing comes back unless those can give the next
    // bit of the heap's rounds, and of the option's value.
    [[nodiscard]] std::optional<Carries> step(Carries carries, unsigned bits, unsigned heapBit,
                                              unsigned valueBit) const;

private:
    void addLargest(Bases bases, Count leastHeap,
                    const std::function<void(const Bases&, const Carries&)>& visit) const;

    HeapCode code_;
    Count start_;
    Count length_;
    Count saltus_;
    Count takesEnd_;
    std::vector<std::uint32_t> values_;  // by base
};

}  // namespace nimscope
