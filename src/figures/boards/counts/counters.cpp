#include "figures/boards/counts/counters.h"

#include <algorithm>

namespace nimscope {

// Stones lie in pairs, so that an odd one stands out on top.
std::vector<QRectF> stonesOf(const CounterBox& counter, qreal em) {
    const QRectF& area = counter.pieces;
    const Count count = counter.count;
    for (const Count columns : {2U, 4U}) {
        const auto rows = static_cast<qreal>(std::max<Count>((count + columns - 1) / columns, 2));
        const qreal pitch = std::min({2 * em, area.width() / static_cast<qreal>(columns), area.height() / rows});
        const qreal smallest = std::min({(columns == 2 ? 1.3 : 0.7) * em, area.width() / 2.5, area.height() / 2.5});
        if (count > 4 && (pitch < smallest || count > 20)) {
            continue;
        }
        std::vector<QRectF> stones;
        for (Count stone = 0; stone < count; ++stone) {
            const Count row = stone / columns;
            const auto inRow = static_cast<qreal>(std::min(columns, count - (row * columns)));
            const qreal x = area.center().x() + ((static_cast<qreal>(stone % columns) - (inRow / 2)) * pitch);
            const QRectF square(x, area.bottom() - (static_cast<qreal>(row + 1) * pitch), pitch, pitch);
            stones.push_back(square.marginsRemoved(QMarginsF(1, 1, 1, 1) * pitch * 0.05));
        }
        return stones;
    }
    const qreal size = std::min({1.8 * em, area.width(), area.height() - em});
    return {QRectF(area.center().x() - (size / 2), area.bottom() - size, size, size)};
}

std::vector<QRectF> stackOf(const CounterBox& counter, qreal em) {
    const QRectF& area = counter.pieces;
    Count count = counter.count;
    // Small stacks all have one pitch, so that their heights can be compared.
    const qreal usual = std::min(1.15 * em, area.height() / 8);
    qreal pitch = std::min(usual, area.height() / static_cast<qreal>(std::max<Count>(count, 1)));
    if (count > 20 || (count > 8 && pitch < 0.35 * em)) {
        count = 3;
        pitch = usual;
    }
    const qreal width = std::min(area.width() - (0.2 * em), 4 * em);
    std::vector<QRectF> coins;
    coins.reserve(count);
    for (Count coin = 0; coin < count; ++coin) {
        coins.emplace_back(area.center().x() - (width / 2), area.bottom() - (static_cast<qreal>(coin + 1) * pitch),
                           width, pitch * 0.86);
    }
    return coins;
}

QPointF paintMultiple(const Look& look, const CounterBox& counter, const std::vector<QRectF>& pieces) {
    QPointF note(counter.pieces.center().x(), pieces.empty() ? 0 : pieces.back().top() - (0.7 * look.em));
    if (pieces.size() != counter.count) {
        look.canvas.text(note, Qt::AlignHCenter, "× " + counter.text, look.theme.text, TextSize::Small);
        note.ry() -= 1.2 * look.em;
    }
    return note;
}

}  // namespace nimscope
