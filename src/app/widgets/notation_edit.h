#pragma once

#include <QLineEdit>

#include "model/support/error.h"

namespace nimscope {

// A line of notation, in which the place of an error can be marked.
class NotationEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit NotationEdit(QWidget* parent = nullptr);

    // Qt lays out and paints all of a line, however little is in sight. So until it has the focus, this holds only
    // the start of a long text.
    void showFromStart(const QString& text);
    [[nodiscard]] QString wholeText() const;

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
    void focusInEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] bool belongsToWindow(const QKeyEvent& key) const;

    int markStart_ = -1;
    int markEnd_ = -1;
    QString withheld_;
};

}  // namespace nimscope
