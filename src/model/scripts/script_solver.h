#pragma once

#include <variant>

#include "model/scripts/script_runner.h"
#include "model/values/form_table.h"

namespace nimscope {

// Finds the values of a script's states, and remembers them. One thread at a time may use it.
// It keeps its own stack, so a line of play can be as long as memory allows.
class ScriptSolver final : private ScriptRunner::Taker {
public:
    ScriptSolver(const Script& script, const Job& job);

    [[nodiscard]] std::size_t bytes() const;

    // While it exists the solver may be used, within one budget.
    class Search : Pinned {
    public:
        Search(ScriptSolver& solver, const Job& job);
        ~Search();

        // Throws Error at a mistake in the script, a cycle of moves, or the end of the budget.
        [[nodiscard]] Value valueOf(const Tuple& state);
        // The same, but a mistake or a cycle is the answer for this state, and the search can go on with others.
        [[nodiscard]] std::variant<Value, StateFailure> attempt(const Tuple& state);

    private:
        ScriptSolver& solver_;
        Sandbox::Watch watch_;
    };

private:
    // An SG value or a FormId, or one of these.
    using Entry = std::uint32_t;
    static constexpr Entry unseen = UINT32_MAX;
    // On the line of play that is being followed.
    static constexpr Entry open = ScriptRunner::Shortcut::firstUnknown;

    struct Hash {
        std::size_t operator()(const Tuple& state) const;
    };
    struct Frame {
        Tuple state;
        bool opened = false;
    };

    [[nodiscard]] Entry find(const Tuple& state) const;
    void store(const Tuple& state, Entry entry);
    void take(std::span<const Tuple> option) override;
    Entry solve(const Tuple& root);
    // Empty if some options are not solved yet. Those are then in `missing_`.
    std::optional<Entry> combine(const Tuple& state);
    void checkMemory() const;
    // Empties the stack. The states that were open are then as good as unseen.
    void leaveLineOfPlay();
    // The line of play from the first frame that has this state on, or all of it.
    [[nodiscard]] std::string lineOfPlay(const std::optional<Tuple>& from) const;
    [[nodiscard]] Message whereabouts() const;

    ScriptRunner runner_;
    bool impartial_;
    bool single_;  // a state is one count
    const Sandbox::Watch* watch_ = nullptr;
    std::size_t mostBytes_ = 0;
    int line_ = 0;              // at which a state that is not solved was last offered
    std::vector<Entry> small_;  // for single counts, by count
    tsl::robin_map<Tuple, Entry, Hash> others_;
    tsl::robin_map<Tuple, StateFailure, Hash> failed_;  // in this search
    FormTable forms_;
    std::vector<Frame> stack_;
    std::vector<Tuple> missing_;
    std::vector<FormId> options_;
    std::vector<std::uint64_t> seenAt_{0, 0};  // for each SG value, the last expansion in which an option had it
    std::uint64_t expansion_ = 0;
};

}  // namespace nimscope
