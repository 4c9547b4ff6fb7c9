#include "figures/charts/chart_kinds.h"

#include <cmath>

#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

constexpr int shades = 10;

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
        plot.y = wholeNumberAxis(view.y, style.plotSize().height(), 1.3 * em, counterName(game_, 1));
        if (missingWork(view)) {
            return plot;
        }
        addSeries(plot, style.theme);
        fill(plot, view);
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
        return {(impartial_ ? tr("(%1, %2): SG value %3") : tr("(%1, %2): value %3"))
                    .arg(first)
                    .arg(second)
                    .arg(labelOf(map_.at(first, second)))};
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

    // The zeros, then the shades of values from 0 up, and those of values below 0.
    void addSeries(Plot& plot, const Theme& theme) const {
        plot.series.push_back({Series::Kind::Patches, impartial_ ? theme.right : theme.muted,
                               impartial_ ? tr("cold: SG value 0") : "0"});
        for (const Player player : bothPlayers) {
            for (int shade = 0; shade < shades; ++shade) {
                const QColor colour = mix(theme.card, player == Player::Left ? theme.left : theme.right,
                                          0.08F + (0.07F * static_cast<float>(shade)));
                const QString name =
                    impartial_ || shade != shades / 2 ? QString() : tr("favours %1").arg(toQString(nameOf(player)));
                plot.series.push_back({Series::Kind::Patches, colour, name});
            }
        }
    }

    [[nodiscard]] static QSize strideOf(const View& view) {
        return {static_cast<int>((view.x.size() + 119) / 120), static_cast<int>((view.y.size() + 59) / 60)};
    }

    [[nodiscard]] static bool hasLabels(const View& view) {
        return strideOf(view) == QSize(1, 1) && view.x.size() * view.y.size() <= 1500;
    }

    // Where the cells are too many to draw, they are sampled. Zeros are not, unless they are that many too.
    void fill(Plot& plot, const View& view) const {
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
        plot.note = stride == QSize(1, 1) ? tr("framed: the position") : tr("(a sample of the cells)");
        for (const auto& [centre, value] : sample) {
            const qreal height = heightOf(value);
            Series& shade = plot.series[1 + (height < 0 ? shades : 0) +
                                        static_cast<int>(std::abs(height) / highest * (shades - 1))];
            shade.patches << (QRectF(centre - QPointF(0.5, 0.5), QSizeF(stride)) & all);
            if (hasLabels(view)) {
                const QColor& behind = (value.isPlain() && value == Value() ? plot.series[0] : shade).color;
                plot.marks.push_back({Mark::Kind::CellText, centre, labelOf(value),
                                      qGray(behind.rgb()) < 135 ? Qt::white : Qt::black});
            }
        }
    }

    // Gaps are never sampled, as one cell may be the cause of all the others. Neighbours in a row share a patch.
    void markGaps(Plot& plot, const View& view, const Theme& theme) const {
        Series errors{Series::Kind::Patches, theme.text, tr("! error in the script")};
        Series others{Series::Kind::Patches, mix(theme.card, theme.muted, 0.3F), tr("? can lead to an error")};
        for (std::int64_t index = 0; index < view.x.size() * view.y.size(); ++index) {
            const auto [row, column] = std::div(index, view.x.size());
            const std::optional<ValueMap::Gap> gap = map_.gapAt(view.x.from + column, view.y.from + row);
            if (!gap) {
                continue;
            }
            const QRectF cell(static_cast<qreal>(column) - 0.5, static_cast<qreal>(row) - 0.5, 1, 1);
            QList<QRectF>& patches = (gap->own ? errors : others).patches;
            if (!patches.isEmpty() && patches.back().topRight() == cell.topLeft()) {
                patches.back() |= cell;
            } else {
                patches << cell;
            }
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
