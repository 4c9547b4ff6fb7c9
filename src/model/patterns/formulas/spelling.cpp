#include "model/patterns/formulas/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

namespace nimscope::patterns {
namespace {

using enum Language;

bool isWide(const Formula& formula) { return boundOf(formula) > std::numeric_limits<Item>::max(); }

std::string replaced(std::string_view text, char mark, const std::string& with) {
    std::string result;
    for (const char letter : text) {
        result += letter == mark ? with : std::string(1, letter);
    }
    return result;
}

// The loosest operator that may stand as this argument without brackets.
Binding neededBy(const Formula& formula, std::size_t index, Language language) {
    const Op op = formula.op;
    if (op == Op::Distance || op == Op::Add || op == Op::Subtract) {
        return index == 0 ? Binding::Sum : Binding::Product;
    }
    if (op == Op::Not || op == Op::IsOdd || op == Op::IsEven || (op == Op::Golden && language == Words)) {
        return Binding::Call;
    }
    if (op == Op::Lowbit && language == Words) {
        return Binding::Bits;
    }
    if (op == Op::At || op == Op::If) {
        return op == Op::At ? Binding::Sum : Binding::Comparison;
    }
    constexpr std::array needs{Binding::Call,    Binding::Comparison, Binding::Sum,
                               Binding::Product, Binding::Call,       Binding::Bits};
    const Binding own = operationOf(op).binding;
    const bool chains = formula[index].op == op && (own == Binding::Logic || op == Op::Xor);
    return chains ? Binding::Bits : needs[static_cast<std::size_t>(own)];
}

}  // namespace

Speller::Speller(Language language, Naming naming, std::string function)
    : language_(language), naming_(std::move(naming)), function_(std::move(function)) {}

std::string Speller::spell(const Formula& formula) {
    if (std::optional<std::string> text = language_ == Words ? inWords(formula) : std::nullopt) {
        return *text;
    }
    if (std::optional<std::string> text = special(formula)) {
        return *text;
    }
    if (isFold(formula.op) && inMap_ && language_ != Words) {
        inMap_ = false;
        std::string name = define(shared_, "shared", spell(formula));
        inMap_ = true;
        return name;
    }
    std::array<std::string, 3> parts;
    for (std::size_t index = 0; index < formula.arguments.size(); ++index) {
        if (formula.op == Op::Map && index == 1) {
            membersMayBeNegative_ = mayBeNegative(formula[0]);
            parts[index] = eachItem(formula[1]);
        } else {
            parts[index] = operand(formula, index);
        }
    }
    const bool wide = std::ranges::any_of(formula.arguments, isWide);
    if (language_ == Cpp && formula.op <= Op::Multiply && isWide(formula) && !wide) {
        parts[0].insert(0, "(__int128)");
    }
    const std::string pattern =
        replaced(replaced(operationOf(formula.op).spelling(language_), '$', naming_.memberName()), '@',
                 wide ? "__int128" : "long long");
    return fmt::format(fmt::runtime(pattern), parts[0], parts[1], parts[2]);
}

std::optional<std::string> Speller::special(const Formula& formula) {
    const auto index = static_cast<std::size_t>(formula.number);
    switch (formula.op) {
        case Op::Number:
            return std::to_string(formula.number);
        case Op::Letter:
            return letter(formula.number);
        case Op::Truth:
            return (language_ == Python ? std::array{"False", "True"} : std::array{"false", "true"})[index];
        case Op::Count:
            return naming_.typed.names[index];
        case Op::Parameter:
            return naming_.parameters[index];
        case Op::Whole:
            return naming_.typed.hasLetters() && language_ != Words ? "lettersOf(" + naming_.typed.names[0] + ')'
                                                                    : naming_.typed.names[0];
        case Op::Numbers:
            return listOf(entries(formula.table, false));
        case Op::Gather: {
            std::vector<std::string> counts;
            std::ranges::transform(formula.arguments, std::back_inserter(counts),
                                   [&](const Formula& count) { return spell(count); });
            const std::string text = fmt::format("{}", fmt::join(counts, ", "));
            return language_ == Words ? text : listOf(text);
        }
        case Op::Self:
            return called(function_, formula[0]);
        case Op::Call:
            return called("f", formula[0]);
        case Op::Divide:
        case Op::Modulo:
            if (language_ == Cpp && mayBeNegative(formula[0])) {
                return fmt::format("{}({}, {})", formula.op == Op::Divide ? "floorDiv" : "floorMod",
                                   spell(formula[0]), spell(formula[1]));
            }
            return std::nullopt;
        default:
            return std::nullopt;
    }
}

std::optional<std::string> Speller::inWords(const Formula& formula) {
    if (formula.op == Op::Numbers) {
        return '{' + entries(formula.table, false) + '}';
    }
    if ((formula.op == Op::OddPlaces || formula.op == Op::EvenPlaces) && formula[0].op == Op::Whole) {
        const int first = formula.op == Op::OddPlaces ? 1 : 2;
        return fmt::format("{0}[{1}], {0}[{2}], {0}[{3}], …", spell(formula[0]), first, first + 2, first + 4);
    }
    if (formula.arguments.size() != 1 || formula[0].op != Op::Map) {
        return std::nullopt;
    }
    // The square brackets of a list are not needed inside round ones.
    const std::string list = spell(formula[0]);
    const bool counts = formula.op == Op::Sum && formula[0][1].isCondition();
    return fmt::format(fmt::runtime(counts ? "count({0})" : operationOf(formula.op).spelling(Words)),
                       list.substr(1, list.size() - 2));
}

std::string Speller::operand(const Formula& formula, std::size_t index) {
    const Formula& part = formula[index];
    if (formula.op == Op::At && index == 0) {
        const std::string text = entries(part.table, !naming_.labels.empty());
        return language_ == Words ? '[' + text + ']' : define(tables_, "values", text);
    }
    if (formula.op == Op::Map && part.op == Op::Gather && language_ == Words) {
        return '(' + spell(part) + ')';
    }
    if (formula.op == Op::Length && part.op == Op::Whole) {
        return naming_.typed.names[0];
    }
    const bool closed = (part.op == Op::Divide || part.op == Op::Lowbit) && language_ == Words;
    const bool loose = (!closed && operationOf(part.op).binding < neededBy(formula, index, language_)) ||
                       (part.op == Op::Number && part.number < 0 && index > 0 && formula.op <= Op::Modulo);
    return loose ? '(' + spell(part) + ')' : spell(part);
}

std::string Speller::eachItem(const Formula& body) {
    inMap_ = true;
    std::string text = spell(body);
    inMap_ = false;
    if (body.isCondition() && (language_ == Python || language_ == Lua)) {
        return fmt::format(fmt::runtime(language_ == Python ? "int({})" : "({}) and 1 or 0"), text);
    }
    return text;
}

std::string Speller::called(const std::string& function, const Formula& argument) {
    std::string text = function + '(' + spell(argument);
    for (const std::string& parameter : naming_.parameters) {
        text += language_ == Words ? "" : ", " + parameter;
    }
    return text + ')';
}

std::string Speller::letter(Item code) const {
    if (language_ != Words && (code == '\\' || code == '\'')) {
        return std::to_string(code);
    }
    constexpr std::array spellings{"'{}'", "ord('{}')", "string.byte('{}')", "'{}'"};
    return fmt::format(fmt::runtime(spellings[static_cast<std::size_t>(language_)]), static_cast<char>(code));
}

std::string Speller::entries(const Items& table, bool labelled) const {
    std::string text;
    for (std::size_t index = 0; index < table.size(); ++index) {
        const bool breaks = index % 24 == 0 && language_ != Words;
        text += index == 0 ? "" : std::array{", ", ",\n        "}[breaks ? 1 : 0];
        text += labelled ? '"' + naming_.labels[table[index]] + '"' : std::to_string(table[index]);
    }
    return text;
}

std::string Speller::listOf(const std::string& entries) const {
    return language_ == Python ? '[' + entries + ']' : (language_ == Cpp ? "List{" : "{") + entries + '}';
}

std::string Speller::define(Definitions& definitions, const char* stem, std::string expression) {
    auto known = std::ranges::find(definitions, expression, &Definitions::value_type::second);
    if (known == definitions.end()) {
        std::string name = stem + (definitions.empty() ? "" : std::to_string(definitions.size() + 1));
        while (std::ranges::count(naming_.typed.names, name) + std::ranges::count(naming_.parameters, name) > 0) {
            name += '_';
        }
        known = definitions.emplace(known, std::move(name), std::move(expression));
    }
    return known->first;
}

bool Speller::mayBeNegative(const Formula& formula) const {
    switch (formula.op) {
        case Op::Subtract:
        case Op::Gaps:
            return true;
        case Op::Number:
            return formula.number < 0;
        case Op::Count:
        case Op::Parameter:
        case Op::Whole:
            return naming_.hasNegatives;
        case Op::Member:
            return membersMayBeNegative_;
        case Op::Map:
            return !formula[1].isCondition() && formula[1].op != Op::Modulo &&
                   (mayBeNegative(formula[0]) || mayBeNegative(formula[1]));
        case Op::Modulo:
        case Op::Distance:
            return false;
        default:
            return std::ranges::any_of(formula.table, [](Item entry) { return entry < 0; }) ||
                   (!operationOf(formula.op).isSmall &&
                    std::ranges::any_of(formula.arguments,
                                        [&](const Formula& part) { return mayBeNegative(part); }));
    }
}

const Formula* calledBy(const Formula& formula) {
    if (formula.op == Op::Call) {
        return &formula[1];
    }
    for (const Formula& argument : formula.arguments) {
        if (const Formula* called = calledBy(argument)) {
            return called;
        }
    }
    return nullptr;
}

Naming namingOfCalled(const Naming& caller) {
    return {{StateType::Kind::Counts, {caller.memberName()}}, caller.parameters, caller.hasNegatives};
}

}  // namespace nimscope::patterns
