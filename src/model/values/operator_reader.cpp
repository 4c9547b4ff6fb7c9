#include "model/values/operator_reader.h"

#include <algorithm>

#include "model/values/atomic_weight.h"
#include "model/values/cooling.h"
#include "model/values/ordinal_sum.h"
#include "model/values/products.h"
#include "model/values/reduced_form.h"
#include "model/values/sizes.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

struct Argument {
    Scanner start;
    Value value;

    // The message gets the value as its %1.
    [[noreturn]] void refuse(Message why) const { start.fail(std::move(why).with(briefIfQuick(value)), 1); }
};
using Arguments = std::span<const Argument>;

Value cool(Arguments given) {
    const Value temperature = given[1].value.settled();
    if (!temperature.isNumber() || temperature.number <= Number(-1)) {
        given[1].refuse(phrase("Notation", "Cool needs a temperature that is a number above -1, and %1 is not"));
    }
    return cooled(given[0].value, temperature.number);
}

Value weigh(Arguments given) {
    std::optional<Value> weight = atomicWeightOf(given[0].value);
    if (!weight) {
        given[0].refuse(phrase("Notation", "AtomicWeight needs an all-small game, in which a player can move "
                                           "whenever the other can, and %1 is not one"));
    }
    return std::move(*weight);
}

std::uint64_t nimberIn(const Argument& argument) {
    const Value value = argument.value.settled();
    if (!value.isPlain() || value.number.sign() != 0) {
        argument.refuse(phrase("Notation", "NimProduct needs nimbers such as *3, and %1 is not one"));
    }
    return value.nimber.size;
}

Value multiplyNimbers(Arguments given) {
    const std::uint64_t first = nimberIn(given[0]);
    return {{}, withinLimit(Nimber{nimProduct(first, nimberIn(given[1]))})};
}

struct Operator {
    std::string_view name;  // as Scanner::readName() gives it
    std::string_view usage;
    Value (*apply)(Arguments);

    [[nodiscard]] std::size_t arity() const { return static_cast<std::size_t>(std::ranges::count(usage, ',')) + 1; }
};

constexpr std::array<Operator, 9> operators{{
    {"cool", "Cool(G,t)", cool},
    {"heat", "Heat(G,t)", [](Arguments given) { return heated(given[0].value, given[1].value); }},
    {"overheat", "Overheat(G,s,t)",
     [](Arguments given) { return overheated(given[0].value, given[1].value, given[2].value); }},
    {"freeze", "Freeze(G)", [](Arguments given) { return frozen(given[0].value); }},
    {"atomicweight", "AtomicWeight(G)", weigh},
    {"reduced", "Reduced(G)", [](Arguments given) { return reducedFormOf(given[0].value); }},
    {"ordinal", "Ordinal(G,H)", [](Arguments given) { return ordinalSum(given[0].value, given[1].value); }},
    {"norton", "Norton(G,U)", [](Arguments given) { return nortonProduct(given[0].value, given[1].value); }},
    {"nimproduct", "NimProduct(*a,*b)", multiplyNimbers},
}};

const Operator* readOperatorName(Scanner& scanner) {
    const auto* const found = std::ranges::find(operators, scanner.readName(), &Operator::name);
    return found != operators.end() && scanner.accept(U'(') ? found : nullptr;
}

}  // namespace

std::vector<std::string_view> operatorUsages() {
    std::vector<std::string_view> usages(operators.size());
    std::ranges::transform(operators, usages.begin(), &Operator::usage);
    return usages;
}

bool atOperatorName(Scanner scanner) { return readOperatorName(scanner) != nullptr; }

Value readOperator(Scanner& scanner, const std::function<Value()>& readArgument) {
    const Scanner start = scanner.here();
    const Operator& chosen = *readOperatorName(scanner);
    std::vector<Argument> given;
    while (given.size() < chosen.arity()) {
        const Scanner place = scanner.here();
        Value value = readArgument();
        given.push_back({place, std::move(value)});
        if (const char next = given.size() < chosen.arity() ? ',' : ')';
            !scanner.accept(static_cast<char32_t>(next))) {
            scanner.failExpecting(
                phrase("Notation", "\"%1\", as in %2").with(userText({next}), userText(std::string(chosen.usage))));
        }
    }
    try {
        return chosen.apply(given);
    } catch (const Error& error) {
        if (error.place()) {
            throw;
        }
        start.fail(error.cause(), chosen.name.size(), error.kind());
    }
}

}  // namespace nimscope
