#pragma once

#include "model/solve/outcome/grid_arena.h"
#include "model/solve/search/searched_ruleset.h"

namespace nimscope {

// The part of GridGame that does not depend on a game's moves: regions, spelling and explanation.
class GridRuleset : public Offering<SearchedRuleset, Regions, Explained, BoardSearches> {
public:
    // These are as in BitRules.
    struct Geometry {
        std::size_t picks;
        std::size_t steps;
        std::size_t quickSquares;
        bool turnSwapsPlayers;
    };

    // It gives the description its board.
    GridRuleset(Description description, Grid::Setup setup, Geometry geometry);

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override;
    [[nodiscard]] bool isQuick(StateView state) const final;
    [[nodiscard]] std::vector<Region> regionsOf(StateView state) const final;
    [[nodiscard]] std::vector<Value> knownRegionValues(StateView state) const final;
    [[nodiscard]] Argument argue(const Example& example) const final;
    [[nodiscard]] std::vector<Part> partsOf(StateView state) const final;

protected:
    [[nodiscard]] Evaluation evaluate(StateView state, const Job& job) const final;
    // Finds the canonical forms of a grid that is within limits::regionBits.
    [[nodiscard]] virtual Evaluation search(GridView grid) const = 0;
    // Puts the names of a move's squares in the places of %1, %2 and so on.
    [[nodiscard]] Message withSquares(Message words, StateView state, const Move& move) const;

private:
    Geometry geometry_;
};

// The base of a game on a grid of squares. `Rules` derives from BitRules.
template <typename Rules>
class GridGame : public GridRuleset {
public:
    GridGame(Description description, Grid::Setup setup)
        : GridRuleset(std::move(description), std::move(setup),
                      {Rules::picks, Rules::steps, Rules::quickSquares, Rules::turnSwapsPlayers}) {}

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const final {
        withBits<LongWord>(GridView(state), [&](const auto& grid, const auto& board) {
            Rules::forEachMove(grid, board, player,
                               [&](const auto&... squares) { visit(moveOn(grid, player, squares...)); });
        });
    }

    void play(State& state, const Move& move) const final {
        withBits<LongWord>(GridView(state), [&]<typename Word>(const BitGrid<Word>& grid, const auto& before) {
            std::array<Word, Rules::picks> squares;
            std::ranges::generate(squares,
                                  [&, place = move.places.begin()]() mutable { return grid.bitOf(*place++); });
            const bool isRights = Rules::laysOwnStone && move.places[Rules::picks % 3] == stoneOf(Player::Right);
            const auto after = playedOn<Rules>(before, isRights ? Player::Right : Player::Left, squares);
            for (std::size_t plane = 0; plane < Rules::planes; ++plane) {
                forEachBit(after[plane] ^ before[plane], [&](const Word& bit) {
                    const Count square = grid.squareOf(bit);
                    setSquare(state, square, GridView(state)[square] ^ (Count{1} << plane));
                });
            }
        });
    }

    [[nodiscard]] bool isAllSmall() const final { return Rules::allSmall; }

    [[nodiscard]] std::unique_ptr<BoardArena> makeArena(GridView size, FormTable& table) const final {
        std::unique_ptr<BoardArena> arena;
        withBits<DoubleWord>(size, [&]<typename Word>(const BitGrid<Word>& grid, const auto& /*board*/) {
            arena = std::make_unique<GridArena<Rules, Word>>(table, grid, fingerprintOf(description().notation()));
        });
        return arena;
    }

protected:
    [[nodiscard]] Evaluation search(GridView view) const final {
        Evaluation evaluation;
        withBits<DoubleWord>(view, [&]<typename Word>(const BitGrid<Word>& grid, const auto& board) {
            FormTable table;
            BoardSearch<Rules, Word> values(table, grid);
            evaluation.value = table.valueOf(values.valueOf(board));
            for (const Player player : bothPlayers) {
                Rules::forEachMove(grid, board, player, [&](auto... squares) {
                    evaluation.changes[indexOf(player)][moveOn(grid, player, squares...)] =
                        table.valueOf(values.valueAfter(board, player, squares...)) - evaluation.value;
                });
            }
        });
        return evaluation;
    }

private:
    static constexpr Count stoneOf(Player player) { return Count{1} << indexOf(player); }

    // A stone that is laid follows its square.
    static Move moveOn(const auto& grid, Player player, const auto&... squares) {
        if constexpr (Rules::laysOwnStone) {
            return {0, {grid.squareOf(squares)..., stoneOf(player)}};
        } else {
            return {0, {grid.squareOf(squares)...}};
        }
    }

    // Calls `use` with the grid's geometry and its board, in the narrowest word that holds it.
    template <typename WidestWord>
    static void withBits(GridView view, const auto& use) {
        const auto useIn = [&](const auto& grid) { use(grid, grid.template read<Rules::planes>(view)); };
        const std::size_t bits = view.size() + view.rows();
        bits <= 64    ? useIn(BitGrid<std::uint64_t>(view))
        : bits <= 128 ? useIn(BitGrid<DoubleWord>(view))
                      : useIn(BitGrid<WidestWord>(view));
    }
};

}  // namespace nimscope
