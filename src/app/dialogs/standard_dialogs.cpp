#include "app/dialogs/standard_dialogs.h"

#include <QFileDialog>
#include <QSettings>

namespace nimscope {
namespace {

QString lastFolder() { return QSettings().value("folder", QDir::currentPath()).toString(); }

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
