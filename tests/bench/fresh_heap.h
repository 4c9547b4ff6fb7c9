#pragma once

#include <benchmark/benchmark.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

// For benchmarks that compare one size with ten times that size. Run again and again, the smaller one reuses the
// pages of its last run, while the larger one's arrays go back to the system each time. So each size is also run
// with a fresh heap, in which both pay for their pages, as they do in a program that reads one position.
inline void tenfoldSizes(benchmark::internal::Benchmark* cases) {
    cases->ArgNames({"size", "fresh"})->ArgsProduct({{100'000, 1'000'000}, {0, 1}})->Unit(benchmark::kMillisecond);
}

// Call it before each reading.
inline void prepareHeap([[maybe_unused]] const benchmark::State& state) {
#ifdef __GLIBC__
    if (state.range(1) != 0) {
        malloc_trim(0);
    }
#endif
}
