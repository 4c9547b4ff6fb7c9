#include "model/games/registry.h"

#include "model/boards/token/token.h"
#include "model/solve/normal/values.h"
#include "model/support/big_integer.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

bool isNimHeap(const Value& value) { return value.isPlain() && value.nimber.size > 0; }

std::vector<Value> optionsOf(const Value& value, Player player) {
    if (!value.isPlain()) {
        return value.options(player);
    }
    if (const std::optional<Number> option = optionOf(value.number, direction(player))) {
        return {Value{*option, {}}};
    }
    return {};
}

Value after(const Value& value, const Move& move) {
    const auto [list, index] = choiceOf(move);
    return list == Token::smallerNimbers
               ? Value{value.number, {index}}
               : optionsOf(value, list == Token::optionsOf(Player::Left) ? Player::Left : Player::Right)[index];
}

Description describeValue() {
    return {
        .name = "value",
        .board = std::make_shared<Token>(),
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
        .example = Token::encode(
            Value::fromOptions(std::array{Value{Number(2), {}}}, std::array{Value{Number::fraction(-1, 1), {}}})),
        .endings = {{Convention::Normal, {}}},
        .plainValue = true,
        .gist = phrase("Value", "In {A | B}, Alice may move to A, and Bob to B.")};
}

class PlainValue final : public Offering<Ruleset, Values, Wins> {
public:
    PlainValue() : Offering(describeValue()) {}

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const override {
        const Value value = Token::decode(state);
        const Count moves = isNimHeap(value) ? value.nimber.size : optionsOf(value, player).size();
        for (Count index = 0; index < moves; ++index) {
            visit(moveOf(0, Choice{isNimHeap(value) ? Token::smallerNimbers : Token::optionsOf(player), index}));
        }
    }

    void play(State& state, const Move& move) const override {
        state = Token::encode(after(Token::decode(state), move));
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        const Value value = Token::decode(state);
        return phrase("Value", "Move from %1 to %2").with(brief(value), brief(after(value, move)));
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        return "to " + toText(after(Token::decode(state), move));
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        const auto leaf = [&] {
            const mpz_class numerator = toBig(Wide{random.between(0, Count{4} * size)} - (Wide{2} * size));
            const Number number = Number::fraction(numerator, static_cast<std::int64_t>(random.between(0, size)));
            return Value{number,
                         {random.between(0, 1) == 0 ? 0 : random.between(0, size + 1)},
                         random.between(0, 3) == 0 ? static_cast<std::int64_t>(random.between(0, 4)) - 2 : 0};
        };
        const std::array options{leaf(), leaf(), leaf()};
        return Token::encode(random.between(0, 1) == 0
                                 ? options[0]
                                 : Value::fromOptions(std::span(options).first(2), std::span(options).last(1)));
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        const Value value = Token::decode(tried.state);
        return isNimHeap(value) ? phrase("Value", "The new nimber must be smaller than %1.").with(value.nimber.size)
                                : phrase("Value", "%1 has no move in %2.").with(tried.name, brief(value));
    }

    [[nodiscard]] bool isImpartialAt(StateView state) const override { return Token::isNimber(state); }
    [[nodiscard]] Value value(StateView state, const Job& /*job*/) const override { return Token::decode(state); }

    [[nodiscard]] Value valueChange(StateView state, const Move& move) const override {
        const Value value = Token::decode(state);
        return after(value, move) - value;
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player player, const Job& job) const override {
        const Value value = Token::decode(*state);
        if (!isNimHeap(value)) {
            return Ruleset::legalMoves(state, player, job);
        }
        return {1, [size = value.nimber.size](std::size_t) { return MoveCount{size}; },
                [](std::size_t, MoveCount index) {
                    return moveOf(0, Choice{Token::smallerNimbers, static_cast<Count>(index)});
                },
                job};
    }

    [[nodiscard]] MoveSet winningMoves(const SharedState& state, Player player, const Value& sum,
                                       const Job& job) const override {
        return isNimHeap(Token::decode(*state))
                   ? normal::winningMovesInNimber(legalMoves(state, player, job), player, sum, job)
                   : normal::winningMovesByTrial(*this, *state, player, sum);
    }
};

}  // namespace

SharedRuleset makePlainValue() {
    static const SharedRuleset instance = std::make_shared<PlainValue>();
    return instance;
}

Component valueComponent(const Value& value) { return {makePlainValue(), Token::encode(value)}; }

}  // namespace nimscope
