#include "figures/charts/thermograph_chart.h"

#include <algorithm>

#include "common/wording.h"
#include "figures/charts/chart_kinds.h"
#include "model/notation/notation.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

bool mayBeHot(const Ruleset& ruleset) {
    return !ruleset.description().impartial && !normal::isAlwaysNumber(ruleset, ruleset.description().example);
}

// Empty if it would be long.
QString shortNotationOf(const Position& position) {
    if (position.weight() > 200) {
        return {};
    }
    try {
        return exactText(position);
    } catch (const Error&) {
        return {};
    }
}

// Where a wall is at that temperature. Each piece of it stands upright or slopes at 45 degrees.
Thermograph::Corner cornerAt(std::span<const Thermograph::Corner> wall, const Number& temperature) {
    const auto above = std::ranges::upper_bound(wall, temperature, {}, &Thermograph::Corner::temperature);
    const Thermograph::Corner& below = *(above - 1);
    if (above == wall.end() || above->value == below.value) {
        return {temperature, below.value};
    }
    const Number rise = temperature - below.temperature;
    return {temperature, above->value > below.value ? below.value + rise : below.value - rise};
}

// As in books, values grow to the left. Coordinates are distances from the mean, scaled by a power of two,
// so that neither a huge number nor a tiny temperature is lost in a double.
class ThermographChart final : public CoolingChart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::ThermographChart)

