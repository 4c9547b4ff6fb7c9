#pragma once

#include <variant>
#include <vector>

#include "model/solve/analysis.h"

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

// One step of the reasoning.
struct Step {
    Message heading;
    std::vector<Message> sentences = {};
    std::vector<CellRef> cells = {};  // what it is about
    std::variant<std::monostate, MexStrip, Ledger, NumberLine, OptionLists> picture = {};
    std::optional<SumMove> move = {};        // set if it gives a move away
    std::vector<std::size_t> vertices = {};  // on a graph, those of its cell that it is about
};

// What to take as the example, where the reasoning needs one.
struct Interest {
    std::optional<CellRef> cell;
    std::optional<SumMove> move;  // any legal move of the mover
};

// Why the position has its outcome. There are at most 16 steps, however large it is. Those
// about moves come last.
[[nodiscard]] std::vector<Step> explain(const Analysis& analysis, Player mover, const Interest& interest,
                                        const Job& job = {});

// Why a move loses, or only draws where another wins. It tells nothing of the mover's other moves.
struct Refutation {
    std::optional<SumMove> reply;  // there is none if the move ends the game
    Message leaves;                // a sentence on what the move leaves
    Message answer;                // and one on the reply
    bool draws = false;            // it throws away the win, but does not lose
};
// Returns nothing if the move wins, or draws where nothing wins. It must be legal.
[[nodiscard]] std::optional<Refutation> refute(const Position& position, Player mover, const SumMove& move,
                                               const Job& job = {});

// The engine: returns a winning move if there is one, the quickest where play could go round, or else a drawing
// one. If not, it returns the move that leaves the smallest share of winning replies, out of a sample if there are
// many; or, where that would take long, the one that looks best. It returns nothing if the player cannot move.
[[nodiscard]] std::optional<SumMove> chooseMove(const Analysis& analysis, Player player, const Job& job = {});

}  // namespace nimscope
