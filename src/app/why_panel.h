#pragma once

#include <QWidget>
#include <memory>

#include "document/reasoning.h"

namespace nimscope {
namespace Ui {
class WhyPanel;
}

// The reasoning behind the verdict, a step at a time.
class WhyPanel : public QWidget {
    Q_OBJECT

public:
    explicit WhyPanel(QWidget* parent = nullptr);
    ~WhyPanel() override;

    void attach(Reasoning& reasoning);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    std::unique_ptr<Ui::WhyPanel> ui_;
    Reasoning* reasoning_ = nullptr;
};

}  // namespace nimscope
