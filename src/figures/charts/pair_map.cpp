#include "figures/charts/chart_kinds.h"

#include <cmath>
#include <ranges>

#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "figures/charts/outcome_looks.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

constexpr std::int64_t mostShades = 10;
constexpr std::size_t middleBand = mostShades / 2;
constexpr std::int64_t longestSide = 200;  // that is drawn cell by cell

class PairMap final : public Chart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::PairMap)

public:
    PairMap(Scene shown, std::size_t component)
        : Chart(std::move(shown)),
          index_(component),
          game_(scene().position[component]),
          map_(*game_.ruleset->as<ValueMap>()),
          impartial_(game_.ruleset->description().impartial) {}

    static QString label() { return tr("Value map"); }
    static bool suits(const Ruleset& ruleset) {
        return ruleset.as<ValueMap>() != nullptr && !ruleset.description().impartial;
    }

    [[nodiscard]] QString title() const override {
        return (impartial_ ? tr("%1: SG value by pair") : tr("%1: value by pair"))
            .arg(toQString(game_.ruleset->description().title));
    }
    [[nodiscard]] bool isMap() const override { return true; }

    [[nodiscard]] View bounds() const override {
        const Range counts{0, static_cast<std::int64_t>(map_.side())};
        return {counts, counts};
    }

    [[nodiscard]] View home() const override {
        const bool inside = std::max(game_.count(cell(), 0), game_.count(cell(), 1)) <= map_.side();
        const auto upTo = [&](std::size_t counter, std::int64_t least) {
            return Range{0, std::clamp(inside ? static_cast<std::int64_t>(game_.count(cell(), counter)) + 1 : 0,
                                       least, bounds().x.to)};
        };
        return {upTo(0, impartial_ ? 24 : 12), upTo(1, impartial_ ? 10 : 7)};
    }

    // A square, which shows any symmetry.
    [[nodiscard]] View homeInPrint() const override { return viewOf({0, std::max(home().x.to, home().y.to)}); }

    [[nodiscard]] Work missingWork(const View& view) const override {
        if (map_.covers(view.x.to, view.y.to)) {
            return {};
        }
        return [ruleset = game_.ruleset, view](const Job& job) {
            ruleset->as<ValueMap>()->fill(view.x.to, view.y.to, job);
        };
    }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        const qreal em = style.typeface.em();
        Plot plot;
        plot.grid = false;
        plot.x = wholeNumberAxis(view.x, style.plotSize().width(), style.typeface.width(typeset(view.x.to)) + em,
                                 counterName(game_, 0));
        plot.y = wholeNumberAxis(view.y, style.plotSize().height(),
                                 style.inPrint ? style.typeface.width(typeset(view.y.to)) + em : 1.3 * em,
                                 counterName(game_, 1));
        if (missingWork(view)) {
            return plot;
        }
        plot.squareCells = true;
        plot.meanings = {.frame = tr("the position"), .target = nameOfMove(scene())};
        fill(plot, view, style);
        markGaps(plot, view, style.theme);
        mark(plot, view, *game_.state, Mark::Kind::CellFrame, style.theme.text);
        if (const std::optional<SumMove>& move = scene().move; move && cellOf(*move) == CellRef{index_, cell()}) {
            State after = *game_.state;
            game_.ruleset->play(after, move->move);
            mark(plot, view, after, Mark::Kind::TargetFrame,
                 scene().showsWinningMove() ? style.theme.win : style.theme.text);
        }
        return plot;
    }

    [[nodiscard]] Probe probe(const View& view, QPointF at) const override {
        const std::int64_t first = view.x.nearest(at.x());
        const std::int64_t second = view.y.nearest(at.y());
        if (missingWork(view)) {
            return {};
        }
        if (const std::optional<ValueMap::Gap> gap = map_.gapAt(first, second)) {
            return {(gap->own ? tr("(%1, %2): error\n%3") : tr("(%1, %2): can lead to an error\n%3"))
                        .arg(first)
                        .arg(second)
                        .arg(toQString(gap->cause))};
        }
        const Value value = map_.at(first, second);
        return {(impartial_ ? tr("(%1, %2): SG value %3") : tr("(%1, %2): value %3"))
                    .arg(first)
                    .arg(second)
                    .arg(labelOf(value)) +
                (impartial_ ? QString() : '\n' + toQString(describe(value.outcome())))};
    }

    [[nodiscard]] DataTable table(const View& view) const override {
        return {{QT_TRANSLATE_NOOP("Column", "first"), QT_TRANSLATE_NOOP("Column", "second"),
                 QT_TRANSLATE_NOOP("Column", "value")},
                missingWork(view) ? 0 : Wide{view.x.size()} * view.y.size(),
                [view, ruleset = game_.ruleset](std::int64_t row) {
                    const std::int64_t first = view.x.from + (row % view.x.size());
                    const std::int64_t second = view.y.from + (row / view.x.size());
                    if (const std::optional<ValueMap::Gap> gap = ruleset->as<ValueMap>()->gapAt(first, second)) {
                        return QStringList{QString::number(first), QString::number(second),
                                           "error: " + QString::fromStdString(inEnglish(gap->cause))};
                    }
                    const Value value = ruleset->as<ValueMap>()->at(first, second);
                    return QStringList{QString::number(first), QString::number(second),
                                       ruleset->description().impartial
                                           ? QString::number(value.nimber.size)
                                           : QString::fromStdString(toTextIfPossible(value).value_or(""))};
                }};
    }

