#include "figures/charts/bag_index.h"

#include "common/wording.h"
#include "model/boards/counts/stacks.h"

namespace nimscope {
namespace {

constexpr std::size_t mostGroups = 200;

std::optional<std::array<Count, 2>> bagAt(const Position& position, std::optional<CellRef> cell) {
    if (!cell || !coins::isCoinGame(*position[cell->component].ruleset)) {
        return std::nullopt;
    }
    return std::array{position[cell->component].count(cell->cell, 0),
                      position[cell->component].count(cell->cell, 1)};
}

}  // namespace

BagIndex::BagIndex(const Scene& scene, const Locate& locate) : position_(scene.position) {
    const std::optional<CellRef> focus = scene.focus();
    forEachBag(position_, [&](CellRef bag, Count gold, Count silver) {
        const std::optional<ChartPoint> point = locate(gold, silver);
        if (!point || (groups_.size() >= mostGroups && bag != focus && !groups_.contains(*point))) {
            return;
        }
        BagGroup& group = groups_[*point];
        if (group.bags++ == 0 || bag == focus) {
            group.shown = bag;
            group.focused = bag == focus;
            group.winning = scene.hasWinningMove(bag);
        }
    });
}

QString BagIndex::nameOf(const BagGroup& group) const {
    const QString name = toQString(nimscope::nameOf(position_, group.shown));
    return group.bags == 1 ? name : tr("%1 and %2 more").arg(name).arg(group.bags - 1);
}

void BagIndex::addTo(Probe& probe) const {
    for (const auto& [point, group] : groups_) {
        probe.text += '\n' + nameOf(group);
        probe.cell = group.shown;
    }
}

std::optional<std::array<Count, 2>> focusedBag(const Scene& scene) { return bagAt(scene.position, scene.focus()); }

std::optional<std::array<std::array<Count, 2>, 2>> movedBag(const Scene& scene) {
    const auto before = scene.move ? bagAt(scene.position, cellOf(*scene.move)) : std::nullopt;
    if (!before) {
        return std::nullopt;
    }
    std::array<Count, 2> after = *before;
    after[takeOf(scene.move->move).stack] -= takeOf(scene.move->move).amount;
    return std::array{*before, after};
}

}  // namespace nimscope
