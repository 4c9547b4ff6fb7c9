// Whole processes, taking turns with their yardsticks. Each figure is the best of its runs.
#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <QTemporaryDir>
#include <chrono>
#include <fstream>

#include "model/support/random.h"

namespace {

struct Cost {
    double seconds = 1e9;
    double megabytes = 0;
};

void measure(Cost& best, std::vector<std::string> command, const std::string& input = "/dev/null",
             const std::string& output = "/dev/null") {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    if (posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), environ) != 0 ||
        wait4(child, &status, 0, &usage) != child || status != 0) {
        qFatal("%s failed", arguments[0]);
    }
    best.seconds =
        std::min(best.seconds, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    // Linux counts this process's own size in, so it is an upper bound.
    best.megabytes = std::max(best.megabytes, static_cast<double>(usage.ru_maxrss) / 1024);
    posix_spawn_file_actions_destroy(&files);
}

struct Input {
    std::string format;
    int cases;
    int size;
    std::uint64_t largest;
};

void write(const std::string& path, const Input& input) {
    std::ofstream file(path);
    nimscope::Random random(1);
    const bool coins = input.format == "coins";
    if (input.format == "hnoi2007") {
        file << input.cases << '\n';
    }
    for (int game = 0; game < input.cases; ++game) {
        file << input.size << '\n';
        for (int index = 0; index < input.size; ++index) {
            if (coins) {
                // Every d is positive, so that each bag adds a term to sort.
                file << random.between(input.largest / 2, input.largest - 1) << ' '
                     << random.between(input.largest / 10, input.largest / 5) << '\n';
            } else {
                file << random.between(0, input.largest) << (index + 1 == input.size ? '\n' : ' ');
            }
        }
    }
}

void solve(benchmark::State& state, const Input& input) {
    const QTemporaryDir folder;
    const std::string path = folder.filePath("input").toStdString();
    write(path, input);
    Cost floor;
    Cost nimscope;
    Cost textbook;
    const bool hasTextbook = input.size <= 23;
    while (state.KeepRunning()) {
        measure(floor, {FLOOR_PROGRAM}, path);
        measure(nimscope, {CLI_PROGRAM, "solve", "--format", input.format}, path);
        if (hasTextbook) {
            measure(textbook, {TEXTBOOK_PROGRAM}, path);
        }
        state.SetIterationTime(nimscope.seconds);
    }
    state.counters["x_floor"] = nimscope.seconds / floor.seconds;
    state.counters["floor_ms"] = floor.seconds * 1000;
    state.counters["MB"] = nimscope.megabytes;
    if (hasTextbook) {
        state.counters["textbook_x_ours"] = textbook.seconds / nimscope.seconds;
    }
}

void firstPaint(benchmark::State& state) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    Cost bare;
    Cost nimscope;
    while (state.KeepRunning()) {
        measure(bare, {BARE_PAINT_PROGRAM});
        measure(nimscope, {FIRST_PAINT_PROGRAM});
        state.SetIterationTime(nimscope.seconds);
    }
    state.counters["x_bare"] = nimscope.seconds / bare.seconds;
    state.counters["bare_ms"] = bare.seconds * 1000;
}

void canonicalForm(benchmark::State& state, const std::string& position) {
    Cost nimscope;
    while (state.KeepRunning()) {
        measure(nimscope, {CLI_PROGRAM, "analyze", position});
        state.SetIterationTime(nimscope.seconds);
    }
    state.counters["best_ms"] = nimscope.seconds * 1000;
    state.counters["MB"] = nimscope.megabytes;
}

void script(benchmark::State& state, const std::string& name, const std::string& last) {
    const QTemporaryDir folder;
    const std::string values = folder.filePath("values").toStdString();
    const std::string rules = SOURCE_DIR "/resources/scripts/" + name + ".lua";
    Cost plain;
    Cost nimscope;
    while (state.KeepRunning()) {
        measure(plain, {"lua5.4", SOURCE_DIR "/tests/bench/plain/" + name + ".lua", last}, "/dev/null", values);
        measure(nimscope, {CLI_PROGRAM, "table", name, "--script", rules, "--to", last});
        state.SetIterationTime(nimscope.seconds);
    }
    Cost untimed;  // it fails unless the two agree
    measure(untimed, {CLI_PROGRAM, "check", name, "--script", rules, "--to", last, "--against", values});
    state.counters["x_plain"] = nimscope.seconds / plain.seconds;
    state.counters["plain_ms"] = plain.seconds * 1000;
}

