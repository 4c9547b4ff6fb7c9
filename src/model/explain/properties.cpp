#include "model/explain/properties.h"

#include <fmt/format.h>

#include "model/support/error.h"
#include "model/values/atomic_weight.h"
#include "model/values/reduced_form.h"
#include "model/values/sizes.h"
#include "model/values/thermograph.h"
#include "model/values/uptimal.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

PropertyText textOfValue(const Value& value) {
    const Message shown = brief(value);
    return {{shown}, [value] { return toText(value); }};
}

std::string superscript(std::size_t number) {
    constexpr std::array digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    return (number >= 10 ? superscript(number / 10) : "") + digits[number % 10];
}

// `spellMultiple` gets a count above 0, and the exponent of ↑.
std::string spellSum(const Uptimal& uptimal, const std::string& head, const auto& spellMultiple) {
    std::string terms;
    for (std::size_t index = 0; index < uptimal.digits.size(); ++index) {
        if (const Number& digit = uptimal.digits[index]; digit.sign() != 0) {
            terms += (digit.sign() > 0 ? " + " : " - ") + spellMultiple(toText(digit.abs()), index + 1);
        }
    }
    return head == "0" ? withoutLeadingOperator(terms) : head + terms;
}

PropertyText textOfUptimal(const Value& value) {
    if (value.isPlain() || value.stop(Player::Left) != value.stop(Player::Right)) {
        return {};
    }
    const std::optional<Uptimal> uptimal = uptimalOf(value);
    if (!uptimal) {
        return {{phrase("Properties", "none, as it is not a sum of powers of ↑")}};
    }
    const Value head{uptimal->number, uptimal->nimber};
    const Message shown =
        math(spellSum(*uptimal, brief(head).text, [](const std::string& count, std::size_t exponent) {
            return (count == "1" ? "^" : count + "·^") + (exponent == 1 ? "" : superscript(exponent));
        }));
    return {{shown}, [uptimal, head] {
                return spellSum(*uptimal, toText(head), [](const std::string& count, std::size_t exponent) {
                    const std::string unit = exponent == 1 ? "^" : fmt::format("^<{}>", exponent);
                    return count == "1" ? unit : fmt::format("Norton({},{})", count, unit);
                });
            }};
}

// A player's moves in a canonical form, which are not listed if it is a Nim heap.
class Incentives {
public:
    Incentives(Value value, Player player) : value_(std::move(value)), player_(player) {
        options_ = isHeap() ? std::vector<Value>() : value_.options(player);
    }

    [[nodiscard]] std::uint64_t count() const { return isHeap() ? value_.nimber.size : options_.size(); }

    [[nodiscard]] Value at(std::uint64_t index) const {
        if (isHeap()) {
            return {{}, value_.nimber + Nimber{index}};
        }
        return (player_ == Player::Left ? options_[index] - value_ : value_ - options_[index]).settled();
    }

    [[nodiscard]] std::string spell() const {
        std::string text;
        for (std::uint64_t index = 0; index < count(); ++index) {
            JobScope::check();
            text += (index == 0 ? "" : ", ") + toText(at(index));
            if (count() > limits::formText / 8 || text.size() > limits::formText) {
                throw pastLimit(phrase("Properties", "there are too many incentives to write them all out"));
            }
        }
        return text;
    }

private:
    [[nodiscard]] bool isHeap() const { return value_.isPlain() && value_.nimber.size > 0; }

    Value value_;
    Player player_;
    std::vector<Value> options_;
};

PropertyText textOfIncentives(const Value& value, Player player) {
    constexpr std::uint64_t mostShown = 8;
    constexpr std::size_t enoughText = 56;  // one form that is cut short
    const Incentives incentives(value, player);
    if (incentives.count() == 0) {
        return {{phrase("Properties", "none: the canonical form has no move")}};
    }
    PropertyText text{{}, [incentives] { return incentives.spell(); }};
    for (std::size_t length = 0;
         text.lines.size() < std::min(incentives.count(), mostShown) && length < enoughText;) {
        text.lines.push_back(brief(incentives.at(text.lines.size())));
        length += text.lines.back().text.size();
    }
    if (const std::uint64_t more = incentives.count() - text.lines.size(); more > 0) {
        text.lines.push_back(phrase("Properties", "and %1 more").with(more));
    }
    return text;
}

}  // namespace

Message nameOf(Property property) {
    const std::array<Message, propertyCount> names{
        phrase("Properties", "Birthday"),           phrase("Properties", "Mean"),
        phrase("Properties", "Temperature"),        phrase("Properties", "Atomic weight"),
        phrase("Properties", "Reduced form"),       phrase("Properties", "Uptimal expansion"),
        phrase("Properties", "Alice's incentives"), phrase("Properties", "Bob's incentives")};
    return names[static_cast<std::size_t>(property)];
}

PropertyText textOf(Property property, const Value& value) {
    if (!value.isComputed() && property != Property::AtomicWeight && property != Property::Reduced) {
        return {};
    }
    switch (property) {
        case Property::Birthday:
            return textOfValue({birthdayOf(value), {}});
        case Property::Mean:
        case Property::Temperature:
            if (const Thermograph heat = thermographOf(value); heat.temperature.sign() > 0) {
                return textOfValue({property == Property::Mean ? heat.mean : heat.temperature, {}});
            }
            return {};
        case Property::AtomicWeight:
            if (const std::optional<Value> weight = atomicWeightOf(value)) {
                return textOfValue(*weight);
            }
            return {};
        case Property::Reduced:
            return textOfValue(reducedFormOf(value));
        case Property::Uptimal:
            return textOfUptimal(value.settled());
        case Property::LeftIncentives:
        case Property::RightIncentives:
            break;
    }
    return textOfIncentives(value.settled(), property == Property::LeftIncentives ? Player::Left : Player::Right);
}

}  // namespace nimscope
