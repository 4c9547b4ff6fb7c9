#include <algorithm>

#include "model/boards/grid/grid.h"
#include "model/solve/search/searched_ruleset.h"
#include "model/values/form_table.h"

namespace nimscope {
namespace {

// Bit k of a domino says whether player k may topple it.
constexpr Count gap = 0;
constexpr Count blue = 1;
constexpr Count red = 2;
constexpr Count green = 3;

constexpr bool mayTopple(Player player, Count domino) { return ((domino >> indexOf(player)) & 1U) != 0; }

// The values of all the stretches of one run of dominoes. A move leaves a shorter stretch, so there are no others.
class Stretches {
public:
    Stretches(StateView run, FormTable& table) : values_{std::vector(run.size() + 1, FormTable::zero)} {
        // For each stretch of the current length, where the first one with the same dominoes starts.
        std::vector<std::size_t> twins(run.size());
        std::size_t bytes = 0;
        for (std::size_t length = 1; length <= run.size(); ++length) {
            std::vector<FormId> values;
            std::map<std::pair<std::size_t, Count>, std::size_t> met;
            for (std::size_t first = 0; first + length <= run.size(); ++first) {
                twins[first] = met.try_emplace({twins[first], run[first + length - 1]}, first).first->second;
                values.push_back(twins[first] < first ? values[twins[first]] : solve(run, first, length, table));
            }
            table.charge(bytes += values.size() * sizeof(FormId));
            values_.push_back(std::move(values));
        }
    }

    [[nodiscard]] FormId valueOf(std::size_t first, std::size_t end) const { return values_[end - first][first]; }

private:
    FormId solve(StateView run, std::size_t first, std::size_t length, FormTable& table) const {
        std::array<std::vector<FormId>, 2> options;
        for (const Player player : bothPlayers) {
            for (std::size_t domino = first; domino < first + length; ++domino) {
                table.tick();
                if (mayTopple(player, run[domino])) {
                    options[indexOf(player)].push_back(valueOf(first, domino));
                    options[indexOf(player)].push_back(valueOf(domino + 1, first + length));
                }
            }
        }
        return table.make(options[0], options[1]);
    }

    std::vector<std::vector<FormId>> values_;  // by length, and then by first domino
};

Description describeTopple() {
    const Grid::Setup setup{
        .pieces = {{blue, 'L', Piece::Look::Domino, phrase("Board", "blue domino"), Player::Left},
                   {red, 'R', Piece::Look::Domino, phrase("Board", "red domino"), Player::Right},
                   {green, 'G', Piece::Look::Domino, phrase("Board", "green domino")},
                   {gap, '.', Piece::Look::Empty, phrase("Board", "empty")}}};
    return {
        .name = "topple",
        .board = std::make_shared<Grid>(setup, 1),
        .impartial = false,
        .title = phrase("Topple", "Toppling Dominoes"),
        .rules = {phrase("Topple", "On your turn, topple one domino to the left or to the right. It knocks down "
                                   "every domino on that side of it, up to a gap, and they all leave the game."),
                  phrase("Topple", "Alice (Left) topples blue dominoes, written L, which have round pips. Bob "
                                   "(Right) topples red ones, written R, which have square pips. Either may "
                                   "topple a green one, written G, which has a pip of each kind.")},
        .example = {5, blue, red, red, green, blue},
        .genre = Genre::Grid,
        .gist = phrase("Topple", "Topple a domino, and all on one side of it: Alice a blue or green one, and "
                                 "Bob a red or green one.")};
}

class Topple final : public Offering<SearchedRuleset, Regions, Families> {
public:
    Topple() : Offering(describeTopple()) {}

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const override {
        const GridView grid(state);
        for (std::size_t square = 0; square < grid.size(); ++square) {
            if (mayTopple(player, grid[square])) {
                visit(toppling(square, -1));
                visit(toppling(square, 1));
            }
        }
    }

    void play(State& state, const Move& move) const override {
        const GridView grid(state);
        for (std::optional<std::size_t> square = toppledBy(move); square && grid[*square] != gap;
             square = grid.step(*square, 0, fallOf(move))) {
            setSquare(state, *square, gap);
        }
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return (fallOf(move) < 0 ? phrase("Topple", "Topple %1 to the left")
                                 : phrase("Topple", "Topple %1 to the right"))
            .with(userText(GridView(state).nameOf(toppledBy(move))));
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        return "topple " + GridView(state).nameOf(toppledBy(move)) + (fallOf(move) < 0 ? " left" : " right");
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state = makeGrid(1, (2 * size) + 2, gap);
        std::generate(state.begin() + 1, state.end(), [&] { return blue + (random.between(0, 6) / 3); });
        return state;
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return (tried.player == Player::Left ? phrase("Topple", "%1 may topple only blue or green dominoes here.")
                                             : phrase("Topple", "%1 may topple only red or green dominoes here."))
            .with(tried.name);
    }

    [[nodiscard]] bool isQuick(StateView state) const override { return GridView(state).size() <= 24; }

    [[nodiscard]] std::vector<Region> regionsOf(StateView state) const override {
        const GridView grid(state);
        std::vector<Region> runs;
        for (std::size_t square = 0; square < grid.size(); ++square) {
            if (grid[square] == gap) {
                continue;
            }
            if (square % grid.columns() == 0 || grid[square - 1] == gap) {
                runs.emplace_back();
            }
            runs.back().push_back(square);
        }
        return runs;
    }

    [[nodiscard]] std::vector<Value> knownRegionValues(StateView state) const override {
        const std::shared_ptr<const Evaluation> evaluation = knownEvaluation(state);
        return evaluation ? evaluation->parts : std::vector<Value>();
    }

    [[nodiscard]] Family family(StateView state) const override {
        const StateView firstRow = state.subspan(1, GridView(state).columns());
        return {phrase("Topple", "This row, repeated and cut off after n places"), 1, 20,
                [row = State(firstRow.begin(), firstRow.end())](Count n) {
                    State repeated = makeGrid(1, n, gap);
                    for (std::size_t square = 0; square < n; ++square) {
                        setSquare(repeated, square, row[square % row.size()]);
                    }
                    return repeated;
                }};
    }

protected:
    [[nodiscard]] Evaluation evaluate(StateView state, const Job& job) const override {
        Evaluation evaluation;
        FormTable table;
        ValueSum sum;
        for (const Region& squares : regionsOf(state)) {
            const StateView run = state.subspan(1 + squares.front(), squares.size());
            const Stretches stretches(run, table);
            const Value whole = table.valueOf(stretches.valueOf(0, run.size()));
            for (std::size_t domino = 0; domino < run.size(); ++domino) {
                JobScope::check();
                for (const Player player : bothPlayers) {
                    if (mayTopple(player, run[domino])) {
                        std::map<Move, Value>& changes = evaluation.changes[indexOf(player)];
                        changes[toppling(squares[domino], -1)] =
                            table.valueOf(stretches.valueOf(domino + 1, run.size())) - whole;
                        changes[toppling(squares[domino], 1)] = table.valueOf(stretches.valueOf(0, domino)) - whole;
                    }
                }
            }
            sum.add(evaluation.parts.emplace_back(whole));
        }
        evaluation.value = std::move(sum).total(job);
        return evaluation;
    }
};

}  // namespace

SharedRuleset makeTopple() { return std::make_shared<Topple>(); }

}  // namespace nimscope