public:
    // Of the whole position, if there is no `term`.
    ThermographChart(Scene shown, std::optional<CellRef> term) : CoolingChart(std::move(shown)), term_(term) {
        if (!term) {
            graph_ = scene().thermograph;
            value_ = scene().value;
        } else if (const Component& game = scene().position[term->component];
                   const std::optional<Value> value = normal::knownValue(*game.ruleset, *game.state, term->cell)) {
            value_ = game.signedValue(*value);
            graph_ = std::make_shared<const Thermograph>(thermographOf(*value_));
        }
    }

    static QString label() { return tr("Thermograph"); }
    static QString termLabel() { return tr("Of one game"); }

    // It names the game in the notation, where that is short enough.
    [[nodiscard]] QString title() const override {
        constexpr qsizetype longestName = 44;
        Position game = scene().position;
        if (term_) {
            const Component& whole = game[term_->component];
            const StateView cell = whole.board().cellOf(*whole.state, term_->cell);
            game = Position({Component(whole.ruleset, State(cell.begin(), cell.end()), whole.negated)});
        }
        if (const QString name = shortNotationOf(game); !name.isEmpty() && name.size() <= longestName) {
            return tr("Thermograph of %1").arg(toQString(math(name.toStdString())));
        }
        if (game.rulesets().size() == 1 && !game.rulesets().front()->description().plainValue) {
            return tr("%1: thermograph").arg(toQString(game.rulesets().front()->description().title));
        }
        return game.cellCount() > 1 ? tr("Thermograph of the sum") : label();
    }
    [[nodiscard]] bool goesBelowZero() const override { return true; }
    [[nodiscard]] View bounds() const override { return {}; }
    [[nodiscard]] bool saysLittle() const override { return !graph_ || !isHot(); }
    [[nodiscard]] Drag drag() const override { return Drag::Nothing; }

    [[nodiscard]] std::optional<std::pair<CellRef, Value>> term() const override {
        return term_ && value_ ? std::optional(std::pair(*term_, *value_)) : std::nullopt;
    }

    [[nodiscard]] std::vector<Number> coolingSteps() const override {
        if (saysLittle()) {
            return {};
        }
        // The power of two that reaches the mast in 7 to 14 steps.
        const Number step = Number(1).scaled(graph_->temperature.tripledDigits().front().exponent - 5);
        std::vector<Number> steps{{}};
        while (steps.back() <= graph_->temperature) {
            steps.push_back(steps.back() + step);
        }
        for (const std::vector<Thermograph::Corner>& wall : graph_->walls) {
            std::ranges::transform(wall, std::back_inserter(steps), &Thermograph::Corner::temperature);
        }
        std::ranges::sort(steps);
        steps.erase(std::ranges::unique(steps).begin(), steps.end());
        return steps;
    }

    void coolBy(const Number& temperature) override { cooling_ = temperature; }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        Plot plot;
        plot.x = {.min = -1, .max = 1, .title = tr("value, growing to the left"), .keepsTicks = true};
        plot.y = {.ticks = {{0, "0", {}, true}}, .title = tr("temperature"), .keepsTicks = true};
        if (!graph_) {
            return plot;
        }
        const Walls walls = wallsIn(view);
        const Number& bottom = walls[0].front().temperature;
        const Number& foot = walls[0].back().temperature;
        const std::int64_t shift = foot == bottom ? 0 : -(foot - bottom).tripledDigits().front().exponent;
        const auto pointOf = [&](const Thermograph::Corner& corner) {
            return QPointF((graph_->mean - corner.value).scaled(shift).toDouble(),
                           corner.temperature.scaled(shift).toDouble());
        };
        plot.y.min = pointOf(walls[0].front()).y();
        const QPointF mastFoot = pointOf(walls[0].back());
        const qreal height = foot == bottom ? 1 : mastFoot.y() - plot.y.min;
        plot.y.max = std::max(mastFoot.y(), 0.0) + (0.3 * height);
        plot.x.ticks.push_back({0, labelOf(graph_->mean), {}, true});
        plot.y.ticks.push_back({mastFoot.y(), labelText(foot), {}, true});
        for (const Player player : foot == bottom ? std::span<const Player>() : bothPlayers) {
            // Bob's is dashed, so that the two differ without colour.
            Series wall = player == Player::Left
                              ? Series{Series::Kind::Line, style.theme.left, tr("Alice starts")}
                              : Series{Series::Kind::DashedLine,
                                       style.theme.grey ? style.theme.left : style.theme.right, tr("Bob starts")};
            for (const Thermograph::Corner& corner : walls[indexOf(player)]) {
                wall.points << pointOf(corner);
                plot.x.ticks.push_back({wall.points.back().x(), labelOf(corner.value)});
                plot.y.ticks.push_back({wall.points.back().y(), labelText(corner.temperature)});
            }
            plot.series.push_back(std::move(wall));
        }
        if (plot.y.min < 0) {
            for (const Player player : bothPlayers) {
                plot.x.ticks.push_back({pointOf({{}, graph_->stop(player)}).x(), labelOf(graph_->stop(player))});
            }
        }
        for (Axis* axis : {&plot.x, &plot.y}) {
            std::ranges::stable_sort(axis->ticks, {}, &Tick::at);
            axis->ticks.erase(std::ranges::unique(axis->ticks, {}, &Tick::at).begin(), axis->ticks.end());
        }
        // Walls slope at 45 degrees, unless that would leave a wide plot nearly empty.
        const auto [left, right] = std::pair(plot.x.ticks.front().at, plot.x.ticks.back().at);
        const qreal aspect = std::min(style.plotSize().width() / style.plotSize().height(), 2.2);
        const qreal half = std::max((plot.y.max - plot.y.min) * aspect, 1.2 * (right - left)) / 2;
        plot.x.min = ((left + right) / 2) - half;
        plot.x.max = ((left + right) / 2) + half;
        plot.series.push_back({Series::Kind::Line, style.theme.text, {}, {mastFoot, {0, plot.y.max}}});
        if (cooling_.sign() > 0) {
            const std::array stops{cornerAt(walls[0], cooling_), cornerAt(walls[1], cooling_)};
            addCooling(plot, {pointOf(stops[0]), pointOf(stops[1])}, style.theme);
            plot.series.back().name =
                tr("cooled by %1: stops %2 and %3")
                    .arg(labelText(cooling_), labelOf(stops[0].value), labelOf(stops[1].value));
        }
        plot.lineWidth = style.inPrint ? 2 : 2.6;
        plot.note = (hasLongMean() ? tr("temperature %1, mean m = %2") : tr("temperature %1, mean %2"))
                        .arg(labelText(graph_->temperature), labelText(graph_->mean));
        return plot;
    }

    [[nodiscard]] Probe probe(const View& /*view*/, QPointF /*at*/) const override {
        if (!graph_) {
            return {};
        }
        return {tr("temperature %1, mean %2\nAlice's stop %3, Bob's stop %4")
                    .arg(labelText(graph_->temperature), labelText(graph_->mean),
                         labelText(graph_->stop(Player::Left)), labelText(graph_->stop(Player::Right)))};
    }

    [[nodiscard]] DataTable table(const View& view) const override {
        const Walls walls = graph_ ? wallsIn(view) : Walls();
        return {{QT_TRANSLATE_NOOP("Column", "wall"), QT_TRANSLATE_NOOP("Column", "temperature"),
                 QT_TRANSLATE_NOOP("Column", "value")},
                std::ssize(walls[0]) + std::ssize(walls[1]),
                [walls](std::int64_t row) {
                    const std::int64_t pastLeft = row - std::ssize(walls[0]);
                    const Thermograph::Corner& corner = pastLeft < 0 ? walls[0][row] : walls[1][pastLeft];
                    return QStringList{pastLeft < 0 ? "left" : "right", exactText(corner.temperature),
                                       exactText(corner.value)};
                }};
    }

