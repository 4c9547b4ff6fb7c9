#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/support/message.h"
#include "model/values/value.h"

// What can be said about a value, beyond who wins.
namespace nimscope {

enum class Property : std::uint8_t {
    Birthday,
    Mean,
    Temperature,
    AtomicWeight,
    Reduced,
    Uptimal,
    LeftIncentives,
    RightIncentives
};
inline constexpr std::size_t propertyCount = 8;

struct PropertyText {
    std::vector<Message> lines;  // there are none if the property does not apply
    // Spells all of it in the notation, which may take long or throw Error. It is null if there is nothing to copy.
    std::function<std::string()> spell = {};
};

[[nodiscard]] Message nameOf(Property property);
// It answers to the thread's JobScope.
[[nodiscard]] PropertyText textOf(Property property, const Value& value);

}  // namespace nimscope
