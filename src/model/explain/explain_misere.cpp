#include "model/explain/steps.h"

#include "model/solve/misere/findings.h"

namespace nimscope {
namespace {

using misere::Findings;
using misere::TameSum;

// The parts that get a row of their own, and the nim-sum of them all.
Step nimSumStep(const Position& position, const Findings& findings, Message sentence) {
    Step step{phrase("Why", "The nim-sum"), {std::move(sentence)}};
    const std::size_t listed = findings.firstParts.size() - (findings.parts > Findings::mostListed ? 1 : 0);
    Explained::Terms terms;
    TameSum others = findings.total;
    for (const auto& [cell, part] : std::span(findings.firstParts).first(listed)) {
        Message name =
            misere::fallsIntoCells(*position[cell.component].ruleset) || position[cell.component].cellCount() == 1
                ? nameOf(position, cell)
                : phrase("Misere", "the row of %1").with(nameOf(position, cell));
        if (findings.method == Findings::Method::Tame) {
            name = (part.firm > 0 ? phrase("Misere", "%1, firm") : phrase("Misere", "%1, fickle"))
                       .with(std::move(name));
        }
        terms.emplace_back(std::move(name), part.nimSum);
        step.cells.push_back(cell);
        others = others - part;
    }
    if (findings.parts > listed) {
        terms.emplace_back(phrase("Why", "%1 others").with(findings.parts - listed), others.nimSum);
    }
    terms.emplace_back(phrase("Why", "nim-sum"), findings.total.nimSum);
    step.picture = binaryLedger(terms);
    return step;
}

Message aimOf(TameSum total) {
    return (total.misereValue() == 0 ? phrase("Misere", "The nim-sum is %1, so the player to move loses.")
                                     : phrase("Misere", "The nim-sum is %1, so the player to move wins."))
        .with(total.nimSum);
}

std::vector<Step> explainNim(const Position& position, const Findings& findings) {
    const TameSum total = findings.total;
    const std::array cases{
        phrase("Misere", "Here no heap is larger than 1, so the outcome is the opposite of normal play's."),
        phrase("Misere", "Here just one heap is larger than 1, so this is the move at which the two part. Lower "
                         "that heap to 1 or 0, and leave an odd number of heaps of 1."),
        phrase("Misere",
               "Here two or more heaps are larger than 1, so the winning moves are those of normal play.")};
    return {nimSumStep(position, findings,
                       phrase("Why", "Write the heaps' sizes in binary, and add them without carrying: a column "
                                     "gives 1 if it has an odd number of ones.")),
            {phrase("Misere", "Where misère play parts from normal play"),
             {phrase("Misere", "Once no heap is larger than 1, every move is forced. An odd number of heaps then "
                               "loses, as the player to move must take the last counter."),
              phrase("Misere", "Until then, move to the nim-sum 0, as in normal play. That never leaves just one "
                               "large heap, so it is you who will lower the last one.")}},
            {phrase("Misere", "This position"), {cases[std::min<Count>(total.firm, 2)], aimOf(total)}}};
}

std::vector<Step> explainTame(const Position& position, const Findings& findings) {
    const TameSum total = findings.total;
    return {
        {phrase("Misere", "These games are tame"),
         {phrase("Misere", "Each game here, and all that can follow it, plays like a position of misère Nim. Such "
                           "games are called tame."),
          phrase("Misere", "A fickle game plays like heaps of 1. A firm game plays like Nim with a larger heap.")}},
        nimSumStep(
            position, findings,
            phrase("Why",
                   "SG values add in binary, without carrying: a column gives 1 if it has an odd number of ones.")),
        {phrase("Misere", "Where misère play parts from normal play"),
         {phrase("Misere", "Move to the nim-sum 0, as in normal play, if that leaves a firm game. If all the games "
                           "would be fickle, move to the nim-sum 1 instead."),
          total.firm > 0
              ? phrase("Misere", "Here some game is firm, so the outcome is the same as in normal play.")
              : phrase("Misere", "Here all the games are fickle, so the outcome is the opposite of normal play's."),
          aimOf(total)}}};
}

// Writes d^2e as d²e.
Message withRaisedPowers(std::string_view elements) {
    constexpr std::array digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string text;
    bool raised = false;
    for (const char letter : elements) {
        raised = letter == '^' || (raised && letter >= '0' && letter <= '9');
        if (!raised) {
            text += letter;
        } else if (letter != '^') {
            text += digits[static_cast<std::size_t>(letter - '0')];
        }
    }
    return userText(text);
}

Step productStep(const Position& position, const Findings& findings) {
    const Quotient& quotient = findings.heaps->quotient;
    Step step{phrase("Misere", "Multiply the heaps"),
              {phrase("Misere", "Each heap has an element. The element of a sum is their product, shortened by the "
                                "quotient's relations.")}};
    const std::size_t cells = position.cellCount();
    const std::size_t listed = cells > Findings::mostListed ? Findings::mostListed - 1 : cells;
    Ledger ledger;
    Quotient::Element others = 0;
    misere::forEachPart(position, [&](const Component& game, CellRef cell) {
        const Quotient::Element element = findings.heaps->elementOf(game, cell.cell);
        if (step.cells.size() < listed) {
            ledger.rows.push_back({nameOf(position, cell), withRaisedPowers(quotient.textOf(element))});
            step.cells.push_back(cell);
        } else {
            others = quotient.product(others, element);
        }
    });
    if (cells > listed) {
        ledger.rows.push_back(
            {phrase("Why", "%1 others").with(cells - listed), withRaisedPowers(quotient.textOf(others))});
    }
    ledger.rows.push_back({phrase("Misere", "product"), withRaisedPowers(quotient.textOf(findings.element))});
    step.picture = std::move(ledger);
    return step;
}

std::vector<Step> explainQuotient(const Position& position, const Findings& findings) {
    constexpr std::size_t mostShown = 12;
    const Quotient& quotient = findings.heaps->quotient;
    const std::vector<std::string> losing = quotient.pPortionTexts();
    std::string list;
    for (std::size_t index = 0; index < std::min(losing.size(), mostShown + 1); ++index) {
        list += (index == 0 ? "" : ", ") + (index < mostShown ? losing[index] : "…");
    }
    return {
        {phrase("Misere", "The misère quotient"),
         {phrase("Misere", "Some of these heaps play like no position of Nim, so a nim-sum cannot tell who wins."),
          phrase("Misere", "But all sums of heaps up to %1 fall into %2 classes, and sums of one class can stand "
                           "in for each other. These classes are the elements of the misère quotient.")
              .with(std::ranges::max(findings.heaps->ranges, {}, &misere::HeapRange::last).last, quotient.size())}},
        productStep(position, findings),
        {phrase("Misere", "The P-portion"),
         {phrase("Misere", "The player to move loses in just these elements, which are called the P-portion: %1.")
              .with(withRaisedPowers(list)),
          (quotient.isP[findings.element]
               ? phrase("Misere", "The product %1 is in the P-portion, and no move leads to it again.")
               : phrase("Misere", "The product %1 is not in the P-portion, so the player to move wins."))
              .with(withRaisedPowers(quotient.textOf(findings.element)))}}};
}

std::vector<Step> explainSearch(const Analysis& analysis, const Findings& findings) {
    Step step{
        phrase("Misere", "A search of the moves"),
        {phrase("Misere",
                "Values from normal play do not tell who wins under misère play, so the moves were searched."),
         phrase("Misere",
                "A player wins if they cannot move, or can move to a position that the other player loses."),
         phrase("Misere", "Positions examined: %1.").with(findings.searched)}};
    for (const Player player : bothPlayers) {
        step.sentences.push_back(
            analysis.legal(player).count() == 0
                ? phrase("Misere", "%1 has no move, and so wins by starting.").with(nameOf(player))
                : phrase("Misere", "Winning first moves for %1: %2 out of %3.")
                      .with(nameOf(player), analysis.winning(player).count(), analysis.legal(player).count()));
    }
    return {std::move(step)};
}

Step genusStep(const Verdict& verdict) {
    Step step{
        phrase("Misere", "The genus"),
        {(verdict.genus->find('^') == std::string::npos
              ? phrase(
                    "Misere",
                    "The genus is %1: in any misère sum, this position can be replaced by a Nim heap of that size.")
              : phrase("Misere", "The genus is %1. First comes the SG value of normal play. After the ^ comes the "
                                 "misère value, which is the size of the Nim heap beside which the player to move "
                                 "loses. Any further values are for 1, 2, … more Nim heaps of 2."))
             .with(userText(*verdict.genus))}};
    if (verdict.misereForm && !verdict.misereForm->starts_with('*')) {
        step.sentences.push_back(
            phrase("Misere", "The simplest game that equals it in every misère sum has the options %1.")
                .with(userText(*verdict.misereForm)));
    }
    return step;
}

}  // namespace

std::vector<Step> explainMisere(const Analysis& analysis, std::optional<CellRef> /*example*/, const Job& job) {
    const JobScope scope(job);
    const Position& position = analysis.position();
    const auto& findings = static_cast<const Findings&>(*analysis.verdict().workings);
    if (findings.method == Findings::Method::Nim) {
        return explainNim(position, findings);
    }
    if (findings.method == Findings::Method::Tame) {
        return explainTame(position, findings);
    }
    std::vector<Step> steps =
        findings.heaps ? explainQuotient(position, findings) : explainSearch(analysis, findings);
    if (analysis.verdict().genus) {
        steps.push_back(genusStep(analysis.verdict()));
    }
    return steps;
}

}  // namespace nimscope
