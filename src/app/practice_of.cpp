#include "app/practice_of.h"

#include <QRegularExpression>

#include "common/wording.h"
#include "document/examples.h"

namespace nimscope {
namespace {

QString gamesOf(const PracticePlan& plan) {
    QStringList titles;
    for (const SharedRuleset& game : plan.games) {
        titles << toQString(game->description().title);
    }
    return titles.join(" + ");
}

QString settingsOf(const PracticePlan& plan) {
    const std::array difficulties{phrase("Practice", "Easy"), phrase("Practice", "Medium"),
                                  phrase("Practice", "Hard")};
    return toQString((plan.convention == Convention::Misere ? phrase("Practice", "%1, misère play; %2; seed %3.")
                                                            : phrase("Practice", "%1; %2; seed %3."))
                         .with(userText(gamesOf(plan).toStdString()), difficulties[plan.difficulty - 1],
                               userText(std::to_string(plan.seed))));
}

}  // namespace

std::vector<Chapter> chaptersFor(const PracticePlan& plan, const Job& job) {
    std::vector<Chapter> chapters = practiceChapters(makeSheets(plan, 1, job).front());
    chapters.front().notes = settingsOf(plan);
    return chapters;
}

QStringList namesIn(const QString& list) {
    QStringList names;
    for (const QString& line : list.split(QRegularExpression("[\r\n]"))) {
        if (!line.simplified().isEmpty()) {
            names << line.simplified();
        }
    }
    return names;
}

Handout classSheetsOf(const PracticePlan& plan, const QStringList& students, const QString& title, const Job& job) {
    Handout handout;
    handout.title = title.isEmpty() ? gamesOf(plan) : title;
    handout.origin = settingsOf(plan);
    for (std::vector<Exercise>& exercises : makeSheets(plan, static_cast<std::size_t>(students.size()), job)) {
        handout.sheets.push_back({students[std::ssize(handout.sheets)], std::move(exercises)});
    }
    return handout;
}

}  // namespace nimscope
