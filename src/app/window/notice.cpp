#include "app/window/notice.h"

#include <QEvent>
#include <QShortcut>

#include "ui_notice.h"

namespace nimscope {

using namespace std::chrono_literals;

Notice::Notice(QWidget* parent, const std::vector<BackgroundTask*>& watched) : QFrame(parent), ui_(this) {
    hide();
    parent->installEventFilter(this);
    messageTimer_.setSingleShot(true);
    connect(&ticks_, &QTimer::timeout, this, &Notice::refresh);
    connect(&messageTimer_, &QTimer::timeout, this, [this] { say({}); });
    connect(ui_->button, &QToolButton::clicked, this, [this] {
        if (BackgroundTask* task = busyTask(); task != nullptr && message_.isEmpty()) {
            task->cancel();
        }
        say({});
    });
    new QShortcut(QKeySequence::Cancel, this, ui_->button, &QToolButton::click);
    for (BackgroundTask* task : watched) {
        watch(task);
    }
}

void Notice::watch(BackgroundTask* task) {
    tasks_.push_back(task);
    connect(task, &BackgroundTask::busyChanged, this, [this, task] { task->busy() ? ticks_.start() : refresh(); });
    connect(task, &QObject::destroyed, this, [this, task] { std::erase(tasks_, task); });
    ticks_.start(200ms);  // it may be busy already
}

void Notice::say(const QString& text) {
    message_ = text;
    messageTimer_.start(4s + (60ms * text.size()));
    if (text.isEmpty()) {
        messageTimer_.stop();
    }
    refresh();
}

BackgroundTask* Notice::busyTask() const {
    const auto task = std::ranges::find_if(tasks_, &BackgroundTask::busy);
    return task == tasks_.end() ? nullptr : *task;
}

void Notice::refresh() {
    if (busyTask() == nullptr) {
        ticks_.stop();
    }
    const BackgroundTask* task = message_.isEmpty() ? busyTask() : nullptr;
    ui_->progress->setValue(task != nullptr ? task->percent() : 0);
    ui_->text->setText(task != nullptr ? task->label() : message_);
    ui_->progress->setVisible(task != nullptr);
    ui_->button->setText(task != nullptr ? tr("Cancel") : tr("Close"));
    setVisible(!ui_->text->text().isEmpty());
    place();
}

void Notice::place() {
    const int unit = fontMetrics().height();
    const int wanted =
        fontMetrics().horizontalAdvance(ui_->text->text()) + ((ui_->progress->isHidden() ? 7 : 15) * unit);
    const int share = parentWidget()->isWindow() ? parentWidget()->width() * 2 / 3 : parentWidget()->width() / 4;
    const int width = std::min({wanted, std::max(share - unit, 15 * unit), parentWidget()->width() - (2 * unit)});
    const int height = std::max(heightForWidth(width), minimumSizeHint().height());
    // In a corner, clear of the board and the chart, or of a dialog's buttons.
    setGeometry(parentWidget()->width() - width - (unit / 2),
                parentWidget()->isWindow() ? unit / 2 : parentWidget()->height() - height - (unit / 2), width,
                height);
    raise();
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && isVisible()) {
        place();
    }
    return false;
}

}  // namespace nimscope
