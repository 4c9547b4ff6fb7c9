// Reading a graph from the notation, at two sizes ten times apart.
#include <benchmark/benchmark.h>

#include <random>

#include "model/boards/graph/graph.h"

using namespace nimscope;

namespace {

void readArrows(benchmark::State& state) {
    std::mt19937_64 random(1);
    const auto vertex = [&] { return std::to_string(random() % static_cast<Count>(state.range())); };
    std::string text = "0";
    for (std::int64_t arrow = 0; arrow < 5 * state.range(); ++arrow) {
        text.append(",").append(vertex()).append(">").append(vertex());
    }
    const Graph kind({.directed = true, .loops = true});
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(kind.parse(text));
    }
}
BENCHMARK(readArrows)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);

}  // namespace
