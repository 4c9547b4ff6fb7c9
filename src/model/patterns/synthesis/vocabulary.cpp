#include "model/patterns/synthesis/vocabulary.h"

#include <algorithm>

namespace nimscope::patterns {
namespace {

using enum Op;
using Kind = StateType::Kind;

constexpr int dearestList = 11;
constexpr std::size_t mostLetters = 4;

Seed seedOf(Formula formula) {
    const int length = lengthOf(formula);
    return {std::move(formula), length};
}

std::vector<Formula> leavesOf(Op op, std::size_t count) {
    std::vector<Formula> leaves;
    leaves.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        leaves.push_back(leaf(op, static_cast<Item>(index)));
    }
    return leaves;
}

std::vector<Formula> countsOf(const Naming& naming) {
    return leavesOf(Count, naming.typed.isCounts() ? naming.typed.names.size() : 0);
}

// Moduli and divisors are mostly such as k + 1 and lo + hi, so these cost little more than a variable.
std::vector<Seed> nearVariables(const std::vector<Formula>& variables) {
    std::vector<Seed> seeds;
    for (std::size_t index = 0; index < variables.size(); ++index) {
        const Formula& variable = variables[index];
        seeds.insert(seeds.end(), {{variable, 2},
                                   {plus(variable, 1), 3},
                                   {plus(variable, -1), 4},
                                   {make(Multiply, constant(2), variable), 4}});
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            seeds.push_back({make(Add, variables[earlier], variable), 4});
        }
    }
    return seeds;
}

void addOfVariables(const std::vector<Formula>& variables, std::vector<Seed>& seeds) {
    for (std::size_t index = 0; index < variables.size(); ++index) {
        const Formula& variable = variables[index];
        for (Item modulus = 11; modulus <= 40; ++modulus) {
            seeds.push_back(seedOf(make(Modulo, variable, modulus)));
        }
        seeds.push_back({make(DigitSum, variable, 10), 9});
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            seeds.push_back({make(Add, variables[earlier], variable), 4});
            for (const Op op : {Min, Max, Distance}) {
                seeds.push_back({make(op, variables[earlier], variable), variables.size() == 2 ? 4 : 5});
            }
            seeds.push_back({make(Subtract, variables[earlier], variable), 5});
        }
    }
}

// What may be done to each item of a list.
std::vector<Seed> changesOf(const Formula& list, const std::vector<Seed>& parameters) {
    const Formula x = leaf(Member);
    std::vector<Seed> changes{{make(IsOdd, x), 2},         {make(IsEven, x), 3},
                              {make(Equal, x, 1), 3},      {make(Greater, x, 0), 3},
                              {make(Greater, x, 1), 3},    {make(Equal, x, 0), 3},
                              {make(Equal, x, 2), 5},      {make(Greater, x, 2), 5},
                              {plus(x, -1), 3},            {plus(x, 1), 5},
                              {make(Modulo, x, 2), 3},     {make(Modulo, x, 3), 4},
                              {make(Modulo, x, 4), 4},     {make(Modulo, x, 5), 6},
                              {make(Divide, x, 2), 4},     {make(Divide, x, 3), 6},
                              {make(Divide, plus(x, 1), 2), 6}, {make(Popcount, x), 5},
                              {make(Lowbit, x), 6},        {make(Twos, x), 5},
                              {make(BitLength, x), 6},     {make(PrimeFactors, x), 5},
                              {make(IsPrime, x), 6}, {make(Max, plus(x, -2), 0), 5},       {make(Distance, x, 0), 6}};
    for (const Op compared : {Equal, Greater}) {
        changes.push_back({make(compared, x, make(Least, list)), 5});
    }
    for (const Op compared : {Equal, Less}) {
        changes.push_back({make(compared, x, make(Greatest, list)), 5});
    }
    for (Item residue = 0; residue < 3; ++residue) {
        changes.push_back({make(Equal, make(Modulo, x, 3), residue), 6});
    }
    for (const Seed& parameter : parameters) {
        for (const Op op : {Modulo, Divide, AtLeast}) {
            changes.push_back({make(op, x, parameter.formula), parameter.cost + (op == Modulo ? 0 : 1)});
        }
    }
    return changes;
}

