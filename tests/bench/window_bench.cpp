// The real window at 1366x768, from a key press to the end of the repaint that it causes.
#include <benchmark/benchmark.h>

#include "model/games/registry.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

void waitForAnalysis(const Driver& app) {
    while (!app.study().analysis()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
}

void load(const Driver& app, const char* name, std::size_t cells, Count multiple = 1) {
    const SharedRuleset ruleset = findRuleset(name);
    Random random(1);
    State counts(cells * ruleset->board().width());
    std::ranges::generate(counts, [&] { return random.between(0, 20) * multiple; });
    app.study().edit({}, [&] { return Position({Component(ruleset, counts)}); });
    waitForAnalysis(app);
}

// Times each step to the end of its repaint. Work in the background is waited for, but not counted.
template <typename Step>
void measureFrames(benchmark::State& state, const Driver& app, const Step& step) {
    double total = 0;
    double longest = 0;
    int round = 0;
    while (state.KeepRunning()) {
        QElapsedTimer timer;
        timer.start();
        step(round++);
        // A change of layout posts the repaint in its turn.
        QApplication::processEvents();
        QApplication::processEvents();
        const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        state.SetIterationTime(seconds);
        total += seconds;
        longest = std::max(longest, seconds);
        waitForAnalysis(app);
    }
    state.counters["frames"] = total / round * 60;
    state.counters["worst_frames"] = longest * 60;
}

void edit(benchmark::State& state, const char* ruleset, std::size_t cells) {
    const Driver app;
    load(app, ruleset, cells);
    app.press("Home Up Down");
    waitForAnalysis(app);
    measureFrames(state, app, [&](int round) { app.press(round % 2 == 0 ? "Up" : "Down"); });
}

// Zooms in twenty steps and out again, so the frames run from ten million piles in view to a few thousand.
void zoom(benchmark::State& state, bool allEven) {
    const Driver app;
    load(app, "stones", 10'000'000, allEven ? 2 : 1);
    app.press("Ctrl+3");
    measureFrames(state, app, [&](int round) { app.press(round < 20 ? "=" : "-"); });
}

void settings(benchmark::internal::Benchmark* run) {
    run->UseManualTime()->Iterations(40)->Unit(benchmark::kMillisecond);
}

}  // namespace

BENCHMARK_CAPTURE(edit, piles_200, "stones", 200)->Apply(settings);
BENCHMARK_CAPTURE(edit, piles_1000, "stones", 1000)->Apply(settings);
BENCHMARK_CAPTURE(edit, bags_1000, "coins", 1000)->Apply(settings);
BENCHMARK_CAPTURE(edit, piles_million, "stones", 1'000'000)->Apply(settings);
BENCHMARK_CAPTURE(edit, bags_million, "coins", 1'000'000)->Apply(settings);
BENCHMARK_CAPTURE(zoom, mixed_piles, false)->Apply(settings);
// The worst case: no column of pixels can stop early for having seen both kinds of pile.
BENCHMARK_CAPTURE(zoom, even_piles, true)->Apply(settings);
