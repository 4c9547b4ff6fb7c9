// Between a FormTable's ids, which depend on its history, and Forms, which do not.
#include <algorithm>

#include "model/values/form_table.h"

namespace nimscope {

// Numbers, then nimbers, then other leaves, then the rest by their options. CGSuite lists them so too.
std::strong_ordering FormTable::printOrder(FormId g, FormId h) {
    const auto rankOf = [](const Node& node) {
        if (!node.isLeaf()) {
            return 3;
        }
        return node.isNumber() ? 0 : 2 - static_cast<int>(node.ups == 0 && node.stops[0] == Dyadic{0});
    };
    const Node a = nodes_[g];
    const Node b = nodes_[h];
    if (g == h || rankOf(a) != rankOf(b)) {
        return rankOf(a) <=> rankOf(b);
    }
    if (a.isLeaf() && a.stops != b.stops) {
        return numbers_.isLess(a.stops[0], b.stops[0]) ? std::strong_ordering::less : std::strong_ordering::greater;
    }
    if (a.isLeaf()) {
        return std::pair(a.ups, a.nimber) <=> std::pair(b.ups, b.nimber);
    }
    const Player player =
        optionsInOrder(g, Player::Left) == optionsInOrder(h, Player::Left) ? Player::Right : Player::Left;
    const std::vector<FormId>& first = optionsInOrder(g, player);
    const std::vector<FormId>& second = optionsInOrder(h, player);
    return std::lexicographical_compare_three_way(first.begin(), first.end(), second.begin(), second.end(),
                                                  [this](FormId x, FormId y) { return printOrder(x, y); });
}

const std::vector<FormId>& FormTable::optionsInOrder(FormId g, Player player) {
    if (const auto known = ordered_.find({g, player}); known != ordered_.end()) {
        return known->second;
    }
    tick();
    const std::span<const FormId> unsorted = options(g, player);
    std::vector<FormId> sorted(unsorted.begin(), unsorted.end());
    std::ranges::sort(sorted, [this](FormId x, FormId y) { return std::is_lt(printOrder(x, y)); });
    storedOptions_ += sorted.size() + 24;
    return ordered_[{g, player}] = std::move(sorted);
}

Value FormTable::valueOf(FormId g) {
    if (std::optional<Leaf> leaf = leafOf(g)) {
        return {std::move(leaf->number), {leaf->nimber}, leaf->ups};
    }
    Form form;
    tsl::robin_map<std::uint64_t, std::uint32_t, WordHash> placed;
    const auto place = [&](const auto& self, FormId game) -> std::uint32_t {
        if (const auto known = placed.find(game); known != placed.end()) {
            return known->second;
        }
        tick();
        Form::Node node{leafOf(game).value_or(Leaf()), {}};
        for (const Player player : bothPlayers) {
            for (const FormId option :
                 nodes_[game].isLeaf() ? std::span<const FormId>() : optionsInOrder(game, player)) {
                node.options[indexOf(player)].push_back(self(self, option));
            }
        }
        form.nodes.push_back(std::move(node));
        return placed[game] = static_cast<std::uint32_t>(form.nodes.size() - 1);
    };
    place(place, g);
    return {{}, {}, 0, {{std::make_shared<const Form>(std::move(form)), false}}};
}

FormId FormTable::idOf(const Form& form) {
    std::vector<FormId> ids;
    ids.reserve(form.nodes.size());
    for (const Form::Node& node : form.nodes) {
        tick();
        const std::size_t base = stack_.size();
        for (const std::vector<std::uint32_t>& side : node.options) {
            for (const std::uint32_t option : side) {
                stack_.push_back(ids[option]);
            }
        }
        ids.push_back(node.isLeaf() ? leaf(node.leaf) : popGame(base, node.options[0].size(), true));
    }
    return ids.back();
}

}  // namespace nimscope
