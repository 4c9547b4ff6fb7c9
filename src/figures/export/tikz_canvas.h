#pragma once

#include <QMap>

#include "figures/canvas.h"
#include "figures/export/tex_text.h"

namespace nimscope {

// Writes TikZ commands. Its origin is the figure's top left corner, so every y is negative.
class TikzCanvas final : public Canvas {
public:
    // Returns a point of the figure as "x,y" in the coordinates of a pgfplots axis.
    using AxisCoordinates = std::function<QString(QPointF)>;

    // `family` is the command that picks the font. Without one, the paper's own is used.
    TikzCanvas(Typeface typeface, qreal pointsPerUnit, QString family)
        : Canvas(std::move(typeface)), family_(std::move(family)), pointsPerUnit_(pointsPerUnit) {}

    void shape(const QPainterPath& path, const QColor& fill, const Stroke& stroke) override;
    void box(const QRectF& box, qreal radius, const QColor& fill, const Stroke& stroke = {}) override;
    void disc(QPointF centre, qreal radius, const QColor& fill, const Stroke& stroke = {}) override;
    void boxes(const QList<QRectF>& boxes, const QColor& fill) override;
    void text(QPointF at, Qt::Alignment alignment, const Label& text, const QColor& color, TextSize size) override;
    void within(QPointF origin, qreal scale, const std::function<void()>& draw) override;
    void pinned(QPointF point, const std::function<void()>& draw) override;
    // What `draw` draws follows the data if an author resizes the axis.
    void inAxis(AxisCoordinates coordinates, const std::function<void()>& draw);
    // Returns what `draw` draws about the origin as the code of a legend's image, instead of writing it.
    [[nodiscard]] QString captured(const std::function<void()>& draw);

    void write(const QString& line) { body_ += line + '\n'; }
    // These spell things for write().
    [[nodiscard]] QString length(qreal units) const;
    [[nodiscard]] QString point(QPointF at) const;
    [[nodiscard]] QString color(const QColor& color);
    [[nodiscard]] QString font(TextSize size) const;
    [[nodiscard]] QString spell(const Label& label) { return texts_.spell(label); }

    // The colours' definitions, then the commands.
    [[nodiscard]] QString commands() const;
    [[nodiscard]] QString packages() const { return texts_.packages(); }

private:
    [[nodiscard]] QString pathOptions(const QColor& fill, const Stroke& stroke);

    QString family_;
    qreal pointsPerUnit_;
    QPointF origin_;  // in points
    AxisCoordinates axis_;
    std::optional<QPointF> pin_;
    QString body_;
    QMap<QString, QString> colors_;
    TexText texts_;
};

}  // namespace nimscope
