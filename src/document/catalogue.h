#pragma once

#include <QString>
#include <vector>

#include "model/core/position.h"

// What Add game offers, and how a search finds it.
namespace nimscope {

// A game, or a ready-made position for a topic that is not a game of its own.
struct CatalogueEntry {
    Message group;
    Message title;
    Position position;
    SharedRuleset game = {};  // null for a ready-made position
    Message note = {};        // what such a position is for
    // What else people call it, parted by commas. They are in every language at once, as the literature is mixed.
    QString otherNames = {};

    // Returns the note, and then the rules.
    [[nodiscard]] std::vector<Message> paragraphs() const;
};

// Lists the document's own scripts, the built-in games by genre, and then the ready-made positions.
[[nodiscard]] std::vector<CatalogueEntry> catalogue(const Scripts& scripts);

// Returns how well each entry matches what was typed: 0 if not at all, and more for its names than for its rules.
[[nodiscard]] std::vector<int> rankMatches(const std::vector<CatalogueEntry>& entries, const QString& typed);

}  // namespace nimscope
