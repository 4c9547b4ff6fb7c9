#include "model/values/form_table.h"

#include <algorithm>

#include "model/support/error.h"
#include "model/support/job.h"

namespace nimscope {

Message nestedTooDeeply() { return phrase("Forms", "a value can be nested at most %1 deep").with(limits::depth); }

std::int64_t addUps(std::int64_t a, std::int64_t b) {
    if (static_cast<std::uint64_t>(std::abs(a + b)) > limits::count) {
        throw pastLimit(phrase("Forms", "a value can have at most %1 ups or downs").with(limits::count));
    }
    return a + b;
}

// One level of recursion. It keeps the call stack from overflowing.
class FormTable::Descent : Pinned {
public:
    explicit Descent(FormTable& table) : table_(table) {
        table.tick();
        if (table.depth_ > 4 * limits::depth) {
            throw pastLimit(nestedTooDeeply());
        }
        ++table.depth_;
    }
    ~Descent() { --table_.depth_; }

private:
    FormTable& table_;
};

bool FormTable::OptionsKey::operator==(const OptionsKey& other) const {
    return std::ranges::equal(left, other.left) && std::ranges::equal(right, other.right);
}

std::size_t FormTable::KeyHash::operator()(const LeafKey& key) const {
    const WordHash mix;
    return mix(mix(static_cast<std::uint64_t>(key.number)) + (key.ups * 0x10001ULL) + mix(key.nimber));
}

std::size_t FormTable::KeyHash::operator()(const OptionsKey& key) const {
    std::size_t hash = key.left.size();
    for (const std::span<const FormId> side : {key.left, key.right}) {
        for (const FormId option : side) {
            hash = (hash + option) * 0x9e3779b97f4a7c15;
        }
    }
    return WordHash()(hash);
}

FormTable::FormTable() { leaf(LeafKey{Dyadic{0}, 0, 0}); }

std::size_t FormTable::bytes() const {
    return numbers_.bytes() + (nodes_.capacity() * sizeof(Node)) + (storedOptions_ * sizeof(FormId)) +
           (leaves_.bucket_count() * 40) + (games_.bucket_count() * 48) + (sums_.bucket_count() * 24) +
           (comparisons_.bucket_count() * 24) + charged_;
}

void FormTable::checkBudget() const { JobScope::checkMemory(bytes()); }

FormId FormTable::leaf(const Leaf& leaf) {
    return this->leaf(LeafKey{numbers_.of(leaf.number), leaf.ups, leaf.nimber});
}

FormId FormTable::leaf(const LeafKey& key) {
    if (const auto known = leaves_.find(key); known != leaves_.end()) {
        return known->second;
    }
    nodes_.push_back({.stops = {key.number, key.number}, .ups = key.ups, .nimber = key.nimber});
    return leaves_[key] = static_cast<FormId>(nodes_.size() - 1);
}

std::optional<Leaf> FormTable::leafOf(FormId g) const {
    const Node& node = nodes_[g];
    return node.isLeaf() ? std::optional(Leaf{numbers_.numberOf(node.stops[0]), node.ups, node.nimber})
                         : std::nullopt;
}

const FormId* FormTable::store(std::span<const FormId> left, std::span<const FormId> right) {
    const std::size_t size = left.size() + right.size() + 1;  // never empty, so never null
    FormId* const stored = std::pmr::polymorphic_allocator<FormId>(&optionStore_).allocate(size);
    std::ranges::copy(right, std::ranges::copy(left, stored).out);
    storedOptions_ += size;
    return stored;
}

FormId FormTable::intern(std::span<FormId> left, std::span<FormId> right) {
    std::ranges::sort(left);
    std::ranges::sort(right);
    if (const auto known = games_.find({left, right}); known != games_.end()) {
        return known->second;
    }
    Node node{.stops = {nodes_[left.front()].stops[1], nodes_[right.front()].stops[0]},
              .sizes = {static_cast<std::uint32_t>(left.size()), static_cast<std::uint32_t>(right.size())}};
    for (const FormId option : left) {
        node.stops[0] =
            numbers_.isLess(node.stops[0], nodes_[option].stops[1]) ? nodes_[option].stops[1] : node.stops[0];
    }
    for (const FormId option : right) {
        node.stops[1] =
            numbers_.isLess(nodes_[option].stops[0], node.stops[1]) ? nodes_[option].stops[0] : node.stops[1];
    }
    node.options = store(left, right);
    for (const FormId option : std::span(node.options, left.size() + right.size())) {
        node.depth = std::max(node.depth, nodes_[option].depth + 1);
        node.nimber = std::max(node.nimber, nodes_[option].nimber);
    }
    if (node.depth > limits::depth) {
        throw pastLimit(nestedTooDeeply());
    }
    nodes_.push_back(node);
    return games_[{{node.options, left.size()}, {node.options + left.size(), right.size()}}] =
               static_cast<FormId>(nodes_.size() - 1);
}

void FormTable::expandLeaf(FormId g) {
    const Node node = nodes_[g];
    const Dyadic number = node.stops[0];
    std::array<std::vector<FormId>, 2> sides;
    if (node.ups != 0) {
        // n·↑ + ∗m is {0 | (n-1)·↑ + ∗(m xor 1)}, but for ↑∗, which is {0,∗ | 0}.
        const std::size_t favoured = node.ups > 0 ? 0 : 1;
        sides[favoured] = {leaf(LeafKey{number, 0, 0})};
        sides[1 - favoured] = {leaf(LeafKey{number, node.ups - (node.ups > 0 ? 1 : -1), node.nimber ^ 1U})};
        if (std::abs(node.ups) == 1 && node.nimber == 1) {
            sides[favoured].push_back(leaf(LeafKey{number, 0, 1}));
        }
    } else if (node.nimber > limits::expandedNimber) {
        throw pastLimit(
            phrase("Forms", "a nimber inside a canonical form can be at most %1").with(limits::expandedNimber));
    } else if (node.nimber > 0) {
        for (std::uint64_t smaller = 0; smaller < node.nimber; ++smaller) {
            sides[0].push_back(leaf(LeafKey{number, 0, smaller}));
        }
        sides[1] = sides[0];
    } else {
        for (const Player player : bothPlayers) {
            if (const std::optional<Number> option = optionOf(numbers_.numberOf(number), direction(player))) {
                sides[indexOf(player)] = {leaf(Leaf{*option})};
            }
        }
    }
    nodes_[g].options = store(sides[0], sides[1]);
    nodes_[g].sizes = {static_cast<std::uint32_t>(sides[0].size()), static_cast<std::uint32_t>(sides[1].size())};
}

std::span<const FormId> FormTable::options(FormId g, Player player) {
    if (nodes_[g].options == nullptr) {
        expandLeaf(g);
    }
    const Node& node = nodes_[g];
    return {node.options + (player == Player::Left ? 0 : node.sizes[0]), node.sizes[indexOf(player)]};
}

bool FormTable::isAtMost(FormId g, FormId h) {
    const Node& low = nodes_[g];
    const Node& high = nodes_[h];
    if (g == h || numbers_.isLess(low.stops[0], high.stops[1])) {
        return true;
    }
    if (numbers_.isLess(high.stops[0], low.stops[0]) || numbers_.isLess(high.stops[1], low.stops[1])) {
        return false;
    }
    if (low.isLeaf() && high.isLeaf()) {
        return isAtLeastZero(high.ups - low.ups, high.nimber ^ low.nimber);
    }
    if (const auto known = comparisons_.find(pairOf(g, h)); known != comparisons_.end()) {
        return known->second;
    }
    const bool atMost = isAtMostByOptions(g, h);
    comparisons_.emplace(pairOf(g, h), atMost);
    return atMost;
}

// Here and in add(), nobody needs to move in a number while the other game is not one.
bool FormTable::isAtMostByOptions(FormId g, FormId h) {
    const Descent descent(*this);
    return (nodes_[g].isNumber() ||
            std::ranges::none_of(options(g, Player::Left), [&](FormId option) { return isAtMost(h, option); })) &&
           (nodes_[h].isNumber() ||
            std::ranges::none_of(options(h, Player::Right), [&](FormId option) { return isAtMost(option, g); }));
}

FormId FormTable::popGame(std::size_t base, std::size_t leftCount, bool canonical) {
    const std::span<FormId> left = std::span(stack_).subspan(base, leftCount);
    const std::span<FormId> right = std::span(stack_).subspan(base + leftCount);
    const FormId game = canonical ? intern(left, right) : make(left, right);
    stack_.resize(base);
    return game;
}

FormId FormTable::add(FormId g, FormId h) {
    if (g > h) {
        std::swap(g, h);
    }
    if (g == zero) {
        return h;
    }
    if (const Node &a = nodes_[g], &b = nodes_[h]; a.isLeaf() && b.isLeaf()) {
        return leaf(LeafKey{numbers_.add(a.stops[0], b.stops[0]), addUps(a.ups, b.ups), a.nimber ^ b.nimber});
    }
    if (const auto known = sums_.find(pairOf(g, h)); known != sums_.end()) {
        return known->second;
    }
    const Descent descent(*this);
    const std::size_t base = stack_.size();
    std::size_t leftCount = 0;
    for (const Player player : bothPlayers) {
        leftCount = stack_.size() - base;
        for (const auto& [moved, kept] : {std::pair(g, h), std::pair(h, g)}) {
            for (const FormId option :
                 nodes_[moved].isNumber() ? std::span<const FormId>() : options(moved, player)) {
                const FormId sum = add(option, kept);
                stack_.push_back(sum);
            }
        }
    }
    // Adding a number keeps a form canonical.
    const FormId sum = popGame(base, leftCount, nodes_[g].isNumber() || nodes_[h].isNumber());
    sums_.emplace(pairOf(g, h), sum);
    return sum;
}

FormId FormTable::negate(FormId g) {
    if (nodes_[g].negative != unknown) {
        return nodes_[g].negative;
    }
    FormId negative = zero;
    if (const Node node = nodes_[g]; node.isLeaf()) {
        negative = leaf(LeafKey{numbers_.negate(node.stops[0]), -node.ups, node.nimber});
    } else {
        const Descent descent(*this);
        const std::size_t base = stack_.size();
        for (const Player player : {Player::Right, Player::Left}) {
            for (const FormId option : options(g, player)) {
                const FormId negated = negate(option);
                stack_.push_back(negated);
            }
        }
        negative = popGame(base, node.sizes[1], true);
    }
    nodes_[negative].negative = g;
    return nodes_[g].negative = negative;
}

}  // namespace nimscope
