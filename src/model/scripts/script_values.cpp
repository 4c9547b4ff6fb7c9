#include "model/scripts/script_values.h"

namespace nimscope {
namespace {

constexpr std::size_t mostKeptBytes = 20'000'000;

}  // namespace

void ScriptValues::search(std::size_t count, const std::function<void(ScriptSolver::Search&, std::size_t)>& step,
                          const Job& job) const {
    const JobScope scope(job);
    const Job& outermost = JobScope::current();
    ++users_;
    const std::shared_ptr<void> leave(nullptr, [this](void*) { --users_; });
    std::unique_lock lock(solving_, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(5))) {
        outermost.report(0, 1);
    }
    if (!solver_) {
        solver_ = std::make_unique<ScriptSolver>(*script_, parameters_, outermost);
    }
    try {
        ScriptSolver::Search search(*solver_, outermost);
        for (std::size_t index = 0; index < count; ++index) {
            outermost.step(index, count);
            step(search, index);
        }
    } catch (const Error&) {
        // What a runaway script has taken is given back. A small table is worth keeping, to go on from.
        if (solver_->bytes() > mostKeptBytes) {
            solver_.reset();
        }
        throw;
    }
}

void ScriptValues::reach(Count n, const Job& job) const {
    const Count first = known_;
    if (n >= limits::tabledHeaps) {
        throw pastLimit(phrase("Script", "a script's table can go up to %1").with(limits::tabledHeaps - 1));
    }
    if (n < first) {
        return;
    }
    const auto append = [&](ScriptSolver::Search& search, std::size_t index) {
        const Value value = search.valueOf(std::array{static_cast<Item>(first + index)});
        if (const Count next = first + index; next == known_) {
            std::unique_ptr<Chunk>& chunk = chunks_[next / chunkSize];
            if (!chunk) {
                chunk = std::make_unique<Chunk>();
            }
            (*chunk)[next % chunkSize] = static_cast<std::uint32_t>(value.nimber.size);
            ++known_;
        }
    };
    search(n + 1 - first, append, job);
}

Count ScriptValues::searchOn(const Job& job) const {
    try {
        reach(usualLast, job);
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::Budget || known() < 64) {
            throw;
        }
    }
    return known() - 1;
}

bool ScriptValues::covers(Count first, Count second) const {
    const std::scoped_lock lock(mapMutex_);
    return first < map_.size() && second < map_[first].size();
}

// No column is shorter than one to its right, so one corner tells what is covered.
void ScriptValues::fill(Count first, Count second, const Job& job) const {
    const auto append = [&](ScriptSolver::Search& search, std::size_t index) {
        const std::array state{index / (second + 1), index % (second + 1)};
        std::variant<Value, StateFailure> value =
            search.attempt(std::array{static_cast<Item>(state[0]), static_cast<Item>(state[1])});
        const std::scoped_lock lock(mapMutex_);
        map_.resize(std::max<std::size_t>(map_.size(), state[0] + 1));
        if (map_[state[0]].size() == state[1]) {
            map_[state[0]].push_back(std::move(value));
        }
    };
    search((first + 1) * (second + 1), append, job);
}

Value ScriptValues::at(Count first, Count second) const {
    const std::scoped_lock lock(mapMutex_);
    return std::get<Value>(map_[first][second]);
}

std::optional<ValueMap::Gap> ScriptValues::gapAt(Count first, Count second) const {
    const std::scoped_lock lock(mapMutex_);
    const auto* failure = std::get_if<StateFailure>(&map_[first][second]);
    return failure != nullptr ? std::optional(Gap{failure->error->report(), failure->own}) : std::nullopt;
}

}  // namespace nimscope
