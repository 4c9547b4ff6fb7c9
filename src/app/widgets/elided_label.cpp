#include "app/widgets/elided_label.h"

#include <QEvent>
#include <QPainter>

#include "app/window/glossary.h"

namespace nimscope {

ElidedLabel::ElidedLabel(QWidget* parent) : QLabel(parent) { setTextFormat(Qt::PlainText); }

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        setToolTip(fontMetrics().horizontalAdvance(text()) > width() ? withTermsExplained(text(), text())
                                                                     : QString());
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawText(rect(), static_cast<int>(alignment()),
                     fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

}  // namespace nimscope
