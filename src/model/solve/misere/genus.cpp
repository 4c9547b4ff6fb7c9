#include "model/solve/misere/findings.h"
#include "model/solve/misere/forms.h"

namespace nimscope::misere {
namespace {

// Each is a fraction of a second, as the verdict waits for it.
constexpr std::size_t formSteps = 600'000;
constexpr std::size_t spellingSteps = 200'000;
constexpr std::size_t quotientSteps = 1'000'000;
constexpr std::size_t longestForm = 120;

// Returns the misère values of all sums of the position's heaps and *2, or null.
SharedHeaps valuesFor(const Position& position) {
    static RecentQuotients recent;
    std::optional<HeapRanges> ranges = heapRangesOf(position, 2);
    SharedHeaps solved = ranges ? recent.find(*ranges) : nullptr;
    if (solved || !ranges || recent.wasTooDear(*ranges)) {
        return solved;
    }
    Effort effort;
    QuotientBuilder builder(effort, QuotientBuilder::Aim::Values);
    const bool finished = effort.attempt(quotientSteps, [&] {
        if (builder.reach(*ranges)) {
            SolvedHeaps heaps{*ranges, builder.quotient()};
            for (Quotient::Element element = 0; element < heaps.quotient.size(); ++element) {
                heaps.values.push_back(builder.valueOf(heaps.quotient, element));
            }
            solved = std::make_shared<const SolvedHeaps>(std::move(heaps));
        }
    });
    if (!finished && ranges->size() == 2 && builder.solvedHeaps() > ranges->front().last) {
        ranges->back().last = std::min(ranges->back().last, builder.solvedHeaps() - ranges->front().last - 1);
    }
    recent.keep(position, std::move(*ranges), solved);
    return solved;
}

std::optional<Genus> genusByQuotient(const Position& position) {
    const SharedHeaps heaps = valuesFor(position);
    if (!heaps) {
        return std::nullopt;
    }
    Genus genus;
    forEachPart(position, [&](const Component& game, CellRef cell) {
        if (const std::optional<Count> size = nimHeapAt(*game.ruleset, *game.state, cell.cell)) {
            genus.normal ^= *size;
        } else {
            const Sequence& values = *game.ruleset->as<Sequence>();
            values.reach((*game.state)[cell.cell], JobScope::current());
            genus.normal ^= values.at((*game.state)[cell.cell]);
        }
    });
    // By then the elements have come round, and the values alternate.
    Quotient::Element element = heaps->elementOf(position);
    for (std::size_t twos = 0; twos < heaps->quotient.size() + 2; ++twos) {
        genus.misere.push_back(heaps->values[element]);
        element = heaps->quotient.product(element, heaps->elementOf(nullptr, 2));
    }
    genus.trim();
    return genus;
}

void addForm(const Position& position, std::size_t steps, Verdict& verdict) {
    Effort effort;
    Parts parts(effort);
    Forms forms(parts);
    static_cast<void>(effort.attempt(steps, [&] {
        const Id form = forms.formOf(position);
        verdict.misereForm = forms.textOf(form, longestForm);
        verdict.genus = forms.genusOf(form).text();
    }));
}

void findGenus(const Position& position, const Findings& findings, Verdict& verdict) {
    const TameSum& total = findings.total;
    if (findings.method == Findings::Method::Nim && total.firm <= 1) {
        verdict.genus = std::to_string(total.nimSum);
        verdict.misereForm = '*' + *verdict.genus;
    } else if (findings.method == Findings::Method::Nim || findings.method == Findings::Method::Tame) {
        verdict.genus = Genus{total.nimSum, {total.misereValue()}, Genus::Kind::Tame}.text();
        // The form of several large Nim heaps is never short.
        if (findings.method == Findings::Method::Tame || total.firm == 2) {
            addForm(position, spellingSteps, verdict);
        }
    } else {
        addForm(position, formSteps, verdict);
        if (const std::optional<Genus> genus = verdict.genus ? std::nullopt : genusByQuotient(position)) {
            verdict.genus = genus->text();
        }
    }
}

}  // namespace

void addGenus(const Position& position, const Findings& findings, Verdict& verdict) {
    try {
        findGenus(position, findings, verdict);
    } catch (const Error& error) {
        if (error.kind() == Error::Kind::BadInput) {
            throw;
        }
    }
    if (verdict.genus) {
        verdict.summary = phrase("Misere", "genus %1").with(userText(*verdict.genus));
    }
}

}  // namespace nimscope::misere
