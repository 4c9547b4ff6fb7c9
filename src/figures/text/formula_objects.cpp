#include "figures/text/formula_objects.h"

#include <QAbstractTextDocumentLayout>
#include <QFontMetricsF>
#include <QPainter>

namespace nimscope {
namespace {

constexpr int indexProperty = QTextFormat::UserProperty;

// How far an object reaches below the baseline. Qt offers only these two ways to hang one there.
qreal descentOf(const QTextCharFormat& format, qreal height) {
    return format.verticalAlignment() == QTextCharFormat::AlignMiddle
               ? (height - (QFontMetrics(format.font()).xHeight() / 2.0)) / 2
               : 0;
}

}  // namespace

FormulaObjects::FormulaObjects(QTextDocument* document) : QObject(document) {
    document->documentLayout()->registerHandler(QTextFormat::UserObject, this);
}

void FormulaObjects::insert(QTextCursor& cursor, const Formula& formula, bool displayed) {
    QTextCharFormat format = cursor.charFormat();
    format.setObjectType(QTextFormat::UserObject);
    for (FormulaBox& box :
         FormulaBox::breakable(formula, format.font().resolve(cursor.document()->defaultFont()), displayed)) {
        // A small fraction may hang into the gap between two lines, which keeps them evenly spaced.
        format.setVerticalAlignment(box.descent() > 0.5 ? QTextCharFormat::AlignMiddle
                                                        : QTextCharFormat::AlignNormal);
        format.setProperty(indexProperty, static_cast<int>(boxes_.size()));
        boxes_.push_back(std::move(box));
        cursor.insertText(QChar(QChar::ObjectReplacementCharacter), format);
    }
}

QSizeF FormulaObjects::intrinsicSize(QTextDocument* /*document*/, int /*position*/, const QTextFormat& format) {
    const FormulaBox& box = boxes_[format.intProperty(indexProperty)];
    const QTextCharFormat text = format.toCharFormat();
    const qreal em = QFontInfo(text.font()).pixelSize();
    const qreal lift = QFontMetrics(text.font()).xHeight() / 4.0;
    return {box.width() * em, text.verticalAlignment() == QTextCharFormat::AlignMiddle
                                  ? 2 * std::max((box.ascent() * em) - lift, (box.descent() * em) + lift)
                                  : box.ascent() * em};
}

void FormulaObjects::drawObject(QPainter* painter, const QRectF& area, QTextDocument* /*document*/,
                                int /*position*/, const QTextFormat& format) {
    const QTextCharFormat text = format.toCharFormat();
    boxes_[format.intProperty(indexProperty)].paint(
        *painter, area.bottomLeft() - QPointF(0, descentOf(text, area.height())),
        QFontInfo(text.font()).pixelSize(),
        [painter](const QString& glyphs) { painter->drawText(QPointF(), glyphs); });
}

}  // namespace nimscope
