#include "figures/charts/plot_frame.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace nimscope {
namespace {

// In ems.
constexpr qreal edge = 0.3;
constexpr qreal row = 1.3;
constexpr qreal swatch = 1.4;
constexpr qreal entryGap = 0.9;

qreal rows(const QStringList& lines) { return static_cast<qreal>(lines.size()) * row; }

}  // namespace

PlotFrame::PlotFrame(Plot plot, PlotStyle style)
    : plot_(std::move(plot)), style_(std::move(style)), em_(style_.typeface.em()) {
    const Typeface& typeface = style_.typeface;
    const qreal width = style_.size.width() - (2 * edge * em_);
    titleLines_ = typeface.wrap(plot_.title, width, TextSize::Bold);
    xTitleLines_ = typeface.wrap(plot_.x.title, width, TextSize::Small);
    yTitleLines_ =
        typeface.wrap(plot_.y.title, style_.size.height() - ((rows(titleLines_) + 3) * em_), TextSize::Small);
    qreal labels = 0;
    for (const Tick& tick : plot_.y.ticks) {
        labels = std::max(labels, widthOf(tick));
    }
    area_.setLeft(((edge + rows(yTitleLines_) + 0.5) * em_) + labels);
    area_.setRight(style_.size.width() - ((edge + 0.4) * em_));
    if (!plot_.x.ticks.empty()) {
        const Tick& last = plot_.x.ticks.back();
        const qreal overhang =
            toFigure({last.at, 0}).x() + (widthOf(last) / 2) + (edge * em_) - style_.size.width();
        area_.setRight(area_.right() - std::clamp(overhang, 0.0, 3 * em_));
    }
    xTitleCentre_ = area_.center().x();
    const qreal below = (edge + 1.4 + rows(xTitleLines_)) * em_;
    const qreal top = (edge + rows(titleLines_)) * em_;
    area_.setTop(top + placeLegend(top) + (0.8 * em_));
    area_.setBottom(style_.size.height() - below);
    area_.setSize(area_.size().expandedTo({1, 1}));
    thinTicks();
}

qreal PlotFrame::widthOf(const Tick& tick) const {
    return style_.typeface.width(tick.text, TextSize::Small) + style_.typeface.width(tick.exponent, TextSize::Tiny);
}

qreal PlotFrame::placeLegend(qreal top) {
    std::vector<qreal> widths;
    for (const Series& series : plot_.series) {
        if (!series.name.isEmpty()) {
            legend_.push_back({&series, {}});
            widths.push_back(style_.typeface.width(series.name, TextSize::Small) + (swatch * em_));
        }
    }
    if (!plot_.note.isEmpty()) {
        legend_.push_back({nullptr, {}});
        widths.push_back(style_.typeface.width(plot_.note, TextSize::Small));
    }
    const qreal total =
        std::accumulate(widths.begin(), widths.end(), 0.0) + (static_cast<qreal>(widths.size()) * entryGap * em_);
    // It shares the bottom row with the axis title where both fit, and else takes rows above the plot.
    const qreal titleWidth = style_.typeface.width(plot_.x.title, TextSize::Small);
    const bool shares = xTitleLines_.size() == 1 && total + titleWidth + (2 * em_) <= area_.width();
    QPointF at(edge * em_, top + (row * em_ / 2));
    if (shares) {
        at = {area_.right() - total + (entryGap * em_), style_.size.height() - ((edge + (row / 2)) * em_)};
        xTitleCentre_ = std::min(xTitleCentre_, at.x() - (2.9 * em_) - (titleWidth / 2));
    }
    for (std::size_t entry = 0; entry < legend_.size(); ++entry) {
        if (!shares && entry > 0 && at.x() + widths[entry] > style_.size.width() - (edge * em_)) {
            at = {edge * em_, at.y() + (row * em_)};
        }
        legend_[entry].at = at;
        at.rx() += widths[entry] + (entryGap * em_);
    }
    return shares || legend_.empty() ? 0 : at.y() + (row * em_ / 2) - top;
}

