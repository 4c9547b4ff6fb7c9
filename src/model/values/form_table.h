#pragma once

#include <tsl/robin_map.h>

#include <memory_resource>
#include <span>

#include "model/support/pinned.h"
#include "model/values/dyadics.h"
#include "model/values/value.h"

namespace nimscope {

using FormId = std::uint32_t;

// Whether ups·↑ + ∗nimber >= 0.
[[nodiscard]] constexpr bool isAtLeastZero(std::int64_t ups, std::uint64_t nimber) {
    return ups > 1 || (ups == 1 && nimber != 1) || (ups == 0 && nimber == 0);
}
// Throws Error past the limit.
[[nodiscard]] std::int64_t addUps(std::int64_t a, std::int64_t b);

// Spreads a word over all its bits, as a flat table with a size that is a power of two needs.
struct WordHash {
    [[nodiscard]] std::size_t operator()(std::uint64_t word) const {
        __extension__ using Product = unsigned __int128;
        const Product product = Product{word ^ (word >> 29U)} * 0x9e3779b97f4a7c15;
        return static_cast<std::size_t>(product ^ (product >> 64U));
    }
};

// Canonical forms, each held once, so that equal games have equal ids. One thread at a time may use it.
// Its work answers to the thread's JobScope, and throws Error at a limit, after which it is still sound.
class FormTable : Pinned {
public:
    static constexpr FormId zero = 0;

    FormTable();

    [[nodiscard]] FormId leaf(const Leaf& leaf);
    // The canonical form of the game with these options. In form_simplifier.cpp.
    [[nodiscard]] FormId make(std::span<const FormId> left, std::span<const FormId> right);
    [[nodiscard]] FormId add(FormId g, FormId h);
    [[nodiscard]] FormId negate(FormId g);
    [[nodiscard]] bool isAtMost(FormId g, FormId h);

    [[nodiscard]] std::optional<Leaf> leafOf(FormId g) const;
    // The span lasts as long as the table.
    [[nodiscard]] std::span<const FormId> options(FormId g, Player player);
    [[nodiscard]] Number stop(FormId g, Player first) const {
        return numbers_.numberOf(nodes_[g].stops[indexOf(first)]);
    }
    [[nodiscard]] std::uint64_t largestNimberIn(FormId g) const { return nodes_[g].nimber; }

    // To and from forms that stand by themselves. In form_export.cpp.
    [[nodiscard]] FormId idOf(const Form& form);
    [[nodiscard]] Value valueOf(FormId g);
    [[nodiscard]] const std::vector<FormId>& optionsInOrder(FormId g, Player player);

    [[nodiscard]] std::size_t bytes() const;
    // Counts memory that is held elsewhere, but belongs to the same work, against the budget.
    void charge(std::size_t bytes) { charged_ = bytes; }
    // Marks one step of work, and now and then checks the job and the budget.
    void tick() {
        if (++steps_ % 4096 == 0) {
            checkBudget();
        }
    }

private:
    class Simplifier;
    class Descent;
    static constexpr FormId unknown = UINT32_MAX;

    struct Node {
        std::array<Dyadic, 2> stops{};    // a leaf's are both its number
        std::int64_t ups = 0;             // of a leaf
        std::uint64_t nimber = 0;         // a leaf's own, or else the largest in any of its positions
        const FormId* options = nullptr;  // Left's, then Right's. A leaf gets them when they are first wanted
        std::array<std::uint32_t, 2> sizes{};
        FormId negative = unknown;
        std::uint32_t depth = 0;  // 0 for a leaf
        // What the Simplifier has found out about it, valid during the make() of that number.
        std::uint64_t comparedIn = 0;
        std::array<std::int8_t, 2> compared{};

        [[nodiscard]] bool isLeaf() const { return depth == 0; }
        [[nodiscard]] bool isNumber() const { return isLeaf() && ups == 0 && nimber == 0; }
    };

    struct LeafKey {
        Dyadic number;
        std::int64_t ups;
        std::uint64_t nimber;

        friend bool operator==(const LeafKey&, const LeafKey&) = default;
    };
    struct OptionsKey {
        std::span<const FormId> left;
        std::span<const FormId> right;

        bool operator==(const OptionsKey& other) const;
    };
    struct KeyHash {
        std::size_t operator()(const LeafKey& key) const;
        std::size_t operator()(const OptionsKey& key) const;
    };

    static std::uint64_t pairOf(FormId g, FormId h) { return (std::uint64_t{g} << 32U) | h; }

    FormId leaf(const LeafKey& key);
    // The options must be those of a canonical form that is not a leaf. They are sorted here.
    FormId intern(std::span<FormId> left, std::span<FormId> right);
    // The game whose options are the top of `stack_`, from `base` on. It pops them.
    FormId popGame(std::size_t base, std::size_t leftCount, bool canonical);
    const FormId* store(std::span<const FormId> left, std::span<const FormId> right);
    void expandLeaf(FormId g);
    bool isAtMostByOptions(FormId g, FormId h);
    std::strong_ordering printOrder(FormId g, FormId h);
    void checkBudget() const;

    Dyadics numbers_;
    std::vector<Node> nodes_;
    std::pmr::monotonic_buffer_resource optionStore_;
    std::size_t storedOptions_ = 0;
    tsl::robin_map<LeafKey, FormId, KeyHash> leaves_;
    tsl::robin_map<OptionsKey, FormId, KeyHash, std::equal_to<>, std::allocator<std::pair<OptionsKey, FormId>>,
                   true>
        games_;
    tsl::robin_map<std::uint64_t, FormId, WordHash> sums_;
    tsl::robin_map<std::uint64_t, bool, WordHash> comparisons_;
    std::map<std::pair<FormId, Player>, std::vector<FormId>> ordered_;
    std::vector<FormId> stack_;
    std::array<std::vector<FormId>, 2> sides_;  // the Simplifier's
    std::uint64_t makes_ = 0;
    std::size_t steps_ = 0;
    std::size_t depth_ = 0;
    std::size_t charged_ = 0;
};

[[nodiscard]] Message nestedTooDeeply();

}  // namespace nimscope
