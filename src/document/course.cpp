#include "document/course.h"

#include <QFile>
#include <QRegularExpression>

#include "common/files.h"
#include "document/document_format.h"
#include "document/json_field.h"

namespace nimscope {
namespace {

nlohmann::json readResource(const QString& path) { return parseJson(readFile(path)); }

// In a translation, %1, %2, … stand for the code spans of the English text, so it has no position of its own.
void translate(QString& text, const JsonField& words) {
    static const QRegularExpression codeSpan("`[^`]*`");
    QString translated = words.text();
    for (const QRegularExpressionMatch& span : codeSpan.globalMatch(text)) {
        translated = translated.arg(span.captured());
    }
    text = translated;
}

void translate(Chapter& chapter, const JsonField& words) {
    words.allowOnly({"title", "notes", "wording", "hints", "answer"});
    translate(chapter.title, words["title"]);
    translate(chapter.notes, words["notes"]);
    if (!chapter.wording.isEmpty()) {
        translate(chapter.wording, words["wording"]);
    }
    auto hint = chapter.hints.begin();
    for (const JsonField& hintWords : words["hints"].items(static_cast<std::size_t>(chapter.hints.size()))) {
        translate(*hint++, hintWords);
    }
    translate(chapter.answer, words["answer"]);
}

void translate(Lesson& lesson, const JsonField& words) {
    lesson.summary = words["summary"].text();
    auto chapter = lesson.chapters.begin();
    for (const JsonField& chapterWords : words["chapters"].items(lesson.chapters.size())) {
        translate(*chapter++, chapterWords);
    }
}

}  // namespace

std::vector<Lesson> bundledLessons(const QString& language) {
    const nlohmann::json course = readResource(":/lessons/course.json");
    std::vector<Lesson> lessons;
    for (const JsonField& entry : JsonField(course, "course").items()) {
        Lesson& lesson = lessons.emplace_back();
        lesson.id = entry["id"].text();
        lesson.summary = entry["summary"].text();
        lesson.needs = entry["needs"].texts();
        lesson.chapters = readDocument(readFile(":/lessons/" + lesson.id + ".nimscope")).chapters;
        if (const QString path = ":/lessons/" + language + '/' + lesson.id + ".json"; QFile::exists(path)) {
            translate(lesson, JsonField(readResource(path), path.toStdString()));
        }
        lesson.title = lesson.chapters.front().title;
    }
    return lessons;
}

}  // namespace nimscope
