#pragma once

#include <optional>

#include "model/patterns/formulas/operations.h"

namespace nimscope::patterns {

// Writes formulas as expressions of one language, inside one function.
class Speller {
public:
    // The naming's names are used as they are.
    Speller(Language language, Naming naming, std::string function);

    [[nodiscard]] std::string spell(const Formula& formula);

    // What the expressions so far rely on, as names and their expressions: the tables, and what is the same for
    // every item of a list.
    using Definitions = std::vector<std::pair<std::string, std::string>>;
    [[nodiscard]] const Definitions& tables() const { return tables_; }
    [[nodiscard]] const Definitions& shared() const { return shared_; }

private:
    [[nodiscard]] std::optional<std::string> special(const Formula& formula);
    [[nodiscard]] std::optional<std::string> inWords(const Formula& formula);
    [[nodiscard]] std::string operand(const Formula& formula, std::size_t index);
    [[nodiscard]] std::string eachItem(const Formula& body);
    [[nodiscard]] std::string called(const std::string& function, const Formula& argument);
    [[nodiscard]] std::string letter(Item code) const;
    [[nodiscard]] std::string entries(const Items& table, bool labelled) const;
    [[nodiscard]] std::string listOf(const std::string& entries) const;
    [[nodiscard]] std::string define(Definitions& definitions, const char* stem, std::string expression);
    [[nodiscard]] bool mayBeNegative(const Formula& formula) const;

    Language language_;
    Naming naming_;
    std::string function_;
    bool inMap_ = false;
    bool membersMayBeNegative_ = false;
    Definitions tables_;
    Definitions shared_;
};

// The function that a Call in this formula calls, if there is one. Code and words name it f.
[[nodiscard]] const Formula* calledBy(const Formula& formula);
[[nodiscard]] Naming namingOfCalled(const Naming& caller);

}  // namespace nimscope::patterns
