#include "figures/export/fonts.h"

#include <QFontDatabase>
#include <QRegularExpression>

#include "common/language.h"
#include "model/support/error.h"

namespace nimscope {

FontStyle styleOfFont(const QString& family) {
    static const QRegularExpression mono("mono|courier|consol|menlo|code",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression sans("^$|sans|arial|helvetica|gothic|verdana|calibri|segoe|roboto|hei",
                                         QRegularExpression::CaseInsensitiveOption);
    if (family.contains(mono)) {
        return FontStyle::Mono;
    }
    return family.contains(sans) ? FontStyle::Sans : FontStyle::Serif;
}

Typeface exportTypeface(const QString& family) {
    constexpr int unitsPerEm = 25;  // Qt takes font sizes in whole pixels, so it is large enough to subdivide
    QStringList families =
        std::array{QStringList{"Noto Serif", "DejaVu Serif"}, QStringList{"Noto Sans"},
                   QStringList{"DejaVu Sans Mono"}}[static_cast<std::size_t>(styleOfFont(family))];
    if (!QStringList{"", "serif", "sans", "sans-serif", "mono", "monospace"}.contains(family,
                                                                                      Qt::CaseInsensitive)) {
        if (!QFontDatabase::hasFamily(family)) {
            throw badInput(
                phrase("Figure", "no font named \"%1\" is installed; serif, sans-serif and monospace always work")
                    .with(userText(family.toStdString())));
        }
        families.prepend(family);
    }
    families << "DejaVu Sans";
    if (styleOfFont(family) == FontStyle::Serif) {
        families << cjkFontFamily().replace("Sans", "Serif");
    }
    families << cjkFontFamily();
    families.removeDuplicates();
    QFont font;
    font.setFamilies(families);
    font.setPixelSize(unitsPerEm);
    font.setWeight(QFont::Normal);
    font.setItalic(false);
    font.setHintingPreference(QFont::PreferNoHinting);  // hinted widths would not scale
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    // Any letter spacing turns off the optional ligatures, so that "first" can be found in a PDF. Arabic still
    // joins.
    font.setLetterSpacing(QFont::PercentageSpacing, 100);
    return Typeface(font);
}

}  // namespace nimscope
