// Tables of SG values against a scalar rare/common solver, and the published results that are too slow for tests.
#include <benchmark/benchmark.h>
#include <malloc.h>
#include <unistd.h>

#include <QtGlobal>
#include <algorithm>
#include <bit>
#include <chrono>
#include <fstream>

#include "model/solve/heaps/kernels/census.h"
#include "model/solve/heaps/sg_table.h"

using namespace nimscope;

namespace {

using Values = std::vector<std::uint16_t>;

const HeapRules octal007{{3}, {3}, {3}};
const HeapRules octal127{{1, 3}, {2, 3}, {3}};
const HeapRules octal16{{1}, {2}, {2}};
const HeapRules octal161{{1, 3}, {2}, {2}};
const HeapRules octal354{{1, 2}, {1}, {2, 3}};
const HeapRules octal36{{1}, {1, 2}, {2}};
const HeapRules octal56{{1}, {2}, {1, 2}};
const HeapRules officers{{}, {1}, {1}};
const HeapRules grundy{{}, {}, {0}, true};

// The usual method, on one thread: the splits with a rare part give the least common value that is free, and
// the others are tried in order until every value below that has been seen.
class ScalarSolver {
public:
    ScalarSolver(const HeapRules& rules, std::size_t size) : rules_(rules), census_(rules), values_(1) {
        while (values_.size() < size) {
            values_.push_back(next());
            noteRareHeaps();
        }
    }

    [[nodiscard]] const Values& values() const { return values_; }

private:
    std::uint16_t next() {
        const std::size_t heap = values_.size();
        std::fill(seen_.begin(), seen_.end(), 0);
        seen_[0] = std::ranges::binary_search(rules_.leavingNone, heap) ? 1 : 0;
        for (const Count taken : rules_.leavingOne) {
            if (taken < heap) {
                seen_[values_[heap - taken]] = 1;
            }
        }
        markRareSplits(heap);
        unsigned candidate = 0;
        unsigned missing = 0;
        for (; seen_[candidate] != 0 || !space_.isCommon(heap, candidate); ++candidate) {
            missing += 1 - seen_[candidate];
        }
        for (const Count taken : rules_.leavingTwo) {
            const std::size_t least = taken + (rules_.unequalParts ? 1 : 0);
            for (std::size_t part = 1; missing > 0 && (2 * part) + least <= heap; ++part) {
                const unsigned option = values_[part] ^ values_[heap - taken - part];
                if (seen_[option] == 0) {
                    seen_[option] = 1;
                    missing -= option < candidate ? 1 : 0;
                }
            }
        }
        return static_cast<std::uint16_t>(std::ranges::find(seen_, 0U) - seen_.begin());
    }

    void markRareSplits(std::size_t heap) {
        for (const Count taken : rules_.leavingTwo) {
            for (const std::size_t part : rare_) {
                if (part + taken < heap && (!rules_.unequalParts || (2 * part) + taken != heap)) {
                    seen_[values_[part] ^ values_[heap - taken - part]] = 1;
                }
            }
        }
    }

    void noteRareHeaps() {
        census_.update(values_);
        seen_.resize((2 * std::bit_ceil(census_.largest() + 1)) + 2);
        std::size_t heap = values_.size() - 1;
        if (census_.space() != space_) {
            space_ = census_.space();
            rare_.clear();
            heap = 1;
        }
        for (; heap < values_.size(); ++heap) {
            if (!space_.isCommon(heap, values_[heap])) {
                rare_.push_back(heap);
            }
        }
    }

    const HeapRules& rules_;
    Census census_;
    SparseSpace space_;
    Values values_;
    std::vector<std::size_t> rare_;
    std::vector<unsigned> seen_ = std::vector<unsigned>(4);
};

void require(bool holds, const char* fact) {
    if (!holds) {
        qFatal("wrong result: %s", fact);
    }
}

double secondsSince(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double residentBytes() {
    malloc_trim(0);
    double mapped = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident;
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE));
}

struct Result {
    double seconds = 1e9;
    double bytesPerHeap = 0;
    Values values;
};

Result bestOf(int runs, const HeapRules& rules, std::size_t size, unsigned threads) {
    Result result;
    for (int run = 0; run < runs; ++run) {
        const double before = residentBytes();
        const auto start = std::chrono::steady_clock::now();
        SgTable table(rules);
        table.extend(size, Job({}, {}, {threads}));
        result.seconds = std::min(result.seconds, secondsSince(start));
        result.bytesPerHeap = (residentBytes() - before) / static_cast<double>(size);
        result.values.assign(table.values().begin(), table.values().end());
    }
    return result;
}

