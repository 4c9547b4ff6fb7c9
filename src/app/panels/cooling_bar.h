#pragma once

#include <QWidget>

#include "document/study.h"
#include "figures/charts/thermograph_chart.h"

class QLabel;
class QSlider;
class QToolButton;

namespace nimscope {

class ElidedLabel;

// The slider over a thermograph, and what its game becomes when it is cooled so far.
class CoolingBar : public QWidget {
    Q_OBJECT

public:
    CoolingBar(Study& study, QWidget* parent);

    [[nodiscard]] BackgroundTask& task() { return task_; }
    void followInTabOrder(QWidget* before);
    // Cools the chart, which is null if there is nothing to cool. Another game starts again from 0.
    void follow(CoolingChart* chart);
    [[nodiscard]] bool hasGame() const { return !steps_.empty(); }

signals:
    void temperatureChosen();

private:
    void retranslate();
    void cool();
    void showResult(const Message& words, std::shared_ptr<const Value> cooled);
    void copy();

    Study& study_;
    Position position_;
    std::optional<CellRef> term_;
    std::shared_ptr<const Value> game_;
    std::shared_ptr<const Value> cooled_;  // null until it is known
    Message words_;
    std::vector<Number> steps_;
    QLabel* caption_;
    QSlider* slider_;
    ElidedLabel* result_;
    QToolButton* copy_;
    BackgroundTask task_{study_.budget()};
};

}  // namespace nimscope
