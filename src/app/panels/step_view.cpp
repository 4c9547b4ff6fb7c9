#include "app/panels/step_view.h"

#include <QPainter>

#include "app/window/appearance.h"
#include "figures/step_picture.h"

namespace nimscope {

StepView::StepView(QWidget* parent) : QWidget(parent) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void StepView::setPicture(Picture picture) {
    picture_ = std::move(picture);
    TextCollector canvas{Typeface(font())};
    std::visit(StepPicture(canvas, currentTheme(), width()), picture_);
    setAccessibleName(canvas.texts.join(' '));
    updateGeometry();
    update();
}

int StepView::heightForWidth(int width) const { return qCeil(heightOf(picture_, Typeface(font()), width)); }

void StepView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    PainterCanvas canvas(painter, Typeface(font()));
    std::visit(StepPicture(canvas, currentTheme(), width()), picture_);
}

}  // namespace nimscope
