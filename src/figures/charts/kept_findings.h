#pragma once

#include <list>
#include <mutex>

#include "model/patterns/survey.h"

namespace nimscope {

// A chart is made afresh at each change of scene, so what it has had computed must outlive it. This returns the one
// `Findings` of a game, its ending and whatever else the chart holds fixed. Only the last few are kept.
template <typename Findings>
[[nodiscard]] std::shared_ptr<Findings> keptFindings(const Subject& subject, const Case& fixed) {
    struct Entry {
        std::weak_ptr<const Ruleset> game;
        Convention convention;
        Case fixed;
        std::shared_ptr<Findings> findings;
    };
    constexpr std::size_t mostKept = 8;
    static std::mutex mutex;
    static std::list<Entry> kept;

    const std::scoped_lock lock(mutex);
    kept.remove_if([](const Entry& entry) { return entry.game.expired(); });
    const auto known = std::ranges::find_if(kept, [&](const Entry& entry) {
        return entry.game.lock() == subject.ruleset() && entry.convention == subject.convention() &&
               entry.fixed == fixed;
    });
    if (known != kept.end()) {
        kept.splice(kept.begin(), kept, known);
    } else {
        kept.push_front({subject.ruleset(), subject.convention(), fixed, std::make_shared<Findings>()});
    }
    if (kept.size() > mostKept) {
        kept.pop_back();
    }
    return kept.front().findings;
}

}  // namespace nimscope
