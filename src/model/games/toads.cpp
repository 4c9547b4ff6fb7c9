#include "model/games/grid_ruleset.h"

namespace nimscope {
namespace {

// An empty square is in both planes.
constexpr Count toad = 1;
constexpr Count frog = 2;
constexpr Count empty = 3;

State strip(Count toads, Count gap, Count frogs) {
    State state = makeGrid(1, toads + gap + frogs, empty);
    std::fill_n(state.begin() + 1, toads, toad);
    std::fill_n(state.rbegin(), frogs, frog);
    return state;
}

struct ToadsMoves : BitRules<2> {
    static constexpr std::size_t steps = 2;

    static void forEachMove(const auto& grid, const auto& board, Player player, const auto& visit) {
        const auto free = board[0] & board[1];
        const auto own = board[indexOf(player)] ^ free;
        const auto theirs = board[indexOf(opponent(player))] ^ free;
        const auto ahead = [&](const auto& bits) { return grid.step(bits, 0, direction(player)); };
        const auto behind = [&](const auto& bits) { return grid.step(bits, 0, -direction(player)); };
        forEachBit(own & behind(free), [&](const auto& from) { visit(from, ahead(from)); });
        forEachBit(own & behind(theirs & behind(free)), [&](const auto& from) { visit(from, ahead(ahead(from))); });
    }

    static void play(auto& board, const auto& squares) {
        board[(board[0] & squares[0]) == 0 ? 0 : 1] ^= squares[0] | squares[1];
    }

    // The search sees one strip at a time. Nothing ever passes TTFF in it. Nor will the frogs at a strip's left end
    // or the toads at its right end move again.
    template <typename Word>
    static void forEachRegion(const std::array<Word, 2>& board, const auto& visit) {
        const Word toads = board[0] & ~board[1];
        const Word frogs = board[1] & ~board[0];
        Word rest = board[0] | board[1];
        const Word end = rest + (rest & -rest);
        forEachBit(((toads & (toads >> 1U) & (frogs >> 2U) & (frogs >> 3U)) << 2U) | end, [&](Word wall) {
            Word part = rest & (wall - 1);
            rest ^= part;
            const Word others = part & ~frogs;
            part &= -(others & -others);
            for (Word last = wall >> 1U; (part & toads & last) != 0; last >>= 1U) {
                part ^= last;
            }
            if ((part & (part - 1)) != 0) {
                visit(std::array{board[0] & part, board[1] & part});
            }
        });
    }

    // Seen from the other side, toads are frogs.
    template <typename Word>
    static auto leastImage(const std::array<Word, 2>& key) {
        const Word squares = key[0] | key[1];
        std::array mirror{squares, squares};
        for (std::size_t plane = 0; plane < 2; ++plane) {
            forEachBit(squares ^ key[1 - plane],
                       [&](Word bit) { mirror[plane] ^= (squares + 1) >> (lowestBit(bit) + 1); });
        }
        return mirror < key ? std::pair(mirror, true) : std::pair(key, false);
    }
};

class Toads final : public Offering<GridGame<ToadsMoves>, Families> {
public:
    Toads()
        : Offering(
              {.name = "toads",
               .impartial = false,
               .title = phrase("Toads", "Toads and Frogs"),
               .rules =
                   {phrase("Toads", "Alice (Left) has the toads, which face right. Bob (Right) has the frogs, "
                                    "which face left."),
                    phrase(
                        "Toads",
                        "On your turn, move one of yours forward onto an empty square: the next one, "
                        "or the one beyond a single opponent. Nothing is captured, and nobody leaves their row.")},
               .example = strip(2, 2, 2),
               .gist = phrase(
                   "Toads",
                   "Alice's toads go right and Bob's frogs go left, by a step or by a jump over one opponent.")},
              Grid::Setup{
                  .pieces = {{empty, '.', Piece::Look::Empty, phrase("Board", "empty")},
                             {toad, 'T', Piece::Look::Arrowhead, phrase("Board", "toad"), Player::Left},
                             {frog, 'F', Piece::Look::Arrowhead, phrase("Board", "frog"), Player::Right}}}) {}

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        const auto [from, to] = std::minmax(move.places[0], move.places[1]);
        return withSquares(to == from + 1 ? phrase("Toads", "%1 steps to %2") : phrase("Toads", "%1 jumps to %2"),
                           state, move);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state = strip(size == 1 ? 1 : 2, size + 1, random.between(1, 2));
        for (std::size_t swaps = size + 1; swaps > 0; --swaps) {
            const std::size_t square = random.between(1, state.size() - 2);
            std::swap(state[square], state[square + 1]);
        }
        return state;
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return (tried.player == Player::Left
                    ? phrase("Toads", "%1 must move a toad right: one step, or over one frog, to an empty square.")
                    : phrase("Toads", "%1 must move a frog left: one step, or over one toad, to an empty square."))
            .with(tried.name);
    }

    [[nodiscard]] std::uint64_t longestPlay(std::uint64_t squares) const override { return squares * squares / 4; }

    [[nodiscard]] Family family(StateView state) const override {
        const StateView row = state.subspan(1, GridView(state).columns());
        const auto toads = static_cast<Count>(std::ranges::count(row, toad));
        const auto frogs = static_cast<Count>(std::ranges::count(row, frog));
        return {phrase("Toads", "Toads %1, frogs %2, with n squares between").with(toads, frogs), 1,
                std::max<Count>(13 - std::min<Count>(toads + frogs, 13), 2),
                [=](Count n) { return strip(toads, n, frogs); }};
    }
};

}  // namespace

SharedRuleset makeToads() { return std::make_shared<Toads>(); }

}  // namespace nimscope
