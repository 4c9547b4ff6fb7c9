#include "app/panels/move_pager.h"

#include <QRegularExpressionValidator>

#include "common/wording.h"
#include "ui_move_pager.h"

namespace nimscope {

MovePager::MovePager(QWidget* parent) : QWidget(parent), ui_(this) {
    ui_->page->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,30}"), this));
    ui_.onLanguageChange(this, [this] { setPage(page_, last_); });
    connect(ui_->first, &QToolButton::clicked, this, [this] { emit pageWanted(0); });
    connect(ui_->previous, &QToolButton::clicked, this, [this] { emit pageWanted(page_ - 1); });
    connect(ui_->next, &QToolButton::clicked, this, [this] { emit pageWanted(page_ + 1); });
    connect(ui_->last, &QToolButton::clicked, this, [this] { emit pageWanted(last_); });
    connect(ui_->page, &QLineEdit::returnPressed, this, &MovePager::takeTypedPage);
}

void MovePager::setPage(MoveCount page, MoveCount last) {
    page_ = page;
    last_ = last;
    ui_->page->setText(typeset(page + 1));
    ui_->pages->setText(tr("of %1").arg(typeset(last + 1)));
    // A long number leaves room for only one of the two.
    ui_->pages->setVisible(last < 10'000'000);
    ui_->page->setToolTip(ui_->pages->text());
    ui_->first->setEnabled(page > 0);
    ui_->previous->setEnabled(page > 0);
    ui_->next->setEnabled(page < last);
    ui_->last->setEnabled(page < last);
}

void MovePager::takeTypedPage() {
    MoveCount typed = 0;
    for (const QChar digit : ui_->page->text()) {
        typed = (typed * 10) + digit.digitValue();
    }
    emit pageWanted(typed - 1);
}

}  // namespace nimscope
