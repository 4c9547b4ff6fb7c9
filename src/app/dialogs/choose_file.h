#pragma once

#include <QString>

class QWidget;

// Both start in the folder that was used last, and return an empty path if the user cancels.
namespace nimscope {

[[nodiscard]] QString chooseFileToRead(QWidget* parent, const QString& title, const QString& filter);
// `suggestion` is a name or a path, without the suffix, which is added if the user types none.
[[nodiscard]] QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                                        const QString& suffix, const QString& kind);

}  // namespace nimscope
