#include "model/patterns/synthesis/meeting.h"

#include <algorithm>
#include <numeric>

#include "model/patterns/synthesis/conditions.h"

namespace nimscope::patterns {
namespace {

using enum Op;

constexpr Cell longestTable = 48;
constexpr std::size_t mostPartners = 6;  // of one hash

class Meeting {
public:
    Meeting(const Terms& terms, const Target& target, const Subset& samples, int bound, std::size_t reach)
        : terms_(terms),
          target_(target),
          samples_(samples),
          indices_(samples.indices()),
          bound_(bound),
          reach_(reach) {
        // The probe ends with samples that are larger and more varied than its first.
        std::ranges::reverse(indices_);
        for (std::size_t index = 0; index < std::min(reach, terms.firstCosting(bound - 1)); ++index) {
            if ((samples - terms[index].meaningful).empty()) {
                usable_.push_back(index);
                Sketch& sketch = sketches_.emplace_back();
                for (std::size_t place = 0; place < sketch.size(); ++place) {
                    sketch[place] = terms.cells(index)[indices_[place % indices_.size()]];
                }
            }
        }
        for (std::size_t place = 0; place < wanted_.size(); ++place) {
            wanted_[place] = target.answers[indices_[place % indices_.size()]];
        }
    }

    [[nodiscard]] std::optional<Seed> best() && {
        if (target_.isCondition) {
            findEqual(samples_ & target_.yes, false);
            findEqual(samples_ - target_.yes, true);
            findLess();
            findParity<Add>();
            findParity<Min>();
            findParity<Divide>();
        } else {
            findSum();
            findResult<Divide>();
            findResult<Modulo>();
            findResult<Xor>();
            findResult<Multiply>();
            findResult<Min>();
            findResult<Max>();
        }
        for (const std::size_t term : usable_) {
            findTable(term);
        }
        return std::move(best_);
    }

private:
    // A term in a few of the samples, which most wrong pairs fail in.
    using Sketch = std::array<Cell, 16>;
    using Hashes = std::vector<std::pair<std::uint32_t, std::size_t>>;

    [[nodiscard]] int costOf(Op op, std::size_t left, std::size_t right) const {
        return terms_[left].cost + terms_[right].cost + terms_.costOf(op, left, right).value_or(bound_);
    }

    void accept(Formula formula, int cost) {
        if (cost < bound_) {
            bound_ = cost;
            best_ = Seed{std::move(formula), cost};
        }
    }

    // The hash of a sum is the sum of the hashes, modulo 2^32.
    static std::uint32_t linearHash(const Cells& cells, const std::array<std::uint32_t, probeSize>& weights) {
        std::uint32_t hash = 0;
        for (std::size_t index = 0; index < probeSize; ++index) {
            hash += static_cast<std::uint32_t>(cells[index]) * weights[index];
        }
        return hash;
    }

    static std::array<std::uint32_t, probeSize> weightsOf(const Subset& samples) {
        std::array<std::uint32_t, probeSize> weights{};
        std::uint64_t state = 1;
        for (const std::size_t index : samples.indices()) {
            state = (state * 6364136223846793005U) + 1442695040888963407U;
            weights[index] = static_cast<std::uint32_t>(state >> 32U) | 1U;
        }
        return weights;
    }

    [[nodiscard]] Hashes hashesIn(const Subset& samples) const {
        const auto weights = weightsOf(samples);
        Hashes hashes;
        hashes.reserve(usable_.size());
        for (const std::size_t term : usable_) {
            hashes.emplace_back(linearHash(terms_.cells(term), weights), term);
        }
        std::ranges::sort(hashes);
        return hashes;
    }

    void findEqual(const Subset& equalIn, bool negated) {
        const Hashes hashes = hashesIn(equalIn);
        for (std::size_t first = 0, at = 0; at < hashes.size(); ++at) {
            first = hashes[at].first == hashes[first].first ? first : at;
            for (std::size_t partner = first; partner < std::min(at, first + mostPartners); ++partner) {
                const std::size_t left = hashes[partner].second;
                const std::size_t right = hashes[at].second;
                const int cost = costOf(Equal, left, right);
                if (cost < bound_ && (whereEqual(terms_.cells(left), terms_.cells(right)) & samples_) == equalIn) {
                    Formula equal = comparisonOf(Equal, terms_.formula(left), terms_.formula(right));
                    accept(negated ? negationOf(std::move(equal)) : equal, cost);
                }
            }
        }
    }

    void findSum() {
        const Hashes hashes = hashesIn(samples_);
        const std::uint32_t wanted = linearHash(target_.answers, weightsOf(samples_));
        for (const auto& [hash, right] : hashes) {
            for (const Op op : {Add, Subtract}) {
                const std::uint32_t needed = op == Add ? wanted - hash : wanted + hash;
                const auto left = std::ranges::lower_bound(hashes, needed, {}, &Hashes::value_type::first);
                if (left != hashes.end() && left->first == needed &&
                    (op == Subtract || !terms_[left->second].isConstant())) {
                    tryResult(op, left->second, right);
                }
            }
        }
    }

    // The cheaper one term is, the further down the list its partners may be.
    void forEachPair(const auto& visit) const {
        for (std::size_t one = 0; one < usable_.size(); ++one) {
            const std::size_t end = std::min(usable_.size(), 4 * reach_ / (one + 1));
            if (end <= one + 1) {
                return;
            }
            const std::size_t tooDear = terms_.firstCosting(bound_ - 1 - terms_[usable_[one]].cost);
            for (std::size_t other = one + 1; other < end && usable_[other] < tooDear; ++other) {
                visit(one, other);
                visit(other, one);
            }
        }
    }

