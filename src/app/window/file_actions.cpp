#include "app/window/file_actions.h"

#include <QDir>
#include <QFileInfo>
#include <QPushButton>
#include <QSettings>

#include "app/dialogs/standard_dialogs.h"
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
    : document_(study.document()), window_(window), autosaver_(document_), reading_(study.budget()) {
    connect(&autosaver_, &Autosaver::failed, &study, &Study::announced);
    connect(document_.undoStack(), &QUndoStack::cleanChanged, this,
            [this](bool clean) { window_->setWindowModified(!clean); });
    setOrigin({});
}

QString FileActions::name() const {
    return origin_.path.isEmpty() ? name_ : QFileInfo(origin_.path).completeBaseName();
}

void FileActions::rename(const QString& name) {
    name_ = name;
    showTitle();
}

QString FileActions::displayName() const { return name().isEmpty() ? tr("Untitled") : name(); }

void FileActions::showTitle() {
    window_->setWindowTitle(displayName().replace("[*]", "[*][*]") + "[*] — Nimscope");
}

void FileActions::setOrigin(const Origin& origin) {
    origin_ = {origin.path.isEmpty() ? QString() : QFileInfo(origin.path).absoluteFilePath(), origin.digest};
    autosaver_.setOrigin(origin_);
    showTitle();
    if (!path().isEmpty()) {
        QStringList recent = recentFiles();
        recent.removeAll(path());
        recent.prepend(path());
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

void FileActions::show(std::vector<Chapter> chapters, const QString& name) {
    show({std::move(chapters)}, name, [] {});
}

void FileActions::show(const Contents& contents, const QString& name, const std::function<void()>& then) {
    afterAsking([this, name, contents, then] {
        document_.reset(contents);
        name_ = name;
        setOrigin({});
        then();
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

void FileActions::read(const QString& path, std::function<void(Contents, Origin)> done) {
    reading_.run(
        QFileInfo(path).isFile() && QFileInfo(path).size() < 30'000, tr("Opening"),
        [path](const Job& job) {
            std::string bytes = readFile(path, job);
            const Origin origin{path, digestOf(bytes)};
            return std::pair(readDocument(std::move(bytes), job), origin);
        },
        [done = std::move(done)](auto result) { std::apply(done, std::move(result)); },
        [this, path](const Error& error) {
            warn(window_, tr("%1 was not opened.\n\n%2").arg(path, asSentence(error.report())));
        });
}

// The question comes after the reading, so that a damaged file costs nothing.
void FileActions::open(const QString& path) {
    read(path, [this](Contents contents, const Origin& origin) {
        const bool wasModified = !document_.undoStack()->isClean();
        afterAsking([this, origin, wasModified, contents = std::move(contents).atQuestions()] {
            if (wasModified && document_.undoStack()->isClean() &&
                QFileInfo(origin.path) == QFileInfo(origin_.path)) {
                return;  // the user has just saved over what was read
            }
            document_.reset(contents);
            setOrigin(origin);
        });
    });
}

void FileActions::save(const std::function<void()>& then) {
    if (origin_.path.isEmpty()) {
        saveAs(then);
    } else {
        saveTo(origin_.path, then);
    }
}

void FileActions::saveAs(const std::function<void()>& then) {
    const QString suggestion = origin_.path.isEmpty() ? displayName().replace('/', ' ')
                                                      : QFileInfo(origin_.path).dir().filePath(displayName());
    const QString path =
        chooseFileToWrite(window_, tr("Save as"), suggestion, "nimscope", tr("Nimscope documents"));
    if (!path.isEmpty()) {
        saveTo(path, then);
    }
}

void FileActions::write(const QString& path, bool overwrite, const std::function<void()>& then) {
    nextSave_ = {};
    if (writing_.busy()) {
        // Until that save reports, its own file would look like a change from outside.
        nextSave_ = [=, this, opening = document_.opening()] {
            if (opening == document_.opening()) {
                write(path, overwrite, then);
            }
        };
        return;
    }
    const std::vector<Chapter>& chapters = document_.chapters();
    const bool light = std::ranges::all_of(chapters, [](const Chapter& chapter) {
        return chapter.history.start().isLight() && chapter.history.record().nodes.size() < 1000;
    });
    const bool guarded = !overwrite && !origin_.path.isEmpty() && QFileInfo(path) == QFileInfo(origin_.path);
    writing_.run(
        light, tr("Saving"),
        [path, contents = document_.contents(), guarded,
         known = origin_.digest](const Job& job) -> std::optional<Origin> {
            std::string bytes = writeDocument(Contents(contents).atQuestions(), job);
            Origin saved{path, digestOf(bytes)};
            if (guarded && QFileInfo(path).isFile() &&
                !QList{known, saved.digest}.contains(digestOf(readFile(path, job)))) {
                return std::nullopt;
            }
            writeFile(path, contentOf(std::move(bytes)), job);
            return saved;
        },
        [this, then, revision = document_.revision(),
         opening = document_.opening()](const std::optional<Origin>& saved) {
            const bool stillOpen = opening == document_.opening();
            if (stillOpen && !saved) {
                resolveConflict(then);
                return;
            }
            if (stillOpen) {
                setOrigin(*saved);
                if (revision == document_.revision()) {
                    document_.undoStack()->setClean();
                } else {
                    document_.undoStack()->resetClean();
                }
            }
            if (nextSave_) {
                std::exchange(nextSave_, {})();
            }
            if (stillOpen && then) {
                then();
            }
        },
        [this, path](const Error& error) {
            warn(window_, tr("%1 was not saved: %2.\n\nAny earlier file of that name is unchanged, and your work "
                             "is still open.")
                              .arg(path, toQString(error.report())));
        });
}

void FileActions::resolveConflict(const std::function<void()>& then) {
    MessageBox question(QMessageBox::Warning,
                        tr("“%1” has been changed outside this window.\n\nSave as keeps both versions. Overwrite "
                           "loses the changes in the file. Reload loses the changes made here.")
                            .arg(QFileInfo(path()).fileName()),
                        QMessageBox::Save | QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question.button(QMessageBox::Save)->setText(tr("Save &as…"));
    question.button(QMessageBox::Yes)->setText(tr("&Overwrite"));
    question.button(QMessageBox::Discard)->setText(tr("&Reload"));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer == QMessageBox::Save) {
        saveAs(then);
    } else if (answer == QMessageBox::Yes) {
        write(path(), true, then);
    } else if (answer == QMessageBox::Discard) {
        reload();
    }
}

void FileActions::reload() {
    read(path(), [this, revision = document_.revision()](Contents contents, const Origin& origin) {
        const auto replace = [this, origin, chapters = std::move(contents).atQuestions().chapters] {
            document_.reset({chapters, document_.currentIndex()});
            setOrigin(origin);
        };
        // The user has given up the earlier changes, but not any made while the file was being read.
        revision == document_.revision() ? replace() : afterAsking(replace);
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
        const Origin origin = found->origin();
        MessageBox question(QMessageBox::Question,
                            tr("Nimscope stopped before “%1” was saved. Recover the work as it was at %2?")
                                .arg(origin.path.isEmpty() ? tr("Untitled") : origin.path,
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
            read((*file)->path(), [this, file, origin](Contents contents, const Origin& /*copy*/) {
                afterAsking([this, file, origin, contents = std::move(contents)] {
                    document_.reset(contents);
                    setOrigin(origin);
                    document_.undoStack()->resetClean();
                    autosaver_.adopt(std::move(*file));
                });
            });
            return;  // any others wait for the next window
        }
    }
}

}  // namespace nimscope
