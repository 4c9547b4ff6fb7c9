#pragma once

#include <QMap>

#include "figures/canvas.h"

namespace nimscope {

// Writes TikZ commands. Its origin is the figure's top left corner, so every y is negative.
class TikzCanvas final : public Canvas {
public:
    TikzCanvas(Typeface typeface, QSizeF page, qreal pointsPerUnit)
        : Canvas(std::move(typeface)), page_(page), pointsPerUnit_(pointsPerUnit) {}

    void shape(const QPainterPath& path, const QColor& fill, const Stroke& stroke) override;
    void boxes(const QList<QRectF>& boxes, const QColor& fill) override;
    void text(QPointF at, Qt::Alignment alignment, const QString& text, const QColor& color,
              TextSize size) override;

    void write(const QString& line) { body_ += line + '\n'; }
    // These spell things for write().
    [[nodiscard]] QString length(qreal units) const;
    [[nodiscard]] QString point(QPointF at) const;
    [[nodiscard]] QString color(const QColor& color);
    [[nodiscard]] QString font(TextSize size) const;
    // Text that TeX prints as it was typed.
    [[nodiscard]] QString escaped(const QString& text);

    // The colours' definitions, then the commands.
    [[nodiscard]] QString commands() const;
    [[nodiscard]] bool needsCjk() const { return needsCjk_; }

private:
    // How long a text at this place can be and still stay on the page.
    [[nodiscard]] qreal roomAt(QPointF at, Qt::Alignment alignment) const;

    QSizeF page_;
    qreal pointsPerUnit_;
    QString body_;
    QMap<QString, QString> colors_;
    bool needsCjk_ = false;
};

}  // namespace nimscope
