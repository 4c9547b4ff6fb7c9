#include "model/analysis/table.h"

#include "model/text/value_text.h"

namespace nimscope {

Table::Table(SharedRuleset ruleset, std::int64_t from, std::int64_t to)
    : ruleset_(std::move(ruleset)), from_(from), to_(to) {
    const std::optional<std::int64_t> start = ruleset_->description().tableStart;
    if (!start) {
        throw Error(Error::Kind::BadInput, phrase("Table", "this ruleset has no table"));
    }
    if (from < *start || to > static_cast<std::int64_t>(limits::count)) {
        throw Error(Error::Kind::BadInput,
                    phrase("Table", "this table runs from %1 to %2").with(*start, limits::count));
    }
    if (from > to) {
        throw Error(Error::Kind::BadInput,
                    phrase("Table", "the range starts at %1, after its end at %2").with(from, to));
    }
    if (to - from > limits::tableRows) {
        throw Error(Error::Kind::Limit,
                    phrase("Table", "a table can end at most %1 rows after its start").with(limits::tableRows));
    }
}

void Table::forEachValue(const std::function<void(std::int64_t, const Value&)>& visit, const Job& job) const {
    for (std::int64_t n = from_; n <= to_; ++n) {
        job.step(static_cast<std::size_t>(n - from_), static_cast<std::size_t>(to_ - from_));
        visit(n, ruleset_->tableValue(n));
    }
}

void Table::forEachRow(const std::function<void(std::int64_t, const std::string&)>& visit, const Job& job) const {
    const bool impartial = ruleset_->description().impartial;
    forEachValue(
        [&](std::int64_t n, const Value& value) {
            visit(n, impartial ? std::to_string(value.nimber.size) : toText(value));
        },
        job);
}

Table::Summary Table::summary(const Job& job) const {
    Summary summary{{}, from_, {}};
    NumberSum sum;
    std::uint64_t largestNimber = 0;
    forEachValue(
        [&](std::int64_t n, const Value& value) {
            sum.add(value.number);
            sum.addInteger(static_cast<std::int64_t>(value.nimber.size));
            if (n == from_ || value.nimber.size > largestNimber || value.number > summary.max) {
                summary.max = value.number;
                summary.maxAt = n;
                largestNimber = value.nimber.size;
            }
        },
        job);
    summary.max = summary.max + Number(largestNimber);
    summary.sum = std::move(sum).total(job);
    return summary;
}

}  // namespace nimscope