// A chart picks its ticks before the plot's size is known, so some labels may turn out not to fit.
void PlotFrame::thinTicks() {
    qreal taken = 0;
    const std::vector<Tick> wanted = plot_.x.ticks;
    std::erase_if(plot_.x.ticks, [&](const Tick& tick) {
        const qreal left = toFigure({tick.at, 0}).x() - (widthOf(tick) / 2);
        if (left < taken || left + widthOf(tick) > style_.size.width()) {
            return true;
        }
        taken = left + widthOf(tick) + (0.3 * em_);
        return false;
    });
    if (plot_.x.ticks.empty() && !wanted.empty()) {
        plot_.x.ticks = {wanted.front()};
    }
    taken = style_.size.height();
    std::erase_if(plot_.y.ticks, [&](const Tick& tick) {
        const qreal y = toFigure({0, tick.at}).y();
        if (y > taken) {
            return true;
        }
        taken = y - (0.85 * em_);
        return false;
    });
}

QPointF PlotFrame::toFigure(QPointF value) const {
    return {area_.left() + ((value.x() - plot_.x.min) / (plot_.x.max - plot_.x.min) * area_.width()),
            area_.bottom() - ((value.y() - plot_.y.min) / (plot_.y.max - plot_.y.min) * area_.height())};
}

QPointF PlotFrame::toValue(QPointF point) const {
    return {plot_.x.min + ((point.x() - area_.left()) / area_.width() * (plot_.x.max - plot_.x.min)),
            plot_.y.min + ((area_.bottom() - point.y()) / area_.height() * (plot_.y.max - plot_.y.min))};
}

void PlotFrame::paintBackdrop(Canvas& canvas) const {
    const auto shade = [&](qreal at, const QColor& colour) {
        const qreal half = std::max(area_.width() / (plot_.x.max - plot_.x.min) / 2, 0.15 * em_);
        canvas.box(QRectF(toFigure({at, 0}).x() - half, area_.top(), 2 * half, area_.height()), 0, colour);
    };
    if (plot_.selectedX) {
        shade(*plot_.selectedX, style_.theme.accentFill);
    }
    for (const qreal at : plot_.litX) {
        shade(at, mix(style_.theme.card, style_.theme.lit, 0.7F));
    }
    const Stroke line{style_.theme.grid, style_.typeface.hairline()};
    for (const Tick& tick : plot_.grid ? plot_.y.ticks : std::vector<Tick>()) {
        const qreal y = toFigure({0, tick.at}).y();
        canvas.line({area_.left(), y}, {area_.right(), y}, line);
    }
    for (const Tick& tick : plot_.x.ticks) {
        const qreal x = toFigure({tick.at, 0}).x();
        canvas.line({x, area_.bottom()}, {x, area_.bottom() + (0.25 * em_)}, {style_.theme.stone, line.width});
    }
}

void PlotFrame::paintPatches(Canvas& canvas) const {
    // The first series is the one that matters most, so it goes on top.
    for (const Series& series : plot_.series | std::views::reverse) {
        QList<QRectF> boxes;
        for (const QRectF& patch : series.patches) {
            boxes << QRectF(toFigure(patch.topLeft()), toFigure(patch.bottomRight())).normalized();
        }
        if (!boxes.empty()) {
            canvas.boxes(boxes, series.color);
        }
    }
}

void PlotFrame::paintSeries(Canvas& canvas) const {
    const qreal half = plot_.markerSize * em_ / 2;
    for (const Series& series : plot_.series) {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        const bool line = series.kind == Series::Kind::Line || series.kind == Series::Kind::DashedLine;
        for (const QPointF& point : series.points) {
            const QPointF at = toFigure(point);
            if (line) {
                &point == series.points.constData() ? path.moveTo(at) : path.lineTo(at);
            } else if (series.kind == Series::Kind::Bars) {
                path.addRect(QRectF(toFigure(point - QPointF(Plot::barWidth / 2, 0)),
                                    toFigure({point.x() + (Plot::barWidth / 2), 0})));
            } else if (series.kind == Series::Kind::Circles) {
                path.addEllipse(at, 1.1 * half, 1.1 * half);
            } else {
                path.addRect(QRectF(at - QPointF(half, half), QSizeF(half, half) * 2));
            }
        }
        if (!path.isEmpty()) {
            canvas.shape(path, line ? QColor() : series.color,
                         {line ? series.color : QColor(), plot_.lineWidth * style_.typeface.hairline(),
                          series.kind == Series::Kind::DashedLine});
        }
    }
}

