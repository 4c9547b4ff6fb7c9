#pragma once

#include "model/scripts/script_runner.h"
#include "model/support/recent_results.h"

namespace nimscope {

// The options of a script's states, sorted and each once, for any thread.
//
// A script may be slow, or change its mind. So it is not asked again for a list that someone still holds, nor for
// an option that has been played: the window can describe and replay moves without running it.
class OptionListCache {
public:
    using Option = std::vector<Tuple>;
    using List = std::shared_ptr<const std::vector<Option>>;

    OptionListCache(Script script, std::unique_ptr<ScriptRunner> runner);

    // These may run the script, in the current JobScope.
    [[nodiscard]] List of(const Tuple& state, Player player) const;
    [[nodiscard]] Option at(const Tuple& state, Player player, Count index) const;
    [[nodiscard]] Option play(const Tuple& state, Player player, Count index) const;

private:
    using Key = std::pair<Tuple, Player>;

    [[nodiscard]] std::vector<Option> ask(const Tuple& state, Player player) const;

    Script script_;
    RecentResults<Key, std::vector<Option>> recent_;
    mutable std::mutex mutex_;
    mutable std::map<Key, List::weak_type> held_;
    mutable std::map<std::pair<Key, Count>, Option> played_;
    // The lists have sandboxes of their own, so that a long search in another thread does not hold them up.
    mutable std::unique_ptr<ScriptRunner> idle_;
};

}  // namespace nimscope
