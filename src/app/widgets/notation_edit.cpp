#include "app/widgets/notation_edit.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

#include "app/window/appearance.h"

namespace nimscope {
namespace {

constexpr qsizetype longestPaste = 100'000;

// Steps over Unicode characters, some of which take two places in a QString.
qsizetype advance(const QString& text, qsizetype index, std::size_t characters) {
    for (; characters > 0 && index < text.size(); --characters) {
        index += text[index].isHighSurrogate() ? 2 : 1;
    }
    return index;
}

}  // namespace

NotationEdit::NotationEdit(QWidget* parent) : QLineEdit(parent) {
    setAcceptDrops(false);                          // the window takes them
    setMaxLength(std::numeric_limits<int>::max());  // the default would cut a long position short
    // One family and a hint: given a list, Qt would rank all other fonts as fallbacks at once.
    QFont fixed;
    fixed.setFamilies({"DejaVu Sans Mono"});
    fixed.setStyleHint(QFont::Monospace);
    setFont(fixed);
}

void NotationEdit::showFromStart(const QString& text) {
    constexpr qsizetype mostInSight = 600;
    withheld_ = hasFocus() || text.size() <= mostInSight ? QString() : text;
    setText(withheld_.isEmpty() ? text : text.left(mostInSight) + "…");

    setCursorPosition(0);
}

QString NotationEdit::wholeText() const {
    return text().endsWith(u'…') && !withheld_.isEmpty() ? withheld_ : text();
}

void NotationEdit::focusInEvent(QFocusEvent* event) {
    if (wholeText() != text()) {
        showFromStart(wholeText());
    }
    QLineEdit::focusInEvent(event);
}

void NotationEdit::mark(const std::optional<Place>& place) {
    markStart_ = -1;
    if (place) {
        qsizetype lineStart = 0;
        for (std::size_t line = 1; line < place->line; ++line) {
            lineStart = text().indexOf('\n', lineStart) + 1;
        }
        markStart_ = static_cast<int>(advance(text(), lineStart, place->column - 1));
        markEnd_ = static_cast<int>(advance(text(), markStart_, place->length));
    }
    update();
}

bool NotationEdit::belongsToWindow(const QKeyEvent& key) const {
    // On X11 a line edit claims these as Emacs keys. Here they export, work the chart and open the rule editor.
    if (key.modifiers() == Qt::ControlModifier &&
        (key.key() == Qt::Key_E || key.key() == Qt::Key_D || key.key() == Qt::Key_K || key.key() == Qt::Key_U)) {
        return true;
    }
    // What is typed here is an edit of the document, so Undo is the document's, unless the text is in error.
    return !isMarked() && (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
                           (key.matches(QKeySequence::Copy) && !hasSelectedText()));
}

bool NotationEdit::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && belongsToWindow(*static_cast<QKeyEvent*>(event))) {
        return false;
    }
    return QLineEdit::event(event);
}

void NotationEdit::keyPressEvent(QKeyEvent* event) {
    const QString pasted =
        event->matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->text().trimmed() : QString();
    if (pasted.size() > longestPaste || pasted.contains('\t') || pasted.contains('\n')) {
        emit largePasteWanted();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NotationEdit::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (!isMarked()) {
        return;
    }
    const QFontMetricsF metrics(font());
    const auto widthTo = [&](int index) { return metrics.horizontalAdvance(displayText().left(index)); };
    const qreal origin = cursorRect().center().x() + 1 - widthTo(cursorPosition());
    const QRectF spot(origin + widthTo(markStart_), cursorRect().top(),
                      std::max(widthTo(markEnd_) - widthTo(markStart_), metrics.averageCharWidth()),
                      cursorRect().height());
    QColor colour = currentTheme().error;
    QPainter painter(this);
    painter.setClipRect(rect().adjusted(4, 1, -4, -1));
    painter.fillRect(QRectF(spot.bottomLeft(), QSizeF(spot.width(), 2)), colour);
    colour.setAlphaF(0.2F);
    painter.fillRect(spot, colour);
}

}  // namespace nimscope
