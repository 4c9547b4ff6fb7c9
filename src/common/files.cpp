#include "common/files.h"

#include <QFile>
#include <QSaveFile>

#include "model/support/error.h"
#include "model/support/limits.h"

namespace nimscope {
namespace {

void check(bool succeeded, const QFileDevice& file) {
    if (!succeeded) {
        throw Error(Error::Kind::BadInput, userText(file.errorString().toStdString()));
    }
}

}  // namespace

std::string readFile(const QString& path, const Job& job) {
    QFile file(path);
    check(file.open(QIODevice::ReadOnly), file);
    std::string bytes;
    for (QByteArray chunk; !(chunk = file.read(1 << 20)).isEmpty();) {
        job.report(bytes.size(), static_cast<std::size_t>(file.size()));
        bytes.append(chunk.constData(), static_cast<std::size_t>(chunk.size()));
        if (bytes.size() > limits::fileBytes) {
            throw Error(Error::Kind::Limit, fileTooLarge());
        }
    }
    check(file.error() == QFileDevice::NoError, file);
    return bytes;
}

void writeFile(const QString& path, const Content& content, const Job& job) {
    QSaveFile file(path);
    check(file.open(QIODevice::WriteOnly), file);
    content(
        [&](std::string_view bytes) {
            check(file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes), file);
        },
        job);
    // In Qt 6.4, commit() does not notice that its own last flush failed, and keeps the cut file.
    check(file.flush(), file);
    job.report(1, 1);
    check(file.commit(), file);
}

Content contentOf(std::string bytes) {
    return [bytes = std::move(bytes)](const ByteSink& sink, const Job&) { sink(bytes); };
}

std::string bytesOfContent(const Content& content, const Job& job) {
    std::string bytes;
    content([&](std::string_view piece) { bytes += piece; }, job);
    return bytes;
}

}  // namespace nimscope