// The yardstick solves the same position as a memoised function, and prints what `said` is in our output.
void memoised(benchmark::State& state, const std::string& name, const std::string& command,
              const std::string& position, const std::string& said) {
    const QTemporaryDir folder;
    const std::array outputs{folder.filePath("plain").toStdString(), folder.filePath("ours").toStdString()};
    Cost plain;
    Cost nimscope;
    while (state.KeepRunning()) {
        measure(plain, {"lua5.4", SOURCE_DIR "/tests/bench/plain/" + name + ".lua"}, "/dev/null", outputs[0]);
        measure(nimscope,
                {CLI_PROGRAM, command, name + '(' + position + ')', "--json", "--script",
                 SOURCE_DIR "/tests/fixtures/contest/" + name + ".lua"},
                "/dev/null", outputs[1]);
        state.SetIterationTime(nimscope.seconds);
    }
    std::array<std::string, 2> texts;
    std::getline(std::ifstream(outputs[0]), texts[0]);
    std::getline(std::ifstream(outputs[1]), texts[1], '\0');
    if (texts[1].find(said + texts[0] + '"') == std::string::npos) {
        state.SkipWithError("the two answers differ");
    }
    state.counters["x_plain"] = nimscope.seconds / plain.seconds;
    state.counters["plain_ms"] = plain.seconds * 1000;
}

std::string squaresModulo(int modulus, int count) {
    std::string list = "1";
    for (int root = 2; root <= count; ++root) {
        list += ',' + std::to_string(root * root % modulus);
    }
    return list;
}

// Many runs, as on a shared machine a few in a row may all be slow.
void settings(benchmark::internal::Benchmark* run) {
    run->UseManualTime()->Iterations(31)->Unit(benchmark::kMillisecond);
}

constexpr std::uint64_t quintillion = 1'000'000'000'000'000'000;

}  // namespace

BENCHMARK_CAPTURE(solve, many_cases, Input{"uva1378", 200'000, 23, 1000})->Apply(settings);
BENCHMARK_CAPTURE(solve, long_row, Input{"uva1378", 1, 10'000'000, 1000})->Apply(settings);
BENCHMARK_CAPTURE(solve, long_row_1_digit, Input{"uva1378", 1, 10'000'000, 9})->Apply(settings);
BENCHMARK_CAPTURE(solve, long_row_18_digits, Input{"uva1378", 1, 10'000'000, quintillion})->Apply(settings);
BENCHMARK_CAPTURE(solve, long_row_counted, Input{"hnoi2007", 1, 10'000'000, 1000})->Apply(settings);
BENCHMARK_CAPTURE(solve, bags, Input{"coins", 1, 1'000'000, quintillion})->Apply(settings);
BENCHMARK_CAPTURE(canonicalForm, domineering, "domineering(5x5)")->Apply(settings);
BENCHMARK_CAPTURE(canonicalForm, toads, "toads(TTTTT....FFFFF)")->Apply(settings);
BENCHMARK_CAPTURE(script, thirds, "thirds", "6000")->Apply(settings);
BENCHMARK_CAPTURE(script, half, "half", "6000")->Apply(settings);
BENCHMARK_CAPTURE(script, subtract, "subtract", "1000000")->Apply(settings);
BENCHMARK_CAPTURE(memoised, pair, "brown", "analyze", "200,170", R"("value": "*)")->Apply(settings);
BENCHMARK_CAPTURE(memoised, list, "stairs", "analyze", "3,4,5,4,3,5", R"("value": "*)")->Apply(settings);
BENCHMARK_CAPTURE(memoised, multiset, "antinim", "outcome", "17,23,28,26", R"("outcome": ")")->Apply(settings);
BENCHMARK_CAPTURE(memoised, word, "ordinary", "analyze", "abcdbadcabdcbacdabcd", R"("value": ")")->Apply(settings);
BENCHMARK_CAPTURE(memoised, score, "removal", "analyze", squaresModulo(1009, 150), R"("score": ")")
    ->Apply(settings);
BENCHMARK(firstPaint)->Apply(settings);
