#include "figures/export/figure.h"

#include <QPainter>

#include "figures/export/sizes.h"

namespace nimscope {
namespace {

// In ems.
constexpr qreal edge = 0.3;
constexpr qreal row = 1.4;
constexpr qreal gutter = 0.6;

PlotStyle styleOf(const FigureSettings& settings) {
    Theme theme = settings.greyscale ? Theme::greyscale() : Theme::of(Theme::lightPalette());
    theme.text = theme.muted = Qt::black;
    const Typeface typeface = exportTypeface(settings.font);
    return {.theme = theme,
            .typeface = typeface,
            .size = inchesOf(settings) * 72 * typeface.em() / pointsOf(settings),
            .mostMarkers = 1000,
            .inPrint = true,
            .key = settings.key};
}

}  // namespace

Figure::Figure(const std::vector<PanelOrder>& orders, FigureSettings whole, const Job& job)
    : settings_(std::move(whole)), style_(styleOf(settings_)) {
    for (const PanelOrder& order : orders) {
        panels_.push_back({makePanel(order, job), {}});
    }
    const JobScope scope(job);
    if (panels_.size() == 1) {
        title_ = panels_.front().panel->title();
        panels_.front().panel->layOut(style_, title_);
    } else {
        title_ = labelOr(settings_.title, settings_.math, {});
        layOutGrid();
    }
}

QSizeF Figure::inches() const { return inchesOf(settings_); }

void Figure::layOutGrid() {
    const qreal em = style_.typeface.em();
    titleLines_ = style_.typeface.wrapLabel(title_, size().width() - (2 * edge * em), TextSize::Bold);
    QRectF room(QPointF(0, static_cast<qreal>(titleLines_.size()) * row * em),
                QPointF(size().width(), size().height()));
    PlotStyle style = style_;
    style.key = KeyPlace::None;
    layOutPanels(room, style);
    shareKey(room, style);
    layOutPanels(room, style);
}

void Figure::shareKey(QRectF& room, PlotStyle& style) {
    const qreal margin = edge * style_.typeface.em();
    const qreal width = (room.width() - (2 * margin)) * (style_.key == KeyPlace::Right ? 0.4 : 1);
    std::vector<Key> keys;
    for (const auto& [panel, corner] : panels_) {
        if (panel->frame() != nullptr && panel->frame()->plot().scale.bands.empty()) {
            keys.push_back(keyOf(panel->frame()->plot(), style_, width));
        }
    }
    if (keys.size() < panels_.size() ||
        !std::ranges::all_of(keys, [&](const Key& key) { return key.saysTheSameAs(keys.front()); })) {
        style.key = style_.key;
        return;
    }
    sharedKey_ = keys.front();
    const QSizeF key = sharedKey_.size();
    sharedKeyCorner_ = {(room.width() - key.width()) / 2, room.top() + margin};
    if (style_.key == KeyPlace::Right) {
        sharedKeyCorner_ = {room.right() - key.width() - margin, room.center().y() - (key.height() / 2)};
        room.setRight(sharedKeyCorner_.x() - margin);
    } else if (style_.key == KeyPlace::Bottom) {
        sharedKeyCorner_.setY(room.bottom() - key.height() - margin);
        room.setBottom(sharedKeyCorner_.y());
    } else {
        room.setTop(sharedKeyCorner_.y() + key.height());
    }
}

// The charts of a column get the same margins at the sides, and those of a row the same above and below.
void Figure::layOutPanels(const QRectF& room, const PlotStyle& style) {
    const int count = static_cast<int>(panels_.size());
    const int columns = columnsOf(settings_, count);
    const int rows = (count + columns - 1) / columns;
    const qreal gap = gutter * style.typeface.em();
    const QSizeF pitch((room.width() + gap) / columns, (room.height() + gap) / rows);
    std::vector<QMarginsF> ofColumn(columns);
    std::vector<QMarginsF> ofRow(rows);
    for (bool settled = false; !settled;) {
        settled = true;
        for (int index = 0; index < count; ++index) {
            const auto [down, across] = std::div(index, columns);
            auto& [panel, corner] = panels_[index];
            corner = room.topLeft() + QPointF(across * pitch.width(), down * pitch.height());
            PlotStyle own = style;
            own.size = pitch - QSizeF(gap, gap);
            own.leastMargins = ofColumn[across] + ofRow[down];
            panel->layOut(own, panel->title().after(
                                   QString("(%1)%2").arg(QChar('a' + index), panel->title().isEmpty() ? "" : " ")));
            if (const PlotFrame* frame = panel->frame()) {
                const QMarginsF wider = widerOf(own.leastMargins, frame->neededMargins());
                settled = settled && wider == own.leastMargins;
                ofColumn[across] = {wider.left(), 0, wider.right(), 0};
                ofRow[down] = {0, wider.top(), 0, wider.bottom()};
            }
        }
    }
}

void Figure::paintTitle(Canvas& canvas) const {
    QPointF line(size().width() / 2, (edge + (row / 2)) * style_.typeface.em());
    for (const Label& text : titleLines_) {
        canvas.text(line, Qt::AlignHCenter, text, style_.theme.text, TextSize::Bold);
        line.ry() += row * style_.typeface.em();
    }
}

void Figure::paint(Canvas& canvas) const {
    paintTitle(canvas);
    sharedKey_.paint(canvas, sharedKeyCorner_, style_.theme.muted);
    for (const Placed& placed : panels_) {
        canvas.within(placed.corner, 1, [&] { placed.panel->paint(canvas); });
    }
}

void Figure::paint(QPainter& painter, bool textAsPaths) const {
    if (!settings_.transparent) {
        painter.fillRect(QRectF({}, size()), style_.theme.card);
    }
    PainterCanvas canvas(painter, style_.typeface, textAsPaths);
    paint(canvas);
}

}  // namespace nimscope
