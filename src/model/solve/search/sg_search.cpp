#include "model/solve/search/sg_search.h"

#include <algorithm>

#include "model/boards/grid/grid.h"
#include "model/solve/search/grid_regions.h"

namespace nimscope {
namespace {

// Seven bits to a byte, as most counts are small.
std::string keyOf(const State& part) {
    std::string key;
    for (Count count : part) {
        for (; count >= 0x80; count >>= 7U) {
            key += static_cast<char>(count | 0x80U);
        }
        key += static_cast<char>(count);
    }
    return key;
}

}  // namespace

SgSearch::SgSearch(const Ruleset& game)
    : game_(game),
      regions_(dynamic_cast<const Grid*>(&game.board()) != nullptr ? game.as<Regions>() : nullptr),
      lookAhead_((game.description().inner ? *game.description().inner : game).as<LookAhead>()) {}

std::vector<State> SgSearch::partsOf(StateView state) const {
    std::vector<State> parts;
    if (regions_ != nullptr) {
        for (const Regions::Region& region : regions_->regionsOf(state)) {
            parts.push_back(cutOut(GridView(state), region).grid);
        }
    } else if (game_.board().isOneCell() || game_.board().isRow()) {
        parts.emplace_back(state.begin(), state.end());
    } else {
        for (; !state.empty(); state = state.subspan(parts.back().size())) {
            const StateView cell = game_.board().cellOf(state, 0);
            parts.emplace_back(cell.begin(), cell.end());
        }
    }
    return parts;
}

Nimber SgSearch::valueOf(StateView state) {
    Nimber sum;
    for (State& part : partsOf(state)) {
        sum = sum + Nimber{valueOfPart(std::move(part))};
    }
    return sum;
}

Nimber SgSearch::changeBy(StateView state, Move move) {
    JobScope::check();
    if (!game_.board().isRow()) {
        state = game_.board().cellOf(state, std::exchange(move.cell, 0));
    }
    Nimber change = valueOf(state);
    for (State& part : partsAfter(state, move)) {
        change = change + Nimber{valueOfPart(std::move(part))};
    }
    return change;
}

std::vector<State> SgSearch::partsAfter(StateView part, const Move& move) const {
    if (lookAhead_ != nullptr) {
        return lookAhead_->cellsAfter(part, move);
    }
    State option(part.begin(), part.end());
    game_.play(option, move);
    return partsOf(option);
}

std::uint32_t SgSearch::valueOfPart(State part) {
    if (const std::optional<std::uint32_t> known = knownValueOf(part)) {
        return *known;
    }
    open(std::move(part));
    for (;;) {
        Frame& frame = stack_.back();
        if (!frame.waiting.empty()) {
            if (const std::optional<std::uint32_t> known = knownValueOf(frame.waiting.back())) {
                frame.sum ^= *known;
                frame.waiting.pop_back();
                if (frame.waiting.empty() && frame.sum < frame.taken.size()) {
                    frame.taken[frame.sum] = true;
                }
            } else {
                open(frame.waiting.back());
            }
        } else if (!frame.moves.empty()) {
            tryNextMove(frame);
        } else if (const std::uint32_t value = close(); stack_.empty()) {
            return value;
        }
    }
}

std::optional<std::uint32_t> SgSearch::knownValueOf(const State& part) const {
    if (const auto* heaps = game_.as<Sequence>(); heaps != nullptr && part[0] < heaps->known()) {
        return static_cast<std::uint32_t>(heaps->at(part[0]));
    }
    const auto known = values_.find(keyOf(part));
    if (known == values_.end()) {
        return std::nullopt;
    }
    if (known->second == unfinished) {
        throw badInput(phrase("Misere", "play can return to an earlier position, so it may never end"));
    }
    return known->second;
}

void SgSearch::open(State part) {
    std::vector<Move> moves = listMoves(game_, part, Player::Left);
    const std::size_t keyBytes = values_.emplace(keyOf(part), unfinished).first->first.size();
    bytes_ += (keyBytes < 16 ? 0 : keyBytes + 16) + (moves.capacity() * sizeof(Move)) +
              (2 * (part.size() * sizeof(Count) + sizeof(Frame)));
    std::vector<bool> taken(moves.size() + 1);
    stack_.push_back({std::move(part), std::move(moves), std::move(taken)});
}

void SgSearch::tryNextMove(Frame& frame) {
    if ((work_ += frame.part.size() + 8) > 4096) {
        work_ = 0;
        // While the table grows, the old buckets and twice as many new ones are held together.
        JobScope::checkMemory(bytes_ + (3 * values_.bucket_count() * (sizeof(std::string) + 16)));
    }
    frame.waiting = partsAfter(frame.part, frame.moves.back());
    frame.moves.pop_back();
    frame.sum = 0;
    if (frame.waiting.empty()) {
        frame.taken[0] = true;
    }
}

std::uint32_t SgSearch::close() {
    const Frame& frame = stack_.back();
    const auto mex =
        static_cast<std::uint32_t>(std::find(frame.taken.begin(), frame.taken.end(), false) - frame.taken.begin());
    values_[keyOf(frame.part)] = mex;
    bytes_ -= (frame.moves.capacity() * sizeof(Move)) + (2 * (frame.part.size() * sizeof(Count) + sizeof(Frame)));
    stack_.pop_back();
    return mex;
}

Count SearchedSequence::known() const {
    const std::scoped_lock lock(mutex_);
    return values_.size();
}

std::uint64_t SearchedSequence::at(Count n) const {
    const std::scoped_lock lock(mutex_);
    return values_[n];
}

// The work is done without the lock, so two threads may both do it. The second one's result is dropped.
void SearchedSequence::reach(Count n, const Job& job) const {
    if (n >= limits::tabledHeaps) {
        throw pastLimit(
            phrase("Period", "no period is proved for this game, so its heaps can be at most %1; this one is %2")
                .with(limits::tabledHeaps - 1, n));
    }
    const JobScope scope(job);
    for (Count heap = known(); heap <= n;) {
        // Each search is short, since it would keep again what the table has.
        SgSearch search(game_);
        for (const Count last = std::min<Count>(n, heap + 4095); heap <= last; ++heap) {
            const auto value = static_cast<std::uint32_t>(search.valueOf(std::array{heap}).size);
            const std::scoped_lock lock(mutex_);
            if (values_.size() == heap) {
                values_.push_back(value);
            }
        }
        JobScope::checkMemory(heap * sizeof(std::uint32_t));
    }
}

}  // namespace nimscope
