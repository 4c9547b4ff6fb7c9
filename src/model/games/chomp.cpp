#include "model/games/chomp_argument.h"
#include "model/games/chomp_math.h"
#include "model/support/recent_results.h"

namespace nimscope {
namespace {

// Squares are counted row by row, and the poisoned one is 0.
Bite squareAt(BarView bar, Count square) {
    Count above = 0;
    std::size_t index = 0;
    for (; square >= bar.block(index).rows * bar.block(index).length; ++index) {
        square -= bar.block(index).rows * bar.block(index).length;
        above += bar.block(index).rows;
    }
    return {above + (square / bar.block(index).length), square % bar.block(index).length};
}

Count placeOf(BarView bar, Bite bite) {
    Count square = bite.column;
    for (std::size_t index = 0; index < bar.blocks(); ++index) {
        const Count rows = std::min(bite.row, bar.block(index).rows);
        square += rows * bar.block(index).length;
        bite.row -= rows;
    }
    return square;
}

Nimber valueOfL(BarView bar) { return {(bar.rows() - 1) ^ (bar.columns() - 1)}; }

class Chomp final : public Offering<Ruleset, Values, SlowValues, NimberMoves, Families, WinnerTheorems>,
                    public ChompArgument {
public:
    Chomp()
        : Offering(
              {.name = "chomp",
               .board = std::make_shared<Bar>(),
               .title = phrase("Chomp", "Chomp"),
               .rules = {phrase("Chomp",
                                "On your turn, pick a square of the chocolate bar. Eat it, and every square "
                                "that lies below it, to its right, or both."),
                         phrase("Chomp",
                                "The top left square is poisoned, and is never taken. A player who is left "
                                "with only that square cannot move.")},
               .example = makeBar(3, 8),
               .genre = Genre::Cutting,
               .gist = phrase("Chomp", "Eat a square, with all below it and to its right, but never the poisoned "
                                       "one.")}) {
        offer<ClassicArgument>(this);
    }

    void forEachMove(StateView state, Player /*player*/, const MoveVisitor& visit) const override {
        const BarView bar(state);
        for (Count square = 1, squares = bar.squares(); square < squares; ++square) {
            visit(moveOf(squareAt(bar, square)));
        }
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player /*player*/, const Job& job) const override {
        return {1, [moves = BarView(*state).squares() - 1](std::size_t /*cell*/) { return MoveCount{moves}; },
                [state](std::size_t /*cell*/, MoveCount index) {
                    return moveOf(squareAt(BarView(*state), static_cast<Count>(index) + 1));
                },
                job};
    }

    void play(State& state, const Move& move) const override { state = bitten(state, biteOf(move)); }

    [[nodiscard]] Message describe(StateView /*state*/, const Move& move, std::size_t /*number*/) const override {
        return phrase("Chomp", "Bite at %1").with(userText(nameOfSquare(biteOf(move))));
    }

    [[nodiscard]] std::string spell(StateView /*state*/, const Move& move) const override {
        return nameOfSquare(biteOf(move));
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return tried.move == moveOf(Bite()) ? phrase("Chomp", "The poisoned square is never taken.")
                                            : phrase("Chomp", "That square has been eaten.");
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state = makeBar(random.between(2, size + 1), random.between(2, Count{size} + 3));
        for (Count bites = random.between(0, 2); bites > 0; --bites) {
            const BarView bar(state);
            const Count row = random.between(1, bar.rows() - 1);
            state = bitten(state, {row, random.between(1, bar.columns())});
        }
        return state;
    }

    [[nodiscard]] Value value(StateView state, const Job& job) const override {
        return {{}, chomp::isL(BarView(state)) ? valueOfL(BarView(state)) : Nimber{valuesOf(state, job)->front()}};
    }

    [[nodiscard]] Value valueChange(StateView state, const Move& move) const override {
        const BarView bar(state);
        if (chomp::isL(bar)) {
            return {{}, valueOfL(bar) + valueOfL(BarView(bitten(state, biteOf(move))))};
        }
        const auto values = valuesOf(state, {});
        return {{}, Nimber{values->front()} + Nimber{values->at(placeOf(bar, biteOf(move)))}};
    }

    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& state, Nimber change,
                                               const Job& job) const override {
        const BarView bar(*state);
        std::vector<Move> moves;
        if (chomp::isL(bar)) {
            if (const Count arm = bar.columns() - 1; (arm ^ change.size) < arm) {
                moves.push_back(moveOf(Bite{0, (arm ^ change.size) + 1}));
            }
            if (const Count arm = bar.rows() - 1; (arm ^ change.size) < arm) {
                moves.push_back(moveOf(Bite{(arm ^ change.size) + 1, 0}));
            }
            return MoveSet::fromList(1, std::move(moves));
        }
        const auto values = valuesOf(*state, job);
        for (Count square = 1; square < values->size(); ++square) {
            if ((*values)[square] == (values->front() ^ change.size)) {
                moves.push_back(moveOf(squareAt(bar, square)));
            }
        }
        return MoveSet::fromList(1, std::move(moves));
    }

    [[nodiscard]] bool isQuick(StateView state) const override {
        constexpr Count quickWork = 100'000;
        const BarView bar(state);
        return chomp::isL(bar) ||
               (bar.squares() <= 100 && chomp::workOfSearch(bar).value_or(quickWork) < quickWork);
    }

    [[nodiscard]] std::optional<Value> knownValue(StateView state, std::size_t /*cell*/) const override {
        return isQuick(state) || searched_.find({state.begin(), state.end()}) ? std::optional(value(state, {}))
                                                                              : std::nullopt;
    }

    [[nodiscard]] Family family(StateView state) const override {
        const Count rows = BarView(state).rows();
        return {phrase("Chomp", "Chomp %1 × n").with(rows), 1, std::max<Count>(64 / rows, 1),
                [rows](Count n) { return makeBar(rows, n); }};
    }

    [[nodiscard]] std::optional<KnownWinner> knownWinner(StateView state) const override {
        return chomp::winnerByTheorem(BarView(state));
    }

private:
    using BiteValues = std::vector<std::uint16_t>;

    [[nodiscard]] std::shared_ptr<const BiteValues> valuesOf(StateView state, const Job& job) const {
        const State key(state.begin(), state.end());
        if (auto known = searched_.find(key)) {
            return known;
        }
        const BarView bar(state);
        return searched_.keep(key, chomp::searchValues(bar, job), bar.squares());
    }

    RecentResults<State, BiteValues> searched_;
};

}  // namespace

SharedRuleset makeChomp() { return std::make_shared<Chomp>(); }

}  // namespace nimscope
