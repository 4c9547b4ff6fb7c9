#include "model/patterns/formulas/evaluation.h"

#include <algorithm>
#include <numeric>

#include "model/patterns/formulas/arithmetic.h"

namespace nimscope::patterns {
namespace {

constexpr int deepestRecursion = 2000;

bool isNarrow(Wide number) { return number >= -narrowBound && number <= narrowBound; }

Items everyOther(const Items& items, std::size_t first) {
    Items picked;
    for (std::size_t index = first; index < items.size(); index += 2) {
        picked.push_back(items[index]);
    }
    return picked;
}

Items runsOf(const Items& items, bool withZeros) {
    Items lengths;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (!withZeros && items[index] == 0) {
            continue;
        }
        if (index == 0 || items[index] != items[index - 1]) {
            lengths.push_back(0);
        }
        ++lengths.back();
    }
    return lengths;
}

Items placesOf(const Items& items) {
    Items places;
    for (Item index = 0; index < std::ssize(items); ++index) {
        places.insert(places.end(), items[index] != 0 ? 1 : 0, index + 1);
    }
    return places;
}

Items bitColumnsOf(const Items& items) {
    Items columns;
    for (Item item : items) {
        for (std::size_t bit = 0; item > 0; ++bit, item /= 2) {
            columns.resize(std::max(columns.size(), bit + 1));
            columns[bit] += item % 2;
        }
    }
    return columns;
}

Items squaresOf(Op op, const Items& grid, Item letter) {
    Items squares;
    Item row = 0;
    Item column = 0;
    for (const Item item : grid) {
        if (item == letter) {
            squares.push_back((op == Op::ColumnsOf ? 0 : row) + (op == Op::RowsOf ? 0 : column));
        }
        row += item == rowEnd ? 1 : 0;
        column = item == rowEnd ? 0 : column + 1;
    }
    return squares;
}

Items rearranged(Op op, Items items) {
    switch (op) {
        case Op::Sorted:
            std::ranges::sort(items);
            return items;
        case Op::Reversed:
            std::ranges::reverse(items);
            return items;
        case Op::OddPlaces:
        case Op::EvenPlaces:
            return everyOther(items, op == Op::OddPlaces ? 0 : 1);
        case Op::Rest:
            items.erase(items.begin(), items.begin() + (items.empty() ? 0 : 1));
            return items;
        case Op::Gaps:
            std::adjacent_difference(items.begin(), items.end(), items.begin());
            return items;
        case Op::Distinct:
            std::ranges::sort(items);
            items.erase(std::unique(items.begin(), items.end()), items.end());
            return items;
        case Op::Runs:
        case Op::Blocks:
            return runsOf(items, op == Op::Runs);
        case Op::Places:
            return placesOf(items);
        default:
            return bitColumnsOf(items);
    }
}

class Evaluator {
public:
    Evaluator(const Formula& function, ItemsView typed, ItemsView parameters, int depth = 0)
        : function_(function), typed_(typed), parameters_(parameters), depth_(depth) {}

    std::optional<Wide> number(const Formula& formula) {
        switch (formula.op) {
            case Op::Number:
            case Op::Letter:
            case Op::Truth:
                return formula.number;
            case Op::Count:
                return entry(typed_, formula.number);
            case Op::Parameter:
                return entry(parameters_, formula.number);
            case Op::Member:
                return member_;
            case Op::At: {
                const std::optional<Wide> index = number(formula[1]);
                return index ? entry(formula[0].table, *index) : std::nullopt;
            }
            default:
                break;
        }
        if (isFold(formula.op)) {
            return folded(formula);
        }
        const std::optional<Wide> first = number(formula[0]);
        return first ? continued(formula, *first) : std::nullopt;
    }

    std::optional<Items> list(const Formula& formula) {
        if (formula.op == Op::Whole) {
            return Items(typed_.begin(), typed_.end());
        }
        if (formula.op == Op::Gather) {
            Items counts;
            for (const Formula& count : formula.arguments) {
                counts.push_back(typed_[count.number]);
            }
            return counts;
        }
        std::optional<Items> items = list(formula[0]);
        if (!items || !std::ranges::all_of(*items, isNarrow)) {
            return std::nullopt;
        }
        if (formula.op == Op::Map) {
            return mapped(std::move(*items), formula[1]);
        }
        return formula.op > Op::Map ? squaresOf(formula.op, *items, formula[1].number)
                                    : rearranged(formula.op, std::move(*items));
    }

private:
    static std::optional<Wide> entry(ItemsView items, Wide index) {
        return index >= 0 && index < std::ssize(items) ? std::optional<Wide>(items[static_cast<std::size_t>(index)])
                                                       : std::nullopt;
    }

