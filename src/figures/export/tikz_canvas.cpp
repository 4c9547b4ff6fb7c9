#include "figures/export/tikz_canvas.h"

#include <iconv.h>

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
                                                    {U'〈', "$\\langle$"},
                                                    {U'〉', "$\\rangle$"},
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

bool canEncode(const char* encoding, char32_t character) {
    QByteArray utf8 = QString::fromUcs4(&character, 1).toUtf8();
    std::array<char, 4> encoded{};
    char* from = utf8.data();
    char* to = encoded.data();
    auto left = static_cast<std::size_t>(utf8.size());
    std::size_t room = encoded.size();
    iconv_t converter = iconv_open(encoding, "UTF-8");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return false;
    }
    const bool exact = iconv(converter, &from, &left, &to, &room) == 0;
    iconv_close(converter);
    return exact;
}

// The CJK package's font for a character, or nothing if neither has it. Each font holds one national character set,
// but for a few signs, and TeX would silently drop any other character.
QString cjkFontFor(char32_t character, bool preferJapanese) {
    if ((character < 0x3000 || character >= 0xa000) && (character < 0xff00 || character >= 0xffef)) {
        return {};
    }
    const bool halfWidth = character >= 0xff61 && character <= 0xff9f;
    const bool japanese = character != U'＼' && character != U'～' && !halfWidth && canEncode("EUC-JP", character);
    const bool chinese = character != U'・' && canEncode("GB2312", character);
    if (japanese && (preferJapanese || !chinese)) {
        return "min";
    }
    return chinese ? "gbsn" : QString();
}

QString spelled(char32_t character) {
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
    // Anything else would stop pdflatex, so it is shown by its number.
    return QString("{[U+%1]}").arg(QString::number(character, 16).toUpper().rightJustified(4, '0'));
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

QString TikzCanvas::escaped(const QString& text) {
    const QList<uint> characters = text.toUcs4();
    // A text keeps to one font if it can.
    const bool japanese = currentLanguage() == "ja" || std::ranges::any_of(text, isKana) ||
                          std::ranges::any_of(characters, [](char32_t c) { return cjkFontFor(c, false) == "min"; });
    QString result;
    QString runFont;
    for (const char32_t character : characters) {
        const QString font = spellings().contains(character) ? QString() : cjkFontFor(character, japanese);
        if (font.isEmpty()) {
            result += spelled(character);
        } else {
            // One command takes a whole run.
            result.chop(font == runFont ? 1 : 0);
            result +=
                (font == runFont ? QString() : "\\nimcjk{" + font + "}{") + QString::fromUcs4(&character, 1) + '}';
            needsCjk_ = true;
        }
        runFont = font;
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
    if (text.isEmpty()) {
        return;
    }
    // TeX's letters, and above all the numbers of missing ones, can be wider than those that the layout measured.
    QString content = escaped(text);
    if (const qreal room = roomAt(at, alignment);
        room > 0 && static_cast<qreal>(content.size()) * typeface().font(size).pixelSize() > room) {
        content = QString(R"(\resizebox{\ifdim\width>%1 %1\else\width\fi}{!}{%2})").arg(length(room), content);
    }
    write(QString("\\node[%1, inner sep=0, text=%2, font=%3] at %4 {%5};")
              .arg(placing, this->color(color), font(size), point(at), content));
}

qreal TikzCanvas::roomAt(QPointF at, Qt::Alignment alignment) const {
    const qreal left = at.x() - typeface().hairline();
    const qreal right = page_.width() - at.x() - typeface().hairline();
    if (alignment == Qt::AlignVCenter) {
        return 2 * (std::min(at.y(), page_.height() - at.y()) - typeface().hairline());
    }
    if (alignment == Qt::AlignHCenter) {
        return 2 * std::min(left, right);
    }
    return alignment == Qt::AlignLeft ? right : left;
}

QString TikzCanvas::commands() const {
    QString definitions;
    for (auto color = colors_.begin(); color != colors_.end(); ++color) {
        definitions += QString("\\definecolor{%1}{HTML}{%2}\n").arg(color.key(), color.value());
    }
    return definitions + body_;
}

}  // namespace nimscope
