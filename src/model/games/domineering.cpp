#include "model/games/grid_ruleset.h"

#include "model/games/domineering_bounds.h"

namespace nimscope {
namespace {

// The one plane holds the empty squares.
constexpr Count filled = 0;
constexpr Count empty = 1;

struct DomineeringMoves : BitRules<1> {
    static constexpr bool turnSwapsPlayers = true;

    static void forEachMove(const auto& grid, const auto& board, Player player, const auto& visit) {
        if (player == Player::Left) {
            forEachBit(board[0] & grid.step(board[0], -1, 0),
                       [&](const auto& top) { visit(top, grid.step(top, 1, 0)); });
        } else {
            forEachBit(board[0] & (board[0] >> 1U), [&](const auto& left) { visit(left, left << 1U); });
        }
    }

    static void play(auto& board, const auto& squares) { board[0] ^= squares[0] | squares[1]; }

    static int spareMoves(const auto& grid, const auto& board, Player player) {
        return DominoCount(grid, board[0], player).lead(false);
    }

    static int headStart(const auto& grid, const auto& board, Player player) {
        return DominoCount(grid, board[0], player).lead(true) - 1;
    }

    static int merit(const auto& grid, const auto& board, Player player) {
        return 8 *
               (DominoCount(grid, board[0], player).room() - DominoCount(grid, board[0], opponent(player)).room());
    }
};

class Domineering final : public Offering<GridGame<DomineeringMoves>, Families> {
public:
    Domineering()
        : Offering({.name = "domineering",
                    .impartial = false,
                    .title = phrase("Domineering", "Domineering"),
                    .rules = {phrase("Domineering",
                                     "On your turn, cover two empty squares that are side by side with a "
                                     "domino. Alice (Left) places hers upright, and Bob (Right) places his flat.")},
                    .example = makeGrid(3, 4, empty),
                    .gist = phrase("Domineering",
                                   "Cover two empty squares with a domino: Alice upright, and Bob flat.")},
                   Grid::Setup{.pieces = {{empty, '.', Piece::Look::Empty, phrase("Board", "empty")},
                                          {filled, '#', Piece::Look::Block, phrase("Board", "filled")}},
                               .writesSize = true}) {}

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return withSquares(phrase("Domineering", "Cover %1 and %2"), state, move);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state = makeGrid(size + 1, size == 1 ? 3 : 4, empty);
        for (auto holes = random.between(size - 1, 2 * Count{size}); holes > 0; --holes) {
            setSquare(state, random.between(0, state.size() - 2), filled);
        }
        return state;
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return (tried.player == Player::Left
                    ? phrase("Domineering", "%1 needs two empty squares here, one above the other.")
                    : phrase("Domineering", "%1 needs two empty squares here, side by side."))
            .with(tried.name);
    }

    [[nodiscard]] Family family(StateView state) const override {
        const Count rows = GridView(state).rows();
        return {phrase("Domineering", "Domineering %1 × n").with(rows), 1, std::max<Count>(22 / rows, 1),
                [rows](Count n) { return makeGrid(rows, n, empty); }};
    }
};

}  // namespace

SharedRuleset makeDomineering() { return std::make_shared<Domineering>(); }

}  // namespace nimscope
