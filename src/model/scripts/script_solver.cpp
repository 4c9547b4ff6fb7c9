#include "model/scripts/script_solver.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace nimscope {
namespace {

constexpr Count smallCounts = 1U << 24U;

// Stops the listing of a state's options at one that attempt() has found to have no value.
struct NeedsFailedState : ScriptError {
    explicit NeedsFailedState(std::shared_ptr<const ScriptError> first)
        : ScriptError(*first), error(std::move(first)) {}

    std::shared_ptr<const ScriptError> error;
};

}  // namespace

std::size_t ScriptSolver::Hash::operator()(const Tuple& state) const {
    std::size_t hash = 0;
    for (const Count count : state) {
        hash = WordHash()(hash + count);
    }
    return hash;
}

ScriptSolver::ScriptSolver(const Script& script, const Job& job)
    : runner_(script, job), impartial_(runner_.signature().impartial), single_(runner_.signature().arity() == 1) {}

ScriptSolver::Search::Search(ScriptSolver& solver, const Job& job)
    : solver_(solver), watch_(solver.runner_.sandbox(), job, [&solver] { return solver.whereabouts(); }) {
    solver.watch_ = &watch_;
    solver.mostBytes_ = job.budget().bytes() / 2;
}

// NOLINTNEXTLINE(bugprone-exception-escape): an opened state already has its entry, so no table grows.
ScriptSolver::Search::~Search() {
    solver_.leaveLineOfPlay();
    solver_.failed_ = {};
}

void ScriptSolver::leaveLineOfPlay() {
    for (const Frame& frame : std::exchange(stack_, {})) {
        if (frame.opened) {
            store(frame.state, unseen);
        }
    }
    missing_ = {};
}

Value ScriptSolver::Search::valueOf(const Tuple& state) {
    const Entry entry = solver_.solve(state);
    return solver_.impartial_ ? Value{{}, {entry}} : solver_.forms_.valueOf(entry);
}

// Every state on the line of play needs the one that failed. They are remembered, so that none is searched twice.
std::variant<Value, StateFailure> ScriptSolver::Search::attempt(const Tuple& state) {
    const auto failLineOfPlay = [this](const StateFailure& failure) {
        for (const Frame& frame : solver_.stack_) {
            if (frame.opened) {
                solver_.failed_.emplace(frame.state, StateFailure{failure.error, false});
            }
        }
        solver_.failed_[solver_.stack_.back().state] = failure;
        solver_.leaveLineOfPlay();
    };
    try {
        if (!solver_.failed_.contains(state)) {
            return valueOf(state);
        }
    } catch (const NeedsFailedState& needs) {
        failLineOfPlay({needs.error, false});
    } catch (const ScriptError& error) {
        if (error.kind() != Error::Kind::BadInput) {
            throw;
        }
        failLineOfPlay({std::make_shared<const ScriptError>(error), true});
    }
    return solver_.failed_.at(state);
}

ScriptSolver::Entry ScriptSolver::find(const Tuple& state) const {
    if (single_ && state[0] < smallCounts) {
        return state[0] < small_.size() ? small_[state[0]] : unseen;
    }
    const auto known = others_.find(state);
    return known != others_.end() ? known->second : unseen;
}

void ScriptSolver::store(const Tuple& state, Entry entry) {
    if (!single_ || state[0] >= smallCounts) {
        others_[state] = entry;
        return;
    }
    if (state[0] >= small_.size()) {
        small_.resize(std::bit_ceil(state[0] + 1), unseen);
    }
    small_[state[0]] = entry;
}

std::size_t ScriptSolver::bytes() const {
    return runner_.sandbox().bytes() + (others_.bucket_count() * 48) + (failed_.bucket_count() * 64) +
           (small_.capacity() * sizeof(Entry)) + (stack_.capacity() * sizeof(Frame)) +
           (missing_.capacity() * sizeof(Tuple)) + (options_.capacity() * sizeof(FormId));
}

void ScriptSolver::checkMemory() const {
    if (bytes() > mostBytes_) {
        throw watch_->outOfMemory(line_);
    }
}

