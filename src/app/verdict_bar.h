#pragma once

#include <QFrame>
#include <memory>

#include "document/match.h"
#include "document/reasoning.h"

namespace nimscope {
namespace Ui {
class VerdictBar;
}

// Who wins, the exact value, and the choice of who moves. While the answers are hidden, the question.
class VerdictBar : public QFrame {
    Q_OBJECT

public:
    explicit VerdictBar(QWidget* parent = nullptr);
    ~VerdictBar() override;

    void attach(Match& match, Reasoning& reasoning);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void placeDetails();
    [[nodiscard]] bool isOverBudget() const;
    [[nodiscard]] bool isGameOver() const;
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString details() const;

    std::unique_ptr<Ui::VerdictBar> ui_;
    Study* study_ = nullptr;
    Match* match_ = nullptr;
};

}  // namespace nimscope
