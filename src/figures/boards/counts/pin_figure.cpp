// Heaps as rows of bowling pins. A long row goes on in further lines, as text does.
#include "figures/boards/counts/counters.h"

namespace nimscope {
namespace {

constexpr Count perLine = 20;
constexpr qreal tallness = 2.5;  // of a line, in pitches

qreal inLine(Count count) { return static_cast<qreal>(std::clamp<Count>(count, 1, perLine)); }

qreal linesOf(Count count) {
    const Count lines = (std::clamp<Count>(count, 1, mostDrawn) + perLine - 1) / perLine;
    return static_cast<qreal>(lines);
}

void placePins(const std::vector<CounterBox*>& rows, qreal em) {
    qreal pitch = 5 * em;
    for (const CounterBox* row : rows) {
        pitch = std::min(
            {pitch, row->room.width() / inLine(row->count), row->room.height() / linesOf(row->count) / tallness});
    }
    for (CounterBox* row : rows) {
        QRectF block(0, 0, pitch * inLine(row->count), pitch * tallness * linesOf(row->count));
        block.moveCenter(row->room.center());
        row->mass = row->count > mostDrawn ? block : QRectF();
        for (Count pin = 0; pin < row->count && row->count <= mostDrawn; ++pin) {
            const Count line = pin / perLine;
            row->pieces.emplace_back(block.topLeft() + (QPointF(static_cast<qreal>(pin % perLine) + 0.07,
                                                                (static_cast<qreal>(line) * tallness) + 0.1) *
                                                        pitch),
                                     QSizeF(0.86, tallness - 0.2) * pitch);
        }
    }
}

// In a unit square.
QPainterPath pinShape() {
    QPainterPath pin({0.28, 1});
    pin.cubicTo(0.06, 0.85, -0.08, 0.7, 0.08, 0.54);
    pin.cubicTo(0.2, 0.42, 0.38, 0.34, 0.31, 0.22);
    pin.cubicTo(0.12, 0.08, 0.28, 0, 0.5, 0);
    pin.cubicTo(0.72, 0, 0.88, 0.08, 0.69, 0.22);
    pin.cubicTo(0.62, 0.34, 0.8, 0.42, 0.92, 0.54);
    pin.cubicTo(1.08, 0.7, 0.94, 0.85, 0.72, 1);
    pin.closeSubpath();
    return pin;
}

// A pin that the move knocks down leans over.
void paintPin(const Look& look, const QRectF& outline, bool falls) {
    QTransform place;
    place.translate(outline.center().x(), outline.center().y())
        .rotate(falls ? 14 : 0)
        .scale(outline.width(), outline.height())
        .translate(-0.5, -0.5);
    const QColor body = look.theme.dark ? mix(look.theme.card, look.theme.text, 0.85F) : look.theme.card;
    look.canvas.shape(
        place.map(pinShape()), falls ? mix(body, look.moveColor(), 0.3F) : body,
        falls ? Stroke{look.moveColor(), 2.2 * look.hairline} : Stroke{look.theme.muted, 1.2 * look.hairline});
    look.canvas.line(place.map(QPointF(0.31, 0.29)), place.map(QPointF(0.69, 0.29)),
                     {look.theme.stone, 0.05 * outline.height()});
}

void paintPins(const Look& look, const CellBox& box) {
    const CounterBox& row = box.counters.front();
    const Cut cut = shownCut(look, box, 0);
    for (std::size_t pin = 0; pin < row.pieces.size(); ++pin) {
        paintPin(look, row.pieces[pin], pin >= cut.part && pin < cut.part + cut.taken);
    }
    paintDots(look, row, 0);
    if (row.mass.isEmpty()) {
        return;
    }
    // As many as a card holds, with a gap for all the others.
    const QSizeF pitch(row.mass.width() / inLine(row.count), row.mass.height() / linesOf(row.count));
    for (int line = 0; line < linesOf(row.count); ++line) {
        for (int pin = 0; pin < inLine(row.count); ++pin) {
            const QRectF place(row.mass.topLeft() + QPointF(pin * pitch.width(), line * pitch.height()), pitch);
            if (line != 2 || pin < 6 || pin >= 14) {
                paintPin(look, place.marginsRemoved(QMarginsF(1, 1, 1, 1) * 0.08 * pitch.width()), false);
            }
        }
    }
    look.canvas.text(row.mass.center(), Qt::AlignHCenter, "· · ·", look.theme.text, TextSize::Bold);
}

}  // namespace

template <>
BoardFigure makeFigure<Pins>() {
    return {.height = 8.5,
            .width = 4,
            .namesGame = true,
            .leastWidth = [](const CellBox& box) { return (0.85 * inLine(box.counters.front().count)) + 0.6; },
            .placePieces = placePins,
            .noteOfLast = noteOfTake,
            .paint = paintPins,
            .paintFlight = paintRisingTake};
}

}  // namespace nimscope
