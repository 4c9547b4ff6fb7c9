#include "app/dialogs/standard_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace nimscope {
namespace {

// A desktop starts a program in the folder that it is installed in, or in the root. No one keeps work there.
QString firstFolder() {
    const QDir here = QDir::current();
    const QString programs = QCoreApplication::applicationDirPath();
    if (here.isRoot() || here == QDir(programs) || here == QDir(programs + "/..")) {
        const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        return QFileInfo::exists(documents) ? documents : QDir::homePath();
    }
    return here.path();
}

QString lastFolder() { return QSettings().value("folder", firstFolder()).toString(); }

// A title such as "Week 3: Nim" cannot name a file on Windows.
QString allowedName(QString path) {
#ifdef _WIN32
    for (qsizetype at = path.lastIndexOf('/') + 1; at < path.size(); ++at) {
        if (QStringView(u"<>:\"\\|?*").contains(path[at])) {
            path[at] = ' ';
        }
    }
#endif
    return path;
}

QString choose(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().constFirst();
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
    return path;
}

}  // namespace

QString chooseFileToRead(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return choose(dialog);
}

QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& suggestion, const QString& suffix,
                          const QString& kind) {
    QFileDialog dialog(parent, title, QDir(lastFolder()).filePath(allowedName(suggestion) + '.' + suffix),
                       kind.section('(', 0, 0).trimmed() + " (*." + suffix + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return choose(dialog);
}

}  // namespace nimscope
