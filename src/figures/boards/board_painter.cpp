#include <QFontMetricsF>

#include "figures/boards/board_figure.h"

namespace nimscope {
namespace {

class BoardPainter {
public:
    BoardPainter(Canvas& canvas, const BoardLayout& layout, const Scene& scene, const Theme& theme)
        : canvas_(canvas),
          layout_(layout),
          scene_(scene),
          theme_(theme),
          em_(canvas.typeface().em()),
          hairline_(canvas.typeface().hairline()) {}

    void paint() {
        for (const CellBox& box : layout_.cells()) {
            paintCard(box);
            if (box.diagram) {
                box.diagram->paint(lookAt(box.cell));
            } else {
                box.figure->paint(lookAt(box.cell), box);
            }
            for (const CounterBox& counter : box.counters) {
                paintCount(counter, box.counters.size() > 1);
            }
        }
        if (const QRectF& append = layout_.append(); !append.isEmpty()) {
            canvas_.disc(append.center(), append.width() / 2, {}, {theme_.stone, hairline_, true});
            canvas_.text(append.center(), Qt::AlignHCenter, "+", theme_.muted, TextSize::Normal);
        }
        if (scene_.move && !layout_.cells().empty()) {
            if (const auto paintMove = figureOf(scene_.position[scene_.move->component].board()).paintMove) {
                paintMove(lookAt(cellOf(*scene_.move)), scene_.move->move);
            }
        }
    }

private:
    [[nodiscard]] Look lookAt(CellRef cell) const { return {canvas_, scene_, theme_, layout_, cell}; }

    void paintCard(const CellBox& box) {
        const bool winning = scene_.hasWinningMove(box.cell);
        const qreal radius = 0.6 * em_;
        if (scene_.selected == box.cell) {
            const qreal halo = 0.22 * em_;
            canvas_.box(box.card.adjusted(-halo, -halo, halo, halo), radius + halo, {},
                        {theme_.left, 2 * hairline_});
        }
        const QColor fill = winning ? mix(theme_.card, theme_.win, 0.07F) : theme_.cell;
        canvas_.box(box.card, radius, scene_.isLit(box.cell) ? theme_.lit : fill,
                    winning ? Stroke{theme_.win, 2 * hairline_} : Stroke{theme_.border, hairline_});
        if (scene_.isLit(box.cell)) {  // a bar as well as a colour
            canvas_.box(QRectF(box.card.left() + radius, box.card.bottom() - (0.14 * em_),
                               box.card.width() - (2 * radius), 0.28 * em_),
                        0.14 * em_, theme_.text);
        }
        if (scene_.isTarget && scene_.isTarget(box.cell)) {
            const qreal inset = 0.2 * em_;
            canvas_.box(box.card.adjusted(inset, inset, -inset, -inset), radius - inset, {},
                        {lookAt(box.cell).playerColor(scene_.mover), 1.6 * hairline_, true});
        }
        if (winning) {
            const qreal inset = std::min(0.85 * em_, box.card.width() / 5);
            canvas_.star(box.card.topLeft() + QPointF(inset, inset + (0.05 * em_)),
                         std::min(0.45 * em_, inset * 0.7), theme_.win);
        }
        if (!box.heading.isEmpty() && !box.counters.empty()) {
            canvas_.text({box.card.center().x(), box.card.top() + (0.95 * em_)}, Qt::AlignHCenter, box.heading,
                         winning ? theme_.winText : theme_.muted, TextSize::Small);
        }
        if (!box.game.isEmpty()) {
            canvas_.text(box.card.topLeft() + QPointF(0.2 * em_, -0.8 * em_), Qt::AlignLeft, gameLabelOf(box),
                         theme_.muted, TextSize::Small);
        }
        if (!box.sign.isEmpty()) {
            canvas_.text(box.signAt, Qt::AlignHCenter, box.sign, theme_.text, TextSize::Bold);
        }
        QPointF line(box.card.center().x(), box.captionTop + (0.65 * em_));
        for (const QString& caption : box.captions) {
            canvas_.text(line, Qt::AlignHCenter, caption,
                         box.figure->strongCaptions || box.diagram ? theme_.text : theme_.muted, TextSize::Small);
            line.ry() += 1.3 * em_;
        }
    }

    // It may reach as far as the last of the game's cards.
    [[nodiscard]] QString gameLabelOf(const CellBox& box) const {
        qreal right = box.card.right();
        for (const CellBox& other : layout_.cells()) {
            right = other.cell.component == box.cell.component ? other.card.right() : right;
        }
        return QFontMetricsF(canvas_.typeface().font(TextSize::Small))
            .elidedText(box.game, Qt::ElideRight, right - box.card.left() + (1.5 * em_));
    }

    void paintCount(const CounterBox& counter, bool named) {
        canvas_.text(counter.number.center(), Qt::AlignHCenter, counter.text, theme_.text, TextSize::Normal);
        if (!counter.plus.isEmpty()) {
            canvas_.text(counter.minus.center(), Qt::AlignHCenter, "−",
                         counter.count == 0 ? theme_.border : theme_.muted, TextSize::Normal);
            canvas_.text(counter.plus.center(), Qt::AlignHCenter, "+", theme_.muted, TextSize::Normal);
        }
        if (named) {
            canvas_.text({counter.number.center().x(), counter.number.bottom() + (0.3 * em_)}, Qt::AlignHCenter,
                         counter.name, theme_.muted, TextSize::Small);
        }
    }

    Canvas& canvas_;
    const BoardLayout& layout_;
    const Scene& scene_;
    const Theme& theme_;
    qreal em_;
    qreal hairline_;
};

}  // namespace

void paintBoard(Canvas& canvas, const BoardLayout& layout, const Scene& scene, const Theme& theme) {
    BoardPainter(canvas, layout, scene, theme).paint();
}

}  // namespace nimscope
