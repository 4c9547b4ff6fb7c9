// The `family` figure: the values of a game's states of size n, as their means and stops, or SG values.
#include <cmath>

#include "common/wording.h"
#include "figures/charts/chart_kinds.h"
#include "figures/charts/outcome_looks.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

class FamilyChart final : public Chart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::FamilyChart)

public:
    FamilyChart(Scene shown, std::size_t component)
        : Chart(std::move(shown)),
          ruleset_(scene().position[component].ruleset),
          family_(ruleset_->as<Families>()->family(*scene().position[component].state)) {}

    static QString label() { return tr("By size"); }
    static bool suits(const Ruleset& ruleset) { return ruleset.as<Families>() != nullptr; }

    [[nodiscard]] QString title() const override { return toQString(family_.title); }
    [[nodiscard]] View bounds() const override {
        return {{static_cast<std::int64_t>(family_.first), static_cast<std::int64_t>(family_.last)}, {}};
    }
    [[nodiscard]] View home() const override {
        return {{bounds().x.from, static_cast<std::int64_t>(family_.usualLast)}, {}};
    }

    [[nodiscard]] Work missingWork(const View& view) const override {
        if (std::ssize(membersIn(view.x)) == view.x.size()) {
            return {};
        }
        return [ruleset = ruleset_, family = family_, range = view.x](const Job& job) {
            std::optional<Error> mistake;  // A script's mistake at one n need not spoil the others.
            for (std::int64_t n = range.from; n <= range.to; ++n) {
                job.report(n - range.from, range.size());
                try {
                    static_cast<void>(normal::value(*ruleset, family.stateAt(n), job));
                } catch (const Error& error) {
                    if (error.kind() != Error::Kind::BadInput) {
                        throw;
                    }
                    mistake = mistake.value_or(error);
                }
            }
            if (mistake) {
                throw Error(*mistake);
            }
        };
    }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        Plot plot;
        plot.x = horizontalAxis(view.x, style, Label::withMath("$n$"));
        const bool impartial = ruleset_->description().impartial;  // Every mean and stop is then 0.
        Series means{Series::Kind::Circles, style.theme.text, impartial ? QString() : tr("mean")};
        Series stops{Series::Kind::Patches, mix(style.theme.card, style.theme.left, 0.35F)};
        const qreal pitch = style.plotSize().width() / static_cast<qreal>(view.x.size());
        const qreal halfWidth = std::min(0.2 * style.typeface.em() / pitch, 0.4);
        std::vector<Series> byOutcome = seriesByOutcome(false, style);
        Range values{0, 0};
        const std::vector<Member> members = membersIn(view.x);
        for (const Member& member : members) {
            const qreal x = view.x.offsetOf(member.n);
            const qreal lift = impartial ? static_cast<qreal>(member.value.nimber.size) : 0;
            const qreal high = member.graph.stop(Player::Left).toDouble() + lift;
            const qreal low = member.graph.stop(Player::Right).toDouble() + lift;
            Series& dots = showsWinners() ? byOutcome[static_cast<std::size_t>(member.value.outcome())] : means;
            dots.points << QPointF(x, member.graph.mean.toDouble() + lift);
            if (high > low) {
                stops.name = tr("from Bob's stop to Alice's");
                stops.patches << QRectF(QPointF(x - halfWidth, low), QPointF(x + halfWidth, high));
            }
            values = {std::min(values.from, static_cast<std::int64_t>(std::floor(low))),
                      std::max(values.to, static_cast<std::int64_t>(std::ceil(high)))};
            if (const QString text = toQString(briefIfQuick(member.value));
                style.typeface.width(text, TextSize::Small) < 0.9 * pitch) {
                plot.marks.push_back({Mark::Kind::Label, {x, high}, text, style.theme.text});
            }
        }
        plot.y = valueAxis(values, style, impartial ? tr("SG value") : tr("value"));
        plot.note = std::ssize(members) < view.x.size() ? tr("not all computed") : QString();
        plot.markerSize = 0.45;
        plot.series = {std::move(means), std::move(stops)};
        if (showsWinners()) {
            std::ranges::move(byOutcome, std::back_inserter(plot.series));
        }
        return plot;
    }

    [[nodiscard]] Probe probe(const View& view, QPointF at) const override {
        const std::int64_t n = view.x.nearest(at.x());
        const std::vector<Member> members = membersIn({n, n});
        if (members.empty()) {
            return {tr("n = %1: not computed yet").arg(n)};
        }
        return {tr("n = %1: value %2\ntemperature %3, mean %4")
                    .arg(n)
                    .arg(toQString(briefIfQuick(members[0].value)), labelText(members[0].graph.temperature),
                         labelText(members[0].graph.mean)) +
                (showsWinners() ? '\n' + toQString(describe(members[0].value.outcome())) : QString())};
    }

    [[nodiscard]] DataTable table(const View& view) const override {
        const auto members = std::make_shared<const std::vector<Member>>(membersIn(view.x));
        return {{"n", QT_TRANSLATE_NOOP("Column", "value"), QT_TRANSLATE_NOOP("Column", "temperature"),
                 QT_TRANSLATE_NOOP("Column", "mean"), QT_TRANSLATE_NOOP("Column", "left stop"),
                 QT_TRANSLATE_NOOP("Column", "right stop")},
                std::ssize(*members),
                [members](std::int64_t row) {
                    const Member& member = (*members)[row];
                    return QStringList{QString::number(member.n),
                                       QString::fromStdString(toTextIfPossible(member.value).value_or("")),
                                       exactText(member.graph.temperature),
                                       exactText(member.graph.mean),
                                       exactText(member.graph.stop(Player::Left)),
                                       exactText(member.graph.stop(Player::Right))};
                }};
    }

private:
    struct Member {
        std::int64_t n;
        Value value;
        Thermograph graph;
    };

    // A script's values are mostly nested forms, from which that cannot be read.
    [[nodiscard]] bool showsWinners() const { return ruleset_->description().script.has_value(); }

    // Those that are known, from the start of the range up to the first that is not. A script's may have gaps.
    [[nodiscard]] std::vector<Member> membersIn(Range range) const {
        std::vector<Member> members;
        try {
            for (std::int64_t n = range.from; n <= range.to; ++n) {
                const std::optional<Value> value = normal::knownValue(*ruleset_, family_.stateAt(n), 0);
                if (value) {
                    members.push_back({n, *value, thermographOf(*value)});
                } else if (!ruleset_->description().script) {
                    break;
                }
            }
        } catch (const Error&) {
            return members;  // the next is too large to exist, which missingWork() reports
        }
        return members;
    }

    SharedRuleset ruleset_;
    Family family_;
};

}  // namespace

ChartKind familyChartKind() { return componentChartKind<FamilyChart>("family"); }

}  // namespace nimscope
