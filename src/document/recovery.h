#pragma once

#include <QCryptographicHash>
#include <QDateTime>
#include <QLockFile>
#include <QString>
#include <QTimer>
#include <memory>
#include <string_view>

#include "document/background_task.h"
#include "document/document.h"

namespace nimscope {

// The user's file that a document came from, as it was when this window last read or wrote it.
struct Origin {
    QString path;  // empty if the document was never saved
    QByteArray digest;
};

// The content tells whether a file has changed. Its time may stay the same when it does, and move when it does not.
[[nodiscard]] inline QByteArray digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes.data(), std::ssize(bytes)), QCryptographicHash::Sha1);
}

// The autosaved work of one window. Its lock tells a window that is open from one that crashed.
class RecoveryFile {
public:
    // A new one, for this window.
    [[nodiscard]] static std::unique_ptr<RecoveryFile> create();
    // Those whose windows are gone, the latest first. Each stays locked while it is held.
    [[nodiscard]] static std::vector<std::unique_ptr<RecoveryFile>> abandoned();

    explicit RecoveryFile(QString stem);

    [[nodiscard]] const QString& stem() const { return stem_; }
    [[nodiscard]] QString path() const;
    [[nodiscard]] QDateTime time() const;
    // The user's own file, as the window that crashed knew it.
    [[nodiscard]] Origin origin() const;
    void remove() const;

private:
    QString stem_;
    QLockFile lock_;
};

// Keeps a copy of unsaved work, apart from the user's file, a moment after each change.
class Autosaver : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(Document& document, QObject* parent = nullptr);

    void setOrigin(const Origin& origin) { origin_ = origin; }
    // Carries on in the file that the document was recovered from, so that it is never without one.
    void adopt(std::unique_ptr<RecoveryFile> file);
    // The window closes with the user's consent.
    void discard();

signals:
    void failed(const QString& why);

private:
    void save();

    Document& document_;
    Origin origin_;
    QTimer timer_;
    std::unique_ptr<RecoveryFile> file_;
    std::unique_ptr<BackgroundTask> task_;  // destroying it waits for a write that is under way
    bool warned_ = false;
};

}  // namespace nimscope
