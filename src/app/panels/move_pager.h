#pragma once

#include "app/widgets/form.h"
#include "model/core/move_set.h"

namespace nimscope {
namespace Ui {
class MovePager;
}

// Turns the pages of the list of moves. They count from 0 here, and from 1 on the screen.
class MovePager : public QWidget {
    Q_OBJECT

public:
    explicit MovePager(QWidget* parent = nullptr);

    void setPage(MoveCount page, MoveCount last);

signals:
    // A typed one may be out of range.
    void pageWanted(nimscope::MoveCount page);

private:
    void takeTypedPage();

    UiForm<Ui::MovePager> ui_;
    MoveCount page_ = 0;
    MoveCount last_ = 0;
};

}  // namespace nimscope
