#include "model/scripts/gallery_scripts.h"

#include <algorithm>

namespace nimscope {
namespace {

struct Source {
    std::string_view name;
    std::string_view text;
};

// cmake/GalleryScripts.cmake writes the list.
constexpr auto sources = std::to_array<Source>({
#include "gallery_scripts.inc"
});

std::map<std::string, ScriptWords> allWords() {
    std::map<std::string, ScriptWords> words;
    words["emptydivide"] = {
        .title = phrase("GalleryScript", "Empty and Divide"),
        .genre = Genre::Splitting,
        .gist = phrase("GalleryScript", "Empty one box, and divide the other's chips between the two."),
        .rules = {phrase("GalleryScript", "There are two boxes of chips. On your turn, empty one box, and divide "
                                          "the other's chips between the two, with at least one in each.")},
        .labels = {phrase("GalleryScript", "Divide the %1 into %2 and %3")}};
    words["dim"] = {.title = phrase("GalleryScript", "Dim"),
                    .genre = Genre::Taking,
                    .gist = phrase("GalleryScript", "Take a number of chips that divides the heap's size."),
                    .rules = {phrase("GalleryScript", "On your turn, take from one heap a number of chips that "
                                                      "divides its size. That may be 1, or the whole heap.")},
                    .labels = {phrase("GalleryScript", "Take %1")}};
    words["rims"] = {
        .title = phrase("GalleryScript", "Rims"),
        .genre = Genre::Splitting,
        .gist = phrase("GalleryScript", "Draw a loop through one or more dots, touching no other loop."),
        .rules = {phrase("GalleryScript", "On your turn, draw a closed loop through one or more dots. It may not "
                                          "touch another loop. The dots that it goes through are used up."),
                  phrase("GalleryScript",
                         "A loop parts the dots inside it from those outside, and no later loop "
                         "can join them. So the board shows each such group as a heap of its own.")},
        .labels = {phrase("GalleryScript", "Loop through %1 of the dots"),
                   phrase("GalleryScript", "Loop through %1 of the dots, with %2 inside")}};
    words["crosses"] = {
        .title = phrase("GalleryScript", "Treblecross on a row"),
        .genre = Genre::Splitting,
        .gist = phrase("GalleryScript", "Put a cross in an empty cell; three side by side win."),
        .rules = {phrase("GalleryScript", "On your turn, put a cross in an empty cell. Both players use crosses."),
                  phrase("GalleryScript", "A cross within two cells of another loses at once. So an empty row of n "
                                          "cells has the same winner as the heap treblecross(n + 2), which may be "
                                          "far larger.")},
        .ending =
            phrase("GalleryScript", "Whoever makes three crosses side by side in a row wins. A player who can "
                                    "do so must.")};
    words["skijumps"] = {
        .title = phrase("GalleryScript", "Ski-Jumps"),
        .genre = Genre::Grid,
        .gist = phrase("GalleryScript", "Slide a skier along its row, or jump over an opponent just below."),
        .rules = {phrase("GalleryScript", "On your turn, slide one of your skiers along its row: Alice's to the "
                                          "right, and Bob's to the left. It may go any distance, even off the "
                                          "slope, but not past another skier."),
                  phrase("GalleryScript",
                         "A jumper, L or R, may instead jump over an opponent just below it, onto "
                         "the empty square beyond. The opponent becomes a plain skier, l or r, who "
                         "never jumps.")},
        .labels = {phrase("GalleryScript", "Ski from %1 to %2"),
                   phrase("GalleryScript", "Ski from %1 off the slope"),
                   phrase("GalleryScript", "Jump from %1 to %2")}};
    return words;
}

}  // namespace

const ScriptWords* wordsOfGalleryScript(const Script& script) {
    static const std::map<std::string, ScriptWords> words = allWords();
    const auto* const source = std::ranges::find(sources, script.name, &Source::name);
    return source != sources.end() && source->text == script.source ? &words.at(script.name) : nullptr;
}

Scripts loadGalleryScripts() {
    Scripts games;
    for (const auto& [name, text] : sources) {
        games.push_back(loadScript({std::string(name), std::string(text)}));
    }
    return games;
}

}  // namespace nimscope
