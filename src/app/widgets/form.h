#pragma once

#include <QEvent>
#include <QWidget>
#include <functional>

namespace nimscope {

namespace Ui {
class ChartPanel;
class ExportDialog;
class FigureForm;
class HistoryPanel;
class MoveList;
class Notice;
class PlayBar;
class PositionBar;
class RangeEdit;
class RuleEditor;
class SequenceBar;
class VerdictBar;
class WhyPanel;
}  // namespace Ui

// Calls `retranslate` whenever the language changes, for as long as the widget lives.
inline void onLanguageChange(QWidget* widget, std::function<void()> retranslate) {
    class Watcher final : public QObject {
    public:
        Watcher(QWidget* widget, std::function<void()> action) : QObject(widget), action_(std::move(action)) {}

        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::LanguageChange) {
                action_();
            }
            return false;
        }

    private:
        std::function<void()> action_;
    };
    widget->installEventFilter(new Watcher(widget, std::move(retranslate)));
}

// The widgets that a file in ui/ lays out in their owner. Only the owner's source file needs their definition.
template <typename Widgets>
class UiForm {
public:
    explicit UiForm(auto* owner) : widgets_(std::make_shared<Widgets>()) { widgets_->setupUi(owner); }

    Widgets* operator->() const { return widgets_.get(); }
    // Has the form's own texts follow the language, and calls `then` for all others.
    void onLanguageChange(auto* owner, std::function<void()> then) const {
        nimscope::onLanguageChange(owner, [this, owner, then = std::move(then)] {
            widgets_->retranslateUi(owner);
            then();
        });
    }

private:
    std::shared_ptr<Widgets> widgets_;
};

}  // namespace nimscope
