#include "model/solve/heaps/codes/period_proof.h"

#include <deque>
#include <map>
#include <set>

#include "model/solve/heaps/kernels/pacer.h"

namespace nimscope {
namespace {

using Carries = Rounds::Carries;
using Moves = std::vector<std::uint32_t>;  // the numbers of their carries, in rising order

// How the bits of the value that have been read compare with those of the heap's own value.
enum class Order : std::uint8_t { Less, Same, Greater };

// All that matters of the bits that have been read.
struct Reading {
    std::uint32_t carry = 0;  // of the heap's own value
    Order order = Order::Same;
    Moves moves;

    friend auto operator<=>(const Reading&, const Reading&) = default;
};

class Prover {
public:
    Prover(const Rounds& rounds, std::size_t steps, const Job& job)
        : rounds_(rounds), steps_(steps), pacer_(job, steps) {}

    ProofResult prove() {
        if (rounds_.basesFrom(rounds_.start()) * rounds_.length() * stepsPerLookUp > steps_) {
            return ProofResult::Undecided;
        }
        for (Count base = rounds_.start(); base < rounds_.start() + rounds_.length(); ++base) {
            Moves moves;
            rounds_.forEachBases(base,
                                 [&](const auto&, const Carries& first) { moves.push_back(numberOf(first)); });
            meet({rounds_.valueOfBase(base), Order::Same, std::move(moves)});
        }
        for (; !waiting_.empty(); waiting_.pop_front()) {
            if (!obeysMexRule(*waiting_.front())) {
                return ProofResult::Fails;
            }
            if (spent_ > steps_) {
                return ProofResult::Undecided;
            }
            for (unsigned bits = 0; bits < 4; ++bits) {
                meet(after(*waiting_.front(), bits / 2, bits % 2));
            }
        }
        return ProofResult::Holds;
    }

private:
    static constexpr std::size_t stepsPerLookUp = 16;

    void spend(std::size_t steps) {
        spent_ += steps;
        pacer_.spend(8 * steps);
    }

    std::uint32_t numberOf(Carries carries) {
        spend(stepsPerLookUp);
        std::sort(carries.values.begin() + Rounds::Middle,
                  carries.values.end());  // which part is which is no matter
        const auto [found, fresh] = numbers_.try_emplace(carries, carries_.size());
        if (fresh) {
            carries_.push_back(carries);
            followers_.emplace_back();
        }
        return found->second;
    }

    const Moves& followersOf(std::uint32_t move, unsigned heapBit, unsigned valueBit) {
        std::optional<Moves>& followers = followers_[move][(2 * heapBit) + valueBit];
        if (!followers) {
            followers.emplace();
            for (unsigned bits = 0; bits < 16; ++bits) {
                if (const std::optional<Carries> next = rounds_.step(carries_[move], bits, heapBit, valueBit)) {
                    followers->push_back(numberOf(*next));
                }
            }
        }
        return *followers;
    }

    Reading after(const Reading& reading, unsigned heapBit, unsigned valueBit) {
        const auto own = static_cast<std::uint32_t>(reading.carry + (heapBit * rounds_.saltus()));
        Reading next{own / 2, reading.order, {}};
        if (valueBit != own % 2) {
            next.order = valueBit == 0 ? Order::Less : Order::Greater;
        }
        for (const std::uint32_t move : reading.moves) {
            const Moves& followers = followersOf(move, heapBit, valueBit);
            next.moves.insert(next.moves.end(), followers.begin(), followers.end());
        }
        return next;
    }

    // For the heap and the value whose bits end here. While the heap's own value goes on, zeros will follow.
    [[nodiscard]] bool obeysMexRule(const Reading& reading) const {
        if (reading.carry != 0 || reading.order == Order::Greater) {
            return true;
        }
        return std::ranges::any_of(reading.moves, [this](std::uint32_t move) {
                   return carries_[move].endsAt(0);
               }) == (reading.order == Order::Less);
    }

    // Once the value differs from the heap's own, it need only be reached. Where some of these moves are
    // enough for that, so are all of them.
    bool followsFromAnother(const Reading& reading) {
        return std::ranges::any_of(leastSets_[{reading.carry, reading.order}], [&](const Moves* fewer) {
            spend(2);
            return fewer->size() <= reading.moves.size() && std::ranges::includes(reading.moves, *fewer);
        });
    }

    void meet(Reading reading) {
        spend(stepsPerLookUp + (4 * reading.moves.size()));
        std::ranges::sort(reading.moves);
        reading.moves.erase(std::ranges::unique(reading.moves).begin(), reading.moves.end());
        if (met_.contains(reading) || (reading.order != Order::Same && followsFromAnother(reading))) {
            return;
        }
        reading.moves.shrink_to_fit();
        const Reading& kept = *met_.insert(std::move(reading)).first;
        leastSets_[{kept.carry, kept.order}].push_back(&kept.moves);
        waiting_.push_back(&kept);
    }

    const Rounds& rounds_;
    std::size_t steps_;
    std::size_t spent_ = 0;
    Pacer pacer_;
    std::map<Carries, std::uint32_t> numbers_;
    std::vector<Carries> carries_;
    std::deque<std::array<std::optional<Moves>, 4>> followers_;  // a deque, as it grows while one is filled
    std::set<Reading> met_;
    std::map<std::pair<std::uint32_t, Order>, std::vector<const Moves*>> leastSets_;
    std::deque<const Reading*> waiting_;
};

}  // namespace

ProofResult provePeriod(const Rounds& rounds, std::size_t steps, const Job& job) {
    return Prover(rounds, steps, job).prove();
}

}  // namespace nimscope
