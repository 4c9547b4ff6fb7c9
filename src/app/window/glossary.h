#pragma once

#include <QPoint>
#include <QString>

class QWidget;

// What the symbols and terms on the screen mean.
namespace nimscope {

// Returns a tooltip that explains those in `text`, after `plain`. It is empty if there is nothing to say.
[[nodiscard]] QString withTermsExplained(const QString& plain, const QString& text);
// Returns what a widget shows at one of its points.
[[nodiscard]] QString textAt(QWidget& widget, QPoint point);
// Returns a page with those that the window shows now, and then all the others.
[[nodiscard]] QString glossaryPage(QWidget& window);

}  // namespace nimscope
