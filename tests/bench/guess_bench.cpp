// Finding the rule. Each contest game that has one must give it within 10 s, and a random table must give none.
#include <benchmark/benchmark.h>

#include <QDir>

#include "model/patterns/guess.h"
#include "support/random_tables.h"
#include "support/scripts.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

// The label is the first line of the rule.
void guessContestGame(benchmark::State& state, const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        state.SkipWithError("the script cannot be read");
        return;
    }
    const std::string source = file.readAll().toStdString();
    while (state.KeepRunning()) {
        const Guess found = guess(Subject(loadScript({"game", source}), true), {}, {}, {});
        state.counters["found"] = found.patterns.empty() ? 0 : 1;
        state.SetLabel(found.patterns.empty() ? "nothing fits" : inEnglish(found.patterns[0].words[0]));
    }
}

// Counts the tables that are given a rule.
void guessRandomTables(benchmark::State& state, TableShape shape) {
    constexpr std::array zerosPerThousand{500, 250, 100, 30, 10, 5, 900, 970, 990, 995};
    Random random(2);
    int tables = 0;
    int found = 0;
    for (; state.KeepRunning(); ++tables) {
        const patterns::Questions questions =
            randomQuestions(shape, 1 + (tables % 3), zerosPerThousand[tables % zerosPerThousand.size()], random);
        found += findRules(questions, {}).empty() ? 0 : 1;
    }
    state.counters["false"] = found;
}

const bool registered = [] {
    for (const QFileInfo& script : QDir(sourceFile("tests/fixtures/contest")).entryInfoList({"*.lua"})) {
        benchmark::RegisterBenchmark(("guess/" + script.baseName().toStdString()).c_str(), guessContestGame, script.filePath())
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

}  // namespace

BENCHMARK_CAPTURE(guessRandomTables, counts, TableShape::Counts)->Iterations(30)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(guessRandomTables, pairs, TableShape::Pairs)->Iterations(30)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(guessRandomTables, lists, TableShape::Lists)->Iterations(30)->Unit(benchmark::kMillisecond);
