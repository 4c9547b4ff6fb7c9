// The search for the winner, for both starters, with nothing known beforehand. The argument is the number of
// threads.
#include <benchmark/benchmark.h>

#include "model/notation/notation.h"
#include "model/solve/outcome/outcome_search.h"

using namespace nimscope;

namespace {

void winnerAlone(benchmark::State& state, const char* text) {
    const Position position = parsePosition(text);
    const Job job({}, {}, {.threads = static_cast<unsigned>(state.range())});
    while (state.KeepRunning()) {
        OutcomeSearch search(position, job);
        for (const Player player : bothPlayers) {
            benchmark::DoNotOptimize(search.wins(player));
        }
    }
}

void settings(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1)->Arg(2)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
}

}  // namespace

BENCHMARK_CAPTURE(winnerAlone, clobber4x6, "clobber(4x6)")->Apply(settings);
BENCHMARK_CAPTURE(winnerAlone, clobber1x50, "clobber(1x50)")->Apply(settings);
BENCHMARK_CAPTURE(winnerAlone, domineering8x8, "domineering(8x8)")->Apply(settings);
BENCHMARK_CAPTURE(winnerAlone, nogo2x9, "nogo(2x9)")->Apply(settings);
BENCHMARK_CAPTURE(winnerAlone, amazons4x5, "amazons(x....|.....|.....|....o)")->Apply(settings);
BENCHMARK_CAPTURE(winnerAlone, cram5x7, "cram(5x7) + *")->Apply(settings);
