#include "model/scripts/script_values.h"

#include "model/scripts/script_solver.h"

namespace nimscope {
namespace {

constexpr std::size_t mostKeptBytes = 20'000'000;

}  // namespace

ScriptValues::ScriptValues(Script script) : script_(std::move(script)) {}

ScriptValues::~ScriptValues() = default;

void ScriptValues::search(std::size_t count, const auto& step, const Job& job) const {
    const JobScope scope(job);
    const Job& outermost = JobScope::current();
    ++users_;
    const std::shared_ptr<void> leave(nullptr, [this](void*) { --users_; });
    std::unique_lock lock(solving_, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(5))) {
        outermost.report(0, 1);
    }
    if (!solver_) {
        solver_ = std::make_unique<ScriptSolver>(script_, outermost);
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

void ScriptValues::solve(std::size_t count, const std::function<Tuple(std::size_t)>& stateAt,
                         const std::function<void(std::size_t, Value)>& take, const Job& job) const {
    search(
        count,
        [&](ScriptSolver::Search& search, std::size_t index) { take(index, search.valueOf(stateAt(index))); }, job);
}

void ScriptValues::reach(Count n, const Job& job) const {
    const Count first = known_;
    if (n >= limits::tabledHeaps) {
        throw pastLimit(phrase("Script", "a script's table can go up to %1").with(limits::tabledHeaps - 1));
    }
    if (n < first) {
        return;
    }
    const auto append = [&](std::size_t index, const Value& value) {
        if (const Count next = first + index; next == known_) {
            std::unique_ptr<Chunk>& chunk = chunks_[next / chunkSize];
            if (!chunk) {
                chunk = std::make_unique<Chunk>();
            }
            (*chunk)[next % chunkSize] = static_cast<std::uint32_t>(value.nimber.size);
            ++known_;
        }
    };
    solve(n + 1 - first, [first](std::size_t index) { return Tuple{first + index}; }, append, job);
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
        const Tuple state{index / (second + 1), index % (second + 1)};
        std::variant<Value, StateFailure> value = search.attempt(state);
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
