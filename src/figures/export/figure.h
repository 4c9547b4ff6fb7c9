#pragma once

#include "figures/export/fonts.h"
#include "figures/export/panel.h"

namespace nimscope {

// One or more panels, laid out afresh for export. It depends on nothing but what it is given here.
class Figure {
public:
    struct Placed {
        std::shared_ptr<Panel> panel;
        QPointF corner;
    };

    // These compute all that the figure shows, so they may take long. They throw Error at a setting that cannot be
    // honoured. Of several panels, `whole` gives the size, the look and a title above them all.
    Figure(const PanelOrder& order, const Job& job) : Figure({order}, order.settings, job) {}
    Figure(const std::vector<PanelOrder>& orders, FigureSettings whole, const Job& job);

    [[nodiscard]] const FigureSettings& settings() const { return settings_; }
    [[nodiscard]] QSizeF inches() const;
    // The figure is laid out in units of its own, in which the font has one fixed size.
    [[nodiscard]] QSizeF size() const { return style_.size; }
    [[nodiscard]] const PlotStyle& style() const { return style_; }
    [[nodiscard]] const Label& title() const { return title_; }
    [[nodiscard]] const std::vector<Placed>& panels() const { return panels_; }
    // Charts that would all have the same key share one. It is that of the first.
    [[nodiscard]] const Key& sharedKey() const { return sharedKey_; }
    [[nodiscard]] QPointF sharedKeyCorner() const { return sharedKeyCorner_; }

    // Fills the rectangle from the origin to size(). Any thread may call these.
    void paint(QPainter& painter, bool textAsPaths = false) const;
    void paint(Canvas& canvas) const;
    void paintTitle(Canvas& canvas) const;

private:
    void layOutGrid();
    void layOutPanels(const QRectF& room, const PlotStyle& style);
    void shareKey(QRectF& room, PlotStyle& style);

    FigureSettings settings_;
    PlotStyle style_;
    Label title_;
    std::vector<Label> titleLines_;  // above several panels
    std::vector<Placed> panels_;
    Key sharedKey_;
    QPointF sharedKeyCorner_;
};

}  // namespace nimscope
