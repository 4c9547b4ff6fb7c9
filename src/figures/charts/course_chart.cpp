#include "figures/charts/course_chart.h"

namespace nimscope {
namespace {

class CourseChart final : public Chart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::CourseChart)

public:
    CourseChart(std::size_t points, std::function<CoursePoint(std::size_t)> pointAt, std::size_t current)
        : Chart({}),
          last_(static_cast<std::int64_t>(points) - 1),
          pointAt_(std::move(pointAt)),
          current_(static_cast<std::int64_t>(current)) {}

    [[nodiscard]] QString title() const override { return tr("The value after each move"); }
    [[nodiscard]] View bounds() const override { return {{0, last_}, {}}; }
    [[nodiscard]] View home() const override {
        return {Range{current_ - 30, current_ + 10}.fittedTo(bounds().x), {}};
    }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        Plot plot;
        plot.x = horizontalAxis(view.x, style, {});
        plot.markerSize = 0.4;
        plot.series = {{Series::Kind::Line, style.theme.stone}, {Series::Kind::Circles, style.theme.text}};
        Tick low{0, "0"};
        Tick high = low;
        // Heights are scaled, because Qt Charts takes an axis as short as 2^-60 for no axis at all.
        qreal largest = 0;
        for (std::int64_t move = view.x.from; move <= view.x.to; ++move) {
            largest = std::max(largest, std::abs(at(move).height));
        }
        for (std::int64_t move = view.x.from; move <= view.x.to; ++move) {
            CoursePoint point = at(move);
            point.height = largest > 0 ? point.height / largest : 0;
            plot.series[0].points << QPointF(view.x.offsetOf(move), point.height);
            const Tick tick{point.height, point.value.size() <= 8 ? point.value : QString()};
            low = point.height < low.at ? tick : low;
            high = point.height > high.at ? tick : high;
            if (point.mistake) {
                plot.marks.push_back({Mark::Kind::Ring, plot.series[0].points.back(), {}, style.theme.error});
            }
        }
        if (view.x.size() <= style.mostMarkers) {
            plot.series[1].points = plot.series[0].points;
        }
        const qreal margin = std::max((high.at - low.at) * 0.25, 0.01);
        plot.y = {low.at - margin, high.at + margin, {low, {0, "0", {}}, high}};
        if (view.x.contains(current_)) {
            plot.selectedX = view.x.offsetOf(current_);
        }
        return plot;
    }

    [[nodiscard]] Probe probe(const View& view, QPointF point) const override {
        const std::int64_t move = view.x.nearest(point.x());
        return {tr("after move %1: value %2").arg(move).arg(at(move).value)};
    }

    [[nodiscard]] DataTable table(const View& view) const override {
        return {{QT_TRANSLATE_NOOP("Column", "move"), QT_TRANSLATE_NOOP("Column", "value")},
                view.x.size(),
                [pointAt = pointAt_, from = view.x.from](std::int64_t row) {
                    return QStringList{QString::number(from + row),
                                       pointAt(static_cast<std::size_t>(from + row)).value};
                }};
    }

private:
    [[nodiscard]] CoursePoint at(std::int64_t move) const { return pointAt_(static_cast<std::size_t>(move)); }

    std::int64_t last_;
    std::function<CoursePoint(std::size_t)> pointAt_;
    std::int64_t current_;
};

}  // namespace

std::unique_ptr<Chart> makeCourseChart(std::size_t points, std::function<CoursePoint(std::size_t)> pointAt,
                                       std::size_t current) {
    return std::make_unique<CourseChart>(points, std::move(pointAt), current);
}

}  // namespace nimscope
