#include <algorithm>
#include <numeric>

#include "model/rulesets/grid_ruleset.h"
#include "model/search/board_search.h"

namespace nimscope {
namespace {

State strip(Count toads, Count gap, Count frogs) {
    State state = makeGrid(1, toads + gap + frogs, Square::Empty);
    std::fill_n(state.begin() + 1, toads, static_cast<Count>(Square::Toad));
    std::fill_n(state.rbegin(), frogs, static_cast<Count>(Square::Frog));
    return state;
}

// One strip, with its left end at bit 0. The planes hold the toads and the frogs, and each also has the
// bit just past the strip's end, which is how a board knows its length.
template <typename Word>
class StripRules {
public:
    using Board = std::array<Word, 2>;

    explicit StripRules(GridView /*size*/) {}

    [[nodiscard]] static Board read(GridView grid) {
        Board board{Word{1} << grid.size(), Word{1} << grid.size()};
        for (std::size_t square = 0; square < grid.size(); ++square) {
            board[0] |= Word{grid[square] == Square::Toad} << square;
            board[1] |= Word{grid[square] == Square::Frog} << square;
        }
        return board;
    }

    // Nothing ever passes TTFF. Nor will the frogs at a strip's left end or the toads at its right end move again.
    template <typename Visit>
    static void forEachRegion(const Board& board, const Visit& visit) {
        const Word end = board[0] & board[1];
        const Word toads = board[0] ^ end;
        const Word frogs = board[1] ^ end;
        int first = 0;
        forEachBit(((toads & (toads >> 1U) & (frogs >> 2U) & (frogs >> 3U)) << 2U) | end, [&](Word wall) {
            first += lowestBit(~frogs >> first);
            int last = lowestBit(wall);
            while (last > first && ((toads >> (last - 1)) & 1U) != 0) {
                --last;
            }
            if (last > first + 1) {
                const Word ownEnd = Word{1} << (last - first);
                visit(
                    Board{((toads >> first) & (ownEnd - 1)) | ownEnd, ((frogs >> first) & (ownEnd - 1)) | ownEnd});
            }
            first = lowestBit(wall);
        });
    }

    template <typename Visit>
    static void forEachOption(const Board& board, Player player, const Visit& visit) {
        const auto [toads, frogs] = board;
        const Word end = toads & frogs;
        const Word empty = (end - 1) & ~(toads | frogs);
        if (player == Player::Left) {
            forEachBit(toads & (empty >> 1U),
                       [&](Word bit) { visit(Board{board[0] ^ bit ^ (bit << 1U), board[1]}); });
            forEachBit(toads & (frogs >> 1U) & (empty >> 2U),
                       [&](Word bit) { visit(Board{board[0] ^ bit ^ (bit << 2U), board[1]}); });
        } else {
            const Word movers = frogs ^ end;
            forEachBit(movers & (empty << 1U),
                       [&](Word bit) { visit(Board{board[0], board[1] ^ bit ^ (bit >> 1U)}); });
            forEachBit(movers & (toads << 1U) & (empty << 2U),
                       [&](Word bit) { visit(Board{board[0], board[1] ^ bit ^ (bit >> 2U)}); });
        }
    }

    [[nodiscard]] static Board keyOf(const Board& board) { return board; }

    // Seen from the other side, toads are frogs.
    [[nodiscard]] static std::pair<Board, bool> leastImage(const Board& board) {
        const Word end = board[0] & board[1];
        Board mirror{end, end};
        for (std::size_t plane = 0; plane < 2; ++plane) {
            forEachBit(board[plane] ^ end, [&](Word bit) { mirror[1 - plane] |= end >> (lowestBit(bit) + 1); });
        }
        return mirror < board ? std::pair(mirror, true) : std::pair(board, false);
    }
};

class Toads final : public GridRuleset {
public:
    Toads()
        : GridRuleset(
              {.name = "toads",
               .shape = Shape::Grid,
               .impartial = false,
               .title = phrase("Toads", "Toads and Frogs"),
               .rules =
                   {phrase("Toads", "Alice (Left) has the toads, which face right. Bob (Right) has the frogs, "
                                    "which face left."),
                    phrase(
                        "Toads",
                        "On your turn, move one of yours forward onto an empty square: the next one, "
                        "or the one beyond a single opponent. Nothing is captured, and nobody leaves their row."),
                    phrase("Coins", "Who cannot move loses.")},
               .example = strip(2, 2, 2),
               .tableStart = {}},
              {{'.', Square::Empty}, {'T', Square::Toad}, {'F', Square::Frog}}, Square::Filled) {}

    void forEachMove(StateView state, Player player, const std::function<void(const Move&)>& visit) const override {
        const GridView grid(state);
        const auto [own, other] =
            player == Player::Left ? std::pair(Square::Toad, Square::Frog) : std::pair(Square::Frog, Square::Toad);
        for (std::size_t square = 0; square < grid.size(); ++square) {
            std::optional<std::size_t> target = grid.step(square, 0, direction(player));
            if (target && grid[*target] == other) {
                target = grid.step(*target, 0, direction(player));
            }
            if (target && grid[square] == own && grid[*target] == Square::Empty) {
                visit({0, square, *target});
            }
        }
    }

    void play(State& state, const Move& move) const override { std::swap(state[move.a + 1], state[move.b + 1]); }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        const bool steps = move.a + 1 == move.b || move.b + 1 == move.a;
        return (steps ? phrase("Toads", "%1 steps to %2") : phrase("Toads", "%1 jumps to %2"))
            .with(nameOf(state, move.a), nameOf(state, move.b));
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state = strip(size == 1 ? 1 : 2, size + 1, random.between(1, 2));
        for (std::size_t swaps = size + 1; swaps > 0; --swaps) {
            const std::size_t square = random.between(1, state.size() - 2);
            std::swap(state[square], state[square + 1]);
        }
        return state;
    }

    [[nodiscard]] std::vector<Region> regionsOf(GridView grid) const override {
        std::vector<Region> rows(grid.rows(), Region(grid.columns()));
        for (std::size_t row = 0; row < grid.rows(); ++row) {
            std::iota(rows[row].begin(), rows[row].end(), row * grid.columns());
        }
        return rows;
    }

    [[nodiscard]] Message whyIllegal(StateView /*state*/, Player player, const Move& /*move*/,
                                     const Message& name) const override {
        return (player == Player::Left
                    ? phrase("Toads", "%1 must move a toad right: one step, or over one frog, to an empty square.")
                    : phrase("Toads", "%1 must move a frog left: one step, or over one toad, to an empty square."))
            .with(name);
    }

    [[nodiscard]] std::optional<Family> family(StateView state) const override {
        const StateView row = state.subspan(1, GridView(state).columns());
        const auto toads = static_cast<Count>(std::ranges::count(row, static_cast<Count>(Square::Toad)));
        const auto frogs = static_cast<Count>(std::ranges::count(row, static_cast<Count>(Square::Frog)));
        return Family{phrase("Toads", "Toads %1, frogs %2, with n squares between").with(toads, frogs), 1,
                      std::max<Count>(13 - std::min<Count>(toads + frogs, 13), 2),
                      [=](Count n) { return strip(toads, n, frogs); }};
    }

protected:
    [[nodiscard]] std::unique_ptr<GridSearch> makeSearch(FormTable& table, GridView size) const override {
        return makeBoardSearch<StripRules>(table, size);
    }
};

}  // namespace

SharedRuleset makeToads() { return std::make_shared<Toads>(); }

}  // namespace nimscope
