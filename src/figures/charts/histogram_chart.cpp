// The `histogram` figure: how often each value occurs, on a log scale, so that the rare ones show.
#include <algorithm>
#include <bit>
#include <cmath>

#include "figures/charts/sequence_chart.h"
#include "model/solve/heaps/rare_values.h"

namespace nimscope {
namespace {

constexpr std::uint64_t mostBars = 4096;

struct Tally {
    std::uint64_t valuesPerBar = 1;
    std::vector<std::int64_t> heaps;
    std::vector<std::int64_t> rareHeaps;  // all 0 unless the values do fall into rare and common
};

class HistogramChart final : public SequenceChart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::HistogramChart)

public:
    using SequenceChart::SequenceChart;

    static QString label() { return tr("Histogram"); }

    [[nodiscard]] QString title() const override {
        return tr("%1: how often each SG value occurs").arg(gameTitle());
    }
    [[nodiscard]] Drag drag() const override { return Drag::Nothing; }
    [[nodiscard]] bool showsEachN() const override { return false; }
    [[nodiscard]] View home() const override {
        return {{0, std::max<std::int64_t>(SequenceChart::home().x.to, 8191)}, {}};
    }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        const Tally& tally = tallyOf(view.x);
        const auto perBar = static_cast<qreal>(tally.valuesPerBar);
        Plot plot;
        plot.x = horizontalAxis({0, static_cast<std::int64_t>(tally.heaps.size() * tally.valuesPerBar) - 1}, style,
                                tr("SG value"));
        plot.y = logAxis(std::ranges::max(tally.heaps));
        plot.note = tr("n from %1 to %2").arg(view.x.from).arg(knownPart(view.x).to);
        const bool divided = std::ranges::max(tally.rareHeaps) > 0;
        plot.series = {{Series::Kind::Patches, style.theme.grey ? style.theme.cancelled : style.theme.right,
                        divided ? tr("rare") : QString()},
                       {Series::Kind::Patches, style.theme.left, divided ? tr("common") : QString()}};
        const qreal inset = static_cast<qreal>(tally.heaps.size()) * 4 < style.plotSize().width() ? 0.12 : 0;
        for (std::size_t bar = 0; bar < tally.heaps.size(); ++bar) {
            for (const auto& [series, count] : {std::pair(0, tally.rareHeaps[bar]), {1, tally.heaps[bar]}}) {
                if (count > 0 && (series == 0 || count > tally.rareHeaps[bar])) {
                    plot.series[series].patches
                        << QRectF(QPointF((static_cast<qreal>(bar) * perBar) - 0.5 + inset, plot.y.min),
                                  QPointF((static_cast<qreal>(bar + 1) * perBar) - 0.5 - inset, std::log10(count)));
                }
            }
        }
        return plot;
    }

    [[nodiscard]] Probe probe(const View& view, QPointF at) const override {
        const Tally& tally = tallyOf(view.x);
        const std::uint64_t bar =
            Range{0, std::ssize(tally.heaps) - 1}.nearest(at.x() / static_cast<qreal>(tally.valuesPerBar));
        const std::uint64_t first = bar * tally.valuesPerBar;
        const QString values = tally.valuesPerBar == 1
                                   ? QString::number(first)
                                   : QString("%1…%2").arg(first).arg(first + tally.valuesPerBar - 1);
        return {tr("SG value %1: %n time(s)", nullptr, static_cast<int>(tally.heaps[bar])).arg(values)};
    }

    [[nodiscard]] DataTable table(const View& view) const override {
        const Tally& tally = tallyOf(view.x);
        return {{tally.valuesPerBar == 1 ? QT_TRANSLATE_NOOP("Column", "value")
                                         : QT_TRANSLATE_NOOP("Column", "values from"),
                 QT_TRANSLATE_NOOP("Column", "count"), QT_TRANSLATE_NOOP("Column", "rare")},
                std::ssize(tally.heaps),
                [tally](std::int64_t row) {
                    return QStringList{QString::number(row * tally.valuesPerBar), QString::number(tally.heaps[row]),
                                       QString::number(tally.rareHeaps[row])};
                }};
    }

private:
    static Axis logAxis(std::int64_t largest) {
        // A bar for one heap must still have a height.
        Axis axis{-0.3, std::max(std::log10(largest), 1.0) + 0.15, {}, tr("times"), 0, 10};
        for (int exponent = 0; exponent <= axis.max; ++exponent) {
            axis.ticks.push_back(exponent < 4
                                     ? Tick{static_cast<qreal>(exponent), '1' + QString(exponent, '0')}
                                     : Tick{static_cast<qreal>(exponent), "10", QString::number(exponent)});
        }
        return axis;
    }

    // Hovering asks again and again for the same range.
    const Tally& tallyOf(Range range) const {
        range = knownPart(range);
        if (tallied_ != range) {
            tally_ = count(range);
            tallied_ = range;
        }
        return tally_;
    }

    [[nodiscard]] Tally count(Range range) const {
        std::uint64_t largest = 1;
        for (std::int64_t n = range.from; n <= range.to; ++n) {
            largest = std::max(largest, at(n));
        }
        const auto shift = static_cast<unsigned>(std::bit_width(largest / mostBars));
        const std::size_t bars = (largest >> shift) + 1;
        // Indexed by twice the bar, plus the parity of n.
        std::vector<std::int64_t> byParity(2 * std::bit_ceil(bars));
        for (std::int64_t n = range.from; n <= range.to; ++n) {
            ++byParity[(2 * (at(n) >> shift)) + (n % 2)];
        }
        Tally tally{std::uint64_t{1} << shift, std::vector<std::int64_t>(bars), std::vector<std::int64_t>(bars)};
        const std::vector<bool> rare = shift == 0 ? rareClass(byParity) : std::vector<bool>(byParity.size());
        for (std::size_t key = 0; key < 2 * bars; ++key) {
            tally.heaps[key / 2] += byParity[key];
            tally.rareHeaps[key / 2] += rare[key] ? byParity[key] : 0;
        }
        return tally;
    }

    mutable std::optional<Range> tallied_;
    mutable Tally tally_;
};

}  // namespace

ChartKind histogramKind() { return componentChartKind<HistogramChart>("histogram"); }

}  // namespace nimscope
