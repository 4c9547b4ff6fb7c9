#include "app/dialogs/dialogs.h"
#include "app/dialogs/typing_dialog.h"
#include "common/wording.h"
#include "ui_range_dialog.h"

namespace nimscope {

std::optional<View> askForView(const Chart& chart, View view, const Plot& plot, QWidget* parent) {
    TypingDialog dialog(parent);
    Ui::RangeDialog ui;
    ui.setupUi(&dialog);
    ui.xLabel->setText(chart.rangeTitle().isEmpty() ? plot.x.title.spoken() : chart.rangeTitle());
    ui.yLabel->setText(plot.y.title.spoken());
    ui.x->setRange(view.x);
    ui.y->setRange(view.y);
    ui.ranges->setRowVisible(1, chart.isMap());
    ui.error->hide();
    ui.x->setFocus(Qt::TabFocusReason);
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, &dialog, &TypingDialog::dismiss);
    QObject::connect(ui.buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            view = {ui.x->range(), ui.y->range()};
            chart.check(view);
            dialog.accept();
        } catch (const Error& error) {
            ui.error->setText(asSentence(error.report()));
            ui.error->show();
            dialog.adjustSize();
        }
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(view) : std::nullopt;
}

}  // namespace nimscope
