#pragma once

#include "figures/charts/chart_kinds.h"

namespace nimscope {

// The base of the charts of one ruleset's SG values by n. They draw what has been computed, and
// leave the rest to missingWork().
class SequenceChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::SequenceChart)

public:
    SequenceChart(Scene scene, std::size_t component);

    // Whether `wrap` and `histogram` are offered for a ruleset.
    [[nodiscard]] static bool suits(const Ruleset& ruleset);

    [[nodiscard]] View bounds() const override;
    [[nodiscard]] View home() const override;
    [[nodiscard]] QString rangeTitle() const override { return "n"; }
    [[nodiscard]] Work missingWork(const View& view) const override;
    [[nodiscard]] DataTable table(const View& view) const override;

    [[nodiscard]] const SharedRuleset& ruleset() const { return game_.ruleset; }
    [[nodiscard]] const PeriodReport& report() const { return report_; }
    // What one copies as a list: the values in view, or with "zeros only" the n that have value 0.
    [[nodiscard]] DataTable listed(const View& view) const;
    // The length of a row, in a chart that has rows.
    [[nodiscard]] virtual std::optional<std::int64_t> width() const { return std::nullopt; }
    [[nodiscard]] virtual bool showsEachN() const { return true; }

protected:
    [[nodiscard]] const SequenceOptions& options() const { return scene().sequenceOptions; }
    [[nodiscard]] std::uint64_t at(std::int64_t n) const { return sequence_.at(static_cast<Count>(n)); }
    // The part of a range that is computed. It may be empty, and then ends before it starts.
    [[nodiscard]] Range knownPart(Range range) const;
    // Proved or observed.
    [[nodiscard]] std::optional<Period> period() const;
    [[nodiscard]] QString gameTitle() const;
    // For the legend: the period, or how far the values are computed.
    [[nodiscard]] QString status(Range range) const;
    // In the chosen base.
    [[nodiscard]] QString spelled(std::int64_t n) const { return QString::number(n, options().base); }
    [[nodiscard]] QString nTitle() const;
    // The first few heaps or heads of the position in a range, each with its n.
    [[nodiscard]] std::vector<std::pair<std::int64_t, CellRef>> cellsIn(Range range) const;
    [[nodiscard]] Probe probeOf(std::int64_t n) const;

private:
    [[nodiscard]] DataTable tableOf(const View& view, bool withBase) const;

    std::size_t index_;
    const Component& game_;
    const Sequence& sequence_;
    PeriodReport report_;
};

}  // namespace nimscope
