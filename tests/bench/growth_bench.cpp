// Ten times the size must cost about ten times the time. Each case is read and analysed at two sizes.
#include <benchmark/benchmark.h>

#include "model/notation/notation.h"
#include "model/solve/analysis.h"
#include "model/support/random.h"

using namespace nimscope;

namespace {

std::string sumOfConvergents(Random& random, std::int64_t terms) {
    std::string text = "0";
    for (std::int64_t term = 0; term < terms; ++term) {
        text += " + c(" + std::to_string(random.between(1, 1'000'000'000'000'000'000)) + ')';
    }
    return text;
}

// It starts with L, so Alice wins, and her winning cuts are looked for.
std::string forkedStalk(Random& random, std::int64_t edges) {
    std::string text = "hackenbush(L";
    for (std::int64_t edge = 1; edge < edges; ++edge) {
        text += "LR"[random.between(0, 1)];
    }
    return text + "(L,R))";
}

void analysisGrowth(benchmark::State& state, std::string (*make)(Random&, std::int64_t)) {
    static Random random(1);  // a position that came up before would be answered from a cache
    while (state.KeepRunning()) {
        state.PauseTiming();
        const std::string text = make(random, state.range());
        state.ResumeTiming();
        benchmark::DoNotOptimize(Analysis(parsePosition(text)).outcome());
    }
}

}  // namespace

BENCHMARK_CAPTURE(analysisGrowth, sumOfConvergents, sumOfConvergents)
    ->Arg(10'000)
    ->Arg(100'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(analysisGrowth, forkedStalk, forkedStalk)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
