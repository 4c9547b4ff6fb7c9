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

// As in books, values grow to the left. Coordinates are distances from the mean, scaled by a power of two,
// so that neither a huge number nor a tiny temperature is lost in a double.
class ThermographChart final : public Chart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::ThermographChart)

public:
    // Of the whole position, if there is no `term`.
    ThermographChart(Scene shown, std::optional<CellRef> term) : Chart(std::move(shown)), term_(term) {
        if (!term) {
            graph_ = scene().thermograph;
        } else if (const Component& game = scene().position[term->component];
                   const std::optional<Value> value = normal::knownValue(*game.ruleset, *game.state, term->cell)) {
            graph_ = std::make_shared<const Thermograph>(thermographOf(game.signedValue(*value)));
        }
        shift_ = graph_ && isHot() ? -graph_->temperature.tripledDigits().front().exponent : 0;
    }

    static QString label() { return tr("Thermograph"); }
    static QString termLabel() { return tr("Of one game"); }

    [[nodiscard]] QString title() const override {
        if (term_) {
            return tr("Thermograph of %1").arg(toQString(nameOf(scene().position, *term_)));
        }
        return scene().position.cellCount() > 1 ? tr("Thermograph of the sum") : label();
    }
    [[nodiscard]] View bounds() const override { return {}; }
    [[nodiscard]] bool saysLittle() const override { return !graph_ || !isHot(); }
    [[nodiscard]] Drag drag() const override { return Drag::Nothing; }

    [[nodiscard]] Plot plot(const View& /*view*/, const PlotStyle& style) const override {
        const qreal top = graph_ && isHot() ? 1.35 * scaled(graph_->temperature) : 1;
        // Walls slope at 45 degrees, unless that would leave a wide plot nearly empty.
        const qreal aspect = std::clamp(style.plotSize().width() / style.plotSize().height(), 1.8, 3.0);
        Plot plot;
        plot.x = {-top * aspect / 2, top * aspect / 2, {}, tr("value, growing to the left")};
        plot.y = {0, top, {{0, "0", {}}}, tr("temperature")};
        if (!graph_) {
            return plot;
        }
        const QPointF foot = pointOf(graph_->walls[0].back());
        plot.x.ticks.push_back({0, labelOf(graph_->mean)});
        for (const Player player : bothPlayers) {
            addWall(plot, player, style.theme);
        }
        plot.series.push_back({Series::Kind::Line, style.theme.text, tr("mast"), {foot, {0, 0.97 * top}}});
        plot.lineWidth = 2.6;
        for (Axis* axis : {&plot.x, &plot.y}) {
            std::ranges::sort(axis->ticks, {}, &Tick::at);
            axis->ticks.erase(std::ranges::unique(axis->ticks, {}, &Tick::at).begin(), axis->ticks.end());
        }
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

    [[nodiscard]] DataTable table(const View& /*view*/) const override {
        return {{QT_TRANSLATE_NOOP("Column", "wall"), QT_TRANSLATE_NOOP("Column", "temperature"),
                 QT_TRANSLATE_NOOP("Column", "value")},
                graph_ ? std::ssize(graph_->walls[0]) + std::ssize(graph_->walls[1]) : 0,
                [graph = graph_](std::int64_t row) {
                    const std::int64_t pastLeft = row - std::ssize(graph->walls[0]);
                    const Thermograph::Corner& corner =
                        pastLeft < 0 ? graph->walls[0][row] : graph->walls[1][pastLeft];
                    return QStringList{pastLeft < 0 ? "left" : "right", exactText(corner.temperature),
                                       exactText(corner.value)};
                }};
    }

private:
    [[nodiscard]] bool isHot() const { return graph_->temperature.sign() > 0; }
    [[nodiscard]] bool hasLongMean() const { return brief(graph_->mean).text.size() > 12; }
    [[nodiscard]] qreal scaled(const Number& length) const { return length.scaled(shift_).toDouble(); }
    [[nodiscard]] QPointF pointOf(const Thermograph::Corner& corner) const {
        return {scaled(graph_->mean - corner.value), scaled(corner.temperature)};
    }

    [[nodiscard]] QString labelOf(const Number& value) const {
        if (!hasLongMean()) {
            return labelText(value);
        }
        const Number above = value - graph_->mean;
        return above.sign() == 0 ? "m" : (above.sign() > 0 ? "m + " : "m − ") + labelText(above.abs());
    }

    void addWall(Plot& plot, Player player, const Theme& theme) const {
        if (!isHot()) {
            return;
        }
        Series wall{Series::Kind::Line, player == Player::Left ? theme.left : theme.right,
                    player == Player::Left ? tr("Alice starts") : tr("Bob starts")};
        for (const Thermograph::Corner& corner : graph_->walls[indexOf(player)]) {
            wall.points << pointOf(corner);
            plot.x.ticks.push_back({wall.points.back().x(), labelOf(corner.value)});
            plot.y.ticks.push_back({wall.points.back().y(), labelText(corner.temperature)});
        }
        plot.series.push_back(std::move(wall));
    }

    std::optional<CellRef> term_;
    std::shared_ptr<const Thermograph> graph_;  // null until the value is known
    std::int64_t shift_ = 0;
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
