#include <CLI/CLI.hpp>

#include <iostream>
#include <map>
#include <optional>

#include "cli/commands.h"
#include "cli/console.h"
#include "model/text/count_table.h"
#include "model/text/judge.h"
#include "model/text/notation.h"
#include "model/text/unicode.h"

namespace nimscope::cli {
namespace {

constexpr int badInputStatus = exitStatus(Error::Kind::BadInput);

class Program {
public:
    Program() {
        app_.set_version_flag("--version", "nimscope-cli " NIMSCOPE_VERSION);
        app_.require_subcommand(0, 1);
        app_.footer("Positions look like \"stones(1,0,1,100)\" or \"coins(5,1) + coins(4,0) - 1/2\".\n"
                    "Put -- before a position that starts with a minus sign.\n"
                    "Exit status: 0 done; 2 bad input, usage or file; 3 a limit was reached.");
        app_.failure_message([](const CLI::App* app, const CLI::Error& error) {
            return std::string("nimscope-cli: ") + error.what() + "\n\n" + app->help();
        });
        addSolve();
        addAnalyze();
        addExplain();
        addCompare();
        addTable();
        addPeriod();
    }

    int run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
            if (app_.get_subcommands().empty()) {
                std::cerr << app_.help();
                return badInputStatus;
            }
            flushOutput();
            return 0;
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? 0 : badInputStatus;
        } catch (const OutOfTime& error) {
            std::cerr << "nimscope-cli: " << error.what() << " (--seconds allows more)\n";
            return exitStatus(error.kind());
        } catch (const Error& error) {
            std::cout.flush();
            std::cerr << "nimscope-cli: " << error.what() << '\n';
            return exitStatus(error.kind());
        }
    }

private:
    CLI::App* addCommand(const std::string& name, const std::string& summary, void (Program::*action)()) {
        return app_.add_subcommand(name, summary)->callback([this, action] { (this->*action)(); });
    }

    void addJsonFlag(CLI::App* command) {
        command->add_flag_callback("--json", [this] { output_ = Output::Json; }, "Print JSON");
    }

    void addBudgetOptions(CLI::App* command) {
        command->add_option("--threads", threads_, "Use at most N threads (default: one for each core)")
            ->type_name("N");
        command->add_option("--seconds", seconds_, "Give up on a table or a search after N seconds (default: 30)")
            ->type_name("N");
        command->add_option("--megabytes", megabytes_, "Give up on a search whose tables pass N MB (default: 1000)")
            ->type_name("N");
    }

    static Count positiveCount(const char* flag, const std::string& text, Count most) {
        return within(flag, [&] {
            const Count count = parseCount(text);
            if (count == 0 || count > most) {
                Scanner(text).failExpecting(phrase("Document", "a whole number from %1 to %2").with(1, most));
            }
            return count;
        });
    }

