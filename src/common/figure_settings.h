#pragma once

#include <QString>
#include <QStringList>
#include <optional>

#include "common/range.h"
#include "model/core/move.h"

namespace nimscope {

struct Length {
    enum class Unit : std::uint8_t { Millimetres, Inches, Pixels };

    double amount = 0;
    Unit unit = Unit::Millimetres;

    // Reads "85mm", "8.5cm", "3.5in", "240pt" or "1200px". Throws Error.
    [[nodiscard]] static Length parse(const QString& text);
    [[nodiscard]] QString toText() const;
    [[nodiscard]] double inches(int dpi) const;
    [[nodiscard]] Length convertedTo(Unit other, int dpi) const;

    friend bool operator==(const Length&, const Length&) = default;
};

enum class KeyPlace : std::uint8_t { Top, Bottom, Right, None };

// How one figure of a chapter is exported. Whatever is unset follows the position.
struct FigureSettings {
    static constexpr Range dpiRange{36, 2400};
    static constexpr Range fontSizeRange{4, 72};
    static constexpr Range panelRange{1, 12};

    Length width{85};
    Length height{60};
    int dpi = 300;
    std::optional<int> columns;      // of panels
    QString font;                    // a family; empty for the usual one, which in TeX is the paper's own
    std::optional<double> fontSize;  // in points
    std::optional<QString> title;
    std::optional<QString> xTitle;
    std::optional<QString> yTitle;
    bool math = false;  // whether $...$ in those three is mathematics
    KeyPlace key = KeyPlace::Top;
    bool greyscale = false;
    bool transparent = false;
    bool textAsPaths = false;  // in SVG
    bool cards = false;        // a board looks as it does in the window, and not as in a book
    bool answers = true;       // the stars and the move, and on the board the values too
    bool bare = false;         // no stars, rings, arrows or badges, whatever `answers` says
    std::optional<Range> x;
    std::optional<Range> y;
    SequenceOptions sequence;
    std::optional<std::size_t> component;  // the game to chart
    QStringList with;                      // further games for the `sg` chart, in the notation
    std::optional<SumMove> move;           // the move to highlight, while it is a winning one

    [[nodiscard]] bool showsMarks() const { return answers && !bare; }

    friend bool operator==(const FigureSettings&, const FigureSettings&) = default;
};

}  // namespace nimscope
