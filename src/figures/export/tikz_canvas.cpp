#include "figures/export/tikz_canvas.h"

#include <QHash>

#include "common/language.h"

namespace nimscope {
namespace {

// What pdflatex cannot take as it stands, with its default fonts and encoding.
const QHash<char32_t, const char*>& spellings() {
    static const QHash<char32_t, const char*> table{{U'\\', "\\textbackslash{}"},
                                                    {U'{', "\\{"},
                                                    {U'}', "\\}"},
                                                    {U'$', "\\texttt{\\char36}"},
                                                    {U'&', "\\&"},
                                                    {U'#', "\\#"},
                                                    {U'%', "\\%"},
                                                    {U'_', "\\texttt{\\char95}"},
                                                    {U'^', "\\textasciicircum{}"},
                                                    {U'~', "\\textasciitilde{}"},
                                                    {U'<', "$<$"},
                                                    {U'>', "$>$"},
                                                    {U'|', "$|$"},
                                                    {U'"', "\\texttt{\\char34}"},
                                                    {U'`', "\\texttt{\\char18}"},
                                                    {U'\'', "{'}"},
                                                    {U'-', "{-}"},
                                                    {U'[', "{[}"},
                                                    {U']', "{]}"},
                                                    {U'−', "$-$"},
                                                    {U'∗', "$\\ast$"},
                                                    {U'×', "$\\times$"},
                                                    {U'·', "$\\cdot$"},
                                                    {U'…', "\\dots{}"},
                                                    {U'≤', "$\\le$"},
                                                    {U'≥', "$\\ge$"},
                                                    {U'≠', "$\\ne$"},
                                                    {U'≈', "$\\approx$"},
                                                    {U'±', "$\\pm$"},
                                                    {U'→', "$\\to$"},
                                                    {U'←', "$\\gets$"},
                                                    {U'↑', "$\\uparrow$"},
                                                    {U'↓', "$\\downarrow$"},
                                                    {U'⇑', "$\\Uparrow$"},
                                                    {U'⇓', "$\\Downarrow$"},
                                                    {U'⊕', "$\\oplus$"},
                                                    {U'∞', "$\\infty$"},
                                                    {U'★', "$\\star$"},
                                                    {U'∈', "$\\in$"},
                                                    {U'∑', "$\\sum$"},
                                                    {U'Δ', "$\\Delta$"},
                                                    {U'Σ', "$\\Sigma$"},
                                                    {U'Ω', "$\\Omega$"},
                                                    {U'Φ', "$\\Phi$"},
                                                    {U'²', "$^2$"},
                                                    {U'³', "$^3$"},
                                                    {U'°', "$^\\circ$"},
                                                    {U'–', "--{}"},
                                                    {U'—', "---{}"},
                                                    {U'‘', "{`}"},
                                                    {U'’', "{'}"},
                                                    {U'“', "{``}"},
                                                    {U'”', "{''}"},
                                                    {U'ß', "\\ss{}"},
                                                    {U'ø', "\\o{}"},
                                                    {U'Ø', "\\O{}"},
                                                    {U'æ', "\\ae{}"},
                                                    {U'Æ', "\\AE{}"},
                                                    {U'ł', "\\l{}"},
                                                    {U'Ł', "\\L{}"},
                                                    {0xa0, "~"}};
    return table;
}

QString greekName(char32_t letter) {
    static const QStringList names =
        QString("alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi mathit{o} pi rho "
                "varsigma sigma tau upsilon varphi chi psi omega")
            .split(' ');
    return letter >= U'α' && letter <= U'ω' ? names[letter - U'α'] : QString();
}

bool isKana(QChar character) {
    return character.script() == QChar::Script_Hiragana || character.script() == QChar::Script_Katakana;
}

}  // namespace

QString TikzCanvas::length(qreal units) const { return QString::number(units * pointsPerUnit_, 'f', 2) + "bp"; }

QString TikzCanvas::point(QPointF at) const { return '(' + length(at.x()) + ',' + length(-at.y()) + ')'; }

QString TikzCanvas::color(const QColor& color) {
    const QString hex = color.name().mid(1).toUpper();
    colors_.insert("nim" + hex, hex);
    return "nim" + hex;
}

QString TikzCanvas::font(TextSize size) const {
    return QString("\\sffamily%1\\fontsize{%2}{%2}\\selectfont")
        .arg(size == TextSize::Bold ? "\\bfseries" : "", length(typeface().font(size).pixelSize()));
}

QString TikzCanvas::escaped(char32_t character, bool japanese) {
    QString text = QString::fromUcs4(&character, 1);
    if (const char* spelling = spellings().value(character)) {
        return spelling;
    }
    if (const QString name = greekName(character); !name.isEmpty()) {
        return "$\\" + name + '$';
    }
    // LaTeX builds most accented Latin letters itself. The ogonek is not in its default encoding.
    const QString parts = text.normalized(QString::NormalizationForm_D);
    if (character < 0x7f || (character < 0x180 && parts.size() == 2 && parts[1] != QChar(0x328))) {
        return text;
    }
    if ((character >= 0x3000 && character < 0xa000) || (character >= 0xff00 && character < 0xffef)) {
        needsCjk_ = true;
        return QString("\\nimcjk{%1}{%2}").arg(japanese ? "min" : "gbsn", text);
    }
    // Anything else would stop pdflatex, so it is shown by its number.
    return QString("{[U+%1]}").arg(QString::number(character, 16).toUpper().rightJustified(4, '0'));
}

QString TikzCanvas::escaped(const QString& text) {
    const bool japanese = currentLanguage() == "ja" || std::ranges::any_of(text, isKana);
    QString result;
    for (const char32_t character : text.toUcs4()) {
        const QString piece = escaped(character, japanese);
        if (const qsizetype open = result.lastIndexOf("\\nimcjk{");
            piece.startsWith("\\nimcjk") && open >= 0 && result.mid(open).count('}') == 2 && result.endsWith('}')) {
            result.insert(result.size() - 1, QString::fromUcs4(&character, 1));  // one command for a whole run
        } else {
            result += piece;
        }
    }
    return result;
}

void TikzCanvas::shape(const QPainterPath& path, const QColor& fill, const Stroke& stroke) {
    QStringList options;
    if (fill.isValid()) {
        options << "fill=" + color(fill);
    }
    if (stroke.color.isValid()) {
        options << "draw=" + color(stroke.color) << "line width=" + length(stroke.width)
                << (stroke.dashed ? "dashed" : "solid");
    }
    QString line = "\\path[" + options.join(", ") + ']';
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        if (element.isCurveTo()) {
            line += " .. controls " + point(element) + " and " + point(path.elementAt(index + 1)) + " .. " +
                    point(path.elementAt(index + 2));
            index += 2;
        } else {
            line += (element.isLineTo() ? " -- " : " ") + point(element);
        }
    }
    const bool closed = path.elementCount() > 2 && QPointF(path.elementAt(0)) == path.currentPosition();
    write(line + (closed ? " -- cycle;" : ";"));
}

