#include <CLI/CLI.hpp>

#include <iostream>
#include <map>
#include <optional>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/outcome_command.h"
#include "cli/pattern_commands.h"
#include "cli/proved_analysis.h"
#include "cli/quotient_command.h"
#include "cli/shared_options.h"
#include "model/import/judge.h"
#include "model/import/tables.h"
#include "model/notation/names.h"
#include "model/notation/notation.h"
#include "model/scripts/scripted_game.h"
#include "model/solve/proofs.h"
#include "model/support/error.h"
#include "model/support/standard_streams.h"
#include "model/support/unicode.h"

namespace nimscope::cli {
namespace {

constexpr int badInputStatus = exitStatus(Error::Kind::BadInput);

class Program {
public:
    Program() {
        app_.allow_windows_style_options(false);  // /cases.txt is a file on Windows too
        app_.set_version_flag("--version", "nimscope-cli " NIMSCOPE_VERSION);
        app_.require_subcommand(0, 1);
        app_.footer(
            "Positions look like \"stones(1,0,1,100)\" or \"coins(5,1) + coins(4,0) - 1/2\".\n"
            "Put -- before a position that starts with a minus sign.\n"
            "Exit status: 0 done; 1 check found a difference; 2 bad input, usage or file; 3 a limit was reached.");
        app_.failure_message([](const CLI::App* app, const CLI::Error& error) {
            return std::string("nimscope-cli: ") + error.what() + "\n\n" + app->help();
        });
        addSolve();
        addAnalyze();
        addExplain();
        addCompare();
        addOutcome();
        patterns_.addTableOptions(
            *addCommand("table", "Print a game's values, and who wins, as CSV", &Program::table));
        addPeriod();
        addQuotient();
        patterns_.addGuessOptions(*addCommand("guess", "Look for a game's formula", &Program::guess));
        patterns_.addCheckOptions(
            *addCommand("check", "Find the smallest counterexample to a guess", &Program::check));
        shared_.addScriptTo(app_);
    }

    int run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
            if (app_.get_subcommands().empty()) {
                std::cerr << app_.help();
                return badInputStatus;
            }
            flushOutput();
            return status_;
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? 0 : badInputStatus;
        } catch (const Error& error) {
            std::cout.flush();
            std::cerr << "nimscope-cli: " << error.what()
                      << (error.kind() == Error::Kind::Budget ? " (--seconds and --megabytes allow more)\n" : "\n");
            return exitStatus(error.kind());
        }
    }

private:
    CLI::App* addCommand(const std::string& name, const std::string& summary, void (Program::*action)(const Job&)) {
        return app_.add_subcommand(name, summary)->callback([this, action] {
            const ProgressLine progress(shared_.budget());
            scripts_ = shared_.scripts(progress.job());
            readNames(progress.job());
            (this->*action)(progress.job());
        });
    }

    void addFirstOption(CLI::App* command, const std::string& help = "Who starts (default: alice)") {
        command->add_option("--first", first_, help)
            ->transform(CLI::IsMember({"alice", "bob", "left", "right"}, CLI::ignore_case));
    }

    [[nodiscard]] Player firstPlayer() const {
        return first_ == "bob" || first_ == "right" ? Player::Right : Player::Left;
    }

    void addLetOption(CLI::App* command) {
        command->add_option("--let", definitions_, "Give a position a name, for the positions that follow")
            ->type_name("NAME=POSITION")
            ->allow_extra_args(false);
    }

    void readNames(const Job& job) {
        for (const std::string& definition : definitions_) {
            const std::size_t equals = definition.find('=');
            if (equals == std::string::npos) {
                throw badInput(userText("--let: expected a name, \"=\" and a position, as in G=domineering(2x3)"));
            }
            const std::string name = definition.substr(0, definition.find_last_not_of(" =", equals) + 1);
            within("--let", [&] { checkName(name, scripts_); });
            if (std::ranges::any_of(
                    names_, [&](const NamedPosition& one) { return foldedName(one.name) == foldedName(name); })) {
                throw badInput(userText("--let: the name " + name + " is given twice"));
            }
            Position position =
                within("--let " + name, [&] { return readPosition(definition.substr(equals + 1), job); });
            names_.push_back({name, std::move(position)});
        }
    }

