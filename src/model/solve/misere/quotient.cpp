#include "model/solve/misere/quotient.h"

#include "model/solve/misere/quotient_builder.h"

namespace nimscope {
namespace {

// After z come a1, b1 and so on.
std::string spell(const Quotient::Word& word) {
    std::string text;
    for (auto run = word.begin(); run != word.end();) {
        const auto end = std::upper_bound(run, word.end(), *run);
        text += static_cast<char>('a' + (*run % 26));
        text += *run < 26 ? "" : std::to_string(*run / 26);
        text += end - run == 1 ? "" : '^' + std::to_string(end - run);
        run = end;
    }
    return text.empty() ? "1" : text;
}

}  // namespace

Quotient::Element Quotient::product(Element a, Element b) const {
    for (const std::uint32_t generator : words[b]) {
        a = timesGenerator[a][generator];
    }
    return a;
}

Quotient::Element Quotient::power(Element base, Count exponent) const {
    Element result = 0;
    for (; exponent > 0; exponent /= 2, base = product(base, base)) {
        result = exponent % 2 == 1 ? product(result, base) : result;
    }
    return result;
}

std::string Quotient::textOf(Element element) const { return spell(words[element]); }

std::vector<std::string> Quotient::generatorTexts() const {
    std::vector<std::string> texts(generators.size());
    std::ranges::transform(generators, texts.begin(), [this](Count heap) { return textOf(heaps[heap]); });
    return texts;
}

std::vector<std::string> Quotient::relationTexts() const {
    std::vector<std::string> texts(relations.size());
    std::ranges::transform(relations, texts.begin(), [this](const Relation& relation) {
        return spell(relation.word) + '=' + textOf(relation.equals);
    });
    return texts;
}

std::vector<std::string> Quotient::pPortionTexts() const {
    std::vector<std::string> texts;
    for (Element element = 0; element < size(); ++element) {
        if (isP[element]) {
            texts.push_back(textOf(element));
        }
    }
    return texts;
}

std::vector<std::string> Quotient::heapTexts() const {
    std::vector<std::string> texts(heaps.size());
    std::ranges::transform(heaps, texts.begin(), [this](Element element) { return textOf(element); });
    return texts;
}

bool isHeapGame(const Ruleset& ruleset) {
    return ruleset.description().impartial && ruleset.as<Sequence>() != nullptr && ruleset.board().width() == 1 &&
           !ruleset.board().isRow();
}

Quotient quotientOf(const SharedRuleset& ruleset, Count lastHeap, const Job& job) {
    const Message name = userText(ruleset->description().notation());
    if (!isHeapGame(*ruleset)) {
        throw badInput(phrase("Misere", "a quotient needs an impartial game of heaps, which %1 is not").with(name));
    }
    if (lastHeap > lastQuotientHeap) {
        throw pastLimit(phrase("Misere", "a quotient can have heaps up to %1").with(lastQuotientHeap));
    }
    const JobScope scope(job);
    misere::Effort effort;
    misere::QuotientBuilder builder(effort);
    std::optional<Quotient> quotient;
    try {
        for (Count heap = 0; heap <= lastHeap; ++heap) {
            if (!builder.reach(std::array{misere::HeapRange{ruleset.get(), heap}})) {
                throw badInput(
                    phrase("Misere",
                           "a quotient needs moves that make a heap smaller, and in %1 a move from %2 does not")
                        .with(name, heap));
            }
            quotient = builder.quotient();
        }
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::Budget || !quotient) {
            throw;
        }
        throw overBudget(phrase("Misere", "%1; the quotient is verified to heap %2, where its size is %3")
                             .with(error.cause(), quotient->heaps.size() - 1, quotient->size()));
    }
    return std::move(*quotient);
}

}  // namespace nimscope
