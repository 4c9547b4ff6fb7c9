#include "model/patterns/rules.h"

#include <algorithm>

#include "model/patterns/families.h"
#include "model/patterns/formulas/evaluation.h"
#include "model/patterns/runs.h"
#include "model/patterns/synthesis/parts.h"
#include "model/patterns/synthesis/synthesis.h"

namespace nimscope::patterns {
namespace {

// A rule of this cost is not worth trying to beat.
constexpr int shortRule = 14;

// The answers for n = 0, 1, 2 and so on, as far as none is missing. Rules leave out a few first rows anyway, so
// those may be.
std::optional<Column> columnOf(const Problem& problem) {
    constexpr Item latestFirst = 2;
    if (!problem.isSequence() || problem.samples.empty() || problem.samples[0].asked.typed[0] > latestFirst ||
        problem.naming.hasNegatives) {
        return std::nullopt;
    }
    Column column;
    column.values.resize(problem.samples[0].asked.typed[0]);
    for (const auto& [asked, answer] : problem.samples) {
        if (asked.typed[0] != column.size()) {
            return std::nullopt;
        }
        column.values.push_back(problem.isCondition ? 1 - answer : answer);
    }
    return column.size() >= 32 ? std::optional(column) : std::nullopt;
}

// The rules for one question.
class Inquiry {
public:
    Inquiry(const Problem& problem, Topic topic, const Job& job)
        : problem_(problem), topic_(topic), job_(job), column_(columnOf(problem)) {}

    [[nodiscard]] const std::vector<Rule>& rules() const { return rules_; }
    [[nodiscard]] bool found() const { return !rules_.empty(); }
    [[nodiscard]] const Finding& best() const { return rules_[0].finding; }
    [[nodiscard]] bool usedDoubtfulDomain() const { return usedDoubtfulDomain_; }

    // Returns whether a rule says it all, so that every other family would only say it again.
    bool tryValueFamilies() {
        if (!column_) {
            return false;
        }
        if (addOfFamily(findPeriod(*column_)) || addOfFamily(findAffineClasses(*column_, job_))) {
            return true;
        }
        addOfFamily(findDigitRule(*column_, job_));
        addOfFamily(findRecurrence(*column_, job_));
        tryBands(runs());
        return false;
    }

    // With `values`, the words speak of their zeros.
    void tryZeroFamilies(const Inquiry* values) {
        if (column_) {
            const bool ofValues = values != nullptr && values->column_;
            addOfFamily(findZeroSet(ofValues ? *values->column_ : *column_,
                                    ofValues ? std::nullopt : std::optional(topic_), job_));
            tryBands(runs());
        }
    }

    // A rule that is already there gives way only to a far shorter one.
    void search(Wish wish) {
        if (found() && best().cost <= shortRule) {
            return;
        }
        // A few long runs can be fitted in many ways, and foretell little.
        if (column_ && runs().areGrowing()) {
            wish.lastEffort = 0;
        }
        if (wish.firstEffort > wish.lastEffort) {
            return;
        }
        wish.bound = found() ? std::min(wish.bound, 2 * best().cost / 3) : wish.bound;
        if (std::optional<Solution> solution = synthesise(problem_, wish, job_)) {
            std::vector<Message> words = wordsOf(solution->formula, topic_, problem_.naming);
            if (solution->domain.condition) {
                words.insert(words.begin(), phrase("Guess", "Provided that %1:").with(solution->domain.words));
            }
            usedDoubtfulDomain_ = solution->domain.isDoubtful;
            add({problem_.isCondition ? "condition" : "formula", std::move(words), std::move(solution->formula),
                 std::move(solution->domain.condition), solution->cost},
                problem_.naming, solution->fitted);
        }
    }

    // The last resort for one count. Runs are only listed if the search for more has had its say, or they are many.
    void tryRuns(Observer* far) {
        constexpr std::size_t mostListed = 24;
        if (found() || !column_ || !runs().areGrowing()) {
            return;
        }
        Runs all = runs();
        if (far != nullptr) {
            far->allowFarCases();
            all.extend([&](Item n) {
                return answerOf(far->askFar({{n}, problem_.samples[0].asked.parameters}, topic_ == Topic::Value));
            });
        }
        const bool enough = all.runs.size() >= 5 || all.last > 8 * runs().last;
        if (!tryBands(all) && all.areGrowing() && enough && all.runs.size() <= mostListed) {
            add(listRuns(all, topic_, problem_.naming), problem_.naming, problem_.samples.size());
            rules_[0].lastFittedAndChecked = {all.runs.back().start, all.last};
        }
    }

private:
    [[nodiscard]] Runs runs() const {
        Items answers;
        std::ranges::transform(problem_.samples, std::back_inserter(answers), &Sample::answer);
        return Runs::of(answers, problem_.samples[0].asked.typed[0]);
    }

