// Misère play. A sum of Kayles heaps up to 100 must take under a second, with nothing known beforehand.
#include <benchmark/benchmark.h>

#include "model/notation/notation.h"
#include "model/solve/analysis.h"
#include "model/solve/misere/quotient.h"

using namespace nimscope;

namespace {

Position randomHeaps(const char* game, std::int64_t heaps, Count largest) {
    Random random(1);
    State state(static_cast<std::size_t>(heaps));
    std::ranges::generate(state, [&] { return random.between(1, largest); });
    state[0] = largest;
    return Position({{parseRuleset(game), std::move(state)}}, Convention::Misere);
}

// Nothing else holds this spelling of Kayles, so each round starts without its quotient.
void misereKaylesCold(benchmark::State& state) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Analysis(randomHeaps("octal[0.77]", state.range(), 100)).outcome());
    }
}

void misereNim(benchmark::State& state) {
    const Position position = randomHeaps("nim", state.range(), limits::count);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Analysis(position).outcome());
    }
}

void misereQuotient(benchmark::State& state, const char* game, Count lastHeap) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(quotientOf(parseRuleset(game), lastHeap, {}).size());
    }
}

}  // namespace

BENCHMARK(misereKaylesCold)->Arg(1)->Arg(1000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK(misereNim)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(misereQuotient, kayles100, "kayles", 100)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(misereQuotient, dawsonsKayles30, "octal[0.07]", 30)->Unit(benchmark::kMillisecond);