bool hasConditions(const Formula& list) { return list.op == Map && list[1].isCondition(); }

// The views that say something new of this list. A change to each item comes after the others, as it would give
// the same before most of them.
std::vector<Op> viewsOf(const Formula& list, bool ordered) {
    if (hasConditions(list)) {
        return ordered ? std::vector{Places, Blocks} : std::vector<Op>{};
    }
    switch (list.op) {
        case Map:
        case OddPlaces:
        case EvenPlaces:
        case BitColumns:
            return {};
        case Reversed:
            return {OddPlaces, EvenPlaces, Rest};
        case Rest:
            return {OddPlaces, EvenPlaces};
        case Gaps:
            return {Reversed, OddPlaces, EvenPlaces, Rest};
        case Sorted:
        case Distinct:
        case Places:
            return {Reversed, OddPlaces, EvenPlaces, Rest, Gaps, Runs};
        default:
            return ordered ? std::vector{Sorted, Reversed, OddPlaces, EvenPlaces, Rest, Gaps, Distinct, Runs, BitColumns}
                           : std::vector{Sorted};
    }
}

std::vector<Seed> listsFrom(std::vector<Seed> lists, const std::vector<Seed>& parameters) {
    for (std::size_t next = 0; next < lists.size(); ++next) {
        const Seed list = lists[next];
        for (const Op view : viewsOf(list.formula, list.formula.op != Gather)) {
            const int cost = list.cost + lengthOf(leaf(view));
            if (cost <= dearestList) {
                lists.push_back({make(view, list.formula), cost});
            }
        }
        if (list.formula.op == Map || list.cost + 2 > dearestList) {
            continue;
        }
        for (const Seed& change : changesOf(list.formula, parameters)) {
            if (list.cost + change.cost <= dearestList) {
                lists.push_back({make(Map, list.formula, change.formula), list.cost + change.cost});
            }
        }
    }
    std::ranges::stable_sort(lists, {}, &Seed::cost);
    return lists;
}

Formula isLetter(Formula item, char letter) { return make(Equal, std::move(item), leaf(Letter, letter)); }

void addOfWord(const std::string& letters, Vocabulary& vocabulary) {
    const Formula word = leaf(Whole);
    vocabulary.numbers.insert(vocabulary.numbers.end(), {{make(Length, word), 2},
                                                         seedOf(make(Length, make(Distinct, word))),
                                                         seedOf(make(Mismatches, word))});
    vocabulary.conditions.insert(vocabulary.conditions.end(), {{make(Equal, make(First, word), make(Last, word)), 5},
                                                               {make(Less, make(First, word), make(Last, word)), 8},
                                                               {make(Equal, make(First, word), make(Least, word)), 8}});
    vocabulary.lists = {seedOf(make(Runs, word)), seedOf(make(Runs, make(Sorted, word)))};
    for (const char letter : letters) {
        vocabulary.conditions.insert(vocabulary.conditions.end(),
                                     {{isLetter(make(First, word), letter), 5}, {isLetter(make(Last, word), letter), 5}});
        for (const Formula& view : {word, make(Reversed, word), make(OddPlaces, word), make(EvenPlaces, word)}) {
            vocabulary.lists.push_back({make(Map, view, isLetter(leaf(Member), letter)), 1 + (2 * lengthOf(view))});
        }
    }
}

