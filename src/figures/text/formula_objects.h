#pragma once

#include <QTextCursor>
#include <QTextObjectInterface>

#include "figures/text/formula_box.h"

namespace nimscope {

// Lets a text document hold formulas, as it would pictures. The document owns this.
class FormulaObjects : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    explicit FormulaObjects(QTextDocument* document);

    // In place of what the cursor has selected.
    void insert(QTextCursor& cursor, const Formula& formula, bool displayed);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& area, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    std::vector<FormulaBox> boxes_;
};

}  // namespace nimscope
