#include "document/course_record.h"

#include <QSettings>

namespace nimscope {
namespace {

// A key for each chapter, as QSettings merges the changes of several programs key by key.
QString keyOf(const Lesson& lesson, std::size_t chapter) {
    return QString("course/solved/%1/%2").arg(lesson.id).arg(chapter + 1);
}

bool isWritten(QSettings& settings) {
    settings.sync();
    return settings.status() == QSettings::NoError;
}

std::optional<CoursePlace> firstUnsolved(const std::vector<Lesson>& course, CoursePlace from) {
    for (; from.lesson < course.size(); from = {from.lesson + 1, 0}) {
        const std::vector<Chapter>& chapters = course[from.lesson].chapters;
        const std::vector<bool> solved = course_record::solvedIn(course[from.lesson]);
        for (std::size_t chapter = from.chapter; chapter < chapters.size(); ++chapter) {
            if (solved[chapter]) {
                from.chapter = chapter + 1;
            } else if (chapters[chapter].question != Question::None) {
                return from;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<bool> course_record::solvedIn(const Lesson& lesson) {
    const QSettings settings;
    std::vector<bool> solved;
    solved.reserve(lesson.chapters.size());
    for (const Chapter& chapter : lesson.chapters) {
        solved.push_back(chapter.question != Question::None && settings.contains(keyOf(lesson, solved.size())));
    }
    return solved;
}

bool course_record::markSolved(const Lesson& lesson, std::size_t chapter) {
    QSettings settings;
    settings.setValue(keyOf(lesson, chapter), true);
    return isWritten(settings);
}

bool course_record::markVisited(const Lesson& lesson, std::size_t chapter) {
    QSettings settings;
    settings.setValue("course/stopped", QString("%1/%2").arg(lesson.id).arg(chapter + 1));
    return isWritten(settings);
}

bool course_record::clear() {
    QSettings settings;
    settings.remove("course");
    return isWritten(settings);
}

std::optional<CoursePlace> course_record::placeToCarryOn(const std::vector<Lesson>& course) {
    const QString stopped = QSettings().value("course/stopped").toString();
    const auto lesson = std::ranges::find(course, stopped.section('/', 0, 0), &Lesson::id);
    const std::optional<CoursePlace> ahead = firstUnsolved(
        course,
        {static_cast<std::size_t>(lesson - course.begin()), std::max(stopped.section('/', 1).toUInt(), 1U) - 1});
    return ahead ? ahead : firstUnsolved(course, {});
}

bool comesBeforeValues(const std::vector<Lesson>& course, std::size_t lesson) {
    return std::ranges::none_of(std::span(course).first(lesson + 1), [](const Lesson& taught) {
        return std::ranges::count(taught.chapters, Question::FindValue, &Chapter::question) > 0;
    });
}

}  // namespace nimscope
