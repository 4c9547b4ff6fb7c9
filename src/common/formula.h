#pragma once

#include <QString>
#include <optional>
#include <vector>

// The mathematics that people write between dollar signs: the part of TeX that docs/teaching.md lists.
namespace nimscope {

struct Atom;
using Formula = std::vector<Atom>;

struct Atom {
    enum class Kind : std::uint8_t { Letter, Symbol, Word, Text, Space, Group, Fraction, Root, Overline };
    // What it is to its neighbours, which decides the space between them.
    enum class Role : std::uint8_t { Ordinary, Function, Operator, Relation, Opening, Punctuation };

    Kind kind = Kind::Symbol;
    Role role = Role::Ordinary;
    QString text = {};
    QString command = {};  // how TeX spells it. This comes from our own table, and never from what was typed.
    Formula above = {};    // the numerator, or all that a group, root or line holds
    Formula below = {};
    Formula superscript = {};
    Formula subscript = {};
};

// Returns nothing unless all of it is understood.
[[nodiscard]] std::optional<Formula> parseFormula(QStringView tex);

// A stretch of a text that stands between dollar signs, with the signs.
struct FormulaSpan {
    qsizetype start = 0;
    qsizetype length = 0;
    bool displayed = false;  // between $$ and $$
    std::optional<Formula> formula;
};

// As in Pandoc, a space just inside a single sign or a digit after the last one marks a price: "$5 or $6" has no
// formula. Nor has a span of code, and \$ is a plain dollar.
[[nodiscard]] std::vector<FormulaSpan> findFormulas(const QString& text);

}  // namespace nimscope
