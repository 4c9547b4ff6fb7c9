#include "model/boards/token/token.h"

#include <algorithm>

#include "model/core/position.h"
#include "model/values/value_reader.h"
#include "model/values/value_text.h"

namespace nimscope {

// A state lists the positions of the canonical form, the game itself last. Each is its numbers of Left and
// Right options, and then their indices; or, for a leaf, two zeros, its ups, its nimber, its number of
// tripled digits, and the exponent and sign of each.
State Token::encode(const Value& value) {
    const Value whole = value.canonical();
    const Form single{{{{whole.number, whole.ups, whole.nimber.size}, {}}}};
    State state;
    for (const Form::Node& node : (whole.forms.empty() ? single : *whole.forms.front().form).nodes) {
        state.insert(state.end(), {node.options[0].size(), node.options[1].size()});
        for (const std::vector<std::uint32_t>& side : node.options) {
            state.insert(state.end(), side.begin(), side.end());
        }
        if (node.isLeaf()) {
            const std::span<const Power> digits = node.leaf.number.tripledDigits();
            state.insert(state.end(), {static_cast<Count>(node.leaf.ups), node.leaf.nimber, digits.size()});
            for (const Power& digit : digits) {
                state.insert(state.end(),
                             {static_cast<Count>(digit.exponent), static_cast<Count>(digit.coefficient)});
            }
        }
    }
    return state;
}

Value Token::decode(StateView state) {
    Form form;
    for (auto next = state.begin(); next != state.end();) {
        Form::Node& node = form.nodes.emplace_back();
        for (std::vector<std::uint32_t>& side : node.options) {
            side.resize(*next++);
        }
        for (std::vector<std::uint32_t>& side : node.options) {
            std::ranges::generate(side, [&] { return static_cast<std::uint32_t>(*next++); });
        }
        if (node.isLeaf()) {
            const auto take = [&] { return static_cast<std::int64_t>(*next++); };
            node.leaf.ups = take();
            node.leaf.nimber = *next++;
            std::vector<Power> digits(*next++);
            std::ranges::generate(digits, [&] { return Power{take(), take()}; });
            node.leaf.number = Number::fromTripledDigits(std::move(digits));
        }
    }
    if (Leaf& leaf = form.nodes.front().leaf; form.nodes.size() == 1) {
        return {std::move(leaf.number), {leaf.nimber}, leaf.ups};
    }
    return {{}, {}, 0, {{std::make_shared<const Form>(std::move(form)), false}}};
}

void Token::read(Scanner& scanner, State& state) const {
    state = encode(readValue(scanner, readSigns(scanner, false)));
}

// A value has no name, so only the sign of the lead counts.
void Token::write(StateView state, std::string_view lead, std::string& text) const {
    const Value value = lead.starts_with(" -") ? -decode(state) : decode(state);
    const std::string term = toText(value);
    // Brackets keep a long number, which is spelled as a sum, in one piece.
    if (term.find(' ') != std::string::npos) {
        text += " + (" + term + ')';
    } else {
        // A minus between terms would apply to the ups as well as the number.
        text += term.starts_with('-') && value.isPlain() ? " - " + term.substr(1) : " + " + term;
    }
}

Message Token::nameOf(const Position& position, CellRef cell) const {
    return Message(cells().name).with(position.termOf(cell));
}

}  // namespace nimscope
