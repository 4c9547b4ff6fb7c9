#include <fmt/format.h>

#include <algorithm>

#include "model/boards/lineup/tracks.h"
#include "model/core/retreats.h"
#include "model/games/disguised_nim.h"
#include "model/solve/normal/values.h"

namespace nimscope {
namespace {

Count gapBetween(Count one, Count other) { return std::max(one, other) - std::min(one, other) - 1; }

// One row, as a player sees it.
struct Lane {
    Lane(GridView grid, std::size_t row, Player player) {
        const std::array columns = Lanes::columnsIn(grid, row);
        own = columns[indexOf(player)];
        other = columns[indexOf(opponent(player))];
        first = own < other ? 0 : other + 1;
        end = own < other ? other : grid.columns();
    }

    Count own;
    Count other;
    // The columns that the player's checker can stand in.
    Count first;
    Count end;
};

class Northcott final : public Offering<DisguisedNim, Wins, Retreats> {
public:
    Northcott()
        : Offering(
              {.name = "northcott",
               .board = std::make_shared<Lanes>(),
               .impartial = false,
               .title = phrase("Northcott", "Northcott's game"),
               .rules = {phrase("Northcott", "Each row has one round checker of Alice's and one square checker "
                                             "of Bob's. On your turn, slide one of yours along its row, "
                                             "forwards or backwards. It cannot pass the other checker, or "
                                             "land on it.")},
               .example = example(),
               .genre = Genre::Disguised,
               .gist = phrase("Northcott", "Slide one of your checkers either way along its row, without jumping."),
               .cycles = true}) {}

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const override {
        for (std::size_t row = 0; row < GridView(state).rows(); ++row) {
            const Lane lane(GridView(state), row, player);
            for (Count to = lane.first; to < lane.end; ++to) {
                if (to != lane.own) {
                    visit(lanes().moveBy(state, {row, lane.own, to}));
                }
            }
        }
    }

    void play(State& state, const Move& move) const override {
        state = lanes().withHop(state, lanes().hopOf(state, move));
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        const GridView grid(state);
        return (isRetreat(state, move) ? phrase("Northcott", "%1 back to %2") : phrase("Northcott", "%1 on to %2"))
            .with(userText(grid.nameOf(move.places[0])), userText(grid.nameOf(move.places[1])));
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        return fmt::format("{}-{}", GridView(state).nameOf(move.places[0]), GridView(state).nameOf(move.places[1]));
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        const Count rows = size == 3 ? 5 : size + 1;
        const Count columns = size == 1 ? 5 : 8;
        State state = Lanes::fresh(rows, columns);
        for (std::size_t row = 0; row < rows; ++row) {
            const Count gap = random.between(0, columns - 2);
            const Count left = random.between(0, columns - 2 - gap);
            Lanes::setRow(state, row, {left, left + gap + 1});
        }
        return state;
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        const GridView grid(tried.state);
        const Hop hop = lanes().hopOf(tried.state, tried.move);
        if (hop.row >= grid.rows() || hop.from != Lane(grid, hop.row, tried.player).own) {
            return phrase("Northcott", "%1 has no checker there.").with(tried.name);
        }
        return phrase("Northcott", "A checker slides along its row, and cannot pass the other one or land on it.");
    }

    [[nodiscard]] bool isRetreat(StateView state, const Move& move) const override {
        const Hop hop = lanes().hopOf(state, move);
        return (hop.to < hop.from) == (hop.from < opposite(state, hop));
    }

    [[nodiscard]] MoveSet winningMoves(const SharedState& state, Player player, const Value& sum,
                                       const Job& job) const override {
        const auto changingBy = [&](Nimber change) {
            std::vector<Move> moves;
            for (std::size_t row = 0; row < GridView(*state).rows(); ++row) {
                const Lane lane(GridView(*state), row, player);
                if (const Count gap = gapBetween(lane.own, lane.other) ^ change.size; gap < lane.end - lane.first) {
                    const Count to = lane.own < lane.other ? lane.other - 1 - gap : lane.other + 1 + gap;
                    moves.push_back(lanes().moveBy(*state, {row, lane.own, to}));
                }
            }
            return MoveSet::fromList(1, std::move(moves));
        };
        return normal::winningMovesByNimbers(
            player, sum, [&] { return legalMoves(state, player, job); }, changingBy, job);
    }

protected:
    [[nodiscard]] State heapsOf(StateView state) const override {
        State gaps;
        for (std::size_t row = 0; row < GridView(state).rows(); ++row) {
            const auto [alice, bob] = Lanes::columnsIn(GridView(state), row);
            gaps.push_back(gapBetween(alice, bob));
        }
        return gaps;
    }

    [[nodiscard]] Message nameOfHeap(StateView /*state*/, std::size_t heap) const override {
        return phrase("Northcott", "row %1").with(heap + 1);
    }

    [[nodiscard]] Change changeBy(StateView state, const Move& move) const override {
        const Hop hop = lanes().hopOf(state, move);
        return {hop.row, gapBetween(hop.to, opposite(state, hop))};
    }

    [[nodiscard]] std::vector<Step> unmask(StateView state) const override {
        Step gaps{phrase("Northcott", "The Nim of the gaps"),
                  {phrase("Northcott", "The empty squares between the two checkers of a row are a heap of Nim: "
                                       "either player takes from it by moving forwards.")}};
        if (const GridView grid(state); grid.columns() < widestPicture && grid.rows() <= widestPicture) {
            gaps.picture = pictureOf(grid);
        }
        return {std::move(gaps),
                {phrase("Northcott", "Retreating does not help"),
                 {phrase("Northcott", "A retreat adds to a heap. The other player follows it by just as many "
                                      "squares, and the gaps are as they were."),
                  phrase("Northcott", "The one who retreats runs out of room behind, and the one who wins the Nim "
                                      "never needs to retreat. So that player wins the game, and it is never a "
                                      "draw.")}}};
    }

private:
    [[nodiscard]] const Lanes& lanes() const { return static_cast<const Lanes&>(board()); }

    // Returns the column of the checker that the hop does not move.
    static Count opposite(StateView state, Hop hop) {
        const auto [alice, bob] = Lanes::columnsIn(GridView(state), hop.row);
        return hop.from == alice ? bob : alice;
    }

    static State example() {
        State state = Lanes::fresh(4, 8);
        Lanes::setRow(state, 0, {1, 5});
        Lanes::setRow(state, 1, {0, 6});
        Lanes::setRow(state, 2, {3, 5});
        Lanes::setRow(state, 3, {2, 7});
        return state;
    }

    static Tableau pictureOf(GridView grid) {
        using enum Tableau::Look;
        Tableau picture{.rows = {}, .caption = phrase("Northcott", "boxed: the gaps")};
        for (std::size_t row = 0; row < grid.rows(); ++row) {
            const auto [alice, bob] = Lanes::columnsIn(grid, row);
            std::vector<Tableau::Entry>& entries = picture.rows.emplace_back();
            for (std::size_t column = 0; column < grid.columns(); ++column) {
                entries.push_back({userText("·"), (alice < column) != (bob < column) ? Lit : Faint});
            }
            entries[alice] = {userText("●")};
            entries[bob] = {userText("■")};
            entries.push_back({math(std::to_string(gapBetween(alice, bob))), Label});
        }
        return picture;
    }
};

}  // namespace

SharedRuleset makeNorthcott() { return std::make_shared<Northcott>(); }

}  // namespace nimscope
