#pragma once

#include <QCoreApplication>
#include <memory>

#include "common/figure_settings.h"
#include "figures/boards/board_layout.h"
#include "figures/charts/plot_frame.h"

namespace nimscope {

inline const QString boardFigure = QStringLiteral("board");

// "board", then the charts.
[[nodiscard]] QStringList figureNames();
// Whether the position has what the figure shows.
[[nodiscard]] bool canDraw(const QString& figure, const Position& position);

// A chart or the board, laid out afresh for export. It depends on nothing but what it is given here.
class Figure {
    Q_DECLARE_TR_FUNCTIONS(nimscope::Figure)

public:
    // Throws Error at a setting that cannot be honoured.
    Figure(const QString& name, std::shared_ptr<const Analysis> analysis, Player mover, FigureSettings settings);

    // With the default texts and range, of the same game and move as `settings`.
    [[nodiscard]] static Figure usual(const QString& name, std::shared_ptr<const Analysis> analysis, Player mover,
                                      const FigureSettings& settings);

    // With all that it lacks computed first.
    [[nodiscard]] static Figure whole(const QString& name, const std::shared_ptr<const Analysis>& analysis,
                                      Player mover, const FigureSettings& settings, const Job& job);

    [[nodiscard]] const FigureSettings& settings() const { return settings_; }
    [[nodiscard]] QSizeF inches() const;
    // The figure is laid out in units of its own, in which the font has one fixed size.
    [[nodiscard]] QSizeF size() const { return style_.size; }
    [[nodiscard]] const PlotStyle& style() const { return style_; }
    [[nodiscard]] View view() const { return view_; }
    // Of the horizontal range.
    [[nodiscard]] Range bounds() const;
    [[nodiscard]] const QString& title() const { return title_; }

    // What must be computed before a figure made with the same arguments is whole. Null if nothing.
    [[nodiscard]] Chart::Work missingWork() const { return chart_ ? chart_->missingWork(view_) : Chart::Work(); }

    // Both are null for the board.
    [[nodiscard]] const Chart* chart() const { return chart_.get(); }
    [[nodiscard]] const PlotFrame* frame() const { return frame_.get(); }

    // Fills the rectangle from the origin to size().  Any thread may call this.
    void paint(QPainter& painter) const;
    void paintBoard(Canvas& canvas) const;

private:
    void layOutChart(const ChartKind& kind);
    void layOutBoard();

    FigureSettings settings_;
    Scene scene_;
    PlotStyle style_;
    View view_;
    QString title_;
    std::unique_ptr<Chart> chart_;
    std::shared_ptr<const PlotFrame> frame_;
    std::optional<BoardLayout> board_;
    QStringList boardTitle_;
    QString boardNote_;
};

// The font of every export, whatever the desktop uses.
[[nodiscard]] Typeface exportTypeface();

}  // namespace nimscope
