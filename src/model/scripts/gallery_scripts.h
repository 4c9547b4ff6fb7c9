#pragma once

#include "model/scripts/script.h"

// The games of the gallery that are scripts. Their moves are in resources/scripts/gallery, and only their words are
// here, so that those can be translated.
namespace nimscope {

struct ScriptWords {
    Message title;
    Genre genre;
    Message gist;
    std::vector<Message> rules;
    Message ending = {};               // if the convention's words will not do
    std::vector<Message> labels = {};  // what the script names its moves, with %1 and so on for numbers and squares
};

// Returns null unless the script is one of them, unchanged. It may have come from a document.
[[nodiscard]] const ScriptWords* wordsOfGalleryScript(const Script& script);

}  // namespace nimscope
