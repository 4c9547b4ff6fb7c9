#include "model/games/grid_ruleset.h"

namespace nimscope {
namespace {

// One plane for each player's stones.
constexpr Count empty = 0;
constexpr std::array<Count, 2> stones{1, 2};

State chequered(Count rows, Count columns) {
    State state = makeGrid(rows, columns, empty);
    for (std::size_t square = 0; square < rows * columns; ++square) {
        setSquare(state, square, stones[((square / columns) + (square % columns)) % 2]);
    }
    return state;
}

struct ClobberMoves : BitRules<2> {
    static constexpr bool allSmall = true;

    static void forEachMove(const auto& grid, const auto& board, Player player, const auto& visit) {
        const auto& theirs = board[indexOf(opponent(player))];
        forEachBit(board[indexOf(player)], [&](const auto& from) {
            forEachBit(grid.beside(from) & theirs, [&](const auto& to) { visit(from, to); });
        });
    }

    // The target changes planes, and the square that is left is in neither.
    static void play(auto& board, const auto& squares) {
        for (auto& plane : board) {
            plane = (plane ^ squares[1]) & ~squares[0];
        }
    }

    static bool isIdle(const auto& region) { return region[0] == 0 || region[1] == 0; }
    static bool isSmall(const auto& region) { return bitCount(region[0] | region[1]) <= 6; }

    // Stones that back each other up do well, and few contacts leave little to search. The weights were fitted.
    static int merit(const auto& grid, const auto& board, Player player) {
        const auto pairs = [&](auto first, auto second) {
            return bitCount(first & (second >> 1U)) + bitCount(first & grid.step(second, 1, 0));
        };
        const auto strength = [&](auto own, auto theirs) {
            return (2 * pairs(own, own)) - bitCount(own & grid.beside(own)) - bitCount(own & ~grid.beside(theirs));
        };
        const auto own = board[indexOf(player)];
        const auto theirs = board[indexOf(opponent(player))];
        return 8 * (strength(own, theirs) - strength(theirs, own) - pairs(own, theirs) - pairs(theirs, own));
    }
};

class Clobber final : public Offering<GridGame<ClobberMoves>, Families> {
public:
    Clobber()
        : Offering(
              {.name = "clobber",
               .impartial = false,
               .title = phrase("Clobber", "Clobber"),
               .rules = {phrase("Clobber",
                                "Alice (Left) has the round blue stones, written x, and Bob (Right) the square "
                                "red ones, written o."),
                         phrase("Clobber", "On your turn, move one of your stones onto an opposing stone beside, "
                                           "above or below it. That stone is removed.")},
               .example = chequered(2, 3),
               .gist = phrase("Clobber", "Move one of your stones onto an opposing stone next to it, which is "
                                         "removed; Alice has the round ones.")},
              Grid::Setup{
                  .pieces = {{empty, '.', Piece::Look::Empty, phrase("Board", "empty")},
                             {stones[0], 'x', Piece::Look::Disc, phrase("Board", "blue stone"), Player::Left},
                             {stones[1], 'o', Piece::Look::Tile, phrase("Board", "red stone"), Player::Right}},
                  .start = chequered}) {}

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return withSquares(phrase("Clobber", "%1 takes %2"), state, move);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state = makeGrid(2, size + 1, empty);
        for (std::size_t square = 0; square + 1 < state.size(); ++square) {
            setSquare(state, square, random.between(0, 6) == 0 ? empty : stones[random.between(0, 1)]);
        }
        return state;
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return (tried.player == Player::Left
                    ? phrase("Clobber", "%1 must move a round blue stone onto a square red one next to it.")
                    : phrase("Clobber", "%1 must move a square red stone onto a round blue one next to it."))
            .with(tried.name);
    }

    [[nodiscard]] Family family(StateView state) const override {
        const Count rows = GridView(state).rows();
        return {phrase("Clobber", "Clobber on a chequered %1 × n board").with(rows), 1,
                std::max<Count>(12 / rows, 1), [rows](Count n) { return chequered(rows, n); }};
    }
};

}  // namespace

SharedRuleset makeClobber() { return std::make_shared<Clobber>(); }

}  // namespace nimscope
