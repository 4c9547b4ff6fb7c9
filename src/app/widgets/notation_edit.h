#pragma once

#include <QLineEdit>

#include "model/support/error.h"

namespace nimscope {

// A line of notation, in which the place of an error can be marked.
class NotationEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit NotationEdit(QWidget* parent = nullptr);

    // Empty for no mark.
    void mark(const std::optional<Place>& place);
    [[nodiscard]] bool isMarked() const { return markStart_ >= 0; }
    [[nodiscard]] int markStart() const { return markStart_; }

signals:
    // The clipboard holds a table, or more than a line edit can lay out in good time.
    void largePasteWanted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool belongsToWindow(const QKeyEvent& key) const;

    int markStart_ = -1;
    int markEnd_ = -1;
};

}  // namespace nimscope
