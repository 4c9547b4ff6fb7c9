#include "app/boards/count_field.h"

#include <QKeyEvent>

#include "model/support/scanner.h"

namespace nimscope {

CountField::CountField(QWidget* board, QWidget* parent) : QLineEdit(parent), board_(board) {
    hide();
    setAlignment(Qt::AlignCenter);
    connect(this, &QLineEdit::textEdited, this, &CountField::fit);
}

void CountField::ask(QPoint centre, Question question) {
    centre_ = centre;
    question_ = std::move(question);
    setPlaceholderText(question_.name);
    setAccessibleName(question_.name);
    setText(question_.initial);
    fit();
    show();
    setFocus();
    if (question_.selectAll) {
        selectAll();
    }
    emit toggled();
}

void CountField::fit() {
    const int room = parentWidget()->width();
    const int wanted = fontMetrics().horizontalAdvance((text().isEmpty() ? placeholderText() : text()) + "0000");
    QRect place(0, 0, std::min(wanted, room), fontMetrics().height() + 4);
    place.moveCenter(centre_);
    place.moveLeft(std::max(std::min(place.left(), room - place.width()), 0));
    setGeometry(place);
}

bool CountField::finish() {
    try {
        const QString typed = text().trimmed();
        const bool negative = question_.negatives && (typed.startsWith('-') || typed.startsWith(u'−'));
        const Count size = parseCount((negative ? typed.mid(1) : text()).toStdString());
        const Count count = negative ? 0 - size : size;
        const std::function<void(Count)> take = question_.take;
        stop();
        take(count);
        return true;
    } catch (const Error&) {
        emit complained((question_.negatives
                             ? tr("A number here is a whole one from −2·10¹⁸ to 2·10¹⁸, and “%1” is not.")
                             : tr("A count is a whole number from 0 to 2·10¹⁸, and “%1” is not."))
                            .arg(text().left(40)));
        return false;
    }
}

void CountField::stop() {
    if (std::exchange(question_.take, nullptr)) {
        if (hasFocus()) {
            board_->setFocus();
        }
        hide();
        emit toggled();
    }
}

bool CountField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void CountField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        emit complained({});
        stop();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && question_.take) {
        finish();
    } else if (key != Qt::Key_Up && key != Qt::Key_Down) {  // these must not reach the board
        QLineEdit::keyPressEvent(event);
    }
}

void CountField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    const bool leaving = event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason;
    if (question_.take && leaving && (!question_.takenOnLeaving || !finish())) {
        stop();
    }
}

}  // namespace nimscope
