#include "model/patterns/synthesis/synthesis.h"

#include <algorithm>
#include <map>
#include <set>

#include "model/patterns/formulas/evaluation.h"
#include "model/patterns/synthesis/cases.h"
#include "model/patterns/synthesis/domains.h"
#include "model/support/random.h"

namespace nimscope::patterns {
namespace {

constexpr std::array<Effort, 3> efforts{
    {{1'200, 60, 3'000, 4, 8, 13}, {9'000, 700, 20'000, 6, 4, 24}, {40'000, 2'500, 80'000, 8, 2, 0}}};
constexpr std::size_t smallestInProbe = 32;
constexpr std::size_t mostCounterexamples = 96;
// After a refuted rule, those that are far longer are not worth a look before the next round.
constexpr int slackAfterRefutation = 8;
constexpr int mostRefuted = 12;

struct Region {
    Domain domain;
    std::vector<bool> inside;  // by sample
};

std::vector<Region> regionsOf(const Problem& problem, const Wish& wish, const Job& job) {
    std::vector<Region> regions;
    for (Domain& domain : domainsOf(problem)) {
        job.report(0, 1);
        if (domain.isDoubtful && !wish.allowsDoubtfulDomains && domain.condition != wish.knownDomain) {
            continue;
        }
        std::vector<bool> inside;
        inside.reserve(problem.samples.size());
        for (const Sample& sample : problem.samples) {
            inside.push_back(!domain.condition || evaluate(*domain.condition, sample.asked) == 1);
        }
        if (regions.empty() ||
            (std::ranges::count(inside, true) >= 20 && std::ranges::count(regions, inside, &Region::inside) == 0)) {
            regions.push_back({std::move(domain), std::move(inside)});
        }
    }
    return regions;
}

// Most words are of the greatest length, and what is held back must have several lengths.
std::size_t firstFitted(const Problem& problem) {
    const std::size_t count = problem.samples.size();
    return count / (count >= 256 && (problem.isSequence() || problem.naming.typed.hasLetters()) ? 4 : 2);
}

// Lists and words that can be solved are short, with small items, so their many samples rest on few facts. Those in
// a doubtful domain are even more alike.
int longestTrusted(const Problem& problem, const Domain& domain) {
    if (problem.naming.typed.isCounts()) {
        return domain.isDoubtful ? 26 : 64;
    }
    return domain.isDoubtful ? 18 : 38;
}

// A multiset's items rise, but whoever uses the rule may have them in any order.
Formula sortedWhereItMatters(Formula formula, bool matters = false) {
    const Op op = formula.op;
    if (op == Op::Whole) {
        return matters ? make(Op::Sorted, std::move(formula)) : formula;
    }
    const bool usesOrder = (op >= Op::First && op <= Op::Mismatches) ||
                           (op >= Op::OddPlaces && op <= Op::Places && op != Op::Distinct);
    for (Formula& argument : formula.arguments) {
        argument = sortedWhereItMatters(std::move(argument),
                                        usesOrder || (matters && (op == Op::Map || op == Op::Reversed)));
    }
    return formula;
}

// The search avoids 0 - x, and may reach it as 1 - x - 1.
Formula withConstantsJoined(Formula formula) {
    for (Formula& argument : formula.arguments) {
        argument = withConstantsJoined(std::move(argument));
    }
    if ((formula.op == Op::Add || formula.op == Op::Subtract) && formula[1].op == Op::Number &&
        formula[0].op == Op::Subtract && formula[0][0].op == Op::Number) {
        const Item added = formula.op == Op::Add ? formula[1].number : -formula[1].number;
        return make(Op::Subtract, constant(formula[0][0].number + added), formula[0][1]);
    }
    return formula;
}

// ctz(x) = 0 says that x is odd, but for x = 0.
Formula withParities(Formula formula) {
    for (Formula& argument : formula.arguments) {
        argument = withParities(std::move(argument));
    }
    if ((formula.op == Op::Equal || formula.op == Op::Unequal) && formula[0].op == Op::Twos &&
        formula[1].is(Op::Number, 0)) {
        return make(formula.op == Op::Equal ? Op::IsOdd : Op::IsEven, formula[0][0]);
    }
    return formula;
}

// Counterexample-guided: each round fits the probe, and a sample that refutes the result joins the next probe.
class Synthesis {
public:
    Synthesis(const Problem& problem, const Wish& wish, const Job& job)
        : problem_(problem),
          losers_(wish.losers),
          job_(job),
          vocabulary_(problem),
          regions_(regionsOf(problem, wish, job)),
          bound_(wish.bound),
          fitted_(firstFitted(problem)) {
        vocabulary_.numbers.insert(vocabulary_.numbers.end(), wish.hints.begin(), wish.hints.end());
    }

    [[nodiscard]] std::optional<Solution> run(std::size_t first, std::size_t last) && {
        for (const Effort& effort : std::span(efforts).subspan(first, last + 1 - first)) {
            for (int round = 0; round < effort.rounds && playRound(effort); ++round) {
            }
            if (bound_ <= effort.shortEnough) {
                break;
            }
        }
        if (best_) {
            best_->formula = withConstantsJoined(std::move(best_->formula));
            preferParities(*best_);
        }
        if (best_ && problem_.naming.typed.kind == StateType::Kind::Multiset) {
            best_->formula = sortedWhereItMatters(std::move(best_->formula));
        }
        return std::move(best_);
    }

private:
    struct Refutation {
        int cost;
        std::vector<std::size_t> samples;
        Formula rule;
        const Region* region;
    };

    // The plainer form is worth the mildest proviso, which leaves out the zeros.
    void preferParities(Solution& solution) const {
        const Formula formula = withParities(solution.formula);
        if (formula == solution.formula) {
            return;
        }
        for (std::size_t index = 0; index < regions_.size(); ++index) {
            const Region& region = regions_[index];
            const bool isMild = index == 1 && !solution.domain.condition && !region.domain.isDoubtful;
            const Solution plain{formula, region.domain, solution.cost, solution.fitted};
            if ((isMild || region.domain.condition == solution.domain.condition) &&
                mistakesOf(formula, region).empty() && holdsElsewhere(plain)) {
                solution = plain;
                return;
            }
        }
    }

    // The fitted samples in groups, by answer and by the domains that they are in. Each group is shuffled.
    [[nodiscard]] std::vector<std::vector<std::size_t>> groups() const {
        std::vector<std::vector<std::size_t>> groups;
        for (std::size_t region = 0; region < regions_.size(); ++region) {
            std::map<Item, std::vector<std::size_t>> byAnswer;
            for (std::size_t index = 0; index < fitted_; ++index) {
                if (regions_[region].inside[index]) {
                    byAnswer[std::clamp<Item>(problem_.samples[index].answer, 0, problem_.isCondition ? 1 : 3)]
                        .push_back(index);
                }
            }
            // The domain of all cases counts several times, or those at its edge would be few.
            for (const auto& [answer, members] : byAnswer) {
                groups.insert(groups.end(), region == 0 ? 1 + (regions_.size() / 2) : 1, members);
            }
        }
        Random random(1);
        for (std::vector<std::size_t>& group : groups) {
            for (std::size_t index = 0; index < std::min(group.size(), probeSize); ++index) {
                std::swap(group[index], group[random.between(index, group.size() - 1)]);
            }
        }
        return groups;
    }

    // The counterexamples, the smallest samples, and then some of each group in turn, so that rare answers and
    // narrow domains are well represented.
    [[nodiscard]] std::vector<std::size_t> chooseProbe() const {
        std::vector<std::size_t> probe;
        std::set<std::size_t> chosen;
        const auto add = [&](std::size_t index) {
            if (probe.size() < probeSize && chosen.insert(index).second) {
                probe.push_back(index);
            }
        };
        std::ranges::for_each(counterexamples_, add);
        for (std::size_t index = 0; index < std::min(fitted_, smallestInProbe); ++index) {
            add(index);
        }
        const std::vector<std::vector<std::size_t>> all = groups();
        for (std::size_t turn = 0; turn < probeSize; ++turn) {
            for (const std::vector<std::size_t>& group : all) {
                add(group[turn % group.size()]);
            }
        }
        return probe;
    }

    // Returns whether another round could do better.
    bool playRound(const Effort& effort) {
        const std::vector<std::size_t> probe = chooseProbe();
        std::vector<const Case*> cases;
        Target target{.isCondition = problem_.isCondition};
        for (std::size_t place = 0; place < probe.size(); ++place) {
            cases.push_back(&problem_.samples[probe[place]].asked);
            target.answers[place] = cellOf(problem_.samples[probe[place]].answer);
        }
        target.yes = splitOf(target.answers).yes;
        const Terms terms(vocabulary_, cases, effort, job_);
        const Conditions conditions(vocabulary_, terms, cases, effort, job_);
        CaseJoiner joiner(terms, conditions, target, job_);
        refutations_.clear();
        for (const Region& region : regions_) {
            search(joiner, region, probe, effort);
        }
        // The quickest search may try again regardless, as its first probe may have been a poor one.
        return learn() && (&effort == efforts.data() || isNearMiss(refutations_[0]));
    }

    void search(CaseJoiner& joiner, const Region& region, std::span<const std::size_t> probe,
                const Effort& effort) {
        Subset samples;
        Items answers;
        for (std::size_t place = 0; place < probe.size(); ++place) {
            if (region.inside[probe[place]]) {
                samples.add(place);
                answers.push_back(problem_.samples[probe[place]].answer);
            }
        }
        // Any answers can be fitted by a rule that is as long as the list of them.
        int bound =
            std::min(static_cast<int>(informationIn(answers, false) / perCost) + 12, bound_ - region.domain.cost);
        bound = std::min(bound, longestTrusted(problem_, region.domain));
        if (samples.empty() || bound <= 0) {
            return;
        }
        const bool whole = !region.domain.condition;
        int refuted = 0;
        joiner.join(samples, bound, whole ? effort.width : 2, whole ? 1 : 1 + (regions_.size() / 2),
                    [&](const Seed& rule) {
                        return judge(rule, region) || ++refuted >= mostRefuted ? rule.cost
                                                                               : rule.cost + slackAfterRefutation;
                    });
    }

    // The first few samples in which a rule is wrong.
    [[nodiscard]] std::vector<std::size_t> mistakesOf(const Formula& rule, const Region& region) const {
        constexpr std::size_t most = 4;
        std::vector<std::size_t> mistakes;
        for (std::size_t index = 0; index < problem_.samples.size() && mistakes.size() < most; ++index) {
            job_.step(index, problem_.samples.size());
            const Sample& sample = problem_.samples[index];
            if (region.inside[index] && evaluate(rule, sample.asked) != sample.answer) {
                mistakes.push_back(index);
            }
        }
        return mistakes;
    }

    // The search may reach its last result only after a case that was not needed.
    [[nodiscard]] Seed withoutNeedlessCases(Seed rule, const Region& region) const {
        const Op op = rule.formula.op;
        if ((op == Op::If || op == Op::And || op == Op::Or) &&
            mistakesOf(rule.formula.arguments.back(), region).empty()) {
            const Formula& rest = rule.formula.arguments.back();
            return withoutNeedlessCases({rest, rule.cost * lengthOf(rest) / lengthOf(rule.formula)}, region);
        }
        return rule;
    }

    // Returns whether the rule is right in every sample. It may still lack evidence, but then so would a longer
    // one.
    bool judge(const Seed& rule, const Region& region) {
        if (std::vector<std::size_t> mistakes = mistakesOf(rule.formula, region); !mistakes.empty()) {
            refutations_.push_back({rule.cost + region.domain.cost, std::move(mistakes), rule.formula, &region});
            return false;
        }
        Seed plain = withoutNeedlessCases(rule, region);
        Solution solution{std::move(plain.formula), region.domain, plain.cost + region.domain.cost, fitted_};
        if (!holdsElsewhere(solution)) {
            return false;
        }
        if (solution.cost < bound_ && isCredible(problem_, solution, region.inside)) {
            bound_ = solution.cost;
            best_ = std::move(solution);
        }
        return true;
    }

    [[nodiscard]] bool holdsElsewhere(const Solution& solution) const {
        const auto holdsIn = [&](const std::vector<Sample>& samples, const auto& agrees) {
            return std::ranges::all_of(samples, [&](const Sample& sample) {
                const std::optional<Wide> result = evaluate(solution.formula, sample.asked);
                return (result && agrees(*result, sample.answer)) ||
                       (solution.domain.condition && evaluate(*solution.domain.condition, sample.asked) != 1);
            });
        };
        return holdsIn(problem_.lone, std::equal_to<>()) &&
               (losers_ == nullptr ||
                holdsIn(losers_->samples, [](Wide value, Item loses) { return (value <= 0) == (loses == 1); }));
    }

    // Whether a rule's mistakes take far less to list than the answers do.
    [[nodiscard]] bool isNearMiss(const Refutation& refutation) const {
        Items answers;
        std::int64_t mistakes = 0;
        for (std::size_t index = 0; index < fitted_; ++index) {
            if (const Sample& sample = problem_.samples[index]; refutation.region->inside[index]) {
                answers.push_back(sample.answer);
                mistakes += evaluate(refutation.rule, sample.asked) != sample.answer ? 1 : 0;
            }
        }
        return 2 * mistakes < std::ssize(answers) &&
               2 * informationToPick(mistakes, std::ssize(answers)) < informationIn(answers, false);
    }

    // Only the cheapest refuted rule may draw on samples that were held back, and never on the last quarter.
    bool learn() {
        std::ranges::stable_sort(refutations_, {}, &Refutation::cost);
        std::erase_if(refutations_, [&](const Refutation& one) { return one.cost >= bound_; });
        if (!refutations_.empty() && 4 * refutations_[0].samples[0] < 3 * problem_.samples.size()) {
            fitted_ = std::max(fitted_, refutations_[0].samples[0] + 1);
        }
        const std::size_t before = counterexamples_.size();
        for (const Refutation& refutation : refutations_) {
            for (const std::size_t sample : refutation.samples) {
                if (sample < fitted_ && counterexamples_.size() < std::min(before + 12, mostCounterexamples)) {
                    counterexamples_.insert(sample);
                }
            }
        }
        return counterexamples_.size() > before;
    }

    const Problem& problem_;
    const Problem* losers_;
    const Job& job_;
    Vocabulary vocabulary_;
    std::vector<Region> regions_;
    int bound_;
    std::size_t fitted_;
    std::set<std::size_t> counterexamples_;
    std::vector<Refutation> refutations_;
    std::optional<Solution> best_;
};

}  // namespace

std::optional<Solution> synthesise(const Problem& problem, const Wish& wish, const Job& job) {
    return problem.samples.size() < 20 ? std::nullopt
                                       : Synthesis(problem, wish, job).run(wish.firstEffort, wish.lastEffort);
}

}  // namespace nimscope::patterns
