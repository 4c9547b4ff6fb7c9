#pragma once

#include "app/widgets/form.h"
#include "document/match.h"
#include "document/review.h"

namespace nimscope {
class HistoryRows;

// The tree of moves as a list, with side lines indented, above a chart of the value along the current line.
// Between them are the comment on the current move, and what can be done with its line.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(QWidget* parent = nullptr);

    void attach(Match& match, Review& review);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showCurrent();
    void followNode();
    void showTools();
    void connectTools();

    UiForm<Ui::HistoryPanel> ui_;
    HistoryRows* rows_ = nullptr;
    Match* match_ = nullptr;
    const Review* review_ = nullptr;
    bool refreshing_ = false;
    int commenting_ = 0;  // one comment, as it is typed, undoes as one step
};

}  // namespace nimscope