private:
    [[nodiscard]] std::size_t cell() const {
        const std::optional<CellRef> focus = scene().focus();
        return focus && focus->component == index_ ? focus->cell : 0;
    }

    [[nodiscard]] QString labelOf(const Value& value) const {
        return impartial_ ? QString::number(value.nimber.size) : toQString(briefIfQuick(value));
    }

    // The SG value, or the number halfway between the stops.
    [[nodiscard]] qreal heightOf(const Value& value) const {
        return impartial_ ? static_cast<qreal>(value.nimber.size)
                          : (value.stop(Player::Left) + value.stop(Player::Right)).toDouble() / 2;
    }

    // From 1 up in equal steps, as 0 has a colour of its own. It stays light enough for that one to stand out in
    // grey.
    [[nodiscard]] static ColourScale sgScale(std::int64_t highest, const Theme& theme) {
        const std::int64_t step = (highest + mostShades - 1) / mostShades;
        const std::int64_t bands = (highest + step - 1) / step;
        ColourScale scale{{}, {}, tr("SG value")};
        for (std::int64_t band = 0; band < bands; ++band) {
            const float share = static_cast<float>(band + 1) / static_cast<float>(bands);
            scale.bands.push_back(
                mix(theme.card, theme.grey ? theme.text : theme.left, share * (theme.grey ? 0.48F : 0.72F)));
        }
        const std::int64_t every = roundStep(static_cast<qreal>(highest) / 6);
        for (std::int64_t value = 1; value <= bands * step; value = ((value / every) + 1) * every) {
            scale.ticks.push_back({(static_cast<qreal>(value) - 0.5) / static_cast<qreal>(step), typeset(value)});
        }
        return scale;
    }

    // From -highest to highest. Without hues, only one scale from dark to light can be read.
    [[nodiscard]] static ColourScale signedScale(std::int64_t highest, const Theme& theme) {
        constexpr int bands = mostShades + 1;
        ColourScale scale{
            {}, {{0, typeset(-highest)}, {bands / 2.0, "0", {}, true}, {bands, typeset(highest)}}, tr("value")};
        for (int band = 0; band < bands; ++band) {
            const float share = (2 * static_cast<float>(band) / mostShades) - 1;
            scale.bands.push_back(
                theme.grey ? mix(theme.card, theme.text, 0.3F * (1 - share))
                           : mix(theme.card, share < 0 ? theme.right : theme.left, 0.75F * std::abs(share)));
        }
        return scale;
    }

    // However small a partizan value is, its band says who wins. One that is confused with 0 comes after the
    // scale's.
    [[nodiscard]] std::size_t bandOf(const Value& value, std::int64_t highest) const {
        const qreal height = heightOf(value);
        const std::int64_t step = (highest + mostShades - 1) / mostShades;
        const qreal band = impartial_ ? (height - 0.5) / static_cast<qreal>(step)
                                      : ((height / static_cast<qreal>(highest)) + 1) * (mostShades + 1) / 2;
        const auto shade = static_cast<std::size_t>(std::clamp<qreal>(band, 0, mostShades));
        switch (impartial_ ? Outcome::Previous : value.outcome()) {
            case Outcome::Left:
                return std::max(shade, middleBand + 1);
            case Outcome::Right:
                return std::min(shade, middleBand - 1);
            case Outcome::Next:
                return mostShades + 1;
            default:
                return shade;
        }
    }

    [[nodiscard]] static QSize strideOf(const View& view) {
        return {static_cast<int>((view.x.size() + longestSide) / (longestSide + 1)),
                static_cast<int>((view.y.size() + longestSide) / (longestSide + 1))};
    }

    [[nodiscard]] static bool hasLabels(const View& view) {
        return strideOf(view) == QSize(1, 1) && view.x.size() * view.y.size() <= 1500;
    }

    // Where the cells are too many to draw, they are sampled. Zeros are not, unless they are that many too.
    void fill(Plot& plot, const View& view, const PlotStyle& style) const {
        const Theme& theme = style.theme;
        plot.series.push_back({Series::Kind::Patches, impartial_ && !style.inPrint ? theme.right : theme.text,
                               impartial_ ? tr("cold: SG value 0") : tr("value 0: the player to move loses")});
        const QSize stride = strideOf(view);
        const QRectF all(-0.5, -0.5, static_cast<qreal>(view.x.size()), static_cast<qreal>(view.y.size()));
        std::vector<std::pair<QPointF, Value>> sample;
        qreal highest = 1;
        for (std::int64_t index = 0; index < view.x.size() * view.y.size(); ++index) {
            const auto [row, column] = std::div(index, view.x.size());
            if (map_.gapAt(view.x.from + column, view.y.from + row)) {
                continue;
            }
            Value value = map_.at(view.x.from + column, view.y.from + row);
            const QPointF centre(static_cast<qreal>(column), static_cast<qreal>(row));
            const bool sampled = column % stride.width() == 0 && row % stride.height() == 0;
            if (value.isPlain() && value == Value() && (sampled || plot.series[0].patches.size() < 8000)) {
                plot.series[0].patches << (QRectF(centre - QPointF(0.5, 0.5),
                                                  (QSizeF(stride) / 2).expandedTo({1, 1})) &
                                           all);
            }
            if (sampled) {
                highest = std::max(highest, std::abs(heightOf(value)));
                sample.emplace_back(centre, std::move(value));
            }
        }
        plot.note = stride == QSize(1, 1) ? QString() : tr("(a sample of the cells)");
        if (!impartial_ || !scene().sequenceOptions.zerosOnly) {
            shade(plot, view, sample, highest, style);
        }
    }

    void shade(Plot& plot, const View& view, const std::vector<std::pair<QPointF, Value>>& sample, qreal highest,
               const PlotStyle& style) const {
        const Theme& theme = style.theme;
        const QSize stride = strideOf(view);
        const QRectF all(-0.5, -0.5, static_cast<qreal>(view.x.size()), static_cast<qreal>(view.y.size()));
        const auto top = static_cast<std::int64_t>(std::ceil(std::min(highest, static_cast<qreal>(limits::count))));
        plot.scale = (impartial_ ? sgScale : signedScale)(top, theme);
        for (const QColor& colour : plot.scale.bands) {
            plot.series.push_back({Series::Kind::Patches, colour});
        }
        if (!impartial_) {
            plot.series.push_back({Series::Kind::Patches, mix(theme.card, theme.win, theme.grey ? 0.75F : 0.5F),
                                   seriesOf(Outcome::Next, false, style).name});
        }
        for (const auto& [centre, value] : sample) {
            Series& band = plot.series[1 + bandOf(value, top)];
            band.addPatch(QRectF(centre - QPointF(0.5, 0.5), QSizeF(stride)) & all);
            if (hasLabels(view)) {
                const QColor& behind = (value.isPlain() && value == Value() ? plot.series[0] : band).color;
                plot.marks.push_back({Mark::Kind::CellText, centre, labelOf(value), inkOn(behind)});
            }
        }
        if (!impartial_) {
            nameWinners(plot, style);
        }
    }

    // Each player's deepest band that occurs stands for all of theirs in the key.
    static void nameWinners(Plot& plot, const PlotStyle& style) {
        const auto name = [&](auto&& bands, Outcome outcome) {
            const auto used = std::ranges::find_if(bands, [](const Series& band) { return !band.patches.empty(); });
            if (used != bands.end()) {
                used->name = seriesOf(outcome, false, style).name;
            }
        };
        const std::span bands = std::span(plot.series).subspan(1, mostShades + 1);
        name(bands.last(middleBand) | std::views::reverse, Outcome::Left);
        name(bands.first(middleBand), Outcome::Right);
    }

    // Gaps are never sampled, as one cell may be the cause of all the others.
    void markGaps(Plot& plot, const View& view, const Theme& theme) const {
        Series errors{Series::Kind::Patches, theme.error, tr("! error in the script")};
        Series others{Series::Kind::Patches, mix(theme.card, theme.muted, 0.3F), tr("? can lead to an error")};
        for (std::int64_t index = 0; index < view.x.size() * view.y.size(); ++index) {
            const auto [row, column] = std::div(index, view.x.size());
            const std::optional<ValueMap::Gap> gap = map_.gapAt(view.x.from + column, view.y.from + row);
            if (!gap) {
                continue;
            }
            const QRectF cell(static_cast<qreal>(column) - 0.5, static_cast<qreal>(row) - 0.5, 1, 1);
            (gap->own ? errors : others).addPatch(cell);
            if (hasLabels(view)) {
                plot.marks.push_back({Mark::Kind::CellText, cell.center(), gap->own ? "!" : "?",
                                      gap->own ? theme.card : theme.text});
            }
        }
        for (Series* series : {&errors, &others}) {
            if (!series->patches.isEmpty()) {
                plot.series.push_back(std::move(*series));
            }
        }
    }

    void mark(Plot& plot, const View& view, StateView state, Mark::Kind kind, const QColor& colour) const {
        const auto first = static_cast<std::int64_t>(state[2 * cell()]);
        const auto second = static_cast<std::int64_t>(state[(2 * cell()) + 1]);
        if (view.x.contains(first) && view.y.contains(second)) {
            plot.marks.push_back({kind, {view.x.offsetOf(first), view.y.offsetOf(second)}, {}, colour});
        }
    }

    std::size_t index_;
    const Component& game_;
    const ValueMap& map_;
    bool impartial_;
};

}  // namespace

std::unique_ptr<Chart> makePairMap(Scene scene, std::size_t component) {
    return std::make_unique<PairMap>(std::move(scene), component);
}

ChartKind valueMapKind() { return componentChartKind<PairMap>("value-map"); }

}  // namespace nimscope
