#include "model/solve/misere/heap_values.h"

#include "model/solve/misere/forms.h"
#include "model/solve/misere/quotient_builder.h"
#include "model/solve/misere/search.h"
#include "model/solve/misere/tame.h"

namespace nimscope {
namespace {

using namespace misere;
using Row = std::vector<std::uint64_t>;

// The longest run of values that has been found for each ruleset that is still in use.
class KnownValues : Pinned {
public:
    static KnownValues& instance() {
        static KnownValues known;
        return known;
    }

    Row of(const SharedRuleset& ruleset) {
        const std::scoped_lock lock(mutex_);
        const auto found = rows_.find(ruleset);
        return found != rows_.end() ? found->second : Row();
    }

    void keep(const SharedRuleset& ruleset, const Row& values) {
        const std::scoped_lock lock(mutex_);
        std::erase_if(rows_, [](const auto& entry) { return entry.first.expired(); });
        Row& row = rows_[ruleset];
        row.insert(row.end(), values.begin() + static_cast<std::ptrdiff_t>(std::min(row.size(), values.size())),
                   values.end());
    }

private:
    std::mutex mutex_;
    std::map<std::weak_ptr<const Ruleset>, Row, std::owner_less<>> rows_;
};

// Finds the values of rows 0, 1, 2, ... in turn.
class ValueFinder : Pinned {
public:
    explicit ValueFinder(SharedRuleset ruleset) : ruleset_(std::move(ruleset)), byMex_(isHeapGame(*ruleset_)) {}

    // Appends the next one.
    void extend(Row& values, const Row& known) {
        const Count n = values.size();
        effort_.spend(1, 2 * sizeof(values[0]));
        if (byMex_ && nimHeapAt(*ruleset_, {&n, 1}, 0)) {
            values.push_back(TameSum::ofNimHeap(n).misereValue());
        } else if (const std::optional<std::uint64_t> value = byMex_ ? mexAt(n, values) : std::nullopt) {
            values.push_back(*value);
        } else {
            byMex_ = false;
            values.push_back(n < known.size() ? known[n] : hardValueAt(n));
        }
    }

private:
    // The plain rule serves while each option is one smaller heap, or a sum of tame ones.
    std::optional<std::uint64_t> mexAt(Count n, const Row& values) {
        Row optionValues;
        std::vector<TameSum> tameOptions;
        bool plain = true;
        const bool smaller = forEachHeapOption(ruleset_.get(), n, [&](StateView heaps) {
            effort_.spend(1);
            if (std::ranges::all_of(heaps, [&](Count heap) { return heap < tameHeaps_.size(); })) {
                TameSum& sum = tameOptions.emplace_back();
                std::ranges::for_each(heaps, [&](Count heap) { sum = sum + tameHeaps_[heap]; });
                optionValues.push_back(sum.misereValue());
            } else {
                plain = plain && heaps.size() == 1;
                optionValues.push_back(values[heaps[0]]);
            }
        });
        if (!smaller || !plain) {
            return std::nullopt;
        }
        if (const auto tame = n == tameHeaps_.size() ? TameSum::ofOptions(tameOptions) : std::nullopt) {
            effort_.spend(0, 2 * sizeof(TameSum));
            tameHeaps_.push_back(*tame);
        }
        return optionValues.empty() ? 1 : mexOf(optionValues);
    }

    std::uint64_t hardValueAt(Count n) {
        const Description& game = ruleset_->description();
        const auto row = static_cast<std::int64_t>(n);
        const Position position =
            row < *game.tableStart ? Position() : Position({{ruleset_, game.stateOfRow(row)}});
        std::uint64_t value = 0;
        const auto byQuotient = [&] {
            if (n > lastQuotientHeap || !builder_.reach(std::array{HeapRange{ruleset_.get(), n}})) {
                Effort::giveUp();
            }
            value = builder_.valueOf(n);
        };
        const auto byForms = [&] { value = forms_.genusOf(forms_.formOf(position)).misere[0]; };
        // A quotient that takes longer than this for one heap is most likely infinite.
        constexpr std::size_t quotientSteps = 2'000'000;
        quotientHelps_ = quotientHelps_ && effort_.attempt(quotientSteps, byQuotient);
        if (!quotientHelps_) {
            formsHelp_ = formsHelp_ && effort_.attempt(Effort::plenty, byForms);
        }
        if (!quotientHelps_ && !formsHelp_) {
            value = search_.valueOf(sumOf(parts_.census(position)));
        }
        return value;
    }

    SharedRuleset ruleset_;
    bool byMex_;
    bool quotientHelps_ = byMex_;
    bool formsHelp_ = true;
    std::vector<TameSum> tameHeaps_;  // up to the first wild one
    Effort effort_;
    Parts parts_{effort_};
    Forms forms_{parts_};
    Search search_{parts_, true};
    QuotientBuilder builder_{effort_, QuotientBuilder::Aim::HeapValues};
};

}  // namespace

void checkHasMisereValues(const Ruleset& ruleset) {
    const Description& game = ruleset.description();
    if (!game.impartial || !game.tableStart || game.cycles) {
        throw badInput(
            phrase("Misere", "misère values need an impartial game whose state is one count, which %1 is not")
                .with(userText(game.name)));
    }
}

std::vector<std::uint64_t> misereValues(const SharedRuleset& ruleset, Count last, const Job& job) {
    checkHasMisereValues(*ruleset);
    if (last >= limits::tabledHeaps) {
        throw pastLimit(phrase("Misere", "a table of misère values can run to %1").with(limits::tabledHeaps - 1));
    }
    Row known = knownMisereValues(ruleset);
    if (last < known.size()) {
        known.resize(last + 1);
        return known;
    }
    const JobScope scope(job);
    ValueFinder finder(ruleset);
    Row values;
    try {
        while (values.size() <= last) {
            finder.extend(values, known);
            if (values.size() <= lastQuotientHeap || values.size() % 1024 == 0 || values.size() > last) {
                KnownValues::instance().keep(ruleset, values);
            }
        }
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::Budget || values.empty()) {
            throw;
        }
        KnownValues::instance().keep(ruleset, values);
        throw overBudget(
            phrase("Misere", "%1; the misère values are known up to %2").with(error.cause(), values.size() - 1));
    }
    return values;
}

std::vector<std::uint64_t> knownMisereValues(const SharedRuleset& ruleset) {
    return KnownValues::instance().of(ruleset);
}

}  // namespace nimscope
