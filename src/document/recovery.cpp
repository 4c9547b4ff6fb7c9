#include "document/recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "common/files.h"
#include "common/wording.h"
#include "document/document_format.h"

namespace nimscope {
namespace {

using namespace std::chrono_literals;

const QString documentSuffix = QStringLiteral(".nimscope");
const QString originSuffix = QStringLiteral(".origin");
const QString digestSuffix = QStringLiteral(".digest");

QDir folder() { return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"}; }

}  // namespace

RecoveryFile::RecoveryFile(QString stem) : stem_(std::move(stem)), lock_(stem_ + ".lock") {
    lock_.setStaleLockTime(0);  // a lock is stale when its process is gone, and never by age
    lock_.tryLock();
}

std::unique_ptr<RecoveryFile> RecoveryFile::create() {
    folder().mkpath(".");
    return std::make_unique<RecoveryFile>(folder().filePath(QUuid::createUuid().toString(QUuid::Id128)));
}

std::vector<std::unique_ptr<RecoveryFile>> RecoveryFile::abandoned() {
    std::vector<std::unique_ptr<RecoveryFile>> files;
    for (const QString& name : folder().entryList({'*' + documentSuffix}, QDir::Files, QDir::Time)) {
        auto file = std::make_unique<RecoveryFile>(folder().filePath(name.chopped(documentSuffix.size())));
        if (file->lock_.isLocked() && QFile::exists(file->path())) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

QString RecoveryFile::path() const { return stem_ + documentSuffix; }

QDateTime RecoveryFile::time() const { return QFileInfo(path()).lastModified(); }

Origin RecoveryFile::origin() const {
    const auto read = [this](const QString& suffix) {
        QFile file(stem_ + suffix);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    return {QString::fromUtf8(read(originSuffix)), read(digestSuffix)};
}

void RecoveryFile::remove() const {
    QFile::remove(path());
    QFile::remove(stem_ + originSuffix);
    QFile::remove(stem_ + digestSuffix);
}

Autosaver::Autosaver(Document& document, QObject* parent) : QObject(parent), document_(document) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosaver::save);
    const auto schedule = [this] {
        if (document_.undoStack()->isClean()) {
            discard();
        } else if (!timer_.isActive()) {  // not restarted, or steady editing would put it off for ever
            timer_.start(1s);
        }
    };
    connect(document.undoStack(), &QUndoStack::indexChanged, this, schedule);
    connect(document.undoStack(), &QUndoStack::cleanChanged, this, schedule);
}

void Autosaver::adopt(std::unique_ptr<RecoveryFile> file) {
    discard();
    file_ = std::move(file);
}

void Autosaver::discard() {
    timer_.stop();
    task_.reset();
    if (file_) {
        std::exchange(file_, nullptr)->remove();
    }
}

void Autosaver::save() {
    if (!file_) {
        file_ = RecoveryFile::create();
    }
    if (!task_) {
        task_ = std::make_unique<BackgroundTask>();
    }
    if (task_->busy()) {
        timer_.start(1s);
        return;
    }
    task_->start(
        {},
        [stem = file_->stem(), origin = origin_, contents = document_.contents()](const Job& job) {
            writeFile(stem + originSuffix, contentOf(origin.path.toStdString()), job);
            writeFile(stem + documentSuffix, contentOf(writeDocument(contents, job)), job);
            // Last, so that after a crash between the two, old work never passes for knowing a newer file.
            writeFile(stem + digestSuffix, contentOf(origin.digest.toStdString()), job);
        },
        [this] { warned_ = false; },
        [this](const Error& error) {
            if (!std::exchange(warned_, true)) {
                emit failed(tr("Unsaved work cannot be kept for recovery: %1.").arg(toQString(error.report())));
            }
        });
}

}  // namespace nimscope
