#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "model/core/move.h"
#include "model/support/message.h"

// The steps of Why, and their pictures, as data.
namespace nimscope {

// Which of 0, 1, 2, ... the options have. The mex is the first that they lack.
struct MexStrip {
    std::vector<bool> present;
    std::uint64_t mex = 0;
};

// A sum set out in rows, the last of which is the total.
struct Ledger {
    struct Row {
        Message label;
        Message value;
        std::string bits = {};  // for a nim-sum, of one length in every row
    };

    std::vector<Row> rows;
};

// A bag's value between the players' best options. A player who cannot move has none.
struct NumberLine {
    std::optional<Message> left;
    Message value;
    std::optional<Message> right;
};

// A game's options on the way to its canonical form.
struct OptionLists {
    enum class Fate : std::uint8_t { Kept, Dominated, Reversed, New };

    struct Entry {
        Message value;
        Fate fate = Fate::Kept;
    };

    std::array<std::vector<Entry>, 2> sides;  // Left's and Right's
    std::array<std::size_t, 2> unlisted{};
};

// A small table, such as heaps in columns or a table of nim products. The rows may differ in length.
struct Tableau {
    // A Lit entry is the one to look at. A Filled one is solid, like a square of chocolate or a coin.
    enum class Look : std::uint8_t { Plain, Label, Faint, Lit, Filled };

    struct Entry {
        Message text = {};
        Look look = Look::Plain;
    };

    std::vector<std::vector<Entry>> rows;
    bool lastIsTotal = false;  // the last row stands below a line
    Message caption = {};      // says what the looks mean
};

// One step of the reasoning.
struct Step {
    Message heading;
    std::vector<Message> sentences = {};
    std::vector<CellRef> cells = {};  // what it is about
    std::variant<std::monostate, MexStrip, Ledger, NumberLine, OptionLists, Tableau> picture = {};
    std::optional<SumMove> move = {};        // set if it gives a move away
    std::vector<std::size_t> vertices = {};  // on a graph, those of its cell that it is about
};

}  // namespace nimscope
