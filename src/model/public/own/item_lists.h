#pragma once

#include "model/core/board_kind.h"

// Games that a program adds through the installed header game.h. Their messages are never shown in the window, so
// they are not translated.
namespace nimscope::own {

// One state, as the program sees it.
using Items = std::vector<std::int64_t>;

// A cell is its own length, and then the items.
void appendCell(const Items& items, State& cells);
[[nodiscard]] Items itemsOf(StateView cell);

void forEachCell(StateView cells, const auto& visit) {
    for (; !cells.empty(); cells = cells.subspan(cells.front())) {
        visit(cells.first(cells.front()));
    }
}

// Returns "name(1,2) + name(3)", or "0" for no cells.
[[nodiscard]] std::string termsOf(std::string_view name, StateView cells);

// Each cell is a list of integers, and a term such as name(3,-1,4). No window draws it, so it is not in AllKinds. A
// move is a Choice from one player's options.
class ItemLists final : public BoardKind {
public:
    ItemLists() : BoardKind({.name = phrase("Notation", "term %1"), .varying = true}) {}

    void read(Scanner& scanner, State& state) const override;
    void write(StateView state, std::string_view lead, std::string& text) const override;
};

}  // namespace nimscope::own
