#include "common/formula.h"

#include <QHash>
#include <QRegularExpression>

namespace nimscope {
namespace {

using Kind = Atom::Kind;
using Role = Atom::Role;

constexpr int deepest = 12;

// By the name of their command. Each entry of a list is a name and its character.
const QHash<QString, Atom>& namedAtoms() {
    static const QHash<QString, Atom> atoms = [] {
        QHash<QString, Atom> table;
        const auto add = [&](Kind kind, Role role, const QString& list) {
            for (const QString& entry : list.split(' ')) {
                const QString name = entry.chopped(1);
                table.insert(name, {kind, role, entry.right(1), '\\' + name});
            }
        };
        add(Kind::Letter, Role::Ordinary,
            "alphaα betaβ gammaγ deltaδ epsilonϵ varepsilonε zetaζ etaη thetaθ iotaι kappaκ lambdaλ muμ nuν xiξ "
            "piπ rhoρ sigmaσ tauτ upsilonυ phiϕ varphiφ chiχ psiψ omegaω ellℓ");
        add(Kind::Symbol, Role::Ordinary,
            "GammaΓ DeltaΔ ThetaΘ LambdaΛ XiΞ PiΠ SigmaΣ PhiΦ PsiΨ OmegaΩ infty∞ emptyset∅ varnothing∅ forall∀ "
            "exists∃ neg¬ prime′ uparrow↑ downarrow↓ Uparrow⇑ Downarrow⇓ ldots… dots… cdots⋯ rfloor⌋ rceil⌉ "
            "rangle⟩ vert| }} |‖ %% ## && __ $$");
        add(Kind::Symbol, Role::Function, "sum∑ prod∏ bigoplus⨁ bigcup⋃");
        add(Kind::Symbol, Role::Opening, "{{ lfloor⌊ lceil⌈ langle⟨");
        add(Kind::Symbol, Role::Operator,
            "oplus⊕ otimes⊗ ominus⊖ pm± mp∓ times× cdot· div÷ ast∗ star⋆ circ∘ cup∪ cap∩ setminus∖ wedge∧ land∧ "
            "vee∨ lor∨");
        add(Kind::Symbol, Role::Relation,
            "le≤ leq≤ ge≥ geq≥ ne≠ neq≠ equiv≡ approx≈ sim∼ cong≅ ll≪ gg≫ in∈ notin∉ subset⊂ subseteq⊆ mid| "
            "parallel‖ to→ rightarrow→ leftarrow← mapsto↦ Rightarrow⇒ Leftarrow⇐ Leftrightarrow⇔ implies⇒ iff⇔ "
            "lhd⊲ rhd⊳");
        for (const auto& [name, twin] : {std::pair("lvert", "vert"),
                                         {"rvert", "vert"},
                                         {"lVert", "|"},
                                         {"rVert", "|"},
                                         {"leqslant", "le"},
                                         {"geqslant", "ge"},
                                         {"lbrace", "{"},
                                         {"rbrace", "}"}}) {
            table.insert(name, Atom(table[twin]));
        }
        for (const QString& name : QString("mex max min gcd log ln exp lim sin cos").split(' ')) {
            table.insert(name, {Kind::Word, Role::Function, name});
        }
        for (const QString name : {"bmod", "mod"}) {
            table.insert(name, {Kind::Word, Role::Operator, "mod"});
        }
        for (const auto& [name, space] : {std::pair(",", "\u2009"),
                                          {":", "\u2005"},
                                          {";", "\u2005"},
                                          {" ", "\u2005"},
                                          {"!", ""},
                                          {"quad", "\u2003"},
                                          {"qquad", "\u2003\u2003"}}) {
            table.insert(name, {Kind::Space, Role::Ordinary, space, QString("\\") + name});
        }
        return table;
    }();
    return atoms;
}

// A character that is typed as itself.
Atom atomOf(QChar typed) {
    if (typed.unicode() >= 0x80) {
        const auto named = std::ranges::min_element(
            namedAtoms(), {}, [typed](const Atom& atom) { return std::pair(atom.text != typed, atom.command); });
        return named->text == typed ? *named : Atom{Kind::Text, Role::Ordinary, typed};
    }
    const auto isOneOf = [typed](QStringView list) { return list.contains(typed); };
    Atom atom{typed.isLetter() ? Kind::Letter : Kind::Symbol, Role::Ordinary, typed, typed};
    atom.text.replace('-', u'−').replace('*', u'∗').replace('\'', u'′');
    if (isOneOf(u"+-*")) {
        atom.role = Role::Operator;
    } else if (isOneOf(u"=<>:")) {
        atom.role = Role::Relation;
    } else if (isOneOf(u"([")) {
        atom.role = Role::Opening;
    } else if (isOneOf(u",;")) {
        atom.role = Role::Punctuation;
    }
    return atom;
}

class FormulaParser {
public:
    struct NotUnderstood {};

    explicit FormulaParser(QStringView tex) : rest_(tex) {}

    Formula readAll() {
        Formula formula = readRow();
        require(rest_.empty());
        return formula;
    }

private:
    static void require(bool condition) {
        if (!condition) {
            throw NotUnderstood();
        }
    }

    QChar peek() {
        while (!rest_.empty() && rest_.front().isSpace()) {
            rest_ = rest_.mid(1);
        }
        return rest_.empty() ? QChar() : rest_.front();
    }

