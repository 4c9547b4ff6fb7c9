#pragma once

#include <map>

#include "model/core/position.h"
#include "model/solve/misere/list_table.h"

namespace nimscope::misere {

// Returns the size of a cell that is a heap of Nim or a bare nimber.
[[nodiscard]] std::optional<Count> nimHeapAt(const Ruleset& ruleset, StateView state, std::size_t cell);
// Returns the move that lowers such a cell.
[[nodiscard]] Move nimMove(const Ruleset& ruleset, std::size_t cell, Count from, Count to);

// Returns whether each cell is a game of its own. If not, the whole state is one part.
[[nodiscard]] inline bool fallsIntoCells(const Ruleset& ruleset) {
    return !ruleset.board().isOneCell() && !ruleset.board().isRow();
}
[[nodiscard]] inline std::size_t partsIn(const Ruleset& ruleset, StateView state) {
    return fallsIntoCells(ruleset) ? ruleset.board().cellsIn(state) : 1;
}

// Calls `visit` with the component and the CellRef of each part.
void forEachPart(const Position& position, const auto& visit) {
    std::size_t visited = 0;
    for (std::size_t index = 0; index < position.components().size(); ++index) {
        const Component& game = position[index];
        for (std::size_t cell = 0, parts = partsIn(*game.ruleset, *game.state); cell < parts; ++cell) {
            visit(game, CellRef{index, cell});
            if (++visited % 65536 == 0) {
                JobScope::check();
            }
        }
    }
}

// Numbers the independent parts of a sum and all that can follow them, such as single heaps or whole boards. A sum
// is a sorted list of such numbers. It knows the moves, and nothing of who wins.
class Parts : Pinned {
public:
    using OptionVisitor = std::function<void(const Move&, const Ids& option)>;

    explicit Parts(Effort& effort) : effort_(effort), parts_(effort), lists_(effort) {}

    [[nodiscard]] Effort& effort() const { return effort_; }
    [[nodiscard]] std::size_t size() const { return parts_.size(); }

    Id nimHeap(Count size) { return parts_.idOf(std::array{nim, size}); }
    [[nodiscard]] std::optional<Count> nimSize(Id part) const;
    Id partAt(const Component& game, std::size_t cell) { return partAt(gameOf(game), *game.state, cell); }
    // Returns each distinct part of a position, and how often it occurs.
    std::map<Id, Count> census(const Position& position);
    // Returns the ruleset, or null for Nim, and the state.
    [[nodiscard]] std::pair<const Ruleset*, StateView> contentOf(Id part) const {
        return {games_[parts_[part][0]].first, parts_[part].subspan(1)};
    }

    // The part must not be a Nim heap. Its moves are in cell 0, if it is a cell.
    void forEachOption(Id part, Player player, const OptionVisitor& visit);
    // Returns the distinct options, each of which sum() turns into its parts.
    IdsView options(Id part, Player player);
    [[nodiscard]] IdsView sum(Id option) const { return lists_[option]; }
    // Returns whether options() has shown that neither player can move in it.
    [[nodiscard]] bool isKnownDead(Id part) const;

    // Calls `finish` for the part and each one that can follow it, the later ones first, but for none that
    // `isDone`. Returns false as soon as `finish` does. The part must be impartial.
    bool walk(Id root, const std::function<bool(Id)>& isDone, const std::function<bool(Id)>& finish);

private:
    using Game = std::pair<const Ruleset*, bool>;  // and whether it is negated
    static constexpr Count nim = 0;

    Count gameOf(const Component& component);
    Id partAt(Count game, StateView state, std::size_t cell);

    Effort& effort_;
    std::vector<Game> games_{{nullptr, false}};
    std::map<Game, Count> gameNumbers_;
    ListTable<Count, std::array<Answer, 2>> parts_;  // a game and its state; each player's list of options
    ListTable<Id, bool> lists_;
    State key_;
};

[[nodiscard]] Error playRepeats();

}  // namespace nimscope::misere
