#include "figures/charts/sequence_chart.h"

#include <algorithm>

#include "common/wording.h"
#include "figures/boards/board_figure.h"

namespace nimscope {

SequenceChart::SequenceChart(Scene scene, std::size_t component)
    : Chart(std::move(scene)),
      index_(component),
      game_(this->scene().position[component]),
      sequence_(*game_.ruleset->as<Sequence>()),
      report_(sequence_.periodSoFar()) {
    if (report_.status != PeriodReport::Status::Proved && report_.lastExamined < sequence_.quickReach()) {
        report_ = sequence_.findPeriod(sequence_.quickReach(), {});
    }
}

bool SequenceChart::suits(const Ruleset& ruleset) {
    return ruleset.as<Sequence>() != nullptr && figureOf(ruleset.board()).wrapsSequence;
}

View SequenceChart::bounds() const { return {{0, limits::tableRows}, {}}; }

View SequenceChart::home() const {
    Count largest = !game_.board().isRow() ? largestCountOf(game_) : game_.cellCount();
    if (game_.board().isOneCell() && largest > sequence_.quickReach()) {
        largest = 0;  // a state with more in it than its n has only a short table
    }
    Count last = 255;
    if (const std::optional<Period> repeat = period(); repeat && report_.status == PeriodReport::Status::Proved) {
        last = std::max<Count>(repeat->start + std::max(3 * repeat->length, repeat->start / 2), 20);
        last = largest <= 4 * last || repeat->saltus > 0 ? std::max(last, largest) : last;
    } else {
        last = std::max(last, largest);
    }
    const std::int64_t pastAnyTable = ruleset()->description().script ? 255 : (1 << 20) - 1;
    return {{0, last > limits::tableRows ? pastAnyTable : static_cast<std::int64_t>(last)}, {}};
}

Chart::Work SequenceChart::missingWork(const View& view) const {
    const auto last = static_cast<Count>(view.x.to);
    if (report_.status == PeriodReport::Status::Proved ||
        (report_.lastExamined >= last && last < sequence_.known())) {
        return {};
    }
    return [ruleset = ruleset(), last](const Job& job) {
        static_cast<void>(ruleset->as<Sequence>()->findPeriod(last, job));
    };
}

Range SequenceChart::knownPart(Range range) const {
    return {range.from,
            std::max(std::min(range.to, static_cast<std::int64_t>(sequence_.known()) - 1), range.from - 1)};
}

std::optional<Period> SequenceChart::period() const {
    return report_.status == PeriodReport::Status::None ? std::nullopt : std::optional(report_.period);
}

QString SequenceChart::gameTitle() const { return toQString(ruleset()->description().title); }

QString SequenceChart::status(Range range) const {
    if (knownPart(range) != range) {
        return tr("Computed up to n = %1").arg(std::max<Count>(sequence_.known(), 1) - 1);
    }
    const bool examined =
        report_.status != PeriodReport::Status::None || report_.lastExamined >= static_cast<Count>(range.to);
    return examined ? toQString(summaryOf(report_)) : QString();
}

QString SequenceChart::nTitle() const {
    return options().base == 10 ? "n" : tr("n in base %1").arg(options().base);
}

std::vector<std::pair<std::int64_t, CellRef>> SequenceChart::cellsIn(Range range) const {
    constexpr std::size_t mostLookedAt = 24;
    const auto nOf = [this](std::size_t cell) {
        return static_cast<std::int64_t>(game_.board().tableRowOf(*game_.state, cell));
    };
    std::vector<std::size_t> wanted;
    if (const std::optional<CellRef> focus = scene().focus(); focus && focus->component == index_) {
        wanted.push_back(focus->cell);
    }
    for (std::size_t cell = 0; cell < std::min(game_.cellCount(), mostLookedAt); ++cell) {
        wanted.push_back(cell);
    }
    std::vector<std::pair<std::int64_t, CellRef>> cells;
    for (const std::size_t cell : wanted) {
        const bool fresh = std::ranges::none_of(cells, [&](const auto& other) { return other.first == nOf(cell); });
        const bool isRowOfTable =
            !game_.board().isOneCell() || *game_.state == ruleset()->description().stateOfRow(nOf(cell));
        if (game_.count(cell) > 0 && knownPart(range).contains(nOf(cell)) && fresh && isRowOfTable) {
            cells.emplace_back(nOf(cell), CellRef{index_, cell});
        }
    }
    return cells;
}

Probe SequenceChart::probeOf(std::int64_t n) const {
    if (!knownPart({n, n}).contains(n)) {
        return {tr("n = %1: not computed yet").arg(n)};
    }
    Probe probe{tr("n = %1: SG value %2").arg(n).arg(at(n))};
    if (options().base != 10) {
        probe.text += '\n' + nTitle() + ": " + spelled(n);
    }
    for (const auto& found : cellsIn({n, n})) {
        probe.cell = found.second;
        probe.text += '\n' + toQString(nameOf(scene().position, found.second));
    }
    return probe;
}

DataTable SequenceChart::tableOf(const View& view, bool withBase) const {
    const Range range = knownPart(view.x);
    const auto zeros = std::make_shared<std::vector<std::uint32_t>>();
    const bool zerosOnly = options().zerosOnly && showsEachN();
    for (std::int64_t n = range.from; zerosOnly && n <= range.to; ++n) {
        if (at(n) == 0) {
            zeros->push_back(static_cast<std::uint32_t>(n));
        }
    }
    QStringList headers{"n", QT_TRANSLATE_NOOP("Column", "value")};
    if (withBase) {
        headers << QString("n (base %1)").arg(options().base);
    }
    return {
        headers, zerosOnly ? std::ssize(*zeros) : range.size(),
        [ruleset = ruleset(), from = range.from, zeros, base = withBase ? options().base : 0](std::int64_t row) {
            const Count n = zeros->empty() ? from + row : (*zeros)[static_cast<std::size_t>(row)];
            QStringList cells{QString::number(n), QString::number(ruleset->as<Sequence>()->at(n))};
            return base == 0 ? cells : cells << QString::number(n, base);
        }};
}

DataTable SequenceChart::table(const View& view) const { return tableOf(view, options().base != 10); }

DataTable SequenceChart::listed(const View& view) const {
    const DataTable both = tableOf(view, false);
    const int column = options().zerosOnly && showsEachN() ? 0 : 1;
    return {{column == 0 ? "zeros" : "sg"}, both.rows, [row = both.row, column](std::int64_t index) {
                return QStringList{row(index)[column]};
            }};
}

}  // namespace nimscope