    QString take(qsizetype length) { return std::exchange(rest_, rest_.mid(length)).left(length).toString(); }

    bool accept(QChar wanted) { return peek() == wanted && !take(1).isEmpty(); }

    Formula readRow() {
        Formula row;
        while (!peek().isNull() && peek() != '}') {
            if (peek() != '^' && peek() != '_') {
                row.push_back(readAtom());
                continue;
            }
            if (row.empty()) {
                row.push_back({Kind::Group});
            }
            Formula& script = take(1) == "^" ? row.back().superscript : row.back().subscript;
            require(script.empty());
            script = readArgument();
        }
        return row;
    }

    Formula readArgument() {
        Atom atom = readAtom();
        return atom.kind == Kind::Group ? std::move(atom.above) : Formula{std::move(atom)};
    }

    // Between braces, and with no command in it.
    QString readWords() {
        require(accept('{') && rest_.contains('}'));
        const QString words = take(rest_.indexOf('}'));
        require(accept('}') && !words.contains('\\') && !words.contains('{'));
        return words;
    }

    Atom readAtom() {
        require(++depth_ <= deepest && !peek().isNull() && !QStringView(u"}^_&#%$~").contains(peek()));
        Atom atom{Kind::Group};
        if (accept('{')) {
            atom.above = readRow();
            require(accept('}'));
        } else if (accept('\\')) {
            atom = readCommand();
        } else if (peek().isHighSurrogate()) {
            atom = {Kind::Text, Role::Ordinary, take(2)};
        } else {
            require(peek().isPrint());
            atom = atomOf(take(1).front());
        }
        --depth_;
        return atom;
    }

    Atom readCommand() {
        const auto letters =
            std::ranges::find_if_not(rest_, [](QChar one) { return one.unicode() < 0x80 && one.isLetter(); }) -
            rest_.begin();
        const QString name = take(std::max<qsizetype>(letters, 1));
        if (name == "frac" || name == "tfrac" || name == "dfrac") {
            return {.kind = Kind::Fraction, .above = readArgument(), .below = readArgument()};
        }
        if (name == "sqrt" || name == "overline" || name == "bar") {
            require(peek() != '[');
            return {.kind = name == "sqrt" ? Kind::Root : Kind::Overline, .above = readArgument()};
        }
        if (name == "text" || name == "mathrm" || name == "operatorname") {
            return {name == "text" ? Kind::Text : Kind::Word,
                    name == "operatorname" ? Role::Function : Role::Ordinary, readWords()};
        }
        if (name == "mathbb" || name == "mathcal") {
            return readScriptLetter(name == "mathbb");
        }
        if (name == "pmod") {
            Formula inside{namedAtoms()[" "],
                           atomOf('('),
                           {Kind::Word, Role::Ordinary, "mod"},
                           namedAtoms()[" "],
                           {.kind = Kind::Group, .above = readArgument()},
                           atomOf(')')};
            return {.kind = Kind::Group, .above = std::move(inside)};
        }
        if (name == "left" || name == "right") {
            return accept('.') ? Atom{Kind::Group} : readAtom();  // brackets keep their size
        }
        require(namedAtoms().contains(name));
        return namedAtoms()[name];
    }

    // The sets of numbers, and the letters of the outcomes and of the Grundy function.
    Atom readScriptLetter(bool doubled) {
        const QString letter = peek() == '{' ? readWords() : take(1);
        const qsizetype index = letter.size() == 1 ? QString(doubled ? "NZQRD" : "PNLRG").indexOf(letter) : -1;
        require(index >= 0);
        const QStringList drawn =
            doubled ? QStringList{"ℕ", "ℤ", "ℚ", "ℝ", "𝔻"} : QStringList{"𝒫", "𝒩", "ℒ", "ℛ", "𝒢"};
        return {Kind::Symbol, Role::Ordinary, drawn[index], (doubled ? "\\mathbb{" : "\\mathcal{") + letter + '}'};
    }

    QStringView rest_;
    int depth_ = 0;
};

}  // namespace

std::optional<Formula> parseFormula(QStringView tex) {
    try {
        return FormulaParser(tex).readAll();
    } catch (const FormulaParser::NotUnderstood&) {
        return std::nullopt;
    }
}

std::vector<FormulaSpan> findFormulas(const QString& text) {
    // What comes first wins, so an escape or a span of code hides the dollars in it.
    static const QRegularExpression spans(R"(\\.|(`++)(?:(?!\n\n).)+?\1)"
                                          R"(|\$\$((?:\\.|[^\\$])++)\$\$)"
                                          R"(|\$(?!\s)((?:\\.|(?!\n\n)[^\\$`])++)(?<!\s)\$(?!\d))",
                                          QRegularExpression::DotMatchesEverythingOption);
    std::vector<FormulaSpan> found;
    if (!text.contains('$')) {
        return found;
    }
    for (const QRegularExpressionMatch& match : spans.globalMatch(text)) {
        if (const bool displayed = match.hasCaptured(2); displayed || match.hasCaptured(3)) {
            found.push_back({match.capturedStart(), match.capturedLength(), displayed,
                             parseFormula(match.capturedView(displayed ? 2 : 3))});
        }
    }
    return found;
}

}  // namespace nimscope
