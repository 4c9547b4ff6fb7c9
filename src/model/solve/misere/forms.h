#pragma once

#include "model/solve/misere/parts.h"

// Misère canonical forms and the genus, from Conway, "On Numbers and Games", chapter 12.
namespace nimscope::misere {

struct Genus {
    // How much of it is written. The short spellings say more, as they hold in further sums.
    enum class Kind : std::uint8_t { NimHeap, Tame, Wild };

    std::uint64_t normal = 0;  // the SG value
    // The misère values of G, G + *2, G + *2 + *2, ... The last two alternate for ever.
    std::vector<std::uint64_t> misere;
    Kind kind = Kind::Wild;

    [[nodiscard]] std::uint64_t at(std::size_t twos) const {
        return misere[twos < misere.size() ? twos : misere.size() - 2 + ((twos - misere.size()) % 2)];
    }
    // Drops the values that only go on alternating.
    void trim();
    // Returns "3" for a Nim heap, "2^2" for a tame game, and otherwise such as "3^1431".
    [[nodiscard]] std::string text() const;
};

// The simplest games that impartial games equal in every misère sum. Equal games have equal ids. Its functions may
// give up, so they are for use within Effort::attempt().
class Forms : Pinned {
public:
    explicit Forms(Parts& parts);

    Id formOf(const Position& position);
    const Genus& genusOf(Id form);
    // Returns a text such as "{*0, {*2}}", or nothing if it needs more characters than there is room for.
    [[nodiscard]] std::optional<std::string> textOf(Id form, std::size_t room) const;

private:
    struct Facts {
        std::size_t birthday = 0;  // 0 until they are filled in, except for the empty game
        bool losing = false;
        bool nimHeap = true;
        std::optional<Genus> genus;
    };

    Id simplest(Ids options);
    [[nodiscard]] bool reducesTo(IdsView options, Id simpler) const;
    Id add(Id a, Id b);
    Id formOf(IdsView sum);
    [[nodiscard]] bool isTame(Id form, const Genus& genus) const;

    Parts& parts_;
    ListTable<Id, Facts> forms_;  // by their options, whose ids are lower
    ListTable<Id, Answer> sums_;
    Ids ofPart_;
};

}  // namespace nimscope::misere
