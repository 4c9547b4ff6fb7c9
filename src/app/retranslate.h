#pragma once

#include <QEvent>
#include <QWidget>
#include <functional>

namespace nimscope {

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

}  // namespace nimscope
