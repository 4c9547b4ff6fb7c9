#pragma once

#include <QColor>
#include <QList>
#include <QRectF>
#include <QString>
#include <optional>
#include <vector>

#include "figures/label.h"

// What a chart shows, as plain data that Qt Charts and pgfplots can both draw. Whole-number
// coordinates are offsets from the start of the view, because a double cannot count near 10^18.
// Everything lies inside the axes already: SVG output cannot clip.
namespace nimscope {

struct Tick {
    qreal at = 0;
    QString text;
    QString exponent = {};   // set above the line, after the text
    bool important = false;  // it keeps its label where others must lose theirs
    qreal nudge = 0;         // how far the frame has moved its label along the axis
};

struct Axis {
    qreal min = 0;
    qreal max = 1;
    std::vector<Tick> ticks = {};
    Label title = {};
    // A coordinate c stands for origin + c, or with a base for that power of it. TeX is given those true numbers.
    qreal origin = 0;
    int logBase = 0;
    bool keepsTicks = false;  // crowded labels move aside, and no tick is dropped
    bool takesRange = false;  // it is a vertical one in the values' own units, and an author may set its ends
};

struct Series {
    enum class Kind : std::uint8_t {
        Bars,
        Line,
        DashedLine,
        Circles,
        Squares,
        OpenSquares,
        Crosses,
        Triangles,
        Pluses,
        Diamonds,
        Patches
    };

    Kind kind = Kind::Line;
    QColor color;
    Label name = {};  // for the key; empty to stay out of it
    QList<QPointF> points = {};
    // For Patches: the cells of a heat map, or points binned per pixel.
    QList<QRectF> patches = {};
    bool isBackdrop = false;  // its patches are no data, so a label may lie on them

    [[nodiscard]] bool isLine() const { return kind == Kind::Line || kind == Kind::DashedLine; }
    // Neighbours in a row become one patch.
    void addPatch(const QRectF& patch) {
        if (!patches.empty() && patches.back().topRight() == patch.topLeft() &&
            patches.back().height() == patch.height()) {
            patches.back().setRight(patch.right());
        } else {
            patches << patch;
        }
    }
};

// A note on one point. Where labels would collide, the earlier mark keeps its own.
struct Mark {
    enum class Kind : std::uint8_t { Label, Ring, BarFrame, CellText, CellFrame, TargetFrame, Exception };

    Kind kind = Kind::Label;
    QPointF at;
    Label text;
    QColor color;
    bool star = false;
    bool preferBelow = false;
};

struct Arrow {
    QPointF from;
    QPointF to;
    QColor color;
};

// The colours of a heat map from low to high. A tick at k stands between the bands k − 1 and k.
struct ColourScale {
    std::vector<QColor> bands;
    std::vector<Tick> ticks = {};
    Label title = {};
};

// What the marks mean, for the key. It lists those that occur.
struct Meanings {
    QString ring = {};
    QString star = {};
    QString arrow = {};
    QString badge = {};
    QString frame = {};
    QString target = {};
    QString exception = {};
    QString note = {};  // on the marks, so it goes when they do
};

struct Plot {
    static constexpr qreal barWidth = 0.6;

    Label title;
    QString note;  // ends the key
    Axis x;
    Axis y;
    bool grid = true;
    bool squareCells = false;  // in print
    ColourScale scale;
    Meanings meanings;
    qreal markerSize = 0.62;  // in ems
    qreal lineWidth = 1.3;    // in hairlines
    std::vector<Series> series;
    std::vector<Mark> marks;
    std::vector<Arrow> arrows;
    std::optional<qreal> selectedX;
    std::vector<qreal> litX;

    // Bars stand on 0, or on the axis if that starts higher.
    [[nodiscard]] qreal barFoot() const { return std::max(y.min, 0.0); }
};

}  // namespace nimscope
