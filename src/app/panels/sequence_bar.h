#pragma once

#include "app/widgets/form.h"
#include "figures/charts/sequence_chart.h"

namespace nimscope {
// The controls above a chart of SG values by n.
class SequenceBar : public QWidget {
    Q_OBJECT

public:
    enum class CopyAs : std::uint8_t { Csv, Array, List };

    explicit SequenceBar(QWidget* parent);

    void follow(const SequenceChart& chart, const SequenceOptions& options);
    void beginWidthDrag();
    void dragWidth(qreal ems);

signals:
    void optionsChosen(const nimscope::SequenceOptions& options);
    void lastChosen(std::int64_t last);
    void periodWanted();
    void patternWanted();
    void copyWanted(nimscope::SequenceBar::CopyAs format);

private:
    void fillMenus();
    void chooseWidth(int width);

    UiForm<Ui::SequenceBar> ui_;
    SequenceOptions options_;
    PeriodReport report_;
    int draggedFrom_ = 1;
    bool following_ = false;
};

}  // namespace nimscope
