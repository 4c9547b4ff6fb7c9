#include "app/dialogs/range_dialog.h"

#include "common/wording.h"
#include "ui_range_dialog.h"

namespace nimscope {

RangeDialog::RangeDialog(std::shared_ptr<const Chart> chart, View view, const Plot& plot, QWidget* parent)
    : TypingDialog(parent), ui_(std::make_unique<Ui::RangeDialog>()), chart_(std::move(chart)), view_(view) {
    ui_->setupUi(this);
    ui_->xLabel->setText(chart_->rangeTitle().isEmpty() ? plot.x.title : chart_->rangeTitle());
    ui_->yLabel->setText(plot.y.title);
    ui_->x->setRange(view.x);
    ui_->y->setRange(view.y);
    ui_->ranges->setRowVisible(1, chart_->isMap());
    ui_->error->hide();
    ui_->x->setFocus(Qt::TabFocusReason);
    connect(ui_->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &TypingDialog::dismiss);
}

RangeDialog::~RangeDialog() = default;

void RangeDialog::accept() {
    try {
        view_ = {ui_->x->range(), ui_->y->range()};
        chart_->check(view_);
        QDialog::accept();
    } catch (const Error& error) {
        ui_->error->setText(asSentence(error.report()));
        ui_->error->show();
        adjustSize();
    }
}

}  // namespace nimscope