    [[nodiscard]] Budget budget() const {
        Budget budget;
        if (threads_) {
            budget.threads = static_cast<unsigned>(positiveCount("--threads", *threads_, 256));
        }
        if (seconds_) {
            budget.time = std::chrono::seconds(positiveCount("--seconds", *seconds_, 100'000'000));
        }
        if (megabytes_) {
            budget.megabytes = positiveCount("--megabytes", *megabytes_, 200'000);
        }
        return budget;
    }

    void addFirstOption(CLI::App* command) {
        command->add_option("--first", first_, "Who starts (default: alice)")
            ->transform(CLI::IsMember({"alice", "bob"}, CLI::ignore_case));
    }

    [[nodiscard]] Player firstPlayer() const { return first_ == "bob" ? Player::Right : Player::Left; }

    void addPositionSource(CLI::App* command) {
        CLI::Option* text = command->add_option("POSITION", position_, "A position in the notation");
        command->add_option("--file", file_, "Read the position from a file; - is standard input")
            ->type_name("FILE")
            ->excludes(text);
        command->add_option("--as", tableOf_, "The file is a table of counts of this ruleset")
            ->type_name("RULESET")
            ->excludes(text);
    }

    void addSolve() {
        CLI::App* command = addCommand("solve", "Answer a judge's input file", &Program::solve);
        command->add_option("--format", format_, "The judge's format")->required()->check(CLI::IsMember(formats_));
        addFirstOption(command);
        command->add_option("FILE", file_, "The input (default: standard input)");
    }

    void addAnalyze() {
        CLI::App* command =
            addCommand("analyze", "Print a position's value, outcome and winning moves", &Program::analyze);
        addPositionSource(command);
        command->add_option("--limit", limit_, "List at most N moves for each player (default: 20)")
            ->type_name("N");
        addBudgetOptions(command);
        addJsonFlag(command);
    }

    void addExplain() {
        CLI::App* command =
            addCommand("explain", "Print the reasoning behind a position's outcome", &Program::explain);
        addPositionSource(command);
        addFirstOption(command);
        addBudgetOptions(command);
        addJsonFlag(command);
    }

    void addCompare() {
        CLI::App* command = addCommand("compare", "Print <, >, = or || for two positions", &Program::compare);
        command->add_option("A", position_, "A position")->required();
        command->add_option("B", other_, "Another position")->required();
        addBudgetOptions(command);
        addJsonFlag(command);
    }

    void addTable() {
        CLI::App* command = addCommand("table", "Print a ruleset's values as CSV", &Program::table);
        command
            ->add_option("RULE", rule_,
                         "A ruleset, such as kayles or octal[0.137]. For stones n is the rank, for coins it is d")
            ->required();
        command->add_option("--to", to_, "The last n")->required()->type_name("N");
        command->add_option("--from", from_, "The first n (default: 0)")->type_name("M");
        command->add_flag("--summary", summary_, "Print only the largest value, its first n, and the sum");
        addBudgetOptions(command);
        addJsonFlag(command);
    }

    void addPeriod() {
        CLI::App* command =
            addCommand("period", "Find the period of a ruleset's SG values, and prove it", &Program::period);
        command->add_option("RULE", rule_, "A ruleset, such as kayles or octal[0.137]")->required();
        command->add_option("--max", max_, "The last n to examine (default: as far as the limits allow)")
            ->type_name("N");
        addBudgetOptions(command);
        addJsonFlag(command);
    }

    [[nodiscard]] std::string fileName() const { return file_ == "-" ? "standard input" : file_; }

    static Position readPosition(const std::string& text, const Job& job) {
        Position position = parsePosition(text, job);
        if (position.empty()) {
            Scanner(text).failExpecting(userText("a position such as stones(1,0,2)"));
        }
        return position;
    }

    Position positionToStudy(const Job& job) {
        if (position_) {
            return readPosition(*position_, job);
        }
        if (tableOf_) {
            const SharedRuleset ruleset = within("--as", [this] { return parseRuleset(*tableOf_); });
            const CountTable table =
                within(fileName(), [&] { return readCountTable(readAll(openInput(file_)), ruleset, job); });
            if (table.remark) {
                std::cerr << "nimscope-cli: note: " << inEnglish(*table.remark) << '\n';
            }
            return table.position;
        }
        return within(fileName(), [&] { return readPosition(decodeText(readAll(openInput(file_))), job); });
    }

    void solve() {
        within(fileName(),
               [this] { solveJudgeFile(formats_.at(format_), firstPlayer(), openInput(file_), print); });
    }

    void analyze() {
        const ProgressLine progress(budget());
        const Count limit = within("--limit", [this] { return parseCount(limit_); });
        printAnalysis(positionToStudy(progress.job()), limit, output_, progress.job());
    }

    void explain() {
        const ProgressLine progress(budget());
        printExplanation(positionToStudy(progress.job()), firstPlayer(), output_, progress.job());
    }

    void compare() {
        const ProgressLine progress(budget());
        const Position a =
            within("position A", [&] { return readPosition(position_.value_or(""), progress.job()); });
        const Position b = within("position B", [&] { return readPosition(other_, progress.job()); });
        printComparison(a, b, output_, progress.job());
    }

    void table() {
        const ProgressLine progress(budget());
        const SharedRuleset ruleset = parseRuleset(rule_);
        const std::int64_t first = within("--from", [this] { return parseInteger(from_); });
        const std::int64_t last = within("--to", [this] { return parseInteger(to_); });
        (summary_ ? printSummary : printTable)(Table(ruleset, first, last), output_, progress.job());
    }

    void period() {
        const ProgressLine progress(budget());
        const SharedRuleset ruleset = parseRuleset(rule_);
        if (ruleset->sequence() == nullptr) {
            throw Error(Error::Kind::BadInput, userText("a period needs an impartial game with one count, which " +
                                                        ruleset->description().name + " is not"));
        }
        std::optional<Count> last;
        if (max_) {
            last = within("--max", [this] { return parseCount(*max_); });
        }
        printPeriod(ruleset->sequence()->findPeriod(last, progress.job()), output_);
    }

    const std::map<std::string, JudgeFormat> formats_{
        {"uva1378", JudgeFormat::Uva1378}, {"hnoi2007", JudgeFormat::Hnoi2007}, {"coins", JudgeFormat::Coins}};
    CLI::App app_{"Exact answers for combinatorial games.", "nimscope-cli"};
    Output output_ = Output::Text;
    std::optional<std::string> position_;
    std::optional<std::string> tableOf_;
    std::optional<std::string> max_;
    std::optional<std::string> threads_;
    std::optional<std::string> seconds_;
    std::optional<std::string> megabytes_;
    std::string other_;
    std::string file_ = "-";
    std::string format_;
    std::string first_;
    std::string limit_ = "20";
    std::string rule_;
    std::string from_ = "0";
    std::string to_;
    bool summary_ = false;
};

}  // namespace
}  // namespace nimscope::cli

int main(int argc, char** argv) {
    try {
        return nimscope::cli::Program().run(argc, argv);
    } catch (const std::bad_alloc&) {
        std::fputs("nimscope-cli: out of memory\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "nimscope-cli: %s\n", error.what());
    }
    return nimscope::exitStatus(nimscope::Error::Kind::Limit);
}
