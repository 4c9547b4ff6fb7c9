#include "model/solve/misere/search.h"

namespace nimscope::misere {

Ids replaced(IdsView sum, Id part, IdsView option) {
    Ids after(sum.size() + option.size());
    std::ranges::merge(sum, option, after.begin());
    after.erase(std::ranges::lower_bound(after, part));
    return after;
}

Ids sumOf(const std::map<Id, Count>& census) {
    Ids sum;
    for (const auto& [part, copies] : census) {
        sum.insert(sum.end(), copies, part);
    }
    return sum;
}

Id Search::idOf(Ids sum) {
    parts_.effort().spend(1 + (sum.size() / 4));
    std::erase_if(sum, [this](Id part) { return parts_.isKnownDead(part); });
    return sums_.idOf(sum);
}

std::optional<Id> Search::nextOption(Frame& frame) {
    for (const IdsView sum = sums_[frame.sum]; frame.place < sum.size(); frame.option = 0) {
        const Id part = sum[frame.place];
        if (const IdsView options = parts_.options(part, frame.player); frame.option < options.size()) {
            return idOf(replaced(sum, part, parts_.sum(options[frame.option])));
        }
        frame.place = static_cast<std::size_t>(std::ranges::upper_bound(sum, part) - sum.begin());
    }
    return std::nullopt;
}

void Search::advance() {
    Frame& frame = line_.back();
    const Player other = opponent(frame.player);
    const std::optional<Id> option = nextOption(frame);
    if (!option || findingOf(*option, other) == Finding::Loss) {
        findingOf(frame.sum, frame.player) = option || !frame.canMove ? Finding::Win : Finding::Loss;
        line_.pop_back();
    } else if (findingOf(*option, other) == Finding::Win) {
        frame.canMove = true;
        ++frame.option;
    } else if (findingOf(*option, other) == Finding::Open) {
        throw playRepeats();
    } else {
        line_.push_back({*option, other});
        findingOf(*option, other) = Finding::Open;
        if (line_.size() > longestLine_) {
            ++longestLine_;
            parts_.effort().spend(0, 2 * sizeof(Frame));
        }
    }
}

bool Search::playOut(Id sum, Player player) {
    for (const Frame& abandoned : std::exchange(line_, {})) {
        findingOf(abandoned.sum, abandoned.player) = Finding::Unknown;
    }
    if (findingOf(sum, player) == Finding::Unknown) {
        line_.push_back({sum, player});
        findingOf(sum, player) = Finding::Open;
    }
    while (!line_.empty()) {
        advance();
    }
    return findingOf(sum, player) == Finding::Win;
}

bool Search::winsFirst(const Ids& sum, Player player) {
    const auto sizeOf = [this](Id part) { return parts_.nimSize(part).value_or(0); };
    if (const auto largest = std::ranges::max_element(sum, {}, sizeOf);
        impartial_ && largest != sum.end() && sizeOf(*largest) > largeHeap) {
        return valueOf(replaced(sum, *largest, {})) != sizeOf(*largest);
    }
    return playOut(idOf(sum), player);
}

std::uint64_t Search::valueOf(const Ids& sum) {
    for (std::uint64_t size = 0;; ++size) {
        Ids beside = sum;
        const Id heap = parts_.nimHeap(size);
        beside.insert(std::ranges::lower_bound(beside, heap), heap);
        if (!playOut(idOf(std::move(beside)), Player::Left)) {
            return size;
        }
    }
}

}  // namespace nimscope::misere
