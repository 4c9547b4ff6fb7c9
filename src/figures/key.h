#pragma once

#include "figures/canvas.h"

namespace nimscope {

struct KeyEntry {
    using Swatch = std::function<void(Canvas& canvas, QPointF centre)>;

    Label text;
    Swatch swatch = {};                      // it has about one em each way
    std::optional<std::size_t> series = {};  // of the plot, if the entry is for one
};

[[nodiscard]] KeyEntry::Swatch boxSwatch(const QColor& fill, const Stroke& outline = {});
[[nodiscard]] KeyEntry::Swatch discSwatch(const QColor& fill, const Stroke& outline = {});
[[nodiscard]] KeyEntry::Swatch lineSwatch(const Stroke& stroke);
[[nodiscard]] KeyEntry::Swatch arrowSwatch(const Stroke& stroke);
[[nodiscard]] KeyEntry::Swatch starSwatch(const QColor& fill);

// What a figure's colours and signs mean, in as many columns as would fit as a table, which is how TeX sets it. A
// note goes beside or below it.
class Key {
public:
    Key() = default;
    Key(std::vector<KeyEntry> entries, const QString& note, const Typeface& typeface, qreal width,
        bool oneColumn = false);

    [[nodiscard]] QSizeF size() const { return size_; }
    // They fill the table row by row. A note that fits beside them is the last, and has no swatch.
    [[nodiscard]] const std::vector<KeyEntry>& entries() const { return entries_; }
    [[nodiscard]] std::size_t columns() const { return widths_.size(); }
    [[nodiscard]] bool saysTheSameAs(const Key& other) const;

    void paint(Canvas& canvas, QPointF topLeft, const QColor& ink) const;
    // The lines below the table.
    void paintNote(Canvas& canvas, QPointF topLeft, const QColor& ink) const;

private:
    void arrange(std::size_t columns);

    std::vector<KeyEntry> entries_;
    std::vector<qreal> entryWidths_;
    std::vector<qreal> widths_;  // of each column, with the gap after it
    QStringList noteLines_;
    QSizeF table_{0, 0};
    QSizeF size_{0, 0};
    qreal em_ = 0;
};

}  // namespace nimscope
