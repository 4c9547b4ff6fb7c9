#include "document/examples.h"

#include "common/wording.h"
#include "model/rulesets/registry.h"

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
        chapter.game = Game(exercise.position, exercise.mover);
    }
    return chapters;
}

Chapter chapterOf(QString title, Position position) {
    Chapter chapter;
    chapter.title = std::move(title);
    chapter.game = Game(std::move(position), Player::Left);
    return chapter;
}

}  // namespace nimscope
