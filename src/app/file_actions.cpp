#include "app/file_actions.h"

#include <QDir>
#include <QFileInfo>
#include <QPushButton>
#include <QSettings>

#include "app/dialogs/choose_file.h"
#include "app/dialogs/message_box.h"
#include "common/files.h"
#include "common/wording.h"
#include "document/document_format.h"
#include "document/examples.h"

namespace nimscope {
namespace {

constexpr qsizetype mostRecentFiles = 8;

QStringList recentFiles() { return QSettings().value("recent").toStringList(); }

}  // namespace

FileActions::FileActions(Study& study, QWidget* window)
    : document_(study.document()), window_(window), autosaver_(document_) {
    connect(&autosaver_, &Autosaver::failed, &study, &Study::announced);
    connect(document_.undoStack(), &QUndoStack::cleanChanged, this,
            [this](bool clean) { window_->setWindowModified(!clean); });
    setPath({});
}

QString FileActions::displayName() const {
    return path_.isEmpty() ? tr("Untitled") : QFileInfo(path_).completeBaseName();
}

void FileActions::showTitle() {
    window_->setWindowTitle(displayName().replace("[*]", "[*][*]") + "[*] — Nimscope");
}

void FileActions::setPath(const QString& path) {
    path_ = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    autosaver_.setOrigin(path_);
    showTitle();
    if (!path_.isEmpty()) {
        QStringList recent = recentFiles();
        recent.removeAll(path_);
        recent.prepend(path_);
        QSettings().setValue("recent", recent.mid(0, mostRecentFiles));
    }
}

void FileActions::afterAsking(const std::function<void()>& discard) {
    if (document_.undoStack()->isClean()) {
        discard();
        return;
    }
    MessageBox question(QMessageBox::Question, tr("Save the changes to “%1”?").arg(displayName()),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question.setDefaultButton(QMessageBox::Save);
    question.button(QMessageBox::Discard)->setText(tr("&Discard"));
    const int answer = question.exec();
    if (answer == QMessageBox::Save) {
        save([this, discard] { afterAsking(discard); });  // asks again if there were edits meanwhile
    } else if (answer == QMessageBox::Discard) {
        discard();
    }
}

void FileActions::show(std::vector<Chapter> chapters) {
    afterAsking([this, chapters = std::move(chapters)] {
        document_.reset(chapters);
        setPath({});
    });
}

void FileActions::newDocument() { show({chapterOf(tr("Chapter 1"), {})}); }

void FileActions::chooseAndOpen() {
    const QString path =
        chooseFileToRead(window_, tr("Open"), tr("Nimscope documents (*.nimscope);;All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileActions::read(const QString& path, std::function<void(std::vector<Chapter>)> done) {
    reading_.run(
        QFileInfo(path).isFile() && QFileInfo(path).size() < 30'000, tr("Opening"),
        [path](const Job& job) { return readDocument(readFile(path, job), job); }, std::move(done),
        [this, path](const Error& error) {
            warn(window_, tr("%1 was not opened.\n\n%2").arg(path, asSentence(error.report())));
        });
}

// The question comes after the reading, so that a damaged file costs nothing.
void FileActions::open(const QString& path) {
    read(path, [this, path](std::vector<Chapter> chapters) {
        const bool wasModified = !document_.undoStack()->isClean();
        afterAsking([this, path, wasModified, chapters = std::move(chapters)] {
            if (wasModified && document_.undoStack()->isClean() && QFileInfo(path) == QFileInfo(path_)) {
                return;  // the user has just saved over what was read
            }
            document_.reset(chapters);
            setPath(path);
        });
    });
}

void FileActions::save(const std::function<void()>& then) {
    if (path_.isEmpty()) {
        saveAs(then);
    } else {
        saveTo(path_, then);
    }
}

void FileActions::saveAs(const std::function<void()>& then) {
    const QString suggestion = path_.isEmpty() ? displayName() : QFileInfo(path_).dir().filePath(displayName());
    const QString path =
        chooseFileToWrite(window_, tr("Save as"), suggestion, "nimscope", tr("Nimscope documents"));
    if (!path.isEmpty()) {
        saveTo(path, then);
    }
}

void FileActions::saveTo(const QString& path, const std::function<void()>& then) {
    const std::vector<Chapter>& chapters = document_.chapters();
    const bool light = std::ranges::all_of(chapters, [](const Chapter& chapter) {
        return chapter.history.start().isLight() && chapter.history.record().nodes.size() < 1000;
    });
    writing_.run(
        light && !writing_.busy(), tr("Saving"),
        [path, chapters](const Job& job) {
            writeFile(path, contentOf(writeDocument(chapters, job)), job);
            return true;
        },
        [this, path, then, revision = document_.revision(), opening = document_.opening()](bool) {
            if (opening != document_.opening()) {
                return;  // another document has been opened since
            }
            setPath(path);
            if (revision == document_.revision()) {
                document_.undoStack()->setClean();
            } else {
                document_.undoStack()->resetClean();
            }
            if (then) {
                then();
            }
        },
        [this, path](const Error& error) {
            warn(window_, tr("%1 was not saved: %2.\n\nAny earlier file of that name is unchanged, and your work "
                             "is still open.")
                              .arg(path, toQString(error.report())));
        });
}

bool FileActions::mayClose() {
    if (!closing_) {
        afterAsking([this] {
            closing_ = true;
            autosaver_.discard();
            QMetaObject::invokeMethod(window_, &QWidget::close, Qt::QueuedConnection);
        });
    }
    return closing_;
}

void FileActions::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
    }
}

void FileActions::offerRecovery() {
    for (std::unique_ptr<RecoveryFile>& found : RecoveryFile::abandoned()) {
        const QString origin = found->origin();
        MessageBox question(QMessageBox::Question,
                            tr("Nimscope stopped before “%1” was saved. Recover the work as it was at %2?")
                                .arg(origin.isEmpty() ? tr("Untitled") : origin,
                                     QLocale().toString(found->time(), QLocale::ShortFormat)),
                            QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, window_);
        question.button(QMessageBox::Open)->setText(tr("&Recover"));
        question.button(QMessageBox::Discard)->setText(tr("&Discard"));
        question.button(QMessageBox::Cancel)->setText(tr("&Later"));
        question.setDefaultButton(QMessageBox::Open);
        const int answer = question.exec();
        if (answer == QMessageBox::Discard) {
            found->remove();
        } else if (answer == QMessageBox::Open) {
            const auto file = std::make_shared<std::unique_ptr<RecoveryFile>>(std::move(found));
            read((*file)->path(), [this, file, origin](std::vector<Chapter> chapters) {
                afterAsking([this, file, origin, chapters = std::move(chapters)] {
                    document_.reset(chapters);
                    setPath(origin);
                    document_.undoStack()->resetClean();
                    autosaver_.adopt(std::move(*file));
                });
            });
            return;  // any others wait for the next window
        }
    }
}

}  // namespace nimscope
