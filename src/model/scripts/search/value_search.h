#pragma once

#include <variant>

#include "model/scripts/search/script_graph.h"
#include "model/values/form_table.h"

namespace nimscope {

// Finds the SG values or canonical forms of a script's states, and remembers them. It keeps its own stack, so a
// line of play can be as long as memory allows. The script is asked about each state once.
class ValueSearch final : private ScriptRunner::Taker {
public:
    using Node = ScriptGraph::Node;

    explicit ValueSearch(ScriptGraph& graph) : graph_(graph), impartial_(graph.signature().sameMoves) {}

    // The node must be one state. Throws Error at a mistake in the script, a cycle, or the end of the budget.
    [[nodiscard]] Value valueOf(Node state);
    // The same, but a mistake or a cycle is the answer for this state, and the search can go on with others.
    [[nodiscard]] std::variant<Value, StateFailure> attempt(Node state);
    void forgetFailures() {
        if (!failed_.empty()) {
            failed_.clear();
        }
    }
    // Gives back the memory that only one search needs.
    void tidy();
    [[nodiscard]] std::size_t bytes() const;

private:
    // An SG value or a FormId, or one of these.
    using Entry = std::uint32_t;
    static constexpr Entry unseen = UINT32_MAX;
    // On the line of play that is being followed.
    static constexpr Entry open = ScriptRunner::Shortcut::firstUnknown;
    static constexpr std::uint32_t rightsNotes = UINT32_MAX;

    struct Frame {
        Node state;
        bool opened = false;
        std::size_t notes = 0;  // where its own begin
    };

    bool take(const ScriptRunner::Offer& offer) override;
    void list(Frame& frame);
    [[nodiscard]] Entry combine(const Frame& frame);
    [[nodiscard]] Entry add(Entry sum, Entry part) { return impartial_ ? sum ^ part : forms_.add(sum, part); }

    ScriptGraph& graph_;
    bool impartial_;
    ByState<Entry> entries_{unseen};
    tsl::robin_map<Node, StateFailure> failed_;
    FormTable forms_;
    std::vector<Frame> stack_;
    // The options of the opened frames. Each is the number of its unsolved parts, the sum of its other parts, and
    // then those nodes. rightsNotes stands between Left's and Right's.
    std::vector<std::uint32_t> notes_;
    std::vector<std::pair<Wide, Node>> missing_;  // each with its size
    std::vector<FormId> options_;
    std::vector<std::uint64_t> seenAt_{0, 0};  // for each SG value, the last stamp at which an option had it
    std::uint64_t stamp_ = 0;
};

}  // namespace nimscope
