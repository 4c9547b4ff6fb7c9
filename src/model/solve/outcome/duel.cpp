#include "model/solve/outcome/duel.h"

#include <algorithm>

#include "model/support/error.h"

namespace nimscope {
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

void Duel::add(BoardArena& arena, const BitPlanes& planes, bool negated) {
    boards_.push_back({&arena, negated, planes, {}});
    Step step{.planes = planes, .digest = {}, .sum = sum_, .board = static_cast<std::uint32_t>(boards_.size() - 1)};
    digest(step, Player::Left);
    boards_.pop_back();
    sum_ = step.sum;
    const auto twin = std::ranges::find_if(
        boards_, [&](const Board& board) { return board.digest.print + step.digest.print == 0; });
    if (twin != boards_.end()) {
        boards_.erase(twin);
    } else if (step.digest.isLive) {
        boards_.push_back({&arena, negated, step.planes, step.digest});
    }
}

void Duel::forEachLiveBoard(const Step& step, const auto& visit) const {
    for (std::size_t index = 0; index < boards_.size(); ++index) {
        const Board& board = boards_[index];
        if (const bool changed = index == step.board; (changed ? step.digest : board.digest).isLive) {
            visit(board, changed ? step.planes : board.planes, changed ? step.digest : board.digest);
        }
    }
}

Fingerprint Duel::keyAfter(const Step& step, Player next) const {
    Fingerprint print = sums_.printOf(step.sum);
    forEachLiveBoard(step, [&](const Board& /*board*/, const BitPlanes& /*planes*/,
                               const BoardArena::Digest& digest) { print += digest.print; });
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

// Returns whether the player wins when the other starts, in a sum of values and a whole number in their favour.
bool Duel::isSurelyAhead(Player player, ValueSums::Id sum, int spare) {
    const Span& stop = sums_.stopOf(sum, opponent(player));
    if (stop.low > spare * Span::unit) {
        return false;
    }
    return stop.high < spare * Span::unit || sum == ValueSums::zero ||
           sums_.wins(sums_.plusWhole(sum, spare * direction(player)), opponent(player)) == false;
}

// With `infinitesimal`, the sum has such a part beside its boards.
bool Duel::surelyWins(const Step& step, Player moved, bool infinitesimal) {
    bool bounded = true;
    int spare = 0;
    forEachLiveBoard(step, [&](const Board& board, const BitPlanes& planes, const BoardArena::Digest& /*digest*/) {
        if (board.arena->isAllSmall()) {
            infinitesimal = true;
        } else if (const std::optional<int> moves = board.arena->spareMoves(planes, board.roleOf(moved))) {
            spare += *moves;
        } else {
            bounded = false;
        }
    });
    return bounded && (infinitesimal ? sums_.stopOf(step.sum, opponent(moved)).high < spare * Span::unit
                                     : isSurelyAhead(moved, step.sum, spare));
}

bool Duel::surelyLoses(const Step& step, Player moved) {
    const Player next = opponent(moved);
    std::size_t boards = 0;
    std::optional<int> headStart;
    forEachLiveBoard(step, [&](const Board& board, const BitPlanes& planes, const BoardArena::Digest& /*digest*/) {
        headStart = boards++ == 0 ? board.arena->headStart(planes, board.roleOf(next)) : std::nullopt;
    });
    return boards == 0 ? sums_.wins(step.sum, next) == true
                       : headStart && isSurelyAhead(next, step.sum, *headStart);
}

std::optional<bool> Duel::provedOn(const Step& step) const {
    const ProofTable::Fact fact = seat_->table().find(step.key);
    return fact == 0 ? std::nullopt : std::optional(fact == moverLoses);
}

// A spare move counts 256 here, and a good record at most 100.
std::int64_t Duel::promiseOf(const Step& step, Player moved) const {
    constexpr Wide most = Wide{1} << 60U;
    const Span& against = sums_.stopOf(step.sum, opponent(moved));
    std::int64_t promise = static_cast<std::int64_t>(std::clamp(-against.low - against.high, -most, most)) /
                           static_cast<std::int64_t>(Span::unit / 128);
    forEachLiveBoard(step, [&](const Board& board, const BitPlanes& planes, const BoardArena::Digest& /*digest*/) {
        promise += 16 * std::int64_t{board.arena->merit(planes, board.roleOf(moved))};
    });
    return promise + (step.board != noBoard ? records_[indexOf(moved)][step.move] / 10 : 0);
}

// Returns true as soon as a move is seen to win. The bounds come first, as they cost less than cutting a board up.
bool Duel::listSteps(Player mover) {
    for (std::uint32_t index = 0; index < boards_.size(); ++index) {
        const Board& board = boards_[index];
        options_.clear();
        if (board.digest.isLive) {
            board.arena->listOptions(board.planes, board.roleOf(mover), options_);
        }
        for (const auto& [planes, move] : options_) {
            steps_.push_back({.planes = planes, .digest = board.digest, .sum = sum_, .board = index, .move = move});
            if (surelyWins(steps_.back(), mover)) {
                return true;
            }
        }
    }
    return std::ranges::any_of(sums_.options(sum_, mover), [&](ValueSums::Id option) {
        Step& step = steps_.emplace_back();
        step.sum = option;
        step.key = keyAfter(step, opponent(mover));
        return surelyWins(step, mover);
    });
}

// Likewise. It drops the moves that are seen to lose.
bool Duel::siftSteps(Player mover, std::size_t first) {
    const std::size_t base = order_.size();
    for (std::size_t index = first; index < steps_.size(); ++index) {
        Step& step = steps_[index];
        if (surelyLoses(step, mover)) {
            continue;
        }
        if (step.board != noBoard) {
            digest(step, mover);
        }
        // Values say more than the bounds of the regions that they replace.
        const bool isSharper = step.board != noBoard && (step.sum != sum_ || !step.digest.isLive);
        if (isSharper && surelyWins(step, mover)) {
            return true;
        }
        if (isSharper && surelyLoses(step, mover)) {
            continue;
        }
        seat_->table().prefetch(step.key);
        order_.emplace_back(0, index);
    }
    return rankSteps(mover, base);
}

// Likewise, with a look into the table for each, which has had time to arrive from memory.
bool Duel::rankSteps(Player mover, std::size_t base) {
    std::size_t open = base;
    for (std::size_t next = base; next < order_.size(); ++next) {
        const std::optional<bool> proved = provedOn(steps_[order_[next].second]);
        if (proved == true) {
            return true;
        }
        order_[open] = order_[next];
        open += proved ? 0 : 1;
    }
    order_.resize(open);
    for (auto& [rank, index] : std::span(order_).subspan(base)) {
        rank = -promiseOf(steps_[index], mover);
    }
    std::ranges::sort(std::span(order_).subspan(base));
    return false;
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

bool Duel::trySteps(Player mover, std::size_t base, std::size_t depth) {
    const std::size_t firstPutOff = order_.size();
    for (std::size_t next = base; next < order_.size(); ++next) {
        const std::size_t index = order_[next].second;
        const std::optional<bool> wins = next > base ? provedOn(steps_[index]) : std::nullopt;
        if (!wins && next > base && next < firstPutOff && seat_->isTaken(steps_[index].key)) {
            order_.emplace_back(0, index);
            continue;
        }
        const bool won = wins ? *wins : winsBy(mover, steps_[index], depth);
        if (steps_[index].board != noBoard) {
            std::int32_t& record = records_[indexOf(mover)][steps_[index].move];
            record += ((won ? 1024 : -1024) - record) / 64;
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
    const bool wins = listSteps(mover) || siftSteps(mover, steps) || trySteps(mover, ordered, depth);
    seat_->release(key);
    steps_.resize(steps);
    order_.resize(ordered);
    seat_->table().store(key, wins ? moverWins : moverLoses, seat_->positions() - start);
    return wins;
}

Duel::Glance Duel::glance(Player moved, bool beside) {
    const Step step = standingStill(moved);
    Glance glance{std::nullopt, promiseOf(step, moved)};
    if (surelyWins(step, moved, beside)) {
        glance.wins = true;
    } else if (!beside) {
        glance.wins = surelyLoses(step, moved) ? false : provedOn(step);
    }
    return glance;
}

bool Duel::wins(Player first) {
    const std::optional<bool> lost = glance(opponent(first)).wins;
    return lost ? !*lost : search(first, standingStill(opponent(first)).key, 0);
}

}  // namespace nimscope
