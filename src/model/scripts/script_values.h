#pragma once

#include <atomic>
#include <variant>

#include "model/core/ruleset.h"
#include "model/scripts/search/script_solver.h"

namespace nimscope {

// A script's values, for any thread. One thread solves at a time. What has been tabled can be read meanwhile.
class ScriptValues final : public Sequence, public ValueMap {
public:
    ScriptValues(std::shared_ptr<const Script> script, Items parameters)
        : script_(std::move(script)), parameters_(std::move(parameters)) {}

    // Calls `step` with a search and each index below `count`, once no other thread is solving.
    void search(std::size_t count, const std::function<void(ScriptSolver::Search&, std::size_t)>& step,
                const Job& job) const;
    [[nodiscard]] bool isBusy() const { return users_ > 0; }

    // For an impartial game of one count.
    [[nodiscard]] Count known() const override { return known_; }
    [[nodiscard]] std::uint64_t at(Count n) const override { return (*chunks_[n / chunkSize])[n % chunkSize]; }
    void reach(Count n, const Job& job) const override;
    [[nodiscard]] std::optional<PeriodReport> provedPeriod() const override { return std::nullopt; }
    [[nodiscard]] Count quickReach() const override { return 0; }

    // For a game of two counts.
    [[nodiscard]] Count side() const override { return 255; }
    [[nodiscard]] bool covers(Count first, Count second) const override;
    void fill(Count first, Count second, const Job& job) const override;
    [[nodiscard]] Value at(Count first, Count second) const override;
    [[nodiscard]] std::optional<Gap> gapAt(Count first, Count second) const override;

private:
    // Chunks never move, so they can be read while others are added.
    static constexpr std::size_t chunkSize = 1U << 14U;
    using Chunk = std::array<std::uint32_t, chunkSize>;

    [[nodiscard]] Count searchOn(const Job& job) const override;

    std::shared_ptr<const Script> script_;
    Items parameters_;
    mutable std::timed_mutex solving_;
    mutable std::atomic<int> users_ = 0;
    mutable std::unique_ptr<ScriptSolver> solver_;
    mutable std::array<std::unique_ptr<Chunk>, limits::tabledHeaps / chunkSize> chunks_;
    mutable std::atomic<Count> known_ = 0;
    mutable std::mutex mapMutex_;
    // By the first count, and then by the second.
    mutable std::vector<std::vector<std::variant<Value, StateFailure>>> map_;
};

}  // namespace nimscope
