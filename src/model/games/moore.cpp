#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "model/boards/lineup/group_moves.h"
#include "model/boards/lineup/stack_rows.h"
#include "model/core/classic_argument.h"
#include "model/games/moore_math.h"
#include "model/games/registry.h"
#include "model/solve/outcome/known_winner.h"
#include "model/support/recent_results.h"

namespace nimscope {
namespace {

SharedRuleset mooreGame(std::size_t k);

SharedRuleset readMoore(Scanner& scanner) {
    const Scanner start = scanner.here();
    const Count k = scanner.readCount();
    if (k == 0 || k > HeapGroup::mostHeaps) {
        start.fail(phrase("Moore", "the most heaps in a move must be from 1 to %1").with(HeapGroup::mostHeaps),
                   scanner.offset() - start.offset());
    }
    return mooreGame(k);
}

Description describeMoore(std::size_t k) {
    return {
        .name = "moore",
        .board = std::make_shared<HeapGroup>(k),
        .title = phrase("Moore", "Moore's Nim with k = %1").with(k),
        .rules = {phrase("Moore", "On your turn, choose at least 1 and at most %1 of the heaps, and take one or "
                                  "more counters from each. The amounts may differ.")
                      .with(k)},
        .example = {3, 4, 5, 6},
        .parameters = Parameters{std::to_string(k), phrase("Moore", "Moore's Nim"),
                                 phrase("Moore", "Most heaps in a move"), readMoore},
        .genre = Genre::Taking,
        .gist = phrase("Moore", "Take any counters from up to %1 of the heaps at once.").with(k)};
}

// The heaps in binary. If they are long, it has the columns from the highest that is not balanced.
Tableau columnsOf(StateView heaps, std::size_t k) {
    using enum Tableau::Look;
    constexpr std::size_t mostColumns = 8;
    const std::size_t all = std::max<std::size_t>(std::bit_width(std::ranges::max(heaps)), 1);
    std::size_t top = all;
    while (top > mostColumns && moore::onesIn(heaps, top - 1) % (k + 1) == 0) {
        --top;
    }
    const std::size_t bottom = top - std::min(top, mostColumns);
    Tableau picture{.rows = {}, .lastIsTotal = true};
    for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
        picture.rows.push_back({{all > mostColumns ? phrase("Notation", "heap %1").with(serial(heap))
                                                   : phrase("Moore", "%1 =").with(heaps[heap]),
                                 Label}});
    }
    picture.rows.push_back({{phrase("Moore", "ones"), Label}});
    picture.rows.push_back({{phrase("Moore", "remainder"), Label}});
    for (std::size_t column = top; column-- > bottom;) {
        for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
            const bool one = (heaps[heap] >> column & 1U) != 0;
            picture.rows[heap].push_back({math(one ? "1" : "0"), one ? Plain : Faint});
        }
        const std::size_t ones = moore::onesIn(heaps, column);
        picture.rows[heaps.size()].push_back({math(std::to_string(ones)), Label});
        picture.rows.back().push_back({math(std::to_string(ones % (k + 1))), ones % (k + 1) == 0 ? Plain : Lit});
    }
    if (all > mostColumns) {
        picture.caption = phrase("Moore", "These are the columns from %1 down to %2. Any higher ones have the "
                                          "remainder 0.")
                              .with(math(fmt::format("2^{}", top - 1)), math(fmt::format("2^{}", bottom)));
    }
    return picture;
}

