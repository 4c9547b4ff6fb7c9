#include "model/solve/heaps/sg_table.h"

#include <array>
#include <stdexcept>

#include "model/solve/heaps/codes/code_mex.h"
#include "model/solve/heaps/kernels/census.h"
#include "model/solve/heaps/kernels/crew.h"
#include "model/solve/heaps/kernels/dense_mex.h"
#include "model/solve/heaps/kernels/dense_team.h"
#include "model/solve/heaps/kernels/guesser.h"
#include "model/solve/heaps/kernels/takes.h"
#include "model/solve/heaps/kernels/value_store.h"
#include "model/solve/heaps/kernels/verifier.h"
#include "model/support/pinned.h"

namespace nimscope {
namespace {

// The planes may take this many bytes, enough for values below 2048, or one for each heap if that is more.
constexpr std::size_t planeAllowance = 128 * Planes::stride;
// Smaller tables are quick by the dense method, and should hold no planes and start no threads.
constexpr std::size_t leastSparseHeap = 2 * trainingHeaps;
// The witnesses are planned again each time the table has grown by this factor.
constexpr std::size_t growthPerPlan = 4;
// A census cannot be cancelled, so it must not fall far behind.
constexpr std::size_t heapsPerCensus = 1U << 20U;
// Helpers join the dense method once it has taken this many heaps in a row, in a table that is not small.
constexpr std::size_t denseRunBeforeTeam = 128;
// With more, the drafts see too little of what comes just before them.
constexpr std::size_t mostDenseHelpers = 3;

// The sparse method needs heaps from which every amount leaves something.
std::size_t firstSparseHeap(const HeapRules& rules) {
    Count most = 0;
    for (const auto* amounts : {&rules.leavingNone, &rules.leavingOne, &rules.leavingTwo}) {
        most = amounts->empty() ? most : std::max(most, amounts->back());
    }
    return std::max<Count>(most, leastSparseHeap) + 1;
}

using kernels::wideBlock;

constexpr std::size_t largestBatch = Planes::longestSpan / 4;  // two are under way at once
constexpr std::size_t leastSharedBatch = 2048;                 // a smaller one is done before a helper has woken
constexpr unsigned mostHelpers = 7;  // one thread guesses, and cannot keep more of them busy

std::size_t helpersFor(unsigned threads) {
    static const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
    return std::min((threads == 0 ? cores : threads) - 1, mostHelpers);
}

// The rare/common method. It guesses a batch of heaps, and publishes them once they are verified. With more
// than one thread, a batch is verified while the next is guessed.
class SparseSolver final : Pinned {
public:
    // There must be at least trainingHeaps values, and more than any amount in the rules.
    SparseSolver(const HeapRules& rules, SparseSpace space, std::size_t planeCount,
                 std::span<const std::uint16_t> values, Pacer& pacer)
        : planes_(space, planeCount),
          guesser_(rules, planes_),
          verifier_(rules, planes_, planWitnesses(rules, planes_, values, pacer)) {}

    [[nodiscard]] const Planes& planes() const { return planes_; }

    // `values` must be verified, and reach the last rare heap.
    void learn(std::span<const std::uint16_t> values, Pacer& pacer) { guesser_.learn(values, pacer); }

    // Extends the store to `size`, or to just before the first heap that this method cannot settle.
    // Every value in the store must fit the planes, and the rare ones must have been learnt.
    void advance(ValueStore& store, std::size_t size, unsigned threads, Pacer& pacer) {
        std::uint16_t* values = store.data();
        std::size_t verified = store.size();
        std::size_t guessed = verified;
        std::array<std::size_t, largestBatch / wideBlock> doubts{};  // of each block, or `size` if it has none
        Crew crew([&](std::size_t block) {
            const std::size_t first = verified + (block * wideBlock);
            const std::size_t last = std::min(first + wideBlock, guessed);
            const std::size_t doubt = verifier_.firstDoubt({values, last}, first);
            doubts[block] = doubt < last ? doubt : size;
        });

        // From `end` on, the guesses are known to be wrong or out of reach.
        for (std::size_t end = size; verified < end;) {
            const std::size_t helpers = batch_ >= leastSharedBatch ? helpersFor(threads) : 0;
            const std::size_t blocks = (guessed - verified + wideBlock - 1) / wideBlock;
            const std::size_t goal = blocks == 0 || helpers > 0 ? std::min(guessed + batch_, end) : guessed;
            planes_.prepare({values, guessed}, verified, goal);
            planes_.trustBelow(verified);  // in case the job throws
            crew.hire(blocks > 1 ? helpers : 0);
            crew.start(blocks);
            const std::size_t reached = guesser_.guess(values, guessed, goal, pacer);
            while (crew.help()) {
                pacer.report();
            }
            crew.await();

            end = reached < goal ? reached : end;
            for (const std::size_t doubt : std::span(doubts).first(blocks)) {
                end = std::min(end, doubt);
            }
            verified = std::min(guessed, end);
            guessed = std::min(reached, end);
            planes_.trustBelow(guessed);
            if (blocks > 0) {
                batch_ = end < size ? wideBlock : std::min(2 * batch_, largestBatch);
            }
            store.publish(verified);
            pacer.reach(verified);
        }
    }

private:
    Planes planes_;
    Guesser guesser_;
    Verifier verifier_;
    std::size_t batch_ = kernels::wideBlock;  // grows while guesses hold, so that a wrong one wastes little
};

}  // namespace

// A game with splits takes the sparse method while rare heaps keep away, and the dense one for the rest.
class SgTable::Builder {
public:
    explicit Builder(HeapRules rules) : rules_(std::move(rules)) {}
    explicit Builder(HeapCode code) : coded_(std::make_unique<CodeMex>(std::move(code))) {}

