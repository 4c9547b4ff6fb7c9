#pragma once

#include "model/solve/outcome/arena.h"
#include "model/solve/outcome/team.h"
#include "model/solve/outcome/value_sums.h"

namespace nimscope {

// One thread's search for the winner of a sum of boards and known values. It stops at the first winning move.
class Duel : Pinned {
public:
    // How a position looks to the player who has just moved to it.
    struct Glance {
        std::optional<bool> wins;
        std::int64_t promise = 0;
    };

    explicit Duel(FormTable& table) : table_(table), sums_(table) {}

    // Sets up an empty sum. `checkRoom` is called now and then, and may throw.
    void begin(Team::Seat& seat, std::function<void()> checkRoom);
    void add(const Value& value);
    void add(BoardArena& arena, const BitPlanes& planes, bool negated);

    [[nodiscard]] bool wins(Player first);
    // With `beside`, the sum has an infinitesimal part that was not added.
    [[nodiscard]] Glance glance(Player moved, bool beside = false);

    [[nodiscard]] std::size_t bytes() const { return sums_.bytes(); }

private:
    struct Board {
        BoardArena* arena = nullptr;
        bool negated = false;
        BitPlanes planes{};
        BoardArena::Digest digest;

        [[nodiscard]] Player roleOf(Player player) const { return negated ? opponent(player) : player; }
    };
    // A move, as what it leaves of one board and of the sum of values.
    struct Step {
        BitPlanes planes{};
        BoardArena::Digest digest;
        Fingerprint key = 0;
        ValueSums::Id sum = ValueSums::zero;
        std::uint32_t board = noBoard;
        std::uint16_t move = 0;
    };
    static constexpr std::uint32_t noBoard = UINT32_MAX;

    bool search(Player mover, Fingerprint key, std::size_t depth);
    bool listSteps(Player mover);
    bool siftSteps(Player mover, std::size_t first);
    bool rankSteps(Player mover, std::size_t base);
    bool trySteps(Player mover, std::size_t base, std::size_t depth);
    // The step is read only before the search goes deeper, which may move the stack.
    bool winsBy(Player mover, const Step& step, std::size_t depth);

    void digest(Step& step, Player moved);
    [[nodiscard]] Fingerprint keyAfter(const Step& step, Player next) const;
    [[nodiscard]] bool isSurelyAhead(Player player, ValueSums::Id sum, int spare);
    [[nodiscard]] bool surelyWins(const Step& step, Player moved, bool infinitesimal = false);
    [[nodiscard]] bool surelyLoses(const Step& step, Player moved);
    [[nodiscard]] std::optional<bool> provedOn(const Step& step) const;
    [[nodiscard]] std::int64_t promiseOf(const Step& step, Player moved) const;
    [[nodiscard]] Step standingStill(Player moved) const;
    void forEachLiveBoard(const Step& step, const auto& visit) const;

    FormTable& table_;
    ValueSums sums_;
    Team::Seat* seat_ = nullptr;
    std::function<void()> checkRoom_;
    std::vector<Board> boards_;
    ValueSums::Id sum_ = ValueSums::zero;
    std::vector<Step> steps_;                                  // a stack, shared by all the levels of the search
    std::vector<std::pair<std::int64_t, std::size_t>> order_;  // likewise
    std::vector<BoardArena::Option> options_;
    std::vector<FormId> values_;
    std::array<std::array<std::int32_t, BoardArena::moveKeys>, 2> records_{};  // how well each move has done lately
};

}  // namespace nimscope
