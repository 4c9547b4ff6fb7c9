#include "cli/solution.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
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

std::string usualLayoutFor(const Subject& subject) {
    const StateType& typed = subject.typed();
    std::vector<std::string> names = subject.variables();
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

}  // namespace

Solution::Solution(std::string command, const Subject& subject, const std::optional<std::string>& layout,
                   const std::optional<std::string>& words, const Job& job)
    : command_(std::move(command)),
      subject_(subject),
      results_(resultsIn(words)),
      allowed_(job.budget().scriptTime) {
    within("--input", [&] { readLayout(layout ? *layout : usualLayoutFor(subject), job); });
}

// A field is a Lua expression in braces, which may have braces of its own.
void Solution::readLayout(std::string_view layout, const Job& job) {
    std::string field;
    int depth = 0;
    for (std::size_t at = 0; at < layout.size(); ++at) {
        const bool inField = depth > 0;
        depth += static_cast<int>(layout[at] == '{') - static_cast<int>(inField && layout[at] == '}');
        if (inField && depth == 0) {
            fields_.emplace_back(std::exchange(field, {}), Expression::Gives::Text, subject_, job);
            texts_.emplace_back();
        } else if (inField) {
            field += layout[at];
        } else if (depth == 0) {
            const bool breaks = layout.substr(at).starts_with("\\n");
            texts_.back() += breaks ? '\n' : layout[at];
            at += breaks ? 1 : 0;
        }
    }
    if (depth > 0) {
        throw badInput(userText("a { has no }"));
    }
}

std::string Solution::inputFor(const Case& asked) {
    std::string input = texts_[0];
    for (std::size_t field = 0; field < fields_.size(); ++field) {
        input += within("--input", [&] { return fields_[field].at(asked); }) + texts_[field + 1];
    }
    return input.ends_with('\n') ? input : input + '\n';
}

std::string Solution::answer(const Case& asked) {
    last_.input = inputFor(asked);
    const ChildRun run = runChild(command_, last_.input, allowed_);
    const std::size_t start = std::min(run.output.find_first_not_of(" \r\n"), run.output.size());
    last_.output = run.output.substr(start, run.output.find_first_of("\r\n", start) - start);
    if (run.notFound) {
        throw badInput(userText("--program: the shell cannot run " + excerpt(command_, 80)));
    }
    if (!run.failure.empty()) {
        return "the program " + run.failure;
    }
    // Many judges want a winning move after the verdict, so only the first line or word counts.
    const std::string line = normalised(last_.output);
    std::string word = line.substr(0, line.find(' '));
    for (const std::string& said : {line, word}) {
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
                                 subject_.show(asked), excerpt(last_.output))));
    }
    return word;
}

}  // namespace nimscope::cli