    // Only those arguments are evaluated that the code would evaluate.
    std::optional<Wide> continued(const Formula& formula, Wide first) {
        switch (formula.op) {
            case Op::Not:
                return first == 0 ? 1 : 0;
            case Op::And:
                return first == 0 ? first : number(formula[1]);
            case Op::Or:
                return first != 0 ? first : number(formula[1]);
            case Op::If:
                return number(formula[first != 0 ? 1 : 2]);
            case Op::Among:
                return std::ranges::count(formula[1].table, first) > 0 ? 1 : 0;
            case Op::DigitCount:
                return countDigits(first, formula[1].number, formula[2].number);
            case Op::Self:
                return called(function_, first);
            case Op::Call:
                return called(formula[1], first);
            default:
                break;
        }
        const std::optional<Wide> second = formula.arguments.size() > 1 ? number(formula[1]) : 0;
        return second ? calculate(formula.op == Op::Same ? Op::Equal : formula.op, first, *second) : std::nullopt;
    }

    [[nodiscard]] std::optional<Wide> called(const Formula& function, Wide argument) const {
        if (!isNarrow(argument) || depth_ >= deepestRecursion) {
            return std::nullopt;
        }
        const std::array counts{static_cast<Item>(argument)};
        return Evaluator(function, counts, parameters_, depth_ + 1).number(function);
    }

    // A fold inside a Map is the same for every item, so the latest is kept.
    std::optional<Wide> folded(const Formula& formula) {
        if (&formula != latestFold_) {
            const std::optional<Items> items = list(formula[0]);
            latestResult_ = items ? std::optional(fold(formula.op, *items)) : std::nullopt;
            latestFold_ = &formula;
        }
        return latestResult_;
    }

    std::optional<Items> mapped(Items items, const Formula& body) {
        for (Item& item : items) {
            member_ = item;
            const std::optional<Wide> result = number(body);
            if (!result || !isNarrow(*result)) {
                return std::nullopt;
            }
            item = static_cast<Item>(*result);
        }
        return items;
    }

    const Formula& function_;
    ItemsView typed_;
    ItemsView parameters_;
    int depth_;
    Item member_ = 0;
    const Formula* latestFold_ = nullptr;
    std::optional<Wide> latestResult_;
};

}  // namespace

std::optional<Wide> evaluate(const Formula& formula, const Case& asked) {
    return Evaluator(formula, asked.typed, asked.parameters).number(formula);
}

std::optional<Items> evaluateList(const Formula& list, const Case& asked) {
    return Evaluator(list, asked.typed, asked.parameters).list(list);
}

Wide fold(Op op, ItemsView items) {
    if (items.empty()) {
        return 0;
    }
    switch (op) {
        case Op::Length:
            return std::ssize(items);
        case Op::Sum:
            return std::accumulate(items.begin(), items.end(), Wide{0});
        case Op::XorAll:
            return std::accumulate(items.begin(), items.end(), Item{0}, std::bit_xor<>());
        case Op::Least:
            return std::ranges::min(items);
        case Op::Greatest:
            return std::ranges::max(items);
        case Op::GcdAll:
            return std::accumulate(items.begin(), items.end(), Item{0}, std::gcd<Item, Item>);
        case Op::First:
            return items.front();
        case Op::Last:
            return items.back();
        case Op::Middle:
            return items[items.size() / 2];
        case Op::Leading:
            return std::ranges::find(items, 0) - items.begin();
        case Op::Mismatches:
            return std::inner_product(items.begin(), items.begin() + (std::ssize(items) / 2), items.rbegin(),
                                      Item{0}, std::plus<>(), std::not_equal_to<>());
        case Op::Rows:
            return std::ranges::count(items, rowEnd);
        default:
            return std::ranges::find(items, rowEnd) - items.begin();
    }
}

}  // namespace nimscope::patterns
