#include "model/games/grid_ruleset.h"

namespace nimscope {
namespace {

// The one plane holds the empty squares.
constexpr Count filled = 0;
constexpr Count empty = 1;

struct CramMoves : BitRules<1> {
    static void forEachMove(const auto& grid, const auto& board, Player /*player*/, const auto& visit) {
        forEachBit(board[0] & grid.step(board[0], 0, -1),
                   [&](const auto& left) { visit(left, grid.step(left, 0, 1)); });
        forEachBit(board[0] & grid.step(board[0], -1, 0),
                   [&](const auto& top) { visit(top, grid.step(top, 1, 0)); });
    }

    static void play(auto& board, const auto& squares) { board[0] ^= squares[0] | squares[1]; }
};

class Cram final : public Offering<GridGame<CramMoves>, Families> {
public:
    Cram()
        : Offering({.name = "cram",
                    .title = phrase("Cram", "Cram"),
                    .rules = {phrase("Cram", "On your turn, cover two empty squares that are side by side with a "
                                             "domino. You may place it upright or flat.")},
                    .example = makeGrid(3, 4, empty),
                    .gist = phrase("Cram", "Cover two empty squares with a domino, upright or flat.")},
                   Grid::Setup{.pieces = {{empty, '.', Piece::Look::Empty, phrase("Board", "empty")},
                                          {filled, '#', Piece::Look::Block, phrase("Board", "filled")}},
                               .writesSize = true,
                               .eitherOrder = true}) {}

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return withSquares(phrase("Cram", "Cover %1 and %2"), state, move);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state = makeGrid(size + 1, size == 1 ? 3 : 4, empty);
        for (auto holes = random.between(size - 1, 2 * Count{size}); holes > 0; --holes) {
            setSquare(state, random.between(0, state.size() - 2), filled);
        }
        return state;
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return phrase("Cram", "%1 needs two empty squares here that share a side.").with(tried.name);
    }

    [[nodiscard]] Family family(StateView state) const override {
        const Count rows = GridView(state).rows();
        return {phrase("Cram", "Cram %1 × n").with(rows), 1, std::max<Count>(22 / rows, 1),
                [rows](Count n) { return makeGrid(rows, n, empty); }};
    }
};

}  // namespace

SharedRuleset makeCram() { return std::make_shared<Cram>(); }

}  // namespace nimscope
