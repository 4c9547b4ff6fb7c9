#include "model/patterns/synthesis/domains.h"

#include <algorithm>

#include "model/patterns/formulas/wording.h"

namespace nimscope::patterns {
namespace {

using enum Op;

// Enough for a rule that holds everywhere to win, though it needs a case or two more.
constexpr int costOfProviso = 12;
// An order leaves out half the cases or more, so it is a last resort.
constexpr int costOfOrder = 18;

class DomainList {
public:
    explicit DomainList(const Problem& problem)
        : naming_(problem.naming), takesAnyLetter_(problem.takesAnyLetter) {}

    [[nodiscard]] std::vector<Domain> all() && {
        if (naming_.typed.isCounts()) {
            addOfCounts();
        } else if (naming_.typed.isList()) {
            addOfList();
        } else if (naming_.typed.kind == StateType::Kind::Word) {
            addOfWord();
        }
        addOfParameters();
        std::ranges::stable_sort(domains_, {}, &Domain::cost);
        return std::move(domains_);
    }

private:
    [[nodiscard]] Domain plain(Formula condition, int extra, bool doubtful = false) const {
        Message words = clauseOf(condition, naming_);
        return {std::move(condition), std::move(words), costOfProviso + extra, doubtful};
    }

    static Domain both(const Domain& one, const Domain& other) {
        return {make(And, *one.condition, *other.condition),
                phrase("Guess", "%1 and %2").with(one.words, other.words), std::max(one.cost, other.cost) + 2,
                one.isDoubtful || other.isDoubtful};
    }

    [[nodiscard]] Domain allFrom(Op variable, std::size_t count, Item least) const {
        Formula condition = make(AtLeast, leaf(variable), least);
        for (std::size_t index = 1; index < count; ++index) {
            condition =
                make(And, std::move(condition), make(AtLeast, leaf(variable, static_cast<Item>(index)), least));
        }
        return plain(std::move(condition), 2 * static_cast<int>(least - 1));
    }

    void addOfCounts() {
        const auto count = static_cast<Item>(naming_.typed.names.size());
        const Domain positive = allFrom(Count, count, 1);
        domains_.insert(domains_.end(), {positive, allFrom(Count, count, 2)});
        Formula greatest = leaf(Count);
        std::array<std::optional<Domain>, 2> chains;
        for (Item index = 1; index < count; ++index) {
            greatest = make(Max, std::move(greatest), leaf(Count, index));
            for (const std::size_t falls : {0, 1}) {
                const Domain link =
                    plain(make(falls == 1 ? AtLeast : AtMost, leaf(Count, index - 1), leaf(Count, index)),
                          costOfOrder + 4, true);
                chains[falls] = chains[falls] ? both(*chains[falls], link) : link;
                if (count == 3) {
                    domains_.push_back(both(positive, link));
                }
            }
        }
        for (const std::optional<Domain>& chain : chains) {
            if (chain) {
                domains_.insert(domains_.end(), {*chain, both(positive, *chain)});
            }
        }
        // These leave out a few tiny exceptions.
        for (const Item least : {3, 5}) {
            domains_.push_back(plain(make(AtLeast, greatest, least), 2 + static_cast<int>(least)));
        }
        if (count > 1) {
            domains_.push_back(both(positive, plain(make(AtLeast, greatest, 3), 5)));
        }
    }

    void addOfList() {
        const Formula list = leaf(Whole);
        const Formula steps = make(Rest, make(Gaps, list));
        const Domain positive{make(AtLeast, make(Least, list), 1), phrase("Guess", "every item is positive"),
                              costOfProviso};
        const Domain several = plain(make(AtLeast, make(Length, list), 2), 2);
        const Domain distinct{make(AtMost, make(Greatest, make(Runs, make(Sorted, list))), 1),
                              phrase("Guess", "no two items are equal"), costOfProviso + 10, true};
        domains_.insert(domains_.end(),
                        {positive, several, both(positive, several), distinct, both(positive, distinct)});
        domains_.push_back(plain(make(IsEven, make(Length, list)), 10, true));
        if (naming_.typed.kind == StateType::Kind::List) {
            const Domain rising{make(AtLeast, make(Least, steps), 0), phrase("Guess", "the items never fall"),
                                costOfProviso + costOfOrder, true};
            const Domain falling{make(AtMost, make(Greatest, steps), 0), phrase("Guess", "the items never rise"),
                                 costOfProviso + costOfOrder + 1, true};
            domains_.insert(domains_.end(), {rising, falling, both(positive, rising), both(distinct, rising),
                                             both(positive, both(distinct, rising))});
        }
    }

    void addOfWord() {
        const Domain varied{make(AtMost, make(Greatest, make(Runs, leaf(Whole))), 1),
                            phrase("Guess", "no two neighbouring letters are equal"), costOfProviso};
        const Domain longer = plain(make(AtLeast, make(Length, leaf(Whole)), 3), 3);
        domains_.insert(domains_.end(), {varied, longer, both(varied, longer)});
        if (takesAnyLetter_) {
            domains_.push_back(plain(make(AtMost, make(Length, make(Distinct, leaf(Whole))), 2), 1));
        }
    }

    void addOfParameters() {
        const std::size_t count = naming_.parameters.size();
        std::vector<Domain> own;
        if (count > 0) {
            own = {allFrom(Parameter, count, 1), allFrom(Parameter, count, 2)};
        }
        for (Item index = 1; index < static_cast<Item>(count) && index < 3; ++index) {
            own.push_back(plain(make(AtMost, leaf(Parameter, index - 1), leaf(Parameter, index)), costOfOrder));
            own.push_back(plain(make(Less, leaf(Parameter, index - 1), leaf(Parameter, index)), costOfOrder + 10));
        }
        const bool combines = domains_.size() > 1;
        for (const Domain& domain : own) {
            domains_.push_back(domain);
            if (combines) {
                domains_.push_back(both(domains_[1], domain));
            }
        }
    }

    const Naming& naming_;
    bool takesAnyLetter_;
    std::vector<Domain> domains_{Domain{}};
};

}  // namespace

std::vector<Domain> domainsOf(const Problem& problem) { return DomainList(problem).all(); }

}  // namespace nimscope::patterns
