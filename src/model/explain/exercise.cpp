#include "model/explain/exercise.h"

#include <algorithm>

#include "model/notation/notation.h"

namespace nimscope {
namespace {

GameGraph heapsToMark(const Exercise& exercise, const Job& job) {
    const auto [first, last] = exercise.sizes;
    if (first > last || last - first >= GameGraph::mostNodes) {
        throw badInput(phrase("Question", "the range must run forwards, and have at most %1 heaps")
                           .with(GameGraph::mostNodes));
    }
    const std::vector<SharedRuleset>& games = exercise.position.rulesets();
    const auto game = std::ranges::find_if(games, [](const SharedRuleset& ruleset) {
        return ruleset->board().width() == 1 && !ruleset->board().isRow();
    });
    if (game == games.end()) {
        throw badInput(phrase("Question", "the board has no game of single heaps, such as Nim or Kayles"));
    }
    GameGraph heaps;
    for (Count size = first; size <= last; ++size) {
        const Position heap({Component(*game, {size})}, exercise.position.convention());
        heaps.nodes.push_back({heap, judge(heap, job), 0, {}});
    }
    return heaps;
}

}  // namespace

Message wordingOf(const Exercise& exercise) {
    const bool impartial = exercise.position.impartial();
    switch (exercise.question) {
        case Question::WhoWins:
            return phrase("Question", "Who wins?");
        case Question::FindMove:
            return phrase("Question", "Find a winning move");
        case Question::FindValue:
            return phrase("Question", "Find the value");
        case Question::FindEveryMove:
            return phrase("Question", "Find every winning move");
        case Question::MarkGraph:
            if (exercise.position.mayRepeat() || exercise.position.hasScore()) {
                return impartial ? phrase("Question", "Mark each position P, N or D")
                                 : phrase("Question", "Mark each position L, R, P, N or D");
            }
            return impartial ? phrase("Question", "Mark each position P or N")
                             : phrase("Question", "Mark each position L, R, P or N");
        case Question::MarkHeaps:
            return impartial ? phrase("Question", "Mark each size of heap P or N")
                             : phrase("Question", "Mark each size of heap L, R, P or N");
        case Question::None:
            break;
    }
    return {};
}

GameGraph positionsToMark(const Exercise& exercise, const Job& job) {
    if (exercise.question == Question::MarkHeaps) {
        return heapsToMark(exercise, job);
    }
    std::optional<GameGraph> graph = gameGraph(exercise.position, job);
    if (!graph) {
        throw pastLimit(phrase("Question", "more than %1 positions can follow this one, which is too many to mark")
                            .with(GameGraph::mostNodes));
    }
    return *std::move(graph);
}

bool isValueOf(const Analysis& analysis, std::string_view answer, const Job& job) {
    const Position typed = parsePosition(answer, job);
    if (typed.empty() || !std::ranges::all_of(typed.rulesets(), [](const SharedRuleset& game) {
            return game->description().plainValue;
        })) {
        throw badInput(phrase("Question", "type a value, such as 3/4, *2 or {1|0}"));
    }
    if (!analysis.isWhole()) {
        const std::string text = toText(typed);
        const bool isSgValue = analysis.position().impartial() && text.size() < 19 &&
                               text.find_first_not_of("0123456789") == std::string::npos;
        return std::is_eq(compareAny(isSgValue ? parsePosition('*' + text, job) : typed, analysis.position(), job));
    }
    const JobScope scope(job);
    if (!typed.hasValues() || !analysis.position().hasValues()) {
        if (!analysis.verdict().loopyValue && !analysis.verdict().value) {
            throw badInput(phrase("Question", "this position has no value to find"));
        }
        return std::is_eq(compareAny(typed, analysis.position(), job));
    }
    const Value value = Analysis(typed, job).value();
    const Value& truth = analysis.value();
    if (!truth.isComputed()) {
        throw pastLimit(phrase("Question", "this position's value is too far out to compute"));
    }
    return value == truth || (analysis.position().impartial() && value == Value{Number(truth.nimber.size), {}});
}

}  // namespace nimscope
