#include "figures/export/tex_text.h"

#include <QHash>

#include "common/language.h"
#include "model/support/encodings.h"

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

QString TexText::escaped(const QString& text) {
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

QString TexText::nucleusOf(const Atom& atom) {
    switch (atom.kind) {
        case Atom::Kind::Fraction:
            return "\\frac{" + spell(atom.above) + "}{" + spell(atom.below) + '}';
        case Atom::Kind::Root:
            return "\\sqrt{" + spell(atom.above) + '}';
        case Atom::Kind::Overline:
            return "\\overline{" + spell(atom.above) + '}';
        case Atom::Kind::Group:
            return '{' + spell(atom.above) + '}';
        case Atom::Kind::Word:
        case Atom::Kind::Text: {
            needsAms_ = true;
            const QString words = "\\text{" + escaped(atom.text) + '}';
            if (atom.role == Atom::Role::Function) {
                return "\\mathop{" + words + "}\\nolimits";
            }
            return atom.role == Atom::Role::Operator ? "\\mathbin{" + words + '}' : words;
        }
        default:
            needsAms_ = needsAms_ ||
                        QStringList{"\\lhd", "\\rhd", "\\implies", "\\varnothing"}.contains(atom.command) ||
                        atom.command.startsWith("\\mathbb");
            // A prime is a superscript to TeX, which refuses a second.
            if (atom.command == "'") {
                return "{'}";
            }
            return atom.command.size() > 1 && atom.command.back().isLetter() ? atom.command + ' ' : atom.command;
    }
}

QString TexText::spell(const Formula& formula) {
    QString tex;
    for (const Atom& atom : formula) {
        tex += nucleusOf(atom);
        tex += atom.kind == Atom::Kind::Space ? "{}" : "";
        tex += atom.subscript.empty() ? QString() : "_{" + spell(atom.subscript) + '}';
        tex += atom.superscript.empty() ? QString() : "^{" + spell(atom.superscript) + '}';
    }
    return tex;
}

QString TexText::spell(const Label& label) {
    QString tex;
    for (const Label::Run& run : label.runs()) {
        // An empty formula would make $$.
        tex += run.formula ? '$' + (run.formula->empty() ? "{}" : spell(*run.formula)) + '$' : escaped(run.typed);
    }
    return tex;
}

QString TexText::packages() const {
    return QString(needsAms_ ? "\\usepackage{amsmath,amssymb}\n" : "") +
           (needsCjk_ ? "\\usepackage{CJKutf8}\n\\newcommand{\\nimcjk}[2]{\\begin{CJK*}{UTF8}{#1}#2\\end{CJK*}}\n"
                      : "");
}

}  // namespace nimscope
