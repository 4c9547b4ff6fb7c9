#pragma once

#include "model/boards/scripted/items.h"
#include "model/core/position.h"

// Asks a game about many positions. Tables, charts, `check` and `guess` see a game only through this.
namespace nimscope {

// One position of a game, as it is typed. A script's `start` turns that into the first state.
struct Case {
    Items typed;
    Items parameters = {};  // all of the script's, whether they vary or not

    friend auto operator<=>(const Case&, const Case&) = default;
};

// A scripted game, or a built-in one that has a table by one count n.
class Subject {
public:
    // `open` lets a script's parameters vary. Throws Error for a game of neither sort.
    explicit Subject(SharedRuleset ruleset, bool open = false, std::optional<Convention> convention = {});
    // Reads the name of a game. A script that is named without its parameters is open.
    [[nodiscard]] static Subject parse(std::string_view text, const Scripts& scripts,
                                       std::optional<Convention> convention = {});
    [[nodiscard]] static bool canBe(const Ruleset& ruleset);

    [[nodiscard]] const SharedRuleset& ruleset() const { return ruleset_; }
    [[nodiscard]] Convention convention() const { return convention_; }
    [[nodiscard]] const StateType& typed() const { return typed_; }
    [[nodiscard]] const std::vector<std::string>& parameterNames() const { return parameterNames_; }
    // Those of the ruleset itself. They are every case's, unless the subject is open.
    [[nodiscard]] const Items& parameters() const { return parameters_; }
    [[nodiscard]] bool isOpen() const { return open_; }
    // The letters that its words or grids are made of, as far as the script tells.
    [[nodiscard]] const std::string& letters() const { return letters_; }

    // Whether the result is the same whoever starts.
    [[nodiscard]] bool impartial() const { return ruleset_->description().impartial; }
    // Whether an Answer can have a value: SG values and canonical forms, or an impartial game's misère values.
    [[nodiscard]] bool hasValues() const;
    [[nodiscard]] bool hasScore() const { return ruleset_->as<Scored>() != nullptr; }
    // Whether its cases are just the rows of the ruleset's Table: one count, no start, and no other ending.
    [[nodiscard]] bool isTable() const;

    // Whether best play can end in a draw.
    [[nodiscard]] bool mayDraw() const;

    // The names of what is typed, and then those of the parameters if they vary.
    [[nodiscard]] std::vector<std::string> variables() const;
    // What each of those is in this case, as it is typed.
    [[nodiscard]] std::vector<std::string> spell(const Case& asked) const;
    // Returns a text such as "n = 5, lo = 2, hi = 3", which leaves out parameters that do not vary.
    [[nodiscard]] std::string show(const Case& asked) const;
    // It may run the script. Throws Error.
    [[nodiscard]] Position positionOf(const Case& asked, const Job& job) const;

private:
    SharedRuleset ruleset_;
    bool open_;
    Convention convention_;
    StateType typed_;
    std::vector<std::string> parameterNames_;
    Items parameters_;
    std::string letters_;
};

struct Answer {
    std::array<Result, 2> results{};  // for Alice when she starts, and for Bob when he does
    // If it was wanted, and the subject has values. An impartial game's is a nimber.
    std::optional<Value> value = {};
    std::optional<Wide> score = {};  // in a game with a score: Alice's total less Bob's, when she starts

    [[nodiscard]] Outcome outcome() const { return Verdict{results, {}}.outcome(); }
};

// One thread at a time may use it. It remembers all that it has solved, so small cases are best asked first.
class Survey : Pinned {
public:
    // Who wins is often far quicker to find, as the search stops at the first winning move.
    enum class Wanted : std::uint8_t { Winner, Value };

    // The job must outlive it. The budget's time for scripts runs from now, for all questions together.
    Survey(Subject subject, const Job& job);
    ~Survey();

    [[nodiscard]] const Subject& subject() const { return subject_; }
    // Gives the questions from now on this long, in place of what is left.
    void allow(std::chrono::milliseconds time);

    // Throws Error: of kind BadInput where the rules raise one in this case or after it, and of another kind when
    // time or memory is used up. It may be asked again after either.
    [[nodiscard]] Answer answer(const Case& asked, Wanted wanted);
    // Returns the value or the score as a table has it, or nothing if the answer has neither.
    [[nodiscard]] std::optional<std::string> entryOf(const Answer& answer) const;
    // Like answer(), but a case in which the rules raise an error is taken to be no position of the game.
    [[nodiscard]] std::optional<Answer> answerIfLegal(const Case& asked, Wanted wanted);

private:
    class Solvers;

    Subject subject_;
    const Job& job_;
    std::unique_ptr<Solvers> solvers_;
    std::vector<std::uint64_t> misereRows_;  // of a built-in game
};

}  // namespace nimscope
