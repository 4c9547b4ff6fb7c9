#pragma once

#include <functional>
#include <map>

#include "figures/charts/chart.h"
#include "model/games/coins_math.h"

namespace nimscope {

// The bags of a scene that share a point of a chart.
struct BagGroup {
    CellRef shown;  // the one that the user is looking at, or else the first
    std::size_t bags = 0;
    bool winning = false;
    bool focused = false;
};

using ChartPoint = std::pair<std::int64_t, std::int64_t>;

// Finds where a scene's bags fall on a chart.
class BagIndex {
    Q_DECLARE_TR_FUNCTIONS(nimscope::BagIndex)

public:
    // Empty for a bag that is out of view.
    using Locate = std::function<std::optional<ChartPoint>(Count gold, Count silver)>;

    // Keeps a few hundred points at most, which is more than a chart has room to mark.
    BagIndex(const Scene& scene, const Locate& locate);

    [[nodiscard]] const std::map<ChartPoint, BagGroup>& groups() const { return groups_; }
    // "bag 3", or "bag 3 and 2 more".
    [[nodiscard]] QString nameOf(const BagGroup& group) const;
    // Names the bags in a tooltip, and lets a click select one.
    void addTo(Probe& probe) const;

private:
    Position position_;
    std::map<ChartPoint, BagGroup> groups_;
};

// Calls `visit` with each bag's place and its two counts.
void forEachBag(const Position& position, const auto& visit) {
    for (std::size_t index = 0; index < position.components().size(); ++index) {
        const State& counts = *position[index].state;
        const std::size_t bags = coins::isCoinGame(*position[index].ruleset) ? counts.size() / 2 : 0;
        for (std::size_t bag = 0; bag < bags; ++bag) {
            visit(CellRef{index, bag}, counts[2 * bag], counts[(2 * bag) + 1]);
        }
    }
}

// The gold and silver of the bag that the user is looking at.
[[nodiscard]] std::optional<std::array<Count, 2>> focusedBag(const Scene& scene);
// The gold and silver of the moved bag, before and after the scene's move.
[[nodiscard]] std::optional<std::array<std::array<Count, 2>, 2>> movedBag(const Scene& scene);

// A chart of bag values. It can be drawn for any position, since the values do not depend on one.
template <typename Kind>
[[nodiscard]] ChartKind bagChartKind(const QString& name) {
    return {name, Kind::label, coins::isCoinGame,
            [](Scene scene) -> std::unique_ptr<Chart> { return std::make_unique<Kind>(std::move(scene)); }, true};
}

}  // namespace nimscope
