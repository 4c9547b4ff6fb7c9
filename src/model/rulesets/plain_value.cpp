#include "model/rulesets/plain_value.h"

#include "model/text/value_text.h"

namespace nimscope {
namespace {

// A state is the nimber, then the exponent and the sign of each tripled digit of the number.
State encode(const Value& value) {
    State state{value.nimber.size};
    for (const Power& digit : value.number.tripledDigits()) {
        state.insert(state.end(), {static_cast<Count>(digit.exponent), static_cast<Count>(digit.coefficient)});
    }
    return state;
}

Value decode(StateView state) {
    std::vector<Power> digits;
    for (std::size_t at = 1; at < state.size(); at += 2) {
        digits.push_back({static_cast<std::int64_t>(state[at]), static_cast<std::int64_t>(state[at + 1])});
    }
    return {Number::fromTripledDigits(std::move(digits)), {state[0]}};
}

// Move::a. With `shrinkNimber`, Move::b is the nimber that is left.
constexpr Count shrinkNimber = 0;
constexpr Count lowerNumber = 1;
constexpr Count raiseNumber = 2;

Number stepOf(const Number& number) { return Number::fraction(1, number.denominatorShift()); }

Value after(const Value& value, const Move& move) {
    if (move.a == shrinkNimber) {
        return {value.number, {move.b}};
    }
    return {move.a == lowerNumber ? value.number - stepOf(value.number) : value.number + stepOf(value.number), {}};
}

// A fraction has one move for each player. An integer has one for the player whom it favours.
std::vector<Move> numberMoves(const Number& number, Player player) {
    if (number.denominatorShift() == 0 && number.sign() != direction(player)) {
        return {};
    }
    return {{0, player == Player::Left ? lowerNumber : raiseNumber, 0}};
}

Description describeValue() {
    return {
        .name = "value",
        .shape = Shape::Token,
        .impartial = false,
        .title = phrase("Value", "A number or a nimber"),
        .rules = {phrase(
                      "Value",
                      "A whole number n is n spare moves for Alice (Left), or for Bob (Right) if it is negative."),
                  phrase("Value",
                         "In a fraction such as 3/8, Alice may subtract one unit of the denominator, here 1/8, and "
                         "Bob may add one."),
                  phrase("Value",
                         "A nimber ∗n is a Nim heap: either player may change it to any smaller nimber. A number "
                         "with a nimber attached stays as it is until the nimber is gone.")},
        .example = encode({Number::fraction(1, 1), {}}),
        .tableStart = {},
    };
}

class PlainValue final : public Ruleset {
public:
    PlainValue() : Ruleset(describeValue()) {}

    void forEachMove(StateView state, Player player, const std::function<void(const Move&)>& visit) const override {
        const Value value = decode(state);
        for (Count smaller = 0; smaller < value.nimber.size; ++smaller) {
            visit({0, shrinkNimber, smaller});
        }
        if (value.isNumber()) {
            for (const Move& move : numberMoves(value.number, player)) {
                visit(move);
            }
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
        const auto numerator = static_cast<long>(random.between(0, 4UL * size)) - (2L * size);
        const Number number = Number::fraction(numerator, static_cast<std::int64_t>(random.between(0, size)));
        return encode({number, {random.between(0, 1) == 0 ? 0 : random.between(0, size + 1)}});
    }

    void write(StateView state, bool negated, std::string& text) const override {
        const std::string term = toText(negated ? -decode(state) : decode(state));
        // Brackets keep a long number, which is spelled as a sum, in one piece.
        if (term.find(' ') != std::string::npos) {
            text += " + (" + term + ')';
        } else {
            text += term.starts_with('-') ? " - " + term.substr(1) : " + " + term;
        }
    }

    [[nodiscard]] Message whyIllegal(StateView state, Player /*player*/, const Move& /*move*/,
                                     const Message& name) const override {
        const Value value = decode(state);
        return value.isNumber()
                   ? phrase("Value", "%1 has no move in %2.").with(name, brief(value))
                   : phrase("Value", "The new nimber must be smaller than %1.").with(value.nimber.size);
    }

    [[nodiscard]] bool isImpartialAt(StateView state) const override { return state.size() == 1; }

    [[nodiscard]] Value value(StateView state, const Job& /*job*/) const override { return decode(state); }

    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player player, const Job& job) const override {
        const Value value = decode(*state);
        if (value.isNumber()) {
            return MoveSet::fromList(1, numberMoves(value.number, player));
        }
        return {1, [size = value.nimber.size](std::size_t) { return MoveCount{size}; },
                [](std::size_t, MoveCount index) { return Move{0, shrinkNimber, static_cast<Count>(index)}; }, job};
    }

    [[nodiscard]] MoveSet winningMoves(const SharedState& state, Player player, const Value& sum,
                                       const Job& job) const override {
        const Value value = decode(*state);
        if (sum.number.sign() == 0) {
            const Nimber wanted = value.nimber + sum.nimber;
            return wanted.size < value.nimber.size ? MoveSet::fromList(1, {{0, shrinkNimber, wanted.size}})
                                                   : MoveSet();
        }
        if (sum.number.sign() != direction(player)) {
            return {};
        }
        if (value.isNumber()) {
            const Value cost{player == Player::Left ? stepOf(value.number) : -stepOf(value.number), {}};
            if (!(player == Player::Left ? std::is_gteq(sum <=> cost) : std::is_lteq(sum <=> cost))) {
                return {};
            }
        }
        return legalMoves(state, player, job);
    }
};

}  // namespace

SharedRuleset makePlainValue() {
    static const SharedRuleset instance = std::make_shared<PlainValue>();
    return instance;
}

Component valueComponent(const Value& value) { return {makePlainValue(), encode(value)}; }

}  // namespace nimscope
