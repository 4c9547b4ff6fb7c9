#pragma once

#include <QWidget>

#include "model/explain/explanation.h"

namespace nimscope {

// The picture of one step of the reasoning. It is as tall as its width makes it.
class StepView : public QWidget {
    Q_OBJECT

public:
    using Picture = decltype(Step::picture);

    explicit StepView(QWidget* parent = nullptr);

    void setPicture(Picture picture);
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Picture picture_;
};

}  // namespace nimscope
