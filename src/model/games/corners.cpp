// Turning Corners. A head is worth the nim product of its row and its column.
#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "model/games/corners_argument.h"

namespace nimscope {
namespace {

State exampleOfCorners() {
    State grid = makeGrid(5, 6, 0);
    for (const std::size_t square : {8, 15, 17, 28}) {
        setSquare(grid, square, 1);
    }
    return grid;
}

class TurningCorners final : public Offering<Ruleset, Values, NimberMoves, Families>, public CornersArgument {
public:
    TurningCorners()
        : Offering(
              {.name = "corners",
               .board = std::make_shared<CoinGrid>(),
               .title = phrase("Corners", "Turning Corners"),
               .rules = {phrase("Corners", "On your turn, turn over the four coins at the corners of a "
                                           "rectangle. The lower right one must go from heads (H) to tails "
                                           "(T). The others may go either way."),
                         phrase("Corners", "Rows and columns count from 0, and (2, 3) is the coin in row 2 and "
                                           "column 3.")},
               .example = exampleOfCorners(),
               .genre = Genre::Turning,
               .gist = phrase("Corners", "Turn the four corners of a rectangle, of which the lower right goes "
                                         "from heads to tails.")}) {
        offer<ClassicArgument>(this);
    }

    void forEachMove(StateView state, Player /*player*/, const MoveVisitor& visit) const override {
        const GridView grid(state);
        for (std::size_t head = 0; head < grid.size(); ++head) {
            for (Count index = 0; index < movesFrom(grid, head); ++index) {
                visit(moveFrom(grid, head, index));
            }
        }
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player /*player*/, const Job& job) const override {
        const auto starts = std::make_shared<std::vector<Count>>(1);
        for (std::size_t head = 0; head < GridView(*state).size(); ++head) {
            starts->push_back(starts->back() + movesFrom(GridView(*state), head));
        }
        return {1, [starts](std::size_t /*cell*/) { return MoveCount{starts->back()}; },
                [state, starts](std::size_t /*cell*/, MoveCount index) {
                    const auto start = std::ranges::upper_bound(*starts, static_cast<Count>(index)) - 1;
                    return moveFrom(GridView(*state), start - starts->begin(), static_cast<Count>(index) - *start);
                },
                job};
    }

    void play(State& state, const Move& move) const override {
        for (const std::size_t square : cornersOf(move).squaresIn(GridView(state))) {
            setSquare(state, square, GridView(state)[square] ^ 1U);
        }
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return phrase("Corners", "Turn the corners from %1 to %2")
            .with(nameOfCoin(GridView(state), cornersOf(move).opposite),
                  nameOfCoin(GridView(state), cornersOf(move).head));
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        const std::size_t columns = GridView(state).columns();
        const auto [head, opposite] = cornersOf(move);
        return fmt::format("turn {},{} to {},{}", opposite / columns, opposite % columns, head / columns,
                           head % columns);
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return GridView(tried.state)[cornersOf(tried.move).head] == 0
                   ? phrase("Corners", "The lower right corner must show heads.")
                   : phrase("Corners", "A rectangle needs another corner above this head and to its left.");
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State grid = makeGrid(size + 2, Count{size} + (size > 1 ? 3 : 2), 0);
        const std::size_t columns = GridView(grid).columns();
        for (Count heads = random.between(size, size + 2); heads > 0; --heads) {
            const Count row = random.between(1, size + 1);
            setSquare(grid, (row * columns) + random.between(1, columns - 1), 1);
        }
        return grid;
    }

    [[nodiscard]] Value value(StateView state, const Job& /*job*/) const override {
        return {{}, {worthOfHeads(GridView(state))}};
    }

    [[nodiscard]] Value valueChange(StateView state, const Move& move) const override {
        return {{}, {worthOfCorners(GridView(state), cornersOf(move))}};
    }

    // A move changes the value by (the xor of its rows) ⊗ (the xor of its columns), and the change has few factors.
    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& state, Nimber change,
                                               const Job& /*job*/) const override {
        const GridView grid(*state);
        std::vector<std::pair<Count, Count>> factors;
        for (Count down = 1; down < std::bit_ceil(grid.rows()); ++down) {
            for (Count across = 1; across < std::bit_ceil(grid.columns()); ++across) {
                if (nimProduct(down, across) == change.size) {
                    factors.emplace_back(down, across);
                }
            }
        }
        std::vector<Move> moves;
        for (std::size_t head = 0; head < grid.size(); ++head) {
            const Count row = head / grid.columns();
            const Count column = head % grid.columns();
            for (const auto& [down, across] : std::span(factors).first(grid[head] * factors.size())) {
                if ((row ^ down) < row && (column ^ across) < column) {
                    moves.push_back(moveOf(Corners{head, ((row ^ down) * grid.columns()) + (column ^ across)}));
                }
            }
        }
        return MoveSet::fromList(1, std::move(moves));
    }

    [[nodiscard]] Family family(StateView state) const override {
        const Count row = GridView(state).rows() - 1;
        const Count last = std::min<Count>((limits::squares / (row + 1)) - 1, Family::largest);
        return {phrase("Corners", "One head in row %1 and column n").with(row), 0, std::min<Count>(last, 15),
                [row](Count n) {
                    State grid = makeGrid(row + 1, n + 1, 0);
                    grid.back() = 1;
                    return grid;
                },
                last};
    }

private:
    static Count movesFrom(GridView grid, std::size_t head) {
        return grid[head] * (head / grid.columns()) * (head % grid.columns());
    }

    static Move moveFrom(GridView grid, std::size_t head, Count index) {
        const Count column = head % grid.columns();
        return moveOf(Corners{head, (index / column * grid.columns()) + (index % column)});
    }
};

}  // namespace

SharedRuleset makeCorners() { return std::make_shared<TurningCorners>(); }

}  // namespace nimscope
