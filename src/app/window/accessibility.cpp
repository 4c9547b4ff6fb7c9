#include "app/window/accessibility.h"

#include <QAccessibleWidget>
#include <QWindow>

#include "app/boards/board_view.h"
#include "figures/charts/chart_view.h"

namespace nimscope {
namespace {

// A widget whose children are the parts that it paints. They are asked for afresh each time, so
// they cannot be stale, or tell an answer that has since been hidden.
class PaintedWidget final : public QAccessibleWidget, Pinned {
public:
    PaintedWidget(QAbstractScrollArea* widget, PaintedParts& parts, QAccessible::Role role)
        : QAccessibleWidget(widget, role), area_(widget), parts_(parts) {}

    ~PaintedWidget() override {
        for (const QAccessible::Id id : children_) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    [[nodiscard]] PaintedPart part(int index) const {
        return index < childCount() ? parts_.part(index) : PaintedPart();
    }
    [[nodiscard]] QAbstractScrollArea* area() const { return area_; }

    [[nodiscard]] int childCount() const override { return parts_.partCount(); }
    [[nodiscard]] QAccessibleInterface* child(int index) const override;

    [[nodiscard]] int indexOfChild(const QAccessibleInterface* child) const override {
        const auto id = std::ranges::find(children_, child, QAccessible::accessibleInterface);
        return id == children_.end() ? -1 : static_cast<int>(id - children_.begin());
    }

    [[nodiscard]] QAccessibleInterface* focusChild() const override {
        for (int index = 0; index < childCount() && area_->hasFocus(); ++index) {
            if (part(index).current) {
                return child(index);
            }
        }
        return nullptr;
    }

private:
    QAbstractScrollArea* area_;
    PaintedParts& parts_;
    mutable std::vector<QAccessible::Id> children_;
};

class Part final : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    Part(const PaintedWidget& owner, int index) : owner_(const_cast<PaintedWidget&>(owner)), index_(index) {}

    [[nodiscard]] bool isValid() const override { return owner_.isValid(); }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override { return owner_.window(); }
    [[nodiscard]] QAccessibleInterface* parent() const override { return &owner_; }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Name || kind == QAccessible::Description) {
            return kind == QAccessible::Name ? owner_.part(index_).name : owner_.part(index_).description;
        }
        return kind == QAccessible::Value ? owner_.part(index_).value : QString();
    }

    [[nodiscard]] QRect rect() const override {
        return owner_.part(index_).area.toRect().translated(owner_.area()->viewport()->mapToGlobal(QPoint()));
    }

    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State state;
        state.selectable = state.focusable = 1;
        state.selected = owner_.part(index_).current ? 1 : 0;
        state.focused = owner_.area()->hasFocus() ? state.selected : 0;
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }

    [[nodiscard]] QStringList actionNames() const override { return owner_.part(index_).actions.keys(); }
    [[nodiscard]] QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }

    void doAction(const QString& name) override {
        if (const std::function<void()> action = owner_.part(index_).actions.value(name)) {
            action();
        }
    }

private:
    PaintedWidget& owner_;
    int index_;
};

QAccessibleInterface* PaintedWidget::child(int index) const {
    if (index < 0 || index >= childCount()) {
        return nullptr;
    }
    while (std::ssize(children_) <= index) {
        children_.push_back(
            QAccessible::registerAccessibleInterface(new Part(*this, static_cast<int>(children_.size()))));
    }
    return QAccessible::accessibleInterface(children_[static_cast<std::size_t>(index)]);
}

QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object) {
    if (auto* board = qobject_cast<BoardView*>(object)) {
        return new PaintedWidget(board, *board, QAccessible::List);
    }
    auto* chart = qobject_cast<ChartView*>(object);
    return chart != nullptr ? new PaintedWidget(chart, *chart, QAccessible::Chart) : nullptr;
}

}  // namespace

void installAccessibility() { QAccessible::installFactory(interfaceFor); }

}  // namespace nimscope
