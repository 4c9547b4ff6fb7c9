#pragma once

#include <stop_token>

#include "model/solve/outcome/proof_table.h"
#include "model/support/job.h"

namespace nimscope {

// The threads of one search, and what they share. All work on the same question from its start, and each puts off
// a position that another is in (Weill's ABDADA), so they spread over the tree and meet in the table.
//
// The work goes in rounds. When the table is due to grow, every thread drops what it is doing, and then starts
// again; what was proved is in the table, so it is soon back where it was.
class Team : Pinned {
public:
    // One thread's part in a round.
    class Seat {
    public:
        [[nodiscard]] std::size_t number() const { return number_; }
        [[nodiscard]] ProofTable& table() const { return team_.table_; }
        [[nodiscard]] std::uint64_t positions() const { return positions_; }
        // Counts a position, and throws if the round is over or the job is.
        void tick() {
            if (++positions_ % ticksAtOnce == 0) {
                team_.check(*this);
            }
        }
        // Ends the round for every thread.
        [[noreturn]] void endRound() const;

        [[nodiscard]] bool isTaken(Fingerprint print) const {
            return hasCompany_ && markOf(print).load(std::memory_order_relaxed) == tagOf(print);
        }
        // These two are only hints, so a mark may be lost.
        void take(Fingerprint print) const { mark(print, tagOf(print)); }
        void release(Fingerprint print) const { mark(print, 0); }

    private:
        friend class Team;
        Seat(Team& team, std::size_t number, bool hasCompany)
            : team_(team), number_(number), hasCompany_(hasCompany) {}

        static std::uint32_t tagOf(Fingerprint print) { return static_cast<std::uint32_t>(print >> 64U) | 1U; }
        [[nodiscard]] std::atomic<std::uint32_t>& markOf(Fingerprint print) const {
            return team_.marks_[static_cast<std::size_t>(print) % team_.marks_.size()];
        }
        void mark(Fingerprint print, std::uint32_t tag) const {
            if (hasCompany_) {
                markOf(print).store(tag, std::memory_order_relaxed);
            }
        }

        Team& team_;
        std::size_t number_;
        bool hasCompany_;
        std::uint64_t positions_ = 0;
    };

    explicit Team(const Budget& budget);

    [[nodiscard]] std::size_t size() const { return size_; }
    // Returns the memory that each thread may keep beside the table.
    [[nodiscard]] std::size_t bytesForEach() const { return budget_.bytes() / 3 / size_; }

    // Returns the answer of the first thread to find it. The caller has seat 0, and must be inside a JobScope.
    std::uint64_t ask(const std::function<std::uint64_t(Seat&)>& question);

private:
    static constexpr std::uint64_t ticksAtOnce = 64;

    std::optional<std::uint64_t> playRound(const std::function<std::uint64_t(Seat&)>& question, bool together);
    void check(const Seat& seat);
    [[nodiscard]] bool isDueToGrow() const;

    Budget budget_;
    std::size_t size_;
    ProofTable table_;
    std::vector<std::atomic<std::uint32_t>> marks_;
    std::atomic<std::uint64_t> positions_ = 0;
    std::stop_source round_;
};

}  // namespace nimscope
