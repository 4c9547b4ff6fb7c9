#pragma once

#include "model/core/ruleset.h"

namespace nimscope {

// The largest heap of a quotient.
inline constexpr Count lastQuotientHeap = 1000;

// A misère quotient, as in Plambeck and Siegel, "Misère quotients for impartial games". Two sums of heaps are one
// element if no sum of such heaps, added to both, gives them different outcomes. To add games is to multiply
// their elements.
struct Quotient {
    using Element = std::uint32_t;            // 0 is the identity, the element of the empty game
    using Word = std::vector<std::uint32_t>;  // a product of generators, by their numbers in rising order

    struct Relation {
        Word word;
        Element equals = 0;
    };

    std::vector<Element> heaps;                        // the element of each heap, from heap 0 on
    std::vector<Count> generators;                     // the first heap of each generator
    std::vector<Relation> relations;                   // they rewrite any word to the shortest one
    std::vector<Word> words;                           // the shortest word of each element
    std::vector<bool> isP;                             // for each element, whether the player to move loses
    std::vector<std::vector<Element>> timesGenerator;  // by element, and then by generator

    [[nodiscard]] std::size_t size() const { return words.size(); }
    [[nodiscard]] Element product(Element a, Element b) const;
    [[nodiscard]] Element power(Element base, Count exponent) const;

    // Returns "1", "a" or "ab^2".
    [[nodiscard]] std::string textOf(Element element) const;
    [[nodiscard]] std::vector<std::string> generatorTexts() const;
    // Each is like "b^3=b".
    [[nodiscard]] std::vector<std::string> relationTexts() const;
    [[nodiscard]] std::vector<std::string> pPortionTexts() const;
    [[nodiscard]] std::vector<std::string> heapTexts() const;
};

// Returns whether the game is impartial and played on single heaps.
[[nodiscard]] bool isHeapGame(const Ruleset& ruleset);

// Returns the quotient of all sums of heaps up to `lastHeap`. It is proved for every such sum, however long. Throws
// Error for any other kind of game, and past the budget, when it says how far it got.
[[nodiscard]] Quotient quotientOf(const SharedRuleset& ruleset, Count lastHeap, const Job& job);

}  // namespace nimscope