    [[nodiscard]] std::span<const std::uint16_t> values() const { return store_.verified(); }

    void extend(std::size_t size, const Job& job) {
        if (size > limits::tabledHeaps) {
            throw std::length_error("SgTable::extend past limits::tabledHeaps");
        }
        if (size <= store_.size()) {
            return;
        }
        Pacer pacer(job, size);
        pacer.reach(store_.size());
        pacer.report();
        store_.reserve(size);
        if (coded_) {
            extendByCode(size, pacer);
        } else if (rules_.leavingTwo.empty() || rules_.takesSquares) {
            extendByTakes(rules_, store_, size, pacer);
        } else {
            extendBySplits(size, job.budget().threads, pacer);
        }
    }

private:
    void extendByCode(std::size_t size, Pacer& pacer) {
        for (std::size_t heap = store_.size(); heap < size; ++heap) {
            store_.data()[heap] = coded_->next(values(), pacer);
            store_.publish(heap + 1);
            pacer.reach(heap + 1);
        }
    }

    void extendBySplits(std::size_t size, unsigned threads, Pacer& pacer) {
        while (store_.size() < size) {
            std::size_t goal = store_.size() + 1;
            if (suitsSparse()) {
                prepareSparse(pacer);
                goal = std::min({size, replanAt_, store_.size() + heapsPerCensus});
                sparse_->advance(store_, goal, threads, pacer);
                lastDoubt_ = store_.size() < goal ? store_.size() : lastDoubt_;
                teamFrom_ = store_.size() + denseRunBeforeTeam;
            } else if (store_.size() >= teamFrom_ && size - store_.size() >= denseRunBeforeTeam &&
                       helpersFor(threads) > 0) {
                extendByTeam(size, std::min(helpersFor(threads), mostDenseHelpers), pacer);
            }
            if (const std::size_t heap = store_.size(); heap < goal) {
                store_.data()[heap] = dense_.next(values(), pacer);
                store_.publish(heap + 1);
                pacer.reach(heap + 1);
            }
        }
    }

    void extendByTeam(std::size_t size, std::size_t helpers, Pacer& pacer) {
        DenseTeam team(dense_, store_, size, helpers);
        while (store_.size() < size && !suitsSparse() && !team.isWasteful()) {
            team.work(pacer);
        }
        if (team.isWasteful()) {
            teamFrom_ = store_.size() + (store_.size() / 2);
        }
    }

    // Whether the sparse method should take the next heaps.
    bool suitsSparse() {
        const std::size_t size = store_.size();
        if (size < firstSparseHeap_) {
            return false;
        }
        if (!census_) {
            census_ = std::make_unique<Census>(rules_);
        }
        census_->update(values());
        // A wrong guess wastes a block. Try again after dense heaps that cost as much have all been common.
        const std::size_t calm = size - std::max(census_->lastRare(), lastDoubt_);
        if (calm < 8 * kernels::wideBlock * census_->rareCount() / size) {
            return false;
        }
        return Planes::countFor(census_->space(), census_->largest()) * Planes::stride <=
               std::max(planeAllowance, size);
    }

    void prepareSparse(Pacer& pacer) {
        const std::size_t size = store_.size();
        const SparseSpace space = census_->space();
        const std::size_t planeCount = Planes::countFor(space, census_->largest());
        if (!sparse_ || size >= replanAt_ || sparse_->planes().space() != space ||
            sparse_->planes().count() != planeCount) {
            sparse_.reset();  // first, so that two sets of planes are never held
            sparse_ = std::make_unique<SparseSolver>(rules_, space, planeCount, values(), pacer);
            replanAt_ = growthPerPlan * size;
        }
        sparse_->learn(values().first(census_->lastRare() + 1), pacer);
    }

    HeapRules rules_;
    std::size_t firstSparseHeap_ = firstSparseHeap(rules_);
    ValueStore store_;
    std::unique_ptr<CodeMex> coded_;  // instead of the rules
    DenseMex dense_{rules_};
    std::unique_ptr<Census> census_;
    std::unique_ptr<SparseSolver> sparse_;
    std::size_t replanAt_ = 0;
    std::size_t lastDoubt_ = 0;
    std::size_t teamFrom_ = leastSparseHeap + denseRunBeforeTeam;
};

SgTable::SgTable(HeapRules rules) : builder_(std::make_unique<Builder>(std::move(rules))) {}

SgTable::SgTable(HeapCode code) : builder_(std::make_unique<Builder>(std::move(code))) {}

SgTable::~SgTable() = default;

std::span<const std::uint16_t> SgTable::values() const { return builder_->values(); }

void SgTable::extend(std::size_t size, const Job& job) { builder_->extend(size, job); }

}  // namespace nimscope
