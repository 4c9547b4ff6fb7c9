// From any options to the canonical form.
#include <algorithm>

#include "model/values/form_table.h"

namespace nimscope {

class FormTable::Simplifier {
public:
    Simplifier(FormTable& table, std::span<const FormId> left, std::span<const FormId> right)
        : table_(table), sides_(table.sides_) {
        sides_[0].assign(left.begin(), left.end());
        sides_[1].assign(right.begin(), right.end());
        ++table_.makes_;
    }

    FormId simplify() {
        sortSides();
        if (const std::optional<FormId> nimber = asNimber()) {
            return *nimber;
        }
        removeDominated();
        if (const std::optional<FormId> number = asNumber()) {
            return *number;
        }
        if (const auto known = table_.games_.find({sides_[0], sides_[1]}); known != table_.games_.end()) {
            return known->second;
        }
        for (bool changed = true; changed;) {
            changed = bypassReversible(Player::Left);
            changed = bypassReversible(Player::Right) || changed;
            if (changed) {
                sortSides();
                removeDominated();
            }
        }
        for (const std::optional<FormId>& leaf : {asNimber(), asUps(Player::Left), asUps(Player::Right)}) {
            if (leaf) {
                return *leaf;
            }
        }
        return table_.intern(sides_[0], sides_[1]);
    }

private:
    [[nodiscard]] const Node& node(FormId g) const { return table_.nodes_[g]; }
    [[nodiscard]] std::vector<FormId>& side(Player player) const { return sides_[indexOf(player)]; }

    // Whether `player` likes g at least as well as h.
    [[nodiscard]] bool isAsGood(Player player, FormId g, FormId h) const {
        return player == Player::Left ? table_.isAtMost(h, g) : table_.isAtMost(g, h);
    }
    [[nodiscard]] bool isBetter(Player player, Dyadic x, Dyadic y) const {
        return player == Player::Left ? table_.numbers_.isLess(y, x) : table_.numbers_.isLess(x, y);
    }

    void sortSides() {
        for (std::vector<FormId>& options : sides_) {
            std::ranges::sort(options);
            options.erase(std::ranges::unique(options).begin(), options.end());
        }
    }

    // It keeps the order.
    void removeDominated() {
        for (const Player player : bothPlayers) {
            std::vector<FormId>& options = side(player);
            auto kept = options.begin();
            for (const FormId option : options) {
                table_.tick();
                if (std::none_of(options.begin(), kept,
                                 [&](FormId other) { return isAsGood(player, other, option); })) {
                    kept = std::remove_if(options.begin(), kept,
                                          [&](FormId other) { return isAsGood(player, option, other); });
                    *kept++ = option;
                }
            }
            options.erase(kept, options.end());
        }
    }

    // The mex rule, for options that are the same on both sides, and are one number plus nimbers.
    [[nodiscard]] std::optional<FormId> asNimber() const {
        if (sides_[0].empty() || sides_[0] != sides_[1]) {
            return std::nullopt;
        }
        const Dyadic number = node(sides_[0].front()).stops[0];
        std::vector<bool> present(sides_[0].size() + 1);
        for (const FormId option : sides_[0]) {
            const Node& leaf = node(option);
            if (!leaf.isLeaf() || leaf.ups != 0 || leaf.stops[0] != number) {
                return std::nullopt;
            }
            present[std::min<std::uint64_t>(leaf.nimber, present.size() - 1)] = leaf.nimber < present.size() - 1;
        }
        const auto mex =
            static_cast<std::uint64_t>(std::find(present.begin(), present.end(), false) - present.begin());
        // With no option of the bare number, that may not be the simplest one that fits.
        return mex == 0 ? std::nullopt : std::optional(table_.leaf(LeafKey{number, 0, mex}));
    }

