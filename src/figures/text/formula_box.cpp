#include "figures/text/formula_box.h"

#include <QFontMetricsF>
#include <QPainter>

namespace nimscope {
namespace {

using Role = Atom::Role;

// Qt takes font sizes in whole pixels, so all is measured at one size and scaled.
constexpr int measuredSize = 64;
// In ems.
constexpr qreal axis = 0.35;  // the height of a minus sign
constexpr qreal thickness = 0.06;

// The gap after each atom, in ems. As in TeX, a sign with nothing on one side is no operator, as in −1 and ∗2.
std::vector<qreal> gapsIn(const Formula& formula) {
    std::vector<Role> roles;
    for (const Atom& atom : formula) {
        const Atom* next = &atom == &formula.back() ? nullptr : &atom + 1;
        const bool joins = !roles.empty() && roles.back() == Role::Ordinary && next != nullptr &&
                           next->role != Role::Relation && next->role != Role::Punctuation &&
                           !QString(")]}|").contains(next->text.leftJustified(1)) && (&atom - 1)->text != "|";
        roles.push_back(atom.role == Role::Operator && !joins ? Role::Opening : atom.role);
    }
    std::vector<qreal> gaps(formula.size());
    for (std::size_t index = 0; index + 1 < formula.size(); ++index) {
        const auto [left, right] = std::pair(roles[index], roles[index + 1]);
        if ((left == Role::Relation) != (right == Role::Relation)) {
            gaps[index] = 0.28;
        } else if (left == Role::Operator || right == Role::Operator) {
            gaps[index] = 0.22;
        } else if (left == Role::Punctuation || (left == Role::Function && right != Role::Opening) ||
                   (left == Role::Ordinary && right == Role::Function)) {
            gaps[index] = 0.17;
        }
    }
    return gaps;
}

}  // namespace

FormulaBox::FormulaBox(const QFont& font) : font_(font) {
    font_.setPixelSize(measuredSize);
    font_.setHintingPreference(QFont::PreferNoHinting);
}

FormulaBox::FormulaBox(const Formula& formula, const QFont& font, bool displayed) : FormulaBox(font) {
    *this = rowOf(formula, {1, displayed});
}

std::vector<FormulaBox> FormulaBox::breakable(const Formula& formula, const QFont& font, bool displayed) {
    const std::vector<qreal> gaps = gapsIn(formula);
    std::vector<FormulaBox> boxes{FormulaBox(font)};
    for (std::size_t index = 0; index < formula.size(); ++index) {
        boxes.back().addAtom(formula[index], {1, displayed});
        boxes.back().width_ += gaps[index];
        if (gaps[index] > 0 && formula[index].role != Role::Ordinary && formula[index].role != Role::Function &&
            boxes.back().width_ > 3) {
            boxes.push_back(FormulaBox(font));
        }
    }
    return boxes;
}

FormulaBox FormulaBox::rowOf(const Formula& formula, Style style) const {
    const std::vector<qreal> gaps = gapsIn(formula);
    FormulaBox row(font_);
    for (std::size_t index = 0; index < formula.size(); ++index) {
        row.addAtom(formula[index], style);
        row.width_ += gaps[index] * (style.scale < 1 ? 0.2 : 1);
    }
    return row;
}

QFont FormulaBox::fontOf(bool italic) const {
    QFont font = font_;
    font.setItalic(italic);
    return font;
}

void FormulaBox::put(const FormulaBox& other, QPointF at) {
    for (Glyphs glyphs : other.glyphs_) {
        glyphs.at += at;
        glyphs_.push_back(std::move(glyphs));
    }
    for (const QPolygonF& line : other.lines_) {
        lines_.push_back(line.translated(at));
    }
    width_ = std::max(width_, at.x() + other.width_);
    ascent_ = std::max(ascent_, other.ascent_ - at.y());
    descent_ = std::max(descent_, other.descent_ + at.y());
}

void FormulaBox::addText(const QString& text, qreal scale, bool italic) {
    glyphs_.push_back({{width_, 0}, text, scale, italic});
    const QFontMetricsF metrics(fontOf(italic));
    width_ += ((metrics.horizontalAdvance(text) / measuredSize) + (italic ? 0.03 : 0)) * scale;
    ascent_ = std::max(ascent_, 0.74 * scale);
    descent_ = std::max(descent_, metrics.tightBoundingRect(text).bottom() / measuredSize * scale);
}

void FormulaBox::addFraction(const Atom& atom, Style style) {
    const Style inner = style.displayed ? Style{style.scale, false} : style.smaller();
    const FormulaBox above = rowOf(atom.above, inner);
    const FormulaBox below = rowOf(atom.below, inner);
    const qreal left = width_ + 0.08;
    const qreal span = std::max(above.width_, below.width_) + 0.14;
    const qreal bar = -axis * style.scale;
    const qreal gap = 0.14 * inner.scale;
    put(above, {left + ((span - above.width_) / 2), bar - gap - above.descent_});
    put(below, {left + ((span - below.width_) / 2), bar + gap + below.ascent_});
    lines_.push_back(QPolygonF({QPointF(left, bar), QPointF(left + span, bar)}));
    width_ = left + span + 0.08;
}

void FormulaBox::addCovered(const Atom& atom, Style style) {
    const FormulaBox inner = rowOf(atom.above, style);
    const qreal top = -inner.ascent_ - (0.14 * style.scale);
    QPolygonF line;
    if (atom.kind == Atom::Kind::Root) {
        line << QPointF(width_ + 0.05, -0.35 * style.scale)
             << QPointF(width_ + (0.17 * style.scale), -0.42 * style.scale)
             << QPointF(width_ + (0.35 * style.scale), inner.descent_);
        width_ += 0.6 * style.scale;
    }
    line << QPointF(width_, top) << QPointF(width_ + inner.width_ + 0.04, top);
    lines_.push_back(line);
    put(inner, {width_ + 0.02, 0});
    ascent_ = std::max(ascent_, thickness - top);
}

void FormulaBox::addScripts(const Atom& atom, Style style, qreal baseAscent) {
    const qreal left = width_ + 0.02;
    if (!atom.superscript.empty()) {
        const FormulaBox raised = rowOf(atom.superscript, style.smaller());
        put(raised, {left, -std::max({0.38 * style.scale, baseAscent - (0.4 * style.scale),
                                      raised.descent_ + (0.15 * style.scale)})});
    }
    if (!atom.subscript.empty()) {
        put(rowOf(atom.subscript, style.smaller()), {left, (atom.superscript.empty() ? 0.2 : 0.3) * style.scale});
    }
}

void FormulaBox::addAtom(const Atom& atom, Style style) {
    FormulaBox base(font_);
    if (atom.kind == Atom::Kind::Fraction) {
        base.addFraction(atom, style);
    } else if (atom.kind == Atom::Kind::Root || atom.kind == Atom::Kind::Overline) {
        base.addCovered(atom, style);
    } else if (atom.kind == Atom::Kind::Group) {
        base = rowOf(atom.above, style);
    } else {
        base.addText(atom.text, style.scale, atom.kind == Atom::Kind::Letter);
    }
    put(base, {width_, 0});
    addScripts(atom, style, base.ascent_);
}

void FormulaBox::paint(QPainter& painter, QPointF baseline, qreal em,
                       const std::function<void(const QString&)>& write) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(baseline);
    for (const Glyphs& glyphs : glyphs_) {
        painter.save();
        painter.translate(glyphs.at * em);
        painter.scale(em * glyphs.scale / measuredSize, em * glyphs.scale / measuredSize);
        painter.setFont(fontOf(glyphs.italic));
        write(glyphs.text);
        painter.restore();
    }
    painter.setPen(QPen(painter.pen().color(), thickness * em, Qt::SolidLine, Qt::FlatCap));
    for (const QPolygonF& line : lines_) {
        painter.drawPolyline(QTransform::fromScale(em, em).map(line));
    }
    painter.restore();
}

}  // namespace nimscope
