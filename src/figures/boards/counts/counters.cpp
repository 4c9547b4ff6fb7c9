#include "figures/boards/counts/counters.h"

#include <algorithm>

namespace nimscope {
namespace {

// What some counts have in common.
class Scale {
public:
    explicit Scale(const std::vector<CounterBox*>& counters) : room_(counters.front()->room.size()) {
        for (const CounterBox* counter : counters) {
            room_ = room_.boundedTo(counter->room.size()).expandedTo({1, 1});
            largest_ = std::max(largest_, counter->count);
            drawn_ = counter->count <= mostDrawn ? std::max(drawn_, counter->count) : drawn_;
        }
    }

    [[nodiscard]] QSizeF room() const { return room_; }

    // The height of a row, if the largest count that is drawn lies in rows of so many.
    [[nodiscard]] qreal rowHeight(Count columns) const {
        return drawnHeight() / static_cast<qreal>(std::max<Count>((drawn_ + columns - 1) / columns, 1));
    }

    // Rows fill from the bottom up. A `centred` last row shows an odd stone on top.
    void place(CounterBox& counter, Count columns, QSizeF pitch, QMarginsF gaps, bool centred) const {
        const QPointF foot(counter.room.center().x(), counter.room.bottom());
        const qreal width = pitch.width() * static_cast<qreal>(columns);
        counter.firstPiece = QRectF(foot - QPointF(width / 2, pitch.height()), pitch).marginsRemoved(gaps);
        counter.pitch = pitch;
        counter.columns = columns;
        if (counter.count > mostDrawn) {
            const qreal share = static_cast<qreal>(counter.count - drawn_) / static_cast<qreal>(largest_ - drawn_);
            const qreal height = drawnHeight() + ((room_.height() - drawnHeight()) * std::max(share, 0.15));
            counter.mass = QRectF(foot.x() - (width / 2), foot.y() - height, width, height);
            return;
        }
        for (Count piece = 0; piece < counter.count; ++piece) {
            const Count row = piece / columns;
            const auto inRow =
                static_cast<qreal>(centred ? std::min(columns, counter.count - (row * columns)) : columns);
            const QPointF corner((static_cast<qreal>(piece % columns) - (inRow / 2)) * pitch.width(),
                                 -static_cast<qreal>(row + 1) * pitch.height());
            counter.pieces.push_back(QRectF(foot + corner, pitch).marginsRemoved(gaps));
        }
    }

private:
    // Below the counts that are too large to draw, which rise above it.
    [[nodiscard]] qreal drawnHeight() const {
        const qreal share = static_cast<qreal>(drawn_) / static_cast<qreal>(std::max<Count>(largest_, 1));
        return room_.height() * (largest_ > drawn_ ? std::clamp(share, drawn_ == 0 ? 0.1 : 0.5, 0.9) : 1);
    }

    QSizeF room_;
    Count largest_ = 0;
    Count drawn_ = 0;  // the largest count whose pieces are drawn
};

}  // namespace

// Stones lie in pairs, so that an odd one stands out.
void placeStones(const std::vector<CounterBox*>& counters, qreal em) {
    const Scale scale(counters);
    const auto pitchOf = [&](Count columns) {
        return std::min({std::max(2 * em, scale.room().height() / 5), scale.room().height() / 2,
                         scale.room().width() / static_cast<qreal>(columns), scale.rowHeight(columns)});
    };
    const Count columns = std::ranges::max(std::array<Count, 5>{2, 4, 6, 8, 10}, {}, pitchOf);
    const qreal pitch = pitchOf(columns);
    for (CounterBox* counter : counters) {
        scale.place(*counter, columns, {pitch, pitch}, QMarginsF(1, 1, 1, 1) * 0.05 * pitch, true);
    }
}

// Chips lie in one stack, or in as few side by side as keep each thick enough to click.
void placeChips(const std::vector<CounterBox*>& counters, qreal em) {
    const Scale scale(counters);
    const qreal height = scale.room().height();
    const auto pitchOf = [&](Count columns) {
        const qreal thickest = std::min(std::max(1.15 * em, height / 12), height / 8);
        return QSizeF(std::min((scale.room().width() - (0.2 * em)) / static_cast<qreal>(columns),
                               std::max(4 * em, 3.5 * thickest)),
                      std::min(thickest, scale.rowHeight(columns)));
    };
    const Count columns = std::ranges::max(std::array<Count, 5>{1, 2, 3, 5, 10}, {}, [&](Count tried) {
        return std::min({pitchOf(tried).width(), pitchOf(tried).height(), 0.62 * em});
    });
    const QSizeF pitch = pitchOf(columns);
    const qreal gap = 0.07 * pitch.height();
    for (CounterBox* counter : counters) {
        scale.place(*counter, columns, pitch, {gap, 0, gap, 2 * gap}, false);
    }
}

void paintMass(const Look& look, const CounterBox& counter, const QColor& fill) {
    if (counter.mass.isEmpty()) {
        return;
    }
    look.canvas.box(counter.mass, 0.25 * look.em, fill, {fill.darker(135), look.hairline});
    QList<QRectF> seams;
    for (int seam = 1; seam * 0.3 * look.em < counter.mass.height() - (0.2 * look.em); ++seam) {
        seams << QRectF(counter.mass.bottomLeft() - QPointF(0, seam * 0.3 * look.em),
                        QSizeF(counter.mass.width(), look.hairline));
    }
    look.canvas.boxes(seams, fill.darker(120));
}

}  // namespace nimscope
