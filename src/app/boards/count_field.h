#pragma once

#include <QLineEdit>
#include <functional>

#include "model/core/move.h"

namespace nimscope {

// A field that opens on the board for one number. Bad text stays in it, with a message.
class CountField : public QLineEdit {
    Q_OBJECT

public:
    struct Question {
        QString name;
        QString initial;
        bool selectAll = false;
        bool takenOnLeaving = false;
        QString prompt = {};
        bool negatives = false;  // a number below 0 is taken too, in two's complement as a state holds it
        std::function<void(Count)> take;
    };

    // The focus goes back to `board` when the field closes.
    CountField(QWidget* board, QWidget* parent);

    void ask(QPoint centre, Question question);
    void stop();
    // Empty unless a question with one is open.
    [[nodiscard]] QString prompt() const { return question_.take ? question_.prompt : QString(); }

signals:
    void toggled();
    // Empty when the complaint is withdrawn.
    void complained(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void fit();
    bool finish();

    QWidget* board_;
    QPoint centre_;
    Question question_;
};

}  // namespace nimscope
