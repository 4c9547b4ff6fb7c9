#include "app/widgets/lazy_panel.h"

#include <QBoxLayout>
#include <QEvent>

namespace nimscope {

void LazyPanel::setVisible(bool visible) {
    wanted_ = visible;
    if (visible && make_) {
        panel();
    }
    QWidget::setVisible(visible);
}

void LazyPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange && panel_ != nullptr) {
        panel_->setAccessibleName(accessibleName());
    }
    QWidget::changeEvent(event);
}

void LazyPanel::adopt(QWidget* panel) {
    panel_ = panel;
    panel->setObjectName(objectName());
    panel->setAccessibleName(accessibleName());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(panel);
    // New widgets join the tab order at its end, and only one that takes the focus can be named as their place.
    setFocusPolicy(Qt::TabFocus);
    QWidget* previous = this;
    for (QWidget* part : findChildren<QWidget*>()) {
        if ((part->focusPolicy() & Qt::TabFocus) != 0 && part->window() == window()) {
            setTabOrder(std::exchange(previous, part), part);
        }
    }
    setFocusPolicy(Qt::NoFocus);
    setFocusProxy(panel);
}

}  // namespace nimscope
