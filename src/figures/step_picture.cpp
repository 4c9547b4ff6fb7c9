#include "figures/step_picture.h"

#include <QFontMetricsF>
#include <numeric>

#include "common/wording.h"
#include "model/core/verdict.h"

namespace nimscope {
namespace {

constexpr qreal row = 1.35;  // ems

}  // namespace

qreal StepPicture::paintWrapped(const QString& text, qreal top, const QColor& color, TextSize size) const {
    for (const QString& line : canvas_.typeface().wrap(text, width_, size)) {
        canvas_.text({width_, top + (row * em_ / 2)}, Qt::AlignRight, line, color, size);
        top += row * em_;
    }
    return top;
}

qreal StepPicture::operator()(const MexStrip& strip) const {
    const qreal pitch = 1.9 * em_;
    const auto columns = static_cast<std::size_t>(std::max(width_ / pitch, 1.0));
    const qreal hairline = canvas_.typeface().hairline();
    QRectF box;
    for (std::size_t value = 0; value < strip.present.size(); ++value) {
        const std::size_t line = value / columns;
        box = QRectF(static_cast<qreal>(value % columns) * pitch, static_cast<qreal>(line) * pitch, pitch, pitch)
                  .adjusted(2, 2, -2, -2);
        if (strip.present[value]) {
            canvas_.box(box, 0.25 * em_, theme_.left);
        } else {
            canvas_.box(
                box, 0.25 * em_, value == strip.mex ? theme_.lit : QColor(),
                value == strip.mex ? Stroke{theme_.text, 2 * hairline} : Stroke{theme_.stone, hairline, true});
        }
        canvas_.text(box.center(), Qt::AlignHCenter, QString::number(value),
                     strip.present[value] ? theme_.card : theme_.text,
                     value == strip.mex ? TextSize::Bold : TextSize::Small);
    }
    canvas_.text({2, box.bottom() + em_}, Qt::AlignLeft, tr("filled: some option has this value"), theme_.muted,
                 TextSize::Small);
    return box.bottom() + (1.8 * em_);
}

qreal StepPicture::operator()(const Ledger& ledger) const {
    const Typeface& typeface = canvas_.typeface();
    qreal labels = 0;
    qreal values = 0;
    for (const Ledger::Row& entry : ledger.rows) {
        labels = std::max(labels, typeface.width(toQString(entry.label)));
        values = std::max(values, typeface.width(toQString(entry.value), TextSize::Bold));
    }
    const auto bits = static_cast<qreal>(ledger.rows.back().bits.size());
    const qreal pitch = std::min(1.1 * em_, (width_ - labels - values - (2 * em_)) / std::max(bits, 1.0));
    const bool oneLine = bits > 0 ? pitch >= 0.6 * em_ : pitch >= -em_;
    const qreal right = std::min(width_, labels + values + (3 * em_) + (bits * pitch));
    qreal top = 0;
    for (const Ledger::Row& entry : ledger.rows) {
        const bool total = &entry == &ledger.rows.back();
        const TextSize size = total ? TextSize::Bold : TextSize::Normal;
        if (total) {
            canvas_.line({0, top + (0.15 * em_)}, {oneLine ? right : width_, top + (0.15 * em_)},
                         {theme_.text, typeface.hairline()});
            top += 0.3 * em_;
        }
        const qreal middle = top + (row * em_ / 2);
        canvas_.text({0, middle}, Qt::AlignLeft, toQString(entry.label), theme_.muted, TextSize::Normal);
        top += row * em_;
        if (!oneLine) {
            const bool beside = labels + typeface.width(toQString(entry.value), size) + em_ <= width_;
            top = paintWrapped(toQString(entry.value), beside ? top - (row * em_) : top, theme_.text, size);
            top = paintWrapped(QString::fromStdString(entry.bits), top, theme_.muted, TextSize::Small);
            continue;
        }
        canvas_.text({right, middle}, Qt::AlignRight, toQString(entry.value), theme_.text, size);
        QPointF at(labels + em_ + (pitch / 2), middle);
        for (const char bit : entry.bits) {
            canvas_.text(at, Qt::AlignHCenter, QChar::fromLatin1(bit), bit == '1' ? theme_.text : theme_.stone,
                         size);
            at.rx() += pitch;
        }
    }
    return top;
}

void StepPicture::paintOption(const OptionLists::Entry& entry, const QColor& color, qreal indent,
                              QPointF& at) const {
    using enum OptionLists::Fate;
    const Typeface& typeface = canvas_.typeface();
    const QString text = QFontMetricsF(typeface.font(TextSize::Normal))
                             .elidedText(toQString(entry.value), Qt::ElideRight, width_ - indent - em_);
    QRectF chip(0, 0, std::max(typeface.width(text) + (0.7 * em_), 1.5 * em_), 1.45 * em_);
    if (at.x() > indent && at.x() + chip.width() > width_) {
        at = {indent, at.y() + (1.75 * em_)};
    }
    chip.moveTopLeft(at);
    const bool goes = entry.fate == Dominated || entry.fate == Reversed;
    canvas_.box(
        chip, 0.3 * em_, entry.fate == New ? theme_.lit : QColor(),
        {goes ? theme_.stone : color, (entry.fate == New ? 2 : 1) * typeface.hairline(), entry.fate == Reversed});
    canvas_.text(chip.center(), Qt::AlignHCenter, text, goes ? theme_.muted : theme_.text, TextSize::Normal);
    if (entry.fate == Dominated) {
        canvas_.line(chip.bottomLeft() + QPointF(2, -3), chip.topRight() + QPointF(-2, 3),
                     {theme_.error, 1.5 * typeface.hairline()});
    }
    at.rx() += chip.width() + (0.35 * em_);
    if (entry.fate == Reversed) {
        canvas_.text({at.x() + (0.4 * em_), chip.center().y()}, Qt::AlignHCenter, "↷", theme_.error,
                     TextSize::Bold);
        at.rx() += 1.2 * em_;
    }
}

qreal StepPicture::operator()(const OptionLists& lists) const {
    const qreal indent = canvas_.typeface().width(toQString(nameOf(Player::Left))) + (0.7 * em_);
    qreal top = 1;
    for (const Player player : bothPlayers) {
        const QColor color = player == Player::Left ? theme_.left : theme_.right;
        canvas_.text({0, top + (0.72 * em_)}, Qt::AlignLeft, toQString(nameOf(player)), color, TextSize::Normal);
        QPointF at(indent, top);
        for (const OptionLists::Entry& entry : lists.sides[indexOf(player)]) {
            paintOption(entry, color, indent, at);
        }
        if (const std::size_t more = lists.unlisted[indexOf(player)]; more > 0) {
            paintOption({userText(tr("%1 more").arg(more).toStdString())}, theme_.stone, indent, at);
        } else if (lists.sides[indexOf(player)].empty()) {
            canvas_.text({indent, top + (0.72 * em_)}, Qt::AlignLeft, tr("no move"), theme_.muted,
                         TextSize::Normal);
        }
        top = at.y() + (1.9 * em_);
    }
    return top;
}

// One that is too wide is drawn smaller, as a table cannot be wrapped.
qreal StepPicture::operator()(const Tableau& tableau) const {
    const Typeface& typeface = canvas_.typeface();
    const qreal pitch = 1.5 * em_;
    std::vector<qreal> widths;
    for (const std::vector<Tableau::Entry>& entries : tableau.rows) {
        widths.resize(std::max(widths.size(), entries.size()), pitch);
        for (std::size_t column = 0; column < entries.size(); ++column) {
            widths[column] = std::max(
                widths[column], typeface.width(toQString(entries[column].text), TextSize::Bold) + (0.6 * em_));
        }
    }
    const qreal whole = std::reduce(widths.begin(), widths.end());
    const qreal scale = std::min(1.0, width_ / std::max(whole, 1.0));
    const qreal gap = tableau.lastIsTotal ? 0.3 * em_ : 0;
    canvas_.within({}, scale, [&] {
        qreal top = 0;
        for (const std::vector<Tableau::Entry>& entries : tableau.rows) {
            const bool total = tableau.lastIsTotal && &entries == &tableau.rows.back();
            if (total) {
                canvas_.line({0, top + (gap / 2)}, {whole, top + (gap / 2)}, {theme_.text, typeface.hairline()});
                top += gap;
            }
            qreal left = 0;
            for (std::size_t column = 0; column < entries.size(); ++column) {
                paintEntry(entries[column], QRectF(left, top, widths[column], pitch), total);
                left += widths[column];
            }
            top += pitch;
        }
    });
    qreal bottom = ((static_cast<qreal>(tableau.rows.size()) * pitch) + gap) * scale;
    if (!tableau.caption.empty()) {
        for (const QString& line : typeface.wrap(toQString(tableau.caption), width_, TextSize::Small)) {
            canvas_.text({0, bottom + (0.8 * em_)}, Qt::AlignLeft, line, theme_.muted, TextSize::Small);
            bottom += row * em_;
        }
    }
    return bottom + (0.2 * em_);
}

void StepPicture::paintEntry(const Tableau::Entry& entry, const QRectF& room, bool total) const {
    using enum Tableau::Look;
    const QRectF box = room.adjusted(1, 1, -1, -1);
    if (entry.look == Lit) {
        canvas_.box(box, 0.2 * em_, theme_.lit, {theme_.text, canvas_.typeface().hairline()});
    } else if (entry.look == Filled) {
        canvas_.box(box, 0.2 * em_, theme_.muted);
    }
    const QColor color = entry.look == Label    ? theme_.muted
                         : entry.look == Faint  ? theme_.stone
                         : entry.look == Filled ? theme_.card
                                                : theme_.text;
    canvas_.text(room.center(), Qt::AlignHCenter, toQString(entry.text), color,
                 (total && entry.look != Label) || entry.look == Lit ? TextSize::Bold : TextSize::Normal);
}

// The three points are evenly spaced: it shows their order, not their distances.
qreal StepPicture::operator()(const NumberLine& line) const {
    const qreal y = 1.9 * em_;
    canvas_.line({0, y}, {width_, y}, {theme_.stone, 2 * canvas_.typeface().hairline()});
    qreal bottom = 0;
    const auto mark = [&](qreal place, const QString& name, const Message& value, const QColor& color) {
        const qreal x = width_ * place;
        canvas_.disc({x, y}, 0.42 * em_, color);
        canvas_.text({x, 0.7 * em_}, Qt::AlignHCenter, name, color, TextSize::Small);
        qreal below = y;
        for (const QString& piece : canvas_.typeface().wrap(toQString(value), width_ * 0.31, TextSize::Normal)) {
            below += row * em_;
            canvas_.text({x, below}, Qt::AlignHCenter, piece, color, TextSize::Normal);
        }
        bottom = std::max(bottom, below + (0.8 * em_));
    };
    if (line.left) {
        mark(1.0 / 6, toQString(nameOf(Player::Left)), *line.left, theme_.left);
    }
    mark(0.5, tr("value"), line.value, theme_.text);
    if (line.right) {
        mark(5.0 / 6, toQString(nameOf(Player::Right)), *line.right, theme_.right);
    }
    return bottom;
}

}  // namespace nimscope