class Moore final
    : public Offering<Ruleset, Values, SlowValues, NimberMoves, Explained, ClassicArgument, WinnerTheorems> {
public:
    explicit Moore(std::size_t k) : Offering(describeMoore(k)), k_(k) {}

    void forEachMove(StateView heaps, Player /*player*/, const MoveVisitor& visit) const override {
        for (MoveCount number = 1, last = GroupMoves(heaps, k_).count(); number <= last; ++number) {
            visit(GroupMoves::moveNumbered(number));
        }
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& heaps, Player /*player*/, const Job& job) const override {
        return {1, [count = GroupMoves(*heaps, k_).count()](std::size_t) { return count; },
                [](std::size_t, MoveCount index) { return GroupMoves::moveNumbered(index + 1); }, job};
    }

    void play(State& heaps, const Move& move) const override { heaps = leftBy(heaps, move); }

    [[nodiscard]] Message describe(StateView heaps, const Move& move, std::size_t /*number*/) const override {
        const State left = leftBy(heaps, move);
        Message takes;
        for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
            if (left[heap] < heaps[heap]) {
                Message take = phrase("Moore", "%1 from heap %2").with(heaps[heap] - left[heap], serial(heap));
                takes = takes.empty() ? std::move(take) : phrase("Moore", "%1, %2").with(takes, std::move(take));
            }
        }
        return phrase("Moore", "Take %1").with(std::move(takes));
    }

    [[nodiscard]] std::string spell(StateView heaps, const Move& move) const override {
        const State left = leftBy(heaps, move);
        std::string text;
        for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
            if (left[heap] < heaps[heap]) {
                text += fmt::format("{} {} from {}", text.empty() ? "take" : ",", heaps[heap] - left[heap], heap);
            }
        }
        return text;
    }

    // Balanced heaps are rare, so every other draw looks for some.
    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State heaps(std::min(k_ + (size > 1 ? 2 : 1), HeapGroup::mostHeaps));
        const Count largest = std::max<Count>(((4 * Count{size}) - 1) * 2 / std::max<Count>(k_, 2), 1);
        for (Count tries = random.between(0, 1) * 100;; --tries) {
            std::ranges::generate(heaps, [&] { return random.between(1, largest); });
            if (tries == 0 || moore::isBalanced(heaps, k_)) {
                return heaps;
            }
        }
    }

    [[nodiscard]] Message whyIllegal(const Attempt& /*tried*/) const override {
        return phrase("Moore", "A move takes from at least 1 and at most %1 of the heaps.").with(k_);
    }

    [[nodiscard]] bool isQuick(StateView heaps) const override {
        return moore::Table::workFor(heaps, k_) <= 300'000;
    }

    [[nodiscard]] Value value(StateView heaps, const Job& job) const override {
        if (moore::isBalanced(heaps, k_)) {
            return {};
        }
        return {{}, isTabled(heaps) ? Nimber{tableOf(heaps, job)->at(heaps)} : uncomputedNimber};
    }

    [[nodiscard]] Value valueChange(StateView heaps, const Move& move) const override {
        const State left = leftBy(heaps, move);
        const Nimber after = isTabled(heaps) ? Nimber{tableOf(heaps, {})->at(left)} : value(left, {}).nimber;
        return {{}, value(heaps, {}).nimber + after};
    }

    [[nodiscard]] std::optional<Value> knownValue(StateView heaps, std::size_t /*cell*/) const override {
        const bool ready = isQuick(heaps) || !isTabled(heaps) || moore::isBalanced(heaps, k_) ||
                           tables_.find({heaps.begin(), heaps.end()});
        return ready ? std::optional(value(heaps, {})) : std::nullopt;
    }

    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& heaps, Nimber change,
                                               const Job& job) const override {
        const Nimber target = value(*heaps, job).nimber + change;
        if (target == Nimber()) {
            return moore::balancingMoves(*heaps, k_, job);
        }
        if (!isTabled(*heaps)) {
            throw pastLimit(needsUncomputedNimber());
        }
        const auto table = tableOf(*heaps, job);
        std::vector<Move> moves = listMoves(*this, *heaps, Player::Left);
        std::erase_if(moves, [&](const Move& move) { return table->at(leftBy(*heaps, move)) != target.size; });
        return MoveSet::fromList(1, std::move(moves));
    }

    [[nodiscard]] std::optional<KnownWinner> knownWinner(StateView heaps) const override {
        if (moore::isBalanced(heaps, k_)) {
            return KnownWinner{};
        }
        try {
            const GroupMoves moves(heaps, k_);
            static_cast<void>(moves.count());
            return KnownWinner{true, moves.moveLeaving(moore::balanced(heaps, k_))};
        } catch (const Error&) {
            return KnownWinner{true};  // its moves are too many to number
        }
    }

    [[nodiscard]] std::vector<Message> captions(StateView heaps, std::size_t cell,
                                                bool /*negated*/) const override {
        return knownValue(heaps, cell).value_or(Value()).isComputed()
                   ? std::vector<Message>()
                   : std::vector{phrase("Wythoff", "SG above 0")};
    }

    [[nodiscard]] Argument argue(const Example& example) const override {
        const bool balanced = moore::isBalanced(example.state, k_);
        return {.sentences = {phrase("Moore", "Moore's Nim has the SG value 0 exactly when, in binary, each column "
                                              "of its heaps has a multiple of %1 ones.")
                                  .with(k_ + 1),
                              (balanced ? phrase("Moore", "That holds in %1.")
                                        : phrase("Moore", "That fails in %1, so its value comes from its options."))
                                  .with(example.name)},
                .heading = phrase("Moore", "Add up each column"),
                .needsMex = !balanced};
    }

    [[nodiscard]] std::vector<Step> stepsToWinner(StateView heaps, const Message& mover) const override {
        return {
            {phrase("Moore", "Add up each column"),
             {phrase("Moore", "Write the heaps in binary. Count the ones in each column, divide by %1, which is "
                              "one more than the heaps in a move, and keep the remainder.")
                  .with(k_ + 1),
              phrase("Moore", "The heaps are balanced if every remainder is 0.")},
             {},
             columnsOf(heaps, k_)},
            {phrase("Moore", "Always leave them balanced"),
             {phrase("Moore", "Any move from balanced heaps spoils the highest column that it changes. That "
                              "column loses at least 1 of its ones, and at most %1.")
                  .with(k_),
              phrase("Moore", "Unbalanced heaps can be mended from the highest column down. Once a heap has been "
                              "lowered, its later digits can be anything. Use those first, and lower another "
                              "heap only if they are too few. That never takes more than %1.")
                  .with(k_),
              phrase("Moore", "The game ends balanced, so the player who keeps it so takes the last counter.")}},
            {phrase("Why", "Who wins"),
             {(moore::isBalanced(heaps, k_)
                   ? phrase("Moore", "These heaps are balanced. %1 is to move, and loses.")
                   : phrase("Moore", "These heaps are not balanced. %1 is to move, and wins."))
                  .with(mover)}}};
    }

    [[nodiscard]] Step stepAfter(StateView heaps, const Move& move) const override {
        const State left = leftBy(heaps, move);
        return {{},
                {moore::isBalanced(left, k_) ? phrase("Moore", "That leaves the heaps balanced.")
                                             : phrase("Moore", "That leaves a remainder that is not 0.")},
                {},
                columnsOf(left, k_)};
    }

private:
    [[nodiscard]] State leftBy(StateView heaps, const Move& move) const {
        return GroupMoves(heaps, k_).leftBy(move);
    }
    [[nodiscard]] bool isTabled(StateView heaps) const {
        return moore::Table::workFor(heaps, k_) <= moore::Table::mostWork;
    }

    [[nodiscard]] std::shared_ptr<const moore::Table> tableOf(StateView heaps, const Job& job) const {
        const State key(heaps.begin(), heaps.end());
        if (auto known = tables_.find(key)) {
            return known;
        }
        moore::Table table(heaps, k_, job);
        const std::size_t weight = table.size() / 8;
        return tables_.keep(key, std::move(table), weight + 20);
    }

    std::size_t k_;
    RecentResults<State, moore::Table> tables_;
};

SharedRuleset mooreGame(std::size_t k) { return intern(std::make_shared<Moore>(k)); }

}  // namespace

SharedRuleset makeMoore() { return mooreGame(2); }

}  // namespace nimscope
