#include "cli/pattern_commands.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "cli/console.h"
#include "cli/guess_command.h"
#include "cli/solution.h"
#include "cli/survey_commands.h"
#include "model/import/tables.h"
#include "model/scripts/scripted_game.h"

namespace nimscope::cli {
namespace {

std::optional<std::int64_t> integerIn(const char* flag, const std::optional<std::string>& text) {
    return text ? std::optional(within(flag, [&] { return parseInteger(*text); })) : std::nullopt;
}

}  // namespace

void PatternCommands::addSubject(CLI::App& command, const std::string& lastHelp) {
    command.add_option("RULE", rule_, "NAME.lua, the name of a script, or a game of one count such as kayles")
        ->required();
    command.add_option("--to", to_, lastHelp)->type_name("N");
    command.add_option("--for", settings_, "A range: x=1..50, a=lists(5,0..3), s=words(6,ab) or g=grids(2x3,.x)")
        ->type_name("RANGE")
        ->allow_extra_args(false);
    command.add_flag("--misere", misere_, "Under misère play");
    shared_.addTo(command);
}

void PatternCommands::addTableOptions(CLI::App& command) {
    addSubject(command, "The last n. For stones n is the rank, for coins it is d");
    command.add_option("--from", from_, "The first n (default: 0)")->type_name("M");
    CLI::Option* summary =
        command.add_flag("--summary", summary_, "Print only the largest value, its first n, and the sum");
    command.add_flag("--outcomes", outcomes_, "Add who wins to a table that has only n and the value")
        ->excludes(summary);
    command.add_flag("--losing", losing_, "Print only where the player to move loses, smallest first")
        ->excludes(summary);
}

void PatternCommands::addGuessOptions(CLI::App& command) {
    addSubject(command, "The last n to examine (default: 4095, or 255 for a partizan game)");
}

void PatternCommands::addCheckOptions(CLI::App& command) {
    addSubject(command, "The last n (default: 1000, or with --against the file's last)");
    command.add_option("--from", from_, "The first n (default: 0)")->type_name("M");
    CLI::App* guesses = command.add_option_group("The guess")->require_option(1);
    guesses->add_option("--formula", formula_, "A Lua expression for the value, or for the score")
        ->type_name("EXPR");
    guesses->add_option("--zero-when", zeroWhen_, "One that is true just where the player to move loses")
        ->type_name("EXPR");
    guesses->add_option("--first-wins", firstWins_, "One that is true just where Alice wins by starting")
        ->type_name("EXPR");
    guesses->add_option("--against", against_, "A file of values; - is standard input")->type_name("FILE");
    CLI::Option* program =
        guesses->add_option("--program", program_, "A command that reads a position and prints its answer")
            ->type_name("CMD");
    command.add_option("--input", input_, R"(The layout of that program's input, such as '1\n{#a} {k}\n{a}')")
        ->type_name("LAYOUT")
        ->needs(program);
    command.add_option("--says", says_, "Its words for a win and a loss of the first player, and for a draw")
        ->type_name("WIN,LOSS[,DRAW]")
        ->needs(program);
}

Subject PatternCommands::subjectIn(const Scripts& scripts, const Job& job) const {
    const std::optional<Convention> convention = misere_ ? std::optional(Convention::Misere) : std::nullopt;
    return rule_.ends_with(".lua") ? Subject(shared_.load({rule_}, job).front(), true, convention)
                                   : Subject::parse(rule_, scripts, convention);
}

std::vector<std::string> PatternCommands::settingsFor(const Subject& subject) const {
    std::vector<std::string> settings;
    if (from_ || to_) {
        if (!subject.typed().isCounts() || !to_) {
            throw badInput(userText(subject.typed().isCounts()
                                        ? "--from needs --to"
                                        : "--from and --to are for counts; give this game a range, as in --for '" +
                                              Ranges(subject, {}, Listing::usualRows).settings()[0] + '\''));
        }
        for (const std::string& name : subject.typed().names) {
            settings.push_back(
                fmt::format("{}={}..{}", name, integerIn("--from", from_).value_or(0), *integerIn("--to", to_)));
        }
    }
    settings.insert(settings.end(), settings_.begin(), settings_.end());
    return settings;
}

void PatternCommands::table(const Scripts& scripts, const Job& job) const {
    const Subject subject = subjectIn(scripts, job);
    const auto* script = subject.ruleset()->as<ScriptedGame>();
    // A program may rely on the two columns that these tables had at the first release. JSON may gain keys.
    const bool isReleased = script == nullptr || (!script->signature().returnsTable &&
                                                  (subject.impartial() || shared_.output() == Output::Text));
    if (summary_ || (isReleased && subject.isTable() && settings_.empty() && !outcomes_ && !losing_)) {
        if (!subject.isTable() || !settings_.empty()) {
            throw badInput(userText("--summary is for a game whose state is one count, from --from to --to"));
        }
        const std::int64_t first = integerIn("--from", from_).value_or(0);
        if (!to_ && script == nullptr) {
            throw badInput(userText("--to is required"));
        }
        const Table rows(subject.ruleset(), first, integerIn("--to", to_).value_or(first + 100),
                         subject.convention());
        (summary_ ? printSummary : printTable)(rows, shared_.output(), job);
        if (script != nullptr && !subject.impartial() && !summary_) {
            flushOutput();
            printNote(userText("--outcomes adds a column that says who wins"));
        }
        return;
    }
    const Ranges ranges(subject, settingsFor(subject), losing_ ? Listing::usualCasesForLosing : Listing::usualRows);
    printListing(Listing(ranges, losing_), subject, shared_.output(), job);
}

void PatternCommands::guess(const Scripts& scripts, const Job& job) const {
    const std::optional<Count> last =
        to_ ? std::optional(within("--to", [this] { return parseCount(*to_); })) : std::nullopt;
    printGuess(nimscope::guess(subjectIn(scripts, job), settings_, last, job), shared_.output());
}

Claim PatternCommands::claim() const {
    if (against_) {
        const std::string name = *against_ == "-" ? "standard input" : *against_;
        return {Claim::Kind::Values,
                within(name, [this] { return decodeTable(readInput(*against_), shared_.encoding()); }), name};
    }
    if (formula_ || zeroWhen_) {
        return {formula_ ? Claim::Kind::Formula : Claim::Kind::ZeroWhen, formula_ ? *formula_ : *zeroWhen_};
    }
    return {firstWins_ ? Claim::Kind::FirstWins : Claim::Kind::Answers, firstWins_.value_or("")};
}

bool PatternCommands::check(const Scripts& scripts, const Job& job) const {
    const Subject subject = subjectIn(scripts, job);
    Claim claimed = claim();
    std::optional<Solution> solution;
    if (program_) {
        solution.emplace(*program_, subject, input_, says_, job);
        claimed.answer = [&](const Case& asked) { return solution->answer(asked); };
    }
    const bool byRows =
        subject.isTable() && !misere_ && settings_.empty() && (against_ || (to_ && (formula_ || zeroWhen_)));
    const CheckReport verdict = byRows ? nimscope::check(subject.ruleset(), claimed, integerIn("--from", from_),
                                                         integerIn("--to", to_), job)
                                       : nimscope::check(subject, claimed, settingsFor(subject), job);
    const Solution::Exchange* failed = solution && verdict.counterexample ? &solution->lastExchange() : nullptr;
    printVerdict(verdict, failed, shared_.output());
    if (failed != nullptr && !says_ && (failed->output == "0" || failed->output == "1")) {
        printNote(userText(
            "a number is taken for the value or the score; if 1 means that the first player wins, add --says 1,0"));
    }
    return !verdict.counterexample;
}

}  // namespace nimscope::cli