void heapTable(benchmark::State& state, const HeapRules& rules, std::size_t size) {
    while (state.KeepRunning()) {
        const auto start = std::chrono::steady_clock::now();
        const ScalarSolver scalar(rules, size);
        const double scalarSeconds = secondsSince(start);
        const Result one = bestOf(3, rules, size, 1);
        const Result all = bestOf(3, rules, size, 0);
        require(one.values == scalar.values() && all.values == scalar.values(), "the scalar solver's table");
        state.SetIterationTime(all.seconds);
        state.counters["scalar_ms"] = scalarSeconds * 1000;
        state.counters["one_thread_ms"] = one.seconds * 1000;
        state.counters["scalar_x_one"] = scalarSeconds / one.seconds;
        state.counters["scalar_x_all"] = scalarSeconds / all.seconds;
    }
}

void heapGrowth(benchmark::State& state, const HeapRules& rules) {
    while (state.KeepRunning()) {
        const Result small = bestOf(3, rules, 1U << 20U, 0);
        const Result large = bestOf(2, rules, 1U << 23U, 0);
        state.SetIterationTime(large.seconds);
        state.counters["x_2^20"] = large.seconds / small.seconds;
        state.counters["bytes_2^20"] = small.bytesPerHeap;
        state.counters["bytes_2^23"] = large.bytesPerHeap;
    }
}

Values tableOf(const HeapRules& rules, std::size_t size) { return bestOf(1, rules, size, 0).values; }

// The first heap from which the values repeat after `period`.
std::size_t startOf(const Values& values, std::size_t period) {
    std::size_t start = values.size() - period;
    while (start > 0 && values[start - 1] == values[start - 1 + period]) {
        --start;
    }
    return start;
}

bool hasLeastPeriod(const Values& values, std::size_t period, std::size_t start) {
    for (std::size_t divisor = 1; divisor < period; ++divisor) {
        if (period % divisor == 0 && startOf(values, divisor) <= start) {
            return false;
        }
    }
    return startOf(values, period) == start;
}

bool hasLargest(const Values& values, unsigned largest, std::ptrdiff_t heap) {
    return std::ranges::max_element(values) - values.begin() == heap && values[heap] == largest;
}

// The published counts include heap 0.
bool hasRareHeaps(const HeapRules& rules, const Values& values, std::size_t count, std::size_t last) {
    Census census(rules);
    census.update(values);
    return census.rareCount() + (census.space().isCommon(0, 0) ? 0 : 1) == count && census.lastRare() == last;
}

// From github.com/tczajka/octal-games, whose periods follow Achim Flammenkamp's tables.
void heapFacts(benchmark::State& state) {
    while (state.KeepRunning()) {
        const auto start = std::chrono::steady_clock::now();
        Values values = tableOf(octal354, 20'200'000);
        require(hasLeastPeriod(values, 1180, 10'061'916), "the period of 0.354");
        require(hasLargest(values, 113, 1152) && hasRareHeaps(octal354, values, 132, 3227), "the values of 0.354");
        values = tableOf(octal127, 100'000);
        require(hasLeastPeriod(values, 4, 46'578), "the period of 0.127");
        require(hasRareHeaps(octal127, values, 693, 27'106), "the rare heaps of 0.127");
        require(hasLeastPeriod(tableOf(octal16, 520'000), 149'459, 105'351), "the period of 0.16");
        require(hasLeastPeriod(tableOf(octal56, 660'000), 144, 326'640), "the period of 0.56");
        values = tableOf(grundy, 1U << 21U);
        require(hasLargest(values, 231, 763'622) && hasRareHeaps(grundy, values, 1274, 82'860), "Grundy's game");
        require(hasLargest(tableOf(officers, 1U << 21U), 319, 1'274'955), "Officers");
        require(tableOf(octal161, 519) == tableOf(octal36, 519) && tableOf(octal161, 520) != tableOf(octal36, 520),
                "where 0.161 and 0.36 first differ");
        state.SetIterationTime(secondsSince(start));
    }
}

void settings(benchmark::internal::Benchmark* run) {
    run->UseManualTime()->Iterations(1)->Unit(benchmark::kMillisecond);
}

}  // namespace

BENCHMARK_CAPTURE(heapTable, octal161, octal161, 1U << 20U)->Apply(settings);
BENCHMARK_CAPTURE(heapTable, officers, officers, 1U << 20U)->Apply(settings);
BENCHMARK_CAPTURE(heapTable, grundy, grundy, 1U << 20U)->Apply(settings);
BENCHMARK_CAPTURE(heapTable, octal354, octal354, 20'200'000)->Apply(settings);
BENCHMARK_CAPTURE(heapTable, octal007, octal007, 1U << 17U)->Apply(settings);
BENCHMARK_CAPTURE(heapGrowth, octal161, octal161)->Apply(settings);
BENCHMARK_CAPTURE(heapGrowth, officers, officers)->Apply(settings);
BENCHMARK_CAPTURE(heapGrowth, grundy, grundy)->Apply(settings);
BENCHMARK(heapFacts)->Apply(settings);
