#pragma once

#include <QMessageBox>

namespace nimscope {

// A message box that never takes a file's name, or its content, for HTML.
class MessageBox : public QMessageBox {
public:
    MessageBox(Icon icon, const QString& text, StandardButtons buttons, QWidget* parent)
        : QMessageBox(icon, QStringLiteral("Nimscope"), text, buttons, parent) {
        setTextFormat(Qt::PlainText);
    }
};

inline void warn(QWidget* parent, const QString& text) {
    MessageBox(QMessageBox::Warning, text, QMessageBox::Ok, parent).exec();
}

[[nodiscard]] QString chooseFileToRead(QWidget* parent, const QString& title, const QString& filter);
// `suggestion` is a name or a path, without the suffix, which is added if the user types none.
[[nodiscard]] QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                                        const QString& suffix, const QString& kind);

}  // namespace nimscope
