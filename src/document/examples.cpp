#include "document/examples.h"

#include <QCoreApplication>

#include "common/wording.h"
#include "model/core/edits.h"
#include "model/games/registry.h"

namespace nimscope {

std::vector<Chapter> exampleChapters() {
    std::vector<Chapter> chapters;
    for (const char* name : {"stones", "coins"}) {
        const SharedRuleset ruleset = findRuleset(name);
        const Description& description = ruleset->description();
        chapters.push_back(
            chapterOf(toQString(description.title), Position({Component(ruleset, description.example)})));
    }
    return chapters;
}

std::vector<Chapter> practiceChapters(const std::vector<Exercise>& exercises) {
    std::vector<Chapter> chapters;
    for (const Exercise& exercise : exercises) {
        Chapter& chapter = chapters.emplace_back();
        chapter.title = toQString(phrase("Practice", "Exercise %1").with(chapters.size()));
        chapter.question = exercise.question;
        chapter.sizes = exercise.sizes;
        chapter.history = History(exercise.position, exercise.mover);
    }
    return chapters;
}

QString meaningOf(std::partial_ordering order) {
    if (order == std::partial_ordering::unordered) {
        return QCoreApplication::translate("Compare", "A and B are confused: whoever starts wins A − B.");
    }
    if (std::is_eq(order)) {
        return QCoreApplication::translate("Compare", "A equals B: whoever starts loses A − B.");
    }
    return std::is_gt(order)
               ? QCoreApplication::translate("Compare", "A is greater than B: Alice wins A − B, whoever starts.")
               : QCoreApplication::translate("Compare", "A is less than B: Bob wins A − B, whoever starts.");
}

Chapter differenceChapter(const Position& a, const Position& b, std::partial_ordering order) {
    Chapter chapter = chapterOf("A − B", difference(a, b));
    chapter.scripts = chapter.allScripts();
    chapter.notes = meaningOf(order) + "\n\n" +
                    QCoreApplication::translate(
                        "Compare", "In B the players have swapped roles. For the proof, play this twice "
                                   "against the engine, once with each player starting.");
    return chapter;
}

Chapter chapterOf(QString title, Position position) {
    Chapter chapter;
    chapter.title = std::move(title);
    chapter.history = History(std::move(position), Player::Left);
    return chapter;
}

}  // namespace nimscope
