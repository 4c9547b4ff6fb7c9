#pragma once

#include <functional>
#include <string>

#include "model/forms/form.h"

namespace nimscope {

// Spells a canonical form as CGSuite does, with `spellLeaf` for its leaves. A form holds each position
// once and its text does not, so the text can be vastly longer: it stops soon after `maxLength`.
[[nodiscard]] std::string spellForm(const Form& form, const std::function<std::string(const Leaf&)>& spellLeaf,
                                    std::size_t maxLength);

}  // namespace nimscope
