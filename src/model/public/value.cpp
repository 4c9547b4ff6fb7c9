#include "model/public/nimscope/value.h"

#include <fmt/format.h>

#include <ostream>

#include "model/public/access.h"
#include "model/values/sizes.h"
#include "model/values/thermograph.h"
#include "model/values/value_text.h"

namespace nimscope::cgt {
namespace {

Value outerNumber(Number number) { return Access::outer(nimscope::Value{std::move(number), {}}); }

std::vector<nimscope::Value> innerValues(const std::vector<Value>& values) {
    std::vector<nimscope::Value> inner;
    inner.reserve(values.size());
    for (const Value& value : values) {
        inner.push_back(Access::inner(value));
    }
    return inner;
}

}  // namespace

const nimscope::Value& Access::inner(const Value& value) {
    static const nimscope::Value zero;
    return value.data_ ? value.data_->value : zero;
}

Value Access::outer(nimscope::Value value) {
    Value outer;
    outer.data_ = std::make_shared<const Value::Data>(Value::Data{std::move(value)});
    return outer;
}

Value Value::whole(std::int64_t integer) { return outerNumber(Number(integer)); }

Value Value::whole(std::uint64_t integer) { return outerNumber(Number(integer)); }

Value Value::read(std::string_view text, const Budget& budget) {
    return underBudget(budget, [&](const Job& /*job*/) {
        // Blank text is a position, but is far more likely a mistake than a way to write 0.
        if (Scanner scanner(text); scanner.peek() == Scanner::end) {
            scanner.failExpecting(phrase("Notation", "a value such as 3/4"));
        }
        return Position::read(text, budget).value(budget);
    });
}

Value Value::nimber(std::uint64_t size) {
    if (size > largestNimber) {
        throw std::invalid_argument(fmt::format("a nimber can be at most {}, not {}", largestNimber, size));
    }
    return Access::outer(nimscope::Value{{}, {size}});
}

Value Value::fromOptions(const std::vector<Value>& left, const std::vector<Value>& right, const Budget& budget) {
    return underBudget(budget, [&](const Job& /*job*/) {
        return Access::outer(nimscope::Value::fromOptions(innerValues(left), innerValues(right)));
    });
}

std::string Value::text(const Budget& budget) const {
    return underBudget(budget, [&](const Job& /*job*/) { return toText(Access::inner(*this)); });
}

std::vector<Value> Value::options(Player player, const Budget& budget) const {
    return underBudget(budget, [&](const Job& /*job*/) {
        std::vector<Value> options;
        for (nimscope::Value& option : Access::inner(*this).options(innerPlayer(player))) {
            options.push_back(Access::outer(std::move(option)));
        }
        return options;
    });
}

Order Value::compare(const Value& other, const Budget& budget) const {
    const std::partial_ordering order =
        underBudget(budget, [&](const Job& /*job*/) { return Access::inner(*this) <=> Access::inner(other); });
    if (order == std::partial_ordering::unordered) {
        return Order::Confused;
    }
    if (std::is_eq(order)) {
        return Order::Equal;
    }
    return std::is_lt(order) ? Order::Less : Order::Greater;
}

bool Value::isNumber(const Budget& budget) const {
    return underBudget(budget, [&](const Job& /*job*/) { return Access::inner(*this).isNumber(); });
}

std::optional<std::uint64_t> Value::asNimber(const Budget& budget) const {
    const nimscope::Value value =
        underBudget(budget, [&](const Job& /*job*/) { return Access::inner(*this).settled(); });
    return value.isPlain() && value.number.sign() == 0 ? std::optional(value.nimber.size) : std::nullopt;
}

Value Value::stop(Player first, const Budget& budget) const {
    return underBudget(
        budget, [&](const Job& /*job*/) { return outerNumber(Access::inner(*this).stop(innerPlayer(first))); });
}

Value Value::mean(const Budget& budget) const {
    return underBudget(budget, [&](const Job& /*job*/) {
        return outerNumber(thermographOf(Access::inner(*this).settled()).mean);
    });
}

Value Value::temperature(const Budget& budget) const {
    return underBudget(budget, [&](const Job& /*job*/) {
        return outerNumber(thermographOf(Access::inner(*this).settled()).temperature);
    });
}

Value operator-(const Value& value) { return Access::outer(-Access::inner(value)); }

Value operator+(const Value& a, const Value& b) {
    return underBudget({}, [&](const Job& job) {
        // A running total must not gather forms without end.
        ValueSum sum;
        sum.add(Access::inner(a));
        sum.add(Access::inner(b));
        return Access::outer(std::move(sum).total(job));
    });
}

Value operator-(const Value& a, const Value& b) { return a + -b; }

std::ostream& operator<<(std::ostream& stream, const Value& value) { return stream << value.text(); }

std::ostream& operator<<(std::ostream& stream, Player player) {
    return stream << (player == Player::Left ? "Left" : "Right");
}

std::ostream& operator<<(std::ostream& stream, Order order) {
    return stream << std::array{"<", "=", ">", "||"}.at(static_cast<std::size_t>(order));
}

}  // namespace nimscope::cgt