void addOfGrid(const std::string& letters, Vocabulary& vocabulary) {
    const Formula grid = leaf(Whole);
    vocabulary.numbers.insert(vocabulary.numbers.end(), {seedOf(make(Rows, grid)), seedOf(make(Columns, grid))});
    for (const char letter : letters) {
        vocabulary.numbers.push_back({make(Sum, make(Map, grid, isLetter(leaf(Member), letter))), 3});
        for (const Op view : {RowsOf, ColumnsOf, DiagonalsOf}) {
            const Formula squares = make(view, grid, leaf(Letter, letter));
            vocabulary.lists.push_back(seedOf(squares));
            if (view != DiagonalsOf) {
                // The rows that have the letter matter more often than this length would say.
                vocabulary.numbers.push_back({make(Length, make(Distinct, squares)), 4});
            }
        }
        const std::size_t last = vocabulary.numbers.size() - 1;
        vocabulary.numbers.push_back({make(Subtract, make(Rows, grid), vocabulary.numbers[last - 1].formula), 5});
        vocabulary.numbers.push_back({make(Subtract, make(Columns, grid), vocabulary.numbers[last].formula), 5});
    }
}

}  // namespace

Vocabulary::Vocabulary(const Problem& problem) {
    const Naming& naming = problem.naming;
    const std::vector<Formula> counts = countsOf(naming);
    const std::vector<Formula> parameters = leavesOf(Parameter, naming.parameters.size());
    for (Item number = 0; number <= 10; ++number) {
        numbers.push_back(seedOf(constant(number)));
    }
    std::vector<Formula> variables = counts;
    variables.insert(variables.end(), parameters.begin(), parameters.end());
    addOfVariables(counts, numbers);
    std::ranges::copy(nearVariables(variables), std::back_inserter(numbers));
    addOfVariables(parameters, numbers);
    // Geometric bands, whose ratio depends on a parameter.
    for (const Seed& base : nearVariables(parameters)) {
        for (const Formula& count : counts) {
            numbers.push_back({make(LeadingDigit, count, base.formula), base.cost + 5});
            numbers.push_back({make(LeadingDigit, plus(count, -1), base.formula), base.cost + 6});
        }
    }
    if (naming.typed.isList()) {
        lists = {{leaf(Whole), 0}};
    } else if (counts.size() > 2) {
        lists = {{{Gather, counts}, 3}};
    } else if (naming.typed.kind == Kind::Word) {
        addOfWord(problem.letters.substr(0, mostLetters), *this);
    } else if (naming.typed.kind == Kind::Grid) {
        addOfGrid(problem.letters.substr(0, mostLetters), *this);
    }
    lists = listsFrom(std::move(lists), nearVariables(parameters));
    if (naming.typed.kind == Kind::Multiset) {
        // It is sorted already, and what is equal stands together.
        std::erase_if(lists, [](const Seed& list) {
            return list.formula.has(Sorted) || list.formula.has(Blocks) || list.formula.has(Places);
        });
    }
}

std::vector<Op> foldsFor(const Formula& list) {
    if (hasConditions(list)) {
        return {Sum, Leading};
    }
    if (list.op == Map) {
        return {Sum, XorAll, Least, Greatest};
    }
    if (list.op == Gather) {
        return {Sum, XorAll, Least, Greatest, GcdAll};
    }
    return {Length, Sum, XorAll, Least, Greatest, First, Last, GcdAll, Middle, Mismatches};
}

std::vector<Seed> partsOf(const Problem& problem) {
    if (problem.naming.typed.isList()) {
        return {{leaf(Whole), 0}};
    }
    std::vector<Seed> parts;
    if (const std::vector<Formula> counts = countsOf(problem.naming); counts.size() > 1) {
        parts.push_back({{Gather, counts}, 3});
    }
    if (problem.naming.typed.kind == Kind::Word) {
        for (const char letter : problem.letters.substr(0, mostLetters)) {
            for (const Op view : {Blocks, Places}) {
                parts.push_back({make(view, make(Map, leaf(Whole), isLetter(leaf(Member), letter))), 2});
            }
        }
        parts.push_back({make(Runs, leaf(Whole)), 3});
    }
    return parts;
}

}  // namespace nimscope::patterns
