#include "model/values/value.h"

#include <algorithm>

#include "model/values/scratch.h"

namespace nimscope {
namespace {

// The sum of the forms, as two games whose sum has not been worked out: the last, and all the others.
std::pair<FormId, FormId> halvesOf(Scratch& scratch, std::span<const Value::Term> terms) {
    std::vector<FormId> ids;
    for (const Value::Term& term : terms) {
        const FormId id = scratch.idOf(term);
        if (const auto twin = std::ranges::find(ids, scratch->negate(id)); twin != ids.end()) {
            ids.erase(twin);
        } else {
            ids.push_back(id);
        }
    }
    FormId others = FormTable::zero;
    for (std::size_t index = 0; index + 1 < ids.size(); ++index) {
        others = scratch->add(others, ids[index]);
    }
    return {others, ids.empty() ? FormTable::zero : ids.back()};
}

FormId sumOf(Scratch& scratch, std::span<const Value::Term> terms) {
    const auto [others, last] = halvesOf(scratch, terms);
    return scratch->add(others, last);
}

FormId idOf(Scratch& scratch, const Value& value) {
    return scratch->add(sumOf(scratch, value.forms), scratch->leaf({value.number, value.ups, value.nimber.size}));
}

Outcome outcomeOf(bool atLeastZero, bool atMostZero) {
    if (atLeastZero == atMostZero) {
        return atLeastZero ? Outcome::Previous : Outcome::Next;
    }
    return atLeastZero ? Outcome::Left : Outcome::Right;
}

Outcome outcomeWithForms(const Value& value) {
    Scratch scratch;
    const auto [others, last] = halvesOf(scratch, value.forms);
    // A sum's stops lie between the sums of its parts' stops, which settles it for any number far from them.
    for (const Player player : bothPlayers) {
        const Player first = opponent(player);
        if ((value.number + (scratch->stop(others, first) + scratch->stop(last, first))).sign() ==
            direction(player)) {
            return player == Player::Left ? Outcome::Left : Outcome::Right;
        }
    }
    constexpr std::uint64_t surelyCheap = 16;
    const std::uint64_t nimber =
        value.nimber.size <= surelyCheap ? value.nimber.size : std::min(value.nimber.size, value.remoteNimber());
    const FormId rest = scratch->add(others, scratch->leaf({value.number, value.ups, nimber}));
    const FormId against = scratch->negate(last);
    return outcomeOf(scratch->isAtMost(against, rest), scratch->isAtMost(rest, against));
}

}  // namespace

Value Value::fromOptions(std::span<const Value> left, std::span<const Value> right) {
    Scratch scratch;
    const auto idsOf = [&](std::span<const Value> options) {
        std::vector<FormId> ids;
        ids.reserve(options.size());
        for (const Value& option : options) {
            ids.push_back(idOf(scratch, option));
        }
        return ids;
    };
    const std::vector<FormId> leftIds = idsOf(left);
    return scratch.valueOf(scratch->make(leftIds, idsOf(right)));
}

bool Value::isNumber() const {
    const auto bare = [](const Value& value) { return value.isPlain() && value.nimber.size == 0; };
    return forms.empty() ? bare(*this) : bare(settled());
}

Outcome Value::outcome() const {
    if (!forms.empty()) {
        return outcomeWithForms(*this);
    }
    if (number.sign() != 0) {
        return number.sign() > 0 ? Outcome::Left : Outcome::Right;
    }
    return outcomeOf(isAtLeastZero(ups, nimber.size), isAtLeastZero(-ups, nimber.size));
}

Number Value::stop(Player first) const {
    if (forms.empty()) {
        return number;
    }
    Scratch scratch;
    return number + scratch->stop(sumOf(scratch, forms), first);
}

// A nimber that no position of a game equals is "remote" for it, and all remote nimbers act alike.
std::uint64_t Value::remoteNimber() const {
    Scratch scratch;
    return (scratch->largestNimberIn(idOf(scratch, {{}, {}, ups, forms})) | 1U) + 1;
}

Value Value::settled() const {
    if (forms.empty() || (forms.size() == 1 && !forms.front().negated)) {
        return *this;
    }
    Scratch scratch;
    return Value{number, nimber, ups} + scratch.valueOf(sumOf(scratch, forms));
}

Value Value::canonical() const {
    if (forms.empty()) {
        return *this;
    }
    Scratch scratch;
    return scratch.valueOf(idOf(scratch, *this));
}

std::vector<Value> Value::options(Player player) const {
    Scratch scratch;
    std::vector<Value> values;
    for (const FormId option : scratch->optionsInOrder(idOf(scratch, *this), player)) {
        values.push_back(scratch.valueOf(option));
    }
    return values;
}

Value Value::operator-() const {
    Value negative{-number, nimber, -ups, forms};
    for (Term& term : negative.forms) {
        term.negated = !term.negated;
    }
    return negative;
}

Value Value::operator+(const Value& other) const {
    Value sum{number + other.number, nimber + other.nimber, addUps(ups, other.ups), forms};
    sum.forms.insert(sum.forms.end(), other.forms.begin(), other.forms.end());
    return sum;
}

bool Value::operator==(const Value& other) const {
    if (forms.empty() && other.forms.empty()) {
        return number == other.number && nimber == other.nimber && ups == other.ups;
    }
    return std::is_eq(*this <=> other);
}

std::partial_ordering Value::operator<=>(const Value& other) const {
    constexpr std::array orders{std::partial_ordering::greater, std::partial_ordering::less,
                                std::partial_ordering::unordered, std::partial_ordering::equivalent};
    return orders[static_cast<std::size_t>((*this - other).outcome())];
}

void ValueSum::add(Value value) {
    number_.add(std::exchange(value.number, {}));
    rest_ = rest_ + value;
    // Terms are kept apart so that one can be taken out again, but each costs something in every question.
    constexpr std::size_t mostTerms = 16;
    if (rest_.forms.size() > mostTerms) {
        rest_ = rest_.settled();
    }
}

Value ValueSum::total(const Job& job) && {
    number_.add(rest_.number);
    rest_.number = std::move(number_).total(job);
    return std::move(rest_);
}

Margin marginOf(Player player, const Value& sum) {
    Value tie{{}, sum.nimber, sum.ups, sum.forms};
    const Number stop = tie.stop(opponent(player));
    tie.number = -stop;
    return {stop.sign() == 0 ? sum.number : sum.number + stop, winsByLeaving(player, tie)};
}

}  // namespace nimscope
