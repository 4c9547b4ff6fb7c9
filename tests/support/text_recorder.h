#pragma once

#include <QTransform>

#include "figures/canvas.h"

namespace nimscope::test {

// Remembers where each text went.
class TextRecorder final : public Canvas {
public:
    using Canvas::Canvas;

    void shape(const QPainterPath& /*path*/, const QColor& /*fill*/, const Stroke& /*stroke*/) override {}

    void text(QPointF at, Qt::Alignment alignment, const Label& text, const QColor& /*color*/,
              TextSize size) override {
        QRectF box(0, 0, typeface().width(text, size), typeface().font(size).pixelSize() * 0.72);
        box = alignment == Qt::AlignVCenter ? box.transposed() : box;
        box.moveCenter(at);
        if (alignment == Qt::AlignLeft || alignment == Qt::AlignRight) {
            box.translate(box.width() * (alignment == Qt::AlignLeft ? 0.5 : -0.5), 0);
        }
        if (!text.isEmpty()) {
            texts.emplace_back(text.typed(), place_.mapRect(box.adjusted(0.5, 0.5, -0.5, -0.5)));
        }
    }

    void within(QPointF origin, qreal scale, const std::function<void()>& draw) override {
        const QTransform outer = place_;
        place_.translate(origin.x(), origin.y()).scale(scale, scale);
        draw();
        place_ = outer;
    }

    // Empty if every text is whole and clear of the others.
    [[nodiscard]] QString fault(const QRectF& figure) const {
        for (const auto& [text, box] : texts) {
            if (!figure.contains(box)) {
                return "cut off: " + text;
            }
            for (const auto& [other, otherBox] : texts) {
                if (&text != &other && box.intersects(otherBox)) {
                    return text + " overlaps " + other;
                }
            }
        }
        return texts.empty() ? "nothing was drawn" : "";
    }

    [[nodiscard]] bool covers(QPointF point) const {
        return std::ranges::any_of(texts, [&](const auto& text) { return text.second.contains(point); });
    }

    [[nodiscard]] QStringList all() const {
        QStringList found;
        for (const auto& [text, box] : texts) {
            found << text;
        }
        return found;
    }

    std::vector<std::pair<QString, QRectF>> texts;

private:
    QTransform place_;
};

}  // namespace nimscope::test