    // The game is a number if one fits between its options. Otherwise this finds its stops.
    [[nodiscard]] std::optional<FormId> asNumber() {
        std::array<std::optional<Dyadics::End>, 2> ends;
        for (const Player player : bothPlayers) {
            std::optional<Dyadics::End>& end = ends[indexOf(player)];
            for (const FormId option : side(player)) {
                const Dyadic stop = node(option).stops[indexOf(opponent(player))];
                end = {!end || isBetter(player, stop, end->number) ? stop : end->number, false};
            }
        }
        if (ends[0] && ends[1]) {
            stops_ = {ends[0]->number, ends[1]->number};
            if (isBetter(Player::Left, stops_[0], stops_[1])) {
                return std::nullopt;
            }
        }
        for (const Player player : bothPlayers) {
            if (std::optional<Dyadics::End>& end = ends[indexOf(player)]) {
                const FormId number = table_.leaf(LeafKey{end->number, 0, 0});
                end->included = std::ranges::none_of(
                    side(player), [&](FormId option) { return isAsGood(player, option, number); });
            }
        }
        if (ends[0] && ends[1] && stops_[0] == stops_[1] && !(ends[0]->included && ends[1]->included)) {
            return std::nullopt;
        }
        return table_.leaf(LeafKey{table_.numbers_.simplest(ends[0], ends[1]), 0, 0});
    }

    // Whether `player` likes h at least as well as the game itself, which has no id yet.
    [[nodiscard]] bool isAsGoodAsGame(Player player, FormId h) const {
        const Player other = opponent(player);
        const std::array<Dyadic, 2> stops = node(h).stops;
        if (isBetter(player, stops[indexOf(other)], stops_[indexOf(player)])) {
            return true;
        }
        if (isBetter(player, stops_[0], stops[0]) || isBetter(player, stops_[1], stops[1])) {
            return false;
        }
        if (Node& seen = table_.nodes_[h]; std::exchange(seen.comparedIn, table_.makes_) != table_.makes_) {
            seen.compared = {};
        }
        if (node(h).compared[indexOf(player)] == 0) {
            table_.tick();
            const bool asGood =
                std::ranges::none_of(side(player), [&](FormId option) { return isAsGood(player, option, h); }) &&
                (node(h).isNumber() || std::ranges::none_of(table_.options(h, other), [&](FormId option) {
                     return isAsGoodAsGame(other, option);
                 }));
            table_.nodes_[h].compared[indexOf(player)] = asGood ? 1 : -1;
        }
        return node(h).compared[indexOf(player)] > 0;
    }

    // A reversible number would be dominated too, as the game is not a number. So numbers are left alone,
    // which spares a walk through all their digits.
    bool bypassReversible(Player player) {
        std::vector<FormId>& options = side(player);
        for (std::size_t index = 0; index < options.size(); ++index) {
            if (node(options[index]).isNumber()) {
                continue;
            }
            for (const FormId reply : table_.options(options[index], opponent(player))) {
                if (isAsGoodAsGame(opponent(player), reply)) {
                    const std::span<const FormId> further = table_.options(reply, player);
                    options.erase(options.begin() + static_cast<std::ptrdiff_t>(index));
                    options.insert(options.end(), further.begin(), further.end());
                    return true;
                }
            }
        }
        return false;
    }

    // The inverse of expandLeaf(), for ups that favour `player`.
    [[nodiscard]] std::optional<FormId> asUps(Player player) const {
        const std::vector<FormId>& own = side(player);
        const Node other = node(side(opponent(player)).front());
        if (own.size() > 2 || side(opponent(player)).size() != 1 || !other.isLeaf() ||
            other.ups * direction(player) < 0) {
            return std::nullopt;
        }
        const auto has = [&](std::uint64_t nimber) {
            return std::ranges::any_of(own, [&](FormId option) {
                const Node& leaf = node(option);
                return leaf.isLeaf() && leaf.stops == other.stops && leaf.ups == 0 && leaf.nimber == nimber;
            });
        };
        if (!has(0) || !(other.isNumber() ? has(1) : own.size() == 1)) {
            return std::nullopt;
        }
        return table_.leaf(LeafKey{other.stops[0], addUps(other.ups, direction(player)), other.nimber ^ 1U});
    }

    FormTable& table_;
    std::array<std::vector<FormId>, 2>& sides_;
    std::array<Dyadic, 2> stops_{};
};

FormId FormTable::make(std::span<const FormId> left, std::span<const FormId> right) {
    tick();
    return Simplifier(*this, left, right).simplify();
}

}  // namespace nimscope
