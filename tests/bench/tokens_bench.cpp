// One token on a large graph with cycles, against the cost of reading that graph's edge list.
#include <benchmark/benchmark.h>

#include "fresh_heap.h"
#include "model/games/registry.h"
#include "model/import/tables.h"
#include "model/solve/analysis.h"
#include "model/support/random.h"

using namespace nimscope;

namespace {

// Five arrows a vertex on average, and one vertex in twenty has none, so that wins, losses and draws all occur.
std::string graphOf(Count vertices) {
    Random random(1);
    std::string list = std::to_string(vertices) + ' ' + std::to_string(5 * vertices) + '\n';
    for (Count arrow = 0; arrow < 5 * vertices; ++arrow) {
        list += std::to_string(random.between(1 + (vertices / 20), vertices)) + ' ';
        list += std::to_string(random.between(1, vertices)) + '\n';
    }
    return list + std::to_string(vertices) + '\n';
}

void oneToken(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const std::string list = graphOf(static_cast<Count>(state.range(0)));
    std::chrono::duration<double> reading{};
    std::chrono::duration<double> solving{};
    while (state.KeepRunning()) {
        prepareHeap(state);
        const auto start = Clock::now();
        const Position position = readCountTable(list, findRuleset("tokens")).position;
        const auto read = Clock::now();
        benchmark::DoNotOptimize(Analysis(position).outcome());
        reading += read - start;
        solving += Clock::now() - read;
    }
    state.counters["solve_ms"] = 1000 * solving.count() / static_cast<double>(state.iterations());
    state.counters["x_reading"] = solving / reading;
}

}  // namespace

BENCHMARK(oneToken)->Apply(tenfoldSizes);
