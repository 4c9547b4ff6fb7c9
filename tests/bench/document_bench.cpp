// How the cost of a document grows with its size. Each case runs at two sizes, ten times apart.
#include <benchmark/benchmark.h>

#include <QTemporaryDir>

#include "app/window/notice.h"
#include "common/files.h"
#include "document/document_format.h"
#include "document/examples.h"
#include "model/boards/counts/stacks.h"
#include "support/driver.h"

using namespace nimscope;
using namespace nimscope::test;

namespace {

Chapter longGame(std::int64_t moves) {
    Chapter chapter = chapterOf("Long", parsePosition("nim(1000000,1000000)"));
    for (std::int64_t move = 0; move < moves; ++move) {
        chapter.history.play({0, moveOf(static_cast<std::size_t>(move % 3 % 2), Cut{1})});
    }
    return chapter;
}

void openHistory(benchmark::State& state) {
    const std::string bytes = writeDocument({{longGame(state.range())}});
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(readDocument(bytes));
    }
}

void saveHistory(benchmark::State& state) {
    const std::vector chapters{longGame(state.range())};
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(writeDocument({chapters}));
    }
}

// Back to the start and on to the end, a move at a time.
void stepThroughHistory(benchmark::State& state) {
    History history = longGame(state.range()).history;
    while (state.KeepRunning()) {
        while (history.record().current != History::root) {
            history.goTo(history.record().nodes[history.record().current].parent);
        }
        while (const std::optional<std::size_t> next = history.next()) {
            history.goTo(*next);
        }
    }
}

// Lets the window finish all that it has started, and draw the result.
void settle(const Driver& app) {
    const Notice* notice = app.window->findChild<Notice*>();
    while (notice->busyTask() != nullptr) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    QApplication::processEvents();
}

// In the cases below, the CPU column is the time of the window's own thread, and Time includes the background.
void openInWindow(benchmark::State& state, const std::vector<Chapter>& chapters) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.nimscope");
    writeFile(path, contentOf(writeDocument({chapters})));
    const Driver app;
    app.press("Ctrl+4");
    while (state.KeepRunning()) {
        app.window->files().open(path);
        settle(app);
        state.PauseTiming();
        app.window->files().newDocument();
        settle(app);
        state.ResumeTiming();
    }
}

void openHistoryInWindow(benchmark::State& state) { openInWindow(state, {longGame(state.range())}); }

void openChapters(benchmark::State& state) {
    std::vector<Chapter> chapters;
    while (std::ssize(chapters) < state.range()) {
        chapters.push_back(chapterOf(QString("Chapter %1").arg(chapters.size()), parsePosition("nim(1,2,3)")));
    }
    openInWindow(state, chapters);
}

void stepInWindow(benchmark::State& state) {
    const Driver app;
    app.window->files().show({longGame(state.range())});
    app.press("Ctrl+4");
    settle(app);
    while (state.KeepRunning()) {
        app.press("Alt+Left");
        settle(app);
    }
}

QString mixedTerms(std::int64_t terms) {
    const QStringList kinds{
        "wythoff(%1,3)", "nim(%1)",          "coins(%1,2)",     "stones(1,%1,1)", "kayles(%1)", "*%1",
        "%1/4",          "domineering(2x2)", "hackenbush(LRL)", "cutcake(2,%1)",  "^"};
    Random random(1);
    QStringList sum{"wythoff(6,2)"};
    while (sum.size() < terms) {
        sum << QString(kinds[static_cast<qsizetype>(random.between(0, kinds.size() - 1))])
                   .replace("%1", QString::number(random.between(1, 7)));
    }
    return sum.join(" + ");
}

// `keys` are timed, and `before` sets the stage for them each time.
void mixedSum(benchmark::State& state, const char* before, const char* keys) {
    const Driver app;
    app.paste(mixedTerms(state.range()));
    settle(app);
    while (state.KeepRunning()) {
        state.PauseTiming();
        app.press(before);
        settle(app);
        state.ResumeTiming();
        app.press(keys);
        settle(app);
    }
}

void upTo(benchmark::internal::Benchmark* run, std::int64_t size) {
    run->Arg(size / 10)->Arg(size)->Iterations(5)->Unit(benchmark::kMillisecond);
}
void histories(benchmark::internal::Benchmark* run) { upTo(run, 100'000); }
void sums(benchmark::internal::Benchmark* run) { upTo(run, 10'000); }
void tabs(benchmark::internal::Benchmark* run) { upTo(run, 1000); }

}  // namespace

BENCHMARK(openHistory)->Apply(histories);
BENCHMARK(saveHistory)->Apply(histories);
BENCHMARK(stepThroughHistory)->Apply(histories);
BENCHMARK(openHistoryInWindow)->Apply(histories);
BENCHMARK(stepInWindow)->Apply(histories);
BENCHMARK(openChapters)->Apply(tabs);
BENCHMARK_CAPTURE(mixedSum, paste, "Ctrl+Z", "Ctrl+V")->Apply(sums);
BENCHMARK_CAPTURE(mixedSum, edit, "Home", "Up")->Apply(sums);
BENCHMARK_CAPTURE(mixedSum, undo, "Home Up", "Ctrl+Z")->Apply(sums);
