#include "model/rulesets/grid_ruleset.h"
#include "model/search/bit_grid.h"

namespace nimscope {
namespace {

Square stoneOf(Player player) { return player == Player::Left ? Square::LeftStone : Square::RightStone; }

State chequered(Count rows, Count columns) {
    State state = makeGrid(rows, columns, Square::LeftStone);
    for (std::size_t square = 0; square < rows * columns; ++square) {
        setSquare(state, square,
                  ((square / columns) + (square % columns)) % 2 == 0 ? Square::LeftStone : Square::RightStone);
    }
    return state;
}

// One plane for each player's stones.
template <typename Word>
class ClobberRules : public BitGrid<Word, 2> {
public:
    using Board = std::array<Word, 2>;
    using BitGrid<Word, 2>::BitGrid;

    [[nodiscard]] Board read(GridView grid) const {
        return {this->planeOf(grid, Square::LeftStone), this->planeOf(grid, Square::RightStone)};
    }

    template <typename Visit>
    void forEachRegion(const Board& board, const Visit& visit) const {
        this->forEachConnectedPart(board[0] | board[1], [&](Word part) {
            if ((part & board[0]) != 0 && (part & board[1]) != 0) {
                visit(Board{part & board[0], part & board[1]});
            }
        });
    }

    template <typename Visit>
    void forEachOption(const Board& board, Player player, const Visit& visit) const {
        const std::size_t own = indexOf(player);
        forEachBit(board[own], [&](Word from) {
            forEachBit(this->around(from) & board[1 - own], [&](Word to) {
                Board option = board;
                option[own] ^= from | to;
                option[1 - own] ^= to;
                visit(option);
            });
        });
    }

    [[nodiscard]] std::pair<Board, bool> leastImage(const Board& board) const {
        std::pair least(this->keyOf(board), false);
        this->forEachImage(board, [&](const auto& image) {
            least = std::min({least, {image.key, false}, {Board{image.key[1], image.key[0]}, true}});
        });
        return least;
    }
};

class Clobber final : public GridRuleset {
public:
    Clobber()
        : GridRuleset(
              {.name = "clobber",
               .shape = Shape::Grid,
               .impartial = false,
               .title = phrase("Clobber", "Clobber"),
               .rules = {phrase("Clobber",
                                "Alice (Left) has the round blue stones, written x, and Bob (Right) the square "
                                "red ones, written o."),
                         phrase("Clobber", "On your turn, move one of your stones onto an opposing stone beside, "
                                           "above or below it. That stone is removed."),
                         phrase("Coins", "Who cannot move loses.")},
               .example = chequered(2, 3),
               .tableStart = {}},
              {{'.', Square::Empty}, {'x', Square::LeftStone}, {'o', Square::RightStone}}, Square::Empty) {}

    void forEachMove(StateView state, Player player, const std::function<void(const Move&)>& visit) const override {
        const GridView grid(state);
        for (std::size_t square = 0; square < grid.size(); ++square) {
            for (const auto& [down, right] : gridSteps) {
                const std::optional<std::size_t> target = grid.step(square, down, right);
                if (target && grid[square] == stoneOf(player) && grid[*target] == stoneOf(opponent(player))) {
                    visit({0, square, *target});
                }
            }
        }
    }

    void play(State& state, const Move& move) const override {
        setSquare(state, move.b, GridView(state)[move.a]);
        setSquare(state, move.a, Square::Empty);
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return phrase("Clobber", "%1 takes %2").with(nameOf(state, move.a), nameOf(state, move.b));
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state = makeGrid(2, size + 1, Square::Empty);
        for (std::size_t square = 0; square + 1 < state.size(); ++square) {
            setSquare(state, square,
                      random.between(0, 6) == 0 ? Square::Empty : stoneOf(bothPlayers[random.between(0, 1)]));
        }
        return state;
    }

    [[nodiscard]] Message whyIllegal(StateView /*state*/, Player player, const Move& /*move*/,
                                     const Message& name) const override {
        return (player == Player::Left
                    ? phrase("Clobber", "%1 must move a round blue stone onto a square red one next to it.")
                    : phrase("Clobber", "%1 must move a square red stone onto a round blue one next to it."))
            .with(name);
    }

    [[nodiscard]] std::optional<Family> family(StateView state) const override {
        const Count rows = GridView(state).rows();
        return Family{phrase("Clobber", "Clobber on a chequered %1 × n board").with(rows), 1,
                      std::max<Count>(12 / rows, 1), [rows](Count n) { return chequered(rows, n); }};
    }

protected:
    [[nodiscard]] State startingBoard(Count rows, Count columns) const override { return chequered(rows, columns); }

    [[nodiscard]] std::unique_ptr<GridSearch> makeSearch(FormTable& table, GridView size) const override {
        return makeBoardSearch<ClobberRules>(table, size);
    }
};

}  // namespace

SharedRuleset makeClobber() { return std::make_shared<Clobber>(); }

}  // namespace nimscope
