#pragma once

#include <QWidget>
#include <memory>

#include "document/match.h"
#include "document/review.h"

namespace nimscope {
namespace Ui {
class HistoryPanel;
}

class HistoryRows;

// The tree of moves as a list, with side lines indented, above a chart of the value along the current line.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(QWidget* parent = nullptr);
    ~HistoryPanel() override;

    void attach(Match& match, Review& review);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showCurrent();

    std::unique_ptr<Ui::HistoryPanel> ui_;
    HistoryRows* rows_ = nullptr;
    Match* match_ = nullptr;
    const Review* review_ = nullptr;
    bool refreshing_ = false;
};

}  // namespace nimscope
