#include "common/files.h"

#include <QFile>
#include <QSaveFile>

#include "model/support/error.h"

namespace nimscope {
namespace {

void check(bool succeeded, const QFileDevice& file) {
    if (!succeeded) {
        throw badInput(userText(file.errorString().toStdString()));
    }
}

}  // namespace

std::string readFile(const QString& path, const Job& job, FileKind kind) {
    QFile file(path);
    check(file.open(QIODevice::ReadOnly), file);
    const auto size = static_cast<std::size_t>(file.size());
    const auto next = [&](std::span<char> buffer) {
        job.report(static_cast<std::size_t>(file.pos()), size);
        const qint64 got = file.read(buffer.data(), std::ssize(buffer));
        check(got >= 0, file);
        return static_cast<std::size_t>(got);
    };
    return readAll(next, size, kind);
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
