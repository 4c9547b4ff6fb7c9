#include "model/patterns/formulas/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/patterns/formulas/spelling.h"

namespace nimscope::patterns {
namespace {

std::string symbolsOf(const Formula& formula, const Naming& naming, const std::string& function = "g") {
    return Speller(Language::Words, naming, function).spell(formula);
}

std::optional<Message> kindOfNumber(Op op, bool is) {
    switch (op) {
        case Op::IsOdd:
            return phrase("Guess", "%1 is odd");
        case Op::IsEven:
            return phrase("Guess", "%1 is even");
        case Op::IsPrime:
            return is ? phrase("Guess", "%1 is a prime") : phrase("Guess", "%1 is not a prime");
        case Op::IsPowerOfTwo:
            return is ? phrase("Guess", "%1 is a power of 2") : phrase("Guess", "%1 is not a power of 2");
        case Op::IsSquare:
            return is ? phrase("Guess", "%1 is a square") : phrase("Guess", "%1 is not a square");
        case Op::IsTriangular:
            return is ? phrase("Guess", "%1 is a triangular number") : phrase("Guess", "%1 is not a triangular number");
        case Op::IsFibonacci:
            return is ? phrase("Guess", "%1 is a Fibonacci number") : phrase("Guess", "%1 is not a Fibonacci number");
        default:
            return std::nullopt;
    }
}

std::optional<Message> meaningOf(Op op) {
    switch (op) {
        case Op::LeadingDigit:
            return phrase("Guess", "leadingDigit(x, b) is the first digit of x in base b.");
        case Op::DigitSum:
            return phrase("Guess", "digitSum(x, b) is the sum of the digits of x in base b.");
        case Op::Lowbit:
            return phrase("Guess", "lowbit(x) is the largest power of 2 that divides x.");
        case Op::OddPart:
            return phrase("Guess", "oddPart(x) is the largest odd divisor of x.");
        case Op::Twos:
            return phrase("Guess", "ctz(x) is the number of times that 2 divides x.");
        case Op::Highbit:
            return phrase("Guess", "highbit(x) is the largest power of 2 up to x.");
        case Op::TriangularRoot:
            return phrase("Guess", "triangularRoot(x) is the largest k with k(k + 1)/2 ≤ x.");
        case Op::Golden:
            return phrase("Guess", "φ is the golden ratio, (1 + √5)/2.");
        case Op::LeastFibonacci:
            return phrase("Guess", "leastFibonacci(x) is the last term when x is summed greedily from Fibonacci numbers.");
        case Op::LeastPrime:
            return phrase("Guess", "leastPrime(x) is the least prime factor of x, and 1 for x below 2.");
        case Op::PrimeFactors:
            return phrase("Guess", "Ω(x) is the number of prime factors of x with repeats.");
        case Op::DistinctPrimes:
            return phrase("Guess", "ω(x) is the number of distinct primes that divide x.");
        case Op::Middle:
            return phrase("Guess", "middle(a) is the item in the middle of a, or the later of the two there.");
        case Op::Leading:
            return phrase("Guess", "leading(…) counts the items before the first that is 0 or fails the test.");
        case Op::Mismatches:
            return phrase("Guess", "mismatches(a) counts the mirrored pairs in a that differ, and is 0 for a palindrome.");
        case Op::OddPlaces:
        case Op::EvenPlaces:
        case Op::Places:
            return phrase("Guess", "Places in a list count from 1.");
        case Op::Gaps:
            return phrase("Guess", "gaps(a) is the first item of a, and then each item less the one before.");
        case Op::Runs:
            return phrase("Guess", "runLengths(a) has the length of each run of equal neighbours in a.");
        case Op::Blocks:
            return phrase("Guess", "blockLengths(…) has the length of each run of items that pass the test.");
        case Op::BitColumns:
            return phrase("Guess", "bitColumns(a) has, for each bit, the number of items of a in which it is set.");
        case Op::RowsOf:
        case Op::ColumnsOf:
        case Op::DiagonalsOf:
            return phrase("Guess", "Each square with that letter gives its row, its column or their sum, counting from 0.");
        case Op::At:
            return phrase("Guess", "The table is indexed from 0.");
        default:
            return std::nullopt;
    }
}

void addMeanings(const Formula& formula, std::vector<Message>& words) {
    std::optional<Message> meaning = meaningOf(formula.op);
    if (meaning && std::ranges::count(words, meaning->text, &Message::text) == 0) {
        words.push_back(std::move(*meaning));
    }
    for (const Formula& argument : formula.arguments) {
        addMeanings(argument, words);
    }
}

// One line for each case. `result` words what holds in one.
void addCases(const Formula& formula, const Naming& naming, const auto& result, std::vector<Message>& words) {
    const Formula* rest = &formula;
    for (; rest->op == Op::If; rest = &(*rest)[2]) {
        words.push_back((rest == &formula ? phrase("Guess", "If %1: %2") : phrase("Guess", "Else if %1: %2"))
                            .with(clauseOf((*rest)[0], naming), result((*rest)[1])));
    }
    words.push_back(rest == &formula ? result(*rest) : phrase("Guess", "Else: %1").with(result(*rest)));
}

void addEquations(const Formula& formula, const std::string& function, const Naming& naming,
                  std::vector<Message>& words) {
    const std::string name = fmt::format("{}({})", function, fmt::join(naming.typed.names, ", "));
    addCases(
        formula, naming,
        [&](const Formula& result) { return userText(name + " = " + symbolsOf(result, naming, function)); }, words);
}

Message outrightly(Topic topic, bool happens, bool mayDraw) {
    if (topic == Topic::Draw) {
        return happens ? phrase("Guess", "It is a draw.") : phrase("Guess", "It is no draw.");
    }
    const bool alice = topic == Topic::AliceLoses;
    if (happens) {
        return alice ? phrase("Guess", "Alice, moving first, loses.") : phrase("Guess", "The player to move loses.");
    }
    if (mayDraw) {
        return alice ? phrase("Guess", "Alice, moving first, does not lose.") : phrase("Guess", "The player to move does not lose.");
    }
    return alice ? phrase("Guess", "Alice, moving first, wins.") : phrase("Guess", "The player to move wins.");
}

}  // namespace

Message clauseOf(const Formula& condition, const Naming& naming) {
    const auto part = [&](std::size_t index) {
        const Op op = condition[index].op;
        const bool bracketed = op >= Op::And && op <= Op::Same && op != condition.op;
        const Message clause = clauseOf(condition[index], naming);
        return bracketed ? phrase("Guess", "(%1)").with(clause) : clause;
    };
    if (condition.op == Op::And || condition.op == Op::Or) {
        return (condition.op == Op::And ? phrase("Guess", "%1 and %2") : phrase("Guess", "%1 or %2")).with(part(0), part(1));
    }
    if (condition.op == Op::Same) {
        return phrase("Guess", "both or neither of these hold: %1; %2").with(part(0), part(1));
    }
    if (const bool none = condition.op == Op::Equal; (none || condition.op == Op::Unequal) && condition[1].is(Op::Number, 0) &&
        condition[0].op == Op::Sum && condition[0][0].op == Op::Map && condition[0][0][1].isCondition()) {
        const Formula& test = condition[0][0][1];
        return (none ? phrase("Guess", "%1 for every %2 in %3") : phrase("Guess", "%1 for some %2 in %3"))
            .with(clauseOf(none ? negationOf(test) : test, naming), userText(naming.memberName()),
                  userText(symbolsOf(condition[0][0][0], naming)));
    }
    const Formula& plain = condition.op == Op::Not ? condition[0] : condition;
    if (std::optional<Message> kind = kindOfNumber(plain.op, condition.op != Op::Not)) {
        return std::move(*kind).with(userText(symbolsOf(plain[0], naming)));
    }
    if (condition.op == Op::Not && plain.op == Op::Among) {
        return userText(symbolsOf(plain[0], naming) + " ∉ " + symbolsOf(plain[1], naming));
    }
    return userText(symbolsOf(condition, naming));
}

Message exactlyWhen(Topic topic, Message clause) {
    if (topic == Topic::Draw) {
        return phrase("Guess", "It is a draw exactly when %1.").with(std::move(clause));
    }
    return (topic == Topic::AliceLoses ? phrase("Guess", "Alice, moving first, loses exactly when %1.")
                                       : phrase("Guess", "The player to move loses exactly when %1."))
        .with(std::move(clause));
}

std::vector<Message> wordsOf(const Formula& formula, Topic topic, const Naming& naming) {
    std::vector<Message> words;
    if (topic >= Topic::MoverLoses) {
        addCases(
            formula, naming,
            [&](const Formula& result) {
                return result.op == Op::Truth ? outrightly(topic, result.number != 0, naming.mayDraw)
                                              : exactlyWhen(topic, clauseOf(result, naming));
            },
            words);
    } else {
        addEquations(formula, "g", naming, words);
    }
    if (const Formula* called = calledBy(formula)) {
        addEquations(*called, "f", namingOfCalled(naming), words);
    }
    addMeanings(formula, words);
    return words;
}

}  // namespace nimscope::patterns