void ScriptSolver::take(std::span<const Tuple> option) {
    Entry sum = 0;
    for (const Tuple& state : option) {
        const Entry entry = find(state);
        if (entry == open) {
            throw runner_.sandbox().errorAt(
                runner_.sandbox().line(),
                phrase("Script", "every game must end, but these moves go round in a cycle: %1")
                    .with(userText(lineOfPlay(state) + " → " + toText(state, runner_.signature().arity()))));
        }
        if (entry == unseen) {
            if (!failed_.empty() && failed_.contains(state)) {
                throw NeedsFailedState(failed_.at(state).error);
            }
            line_ = missing_.empty() ? runner_.sandbox().line() : line_;
            missing_.push_back(state);
            checkMemory();
        } else {
            sum = impartial_ ? sum ^ entry : forms_.add(sum, entry);
        }
    }
    if (impartial_) {
        seenAt_[sum] = expansion_;
    } else if (missing_.empty()) {
        options_.push_back(sum);
        checkMemory();
    }
}

std::optional<ScriptSolver::Entry> ScriptSolver::combine(const Tuple& state) {
    missing_.clear();
    options_.clear();
    ++expansion_;
    runner_.offerOptions(state, Player::Left, *this,
                         {std::span(small_).first(impartial_ ? small_.size() : 0), seenAt_.data(), expansion_});
    const std::size_t left = options_.size();
    if (!impartial_) {
        runner_.offerOptions(state, Player::Right, *this);
    }
    if (!missing_.empty()) {
        return std::nullopt;
    }
    if (!impartial_) {
        return forms_.make(std::span(options_).first(left), std::span(options_).subspan(left));
    }
    const auto mex = static_cast<Entry>(
        std::ranges::find_if(seenAt_, [this](std::uint64_t at) { return at != expansion_; }) - seenAt_.begin());
    // A power of two above every value has room for any xor of them.
    seenAt_.resize(std::max<std::size_t>(seenAt_.size(), std::bit_ceil(mex + 1)));
    return mex;
}

ScriptSolver::Entry ScriptSolver::solve(const Tuple& root) {
    stack_.push_back({root});
    while (!stack_.empty()) {
        const Tuple state = stack_.back().state;
        if (!stack_.back().opened && find(state) != unseen) {
            stack_.pop_back();
            continue;
        }
        store(state, open);
        stack_.back().opened = true;
        if (const std::optional<Entry> entry = combine(state)) {
            store(state, *entry);
            stack_.pop_back();
        }
        // The smallest goes on top. In most games it then needs nothing that is not known.
        std::ranges::sort(missing_, std::greater());
        missing_.erase(std::ranges::unique(missing_).begin(), missing_.end());
        for (const Tuple& option : missing_) {
            stack_.push_back({option});
        }
        checkMemory();
    }
    return find(root);
}

std::string ScriptSolver::lineOfPlay(const std::optional<Tuple>& from) const {
    constexpr std::size_t atEachEnd = 4;
    const auto first = std::ranges::find_if(
        stack_, [&](const Frame& frame) { return frame.opened && (!from || frame.state == *from); });
    const auto length = static_cast<std::size_t>(std::count_if(first, stack_.end(), std::mem_fn(&Frame::opened)));
    std::string text;
    std::size_t place = 0;
    for (const Frame& frame : std::span(first, stack_.end())) {
        if (frame.opened && (++place <= atEachEnd + 1 || place + atEachEnd > length)) {
            const bool gap = place == atEachEnd + 1 && length > (2 * atEachEnd) + 1;
            text += (place > 1 ? " → " : "") + (gap ? "…" : toText(frame.state, runner_.signature().arity()));
        }
    }
    return text;
}

// Only a long line of play that has climbed away from its start is a sign that the game does not end.
Message ScriptSolver::whereabouts() const {
    constexpr std::ptrdiff_t longLine = 100;
    const std::ptrdiff_t moves = std::ranges::count_if(stack_, &Frame::opened) - 1;
    const auto sizeOf = [](const Frame& frame) { return std::reduce(frame.state.begin(), frame.state.end()); };
    const Message line = userText(lineOfPlay({}));
    if (moves >= longLine && sizeOf(stack_.back()) >= sizeOf(stack_.front()) + longLine) {
        return phrase("Script", "play has gone %1 moves deep and its counts are growing, so it may never end: %2")
            .with(moves, line);
    }
    return moves > 0 ? phrase("Script", "the search is not finished, and was following %1").with(line)
                     : phrase("Script", "the moves of %1 were being listed").with(line);
}

}  // namespace nimscope
