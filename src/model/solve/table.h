#pragma once

#include <functional>

#include "model/core/ruleset.h"

namespace nimscope {

// Throws Error unless the ruleset has a table by one count.
void checkHasTable(const Ruleset& ruleset);

// Rows `from` to `to` of a ruleset's table, both included. An impartial game's entries are its SG
// values, as whole numbers, or under misère play its misère values.
class Table {
public:
    struct Summary {
        Number max;
        std::int64_t maxAt = 0;  // the first row that has it
        Number sum;
    };

    // Throws Error if the range is empty, outside the table, or too long.
    Table(SharedRuleset ruleset, std::int64_t from, std::int64_t to, Convention convention = Convention::Normal);

    void forEachRow(const std::function<void(std::int64_t n, const std::string& entry)>& visit,
                    const Job& job) const;
    [[nodiscard]] Summary summary(const Job& job) const;

private:
    [[nodiscard]] bool hasWholeEntries() const;
    void forEachWholeEntry(const auto& visit, const Job& job) const;
    void forEachValue(const auto& visit, const Job& job) const;
    [[nodiscard]] Summary summaryOfWholeEntries(const Job& job) const;

    SharedRuleset ruleset_;
    std::int64_t from_;
    std::int64_t to_;
    Convention convention_;
};

}  // namespace nimscope
