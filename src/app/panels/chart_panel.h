#pragma once

#include <QFrame>

#include "app/panels/chart_filler.h"
#include "app/panels/sequence_bar.h"
#include "app/widgets/form.h"
#include "document/match.h"
#include "figures/charts/chart.h"

namespace nimscope {
// The charts that suit the position, and its game graph, one at a time.
class ChartPanel : public QFrame {
    Q_OBJECT

public:
    explicit ChartPanel(QWidget* parent = nullptr);

    void attach(Match& match);
    void focusChart();
    void showNextChart();
    void askForRange();
    void showData();
    void showEnlarged(bool enlarged);

    // Empty if no chart suits the position.
    [[nodiscard]] QString chartName() const { return kind_ != nullptr ? kind_->name : QString(); }
    // Where the user has zoomed to, if they have.
    [[nodiscard]] std::optional<View> zoom() const;
    [[nodiscard]] const SequenceOptions& sequenceOptions() const { return sequenceOptions_; }
    [[nodiscard]] BackgroundTask& fillTask() { return filler_->task(); }
    [[nodiscard]] BackgroundTask& copyTask() { return copyTask_; }

signals:
    void enlargeWanted(bool enlarged);
    void patternWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeader();
    void refresh();
    void offerCharts();
    void showGraph();
    void showBlank(const QString& why);
    void showChartOf(CellRef cell);
    [[nodiscard]] const SequenceChart* sequenceChart() const;
    void followChart();
    void makeSequenceBar();
    void copySequence(SequenceBar::CopyAs format);
    void fill();

    UiForm<Ui::ChartPanel> ui_;
    Study* study_ = nullptr;
    std::vector<const ChartKind*> offered_;
    const ChartKind* kind_ = nullptr;
    bool graph_ = false;  // the last tab is up, and `kind_` is the chart to go back to
    const ChartKind* shownKind_ = nullptr;
    SharedRuleset shownSequence_;  // the ruleset whose values by n are charted, or null
    SequenceOptions sequenceOptions_;
    SequenceBar* bar_ = nullptr;  // made when first wanted, to keep the start quick
    ChartFiller* filler_ = nullptr;
    BackgroundTask copyTask_;
};

}  // namespace nimscope
