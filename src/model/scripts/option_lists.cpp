#include "model/scripts/option_lists.h"

#include <algorithm>

#include "model/support/unicode.h"

namespace nimscope {
namespace {

// An option counts once, in whatever order its parts come.
class Collector final : public ScriptRunner::Taker {
public:
    Collector(const StateType& type, std::size_t most) : type_(type), most_(most) {}

    bool take(const ScriptRunner::Offer& offer) override {
        ScriptOption& option = options_.emplace_back(ScriptOption::of(offer.parts, type_));
        option.points = offer.points;
        option.label = offer.label.empty() ? std::string() : excerpt(offer.label, 80);
        if ((weight_ += weightOf(option)) > nextSorting_) {
            sort();
        }
        return true;
    }

    std::vector<ScriptOption> options() && {
        sort();
        return std::move(options_);
    }

private:
    // A part counts as one, and as more if it is long.
    static std::size_t weightOf(const ScriptOption& option) {
        std::size_t weight = 0;
        for (const Items& part : option.parts) {
            weight += 1 + (part.size() / 16);
        }
        return weight;
    }

    void sort() {
        const auto keyOf = [](const ScriptOption& option) {
            return std::tie(option.parts, option.extras, option.points);
        };
        // Of two names for one option, the first counts.
        const auto unsorted = std::ranges::is_sorted_until(options_, {}, keyOf);
        std::ranges::stable_sort(unsorted, options_.end(), {}, keyOf);
        std::ranges::inplace_merge(options_, unsorted, {}, keyOf);
        options_.erase(std::ranges::unique(options_, {}, keyOf).begin(), options_.end());
        options_.resize(std::min(options_.size(), most_));
        weight_ = 0;
        std::ranges::for_each(options_, [this](const ScriptOption& option) { weight_ += weightOf(option); });
        if (weight_ > limits::searchedStates) {
            throw pastLimit(phrase("Script", "a state's options can have at most %1 parts in all")
                                .with(limits::searchedStates));
        }
        nextSorting_ = weight_ + (limits::searchedStates / 4);
    }

    const StateType& type_;
    std::size_t most_;
    std::vector<ScriptOption> options_;
    std::size_t weight_ = 0;
    std::size_t nextSorting_ = limits::searchedStates / 4;
};

}  // namespace

ScriptOption ScriptOption::of(std::span<const ItemsView> wholeParts, const StateType& type) {
    ScriptOption option;
    for (const ItemsView whole : wholeParts) {
        option.parts.emplace_back(whole.begin(), type.itemsIn(whole).end());
    }
    std::ranges::sort(option.parts);
    option.extras.assign(type.extrasIn(wholeParts[0]).begin(), wholeParts[0].end());
    return option;
}

std::vector<ScriptOption> listOptions(ScriptRunner& runner, ItemsView state, Player player, std::size_t most) {
    Collector collector(runner.signature().state, most);
    if (!runner.endingAt(state, player)) {
        runner.wantsLabels = true;
        runner.offerOptions(state, player, collector);
    }
    return std::move(collector).options();
}

OptionListCache::OptionListCache(std::shared_ptr<const Script> script, std::unique_ptr<ScriptRunner> runner)
    : script_(std::move(script)), parameters_(runner->parameters()), idle_(std::move(runner)) {}

auto OptionListCache::withRunner(const std::function<Message(const Signature&)>& doing, const auto& ask) const {
    std::unique_lock lock(mutex_);
    std::unique_ptr<ScriptRunner> runner = std::move(idle_);
    lock.unlock();
    if (!runner) {
        runner = std::make_unique<ScriptRunner>(*script_, parameters_, JobScope::current());
    }
    auto answer = [&] {
        const Sandbox::Watch watch(runner->sandbox(), JobScope::current(),
                                   [&] { return doing(runner->signature()); });
        return ask(*runner);
    }();
    lock.lock();
    idle_ = std::move(runner);
    return answer;
}

std::optional<Items> OptionListCache::start(ItemsView typed, const StateType& type) const {
    return withRunner([](const Signature&) { return phrase("Script", "start has not returned"); },
                      [&](ScriptRunner& runner) { return runner.start(typed, type); });
}

OptionListCache::List OptionListCache::of(ItemsView state, Player player) const {
    const Key key{{state.begin(), state.end()}, player};
    std::unique_lock lock(mutex_);
    if (List held = held_[key].lock()) {
        return held;
    }
    lock.unlock();
    std::vector<ScriptOption> options = withRunner(
        [&](const Signature& signature) {
            return phrase("Script", "the moves of %1 were being listed")
                .with(userText(excerpt(showState(state, signature.state), 60)));
        },
        [&](ScriptRunner& runner) { return listOptions(runner, state, player); });
    const std::size_t weight = options.size() * (1 + (state.size() / 16)) / 8;
    lock.lock();
    if (held_.size() >= sweepAt_) {
        std::erase_if(held_, [](const auto& entry) { return entry.second.expired(); });
        sweepAt_ = (2 * held_.size()) + 1024;
    }
    List list = held_[key].lock();  // another thread may have been quicker
    if (!list) {
        held_[key] = list = recent_.keep(key, std::move(options), weight);
    }
    return list;
}

ScriptOption OptionListCache::at(ItemsView state, Player player, Count index) const {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto played = played_.find({{{state.begin(), state.end()}, player}, index});
            played != played_.end()) {
            return played->second;
        }
    }
    const List options = of(state, player);
    if (index >= options->size()) {
        throw ScriptError(Error::Kind::BadInput, script_->name + ".lua", 0,
                          phrase("Script", "it must offer the same options each time it is asked"));
    }
    return (*options)[index];
}

ScriptOption OptionListCache::play(ItemsView state, Player player, Count index) const {
    ScriptOption option = at(state, player, index);
    const std::scoped_lock lock(mutex_);
    played_.try_emplace({{{state.begin(), state.end()}, player}, index}, option);
    return option;
}

}  // namespace nimscope
