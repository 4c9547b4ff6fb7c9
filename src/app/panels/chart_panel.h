#pragma once

#include <QFrame>

#include "app/panels/chart_filler.h"
#include "app/panels/sequence_bar.h"
#include "app/widgets/form.h"
#include "document/match.h"
#include "figures/charts/chart.h"

namespace nimscope {

class CoolingBar;

// The charts that suit the position, and its game graph, one at a time. What the user chooses here is kept in
// the chapter.
class ChartPanel : public QFrame {
    Q_OBJECT

public:
    explicit ChartPanel(QWidget* parent = nullptr);

    void attach(Match& match);
    void focusChart();
    void showNextChart();
    void askForRange();
    void showData();

    // While there is nothing to show, it is closed, whatever the user has chosen.
    [[nodiscard]] Staging::ChartRoom room() const { return room_; }
    void setOpen(bool open);
    void setEnlarged(bool enlarged);
    // Leaves out the tools for hunting patterns, unless the chart is enlarged.
    void setSpare(bool spare);
    // Unless the user has chosen, it opens or closes by what the next position's chart has to say.
    void reconsiderRoom() { undecided_ = true; }
    // In percent.
    [[nodiscard]] int usualBoardShare() const;

    // Empty if no chart suits the position.
    [[nodiscard]] QString chartName() const { return kind_ != nullptr ? kind_->name : QString(); }
    [[nodiscard]] bool showsGraph() const { return graph_; }
    // Where the user has zoomed to, if they have.
    [[nodiscard]] std::optional<View> zoom() const;
    [[nodiscard]] const SequenceOptions& sequenceOptions() const { return sequenceOptions_; }
    [[nodiscard]] BackgroundTask& fillTask() { return filler_->task(); }
    [[nodiscard]] BackgroundTask& copyTask() { return copyTask_; }

signals:
    // room() or usualBoardShare() has changed.
    void roomChanged();
    void patternWanted();
    // A part that was made late has work of its own.
    void taskAdded(nimscope::BackgroundTask* task);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeader();
    void showBarIfUseful();
    void takeStaging();
    void keepStaging();
    void decideRoom();
    void followRoom();
    void refresh();
    void offerCharts();
    void showGraph();
    void showBlank(const QString& why);
    void showChartOf(CellRef cell);
    [[nodiscard]] const SequenceChart* sequenceChart() const;
    void followChart();
    void offerCooling(Chart* chart);
    void makeSequenceBar();
    void copySequence(SequenceBar::CopyAs format);
    void fill();

    UiForm<Ui::ChartPanel> ui_;
    Study* study_ = nullptr;
    Quiz* quiz_ = nullptr;
    std::uint64_t visit_ = 0;  // to the chapter whose staging is on show
    bool restoring_ = false;   // its zoom waits for the first chart
    Staging::ChartRoom room_ = Staging::ChartRoom::Open;
    int share_ = 0;
    bool worthRoom_ = true;
    bool spare_ = false;
    bool undecided_ = true;
    std::vector<SharedRuleset> games_;  // for which that was decided
    Convention convention_ = Convention::Normal;
    std::vector<const ChartKind*> offered_;
    const ChartKind* kind_ = nullptr;
    bool graph_ = false;                            // the last tab is up, and `kind_` is the chart to go back to
    std::pair<const ChartKind*, View> shownShape_;  // with its bounds, where those tell its forms apart
    SharedRuleset shownSequence_;                   // the ruleset whose values by n are charted, or null
    SequenceOptions sequenceOptions_;
    SequenceBar* bar_ = nullptr;     // made when first wanted, to keep the start quick
    CoolingBar* cooling_ = nullptr;  // likewise
    ChartFiller* filler_ = nullptr;
    BackgroundTask copyTask_;
};

}  // namespace nimscope
