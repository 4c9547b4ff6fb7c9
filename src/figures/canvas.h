#pragma once

#include <QColor>
#include <QFont>
#include <QPainterPath>
#include <QString>
#include <QStringList>
#include <array>
#include <functional>
#include "figures/label.h"
#include "model/support/pinned.h"

class QPainter;

namespace nimscope {

struct Stroke {
    QColor color;  // invalid for no line
    qreal width = 1;
    bool dashed = false;
};

enum class TextSize : std::uint8_t { Tiny, Small, Normal, Bold };

// A font, and the measures that follow from it. Figures size everything in ems, so they grow with it.
class Typeface {
public:
    explicit Typeface(const QFont& font);

    [[nodiscard]] qreal em() const { return em_; }
    // The width of a thin line.
    [[nodiscard]] qreal hairline() const { return em_ / 14; }
    [[nodiscard]] const QFont& font(TextSize size) const { return fonts_[static_cast<std::size_t>(size)]; }
    [[nodiscard]] qreal width(const Label& text, TextSize size = TextSize::Normal) const;
    // Breaks text into lines no wider than `width`.
    [[nodiscard]] QStringList wrap(const QString& text, qreal width, TextSize size) const;
    [[nodiscard]] std::vector<Label> wrapLabel(const Label& label, qreal width, TextSize size) const;

private:
    qreal em_;
    std::array<QFont, 4> fonts_;
};

// What figures draw on: the screen, a picture file or TikZ.
class Canvas : public Interface {
public:
    explicit Canvas(Typeface typeface) : typeface_(std::move(typeface)) {}

    [[nodiscard]] const Typeface& typeface() const { return typeface_; }

    // An invalid colour means no fill.
    virtual void shape(const QPainterPath& path, const QColor& fill, const Stroke& stroke) = 0;
    // Many rectangles of one colour, with no seams between them.
    virtual void boxes(const QList<QRectF>& boxes, const QColor& fill);
    // `at` is at the middle of the text's height. Qt::AlignVCenter turns the text to read upwards.
    virtual void text(QPointF at, Qt::Alignment alignment, const Label& text, const QColor& color,
                      TextSize size) = 0;
    // Draws a part of the figure that has an origin and a scale of its own.
    virtual void within(QPointF /*origin*/, qreal /*scale*/, const std::function<void()>& draw) { draw(); }
    // Draws something that belongs to one point of a plot, and would move with it if the axes were resized.
    virtual void pinned(QPointF /*point*/, const std::function<void()>& draw) { draw(); }
    virtual void box(const QRectF& box, qreal radius, const QColor& fill, const Stroke& stroke = {});
    virtual void disc(QPointF centre, qreal radius, const QColor& fill, const Stroke& stroke = {});

    void line(QPointF from, QPointF to, const Stroke& stroke);
    void star(QPointF centre, qreal radius, const QColor& fill);
    // A curve that leaves `from` towards `first`, and reaches `to` from `second`.
    void arrow(QPointF from, QPointF first, QPointF second, QPointF to, const Stroke& stroke);
    void arrow(QPointF from, QPointF to, const Stroke& stroke) {
        arrow(from, (3 * from + to) / 4, (from + to) / 2, to, stroke);
    }

private:
    Typeface typeface_;
};

// Qt would write a text into an SVG in pieces, in the order in which they are seen, and that garbles one that
// runs from right to left. So there each text is drawn as its UTF-8 in hexadecimal, for the caller to put back.
class PainterCanvas final : public Canvas {
public:
    PainterCanvas(QPainter& painter, Typeface typeface, bool textAsPaths = false);

    void shape(const QPainterPath& path, const QColor& fill, const Stroke& stroke) override;
    void boxes(const QList<QRectF>& boxes, const QColor& fill) override;
    void text(QPointF at, Qt::Alignment alignment, const Label& text, const QColor& color, TextSize size) override;
    void within(QPointF origin, qreal scale, const std::function<void()>& draw) override;

private:
    // In the painter's font and pen.
    void write(QPointF baseline, const QString& text);

    QPainter& painter_;
    bool textAsPaths_;
};

// Collects the texts and draws nothing: for measuring, and for screen readers.
class TextCollector final : public Canvas {
public:
    using Canvas::Canvas;

    void shape(const QPainterPath& /*path*/, const QColor& /*fill*/, const Stroke& /*stroke*/) override {}
    void text(QPointF /*at*/, Qt::Alignment /*alignment*/, const Label& text, const QColor& /*color*/,
              TextSize /*size*/) override {
        texts << text.spoken();
    }

    QStringList texts;
};

}  // namespace nimscope
