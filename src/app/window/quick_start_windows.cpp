#ifdef _WIN32

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

#include "app/window/quick_start.h"

namespace nimscope {

QuickStart::QuickStart() = default;

// Windows lists its own fonts quickly, but lacks those of the figures. They must be there before text is measured.
std::jthread QuickStart::listFonts() {
    const QDir fonts(QCoreApplication::applicationDirPath() + "/../share/nimscope/fonts");
    for (const QFileInfo& font : fonts.entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(font.absoluteFilePath());
    }
    return {};
}

}  // namespace nimscope

#endif