void TikzCanvas::boxes(const QList<QRectF>& boxes, const QColor& fill) {
    // TeX's memory would not hold one path of thousands.
    constexpr qsizetype perPath = 200;
    for (qsizetype first = 0; first < boxes.size(); first += perPath) {
        write("\\fill[" + color(fill) + ']');
        for (const QRectF& box : boxes.mid(first, perPath)) {
            write("  " + point(box.topLeft()) + " rectangle " + point(box.bottomRight()));
        }
        write("  ;");
    }
}

void TikzCanvas::text(QPointF at, Qt::Alignment alignment, const QString& text, const QColor& color,
                      TextSize size) {
    const qreal drop = typeface().font(size).pixelSize() * 0.36;
    QString placing = "anchor=base";
    if (alignment == Qt::AlignVCenter) {
        placing += ", rotate=90";
    } else if (alignment != Qt::AlignHCenter) {
        placing += alignment == Qt::AlignLeft ? " west" : " east";
    }
    at += alignment == Qt::AlignVCenter ? QPointF(drop, 0) : QPointF(0, drop);
    if (!text.isEmpty()) {
        write(QString("\\node[%1, inner sep=0, text=%2, font=%3] at %4 {%5};")
                  .arg(placing, this->color(color), font(size), point(at), escaped(text)));
    }
}

QString TikzCanvas::commands() const {
    QString definitions;
    for (auto color = colors_.begin(); color != colors_.end(); ++color) {
        definitions += QString("\\definecolor{%1}{HTML}{%2}\n").arg(color.key(), color.value());
    }
    return definitions + body_;
}

}  // namespace nimscope
