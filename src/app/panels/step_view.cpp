#include "app/panels/step_view.h"

#include <QPainter>

#include "app/window/appearance.h"
#include "figures/step_picture.h"

namespace nimscope {
namespace {

// Collects the texts and draws nothing: for measuring, and for screen readers.
class TextCollector final : public Canvas {
public:
    using Canvas::Canvas;

    void shape(const QPainterPath& /*path*/, const QColor& /*fill*/, const Stroke& /*stroke*/) override {}
    void text(QPointF /*at*/, Qt::Alignment /*alignment*/, const QString& text, const QColor& /*color*/,
              TextSize /*size*/) override {
        texts << text;
    }

    QStringList texts;
};

}  // namespace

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

int StepView::heightForWidth(int width) const {
    TextCollector canvas{Typeface(font())};
    return qCeil(std::visit(StepPicture(canvas, currentTheme(), width), picture_));
}

void StepView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    PainterCanvas canvas(painter, Typeface(font()));
    std::visit(StepPicture(canvas, currentTheme(), width()), picture_);
}

}  // namespace nimscope