void PlotFrame::paintTick(Canvas& canvas, const Tick& tick, QPointF start) const {
    canvas.text(start, Qt::AlignLeft, tick.text, style_.theme.muted, TextSize::Small);
    if (!tick.exponent.isEmpty()) {
        canvas.text(start + QPointF(style_.typeface.width(tick.text, TextSize::Small), -0.35 * em_), Qt::AlignLeft,
                    tick.exponent, style_.theme.muted, TextSize::Tiny);
    }
}

void PlotFrame::paintTickLabels(Canvas& canvas) const {
    for (const Tick& tick : plot_.x.ticks) {
        const qreal left =
            std::min(toFigure({tick.at, 0}).x() - (widthOf(tick) / 2), style_.size.width() - widthOf(tick));
        paintTick(canvas, tick, {std::max(left, 0.0), area_.bottom() + (0.9 * em_)});
    }
    for (const Tick& tick : plot_.y.ticks) {
        paintTick(canvas, tick, {area_.left() - (0.45 * em_) - widthOf(tick), toFigure({0, tick.at}).y()});
    }
}

void PlotFrame::paintSwatch(Canvas& canvas, const Series& series, QPointF centre) const {
    const qreal half = 0.36 * em_;
    if (series.kind == Series::Kind::Circles) {
        canvas.disc(centre, half, series.color);
    } else if (series.kind == Series::Kind::Line || series.kind == Series::Kind::DashedLine) {
        canvas.line(
            centre - QPointF(0.55 * em_, 0), centre + QPointF(0.55 * em_, 0),
            {series.color, plot_.lineWidth * style_.typeface.hairline(), series.kind == Series::Kind::DashedLine});
    } else {
        canvas.box(QRectF(centre - QPointF(half, half), QSizeF(half, half) * 2), 0, series.color);
    }
}

void PlotFrame::paintHeadings(Canvas& canvas) const {
    const Theme& theme = style_.theme;
    qreal offset = (edge + (row / 2)) * em_;
    for (const QString& line : titleLines_) {
        canvas.text({edge * em_, std::exchange(offset, offset + (row * em_))}, Qt::AlignLeft, line, theme.text,
                    TextSize::Bold);
    }
    offset = area_.bottom() + ((1.4 + (row / 2)) * em_);
    for (const QString& line : xTitleLines_) {
        const qreal half = style_.typeface.width(line, TextSize::Small) / 2;
        canvas.text({std::min(xTitleCentre_, style_.size.width() - half - (edge * em_)),
                     std::exchange(offset, offset + (row * em_))},
                    Qt::AlignHCenter, line, theme.muted, TextSize::Small);
    }
    offset = (edge + (row / 2)) * em_;
    for (const QString& line : yTitleLines_) {
        canvas.text({std::exchange(offset, offset + (row * em_)), area_.center().y()}, Qt::AlignVCenter, line,
                    theme.muted, TextSize::Small);
    }
    for (const auto& [series, at] : legend_) {
        if (series == nullptr) {
            canvas.text(at, Qt::AlignLeft, plot_.note, theme.muted, TextSize::Small);
        } else {
            paintSwatch(canvas, *series, at + QPointF(0.55 * em_, 0));
            canvas.text(at + QPointF(swatch * em_, 0), Qt::AlignLeft, series->name, theme.muted, TextSize::Small);
        }
    }
}

}  // namespace nimscope
