#pragma once

#include "cli/shared_options.h"
#include "model/patterns/check.h"

namespace nimscope::cli {

// The commands that run over many positions of one game: table, guess and check.
class PatternCommands {
public:
    explicit PatternCommands(SharedOptions& shared) : shared_(shared) {}

    void addTableOptions(CLI::App& command);
    void addGuessOptions(CLI::App& command);
    void addCheckOptions(CLI::App& command);

    void table(const Scripts& scripts, const Job& job) const;
    void guess(const Scripts& scripts, const Job& job) const;
    // Returns whether the claim holds.
    [[nodiscard]] bool check(const Scripts& scripts, const Job& job) const;

private:
    void addSubject(CLI::App& command, const std::string& lastHelp);
    [[nodiscard]] Subject subjectIn(const Scripts& scripts, const Job& job) const;
    // --for, after what --from and --to say.
    [[nodiscard]] std::vector<std::string> settingsFor(const Subject& subject) const;
    [[nodiscard]] Claim claim() const;

    SharedOptions& shared_;
    std::string rule_;
    std::vector<std::string> settings_;
    std::optional<std::string> from_;
    std::optional<std::string> to_;
    std::optional<std::string> formula_;
    std::optional<std::string> zeroWhen_;
    std::optional<std::string> firstWins_;
    std::optional<std::string> against_;
    std::optional<std::string> program_;
    std::optional<std::string> input_;
    std::optional<std::string> says_;
    bool misere_ = false;
    bool summary_ = false;
    bool outcomes_ = false;
    bool losing_ = false;
};

}  // namespace nimscope::cli
