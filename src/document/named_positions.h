#pragma once

#include <span>

#include "document/chapter.h"
#include "model/notation/names.h"

// A chapter may give its starting position a name. Chapters whose terms use that name are its followers.
namespace nimscope {

using Chapters = std::span<const Chapter>;

// Returns the chapters that are made from the position of this name, directly or through others. Each comes after
// those that it uses.
[[nodiscard]] std::vector<std::size_t> followersOf(Chapters chapters, const QString& name);
// Returns the named positions. Those that are made from the chapter `reader`, and its own, may not be used.
[[nodiscard]] Names namesOf(Chapters chapters, std::optional<std::size_t> reader = {});
// Returns whether the text uses any of the chapters' names.
[[nodiscard]] bool usesNames(Chapters chapters, const QString& text);
// Returns a name that the terms use and no chapter has, or an empty text.
[[nodiscard]] QString missingNameIn(Chapters chapters, const TypedTerms& terms);
[[nodiscard]] bool isNameTaken(Chapters chapters, const QString& name);
// Throws Error if the name is another chapter's, or would make this one follow itself.
void checkNameIsFree(Chapters chapters, std::size_t index, const QString& name);

// A copy of what the followers of a position hold. It is changed, and then swapped with the document's, and swapped
// back to undo that.
class Followers {
public:
    Followers() = default;
    Followers(Chapters chapters, const QString& name);

    // Works them out afresh, where `names` has the positions as they are about to be. One that cannot be read, or
    // not within a moment, keeps its position and is marked as outdated. Returns what the user should be told.
    QString update(Chapters chapters, Names names, const Scripts& scripts);
    void rename(const QString& name, const QString& newName);
    void swapWith(std::span<Chapter> chapters);

private:
    struct Held {
        std::size_t index;
        History history;
        TypedTerms terms;
    };

    std::vector<Held> held_;
};

}  // namespace nimscope
