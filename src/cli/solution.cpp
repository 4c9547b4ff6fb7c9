#include "cli/solution.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>
#include <sstream>

#include "cli/child_process.h"
#include "model/support/unicode.h"

namespace nimscope::cli {
namespace {

// In small letters, with single spaces.
std::string normalised(const std::string& text) {
    std::istringstream words(text);
    std::string line;
    for (std::string word; words >> word;) {
        line += (line.empty() ? "" : " ") + word;
    }
    std::ranges::transform(line, line.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    });
    return line;
}

std::map<std::string, std::string> resultsIn(const std::optional<std::string>& words) {
    std::map<std::string, std::string> results;
    if (!words) {
        for (const auto& [result, usual] : {std::pair("win", "first alice win wins yes true n"),
                                            {"loss", "second bob lose loses loss no false p"},
                                            {"draw", "draw tie d"}}) {
            std::istringstream list(usual);
            for (std::string word; list >> word;) {
                results[word] = result;
            }
        }
        return results;
    }
    std::istringstream list(*words);
    std::string word;
    for (const char* result : {"win", "loss", "draw"}) {
        if (std::getline(list, word, ',')) {
            results[normalised(word)] = result;
        }
    }
    if (results.size() < 2 || std::getline(list, word, ',')) {
        throw badInput(
            userText("--says: expected the words for a win and for a loss of the first player, and perhaps "
                     "for a draw, as in Takahashi,Aoki"));
    }
    return results;
}

}  // namespace

Solution::Solution(std::string command, const Subject& subject, const std::optional<std::string>& layout,
                   const std::optional<std::string>& words, std::chrono::seconds allowed)
    : command_(std::move(command)),
      subject_(subject),
      layout_(layout ? *layout : usualLayout()),
      results_(resultsIn(words)),
      allowed_(allowed) {}

std::string Solution::usualLayout() const {
    const StateType& typed = subject_.typed();
    std::vector<std::string> names = subject_.variables();
    if (typed.isCounts()) {
        return fmt::format("{{{}}}", fmt::join(names, "} {"));
    }
    const std::string name = names[0];
    names.erase(names.begin());
    if (typed.kind != StateType::Kind::Word) {
        names.insert(names.begin(), '#' + name);
    }
    if (typed.kind == StateType::Kind::Grid) {
        names.insert(names.begin() + 1, '#' + name + "[1]");
    }
    return (names.empty() ? "" : fmt::format("{{{}}}\n", fmt::join(names, "} {"))) + '{' + name + '}';
}

std::map<std::string, std::string> Solution::fieldsOf(const Case& asked) const {
    const StateType& typed = subject_.typed();
    std::map<std::string, std::string> fields;
    for (std::size_t index = 0; index < asked.parameters.size(); ++index) {
        fields[subject_.parameterNames()[index]] = std::to_string(asked.parameters[index]);
    }
    if (typed.isCounts()) {
        for (std::size_t index = 0; index < asked.typed.size(); ++index) {
            fields[typed.names[index]] = std::to_string(asked.typed[index]);
        }
        return fields;
    }
    const std::string& name = typed.names[0];
    std::string letters(asked.typed.begin(), asked.typed.end());
    fields['#' + name] = std::to_string(asked.typed.size());
    if (typed.kind == StateType::Kind::Grid) {
        const std::vector<ItemsView> rows = rowsOf(asked.typed);
        fields['#' + name] = std::to_string(rows.size());
        fields['#' + name + "[1]"] = std::to_string(rows.at(0).size());
        letters.pop_back();
        std::ranges::replace(letters, '\0', '\n');
    }
    fields[name] = typed.isList() ? fmt::format("{}", fmt::join(asked.typed, " ")) : letters;
    return fields;
}

std::string Solution::inputFor(const Case& asked) const {
    const std::map<std::string, std::string> fields = fieldsOf(asked);
    std::string input;
    for (std::string_view rest = layout_; !rest.empty();) {
        std::size_t used = rest.starts_with("\\n") ? 2 : 1;
        if (rest[0] != '{') {
            input += used == 2 ? '\n' : rest[0];
        } else if (const std::string name(rest.substr(1, rest.find('}') - 1)); fields.contains(name)) {
            input += fields.at(name);
            used = std::min(name.size() + 2, rest.size());
        } else {
            throw badInput(userText(fmt::format("--input: this game has no {{{}}}; it has {{{}}}", excerpt(name),
                                                fmt::join(std::views::keys(fields), "}, {"))));
        }
        rest.remove_prefix(used);
    }
    return input.ends_with('\n') ? input : input + '\n';
}

std::string Solution::answer(const Case& asked) const {
    const ChildRun run = runChild(command_, inputFor(asked), allowed_);
    if (run.notFound) {
        throw badInput(userText("--program: the shell cannot run " + excerpt(command_, 80)));
    }
    if (!run.failure.empty()) {
        return "the program " + run.failure;
    }
    // Many judges want a winning move after the verdict, so only the first line or word counts.
    const std::string all = normalised(run.output);
    const std::string word = all.substr(0, all.find(' '));
    const std::size_t start = std::min(run.output.find_first_not_of(" \r\n"), run.output.size());
    for (const std::string& said :
         {normalised(run.output.substr(start, run.output.find('\n', start) - start)), word}) {
        if (results_.contains(said)) {
            return results_.at(said);
        }
    }
    if (word.empty()) {
        return "the program prints nothing";
    }
    if (word.find_first_not_of("0123456789", word.starts_with('-') && word.size() > 1 ? 1 : 0) !=
        std::string::npos) {
        throw badInput(
            userText(fmt::format("at {} the program prints \"{}\"; --says gives its words for a win and a "
                                 "loss of the first player",
                                 subject_.show(asked), excerpt(all))));
    }
    return word;
}

}  // namespace nimscope::cli