    void addPositionSource(CLI::App* command) {
        addLetOption(command);
        CLI::Option* text = command->add_option("POSITION", position_, "A position in the notation");
        command->add_option("--file", file_, "Read the position from a file; - is standard input")
            ->type_name("FILE")
            ->excludes(text);
        command->add_option("--as", tableOf_, "The file is a table of counts, or a graph, of this ruleset")
            ->type_name("RULESET")
            ->excludes(text);
    }

    void addSolve() {
        CLI::App* command = addCommand("solve", "Answer a judge's input file", &Program::solve);
        command->add_option("--format", format_, "The judge's format")->required()->check(CLI::IsMember(formats_));
        addFirstOption(command);
        command->add_option("FILE", file_, "The input (default: standard input)");
        shared_.addScriptTo(*command);
    }

    void addAnalyze() {
        CLI::App* command =
            addCommand("analyze", "Print a position's value, outcome and winning moves", &Program::analyze);
        addPositionSource(command);
        command->add_option("--limit", limit_, "List at most N moves for each player (default: 20)")
            ->type_name("N");
        shared_.addTo(*command);
    }

    void addExplain() {
        CLI::App* command =
            addCommand("explain", "Print the reasoning behind a position's outcome", &Program::explain);
        addPositionSource(command);
        addFirstOption(command);
        shared_.addTo(*command);
    }

    void addCompare() {
        CLI::App* command = addCommand("compare", "Print <, >, = or || for two positions", &Program::compare);
        command->add_option("A", position_, "A position")->required();
        command->add_option("B", other_, "Another position")->required();
        addLetOption(command);
        shared_.addTo(*command);
    }

    void addOutcome() {
        CLI::App* command =
            addCommand("outcome", "Print only who wins, which can be far quicker", &Program::outcome);
        addPositionSource(command);
        addFirstOption(command, "Print the result for this player as the starter");
        shared_.addTo(*command);
    }

    void addPeriod() {
        CLI::App* command =
            addCommand("period", "Find the period of a ruleset's SG values, and prove it", &Program::period);
        command->add_option("RULE", rule_, "A ruleset, such as kayles or octal[0.137]")->required();
        command->add_option("--max", max_, "The last n to examine (default: as far as the limits allow)")
            ->type_name("N");
        shared_.addTo(*command);
    }

    void addQuotient() {
        CLI::App* command = addCommand("quotient", "Print the misère quotient of a heap game", &Program::quotient);
        command->add_option("RULE", rule_, "A ruleset, such as kayles or octal[0.07]")->required();
        command->add_option("--to", to_, "The largest heap")->required()->type_name("N");
        shared_.addTo(*command);
    }

    static std::optional<Count> countIn(const char* flag, const std::optional<std::string>& text) {
        return text ? std::optional(within(flag, [&] { return parseCount(*text); })) : std::nullopt;
    }

    [[nodiscard]] std::string fileName() const { return file_ == "-" ? "standard input" : file_; }

    [[nodiscard]] Position readPosition(const std::string& text, const Job& job) const {
        Position position = parsePosition(text, job, scripts_, names_);
        if (position.empty()) {
            Scanner(text).failExpecting(userText("a position such as stones(1,0,2)"));
        }
        for (const Component& game : position.components()) {
            if (const auto* script = game.ruleset->as<ScriptedGame>()) {
                printNote(script->signature().remarkOn(game.boardAs<Scripted>().itemsOf(*game.state, 0)));
            }
        }
        return position;
    }

