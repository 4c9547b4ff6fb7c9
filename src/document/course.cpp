#include "document/course.h"

#include <QDir>

#include "common/files.h"
#include "document/document_format.h"

namespace nimscope {

std::vector<Lesson> bundledLessons(const QString& language) {
    std::vector<Lesson> lessons;
    for (const QFileInfo& file : QDir(":/lessons/en").entryInfoList(QDir::Files, QDir::Name)) {
        const QString translated = ":/lessons/" + language + '/' + file.fileName();
        std::vector<Chapter> chapters =
            readDocument(readFile(QFile::exists(translated) ? translated : file.filePath())).chapters;
        lessons.push_back({file.baseName(), chapters.front().title, {}, {}, std::move(chapters)});
    }
    return lessons;
}

}  // namespace nimscope
