#pragma once

#include "model/game/grid.h"
#include "model/game/searched_ruleset.h"

namespace nimscope {

class FormTable;
class GridSearch;

// The base of the games on a grid of squares. A move is from square a to square b, or covers both.
class GridRuleset : public SearchedRuleset {
public:
    struct Piece {
        char letter;  // in the notation
        Square content;
    };
    using Region = std::vector<std::size_t>;

    // The first piece fills a new square. `dead` is what no move involves, and parts the regions.
    GridRuleset(Description description, std::vector<Piece> pieces, Square dead);

    // What a square becomes when it is clicked in the editor.
    [[nodiscard]] Square after(Square content) const;
    [[nodiscard]] State resized(StateView state, Count rows, Count columns) const;
    // The independent parts, in the order of Evaluation::parts. By default, what is connected and not dead.
    [[nodiscard]] virtual std::vector<Region> regionsOf(GridView grid) const;

    void read(Scanner& scanner, State& state) const final;
    void write(StateView state, bool negated, std::string& text) const final;
    [[nodiscard]] std::string spell(StateView state, const Move& move) const final;
    [[nodiscard]] bool isQuick(StateView state) const final;
    [[nodiscard]] std::vector<Message> introduce(StateView state, std::size_t cell, std::size_t number) const final;

protected:
    // The board that "3x4" stands for.
    [[nodiscard]] virtual State startingBoard(Count rows, Count columns) const;
    [[nodiscard]] virtual std::unique_ptr<GridSearch> makeSearch(FormTable& table, GridView size) const = 0;
    [[nodiscard]] Evaluation evaluate(StateView state) const final;

    // "b3": a letter for the column, and the row counted from the top.
    [[nodiscard]] static Message nameOf(StateView state, std::size_t square);

private:
    void readRows(Scanner& scanner, State& state) const;
    void evaluateRegion(GridView grid, const Region& region, Evaluation& evaluation) const;

    std::vector<Piece> pieces_;
    Square dead_;
};

// a to z, then aa, ab and so on.
[[nodiscard]] std::string columnName(std::size_t column);

}  // namespace nimscope
