// A green Hackenbush drawing must cost at most five times its reading, and ten times the edges about ten times the
// time. An analysis finds the value and every winning cut.
#include <benchmark/benchmark.h>

#include "fresh_heap.h"
#include "model/games/registry.h"
#include "model/import/tables.h"
#include "model/solve/analysis.h"

using namespace nimscope;

namespace {

using Drawing = std::string (*)(Random& random, Count edges);

std::string line(Count first, Count second) { return std::to_string(first) + ' ' + std::to_string(second) + '\n'; }

// A random tree with half as many chords again.
std::string tangle(Random& random, Count edges) {
    const Count vertices = edges * 2 / 3;
    std::string list = line(vertices, edges);
    for (Count edge = 1; edge <= edges; ++edge) {
        const Count to = edge < vertices ? edge : random.between(1, vertices - 1);
        list += line(random.between(0, to - 1), to);
    }
    return list;
}

// One cycle with twigs on it, in which each cut leaves two long stalks. That is the worst case.
std::string wreath(Random& random, Count edges) {
    const Count ring = edges * 9 / 10;
    std::string list = line(edges, edges);
    for (Count edge = 0; edge < edges; ++edge) {
        list += line(edge, edge < ring ? (edge + 1) % ring : random.between(0, edge - 1));
    }
    return list;
}

Position read(const std::string& list) { return readCountTable(list, findRuleset("hackenbush")).position; }

void greenReading(benchmark::State& state, Drawing draw) {
    Random random(1);
    const std::string list = draw(random, static_cast<Count>(state.range()));
    while (state.KeepRunning()) {
        state.PauseTiming();
        prepareHeap(state);
        state.ResumeTiming();
        benchmark::DoNotOptimize(read(list).weight());
    }
}

void greenAnalysis(benchmark::State& state, Drawing draw) {
    static Random random(1);  // a drawing that came up before would be answered from a cache
    while (state.KeepRunning()) {
        state.PauseTiming();
        const std::string list = draw(random, static_cast<Count>(state.range()));
        prepareHeap(state);
        const Position position = read(list);
        state.ResumeTiming();
        benchmark::DoNotOptimize(Analysis(position).winning(Player::Left).count());
    }
}

}  // namespace

BENCHMARK_CAPTURE(greenReading, tangle, tangle)->Apply(tenfoldSizes);
BENCHMARK_CAPTURE(greenAnalysis, tangle, tangle)->Apply(tenfoldSizes);
BENCHMARK_CAPTURE(greenReading, wreath, wreath)->Apply(tenfoldSizes);
BENCHMARK_CAPTURE(greenAnalysis, wreath, wreath)->Apply(tenfoldSizes);
