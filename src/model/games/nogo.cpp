#include "model/games/grid_ruleset.h"

namespace nimscope {
namespace {

// One plane for each player's stones. An empty point is in both, and one that is off the board in neither.
constexpr Count offBoard = 0;
constexpr std::array<Count, 2> stones{1, 2};
constexpr Count empty = 3;

// Returns where Left and where Right may lay a stone.
template <typename Word>
std::array<Word, 2> legalPoints(const BitGrid<Word>& grid, const std::array<Word, 2>& board) {
    const Word free = board[0] & board[1];
    std::array<Word, 2> breathing{grid.beside(free), grid.beside(free)};
    std::array<Word, 2> lastLiberties{};
    for (std::size_t side = 0; side < 2; ++side) {
        for (Word rest = board[side] ^ free; rest != 0;) {
            Word border = 0;
            for (Word joined = rest & -rest; joined != 0; joined = border & rest) {
                rest ^= joined;
                border |= grid.beside(joined);
            }
            const Word liberties = border & free;
            (liberties == (liberties & -liberties) ? lastLiberties : breathing)[side] |= liberties;
        }
    }
    return {free & breathing[0] & ~lastLiberties[1], free & breathing[1] & ~lastLiberties[0]};
}

struct NoGoMoves : BitRules<2> {
    static constexpr std::size_t picks = 1;
    static constexpr std::size_t quickSquares = 10;
    static constexpr bool laysOwnStone = true;
    // No stone is ever taken, so to a block an opposing stone is just a wall.
    static constexpr bool joinsAcrossPlanes = false;

    static void forEachMove(const auto& grid, const auto& board, Player player, const auto& visit) {
        forEachBit(legalPoints(grid, board)[indexOf(player)], visit);
    }

    static void play(auto& board, const auto& squares, Player player) {
        board[indexOf(opponent(player))] ^= squares[0];
    }

    static bool isIdle(const auto& region) {
        const auto free = region[0] & region[1];
        return (free & (free - 1)) == 0;
    }

    static bool isSmall(const auto& region) { return bitCount(region[0] & region[1]) <= 3; }

    // In a single row, a block is as good as one stone.
    template <typename Word>
    static std::array<Word, 2> simplified(const BitGrid<Word>& grid, std::array<Word, 2> region) {
        while (grid.rows() == 1) {
            const Word blue = region[0] & ~region[1];
            const Word red = region[1] & ~region[0];
            const Word doubled = (blue & (blue >> 1U)) | (red & (red >> 1U));
            if (doubled == 0) {
                break;
            }
            const Word before = (doubled & -doubled) - 1;
            for (Word& plane : region) {
                plane = (plane & before) | ((plane >> 1U) & ~before);
            }
        }
        return region;
    }

    // A point that is once forbidden to a player stays so.
    static int spareMoves(const auto& grid, const auto& board, Player player) {
        return -bitCount(legalPoints(grid, board)[indexOf(opponent(player))]);
    }

    // Stones do best apart, and a board that is cut up leaves little to search. The weights were fitted.
    static int merit(const auto& grid, const auto& board, Player player) {
        const auto legal = legalPoints(grid, board);
        const auto free = board[0] & board[1];
        const auto strength = [&](Player side) {
            const auto own = board[indexOf(side)] ^ free;
            return (8 * (bitCount(legal[indexOf(side)]) - bitCount(own & grid.beside(own)))) +
                   (2 * bitCount(free & grid.beside(own)));
        };
        const int openPairs = bitCount(free & (free >> 1U)) + bitCount(free & grid.step(free, 1, 0));
        return strength(player) - strength(opponent(player)) - (2 * openPairs);
    }
};

class NoGo final : public Offering<GridGame<NoGoMoves>, Families> {
public:
    NoGo()
        : Offering(
              {.name = "nogo",
               .impartial = false,
               .title = phrase("NoGo", "NoGo"),
               .rules = {phrase("NoGo", "Alice (Left) has the round blue stones, written x, and Bob (Right) the "
                                        "square red ones, written o."),
                         phrase("NoGo", "On your turn, lay one of your stones on an empty square. Stones of one "
                                        "colour that share a side form a block, and afterwards every block of "
                                        "either colour must still have an empty square beside it.")},
               .example = makeGrid(2, 3, empty),
               .gist = phrase("NoGo", "Lay a stone so that every block of stones keeps an empty square beside it; "
                                      "Alice has the round ones.")},
              Grid::Setup{
                  .pieces = {{empty, '.', Piece::Look::Empty, phrase("Board", "empty")},
                             {stones[0], 'x', Piece::Look::Disc, phrase("Board", "blue stone"), Player::Left},
                             {stones[1], 'o', Piece::Look::Tile, phrase("Board", "red stone"), Player::Right},
                             {offBoard, '#', Piece::Look::Block, phrase("Board", "filled")}},
                  .writesSize = true}) {}

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return withSquares(move.places[1] == stones[0] ? phrase("NoGo", "Lay a blue stone on %1")
                                                       : phrase("NoGo", "Lay a red stone on %1"),
                           state, move);
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        return (move.places[1] == stones[0] ? "x on " : "o on ") + GridRuleset::spell(state, move);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state = makeGrid(size == 1 ? 1 : 2, size == 2 ? 3 : 4, empty);
        for (const Player player : std::span(bothPlayers).first(size == 1 ? random.between(0, 1) : 2)) {
            const std::vector<Move> moves = listMoves(*this, state, player);
            play(state, moves[random.between(0, moves.size() - 1)]);
        }
        return state;
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return phrase("NoGo",
                      "%1 needs an empty square where a stone leaves every block an empty square beside it.")
            .with(tried.name);
    }

    [[nodiscard]] Family family(StateView state) const override {
        const Count rows = GridView(state).rows();
        return {phrase("NoGo", "NoGo %1 × n").with(rows), 1, std::max<Count>(10 / rows, 1),
                [rows](Count n) { return makeGrid(rows, n, empty); }};
    }
};

}  // namespace

SharedRuleset makeNoGo() { return std::make_shared<NoGo>(); }

}  // namespace nimscope
