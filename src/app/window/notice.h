#pragma once

#include <QFrame>
#include <QTimer>
#include <vector>

#include "app/widgets/form.h"
#include "document/background_task.h"

namespace nimscope {
// Floats over the bottom of its parent. It shows long work with its progress and Cancel, or a message.
class Notice : public QFrame {
    Q_OBJECT

public:
    Notice(QWidget* parent, const std::vector<BackgroundTask*>& watched);

    void watch(BackgroundTask* task);
    void say(const QString& text);
    // The first of the watched tasks that is busy, or null.
    [[nodiscard]] BackgroundTask* busyTask() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void place();

    UiForm<Ui::Notice> ui_;
    std::vector<BackgroundTask*> tasks_;
    QString message_;
    QTimer messageTimer_;
    QTimer ticks_;  // progress is drawn on each tick, so brief work shows nothing
};

}  // namespace nimscope
