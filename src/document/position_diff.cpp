#include "document/position_diff.h"

#include <algorithm>

namespace nimscope {
namespace {

constexpr std::size_t heaviestKeptWhole = 5000;

template <typename Item>
std::vector<Item> splice(const std::vector<Item>& base, std::ptrdiff_t front, const std::vector<Item>& middle,
                         std::ptrdiff_t back) {
    std::vector<Item> items;
    items.reserve(static_cast<std::size_t>(front + back) + middle.size());
    items.insert(items.end(), base.begin(), base.begin() + front);
    items.insert(items.end(), middle.begin(), middle.end());
    items.insert(items.end(), base.end() - back, base.end());
    return items;
}

}  // namespace

template <typename Item>
std::vector<Item> PositionDiff::middleOf(const std::vector<Item>& target, const std::vector<Item>& base,
                                         SharedEnds& ends) {
    ends.front = std::ranges::mismatch(target, base).in1 - target.begin();
    ends.back =
        std::mismatch(target.rbegin(), target.rend() - ends.front, base.rbegin(), base.rend() - ends.front).first -
        target.rbegin();
    return {target.begin() + ends.front, target.end() - ends.back};
}

PositionDiff::PositionDiff(const Position& base, const Position& target) : convention_(target.convention()) {
    if (target.weight() <= heaviestKeptWhole) {
        whole_ = target;
        return;
    }
    components_ = middleOf(target.components(), base.components(), componentEnds_);
    if (components_.size() == 1 && base.components().size() == target.components().size()) {
        const State& baseState = *base[static_cast<std::size_t>(componentEnds_.front)].state;
        SharedState& state = components_.front().state;
        state = std::make_shared<const State>(middleOf(*state, baseState, countEnds_.emplace(SharedEnds{})));
    }
}

Position PositionDiff::applyTo(const Position& base) const {
    if (whole_) {
        return *whole_;
    }
    std::vector<Component> middle = components_;
    if (countEnds_) {
        const State& baseState = *base[static_cast<std::size_t>(componentEnds_.front)].state;
        SharedState& state = middle.front().state;
        state = std::make_shared<const State>(splice(baseState, countEnds_->front, *state, countEnds_->back));
    }
    return Position(splice(base.components(), componentEnds_.front, middle, componentEnds_.back), convention_);
}

}  // namespace nimscope
