#include "app/widgets/lua_edit.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

#include "app/window/appearance.h"

namespace nimscope {
namespace {

class LuaHighlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    // A block's state is 1 inside a long comment or string.
    void highlightBlock(const QString& text) override {
        static const QRegularExpression token(
            R"(((?:--)?\[\[)|(--.*)|("(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?)|\b(\d[\w.]*)|)"
            R"((?<![\w:])(?<!\w\.)((?:moves?|split|left|right|score|label|with|without|min|max|abs|gcd|isprime|sum|xor|print)(?=\s*[("{])|)"
            R"((?:moves|left|right|state|parameters|start|typed|misere|cycles|over|example|letters|pieces)(?=\s*=\s*(?:function\b|true\b|false\b|["'{])))|)"
            R"(\b(and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while)\b)");
        const Theme theme = currentTheme();
        const std::array colours{theme.muted, theme.muted, theme.right, theme.right, theme.winText, theme.left};
        setCurrentBlockState(0);
        qsizetype at = previousBlockState() == 1 ? shadeLongBracket(text, 0, theme.muted) : 0;
        for (QRegularExpressionMatch match; (match = token.match(text, at)).hasMatch();) {
            const int kind = match.lastCapturedIndex() - 1;
            QTextCharFormat format;
            format.setForeground(colours[kind]);
            format.setFontWeight(kind >= 4 ? QFont::Bold : QFont::Normal);
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), format);
            at = kind == 0 ? shadeLongBracket(text, match.capturedEnd(), theme.muted) : match.capturedEnd();
        }
    }

private:
    qsizetype shadeLongBracket(const QString& text, qsizetype from, const QColor& colour) {
        const qsizetype close = text.indexOf("]]", from);
        const qsizetype end = close < 0 ? text.size() : close + 2;
        setFormat(static_cast<int>(from), static_cast<int>(end - from), colour);
        setCurrentBlockState(close < 0 ? 1 : 0);
        return end;
    }
};

}  // namespace

LuaEdit::LuaEdit(QWidget* parent) : QPlainTextEdit(parent), gutter_(new QWidget(this)) {
    setStyleSheet("font-family: 'DejaVu Sans Mono', monospace;");
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    new LuaHighlighter(document());
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &LuaEdit::placeGutter);
}

void LuaEdit::placeGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10)) + "00");
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void LuaEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void LuaEdit::markLine(int line) {
    markedLine_ = std::min(line, blockCount());
    QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(std::max(markedLine_ - 1, 0))), {}};
    mark.format.setBackground(currentTheme().errorFill);
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(line > 0 ? QList{mark} : QList<QTextEdit::ExtraSelection>());
    gutter_->update();
}

// A new line starts as far in as the last.
void LuaEdit::keyPressEvent(QKeyEvent* event) {
    const QString indent = QRegularExpression("^\\s*")
                               .match(textCursor().block().text().left(textCursor().positionInBlock()))
                               .captured();
    QPlainTextEdit::keyPressEvent(event);
    if (event->isAccepted() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        insertPlainText(indent);
    }
}

bool LuaEdit::eventFilter(QObject* watched, QEvent* event) {
    if (watched != gutter_ || event->type() != QEvent::Paint) {
        return QPlainTextEdit::eventFilter(watched, event);
    }
    QPainter painter(gutter_);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height()) {
            break;
        }
        const bool marked = block.blockNumber() + 1 == markedLine_;
        painter.setPen(marked ? currentTheme().error : currentTheme().muted);
        painter.drawText(QRectF(0, line.top(), gutter_->width() - 6, line.height()), Qt::AlignRight,
                         (marked ? "▶" : "") + QString::number(block.blockNumber() + 1));
    }
    return true;
}

}  // namespace nimscope
