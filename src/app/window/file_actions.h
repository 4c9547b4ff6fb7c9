#pragma once

#include <QMenu>
#include <functional>

#include "document/recovery.h"
#include "document/study.h"

namespace nimscope {

// The document's life on disk: new, open, save, recent files and recovery. Nothing here drops unsaved
// work or saves over someone else's without asking, and a file that cannot be read leaves the open document as it
// is.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Study& study, QWidget* window);

    [[nodiscard]] BackgroundTask& readTask() { return reading_; }
    [[nodiscard]] BackgroundTask& writeTask() { return writing_; }
    // Empty until the document is first saved.
    [[nodiscard]] const QString& path() const { return origin_.path; }

    void showTitle();
    void newDocument();
    void chooseAndOpen();
    void open(const QString& path);
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void saveTo(const QString& path, const std::function<void()>& then = {}) { write(path, false, then); }
    void fillRecentMenu(QMenu& menu);
    void offerRecovery();
    // Shows chapters that have no file of their own, under that name.
    void show(std::vector<Chapter> chapters, const QString& name = {});
    // `then` is called once they are up, which is never if the user would rather keep what is open.
    void show(const Contents& contents, const QString& name, const std::function<void()>& then);
    // That of the file, or of the lesson. Empty if there is neither.
    [[nodiscard]] QString name() const;
    void rename(const QString& name);
    // False if the window must stay open. If that is only to save, it is closed again afterwards.
    [[nodiscard]] bool mayClose();

private:
    void afterAsking(const std::function<void()>& discard);
    void read(const QString& path, std::function<void(Contents, Origin)> done);
    // Asks before it replaces the document's own file, if that has changed, unless told to `overwrite`.
    void write(const QString& path, bool overwrite, const std::function<void()>& then);
    void resolveConflict(const std::function<void()>& then);
    void reload();
    void setOrigin(const Origin& origin);
    [[nodiscard]] QString displayName() const;

    Document& document_;
    QWidget* window_;
    Origin origin_;
    QString name_;                    // until there is a file
    std::function<void()> nextSave_;  // waits for the save that is under way
    bool closing_ = false;
    Autosaver autosaver_;
    BackgroundTask reading_;
    BackgroundTask writing_;
};

}  // namespace nimscope
