#pragma once

#include <functional>

#include "model/core/ruleset.h"

namespace nimscope {

// Throws Error unless the ruleset has a table by one count.
void checkHasTable(const Ruleset& ruleset);

// Rows `from` to `to` of a ruleset's table, both included. An impartial game's entries are its SG
// values, as whole numbers.
class Table {
public:
    struct Summary {
        Number max;
        std::int64_t maxAt = 0;  // the first row that has it
        Number sum;
    };

    // Throws Error if the range is empty, outside the table, or too long.
    Table(SharedRuleset ruleset, std::int64_t from, std::int64_t to);

    void forEachRow(const std::function<void(std::int64_t n, const std::string& entry)>& visit,
                    const Job& job) const;
    [[nodiscard]] Summary summary(const Job& job) const;

private:
    void forEachSgValue(const Sequence& sequence, const auto& visit, const Job& job) const;
    void forEachValue(const auto& visit, const Job& job) const;
    [[nodiscard]] Summary summaryOf(const Sequence& sequence, const Job& job) const;

    SharedRuleset ruleset_;
    std::int64_t from_;
    std::int64_t to_;
};

}  // namespace nimscope
