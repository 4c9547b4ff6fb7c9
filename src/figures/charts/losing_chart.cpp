// The `outcomes` figure of lists, words and grids: the smallest positions of each size that are lost.
#include <algorithm>

#include "common/wording.h"
#include "figures/charts/kept_findings.h"
#include "figures/charts/outcome_looks.h"
#include "figures/charts/survey_charts.h"
#include "figures/charts/tile_layout.h"
#include "model/patterns/listing.h"
#include "model/scripts/scripted_game.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

constexpr qreal squareSize = 1.1;  // in ems
constexpr qreal seam = 0.04;       // in squares

struct Lost {
    std::vector<Items> positions;  // the smallest first
    std::vector<Outcome> outcomes;
    std::size_t tried = 0;
    QString range;
    Item highest = 1;
    bool leavesOut = false;
};

Lost findLost(const Subject& subject, const Job& job) {
    const Ranges ranges(subject, {}, Listing::usualCasesForLosing);
    const std::vector<Case> cases = ranges.smallestFirst();
    Survey survey(subject, job);
    Lost lost;
    std::size_t seen = 0;
    const Sweep done =
        sweep(ranges, cases, survey, Survey::Wanted::Winner, [&](const Case& asked, const Answer& answer) {
            job.report(++seen, cases.size());
            if (answer.results[0] == Result::Loss) {
                lost.positions.push_back(asked.typed);
                lost.outcomes.push_back(answer.outcome());
            }
            return true;
        });
    lost.tried = done.answered;
    lost.range = QString::fromStdString(ranges.settings().front());
    lost.highest = ranges.items.to;
    lost.leavesOut = done.remark.has_value();
    return lost;
}

// Any thread may use it.
class Findings {
public:
    [[nodiscard]] std::shared_ptr<const Lost> get() const {
        const std::scoped_lock lock(mutex_);
        return lost_;
    }

    void set(Lost lost) {
        const std::scoped_lock lock(mutex_);
        lost_ = std::make_shared<const Lost>(std::move(lost));
    }

private:
    mutable std::mutex mutex_;
    std::shared_ptr<const Lost> lost_;
};

class LosingChart final : public Chart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::LosingChart)

public:
    LosingChart(Scene shown, Subject subject, Items onBoard)
        : Chart(std::move(shown)),
          subject_(std::move(subject)),
          signature_(subject_.ruleset()->as<ScriptedGame>()->signature()),
          onBoard_(std::move(onBoard)),
          findings_(keptFindings<Findings>(subject_, {})),
          lost_(findings_->get()) {}

    [[nodiscard]] QString title() const override {
        const QString game = toQString(subject_.ruleset()->description().title);
        return (isSymmetric(subject_) ? tr("%1: where the player to move loses")
                                      : tr("%1: where Alice loses if she starts"))
            .arg(subject_.convention() == Convention::Misere ? tr("%1, misère").arg(game) : game);
    }
    [[nodiscard]] View bounds() const override { return {}; }
    [[nodiscard]] bool saysLittle() const override { return lost_ && lost_->positions.empty(); }
    [[nodiscard]] Drag drag() const override { return Drag::Nothing; }

    [[nodiscard]] Work missingWork(const View& /*view*/) const override {
        if (lost_) {
            return {};
        }
        return
            [subject = subject_, findings = findings_](const Job& job) { findings->set(findLost(subject, job)); };
    }

    [[nodiscard]] Plot plot(const View& /*view*/, const PlotStyle& style) const override {
        const QSizeF room = style.plotSize() / (squareSize * style.typeface.em());
        Plot plot;
        plot.grid = false;
        plot.x = {0, room.width()};
        plot.y = {-room.height(), 0, {}, isGrid() ? tr("rows") : tr("length")};
        if (!lost_) {
            plot.note = tr("not computed yet");
            return plot;
        }
        const TileLayout layout(lost_->positions, subject_.typed().kind, room);
        for (const TileLayout::Group& group : layout.groups) {
            plot.y.ticks.insert(plot.y.ticks.begin(), {-group.middle, QString::number(group.size)});
        }
        Series here{Series::Kind::Patches, style.theme.text, tr("the position")};
        for (const TileLayout::Tile& tile : layout.tiles) {
            addTile(plot, tile, style.theme);
            if (!signature_.typed && lost_->positions[tile.state] == onBoard_) {
                here.patches << QRectF(tile.place.left(), -tile.place.bottom(), tile.place.width(),
                                       tile.place.height())
                                    .adjusted(-0.08, -0.08, 0.08, 0.08);
            }
        }
        plot.series.push_back(std::move(here));
        plot.note = noteOn(layout.tiles.size());
        shown_ = layout.tiles;
        return plot;
    }

    [[nodiscard]] Probe probe(const View& /*view*/, QPointF at) const override {
        const auto tile = std::ranges::find_if(
            shown_, [at](const TileLayout::Tile& one) { return one.place.contains(at.x(), -at.y()); });
        if (tile == shown_.end()) {
            return {};
        }
        return {QString::fromStdString(subject_.show({lost_->positions[tile->state], subject_.parameters()})) +
                '\n' + toQString(describe(lost_->outcomes[tile->state]))};
    }

    [[nodiscard]] DataTable table(const View& /*view*/) const override {
        return {{QString::fromStdString(subject_.variables().front()), QT_TRANSLATE_NOOP("Column", "outcome")},
                lost_ ? std::ssize(lost_->positions) : 0,
                [lost = lost_, kind = subject_.typed().kind](std::int64_t row) {
                    return QStringList{QString::fromStdString(spellItems(lost->positions[row], kind)),
                                       QString(toLetter(lost->outcomes[row]))};
                }};
    }

