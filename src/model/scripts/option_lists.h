#pragma once

#include "model/scripts/script_runner.h"
#include "model/scripts/scripted_game.h"
#include "model/support/recent_results.h"

namespace nimscope {

// Returns the options of a state, sorted and each once. Past `most` of them, only the least are kept. It needs a
// Watch, and throws Error past limits::searchedStates.
[[nodiscard]] std::vector<ScriptOption> listOptions(ScriptRunner& runner, ItemsView state, Player player,
                                                    std::size_t most = SIZE_MAX);

// The options of a script's states, for any thread.
//
// A script may be slow, or change its mind. So it is not asked again for a list that someone still holds, nor for
// an option that has been played: the window can describe and replay moves without running it.
class OptionListCache {
public:
    using List = std::shared_ptr<const std::vector<ScriptOption>>;

    OptionListCache(std::shared_ptr<const Script> script, std::unique_ptr<ScriptRunner> runner);

    // These may run the script, in the current JobScope.
    [[nodiscard]] List of(ItemsView state, Player player) const;
    [[nodiscard]] ScriptOption at(ItemsView state, Player player, Count index) const;
    [[nodiscard]] ScriptOption play(ItemsView state, Player player, Count index) const;
    // See ScriptRunner::start().
    [[nodiscard]] std::optional<Items> start(ItemsView typed, const StateType& type) const;

private:
    using Key = std::pair<Items, Player>;

    // Calls `ask` with a runner that is under a Watch. `doing` is for the message if the budget runs out.
    auto withRunner(const std::function<Message(const Signature&)>& doing, const auto& ask) const;

    std::shared_ptr<const Script> script_;
    Items parameters_;
    RecentResults<Key, std::vector<ScriptOption>> recent_;
    mutable std::mutex mutex_;
    mutable std::map<Key, List::weak_type> held_;
    mutable std::size_t sweepAt_ = 1024;  // the size at which the lists that nobody holds are forgotten
    mutable std::map<std::pair<Key, Count>, ScriptOption> played_;
    // The lists have sandboxes of their own, so that a long search in another thread does not hold them up.
    mutable std::unique_ptr<ScriptRunner> idle_;
};

}  // namespace nimscope
