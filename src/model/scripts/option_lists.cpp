#include "model/scripts/option_lists.h"

#include <algorithm>
#include <set>

#include "model/support/limits.h"

namespace nimscope {
namespace {

// An option counts once, in whatever order its parts come.
class Collector final : public ScriptRunner::Taker {
public:
    void take(std::span<const Tuple> parts) override {
        OptionListCache::Option option(parts.begin(), parts.end());
        std::ranges::sort(option);
        size_ += options.insert(std::move(option)).second ? parts.size() : 0;
        if (size_ > limits::searchedStates) {
            throw pastLimit(phrase("Script", "a state's options can have at most %1 parts in all")
                                .with(limits::searchedStates));
        }
    }

    std::set<OptionListCache::Option> options;

private:
    std::size_t size_ = 0;
};

}  // namespace

OptionListCache::OptionListCache(Script script, std::unique_ptr<ScriptRunner> runner)
    : script_(std::move(script)), idle_(std::move(runner)) {}

std::vector<OptionListCache::Option> OptionListCache::ask(const Tuple& state, Player player) const {
    std::unique_lock lock(mutex_);
    std::unique_ptr<ScriptRunner> runner = std::move(idle_);
    lock.unlock();
    if (!runner) {
        runner = std::make_unique<ScriptRunner>(script_, JobScope::current());
    }
    Collector collector;
    {
        const Sandbox::Watch watch(runner->sandbox(), JobScope::current(), [&] {
            return phrase("Script", "the moves of %1 were being listed")
                .with(userText(toText(state, runner->signature().arity())));
        });
        runner->offerOptions(state, player, collector);
    }
    lock.lock();
    idle_ = std::move(runner);
    return {collector.options.begin(), collector.options.end()};
}

OptionListCache::List OptionListCache::of(const Tuple& state, Player player) const {
    const Key key{state, player};
    std::unique_lock lock(mutex_);
    if (List held = held_[key].lock()) {
        return held;
    }
    lock.unlock();
    std::vector<Option> options = ask(state, player);
    const std::size_t weight = options.size() / 8;
    lock.lock();
    List list = held_[key].lock();  // another thread may have been quicker
    if (!list) {
        held_[key] = list = recent_.keep(key, std::move(options), weight);
    }
    return list;
}

OptionListCache::Option OptionListCache::at(const Tuple& state, Player player, Count index) const {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto played = played_.find({{state, player}, index}); played != played_.end()) {
            return played->second;
        }
    }
    const List options = of(state, player);
    if (index >= options->size()) {
        throw ScriptError(Error::Kind::BadInput, script_.name + ".lua", 0,
                          phrase("Script", "it must offer the same options each time it is asked"));
    }
    return (*options)[index];
}

OptionListCache::Option OptionListCache::play(const Tuple& state, Player player, Count index) const {
    Option option = at(state, player, index);
    const std::scoped_lock lock(mutex_);
    played_.try_emplace({{state, player}, index}, option);
    return option;
}

}  // namespace nimscope
