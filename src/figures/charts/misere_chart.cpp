// The `sg` figure under misère play: a heap game's misère values beside its normal ones.
#include <algorithm>

#include "common/wording.h"
#include "figures/charts/chart_kinds.h"
#include "model/core/sequence.h"
#include "model/solve/misere/heap_values.h"

namespace nimscope {
namespace {

class MisereChart final : public Chart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::MisereChart)

public:
    MisereChart(Scene shown, std::size_t component)
        : Chart(std::move(shown)),
          game_(scene().position[component]),
          normal_(*game_.ruleset->as<Sequence>()),
          misere_(knownMisereValues(game_.ruleset)) {}

    [[nodiscard]] QString title() const override {
        return tr("%1: misère and normal values").arg(toQString(game_.ruleset->description().title));
    }
    [[nodiscard]] View bounds() const override { return {{0, 250}, {}}; }
    // Misère values soon grow dear.
    [[nodiscard]] View home() const override {
        return {{0, static_cast<std::int64_t>(std::clamp<Count>(largestCountOf(game_), 16, 30))}, {}};
    }

    [[nodiscard]] Work missingWork(const View& view) const override {
        if (view.x.to < known()) {
            return {};
        }
        return [ruleset = game_.ruleset, last = static_cast<Count>(view.x.to)](const Job& job) {
            ruleset->as<Sequence>()->reach(last, job);
            static_cast<void>(misereValues(ruleset, last, job));
        };
    }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        Plot plot;
        plot.x = horizontalAxis(view.x, style, Label::withMath(tr("heap size $n$")));
        Series misere{Series::Kind::Circles, style.theme.grey ? style.theme.text : style.theme.right,
                      tr("misère value")};
        Series normal{Series::Kind::OpenSquares, style.theme.left, tr("SG value, under normal play")};
        Range heights;
        for (std::int64_t n = view.x.from; n <= view.x.to && n < known(); ++n) {
            misere.points << QPointF(view.x.offsetOf(n), static_cast<qreal>(misere_[n]));
            normal.points << QPointF(view.x.offsetOf(n), static_cast<qreal>(normal_.at(n)));
            heights.to = std::max(heights.to, static_cast<std::int64_t>(std::max(misere_[n], normal_.at(n))));
        }
        plot.y = valueAxis(heights, style, tr("value"), 0.6);
        plot.note = view.x.to < known() ? QString() : tr("not all computed");
        plot.markerSize = std::clamp(
            0.5 * style.plotSize().width() / static_cast<qreal>(view.x.size()) / style.typeface.em(), 0.2, 0.5);
        plot.series = {std::move(misere), std::move(normal)};
        return plot;
    }

    [[nodiscard]] Probe probe(const View& view, QPointF at) const override {
        const std::int64_t n = view.x.nearest(at.x());
        return {n < known() ? tr("n = %1: misère value %2, SG value %3").arg(n).arg(misere_[n]).arg(normal_.at(n))
                            : tr("n = %1: not computed yet").arg(n)};
    }

    [[nodiscard]] DataTable table(const View& view) const override {
        return {{"n", QT_TRANSLATE_NOOP("Column", "SG value"), QT_TRANSLATE_NOOP("Column", "misere value")},
                std::clamp<std::int64_t>(known() - view.x.from, 0, view.x.size()),
                [ruleset = game_.ruleset, misere = misere_, from = view.x.from](std::int64_t row) {
                    return QStringList{QString::number(from + row),
                                       QString::number(ruleset->as<Sequence>()->at(from + row)),
                                       QString::number(misere[from + row])};
                }};
    }

private:
    // How many values of both kinds there are.
    [[nodiscard]] std::int64_t known() const {
        return static_cast<std::int64_t>(std::min<Count>(misere_.size(), normal_.known()));
    }

    const Component& game_;
    const Sequence& normal_;
    std::vector<std::uint64_t> misere_;
};

}  // namespace

std::unique_ptr<Chart> makeMisereChart(Scene scene) {
    const std::size_t component = componentToChart(scene, hasSgValueByHeap);
    return std::make_unique<MisereChart>(std::move(scene), component);
}

}  // namespace nimscope
