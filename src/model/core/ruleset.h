#pragma once

#include <map>
#include <tuple>

#include "model/core/board_kind.h"
#include "model/core/interfaces.h"
#include "model/core/sequence.h"
#include "model/core/verdict.h"
#include "model/support/random.h"

namespace nimscope {

class BoardSearches;
class Ruleset;
class ScriptedGame;
class Solver;
struct ClassicArgument;
struct LookAhead;
struct Retreats;
struct VertexLabels;
struct WinnerTheorems;
using SharedRuleset = std::shared_ptr<const Ruleset>;
// Scripted rulesets that the notation may name.
using Scripts = std::vector<SharedRuleset>;

// What picks one ruleset from a family, such as the octal games.
struct Parameters {
    std::string text;  // as the notation has it between square brackets
    Message family;
    Message label;  // what they are called
    // Reads such a text, and returns that member of the family.
    std::function<SharedRuleset(Scanner& scanner)> read;
};

// The groups in which games are offered, in order.
enum class Genre : std::uint8_t {
    Own,
    Featured,
    Taking,
    Disguised,
    Splitting,
    Turning,
    Grid,
    Graph,
    Cutting,
    Other
};

struct Description {
    std::string name;  // in the notation; lower case
    std::shared_ptr<const BoardKind> board = {};
    bool impartial = true;  // both players have the same moves
    Message title;
    std::vector<Message> rules;  // paragraphs for a newcomer, on the moves alone
    State example;
    // The least n of its table, if it has one, and the state that row n is about.
    std::optional<std::int64_t> tableStart = {};
    State (*stateOfRow)(std::int64_t n) = [](std::int64_t n) { return State{static_cast<Count>(n)}; };
    std::optional<Parameters> parameters = {};
    // The paragraph on who wins, where the game has better words than the convention's. An empty one is left out.
    std::map<Convention, Message> endings = {};
    std::vector<Message> afterword = {};     // paragraphs that follow it
    std::optional<std::string> script = {};  // the source of a scripted game
    bool plainValue = false;                 // it is a value such as 3/4, which needs no name in the notation
    Genre genre = Genre::Other;
    Message gist = {};    // the moves in one sentence, if the first paragraph of the rules is not that
    bool cycles = false;  // play may repeat, and endless play is a draw
    // How it is played where the notation does not say.
    Convention usualConvention = Convention::Normal;
    // Its own rules say who has won. It then has no value, is added to no other game, and must offer a Solver.
    bool ownEnding = false;
    SharedRuleset inner = {};  // the game that this one is made from, as in impartial(nogo(1x9))

    // Returns the name, with the parameters if there are any.
    [[nodiscard]] std::string notation() const { return parameters ? name + '[' + parameters->text + ']' : name; }
    // Returns the whole rules: the moves, and then who wins.
    [[nodiscard]] std::vector<Message> rulesUnder(Convention convention) const;
};

using MoveVisitor = std::function<void(const Move&)>;

// A move that somebody has tried to make.
struct Attempt {
    StateView state;
    Move move;
    Player player;  // the mover's role in this game, which a minus sign swaps
    Message name;   // the mover's own
};

// The rules of one game: which moves there are. What a state looks like is its BoardKind's affair, and who wins
// is the Convention's. Any thread may use a ruleset, so whatever it remembers must be guarded.
class Ruleset : public Interface {
public:
    explicit Ruleset(Description description) : description_(std::move(description)) {}

    [[nodiscard]] const Description& description() const { return description_; }
    [[nodiscard]] const BoardKind& board() const { return *description_.board; }
    // Returns one of the optional interfaces, or null if the game does not offer it.
    template <typename Offered>
    [[nodiscard]] const Offered* as() const {
        return std::get<const Offered*>(offered_);
    }

    // Offers each legal move once. The visitor may throw to stop early.
    virtual void forEachMove(StateView state, Player player, const MoveVisitor& visit) const = 0;
    // Plays a legal move. Throws Error if a count would pass its limit.
    virtual void play(State& state, const Move& move) const = 0;
    // Returns the move in words. `number` is what its cell is called in the whole position.
    [[nodiscard]] virtual Message describe(StateView state, const Move& move, std::size_t number) const = 0;
    // Returns the move in ASCII, for scripts. A release fixes that for good.
    [[nodiscard]] virtual std::string spell(StateView state, const Move& move) const = 0;
    // Returns a state for a person to think about. `size` runs from 1, a few moves deep, to 3.
    [[nodiscard]] virtual State randomState(Random& random, unsigned size) const = 0;

    // Returns the same moves as forEachMove(). A game overrides it if it can count them without listing them.
    [[nodiscard]] virtual MoveSet legalMoves(const SharedState& state, Player player, const Job& job) const;
    // Returns which rule a move breaks.
    [[nodiscard]] virtual Message whyIllegal(const Attempt& tried) const;
    [[nodiscard]] virtual bool isImpartialAt(StateView /*state*/) const { return description_.impartial; }

protected:
    // Offers an object that lives as long as the ruleset, such as its Sequence.
    template <typename Offered>
    void offer(const std::type_identity_t<Offered>* object) {
        std::get<const Offered*>(offered_) = object;
    }

private:
    Description description_;
    std::tuple<const Values*, const SlowValues*, const Numbers*, const Wins*, const NimberMoves*, const TableRows*,
               const Sequence*, const ValueMap*, const Families*, const Regions*, const Explained*, const Scored*,
               const Solver*, const ScriptedGame*, const BoardSearches*, const ClassicArgument*, const LookAhead*,
               const Retreats*, const VertexLabels*, const WinnerTheorems*>
        offered_;
};

// A base class for a game that implements optional interfaces, as in Offering<Ruleset, Values, Families>.
template <typename Base, typename... Offered>
class Offering : public Base, public Offered... {
public:
    template <typename... Rest>
    explicit Offering(Description description, Rest&&... rest)
        : Base(std::move(description), std::forward<Rest>(rest)...) {
        (this->template offer<Offered>(this), ...);
    }
};

[[nodiscard]] Message nameOf(Genre genre);

// Returns "Nim: Take any number of counters from one heap."
[[nodiscard]] Message ruleWithName(const Description& game);

// Lists what forEachMove() offers. Throws Error past limits::searchedStates.
[[nodiscard]] std::vector<Move> listMoves(const Ruleset& ruleset, StateView state, Player player);
void checkSearchLimit(std::size_t states);

}  // namespace nimscope
