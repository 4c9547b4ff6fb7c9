#include "figures/charts/survey_charts.h"

#include "common/wording.h"
#include "figures/charts/chart_kinds.h"
#include "model/scripts/scripted_game.h"

namespace nimscope {
namespace {

bool isScripted(const Ruleset& ruleset) { return ruleset.as<ScriptedGame>() != nullptr; }

std::unique_ptr<Chart> makeOutcomesChart(Scene scene) {
    const std::size_t component = componentToChart(scene, isScripted);
    const Component game = scene.position[component];
    const std::optional<CellRef> focus = scene.focus();
    const bool inFocus = focus && focus->component == component && scene.position.contains(*focus);
    const ItemsView state = game.boardAs<Scripted>().itemsOf(*game.state, inFocus ? focus->cell : 0);
    const bool isCounts = Subject(game.ruleset).typed().isCounts();
    const bool scored = game.ruleset->as<Scored>() != nullptr;
    // A parameter varies only where it is the second axis.
    const bool open = isCounts && Subject(game.ruleset).typed().names.size() == 1;
    Subject subject(game.ruleset, open, scored ? Convention::Normal : scene.position.convention());
    const auto make = !isCounts                         ? makeLosingChart
                      : subject.variables().size() == 1 ? makeOutcomeLine
                                                        : makeOutcomeMap;
    return make(std::move(scene), std::move(subject), {state.begin(), state.end()});
}

}  // namespace

bool isSymmetric(const Subject& subject) {
    return subject.ruleset()->as<ScriptedGame>()->signature().isSymmetric();
}

ChartKind outcomesKind() {
    return {.name = "outcomes",
            .label = [] { return toQString(phrase("Figure", "Who wins")); },
            .suits = isScripted,
            .make = makeOutcomesChart,
            .surveysGame = true};
}

}  // namespace nimscope
