#include "app/widgets/lazy_panel.h"

#include <QBoxLayout>
#include <QEvent>

namespace nimscope {
namespace {

// New widgets join the tab order at its end. This puts them behind `place`, which holds them.
void gatherTabOrder(QWidget& place) {
    QWidgetList parts = QWidgetList{&place} + place.findChildren<QWidget*>();
    parts.removeIf(
        [&](const QWidget* part) { return part->window() != place.window() || part->focusProxy() != nullptr; });
    // Qt moves only those that take the focus, but the others may be places themselves.
    std::vector<Qt::FocusPolicy> policies;
    for (QWidget* part : parts) {
        policies.push_back(part->focusPolicy());
        part->setFocusPolicy(Qt::TabFocus);
    }
    for (qsizetype index = 1; index < parts.size(); ++index) {
        QWidget::setTabOrder(parts[index - 1], parts[index]);
    }
    for (qsizetype index = 0; index < parts.size(); ++index) {
        parts[index]->setFocusPolicy(policies[static_cast<std::size_t>(index)]);
    }
}

}  // namespace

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
    QWidget* proxy = panel->focusProxy();
    panel->setFocusProxy(nullptr);  // it would stand in for the panel in the tab order
    gatherTabOrder(*this);
    panel->setFocusProxy(proxy);
    setFocusProxy(panel);
}

}  // namespace nimscope
