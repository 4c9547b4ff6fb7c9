#include "model/analysis/table.h"

#include "model/support/job_scope.h"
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

void Table::prepare(const Job& job) const {
    if (const Sequence* sequence = ruleset_->sequence()) {
        sequence->reach(static_cast<Count>(to_), job);
    } else {
        const JobScope scope(job);
        static_cast<void>(ruleset_->tableValue(to_));
    }
}

template <typename Visit>
void Table::forEachN(const Visit& visit, const Job& job) const {
    prepare(job);
    for (std::int64_t n = from_; n <= to_; ++n) {
        job.step(static_cast<std::size_t>(n - from_), static_cast<std::size_t>(to_ - from_));
        visit(n);
    }
}

void Table::forEachRow(const std::function<void(std::int64_t, const std::string&)>& visit, const Job& job) const {
    const Sequence* sequence = ruleset_->sequence();
    forEachN(
        [&](std::int64_t n) {
            visit(n, sequence != nullptr ? std::to_string(sequence->at(static_cast<Count>(n)))
                                         : toText(ruleset_->tableValue(n)));
        },
        job);
}

Table::Summary Table::summaryOf(const Sequence& sequence, const Job& job) const {
    std::uint64_t max = 0;
    std::int64_t maxAt = from_;
    Wide sum = 0;
    forEachN(
        [&](std::int64_t n) {
            const std::uint64_t value = sequence.at(static_cast<Count>(n));
            sum += value;
            if (value > max) {
                max = value;
                maxAt = n;
            }
        },
        job);
    return {Number(max), maxAt, Number(sum)};
}

Table::Summary Table::summary(const Job& job) const {
    if (const Sequence* sequence = ruleset_->sequence()) {
        return summaryOf(*sequence, job);
    }
    Summary summary{{}, from_, {}};
    NumberSum sum;
    forEachN(
        [&](std::int64_t n) {
            const Value value = ruleset_->tableValue(n);
            if (!value.isNumber()) {
                throw Error(Error::Kind::BadInput,
                            phrase("Table", "a summary needs numbers, and the value at %1 is not one").with(n));
            }
            const Number& number = value.number;
            sum.add(number);
            if (n == from_ || number > summary.max) {
                summary.max = number;
                summary.maxAt = n;
            }
        },
        job);
    summary.sum = std::move(sum).total(job);
    return summary;
}

}  // namespace nimscope
