#include "model/values/reduced_form.h"

#include <algorithm>

#include "model/values/form_walk.h"

namespace nimscope {
namespace {

// It simplifies as for the canonical form, but compares games as if they could not differ by an infinitesimal.
class Reducer {
public:
    Value reduce(const Value& value) { return walk_.resultOf(value); }

private:
    // With ε a number above 0 but too small to matter, this is g <= h + ε, or if `strictly`, g + ε <= h.
    bool isBelow(FormId g, FormId h, bool strictly) {
        if (g == h) {
            return !strictly;
        }
        tsl::robin_map<std::uint64_t, bool, WordHash>& known = comparisons_[strictly ? 1 : 0];
        const std::uint64_t pair = (std::uint64_t{g} << 32U) | h;
        if (const auto found = known.find(pair); found != known.end()) {
            return found->second;
        }
        if (known.size() % 1024 == 1023) {
            JobScope::checkMemory(scratch_->bytes() + (2 * known.bucket_count() * 24));
        }
        const bool below = compare(g, h, strictly);
        return known[pair] = below;
    }

    bool compare(FormId g, FormId h, bool strictly) {
        const auto holds = [&](Player firstInG, Player firstInH) {
            const std::strong_ordering order = scratch_->stop(g, firstInG) <=> scratch_->stop(h, firstInH);
            return strictly ? std::is_lt(order) : std::is_lteq(order);
        };
        if (holds(Player::Left, Player::Right)) {
            return true;
        }
        if (!holds(Player::Left, Player::Left) || !holds(Player::Right, Player::Right)) {
            return false;
        }
        // The stops have settled it if either is a number, so both are hot.
        return std::ranges::none_of(scratch_->options(g, Player::Left),
                                    [&](FormId option) { return isBelow(h, option, !strictly); }) &&
               std::ranges::none_of(scratch_->options(h, Player::Right),
                                    [&](FormId option) { return isBelow(option, g, !strictly); });
    }

    bool isAsGood(Player player, FormId g, FormId h) {
        return player == Player::Left ? isBelow(h, g, false) : isBelow(g, h, false);
    }

    // The options of `game` must be reduced already.
    std::vector<FormId> optionsThatMatter(FormId game, Player player) {
        const std::span<const FormId> options = scratch_->options(game, player);
        std::vector<FormId> waiting(options.begin(), options.end());
        std::vector<FormId> kept;
        while (!waiting.empty()) {
            scratch_->tick();
            const FormId option = waiting.back();
            waiting.pop_back();
            if (std::ranges::any_of(kept, [&](FormId other) { return isAsGood(player, other, option); })) {
                continue;
            }
            const std::span<const FormId> replies = movesIn(option, opponent(player));
            const auto reversing = std::ranges::find_if(
                replies, [&](FormId reply) { return isAsGood(opponent(player), reply, game); });
            if (reversing != replies.end()) {
                std::ranges::copy(movesIn(*reversing, player), std::back_inserter(waiting));
            } else {
                std::erase_if(kept, [&](FormId other) { return isAsGood(player, option, other); });
                kept.push_back(option);
            }
        }
        return kept;
    }

    // Beside a hot game, a move in a number never matters.
    std::span<const FormId> movesIn(FormId g, Player player) {
        return scratch_->leafOf(g) ? std::span<const FormId>() : scratch_->options(g, player);
    }

    FormId reduce(FormId g) {
        if (const Number stop = scratch_->stop(g, Player::Left); stop == scratch_->stop(g, Player::Right)) {
            return scratch_->leaf({stop});
        }
        const FormId game = walk_.fromResultsOfOptions(g, std::array{FormTable::zero});
        const std::vector<FormId> left = optionsThatMatter(game, Player::Left);
        return scratch_->make(left, optionsThatMatter(game, Player::Right));
    }

    Scratch scratch_;
    std::array<tsl::robin_map<std::uint64_t, bool, WordHash>, 2> comparisons_;
    FormWalk walk_{[this](FormWalk& /*walk*/, FormId g) { return reduce(g); }};
};

}  // namespace

// Reducing as it goes keeps a sum small.
Value reducedFormOf(const Value& value) {
    Reducer reducer;
    Value sum;
    for (const Value::Term& term : value.forms) {
        sum = reducer.reduce(sum + reducer.reduce({{}, {}, 0, {term}}));
    }
    return sum + Value{value.number, {}};
}

}  // namespace nimscope
