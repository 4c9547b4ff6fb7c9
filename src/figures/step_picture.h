#pragma once

#include <QCoreApplication>

#include "figures/canvas.h"
#include "figures/theme.h"
#include "model/core/step.h"

namespace nimscope {

// Lays out and draws the picture that goes with a step of the reasoning, from the origin down.
class StepPicture {
    Q_DECLARE_TR_FUNCTIONS(nimscope::StepPicture)

public:
    StepPicture(Canvas& canvas, const Theme& theme, qreal width) : canvas_(canvas), theme_(theme), width_(width) {}

    // Each returns the height that it took.
    qreal operator()(std::monostate /*nothing*/) const { return 0; }
    qreal operator()(const MexStrip& strip) const;
    qreal operator()(const Ledger& ledger) const;
    qreal operator()(const NumberLine& line) const;
    qreal operator()(const OptionLists& lists) const;
    qreal operator()(const Tableau& tableau) const;

private:
    // One option in a row of them, at `at`, which it moves on. It starts a new row if it must.
    void paintOption(const OptionLists::Entry& entry, const QColor& color, qreal indent, QPointF& at) const;
    void paintEntry(const Tableau::Entry& entry, const QRectF& room, bool total) const;
    // Right-aligned, on as many lines as it needs.
    [[nodiscard]] qreal paintWrapped(const QString& text, qreal top, const QColor& color, TextSize size) const;

    Canvas& canvas_;
    const Theme& theme_;
    qreal width_;
    qreal em_ = canvas_.typeface().em();
};

[[nodiscard]] inline qreal heightOf(const decltype(Step::picture)& picture, const Typeface& typeface, qreal width) {
    TextCollector canvas(typeface);
    return std::visit(StepPicture(canvas, Theme(), width), picture);
}

}  // namespace nimscope
