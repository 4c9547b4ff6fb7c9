#include "app/dialogs/range_edit.h"

#include "model/support/scanner.h"
#include "ui_range_edit.h"

namespace nimscope {

RangeEdit::RangeEdit(QWidget* parent) : QWidget(parent), ui_(this) {
    setFocusProxy(ui_->from);
    connect(ui_->from, &QLineEdit::textEdited, this, &RangeEdit::edited);
    connect(ui_->to, &QLineEdit::textEdited, this, &RangeEdit::edited);
}

void RangeEdit::setRange(Range range) {
    ui_->from->setText(QString::number(range.from));
    ui_->to->setText(QString::number(range.to));
}

Range RangeEdit::range() const {
    try {
        return {parseInteger(ui_->from->text().toStdString()), parseInteger(ui_->to->text().toStdString())};
    } catch (const Error& error) {
        throw Error(error.kind(), phrase("Figure", "in the range, %1").with(error.cause()));
    }
}

}  // namespace nimscope
