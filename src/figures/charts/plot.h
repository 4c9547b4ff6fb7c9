#pragma once

#include <QColor>
#include <QList>
#include <QRectF>
#include <QString>
#include <optional>
#include <vector>

// What a chart shows, as plain data that Qt Charts and pgfplots can both draw. Whole-number
// coordinates are offsets from the start of the view, because a double cannot count near 10^18.
// Everything lies inside the axes already: SVG output cannot clip.
namespace nimscope {

struct Tick {
    qreal at = 0;
    QString text;
    QString exponent = {};  // set above the line, after the text
};

struct Axis {
    qreal min = 0;
    qreal max = 1;
    std::vector<Tick> ticks = {};
    QString title = {};
};

struct Series {
    enum class Kind : std::uint8_t { Bars, Line, DashedLine, Circles, Squares, Patches };

    Kind kind = Kind::Line;
    QColor color;
    QString name = {};  // for the legend; empty to stay out of it
    QList<QPointF> points = {};
    // For Patches: the cells of a heat map, or points binned per pixel.
    QList<QRectF> patches = {};
};

// A note on one point. Where labels would collide, the earlier mark keeps its own.
struct Mark {
    enum class Kind : std::uint8_t { Label, Ring, BarFrame, CellText, CellFrame, TargetFrame };

    Kind kind = Kind::Label;
    QPointF at;
    QString text;
    QColor color;
    bool star = false;
    bool preferBelow = false;
};

struct Arrow {
    QPointF from;
    QPointF to;
    QColor color;
};

struct Plot {
    static constexpr qreal barWidth = 0.6;

    QString title;
    QString note;  // ends the legend
    Axis x;
    Axis y;
    bool grid = true;
    // A ring's label then moves away, on a thin line, to where it hides no point.
    bool labelsAvoidData = false;
    qreal markerSize = 0.62;  // in ems
    qreal lineWidth = 1.3;    // in hairlines
    std::vector<Series> series;
    std::vector<Mark> marks;
    std::vector<Arrow> arrows;
    std::optional<qreal> selectedX;
    std::vector<qreal> litX;
};

}  // namespace nimscope
