#pragma once

#include <QLabel>

#include "document/study.h"

namespace nimscope {

// What stands below the verdict of a position that is too large to analyse: a winning move, or the guessed rule.
class ForecastNote : public QLabel {
    Q_OBJECT

public:
    explicit ForecastNote(QWidget* parent);

    // It hides itself while there is nothing to say, or nothing may be revealed.
    void follow(const Study& study);
};

}  // namespace nimscope
