#include "model/patterns/guess.h"

#include <algorithm>
#include <map>

#include "model/solve/normal/values.h"
#include "model/values/value_text.h"

namespace nimscope {

Column Column::of(const Ruleset& ruleset, Count last, const Job& job) {
    Column column;
    if (const Sequence* sequence = ruleset.as<Sequence>()) {
        sequence->reach(last, job);
        for (Count n = 0; n <= last; ++n) {
            column.values.push_back(static_cast<std::int64_t>(sequence->at(n)));
        }
        return column;
    }
    const std::vector<Value> values = normal::tableValues(ruleset, 0, static_cast<std::int64_t>(last), job);
    for (const Value& value : values) {
        const std::optional<mpq_class> whole =
            value.isNumber() ? value.settled().number.toFraction(0) : std::nullopt;
        if (!whole || !whole->get_num().fits_sint_p()) {
            break;
        }
        column.values.push_back(whole->get_num().get_si());
    }
    if (column.values.size() == values.size()) {
        return column;
    }
    column = {{}, {Value()}};
    // A full text could be too long to write, so values with one brief text are compared.
    std::map<std::string, std::vector<std::int64_t>> indices{{"0", {0}}};
    for (const Value& value : values) {
        job.report(column.values.size(), values.size());
        std::vector<std::int64_t>& alike = indices[brief(value).text];
        auto index = std::ranges::find(alike, value, [&](std::int64_t label) { return column.labels[label]; });
        if (index == alike.end()) {
            index = alike.insert(index, std::ssize(column.labels));
            column.labels.push_back(value);
        }
        column.values.push_back(*index);
    }
    return column;
}

}  // namespace nimscope
