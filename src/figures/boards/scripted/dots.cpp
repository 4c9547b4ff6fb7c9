#include "figures/boards/scripted/dots.h"

#include <numbers>

#include "figures/boards/counts/counters.h"

namespace nimscope {
namespace {

qreal radiusOf(const CounterBox& counter) { return 0.48 * std::min(counter.room.width(), counter.room.height()); }

// `place` counts the dots clockwise from the top, and `out` is 1 on their ring.
QPointF pointAt(const CounterBox& counter, qreal place, qreal out = 1) {
    const qreal angle = 2 * std::numbers::pi * place / static_cast<qreal>(counter.count);
    return counter.room.center() + (QPointF(std::sin(angle), -std::cos(angle)) * 0.64 * out * radiusOf(counter));
}

// A closed Catmull-Rom curve.
QPainterPath loopThrough(const std::vector<QPointF>& points) {
    const auto at = [&](std::size_t index) { return points[index % points.size()]; };
    QPainterPath loop(at(1));
    for (std::size_t index = 1; index <= points.size(); ++index) {
        loop.cubicTo(at(index) + ((at(index + 1) - at(index - 1)) / 5),
                     at(index + 1) - ((at(index + 2) - at(index)) / 5), at(index + 1));
    }
    return loop;
}

QPainterPath loopOf(const CounterBox& counter, Count inside, Count through) {
    // Where the dots are few, the loop keeps closer to them than halfway to the next.
    const qreal aside = std::min(0.45, static_cast<qreal>(counter.count) / 12);
    const auto last = static_cast<qreal>(inside + through - 1);
    std::vector<QPointF> points{pointAt(counter, -aside, inside > 0 ? 1 : 0.7)};
    for (Count dot = 0; dot < inside + through; ++dot) {
        points.push_back(pointAt(counter, static_cast<qreal>(dot), dot < inside ? 1.32 : 1));
        if (dot + 1 < inside + through && counter.count < 6) {
            points.push_back(pointAt(counter, static_cast<qreal>(dot) + 0.5, dot < inside ? 1.25 : 1));
        }
    }
    points.push_back(pointAt(counter, last + aside, 0.7));
    // It comes back across the middle.
    const bool isWide = 2 * last >= static_cast<qreal>(counter.count);
    points.push_back(pointAt(counter, last / 2, isWide ? -0.35 : 0.2));
    return loopThrough(points);
}

}  // namespace

void placeDots(const std::vector<CounterBox*>& counters, qreal em) {
    for (CounterBox* counter : counters) {
        if (counter->count > mostDrawn) {
            counter->mass = QRectF(0, 0, radiusOf(*counter), radiusOf(*counter));
            counter->mass.moveCenter(counter->room.center());
            continue;
        }
        const qreal side = std::min(1.5 * em, 3.6 * radiusOf(*counter) / static_cast<qreal>(counter->count + 3));
        for (Count dot = 0; dot < counter->count; ++dot) {
            counter->pieces.emplace_back(0, 0, side, side).moveCenter(pointAt(*counter, static_cast<qreal>(dot)));
        }
    }
}

void paintDotsAndLoop(const Look& look, const CounterBox& counter, Count inside, Count through) {
    look.canvas.disc(counter.room.center(), radiusOf(counter), look.theme.card,
                     {look.theme.stone, 1.6 * look.hairline});
    paintMass(look, counter, look.theme.stone);
    if (through > 0 && !counter.pieces.empty()) {
        look.canvas.shape(loopOf(counter, inside, through), {}, {look.moveColor(), 2.2 * look.hairline});
    }
    for (const QRectF& dot : counter.pieces) {
        look.canvas.disc(dot.center(), 0.26 * dot.width(), look.theme.text);
    }
}

}  // namespace nimscope
