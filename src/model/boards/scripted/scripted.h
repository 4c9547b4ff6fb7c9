#pragma once

#include <functional>
#include <map>

#include "model/boards/counts/counts.h"
#include "model/boards/scripted/items.h"

namespace nimscope {

// How a script wants its pieces to look.
struct PieceLooks {
    bool asNumbers = false;  // a count is a number on a card, and not a pile of so many counters
    // By letter: one of the `named` looks, or else a short text to be shown as it is.
    std::map<char, std::string> letters = {};
    // How the counters of a count lie: in a pile, in an open box, or as dots through which a move draws a loop.
    enum class Counters : std::uint8_t { Pile, Box, Dots };
    Counters counters = Counters::Pile;

    static constexpr std::array<std::string_view, 9> named{
        "empty", "block", "disc", "left", "right", "left skier", "left jumper", "right skier", "right jumper"};
};

// The board of a scripted game. Each cell is one state of the script: counts, a list, a word or a grid. A move is
// a Choice from the sorted options of a cell, whose list is the mover's side. ScriptedGame says what it leads to.
//
// Counts are kept as they are, unless there is a score. Any other cell is its length, its lead, and its whole
// state.
class Scripted final : public Counts {
public:
    struct Setup {
        StateType state;
        bool negatives = true;  // whether a count may be below 0
        bool scored = false;
        // With a start: what is typed, and the function from that to the whole first state. It throws Error.
        std::optional<StateType> typed = {};
        std::function<Items(ItemsView typed)> start = {};
        std::string letters = {};  // of words and grids, as far as they are known; the first is the blank one
        PieceLooks looks = {};
        std::string strays = {};  // see readItems()
    };

    explicit Scripted(Setup setup);

    void read(Scanner& scanner, State& state) const override;
    void write(StateView state, std::string_view lead, std::string& text) const override;

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const StateType& type() const { return setup_.state; }
    [[nodiscard]] ItemsView wholeOf(StateView state, std::size_t cell) const;
    [[nodiscard]] ItemsView itemsOf(StateView state, std::size_t cell) const {
        return type().itemsIn(wholeOf(state, cell));
    }
    // Left's points so far, less Right's.
    [[nodiscard]] Item leadOf(StateView state, std::size_t cell) const;
    // Returns a state of one cell. It sorts a multiset, and throws Error past a limit. Extras that are not given
    // are 0.
    [[nodiscard]] State cellWith(ItemsView items, Wide lead = 0, ItemsView extras = {}) const;
    [[nodiscard]] State cellWithWhole(ItemsView whole, Wide lead = 0) const {
        return cellWith(type().itemsIn(whole), lead, type().extrasIn(whole));
    }
    // Returns the state with other items in one cell.
    [[nodiscard]] State withItems(StateView state, std::size_t cell, ItemsView items) const;

private:
    [[nodiscard]] std::vector<Items> readStates(Scanner& scanner) const;
    void readExtras(Scanner& scanner, Items& items) const;
    [[nodiscard]] std::optional<Items> readSize(Scanner& scanner) const;
    // Whether a state differs from what is typed in its number of counts, and so needs no "=" to mark it.
    [[nodiscard]] bool isToldByLength() const;

    Setup setup_;
};

}  // namespace nimscope
