#include "model/games/grid_ruleset.h"

namespace nimscope {
namespace {

// One plane for each player's amazons. An empty square is in both, and a burnt one in neither.
constexpr Count burnt = 0;
constexpr std::array<Count, 2> amazons{1, 2};
constexpr Count empty = 3;

State oppositeCorners(Count rows, Count columns) {
    State state = makeGrid(rows, columns, empty);
    setSquare(state, 0, amazons[0]);
    setSquare(state, (rows * columns) - 1, amazons[1]);
    return state;
}

// Visits each square that a chess queen reaches from `start` over the `free` squares.
template <typename Word>
void forEachInSight(const BitGrid<Word>& grid, const Word& start, const Word& free, const auto& visit) {
    for (const auto& [down, right] : gridSteps) {
        for (Word next = grid.step(start, down, right); (next & free) != 0; next = grid.step(next, down, right)) {
            visit(next);
        }
    }
}

template <typename Word>
Word inSight(const BitGrid<Word>& grid, Word starts, Word free) {
    Word seen = 0;
    for (const auto& [down, right] : gridSteps) {
        for (Word next = grid.step(starts, down, right) & free; next != 0;
             next = grid.step(next, down, right) & free) {
            seen |= next;
        }
    }
    return seen;
}

template <typename Word>
Word around(const BitGrid<Word>& grid, Word bits) {
    const Word row = bits | (bits << 1U) | (bits >> 1U);
    return row | grid.step(row, 1, 0) | grid.step(row, -1, 0);
}

struct AmazonsMoves : BitRules<2> {
    static constexpr std::size_t picks = 3;  // the amazon, where she goes, and where her arrow lands
    static constexpr std::size_t steps = 8;
    static constexpr std::size_t quickSquares = 10;

    static void forEachMove(const auto& grid, const auto& board, Player player, const auto& visit) {
        const auto free = board[0] & board[1];
        forEachBit(board[indexOf(player)] ^ free, [&](const auto& from) {
            forEachInSight(grid, from, free, [&](const auto& to) {
                forEachInSight(grid, to, free | from, [&](const auto& arrow) { visit(from, to, arrow); });
            });
        });
    }

    // The mover's plane has both of her squares before and after, so only the other plane shows that she moves.
    static void play(auto& board, const auto& squares) {
        board[(board[0] & squares[0]) == 0 ? 0 : 1] ^= squares[0] | squares[1];
        for (auto& plane : board) {
            plane ^= squares[2];
        }
    }

    static bool isIdle(const auto& region) { return region[0] == region[1] || (region[0] & region[1]) == 0; }
    static bool isSmall(const auto& region) { return bitCount(region[0] | region[1]) <= 6; }

    // The player can at least plod about where the opponent cannot come, and the opponent at most fill the rest.
    template <typename Word>
    static int spareMoves(const BitGrid<Word>& grid, const std::array<Word, 2>& board, Player player) {
        const Word free = board[0] & board[1];
        Word contested = board[indexOf(opponent(player))] ^ free;
        for (Word before = 0; contested != before;) {
            before = contested;
            contested |= around(grid, contested) & (board[0] | board[1]);
        }
        Word room = free & ~contested;
        int moves = 0;
        forEachBit((board[indexOf(player)] ^ free) & ~contested, [&](Word amazon) {
            for (Word next = around(grid, amazon) & room; next != 0; next = around(grid, next) & room, ++moves) {
                next &= -next;
                room ^= next;
            }
        });
        return moves - bitCount(free & contested);
    }

    // A square counts for whoever reaches it in fewer queen's moves, and a little for the next player in a tie.
    template <typename Word>
    static int merit(const BitGrid<Word>& grid, const std::array<Word, 2>& board, Player player) {
        const Word free = board[0] & board[1];
        Word own = board[indexOf(player)] ^ free;
        Word theirs = board[indexOf(opponent(player))] ^ free;
        Word open = free;
        int lead = 0;
        for (int distance = 0; distance < 2 && open != 0; ++distance) {
            own = inSight(grid, own, free);
            theirs = inSight(grid, theirs, free);
            lead += (16 * (bitCount(own & open) - bitCount(theirs & open))) - (4 * bitCount(own & theirs & open));
            open &= ~(own | theirs);
        }
        return lead;
    }
};

class Amazons final : public Offering<GridGame<AmazonsMoves>, Families> {
public:
    Amazons()
        : Offering(
              {.name = "amazons",
               .impartial = false,
               .title = phrase("Amazons", "Amazons"),
               .rules = {phrase("Amazons", "Alice (Left) has the round blue amazons, written x, and Bob (Right) "
                                           "the square red ones, written o."),
                         phrase("Amazons",
                                "On your turn, move one of yours as a chess queen moves, over empty squares. "
                                "From there she shoots an arrow in the same way, and the square where it "
                                "lands is burnt for good.")},
               .example = example(),
               .gist = phrase("Amazons", "Move one of your amazons like a chess queen, then shoot an arrow the "
                                         "same way to block a square; Alice has the round ones.")},
              Grid::Setup{
                  .pieces = {{empty, '.', Piece::Look::Empty, phrase("Board", "empty")},
                             {amazons[0], 'x', Piece::Look::Disc, phrase("Board", "blue amazon"), Player::Left},
                             {amazons[1], 'o', Piece::Look::Tile, phrase("Board", "red amazon"), Player::Right},
                             {burnt, '#', Piece::Look::Block, phrase("Board", "burnt")}}}) {}

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return withSquares(phrase("Amazons", "%1 goes to %2 and shoots at %3"), state, move);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state = oppositeCorners(2, size + 2);
        for (auto fires = random.between(size == 1 ? 2 : 1, 3); fires > 0; --fires) {
            setSquare(state, random.between(1, state.size() - 3), burnt);
        }
        for (std::size_t square = state.size() - 1; square > 1; --square) {
            std::swap(state[square], state[random.between(1, square)]);
        }
        return state;
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return (tried.player == Player::Left
                    ? phrase("Amazons", "%1 must first pick a round blue amazon with an empty square next to her.")
                    : phrase("Amazons", "%1 must first pick a square red amazon with an empty square next to her."))
            .with(tried.name);
    }

    [[nodiscard]] Family family(StateView state) const override {
        const Count rows = GridView(state).rows();
        return {phrase("Amazons", "Amazons in opposite corners of a %1 × n board").with(rows), rows == 1 ? 2U : 1U,
                std::max<Count>(10 / rows, 1), [rows](Count n) { return oppositeCorners(rows, n); }};
    }

private:
    static State example() {
        State state = oppositeCorners(3, 3);
        setSquare(state, 4, burnt);
        return state;
    }
};

}  // namespace

SharedRuleset makeAmazons() { return std::make_shared<Amazons>(); }

}  // namespace nimscope