    [[nodiscard]] std::optional<Item> answerOf(const std::optional<Observation>& seen) const {
        if (!seen || topic_ == Topic::Value) {
            return seen ? seen->value : std::nullopt;
        }
        return seen->result == (topic_ == Topic::Draw ? Result::Draw : Result::Loss) ? 1 : 0;
    }

    bool tryBands(const Runs& all) {
        std::optional<Finding> bands = findBands(all, topic_, problem_.naming);
        if (!bands || (found() && 3 * bands->cost > 2 * best().cost)) {
            return false;
        }
        // It says the same as a recurrence by residues, in fewer words.
        std::erase_if(rules_, [&](const Rule& rule) { return rule.finding.kind == std::string_view(bands->kind); });
        const Item limit = bands->formula[0][1].number;
        add(std::move(*bands), problem_.naming, problem_.samples.size() / 4);
        const auto scaled = std::ranges::upper_bound(all.runs, limit, {}, &Run::start);
        rules_[0].lastFittedAndChecked = {scaled->start, all.last};
        return true;
    }

    // The families call the count n.
    bool addOfFamily(std::optional<Finding> finding) {
        if (finding) {
            Naming naming = problem_.naming;
            naming.typed.names = {"n"};
            rules_.push_back({std::move(*finding), topic_, std::move(naming), problem_.samples.size() / 4,
                              problem_.samples.size(), std::pair(column_->fitted() - 1, column_->size() - 1)});
        }
        return finding.has_value();
    }

    void add(Finding finding, const Naming& naming, std::size_t fitted) {
        Rule rule{std::move(finding), topic_, naming, fitted, problem_.samples.size()};
        if (problem_.isSequence()) {
            rule.lastFittedAndChecked = {problem_.samples[fitted - 1].asked.typed[0],
                                         problem_.samples.back().asked.typed[0]};
        }
        rules_.insert(rules_.begin(), std::move(rule));
    }

    const Problem& problem_;
    Topic topic_;
    const Job& job_;
    std::optional<Column> column_;
    std::vector<Rule> rules_;  // the best first
    bool usedDoubtfulDomain_ = false;
};

// The rule for one part is found and confirmed by itself, so it costs little to use.
std::vector<Seed> hintsFromParts(const Parts& parts, const Job& job) {
    Inquiry alone(parts.alone, Topic::Value, job);
    alone.tryValueFamilies();
    alone.search({});
    if (!alone.found()) {
        return {};
    }
    return {
        {make(parts.fold, appliedToEach(alone.best().formula, parts.list)), std::min(alone.best().cost + 1, 9)}};
}

bool hasOnlyZerosAndOnes(const Problem& problem) {
    return std::ranges::all_of(problem.samples,
                               [](const Sample& sample) { return sample.answer == 0 || sample.answer == 1; });
}

// Whether `other` answers the same question wherever `rule` does, and in more cases. A value says who loses.
bool isNarrower(const Rule& rule, const Rule& other, const Problem& problem) {
    if (!rule.finding.proviso || (other.topic != rule.topic && other.topic != Topic::Value)) {
        return false;
    }
    const auto speaks = [](const Rule& one, const Sample& sample) {
        return !one.finding.proviso || evaluate(*one.finding.proviso, sample.asked) == 1;
    };
    const auto saysMore = [&](const Rule& one, const Rule& than) {
        return std::ranges::any_of(
            problem.samples, [&](const Sample& sample) { return speaks(one, sample) && !speaks(than, sample); });
    };
    return saysMore(other, rule) && !saysMore(rule, other);
}

std::vector<Rule> withoutNarrower(const std::vector<Rule>& rules, const Problem& problem) {
    std::vector<Rule> kept;
    std::ranges::copy_if(rules, std::back_inserter(kept), [&](const Rule& rule) {
        return std::ranges::none_of(rules, [&](const Rule& other) { return isNarrower(rule, other, problem); });
    });
    return kept;
}

// Quick searches come before long ones, and what is found for one question bounds the search for the other.
class Investigation {
public:
    Investigation(const Questions& questions, const Job& job) : questions_(questions), job_(job) {
        if (questions.value) {
            value_.emplace(*questions.value, Topic::Value, job);
        }
        if (questions.loses) {
            loses_.emplace(*questions.loses, questions.loser, job);
        }
    }

