#include "model/solve/table.h"

#include "model/solve/misere/heap_values.h"
#include "model/solve/normal/values.h"
#include "model/values/value_text.h"

namespace nimscope {

void checkHasTable(const Ruleset& ruleset) {
    if (!ruleset.description().tableStart) {
        throw badInput(phrase("Table", "this needs a game whose state is one count, which %1 is not")
                           .with(userText(ruleset.description().name)));
    }
}

Table::Table(SharedRuleset ruleset, std::int64_t from, std::int64_t to, Convention convention)
    : ruleset_(std::move(ruleset)), from_(from), to_(to), convention_(convention) {
    checkHasTable(*ruleset_);
    if (convention == Convention::Misere) {
        checkHasMisereValues(*ruleset_);
    }
    const std::int64_t start = ruleset_->description().tableStart.value();
    if (from < start || to > static_cast<std::int64_t>(limits::count)) {
        throw badInput(phrase("Table", "this table runs from %1 to %2").with(start, limits::count));
    }
    if (from > to) {
        throw badInput(phrase("Table", "the range starts at %1, after its end at %2").with(from, to));
    }
    if (to - from > limits::tableRows) {
        throw pastLimit(phrase("Table", "a table can end at most %1 rows after its start").with(limits::tableRows));
    }
}

bool Table::hasWholeEntries() const {
    return convention_ == Convention::Misere || ruleset_->as<Sequence>() != nullptr;
}

void Table::forEachWholeEntry(const auto& visit, const Job& job) const {
    const auto visitAll = [&](const auto& valueAt) {
        for (std::int64_t n = from_; n <= to_; ++n) {
            job.step(static_cast<std::size_t>(n - from_), static_cast<std::size_t>(to_ - from_));
            visit(n, valueAt(static_cast<Count>(n)));
        }
    };
    if (convention_ == Convention::Misere) {
        const std::vector<std::uint64_t> values = misereValues(ruleset_, static_cast<Count>(to_), job);
        visitAll([&](Count n) { return values[n]; });
        return;
    }
    const Sequence& sequence = *ruleset_->as<Sequence>();
    sequence.reach(static_cast<Count>(to_), job);
    visitAll([&](Count n) { return sequence.at(n); });
}

void Table::forEachValue(const auto& visit, const Job& job) const {
    const JobScope scope(job);
    constexpr std::int64_t stretch = 1 << 16;
    for (std::int64_t n = from_; n <= to_;) {
        job.report(static_cast<std::size_t>(n - from_), static_cast<std::size_t>(to_ - from_));
        for (const Value& value : normal::tableValues(*ruleset_, n, std::min(n + stretch, to_), job)) {
            visit(n++, value);
        }
    }
}

void Table::forEachRow(const std::function<void(std::int64_t, const std::string&)>& visit, const Job& job) const {
    if (hasWholeEntries()) {
        forEachWholeEntry([&](std::int64_t n, std::uint64_t value) { visit(n, std::to_string(value)); }, job);
    } else {
        forEachValue([&](std::int64_t n, const Value& value) { visit(n, toText(value)); }, job);
    }
}

Table::Summary Table::summaryOfWholeEntries(const Job& job) const {
    std::uint64_t max = 0;
    std::int64_t maxAt = from_;
    Wide sum = 0;
    forEachWholeEntry(
        [&](std::int64_t n, std::uint64_t value) {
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
    if (hasWholeEntries()) {
        return summaryOfWholeEntries(job);
    }
    Summary summary{{}, from_, {}};
    NumberSum sum;
    forEachValue(
        [&](std::int64_t n, const Value& value) {
            if (!value.isNumber()) {
                throw badInput(phrase("Table", "a summary needs numbers, and the value at %1 is not one").with(n));
            }
            sum.add(value.number);
            if (n == from_ || value.number > summary.max) {
                summary.max = value.number;
                summary.maxAt = n;
            }
        },
        job);
    summary.sum = std::move(sum).total(job);
    return summary;
}

}  // namespace nimscope
