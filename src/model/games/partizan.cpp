#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <mutex>

#include "model/games/heap_ruleset.h"
#include "model/games/registry.h"

namespace nimscope {
namespace {

using Amounts = std::array<std::vector<Count>, 2>;

// The values of the heaps of a partizan subtraction game. The table grows on demand, until a window of
// values comes again, as then all that follows does. Any thread may use it.
class PartizanHeaps {
public:
    // What Left may take, and what Right may, each in rising order.
    explicit PartizanHeaps(Amounts amounts) : amounts_(std::move(amounts)) {}

    [[nodiscard]] const std::vector<Count>& amounts(Player player) const { return amounts_[indexOf(player)]; }

    // It never waits for long.
    [[nodiscard]] std::optional<Value> known(Count heap) const {
        const std::scoped_lock lock(mutex_);
        if (heap >= values_.size() && period_) {
            heap = period_->start + ((heap - period_->start) % period_->length);
        }
        return heap < values_.size() ? std::optional(values_[heap]) : std::nullopt;
    }

    // Throws Error at a limit.
    [[nodiscard]] Value at(Count heap, const Job& job) const {
        const JobScope scope(job);
        for (;;) {
            if (std::optional<Value> value = known(heap)) {
                return std::move(*value);
            }
            if (known(limits::partizanHeaps)) {
                throw pastLimit(
                    phrase("Period",
                           "no period is proved for this game, so its heaps can be at most %1; this one is %2")
                        .with(limits::partizanHeaps, heap));
            }
            addHeap();
        }
    }

private:
    // The work is done without the lock, so two threads may both do it. The second one's result is dropped.
    void addHeap() const {
        std::unique_lock lock(mutex_);
        const Count heap = values_.size();
        JobScope::checkMemory(bytes_);
        std::array<std::vector<Value>, 2> options;
        Count window = 1;
        for (std::size_t side = 0; side < 2; ++side) {
            for (const Count amount : amounts_[side]) {
                window = std::max(window, amount);
                if (amount <= heap) {
                    options[side].push_back(values_[heap - amount]);
                }
            }
        }
        lock.unlock();
        Value value = Value::fromOptions(options[0], options[1]);
        lock.lock();
        if (values_.size() != heap) {
            return;
        }
        const std::size_t nodes = value.forms.empty() ? 0 : value.forms.front().form->nodes.size();
        bytes_ +=
            (2 * sizeof(Value)) + (2 * nodes * sizeof(Form::Node)) + value.number.tripledDigits().size_bytes();
        hashes_.push_back(nodes + (value.nimber.size << 20U) + (static_cast<std::uint64_t>(value.ups) << 40U) +
                          std::bit_cast<std::uint64_t>(value.stop(Player::Left).toDouble()));
        values_.push_back(std::move(value));
        if (std::has_single_bit(values_.size())) {
            const std::optional<Period> likely =
                repeatingTail(values_.size(), window, [this](Count n) { return hashes_[n]; });
            const auto last = values_.end() - static_cast<std::ptrdiff_t>(std::min<Count>(window, values_.size()));
            if (likely && std::equal(last, values_.end(), last - static_cast<std::ptrdiff_t>(likely->length))) {
                period_ = Period{likely->length, values_.size() - likely->length, 0};
            }
        }
    }

    Amounts amounts_;
    mutable std::mutex mutex_;
    mutable std::vector<Value> values_;
    mutable std::vector<std::uint64_t> hashes_;
    mutable std::optional<Period> period_;
    mutable std::size_t bytes_ = 0;
};

SharedRuleset readPartizan(Scanner& scanner);

Description describePartizan(const Amounts& amounts) {
    const auto listed = [](const std::vector<Count>& set) {
        return userText(fmt::format("{{{}}}", fmt::join(set, ", ")));
    };
    return {.name = "partizan",
            .impartial = false,
            .title = phrase("Partizan", "Partizan subtraction %1 against %2")
                         .with(briefAmounts(amounts[0]), briefAmounts(amounts[1])),
            .rules = {phrase("Partizan",
                             "On your turn, take counters from one heap. Alice (Left) takes an amount in %1, "
                             "and Bob (Right) an amount in %2.")
                          .with(listed(amounts[0]), listed(amounts[1]))},
            .example = {4, 6},
            .parameters = Parameters{fmt::format("{}|{}", fmt::join(amounts[0], ","), fmt::join(amounts[1], ",")),
                                     phrase("Partizan", "Partizan subtraction"),
                                     phrase("Partizan", "Alice's | Bob's"), readPartizan},
            .gist = phrase("Partizan", "Take counters from one heap: Alice an amount from %1, and Bob one from %2.")
                        .with(briefAmounts(amounts[0]), briefAmounts(amounts[1]))};
}

class Partizan final : public Offering<HeapGame, SlowValues, Families> {
public:
    explicit Partizan(const Amounts& amounts) : Offering(describePartizan(amounts)), heaps_(amounts) {}

    void forEachMove(StateView heaps, Player player, const MoveVisitor& visit) const override {
        for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
            for (const Count amount : heaps_.amounts(player)) {
                if (amount <= heaps[heap]) {
                    visit(moveOf(heap, Cut{amount}));
                }
            }
        }
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State heaps(size);
        std::ranges::generate(heaps, [&] { return random.between(2, 6 + size); });
        return heaps;
    }

    [[nodiscard]] bool isQuick(StateView heaps) const override {
        return heaps.size() <= 4 && std::ranges::max(heaps) <= 30;
    }

    [[nodiscard]] std::optional<Value> knownValue(StateView heaps, std::size_t heap) const override {
        return heaps_.known(heaps[heap]);
    }

    [[nodiscard]] Value value(StateView heaps, const Job& job) const override {
        const JobScope scope(job);
        ValueSum sum;
        for (const Count heap : heaps) {
            sum.add(heaps_.at(heap, job));
        }
        return std::move(sum).total(job);
    }

    [[nodiscard]] Value valueChange(StateView heaps, const Move& move) const override {
        return heaps_.at(heaps[move.cell] - cutOf(move).taken, {}) - heaps_.at(heaps[move.cell], {});
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return phrase("Partizan", "%1 must take an amount in %2 here.")
            .with(tried.name, briefAmounts(heaps_.amounts(tried.player)));
    }

    [[nodiscard]] Argument argue(const Example& example) const override { return argueHeap(example.number); }

    [[nodiscard]] Family family(StateView /*heaps*/) const override {
        return {phrase("Partizan", "A heap of n"), 0, 16, [](Count n) { return State{n}; }};
    }

private:
    PartizanHeaps heaps_;
};

SharedRuleset readPartizan(Scanner& scanner) {
    const auto readSet = [&] { return scanner.atDigit() ? readAmounts(scanner) : std::vector<Count>(); };
    Amounts amounts{readSet()};
    scanner.expect(U'|');
    amounts[1] = readSet();
    return intern(std::make_shared<Partizan>(amounts));
}

}  // namespace

SharedRuleset makePartizan() { return intern(std::make_shared<Partizan>(Amounts{{{1, 3}, {2, 3}}})); }

}  // namespace nimscope
