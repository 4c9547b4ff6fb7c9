#pragma once

#include <QFrame>
#include <QTimer>
#include <memory>
#include <vector>

#include "document/background_task.h"

namespace nimscope {
namespace Ui {
class Notice;
}

// Floats over the bottom of its parent. It shows long work with its progress and Cancel, or a message.
class Notice : public QFrame {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent);
    ~Notice() override;

    void watch(BackgroundTask& task);
    void say(const QString& text);
    // The first of the watched tasks that is busy, or null.
    [[nodiscard]] BackgroundTask* busyTask() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void place();

    std::unique_ptr<Ui::Notice> ui_;
    std::vector<BackgroundTask*> tasks_;
    QString message_;
    QTimer messageTimer_;
    QTimer ticks_;  // progress is drawn on each tick, so brief work shows nothing
};

}  // namespace nimscope
