#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <utility>

namespace nimscope {

// A cache of bounded weight, for any thread. When the recent results are too heavy they become the older
// ones, and those are dropped.
template <typename Key, typename Result>
class RecentResults {
public:
    using Shared = std::shared_ptr<const Result>;

    // Null if it is not there.
    [[nodiscard]] Shared find(const Key& key) const {
        const std::scoped_lock lock(mutex_);
        if (const auto known = recent_.find(key); known != recent_.end()) {
            return known->second.result;
        }
        const auto old = older_.find(key);
        return old != older_.end() ? add(key, old->second) : nullptr;
    }

    Shared keep(const Key& key, Result result, std::size_t weight) const {
        const std::scoped_lock lock(mutex_);
        return add(key, {std::make_shared<const Result>(std::move(result)), weight});
    }

private:
    static constexpr std::size_t mostWeight = 300'000;

    struct Entry {
        Shared result;
        std::size_t weight;
    };

    Shared add(const Key& key, Entry entry) const {
        if (weight_ > mostWeight) {
            older_ = std::exchange(recent_, {});
            weight_ = 0;
        }
        weight_ += entry.weight + 1;
        return recent_.emplace(key, std::move(entry)).first->second.result;
    }

    mutable std::mutex mutex_;
    mutable std::map<Key, Entry> recent_;
    mutable std::map<Key, Entry> older_;
    mutable std::size_t weight_ = 0;
};

}  // namespace nimscope
