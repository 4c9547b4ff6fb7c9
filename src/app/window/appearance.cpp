#include "app/window/appearance.h"

#include <QApplication>
#include <QFile>
#include <QSettings>
#include <QToolTip>
#include <algorithm>
#include <array>

#include "common/language.h"

namespace nimscope {
namespace {

constexpr qreal usualPoints = 10.5;

// The desktop's font, unless that is smaller than a projector or a board's captions can bear.
QFont baseFont() {
    static const QFont base = [] {
        QFont font = QApplication::font();
        font.setPointSizeF(std::max(font.pointSizeF(), usualPoints));
        if (font.family() == "Sans Serif" || font.family().startsWith("DejaVu")) {
            font.setFamily("Noto Sans");  // the desktop has no preference
        }
        return font;
    }();
    return base;
}

QString styleSheetFor(const Theme& theme, const QFont& font) {
    QFile file(":/window.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<QString, QColor>> colours{
        {"window", theme.window}, {"card", theme.card},
        {"border", theme.border}, {"text", theme.text},
        {"muted", theme.muted},   {"disabled", mix(theme.card, theme.text, 0.4F)},
        {"accent", theme.left},   {"accentFill", theme.accentFill},
        {"win", theme.win},       {"winFill", theme.winFill},
        {"error", theme.error},   {"errorFill", theme.errorFill}};
    for (const auto& [name, colour] : colours) {
        sheet.replace('@' + name + '@', colour.name());
    }
    sheet.replace("@iconSize@",
                  QString("%1px %2px").arg(qRound(font.pointSizeF() * 2.3)).arg(qRound(font.pointSizeF() * 1.9)));
    sheet.replace("@smallIconSize@", QString::number(qRound(font.pointSizeF() * 1.5)) + "px");
    return sheet.replace("@headlineSize@", QString::number(font.pointSizeF() * 1.4) + "pt");
}

}  // namespace

Theme currentTheme() { return Theme::of(QApplication::palette()); }

Appearance::Appearance(QObject* parent)
    : QObject(parent), colours_(static_cast<Colours>(std::clamp(QSettings().value("colours").toInt(), 0, 3))) {
    QApplication::setStyle("Fusion");
    apply();
}

void Appearance::setColours(Colours colours) {
    colours_ = colours;
    QSettings().setValue("colours", static_cast<int>(colours));
    apply();
}

void Appearance::setPresenting(std::optional<qreal> scale) {
    presenting_ = scale;
    apply();
}

void Appearance::changeTextSize(int steps) {
    if (presenting_) {
        presenting_ = std::clamp(*presenting_ + (0.1 * steps), 1.0, 4.0);
    } else {
        QSettings().setValue("textSize",
                             std::clamp(std::floor(QApplication::font().pointSizeF()) + steps, 8.0, 24.0));
    }
    apply();
}

void Appearance::apply() {
    QPalette unset;
    unset.setResolveMask(0);
    QApplication::setPalette(unset);  // back to the desktop's
    // Fusion's own grey is what Qt falls back on where the desktop has no palette.
    const bool plainDesktop = QApplication::palette().color(QPalette::Window) == QColor(0xefefef);
    if (colours_ == Colours::HighContrast) {
        QApplication::setPalette(Theme::highContrastPalette());
    } else if (colours_ == Colours::Dark) {
        QApplication::setPalette(Theme::darkPalette());
    } else if (colours_ == Colours::Light || plainDesktop) {
        QApplication::setPalette(Theme::lightPalette());
    }
    QFont font = baseFont();
    // DejaVu has the symbols, and is far quicker to load than a font for Chinese or Japanese.
    font.setFamilies(currentLanguage() == "en" ? QStringList{font.family(), "DejaVu Sans", cjkFontFamily()}
                                               : QStringList{font.family(), cjkFontFamily(), "DejaVu Sans"});
    font.setPointSizeF(presenting_ ? usualPoints * *presenting_
                                   : QSettings().value("textSize", font.pointSizeF()).toReal());
    QApplication::setFont(font);
    QToolTip::setPalette(QApplication::palette());
    QToolTip::setFont(font);
    refresh();
}

void Appearance::refresh() {
    if (const QString sheet = styleSheetFor(currentTheme(), QApplication::font()); sheet != qApp->styleSheet()) {
        qApp->setStyleSheet(sheet);
    }
    // A new style brings back the fonts that Windows and macOS have for menus, lists and messages. Those would not
    // grow for a projector, and setting the common font drops them.
    const QFont common = QApplication::font();
    if (std::ranges::any_of(std::array{"QMenu", "QListView", "QMessageBox"},
                            [&](const char* widget) { return QApplication::font(widget) != common; })) {
        QApplication::setFont(common);
    }
}

}  // namespace nimscope
