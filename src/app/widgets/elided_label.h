#pragma once

#include <QLabel>

namespace nimscope {

// One line of plain text. If it is too long it ends in "…", and its tooltip has all of it.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace nimscope
