#pragma once

#include <memory>

#include "app/dialogs/typing_dialog.h"
#include "figures/charts/plot_frame.h"

namespace nimscope {
namespace Ui {
class RangeDialog;
}

// Lets the user type a chart's range. It closes only on a range that the chart has.
class RangeDialog : public TypingDialog {
    Q_OBJECT

public:
    RangeDialog(std::shared_ptr<const Chart> chart, View view, const Plot& plot, QWidget* parent);
    ~RangeDialog() override;

    [[nodiscard]] View view() const { return view_; }
    void accept() override;

private:
    std::unique_ptr<Ui::RangeDialog> ui_;
    std::shared_ptr<const Chart> chart_;
    View view_;
};

}  // namespace nimscope