private:
    struct Look {
        QColor fill;
        QString text;
    };

    [[nodiscard]] bool isGrid() const { return subject_.typed().kind == StateType::Kind::Grid; }

    [[nodiscard]] QString noteOn(std::size_t shown) const {
        const std::size_t lost = lost_->positions.size();
        QStringList note{tr("Lost: %1 of the %2 positions of %3.").arg(lost).arg(lost_->tried).arg(lost_->range)};
        if (shown < lost) {
            note << tr("The smallest are shown.");
        }
        if (lost_->leavesOut) {
            note << tr("Some positions could not be solved.");
        }
        return note.join(' ');
    }

    [[nodiscard]] Look lookOf(Item item, const Theme& theme) const {
        if (!subject_.typed().hasLetters()) {
            const float share = static_cast<float>(item) / static_cast<float>(std::max<Item>(lost_->highest, 1));
            return {item == 0 ? theme.grid : mix(theme.card, theme.left, 0.14F + (0.5F * share)), typeset(item)};
        }
        const auto letter = static_cast<char>(item);
        const auto given = signature_.looks.letters.find(letter);
        const std::string look = given != signature_.looks.letters.end() ? given->second
                                 : letter == '.'                         ? "empty"
                                                                         : std::string{letter};
        const std::map<std::string, QColor> named{{"empty", theme.grid},
                                                  {"block", theme.muted},
                                                  {"disc", theme.gold},
                                                  {"left", theme.left},
                                                  {"right", theme.right}};
        if (named.contains(look)) {
            return {named.at(look), look == "left" || look == "right" ? QString(letter) : QString()};
        }
        const std::array hues{theme.left, theme.right, theme.win, theme.sketch, theme.gold};
        return {mix(theme.card, hues[subject_.letters().find(letter) % hues.size()], 0.35F),
                QString::fromStdString(look)};
    }

    void addTile(Plot& plot, const TileLayout::Tile& tile, const Theme& theme) const {
        const QPointF first(tile.place.left() + 0.5, -tile.place.top() - 0.5);
        QPointF centre = first;
        for (const Item item : lost_->positions[tile.state]) {
            if (isGrid() && item == rowEnd) {
                centre = {first.x(), centre.y() - 1};
                continue;
            }
            const Look look = lookOf(item, theme);
            const auto alike = std::ranges::find(plot.series, look.fill, &Series::color);
            Series& series = alike != plot.series.end()
                                 ? *alike
                                 : plot.series.emplace_back(Series{Series::Kind::Patches, look.fill});
            series.patches << QRectF(centre, centre).adjusted(seam - 0.5, seam - 0.5, 0.5 - seam, 0.5 - seam);
            if (!look.text.isEmpty()) {
                plot.marks.push_back({Mark::Kind::CellText, centre, look.text, inkOn(look.fill)});
            }
            centre.rx() += 1;
        }
    }

    Subject subject_;
    const Signature& signature_;
    Items onBoard_;
    std::shared_ptr<Findings> findings_;
    std::shared_ptr<const Lost> lost_;             // null until it is computed
    mutable std::vector<TileLayout::Tile> shown_;  // by the last plot, as their places depend on its size
};

}  // namespace

std::unique_ptr<Chart> makeLosingChart(Scene scene, Subject subject, const Items& onBoard) {
    return std::make_unique<LosingChart>(std::move(scene), std::move(subject), onBoard);
}

}  // namespace nimscope