    Position positionToStudy(const Job& job) {
        if (position_) {
            return readPosition(*position_, job);
        }
        if (tableOf_) {
            const SharedRuleset ruleset = within("--as", [this] { return parseRuleset(*tableOf_, scripts_); });
            const CountTable table = within(
                fileName(), [&] { return readCountTable(readInput(file_), ruleset, job, shared_.encoding()); });
            printNote(table.remark);
            return table.position;
        }
        return within(fileName(),
                      [&] { return readPosition(decodeText(readInput(file_), shared_.encoding()), job); });
    }

    void solve(const Job& /*job*/) {
        within(fileName(), [this] {
            solveJudgeFile(formats_.at(format_), firstPlayer(), openInput(file_), print, shared_.encoding());
        });
    }

    void analyze(const Job& job) {
        const Count limit = within("--limit", [this] { return parseCount(limit_); });
        const Position position = positionToStudy(job);
        const auto start = std::chrono::steady_clock::now();
        try {
            printAnalysis(position, limit, shared_.output(), job);
        } catch (const Error& failure) {
            if (const std::optional<Analysis> proved = proveAfter(failure, start, position, Player::Left, job);
                proved && proved->knowsOutcome()) {
                return printProvedAnalysis(*proved, failure, limit, shared_.output());
            }
            const std::optional<Forecast> forecast = forecastAfter(failure, position, job);
            if (!forecast) {
                throw;
            }
            printForecast(*forecast, failure, shared_.output());
        }
    }

    void explain(const Job& job) { printExplanation(positionToStudy(job), firstPlayer(), shared_.output(), job); }

    void compare(const Job& job) {
        const Position a = within("position A", [&] { return readPosition(position_.value_or(""), job); });
        const Position b = within("position B", [&] { return readPosition(other_, job); });
        printComparison(a, b, shared_.output(), job);
    }

    void outcome(const Job& job) {
        printOutcome(positionToStudy(job), first_.empty() ? std::nullopt : std::optional(firstPlayer()),
                     shared_.output(), job);
    }

    void table(const Job& job) { patterns_.table(scripts_, job); }

    void quotient(const Job& job) {
        const SharedRuleset ruleset = parseRuleset(rule_, scripts_);
        printQuotient(quotientOf(ruleset, countIn("--to", to_).value(), job), shared_.output());
    }

    void period(const Job& job) {
        const SharedRuleset ruleset = parseRuleset(rule_, scripts_);
        if (ruleset->as<Sequence>() == nullptr) {
            throw badInput(userText("a period needs an impartial game with one count, which " +
                                    ruleset->description().name + " is not"));
        }
        printPeriod(ruleset->as<Sequence>()->findPeriod(countIn("--max", max_), job), shared_.output());
    }

    void guess(const Job& job) { patterns_.guess(scripts_, job); }

    void check(const Job& job) { status_ = patterns_.check(scripts_, job) ? 0 : 1; }

    const std::map<std::string, JudgeFormat> formats_{
        {"uva1378", JudgeFormat::Uva1378}, {"hnoi2007", JudgeFormat::Hnoi2007}, {"coins", JudgeFormat::Coins}};
    CLI::App app_{"Exact answers for combinatorial games.", "nimscope-cli"};
    SharedOptions shared_;
    PatternCommands patterns_{shared_};
    Scripts scripts_;
    std::vector<std::string> definitions_;
    Names names_;
    int status_ = 0;
    std::optional<std::string> position_;
    std::optional<std::string> tableOf_;
    std::optional<std::string> max_;
    std::string other_;
    std::string file_ = "-";
    std::string format_;
    std::string first_;
    std::string limit_ = "20";
    std::string rule_;
    std::optional<std::string> to_;
};

}  // namespace
}  // namespace nimscope::cli

int main(int argc, char** argv) {
    nimscope::prepareStandardStreams();
    nimscope::throwWhenGmpRunsOutOfMemory();
    try {
        return nimscope::cli::Program().run(argc, argv);
    } catch (const std::bad_alloc&) {
        std::fputs("nimscope-cli: out of memory\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "nimscope-cli: %s\n", error.what());
    }
    return nimscope::exitStatus(nimscope::Error::Kind::Limit);
}
