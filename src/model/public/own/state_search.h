#pragma once

#include "model/public/own/option_list.h"
#include "model/solve/misere/list_table.h"
#include "model/values/form_table.h"

namespace nimscope::own {

// Walks all that can follow a state, on a stack of its own because a game may be very deep. It remembers what it
// has found. One thread at a time may use it, and its work answers to that thread's JobScope. An exception leaves
// it fit only to be destroyed.
class StateSearch : Pinned {
public:
    // The rules must outlive the search.
    explicit StateSearch(const Rules& rules) : rules_(rules) {}

    // Both throw Error if some state can follow itself.
    [[nodiscard]] Value valueOf(StateView cell);
    void checkEnds(StateView cell);

    [[nodiscard]] std::size_t bytes() const { return forms_.bytes(); }

private:
    using Id = misere::Id;
    // Each stage includes those before it.
    enum class Known : std::uint8_t { Nothing, Ends, Value };

    struct Note {
        std::uint32_t value = 0;  // the SG value in an impartial game, and otherwise a FormId
        Known known = Known::Nothing;
        bool open = false;  // it is on the line
    };
    // A state on the line of play that is being followed, and where its own entries start.
    struct Frame {
        Id state;
        std::array<std::size_t, 2> options;  // for each player
        std::size_t waiting;
    };

    Id solve(StateView cell, Known goal);
    void enter(Id state, Known goal);
    void leave(Known goal);
    [[nodiscard]] std::uint32_t valueFromOptions(const Frame& frame);
    void checkBudget();

    const Rules& rules_;
    misere::Effort effort_;
    misere::ListTable<Count, Note> states_{effort_};
    FormTable forms_;
    OptionList list_{OptionList::Names::Dropped};
    std::vector<Frame> line_;
    std::vector<Id> options_;  // of the line's states; each is its parts, and then noId
    std::vector<Id> waiting_;  // those parts that are still to be looked at
};

}  // namespace nimscope::own
