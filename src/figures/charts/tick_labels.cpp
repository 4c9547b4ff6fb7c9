#include "figures/charts/tick_labels.h"

#include <algorithm>

namespace nimscope {
namespace {

// Each label goes halfway between where it would be if all were pushed one way, and if all were pushed the other.
bool nudgeApart(std::vector<Tick>& ticks, const std::vector<Stretch>& labels, Stretch room) {
    const std::size_t count = labels.size();
    const auto pushUp = [&](std::vector<qreal> shifts) {
        qreal edge = room.from;
        for (std::size_t index = 0; index < count; ++index) {
            shifts[index] = std::max(shifts[index], edge - labels[index].from);
            edge = labels[index].to + shifts[index];
        }
        return shifts;
    };
    const auto pushDown = [&](std::vector<qreal> shifts) {
        qreal edge = room.to;
        for (std::size_t index = count; index-- > 0;) {
            shifts[index] = std::min(shifts[index], edge - labels[index].to);
            edge = labels[index].from + shifts[index];
        }
        return shifts;
    };
    const std::vector<qreal> high = pushDown(pushUp(std::vector<qreal>(count)));
    const std::vector<qreal> low = pushUp(pushDown(std::vector<qreal>(count)));
    for (std::size_t index = 0; index < count; ++index) {
        // A label that has left its tick behind would be read as another's.
        if (labels[index].from + high[index] < room.from - 0.01 ||
            std::abs(high[index] + low[index]) / 2 > labels[index].to - labels[index].from) {
            return false;
        }
    }
    for (std::size_t index = 0; index < count; ++index) {
        ticks[index].nudge = (high[index] + low[index]) / 2;
    }
    return true;
}

}  // namespace

void fitTickLabels(std::vector<Tick>& ticks, bool keepAll, Stretch room,
                   const std::function<Stretch(const Tick&)>& labelOf) {
    std::vector<Stretch> labels;
    std::ranges::transform(ticks, std::back_inserter(labels), labelOf);
    if (ticks.empty() || (keepAll && nudgeApart(ticks, labels, room))) {
        return;
    }
    std::vector<bool> shown(ticks.size());
    for (const bool important : {true, false}) {
        for (std::size_t index = 0; index < ticks.size(); ++index) {
            bool fits = ticks[index].important == important && labels[index].from >= room.from &&
                        labels[index].to <= room.to;
            for (std::size_t other = 0; other < ticks.size() && fits; ++other) {
                fits = !shown[other] || labels[other].to <= labels[index].from ||
                       labels[other].from >= labels[index].to;
            }
            shown[index] = shown[index] || fits;
        }
    }
    if (std::ranges::none_of(shown, std::identity())) {
        shown.front() = true;
        ticks.front().nudge = std::max(room.from - labels.front().from, std::min(room.to - labels.front().to, 0.0));
    }
    std::vector<Tick> kept;
    for (std::size_t index = 0; index < ticks.size(); ++index) {
        if (shown[index] || keepAll) {
            kept.push_back(shown[index] ? ticks[index] : Tick{ticks[index].at, {}});
        }
    }
    ticks = std::move(kept);
}

}  // namespace nimscope
