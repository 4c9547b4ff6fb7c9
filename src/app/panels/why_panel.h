#pragma once

#include "app/widgets/form.h"
#include "document/quiz.h"
#include "document/reasoning.h"

namespace nimscope {
// The reasoning behind the verdict, a step at a time.
class WhyPanel : public QWidget {
    Q_OBJECT

public:
    explicit WhyPanel(QWidget* parent = nullptr);

    void attach(Reasoning& reasoning, Quiz& quiz);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    UiForm<Ui::WhyPanel> ui_;
    Reasoning* reasoning_ = nullptr;
    Quiz* quiz_ = nullptr;
};

}  // namespace nimscope