    [[nodiscard]] std::vector<Rule> rules() && {
        if (value_ && value_->tryValueFamilies()) {
            // A period with a few first values is as plain as any formula.
            if (value_->best().cost > 2 * shortRule) {
                value_->search({.lastEffort = quick(), .losers = losers()});
            }
            return value_->rules();
        }
        // A value that is 0 or 1 says no more than who loses, so it must be as short.
        const bool onlyWinner = value_ && loses_ && hasOnlyZerosAndOnes(*questions_.value);
        if (value_ && !onlyWinner) {
            searchValueQuickly();
        }
        if (loses_) {
            searchLoser();
        }
        if (value_ && onlyWinner) {
            value_->search({.bound = loses_->found() ? loses_->best().cost + 2 : 0,
                            .lastEffort = quick(),
                            .losers = losers()});
        } else if (value_ && !value_->found() && !isSumOfParts_) {
            searchValueAtLength();
        }
        if (loses_ && !(value_ && value_->found())) {
            loses_->tryRuns(questions_.far);
        }
        return collected();
    }

private:
    [[nodiscard]] std::size_t quick() const { return std::min<std::size_t>(questions_.lastEffort, 1); }
    [[nodiscard]] const Problem* losers() const {
        return questions_.loses && !questions_.hasScore ? &*questions_.loses : nullptr;
    }

    void searchValueQuickly() {
        Wish wish{.lastEffort = quick(), .allowsDoubtfulDomains = false};
        if (const std::optional<Parts> parts = findParts(*questions_.value)) {
            isSumOfParts_ = parts->fold == Op::XorAll && parts->list.op != Op::Gather;
            wish.hints = hintsFromParts(*parts, job_);
        }
        wish.losers = losers();
        value_->search(std::move(wish));
        value_->tryRuns(questions_.far);
    }

    // Beside a rule for the value, one for the loser must say more than that the value is 0.
    void searchLoser() {
        const bool hasValue = value_ && value_->found();
        loses_->tryZeroFamilies(questions_.speaksOfZeros && value_ ? &*value_ : nullptr);
        if (!hasValue && isSumOfParts_) {
            // A rule for who loses would have to know each part's value, so only a very short one can be right.
            loses_->search({.bound = shortRule, .lastEffort = 0});
        } else if (!hasValue) {
            loses_->search({.lastEffort = questions_.hasScore ? quick() : questions_.lastEffort,
                            .allowsDoubtfulDomains = !questions_.hasScore});
        } else if (!questions_.value->isSequence()) {
            const int more = value_->best().formula.op == Op::If ? 4 : 1;
            loses_->search(
                {.bound = value_->best().cost + more, .lastEffort = quick(), .allowsDoubtfulDomains = false});
        }
    }

    // The longest search is kept for counts and scores, as it is slow over lists and seldom finds a value there.
    void searchValueAtLength() {
        const bool hasLoser = loses_ && loses_->found();
        const bool inDoubt = hasLoser && loses_->usedDoubtfulDomain();
        const Problem& problem = *questions_.value;
        const bool longest =
            questions_.hasScore || (problem.naming.typed.isCounts() && !(hasLoser && problem.isSequence()));
        Wish wish{.firstEffort = inDoubt ? 0U : 2U,
                  .lastEffort = longest ? questions_.lastEffort : quick(),
                  .allowsDoubtfulDomains = false,
                  .knownDomain = inDoubt ? loses_->best().proviso : std::nullopt,
                  .losers = losers()};
        value_->search(std::move(wish));
    }

    [[nodiscard]] std::vector<Rule> collected() const {
        constexpr int trivialRule = 4;
        std::vector<Rule> rules = value_ ? value_->rules() : std::vector<Rule>{};
        if (loses_ && loses_->found() && (rules.empty() || loses_->best().cost > trivialRule)) {
            // The value says more, so it comes first unless it is far longer.
            const bool leads = !rules.empty() && !questions_.value->isSequence() &&
                               lengthOf(rules[0].finding.formula) > 3 * lengthOf(loses_->best().formula);
            rules.insert(leads ? rules.begin() : rules.end(), loses_->rules().begin(), loses_->rules().end());
        }
        if (questions_.loses) {
            rules = withoutNarrower(rules, *questions_.loses);
        }
        if (questions_.draws) {
            Inquiry draws(*questions_.draws, Topic::Draw, job_);
            draws.tryZeroFamilies(nullptr);
            draws.search({.lastEffort = questions_.lastEffort});
            rules.insert(rules.end(), draws.rules().begin(), draws.rules().end());
        }
        return rules;
    }

    const Questions& questions_;
    const Job& job_;
    std::optional<Inquiry> value_;
    std::optional<Inquiry> loses_;
    bool isSumOfParts_ = false;
};

}  // namespace

std::vector<Rule> findRules(const Questions& questions, const Job& job) {
    return Investigation(questions, job).rules();
}

}  // namespace nimscope::patterns
