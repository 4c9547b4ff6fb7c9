#include "figures/key.h"

#include <algorithm>
#include <numeric>

namespace nimscope {
namespace {

// In ems.
constexpr qreal row = 1.2;
constexpr qreal swatchRoom = 1.55;
constexpr qreal gap = 0.9;

QPointF halfLine(const Canvas& canvas) { return {0.6 * canvas.typeface().em(), 0}; }

}  // namespace

KeyEntry::Swatch boxSwatch(const QColor& fill, const Stroke& outline) {
    return [=](Canvas& canvas, QPointF centre) {
        canvas.box(QRectF(centre, centre).marginsAdded(QMarginsF(1, 1, 1, 1) * 0.36 * canvas.typeface().em()), 0,
                   fill, outline);
    };
}

KeyEntry::Swatch discSwatch(const QColor& fill, const Stroke& outline) {
    return
        [=](Canvas& canvas, QPointF centre) { canvas.disc(centre, 0.38 * canvas.typeface().em(), fill, outline); };
}

KeyEntry::Swatch lineSwatch(const Stroke& stroke) {
    return [=](Canvas& canvas, QPointF centre) {
        canvas.line(centre - halfLine(canvas), centre + halfLine(canvas), stroke);
    };
}

KeyEntry::Swatch arrowSwatch(const Stroke& stroke) {
    return [=](Canvas& canvas, QPointF centre) {
        canvas.arrow(centre - halfLine(canvas), centre + halfLine(canvas), stroke);
    };
}

KeyEntry::Swatch starSwatch(const QColor& fill) {
    return [=](Canvas& canvas, QPointF centre) { canvas.star(centre, 0.42 * canvas.typeface().em(), fill); };
}

Key::Key(std::vector<KeyEntry> entries, const QString& note, const Typeface& typeface, qreal width, bool oneColumn)
    : entries_(std::move(entries)), em_(typeface.em()) {
    width *= 0.95;  // whoever opens an SVG may get a wider font
    for (KeyEntry& entry : entries_) {
        const std::vector<Label> lines =
            typeface.wrapLabel(entry.text, width - ((swatchRoom + 1) * em_), TextSize::Small);
        if (lines.size() > 1 && !oneColumn) {
            entry.text = lines.front().spoken() + "…";
        }
        entryWidths_.push_back(typeface.width(entry.text, TextSize::Small) + ((swatchRoom + gap) * em_));
    }
    const qreal noteWidth = typeface.width(note, TextSize::Small);
    if (!note.isEmpty() && !oneColumn &&
        std::accumulate(entryWidths_.begin(), entryWidths_.end(), noteWidth) <= width) {
        entries_.push_back({note});
        entryWidths_.push_back(noteWidth + (gap * em_));
    } else {
        noteLines_ = typeface.wrap(note, width, TextSize::Small);
    }
    std::size_t columns = oneColumn ? std::min<std::size_t>(entries_.size(), 1) : entries_.size();
    for (arrange(columns); columns > 1 && table_.width() > width;) {
        arrange(--columns);
    }
    if (columns > 1) {
        // No more columns than those rows need, so that the last row is not left nearly empty.
        const std::size_t rows = (entries_.size() + columns - 1) / columns;
        arrange((entries_.size() + rows - 1) / rows);
        if (table_.width() > width) {
            arrange(columns);
        }
    }
    size_ = table_;
    for (const QString& line : noteLines_) {
        size_ = {std::max(size_.width(), typeface.width(line, TextSize::Small)), size_.height() + (row * em_)};
    }
}

void Key::arrange(std::size_t columns) {
    widths_.assign(columns, 0);
    table_ = {0, 0};
    for (std::size_t index = 0; index < entryWidths_.size(); ++index) {
        widths_[index % columns] = std::max(widths_[index % columns], entryWidths_[index]);
        table_.rheight() += index % columns == 0 ? row * em_ : 0;
    }
    table_.setWidth(std::max(std::accumulate(widths_.begin(), widths_.end(), -gap * em_), 0.0));
}

bool Key::saysTheSameAs(const Key& other) const {
    return noteLines_ == other.noteLines_ &&
           std::ranges::equal(entries_, other.entries_, {}, &KeyEntry::text, &KeyEntry::text);
}

void Key::paint(Canvas& canvas, QPointF topLeft, const QColor& ink) const {
    QPointF at(0, topLeft.y() - (row * em_ / 2));
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        if (index % columns() == 0) {
            // Each row is centred, unless they make a single column.
            const auto first = entryWidths_.begin() + static_cast<std::ptrdiff_t>(index);
            const qreal width =
                columns() == 1
                    ? table_.width()
                    : std::accumulate(
                          first, first + static_cast<std::ptrdiff_t>(std::min(columns(), entries_.size() - index)),
                          -gap * em_);
            at = {topLeft.x() + ((size_.width() - width) / 2), at.y() + (row * em_)};
        }
        const KeyEntry& entry = entries_[index];
        if (entry.swatch) {
            entry.swatch(canvas, at + halfLine(canvas));
        }
        canvas.text(at + QPointF(entry.swatch ? swatchRoom * em_ : 0, 0), Qt::AlignLeft, entry.text, ink,
                    TextSize::Small);
        at.rx() += entryWidths_[index];
    }
    paintNote(canvas, topLeft, ink);
}

void Key::paintNote(Canvas& canvas, QPointF topLeft, const QColor& ink) const {
    QPointF at = topLeft + QPointF(size_.width() / 2, table_.height() + (row * em_ / 2));
    for (const QString& line : noteLines_) {
        canvas.text(at, Qt::AlignHCenter, line, ink, TextSize::Small);
        at.ry() += row * em_;
    }
}

}  // namespace nimscope
