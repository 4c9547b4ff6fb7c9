// One token on a large graph with cycles, against the cost of reading that graph.
#include <benchmark/benchmark.h>

#include "model/notation/notation.h"
#include "model/solve/analysis.h"
#include "model/support/random.h"

using namespace nimscope;

namespace {

// Five arrows a vertex on average, and one vertex in twenty has none, so that wins, losses and draws all occur.
std::string graphOf(Count vertices) {
    Random random(1);
    std::string text = "tokens(";
    for (Count arrow = 0; arrow < 5 * vertices; ++arrow) {
        text += std::to_string(random.between(vertices / 20, vertices - 1)) + '>' +
                toDecimal(random.below(vertices)) + ',';
    }
    return text + std::to_string(vertices - 1) + " @ " + std::to_string(vertices - 1) + ')';
}

void oneToken(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const std::string text = graphOf(static_cast<Count>(state.range(0)));
    std::chrono::duration<double> reading{};
    std::chrono::duration<double> solving{};
    while (state.KeepRunning()) {
        const auto start = Clock::now();
        const Position position = parsePosition(text);
        const auto read = Clock::now();
        benchmark::DoNotOptimize(Analysis(position).outcome());
        reading += read - start;
        solving += Clock::now() - read;
    }
    state.counters["solve_ms"] = 1000 * solving.count() / static_cast<double>(state.iterations());
    state.counters["x_reading"] = solving / reading;
}

}  // namespace

BENCHMARK(oneToken)->Arg(100'000)->Arg(1'000'000)->Iterations(3)->Unit(benchmark::kMillisecond);
