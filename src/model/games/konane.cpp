#include "model/games/grid_ruleset.h"

namespace nimscope {
namespace {

// One plane for each player's stones. An empty square is in both, so the squares in play are a whole rectangle.
constexpr std::array<Count, 2> stones{1, 2};
constexpr Count empty = 3;

// As play begins: chequered, with two neighbouring stones taken from the middle.
State opening(Count rows, Count columns) {
    State state = makeGrid(rows, columns, empty);
    const std::size_t middle = (rows / 2 * columns) + (columns / 2);
    for (std::size_t square = 0; square < rows * columns; ++square) {
        if (square != middle && square + 1 != middle) {
            setSquare(state, square, stones[((square / columns) + (square % columns)) % 2]);
        }
    }
    return state;
}

struct KonaneMoves : BitRules<2> {
    static void forEachMove(const auto& grid, const auto& board, Player player, const auto& visit) {
        const auto free = board[0] & board[1];
        const auto theirs = board[indexOf(opponent(player))] ^ free;
        forEachBit(board[indexOf(player)] ^ free, [&](const auto& from) {
            for (const auto& [down, right] : std::span(gridSteps).first(steps)) {
                for (auto to = from;
                     (to = grid.step(grid.step(to, down, right) & theirs, down, right) & free) != 0;) {
                    visit(from, to);
                }
            }
        });
    }

    // The other player's plane loses the square that is landed on, and the mover's gains each one that is jumped.
    template <typename Word>
    static void play(std::array<Word, 2>& board, const std::array<Word, 2>& squares) {
        const std::size_t mover = (board[0] & squares[0]) != 0 ? 0 : 1;
        const auto [low, high] = std::minmax({lowestBit(squares[0]), lowestBit(squares[1])});
        const int step = stepBetween(board[0] | board[1], low, high);
        board[1 - mover] ^= squares[0] | squares[1];
        for (int jumped = low + step; jumped < high; jumped += 2 * step) {
            board[mover] |= Word{1} << static_cast<std::size_t>(jumped);
        }
    }

    static bool isIdle(const auto& region) {
        return (region[0] & ~region[1]) == 0 || (region[1] & ~region[0]) == 0;
    }

private:
    // Returns 1 for two bits in one row of the rectangle, and otherwise the distance from a row to the next.
    template <typename Word>
    static int stepBetween(const Word& rectangle, int low, int high) {
        if (low + lowestBit(~(rectangle >> static_cast<std::size_t>(low))) > high) {
            return 1;
        }
        const Word rowStarts = rectangle & ~(rectangle << 1U);
        return lowestBit(rowStarts ^ (rowStarts & -rowStarts)) - lowestBit(rowStarts);
    }
};

class Konane final : public Offering<GridGame<KonaneMoves>, Families> {
public:
    Konane()
        : Offering(
              {.name = "konane",
               .impartial = false,
               .title = phrase("Konane", "Konane"),
               .rules = {phrase("Clobber",
                                "Alice (Left) has the round blue stones, written x, and Bob (Right) the square "
                                "red ones, written o."),
                         phrase("Konane", "On your turn, jump one of your stones over an opposing stone beside, "
                                          "above or below it, onto an empty square. That stone is removed. You may "
                                          "go on jumping in the same direction, but you may not turn.")},
               .example = opening(4, 4),
               .gist = phrase("Konane", "Jump opposing stones in one straight line, and remove them; Alice has the "
                                        "round ones.")},
              Grid::Setup{
                  .pieces = {{empty, '.', Piece::Look::Empty, phrase("Board", "empty")},
                             {stones[0], 'x', Piece::Look::Disc, phrase("Board", "blue stone"), Player::Left},
                             {stones[1], 'o', Piece::Look::Tile, phrase("Board", "red stone"), Player::Right}},
                  .start = opening}) {}

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return withSquares(phrase("Toads", "%1 jumps to %2"), state, move);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state = opening(size + 1, size == 1 ? 5 : 4);
        for (auto holes = random.between(1, size + 1); holes > 0; --holes) {
            setSquare(state, random.between(0, state.size() - 2), empty);
        }
        return state;
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return (tried.player == Player::Left
                    ? phrase("Konane", "%1 must jump a round blue stone over a square red one, to an empty square.")
                    : phrase("Konane",
                             "%1 must jump a square red stone over a round blue one, to an empty square."))
            .with(tried.name);
    }

    [[nodiscard]] Family family(StateView state) const override {
        const Count rows = GridView(state).rows();
        return {phrase("Konane", "Konane on a %1 × n board, less two stones in the middle").with(rows), 1,
                std::max<Count>(20 / rows, 1), [rows](Count n) { return opening(rows, n); }};
    }
};

}  // namespace

SharedRuleset makeKonane() { return std::make_shared<Konane>(); }

}  // namespace nimscope
