#include "model/rulesets/plain_value.h"

#include <algorithm>

#include "model/text/value_text.h"

namespace nimscope {
namespace {

// A state lists the positions of the canonical form, the game itself last. Each is its numbers of Left and
// Right options, and then their indices; or, for a leaf, two zeros, its ups, its nimber, its number of
// tripled digits, and the exponent and sign of each.
State encode(const Value& value) {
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

Value decode(StateView state) {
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

// Move::a. With `shrinkNimber`, Move::b is the nimber that is left. Otherwise it is the index of an option.
constexpr Count shrinkNimber = 0;
constexpr Count sideOf(Player player) { return 1 + indexOf(player); }

bool isNimHeap(const Value& value) { return value.isPlain() && value.nimber.size > 0; }

std::vector<Value> optionsOf(const Value& value, Player player) {
    if (!value.isPlain()) {
        return value.options(player);
    }
    const std::optional<Number> option = optionOf(value.number, direction(player));
    return option ? std::vector{Value{*option, {}}} : std::vector<Value>();
}

Value after(const Value& value, const Move& move) {
    return move.a == shrinkNimber ? Value{value.number, {move.b}}
                                  : optionsOf(value, bothPlayers[move.a - 1])[move.b];
}

Description describeValue() {
    return {
        .name = "value",
        .shape = Shape::Token,
        .impartial = false,
        .title = phrase("Value", "A value"),
        .rules = {phrase(
                      "Value",
                      "A whole number n is n spare moves for Alice (Left), or for Bob (Right) if it is negative."),
                  phrase("Value",
                         "In a fraction such as 3/8, Alice may subtract one unit of the denominator, here 1/8, and "
                         "Bob may add one."),
                  phrase("Value",
                         "A nimber ∗n is a Nim heap: either player may change it to any smaller nimber. A number "
                         "with a nimber attached stays as it is until the nimber is gone."),
                  phrase("Value",
                         "In {A, B | C}, Alice may move to A or B, and Bob to C. ±A is {A | −A}, and ↑ is {0 | ∗}. "
                         "A value is played in its canonical form, the simplest that it has.")},
        .example = encode(
            Value::fromOptions(std::array{Value{Number(2), {}}}, std::array{Value{Number::fraction(-1, 1), {}}})),
        .tableStart = {},
    };
}

class PlainValue final : public Ruleset {
public:
    PlainValue() : Ruleset(describeValue()) {}

    void forEachMove(StateView state, Player player, const std::function<void(const Move&)>& visit) const override {
        const Value value = decode(state);
        const Count moves = isNimHeap(value) ? value.nimber.size : optionsOf(value, player).size();
        for (Count index = 0; index < moves; ++index) {
            visit({0, isNimHeap(value) ? shrinkNimber : sideOf(player), index});
        }
    }

    void play(State& state, const Move& move) const override { state = encode(after(decode(state), move)); }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        const Value value = decode(state);
        return phrase("Value", "Move from %1 to %2").with(brief(value), brief(after(value, move)));
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        return "to " + toText(after(decode(state), move));
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        const auto leaf = [&] {
            const auto numerator = static_cast<long>(random.between(0, 4UL * size)) - (2L * size);
            const Number number = Number::fraction(numerator, static_cast<std::int64_t>(random.between(0, size)));
            return Value{number,
                         {random.between(0, 1) == 0 ? 0 : random.between(0, size + 1)},
                         random.between(0, 3) == 0 ? static_cast<std::int64_t>(random.between(0, 4)) - 2 : 0};
        };
        const std::array options{leaf(), leaf(), leaf()};
        return encode(random.between(0, 1) == 0
                          ? options[0]
                          : Value::fromOptions(std::span(options).first(2), std::span(options).last(1)));
    }

    void write(StateView state, bool negated, std::string& text) const override {
        const Value value = negated ? -decode(state) : decode(state);
        const std::string term = toText(value);
        // Brackets keep a long number, which is spelled as a sum, in one piece.
        if (term.find(' ') != std::string::npos) {
            text += " + (" + term + ')';
        } else {
            // A minus between terms would apply to the ups as well as the number.
            text += term.starts_with('-') && value.isPlain() ? " - " + term.substr(1) : " + " + term;
        }
    }

    [[nodiscard]] Message whyIllegal(StateView state, Player /*player*/, const Move& /*move*/,
                                     const Message& name) const override {
        const Value value = decode(state);
        return isNimHeap(value) ? phrase("Value", "The new nimber must be smaller than %1.").with(value.nimber.size)
                                : phrase("Value", "%1 has no move in %2.").with(name, brief(value));
    }

    [[nodiscard]] bool isImpartialAt(StateView state) const override { return state.size() == 5 && state[2] == 0; }
    [[nodiscard]] Value value(StateView state, const Job& /*job*/) const override { return decode(state); }

    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player player, const Job& job) const override {
        const Value value = decode(*state);
        return isNimHeap(value) ? movesInNimber(value.nimber) : Ruleset::legalMoves(state, player, job);
    }

    [[nodiscard]] MoveSet winningMoves(const SharedState& state, Player player, const Value& sum,
                                       const Job& job) const override {
        const Value value = decode(*state);
        return isNimHeap(value) ? winningMovesInNimber(value.nimber, player, sum, job)
                                : Ruleset::winningMoves(state, player, sum, job);
    }
};

}  // namespace

SharedRuleset makePlainValue() {
    static const SharedRuleset instance = std::make_shared<PlainValue>();
    return instance;
}

Component valueComponent(const Value& value) { return {makePlainValue(), encode(value)}; }

}  // namespace nimscope