private:
    using Walls = decltype(Thermograph::walls);

    // The plot's first two series are the walls. They fade below the line, on which the cooled game has its stops.
    static void addCooling(Plot& plot, const std::array<QPointF, 2>& stops, const Theme& theme) {
        const qreal height = stops[0].y();
        for (std::size_t side = 0; side < 2; ++side) {
            Series faded{plot.series[side].kind, mix(plot.series[side].color, theme.card, 0.7F)};
            QList<QPointF>& kept = plot.series[side].points;
            while (!kept.empty() && kept.front().y() < height) {
                faded.points << kept.takeFirst();
            }
            if (!kept.empty()) {
                faded.points << stops[side];
            }
            kept.prepend(stops[side]);
            plot.series.push_back(std::move(faded));
        }
        plot.series.push_back({Series::Kind::Line, theme.stone, {}, {{plot.x.min, height}, {plot.x.max, height}}});
        plot.series.push_back({Series::Kind::Circles, theme.text, {}, {stops[0], stops[1]}});
    }

    [[nodiscard]] Walls wallsIn(const View& view) const {
        return view.y.from < 0 && value_ ? wallsFromMinusOne(*value_) : graph_->walls;
    }
    [[nodiscard]] bool isHot() const { return graph_->temperature.sign() > 0; }
    [[nodiscard]] bool hasLongMean() const { return brief(graph_->mean).text.size() > 12; }

    [[nodiscard]] QString labelOf(const Number& value) const {
        if (!hasLongMean()) {
            return labelText(value);
        }
        const Number above = value - graph_->mean;
        return above.sign() == 0 ? "m" : (above.sign() > 0 ? "m + " : "m − ") + labelText(above.abs());
    }

    std::optional<CellRef> term_;
    std::shared_ptr<const Thermograph> graph_;  // null until the value is known
    std::optional<Value> value_;
    Number cooling_;
};

}  // namespace

ChartKind thermographKind() {
    return {"thermograph", ThermographChart::label, mayBeHot,
            [](Scene scene) -> std::unique_ptr<Chart> {
                return std::make_unique<ThermographChart>(std::move(scene), std::nullopt);
            },
            true};
}

ChartKind termThermographKind() {
    return {.name = "term-thermograph",
            .label = ThermographChart::termLabel,
            .suits = mayBeHot,
            .make = [](Scene scene) -> std::unique_ptr<Chart> {
                const std::size_t component = componentToChart(scene, mayBeHot);
                const std::optional<CellRef> focus = scene.focus();
                const CellRef term = focus && focus->component == component ? *focus : CellRef{component, 0};
                return std::make_unique<ThermographChart>(std::move(scene), term);
            },
            .needsSum = true};
}

}  // namespace nimscope
