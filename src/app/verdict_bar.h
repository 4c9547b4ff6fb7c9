#pragma once

#include <QFrame>
#include <memory>

#include "document/study.h"

namespace nimscope {
namespace Ui {
class VerdictBar;
}

// Who wins, the exact value, and the choice of who moves.
class VerdictBar : public QFrame {
    Q_OBJECT

public:
    explicit VerdictBar(QWidget* parent = nullptr);
    ~VerdictBar() override;

    void attach(Study& study);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void setDetails(const QString& text);

    std::unique_ptr<Ui::VerdictBar> ui_;
    Study* study_ = nullptr;
    QString details_;
};

}  // namespace nimscope
