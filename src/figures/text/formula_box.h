#pragma once

#include <QFont>
#include <QPolygonF>
#include <functional>

#include "common/formula.h"

class QPainter;

namespace nimscope {

// A formula, set in one font. Its measures are in ems, from the left end of its baseline.
class FormulaBox {
public:
    // A `displayed` formula has its fractions at full size.
    FormulaBox(const Formula& formula, const QFont& font, bool displayed);

    // Cuts a formula after its relations and operators, where a line may break. Each box keeps its spacing.
    [[nodiscard]] static std::vector<FormulaBox> breakable(const Formula& formula, const QFont& font,
                                                           bool displayed);

    [[nodiscard]] qreal width() const { return width_; }
    [[nodiscard]] qreal ascent() const { return ascent_; }
    [[nodiscard]] qreal descent() const { return descent_; }

    // In the colour of the painter's pen. `write` draws some letters at the painter's origin, in its font.
    void paint(QPainter& painter, QPointF baseline, qreal em,
               const std::function<void(const QString&)>& write) const;

private:
    struct Glyphs {
        QPointF at;
        QString text;
        qreal scale;
        bool italic;
    };
    struct Style {
        qreal scale = 1;
        bool displayed = false;
        [[nodiscard]] Style smaller() const { return {std::max(scale * 0.74, 0.55), false}; }
    };

    explicit FormulaBox(const QFont& font);

    [[nodiscard]] FormulaBox rowOf(const Formula& formula, Style style) const;
    [[nodiscard]] QFont fontOf(bool italic) const;
    void addAtom(const Atom& atom, Style style);
    void addText(const QString& text, qreal scale, bool italic);
    void addFraction(const Atom& atom, Style style);
    void addCovered(const Atom& atom, Style style);
    void addScripts(const Atom& atom, Style style, qreal baseAscent);
    void put(const FormulaBox& other, QPointF at);

    QFont font_;
    std::vector<Glyphs> glyphs_;
    std::vector<QPolygonF> lines_;
    qreal width_ = 0;
    qreal ascent_ = 0;
    qreal descent_ = 0;
};

}  // namespace nimscope
