#include "figures/charts/chart_kinds.h"

#include "figures/boards/board_figure.h"

namespace nimscope {
namespace {

bool hasSgValues(const Ruleset& ruleset) {
    return ruleset.as<Sequence>() != nullptr ||
           (ruleset.as<ValueMap>() != nullptr && ruleset.description().impartial);
}

std::unique_ptr<Chart> makeSgChart(Scene scene) {
    if (scene.position.convention() == Convention::Misere) {
        return makeMisereChart(std::move(scene));
    }
    const std::size_t component = componentToChart(scene, hasSgValues);
    const SharedRuleset ruleset = scene.position[component].ruleset;
    if (const auto rowChart = figureOf(ruleset->board()).rowChart) {
        return rowChart(std::move(scene), component);
    }
    return (ruleset->as<Sequence>() != nullptr ? makeScatterChart : makePairMap)(std::move(scene), component);
}

ChartKind sgChartKind() {
    return {"sg", [] { return QCoreApplication::translate("nimscope::SgChart", "SG values"); }, hasSgValues,
            makeSgChart};
}

}  // namespace

const std::vector<ChartKind>& chartKinds() {
    static const std::vector<ChartKind> kinds{
        sgChartKind(),  wrapChartKind(), histogramKind(),   convergenceChartKind(), errorChartKind(), coinMapKind(),
        valueMapKind(), outcomesKind(),  thermographKind(), termThermographKind(),  familyChartKind()};
    return kinds;
}

const ChartKind* findChartKind(const QString& name) {
    const auto kind = std::ranges::find(chartKinds(), name, &ChartKind::name);
    return kind == chartKinds().end() ? nullptr : &*kind;
}

const ChartKind* chartKindFor(const Position& position, const QString& name) {
    const ChartKind& best = *std::ranges::max_element(chartKinds(), {}, [&](const ChartKind& kind) {
        return std::pair(kind.suitsAny(position), kind.name == name);
    });
    return best.suitsAny(position) ? &best : nullptr;
}

}  // namespace nimscope
