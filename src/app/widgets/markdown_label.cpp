#include "app/widgets/markdown_label.h"

#include <QPainter>

#include "figures/text/markdown.h"

namespace nimscope {

MarkdownLabel::MarkdownLabel(QWidget* parent) : QWidget(parent) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void MarkdownLabel::setMarkdown(const QString& markdown, bool formulas) {
    if (std::tie(markdown, formulas) != std::tie(markdown_, formulas_)) {
        std::tie(markdown_, formulas_) = std::tie(markdown, formulas);
        setAccessibleName(markdown);
        updateGeometry();
        update();
    }
}

std::unique_ptr<QTextDocument> MarkdownLabel::laidOut(int width) const {
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.2);
    large.setBold(true);
    std::unique_ptr<QTextDocument> text = safeMarkdown(markdown_, large, formulas_);
    text->setDocumentMargin(2);
    text->setTextWidth(width);
    return text;
}

// However long it is, it leaves the board its room.
int MarkdownLabel::heightForWidth(int width) const {
    return markdown_.isEmpty() ? 0 : std::min(qCeil(laidOut(width)->size().height()), 5 * fontMetrics().height());
}

void MarkdownLabel::paintEvent(QPaintEvent* /*event*/) {
    const std::unique_ptr<QTextDocument> text = laidOut(width());
    QPainter painter(this);
    painter.translate(0, std::max((height() - text->size().height()) / 2, 0.0));
    text->drawContents(&painter);
}

}  // namespace nimscope
