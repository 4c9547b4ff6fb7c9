#include "model/solve/outcome/duel.h"

#include <algorithm>
#include <cstdlib>

#include "model/support/error.h"

namespace nimscope {
int knob(int i) {
    static const auto all = [] {
        std::array<int, 40> k{200, 2, 30, 1, 0, 60, 0, 0, 6, 10, 3, 6, 0, 6, 6, 0, 0, 0, 0, -8, -8, 16, 8, 2, 16, 0, 8, 8, 0, 0, 0, 0, 8, 2, 0, 4, 2};
        for (int j = 0; j < 40; ++j) {
            if (const char* v = std::getenv(("K" + std::to_string(j)).c_str())) k[j] = std::atoi(v);
        }
        return k;
    }();
    return all[i];
}
namespace {

constexpr ProofTable::Fact moverWins = 1;
constexpr ProofTable::Fact moverLoses = 2;

}  // namespace

void Duel::begin(Team::Seat& seat, std::function<void()> checkRoom) {
    seat_ = &seat;
    checkRoom_ = std::move(checkRoom);
    boards_.clear();
    steps_.clear();
    order_.clear();
    sum_ = ValueSums::zero;
}

void Duel::add(const Value& value) {
    sum_ = sums_.plus(sum_, table_.leaf({value.number, value.ups, value.nimber.size}));
    for (const auto& [form, negated] : value.forms) {
        const FormId id = table_.idOf(*form);
        sum_ = sums_.plus(sum_, negated ? table_.negate(id) : id);
    }
}

void Duel::add(Arena& arena, const Planes& planes, bool negated) {
    boards_.push_back({&arena, negated, planes, {}});
    Step step{.planes = planes, .digest = {}, .sum = sum_, .board = static_cast<std::uint32_t>(boards_.size() - 1)};
    digest(step, Player::Left);
    boards_.pop_back();
    sum_ = step.sum;
    const auto twin = std::ranges::find_if(
        boards_, [&](const Board& board) { return board.digest.print + step.digest.print == 0; });
    if (twin != boards_.end()) {
        boards_.erase(twin);
    } else if (step.digest.difficulty > 0) {
        boards_.push_back({&arena, negated, step.planes, step.digest});
    }
}

void Duel::forEachLiveBoard(const Step& step, const auto& visit) const {
    for (std::size_t index = 0; index < boards_.size(); ++index) {
        const Board& board = boards_[index];
        if (const bool changed = index == step.board; (changed ? step.digest : board.digest).difficulty > 0) {
            visit(board, changed ? step.planes : board.planes, changed ? step.digest : board.digest);
        }
    }
}

Fingerprint Duel::keyAfter(const Step& step, Player next) const {
    Fingerprint print = sums_.printOf(step.sum);
    forEachLiveBoard(step, [&](const Board& /*board*/, const Planes& /*planes*/, const Arena::Digest& digest) {
        print += digest.print;
    });
    return next == Player::Left ? print : -print;
}

Duel::Step Duel::standingStill(Player moved) const {
    Step step;
    step.sum = sum_;
    step.key = keyAfter(step, opponent(moved));
    return step;
}

void Duel::digest(Step& step, Player moved) {
    const Board& board = boards_[step.board];
    values_.clear();
    step.digest = board.arena->digest(step.planes, values_);
    step.digest.print = board.negated ? -step.digest.print : step.digest.print;
    for (const FormId value : values_) {
        step.sum = sums_.plus(step.sum, board.negated ? table_.negate(value) : value);
    }
    step.key = keyAfter(step, opponent(moved));
}

// Returns whether the player who has moved wins, if the values and the boards' bounds show that.
std::optional<bool> Duel::verdictOn(const Step& step, Player moved, bool infinitesimal) {
    bool anyBoard = infinitesimal;
    bool bounded = true;
    int spare = 0;
    forEachLiveBoard(step, [&](const Board& board, const Planes& planes, const Arena::Digest& /*digest*/) {
        anyBoard = true;
        if (board.arena->isAllSmall()) {
            infinitesimal = true;
        } else if (const std::optional<int> moves = board.arena->spareMoves(planes, board.roleOf(moved))) {
            spare += *moves;
        } else {
            bounded = false;
        }
    });
    const Player next = opponent(moved);
    if (!anyBoard) {
        const std::optional<bool> nextWins = sums_.wins(step.sum, next);
        return nextWins ? std::optional(!*nextWins) : std::nullopt;
    }
    const Span& stop = sums_.stopOf(step.sum, next);
    if (!bounded || stop.low > spare * Span::unit) {
        return std::nullopt;
    }
    const bool wins =
        stop.high < spare * Span::unit ||
        (!infinitesimal && (step.sum == ValueSums::zero ||
                            sums_.wins(sums_.plusWhole(step.sum, spare * direction(moved)), next) == false));
    return wins ? std::optional(true) : std::nullopt;
}

std::optional<bool> Duel::provedOn(const Step& step) const {
    const ProofTable::Fact fact = seat_->table().find(step.key);
    return fact == 0 ? std::nullopt : std::optional(fact == moverLoses);
}

std::int64_t Duel::promiseOf(const Step& step, Player moved) const {
    constexpr Wide most = Wide{1} << 50U;
    const Span& against = sums_.stopOf(step.sum, opponent(moved));
    const Span& inFavour = sums_.stopOf(step.sum, moved);
    const Wide lead = (inFavour.low - against.low) * knob(12) / 8 - (against.low + against.high) * (8 - knob(12)) / 8;
    auto promise = static_cast<std::int64_t>(std::clamp(lead, -most, most)) / (static_cast<std::int64_t>(Span::unit) / 128);
    forEachLiveBoard(step, [&](const Board& board, const Planes& planes, const Arena::Digest& digest) {
        promise += 16 * board.arena->merit(planes, board.roleOf(moved));
        promise -= digest.difficulty * knob(4) / 16;
    });
    promise -= sums_.formsIn(step.sum) * knob(7);
    return promise + (step.board != noBoard ? history_[indexOf(moved)][step.move] * knob(5) / 1024 : -knob(6));
}

// Returns true as soon as a move is seen to win. It leaves out those that are seen to lose.
bool Duel::listSteps(Player mover) {
    const auto consider = [&](const Step& step) {
        const std::optional<bool> wins = verdictOn(step, mover);
        if (!wins) {
            seat_->table().prefetch(step.key);
            steps_.push_back(step);
        }
        return wins == true;
    };
    for (std::uint32_t index = 0; index < boards_.size(); ++index) {
        const Board& board = boards_[index];
        options_.clear();
        if (board.digest.difficulty > 0) {
            board.arena->listOptions(board.planes, board.roleOf(mover), options_);
        }
        for (const auto& [planes, move] : options_) {
            Step step{.planes = planes, .digest = board.digest, .sum = sum_, .board = index, .move = move};
            digest(step, mover);
            if (consider(step)) {
                return true;
            }
        }
    }
    return std::ranges::any_of(sums_.options(sum_, mover), [&](ValueSums::Id option) {
        Step step;
        step.sum = option;
        step.key = keyAfter(step, opponent(mover));
        return consider(step);
    });
}

bool Duel::winsBy(Player mover, const Step& step, std::size_t depth) {
    const ValueSums::Id sum = std::exchange(sum_, step.sum);
    const std::uint32_t index = step.board;
    Board before;
    if (index != noBoard) {
        before = boards_[index];
        boards_[index].planes = step.planes;
        boards_[index].digest = step.digest;
    }
    const bool wins = !search(opponent(mover), step.key, depth + 1);
    if (index != noBoard) {
        boards_[index] = before;
    }
    sum_ = sum;
    return wins;
}

bool Duel::trySteps(Player mover, std::size_t first, std::size_t depth) {
    const std::size_t base = order_.size();
    for (std::size_t index = first; index < steps_.size(); ++index) {
        const std::optional<bool> proved = provedOn(steps_[index]);
        if (proved == true) {
            return true;
        }
        if (!proved) {
            order_.emplace_back(0, index);
        }
    }
    for (auto& [rank, index] : std::span(order_).subspan(base)) {
        rank = -promiseOf(steps_[index], mover);
    }
    std::ranges::sort(std::span(order_).subspan(base));
    const std::size_t firstPutOff = order_.size();
    for (std::size_t next = base; next < order_.size(); ++next) {
        const std::size_t index = order_[next].second;
        const std::optional<bool> wins = next > base ? provedOn(steps_[index]) : std::nullopt;
        if (!wins && next > base && next < firstPutOff && seat_->isTaken(steps_[index].key)) {
            order_.emplace_back(0, index);
            continue;
        }
        const std::uint16_t move = steps_[index].move;
        const bool onBoard = steps_[index].board != noBoard;
        const bool won = wins ? *wins : winsBy(mover, steps_[index], depth);
        if (onBoard) {
            std::int32_t& record = history_[indexOf(mover)][move];
            if (won) record += (1024 - record) >> knob(13);
            else if (knob(14)) record -= (1024 + record) >> knob(14);
        }
        if (won) {
            return true;
        }
    }
    return false;
}

bool Duel::search(Player mover, Fingerprint key, std::size_t depth) {
    if (depth > 4 * limits::depth) {
        throw pastLimit(nestedTooDeeply());
    }
    seat_->tick();
    const std::uint64_t start = seat_->positions();
    if (start % 1024 == 0) {
        checkRoom_();
    }
    const std::size_t steps = steps_.size();
    const std::size_t ordered = order_.size();
    seat_->take(key);
    const bool wins = listSteps(mover) || trySteps(mover, steps, depth);
    seat_->release(key);
    steps_.resize(steps);
    order_.resize(ordered);
    seat_->table().store(key, wins ? moverWins : moverLoses, seat_->positions() - start);
    return wins;
}

Duel::Glance Duel::glance(Player moved, bool beside) {
    const Step step = standingStill(moved);
    const std::optional<bool> wins = verdictOn(step, moved, beside);
    return {wins || beside ? wins : provedOn(step), promiseOf(step, moved)};
}

bool Duel::wins(Player first) {
    const std::optional<bool> lost = glance(opponent(first)).wins;
    return lost ? !*lost : search(first, standingStill(opponent(first)).key, 0);
}

}  // namespace nimscope