    template <Op op>
    void findResult() {
        forEachPair([&](std::size_t left, std::size_t right) {
            for (std::size_t place = 0; place < wanted_.size(); ++place) {
                if (combined<op>(sketches_[left][place], sketches_[right][place]) != wanted_[place]) {
                    return;
                }
            }
            tryResult(op, usable_[left], usable_[right]);
        });
    }

    void tryResult(Op op, std::size_t left, std::size_t right) {
        const int cost = costOf(op, left, right);
        if (cost < bound_ && checks_++ < reach_ &&
            (samples_ - whereEqual(cellsOf(op, terms_.cells(left), terms_.cells(right)), target_.answers))
                .empty()) {
            accept(make(op, terms_.formula(left), terms_.formula(right)), cost);
        }
    }

    // Calls `attempt` for each pair whose test is right in the sketch, or else always wrong.
    void forEachLikelyPair(const auto& test, const auto& attempt) const {
        forEachPair([&](std::size_t left, std::size_t right) {
            const auto errs = [&](std::size_t place) {
                return test(sketches_[left][place], sketches_[right][place]) != (wanted_[place] == 1);
            };
            const bool negated = errs(0);
            for (std::size_t place = 1; place < wanted_.size(); ++place) {
                if (errs(place) != negated) {
                    return;
                }
            }
            attempt(usable_[left], usable_[right], negated);
        });
    }

    void findLess() {
        forEachLikelyPair(std::less<>(), [this](std::size_t left, std::size_t right, bool negated) {
            tryLess(left, right, negated);
        });
    }

    template <Op op>
    void findParity() {
        forEachLikelyPair(
            [](Cell a, Cell b) { return combined<op>(a, b) % 2 != 0; },
            [this](std::size_t left, std::size_t right, bool negated) { tryParity(op, left, right, negated); });
    }

    void tryParity(Op op, std::size_t left, std::size_t right, bool negated) {
        const int cost = costOf(op, left, right) + lengthOf(leaf(IsOdd));
        if (cost >= bound_ || checks_++ >= reach_) {
            return;
        }
        const auto [odd, even] = splitOf(cellsOf(IsOdd, cellsOf(op, terms_.cells(left), terms_.cells(right))));
        if ((samples_ -
             (negated ? (even & target_.yes) | (odd - target_.yes) : (odd & target_.yes) | (even - target_.yes)))
                .empty()) {
            accept(make(negated ? IsEven : IsOdd, make(op, terms_.formula(left), terms_.formula(right))), cost);
        }
    }

    void tryLess(std::size_t left, std::size_t right, bool negated) {
        const Subset lessIn = negated ? samples_ - target_.yes : samples_ & target_.yes;
        if (costOf(Less, left, right) < bound_ && checks_++ < reach_ / 2 &&
            (whereLess(terms_.cells(left), terms_.cells(right)) & samples_) == lessIn) {
            Formula less = comparisonOf(Less, terms_.formula(left), terms_.formula(right));
            accept(negated ? negationOf(std::move(less)) : less, costOf(Less, left, right));
        }
    }

    // The answer may depend on nothing but one small term.
    void findTable(std::size_t term) {
        if (terms_[term].isConstant() || terms_[term].cost + 5 >= bound_) {
            return;
        }
        std::array<Cell, longestTable> table{};
        table.fill(meaningless);
        for (const std::size_t index : indices_) {
            const Cell key = terms_.cells(term)[index];
            if (key < 0 || key >= longestTable ||
                (table[key] != meaningless && table[key] != target_.answers[index])) {
                return;
            }
            table[key] = target_.answers[index];
        }
        if (target_.isCondition) {
            acceptMembers(term, table);
        } else if (const Formula key = terms_.formula(term);
                   key.op == Modulo && terms_[term].bound < longestTable) {
            Items entries(table.begin(), table.begin() + static_cast<int>(terms_[term].bound) + 1);
            std::ranges::replace(entries, Item{meaningless}, Item{0});
            const int cost = terms_[term].cost + lengthOf(leaf(At)) + lengthOf(numbers(entries));
            accept(make(At, numbers(std::move(entries)), key), cost);
        }
    }

    void acceptMembers(std::size_t term, const std::array<Cell, longestTable>& table) {
        for (const Cell answer : {1, 0}) {
            Items members;
            int cost = terms_[term].cost + lengthOf(leaf(Among));
            for (Cell key = 0; key < longestTable; ++key) {
                members.insert(members.end(), table[key] == answer ? 1 : 0, key);
                cost += table[key] == answer ? std::min(lengthOfNumber(key), 3) : 0;
            }
            if (!members.empty() && terms_[term].bound <= narrowBound) {
                Formula among = members.size() == 1 ? make(Equal, terms_.formula(term), members[0])
                                                    : make(Among, terms_.formula(term), numbers(members));
                accept(answer == 1 ? among : negationOf(among), cost);
            }
        }
    }

    const Terms& terms_;
    const Target& target_;
    Subset samples_;
    std::vector<std::size_t> indices_;
    int bound_;
    std::size_t reach_;
    std::size_t checks_ = 0;
    std::vector<std::size_t> usable_;  // the terms that mean something in all the samples
    std::vector<Sketch> sketches_;     // of those
    Sketch wanted_{};
    std::optional<Seed> best_;
};

}  // namespace

std::optional<Seed> meetAnswers(const Terms& terms, const Target& target, const Subset& samples, int bound,
                                std::size_t reach) {
    return Meeting(terms, target, samples, bound, reach).best();
}

}  // namespace nimscope::patterns
