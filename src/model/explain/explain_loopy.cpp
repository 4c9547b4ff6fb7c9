// Why, where play may repeat.
#include <algorithm>

#include "model/explain/explain_classic.h"
#include "model/explain/steps.h"
#include "model/solve/loopy/retreat_sums.h"
#include "model/solve/loopy/token_sums.h"

namespace nimscope {
namespace {

constexpr std::size_t mostOneByOne = 9;

Step backwardsStep(const Analysis& analysis) {
    const bool misere = analysis.position().convention() == Convention::Misere;
    return {
        phrase("Why", "Working backwards"),
        {misere ? phrase("Why", "Start where the player to move has no move: under misère play, that is a win.")
                : phrase("Why", "Start where the player to move has no move: that is a loss."),
         phrase("Why",
                "A position is a win if some move leads to a loss, and a loss if every move leads to a win."),
         phrase("Why",
                "Whatever is never decided in this way is a draw: each player can always keep clear of a loss.")}};
}

// The argument of one of the games whose play may repeat.
std::vector<Step> stepsPastRetreats(const Position& position, std::optional<CellRef> example) {
    const auto repeats = [](const Component& game) { return game.ruleset->description().cycles; };
    const std::vector<Component>& games = position.components();
    const CellRef first{static_cast<std::size_t>(std::ranges::find_if(games, repeats) - games.begin()), 0};
    return classicStepsToValue(position, example && repeats(games[example->component]) ? *example : first);
}

Step vertexStep(const Arena& arena, GraphState graph, std::size_t vertex, CellRef cell) {
    const Message name = userText(graph.nameOf(vertex));
    const std::uint32_t value = arena.sg.values[vertex];
    Step step{phrase("Why", "Vertex %1 gets %2").with(name, value), {}, {cell}};
    step.vertices = {vertex};
    if (arena.graph.from(vertex).empty()) {
        step.sentences.push_back(phrase("Why", "No arrow leaves %1, so its SG value is 0.").with(name));
        return step;
    }
    // What has a larger value, or none, is not labelled yet.
    const bool waits = std::ranges::any_of(arena.graph.from(vertex),
                                           [&](Digraph::Node target) { return arena.sg.values[target] > value; });
    step.sentences.push_back(
        value == 0 ? phrase("Why", "No arrow from %1 leads to a 0.").with(name)
                   : phrase("Why", "Arrows from %1 lead to every value below %2, and none leads to %2.")
                         .with(name, value));
    if (waits) {
        step.sentences.push_back(phrase("Why", "Its arrows to vertices without a label do not matter: from each of "
                                               "those, the other player can move to a %1.")
                                     .with(value));
    }
    if (value > 0 && value < 16) {
        std::vector<bool> present(value + 1, true);
        present.back() = false;
        step.picture = MexStrip{std::move(present), value};
    }
    return step;
}

void addLabelling(std::vector<Step>& steps, const Arena& arena, GraphState graph, CellRef cell) {
    const std::span<const Digraph::Node> order = arena.sg.order;
    for (const Digraph::Node vertex : order.first(std::min(order.size(), mostOneByOne))) {
        steps.push_back(vertexStep(arena, graph, vertex, cell));
    }
    Step rest{phrase("Why", "The other vertices"), {}, {cell}};
    if (order.size() > mostOneByOne) {
        rest.sentences.push_back(
            phrase("Why", "The labelling goes on in the same way, to %1 vertices in all.").with(order.size()));
    }
    if (order.size() < arena.graph.size()) {
        rest.sentences.push_back(
            phrase("Why", "Some vertices never get a value, as play from them can keep to a cycle. They are "
                          "labelled ∞, with the values that they have an arrow to."));
    }
    if (!rest.sentences.empty()) {
        steps.push_back(std::move(rest));
    }
}

Step sumStep(const TokenWorkings& sum, const Position& position) {
    Step step{phrase("Why", "Adding up")};
    if (sum.infinite.size() > 1) {
        step.sentences = {phrase(
            "Why",
            "Two or more tokens are on an ∞. Whichever of them is moved, another is left to keep play going.")};
        return step;
    }
    step.sentences = {phrase("Why", "Each token is a game of its own. The nim-sum of all that has a value is %1.")
                          .with(sum.finite.size)};
    if (sum.infinite.empty()) {
        step.sentences.push_back(phrase("Why", "As in Nim, the player to move loses just when that is 0."));
        return step;
    }
    const auto& [component, vertex] = sum.infinite[0];
    step.sentences.push_back(phrase("Why", "The token on %1 is labelled %2. The player to move wins if it can go "
                                           "to the value %3, and else it is a draw.")
                                 .with(userText(GraphState(*position[component].state).nameOf(vertex)),
                                       userText(sum.arenas.at(component).labelOf(vertex)), sum.finite.size));
    return step;
}

}  // namespace

std::vector<Step> explainLoopy(const Analysis& analysis, std::optional<CellRef> example, const Job& /*job*/) {
    const auto* sum = dynamic_cast<const TokenWorkings*>(analysis.verdict().workings.get());
    if (sum == nullptr || sum->arenas.empty()) {
        std::vector<Step> steps = isRetreatSum(analysis.position())
                                      ? stepsPastRetreats(analysis.position(), example)
                                      : std::vector{backwardsStep(analysis)};
        if (const std::optional<std::string>& value = analysis.verdict().loopyValue; value && value->size() < 200) {
            steps.push_back(
                {phrase("Why", "The value"), {phrase("Why", "The games add up to %1.").with(math(*value))}});
            if (value->find('&') != std::string::npos) {
                steps.back().sentences.push_back(
                    phrase("Why", "Before the & is its onside: what it is worth if endless play counts as a win "
                                  "for Alice. After it is its offside, the same for Bob."));
            }
        }
        return steps;
    }
    const std::size_t component =
        example && sum->arenas.contains(example->component) ? example->component : sum->arenas.begin()->first;
    std::vector<Step> steps{{phrase("Why", "Labelling the vertices"),
                             {phrase("Why", "Each vertex gets the least value that it has no arrow to. Arrows may "
                                            "form cycles, so all the 0s are found first, then the 1s, and so on.")},
                             {{component, 0}}}};
    addLabelling(steps, sum->arenas.at(component), GraphState(*analysis.position()[component].state),
                 {component, 0});
    steps.push_back(sumStep(*sum, analysis.position()));
    return steps;
}

}  // namespace nimscope
