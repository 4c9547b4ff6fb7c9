#include "model/rulesets/grid_ruleset.h"
#include "model/search/bit_grid.h"

namespace nimscope {
namespace {

// The one plane holds the empty squares.
template <typename Word>
class DominoRules : public BitGrid<Word, 1> {
public:
    using Board = std::array<Word, 1>;
    using BitGrid<Word, 1>::BitGrid;

    [[nodiscard]] Board read(GridView grid) const { return {this->planeOf(grid, Square::Empty)}; }

    template <typename Visit>
    void forEachRegion(const Board& board, const Visit& visit) const {
        this->forEachConnectedPart(board[0], [&](Word part) { visit(Board{part}); });
    }

    template <typename Visit>
    void forEachOption(const Board& board, Player player, const Visit& visit) const {
        const Word empty = board[0];
        if (player == Player::Left) {
            forEachBit(empty & this->up(empty), [&](Word bit) { visit(Board{empty ^ bit ^ this->down(bit)}); });
        } else {
            forEachBit(empty & (empty >> 1U), [&](Word bit) { visit(Board{empty ^ bit ^ (bit << 1U)}); });
        }
    }

    // A quarter turn swaps the players.
    [[nodiscard]] std::pair<Board, bool> leastImage(const Board& board) const {
        std::pair least(this->keyOf(board), false);
        this->forEachImage(board,
                           [&](const auto& image) { least = std::min(least, {image.key, image.transposed}); });
        return least;
    }
};

class Domineering final : public GridRuleset {
public:
    Domineering()
        : GridRuleset(
              {.name = "domineering",
               .shape = Shape::Grid,
               .impartial = false,
               .title = phrase("Domineering", "Domineering"),
               .rules = {phrase("Domineering",
                                "On your turn, cover two empty squares that are side by side with a "
                                "domino. Alice (Left) places hers upright, and Bob (Right) places his flat."),
                         phrase("Coins", "Who cannot move loses.")},
               .example = makeGrid(3, 4, Square::Empty),
               .tableStart = {}},
              {{'.', Square::Empty}, {'#', Square::Filled}}, Square::Filled) {}

    void forEachMove(StateView state, Player player, const std::function<void(const Move&)>& visit) const override {
        const GridView grid(state);
        for (std::size_t square = 0; square < grid.size(); ++square) {
            const std::optional<std::size_t> other =
                player == Player::Left ? grid.step(square, 1, 0) : grid.step(square, 0, 1);
            if (other && grid[square] == Square::Empty && grid[*other] == Square::Empty) {
                visit({0, square, *other});
            }
        }
    }

    void play(State& state, const Move& move) const override {
        setSquare(state, move.a, Square::Filled);
        setSquare(state, move.b, Square::Filled);
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return phrase("Domineering", "Cover %1 and %2").with(nameOf(state, move.a), nameOf(state, move.b));
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state = makeGrid(size + 1, size == 1 ? 3 : 4, Square::Empty);
        for (auto filled = random.between(size - 1, 2 * Count{size}); filled > 0; --filled) {
            setSquare(state, random.between(0, state.size() - 2), Square::Filled);
        }
        return state;
    }

    [[nodiscard]] Message whyIllegal(StateView /*state*/, Player player, const Move& /*move*/,
                                     const Message& name) const override {
        return (player == Player::Left
                    ? phrase("Domineering", "%1 needs two empty squares here, one above the other.")
                    : phrase("Domineering", "%1 needs two empty squares here, side by side."))
            .with(name);
    }

    [[nodiscard]] std::optional<Family> family(StateView state) const override {
        const Count rows = GridView(state).rows();
        return Family{phrase("Domineering", "Domineering %1 × n").with(rows), 1, std::max<Count>(22 / rows, 1),
                      [rows](Count n) { return makeGrid(rows, n, Square::Empty); }};
    }

protected:
    [[nodiscard]] std::unique_ptr<GridSearch> makeSearch(FormTable& table, GridView size) const override {
        return makeBoardSearch<DominoRules>(table, size);
    }
};

}  // namespace

SharedRuleset makeDomineering() { return std::make_shared<Domineering>(); }

}  // namespace nimscope
