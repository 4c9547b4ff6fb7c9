// The `outcomes` figure of two variables: a heat map whose hue says who wins, and whose depth gives the value.
#include <cmath>

#include "common/wording.h"
#include "figures/charts/count_survey.h"
#include "figures/charts/outcome_looks.h"

namespace nimscope {
namespace {

constexpr std::size_t outcomes = 5;
constexpr std::size_t shades = 5;
constexpr std::int64_t mostLabelled = 1500;

class OutcomeMap final : public CountSurvey {
    Q_DECLARE_TR_FUNCTIONS(nimscope::OutcomeMap)

public:
    using CountSurvey::CountSurvey;

    // A square, which shows any symmetry.
    [[nodiscard]] View homeInPrint() const override {
        return subject().isOpen() ? home()
                                  : View{Range{home().x.from, std::max<std::int64_t>(home().y.to, 20)},
                                         Range{home().y.from, std::max<std::int64_t>(home().y.to, 20)}};
    }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        const qreal em = style.typeface.em();
        Plot plot;
        plot.grid = false;
        plot.squareCells = true;
        plot.x = wholeNumberAxis(view.x, style.plotSize().width(), style.typeface.width(typeset(view.x.to)) + em,
                                 nameOfAxis(0));
        plot.y = wholeNumberAxis(view.y, style.plotSize().height(), (style.inPrint ? 2 : 1.3) * em, nameOfAxis(1));
        plot.meanings.frame = tr("the position");
        qreal highest = 1;
        const bool whole = forEachFinding(view, [&](QPointF /*at*/, const Finding& found) {
            highest = std::max(highest, std::abs(found.height));
        });
        addSeries(plot, style);
        forEachFinding(view, [&](QPointF at, const Finding& found) {
            if (found.outcome || found.error) {
                addCell(plot, at, found, highest, view.x.size() * view.y.size() <= mostLabelled);
            }
            if (isOnBoard(found)) {
                plot.marks.push_back({Mark::Kind::CellFrame, at, {}, style.theme.text});
            }
        });
        nameDeepestShades(plot);
        if (!whole) {
            plot.note = tr("not all computed");
        } else if (hasEntries()) {
            plot.note = tr("(shaded by %1)").arg(entryTitle());
        }
        return plot;
    }

private:
    [[nodiscard]] QColor fillOf(Outcome outcome, std::size_t shade, const PlotStyle& style) const {
        const Theme& theme = style.theme;
        const bool symmetric = isSymmetric(subject());
        const QColor hue = seriesOf(outcome, symmetric, style).color;
        const float depth = static_cast<float>(shade) / (shades - 1);
        if (outcome == Outcome::Previous) {
            return hue;
        }
        if (theme.grey) {
            constexpr std::array<float, outcomes> greys{0.06F, 0.62F, 0.3F, 1, 0.45F};
            return mix(theme.card, theme.text,
                       symmetric && outcome == Outcome::Next ? 0.05F + (0.25F * depth)
                                                             : greys[static_cast<std::size_t>(outcome)]);
        }
        // Losing positions are the few that make the pattern, so they stand out from pale winning ones.
        const float palest = symmetric && outcome == Outcome::Next ? 0.2F : 0.55F;
        return mix(theme.card, hue, palest + ((0.75F - palest) * depth));
    }

    // Each outcome's shades, and then the errors.
    void addSeries(Plot& plot, const PlotStyle& style) const {
        for (std::size_t index = 0; index < outcomes * shades; ++index) {
            const auto outcome = static_cast<Outcome>(index / shades);
            plot.series.push_back({Series::Kind::Patches, fillOf(outcome, index % shades, style),
                                   seriesOf(outcome, isSymmetric(subject()), style).name});
        }
        plot.series.push_back({Series::Kind::Patches, style.theme.errorFill, tr("! error in the script")});
    }

    static void addCell(Plot& plot, QPointF at, const Finding& found, qreal highest, bool labelled) {
        const auto shade = static_cast<std::size_t>(std::abs(found.height) / highest * (shades - 1));
        Series& series = found.outcome ? plot.series[(static_cast<std::size_t>(*found.outcome) * shades) + shade]
                                       : plot.series.back();
        series.addPatch({at - QPointF(0.5, 0.5), QSizeF(1, 1)});
        if (labelled && (found.error || !found.label.isEmpty())) {
            plot.marks.push_back({Mark::Kind::CellText, at, found.error ? "!" : found.label, inkOn(series.color)});
        }
    }

    // The key has each outcome once.
    static void nameDeepestShades(Plot& plot) {
        for (std::size_t first = 0; first < outcomes * shades; first += shades) {
            bool named = false;
            for (std::size_t shade = shades; shade-- > 0;) {
                Series& series = plot.series[first + shade];
                series.name = named ? Label() : series.name;
                named = named || !series.patches.empty();
            }
        }
    }
};

}  // namespace

std::unique_ptr<Chart> makeOutcomeMap(Scene scene, Subject subject, const Items& onBoard) {
    return std::make_unique<OutcomeMap>(std::move(scene), std::move(subject), onBoard);
}

}  // namespace nimscope
