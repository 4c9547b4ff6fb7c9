#include "common/figure_settings.h"

#include <QLocale>
#include <QRegularExpression>
#include <array>

#include "model/support/scanner.h"

namespace nimscope {
namespace {

double perInch(Length::Unit unit, int dpi) {
    return std::array{25.4, 1.0, static_cast<double>(dpi)}[static_cast<std::size_t>(unit)];
}

}  // namespace

Length Length::parse(const QString& text) {
    static const QRegularExpression pattern("^\\s*([0-9]{1,7}(?:\\.[0-9]+)?)\\s*(mm|cm|in|pt|px)\\s*$");
    const QRegularExpressionMatch match = pattern.match(text.toLower());
    const double amount = match.captured(1).toDouble();
    if (!match.hasMatch() || amount < 0.001) {
        throw badInput(expectedButFound(phrase("Figure", "a length with its unit, such as 85mm, 3.5in or 1200px"),
                                        text.toStdString()));
    }
    const QString unit = match.captured(2);
    if (unit == "px") {
        return {amount, Unit::Pixels};
    }
    if (unit == "in" || unit == "pt") {
        return {unit == "in" ? amount : amount / 72, Unit::Inches};
    }
    return {unit == "mm" ? amount : amount * 10, Unit::Millimetres};
}

QString Length::toText() const {
    return QString::number(amount, 'f', QLocale::FloatingPointShortest) +
           std::array{"mm", "in", "px"}[static_cast<std::size_t>(unit)];
}

double Length::inches(int dpi) const { return amount / perInch(unit, dpi); }

Length Length::convertedTo(Unit other, int dpi) const {
    return other == unit ? *this : Length{inches(dpi) * perInch(other, dpi), other};
}

}  // namespace nimscope
