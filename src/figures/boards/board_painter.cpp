#include <QFontMetricsF>

#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "figures/charts/chart.h"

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
        paintGround();
        for (const CellBox& box : layout_.cells()) {
            layout_.options().plain ? paintFloor(box) : paintCard(box);
            paintWords(box);
            if (box.diagram) {
                box.diagram->paint(lookAt(box.cell));
            }
            if (box.figure->paint != nullptr) {
                box.figure->paint(lookAt(box.cell), box);
            }
            for (const CounterBox& counter : std::span(box.counters).first(box.inside ? 0 : box.counters.size())) {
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
        if (!layout_.options().plain) {
            paintLastMove();
        }
        for (const Sketch& sketch : scene_.sketches) {
            paintSketch(sketch);
        }
    }

private:
    [[nodiscard]] Look lookAt(CellRef cell) const { return {canvas_, scene_, theme_, layout_, cell}; }

    // One line runs under all the drawings that stand side by side.
    void paintGround() {
        std::optional<qreal> start;
        for (const CellBox& box : layout_.cells()) {
            const qreal y = box.card.bottom() - (1.5 * em_);
            if (box.figure->grounded) {
                canvas_.line({start.value_or(box.card.left()), y}, {box.card.right(), y},
                             {theme_.muted, 2.2 * hairline_});
            }
            start = box.figure->grounded ? std::optional(box.card.right()) : std::nullopt;
        }
    }

    // A tag on each card that it changed, in the colour of who played it.
    void paintLastMove() {
        if (scene_.played.empty() || !scene_.position.contains(cellOf(scene_.played.front().move))) {
            return;
        }
        const auto& [last, player] = scene_.played.front();
        const Component& game = scene_.position[last.component];
        for (const std::size_t cell : game.board().cellsOf(last.move)) {
            const CellBox* box = layout_.find({last.component, cell});
            if (box == nullptr) {
                continue;
            }
            const QString note = box->figure->noteOfLast != nullptr ? box->figure->noteOfLast(game, last.move, cell)
                                                                    : toQString(phrase("Board", "last move"));
            if (!note.isEmpty()) {
                QRectF tag(0, 0, canvas_.typeface().width(note, TextSize::Small) + (0.8 * em_), 1.25 * em_);
                tag.moveCenter(box->card.topRight() - QPointF((tag.width() / 2) + (0.1 * em_), 0.25 * em_));
                canvas_.box(tag, tag.height() / 2, lookAt(box->cell).playerColor(player));
                canvas_.text(tag.center(), Qt::AlignHCenter, note, theme_.card, TextSize::Small);
            }
        }
    }

    // Empty if it is out of view.
    [[nodiscard]] QRectF areaOf(const Sketch::End& end) const {
        const CellBox* box =
            end.slot < scene_.position.cellCount() ? layout_.find(scene_.position.cellAt(end.slot)) : nullptr;
        if (box == nullptr) {
            return {};
        }
        return end.spot ? box->areaOf(*end.spot) : box->card;
    }

    void paintSketch(const Sketch& sketch) {
        const QRectF from = areaOf(sketch.from);
        const QRectF to = areaOf(sketch.to);
        if (from.isEmpty() || to.isEmpty()) {
            return;
        }
        const Stroke stroke{theme_.sketch, 4 * hairline_};
        if (sketch.from != sketch.to) {
            canvas_.arrow(from.center(), to.center(), stroke);
            return;
        }
        const QRectF ring = from.marginsAdded(QMarginsF(1, 1, 1, 1) * (sketch.from.spot ? 0.05 : 0.3) * em_);
        canvas_.box(ring, sketch.from.spot ? std::min(ring.width(), ring.height()) / 2 : 1.5 * em_, {}, stroke);
    }

    void paintCard(const CellBox& box) {
        const bool carded = !box.figure->grounded;
        const bool winning = carded && scene_.hasWinningMove(box.cell);
        const qreal radius = 0.6 * em_;
        if (scene_.selected == box.cell && (carded || scene_.position.cellCount() > 1)) {
            const qreal halo = 0.22 * em_;
            canvas_.box(box.card.adjusted(-halo, -halo, halo, halo), radius + halo, {},
                        {theme_.left, 2 * hairline_});
        }
        const bool lit = scene_.isLit(box.cell) && scene_.litVertices.empty();
        const QColor fill = winning ? mix(theme_.card, theme_.win, 0.07F) : theme_.cell;
        if (carded) {
            canvas_.box(box.card, radius, lit ? theme_.lit : fill,
                        winning ? Stroke{theme_.win, 2 * hairline_} : Stroke{theme_.border, hairline_});
        }
        if (lit && !carded) {
            canvas_.box(box.card.adjusted(0, 0, 0, -1.6 * em_), radius, theme_.lit);
        } else if (lit) {  // a bar as well as a colour
            canvas_.box(QRectF(box.card.left() + radius, box.card.bottom() - (0.14 * em_),
                               box.card.width() - (2 * radius), 0.28 * em_),
                        0.14 * em_, theme_.text);
        }
        if (carded && scene_.isTarget && scene_.isTarget(box.cell)) {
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
    }

    // Stacks stand on a short line, which shows an empty one too. A winning move's star goes by the count.
    void paintFloor(const CellBox& box) {
        if (box.inside) {
            return;
        }
        const bool floored = box.figure->hasFloor && box.figure->placePieces != nullptr &&
                             (box.figure->leastWidth == nullptr || box.counters.front().count == 0);
        for (const CounterBox& counter : std::span(box.counters).first(floored ? box.counters.size() : 0)) {
            const qreal y = counter.room.bottom() + (0.1 * em_);
            canvas_.line({counter.room.left(), y}, {counter.room.right(), y}, {theme_.text, 0.8 * hairline_});
        }
        if (!box.diagram && scene_.hasWinningMove(box.cell)) {
            const CounterBox* first = box.counters.empty() ? nullptr : &box.counters.front();
            canvas_.star(first == nullptr
                             ? QPointF(box.card.center().x(), box.card.top() + (0.3 * em_))
                             : first->number.center() -
                                   QPointF((canvas_.typeface().width(first->text) / 2) + (0.55 * em_), 0),
                         0.4 * em_, theme_.win);
        }
    }

    void paintWords(const CellBox& box) {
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
                         counter.text == "0" ? theme_.border : theme_.muted, TextSize::Normal);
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

bool Look::isPlain() const { return layout.options().plain; }

std::vector<KeyEntry> keyOfBoard(const BoardLayout& layout, const Scene& scene, const Theme& theme) {
    std::vector<KeyEntry> entries;
    bool starred = false;
    for (const CellBox& box : layout.cells()) {
        starred = starred || scene.hasWinningMove(box.cell);
        for (KeyEntry& entry : box.figure->key != nullptr
                                   ? box.figure->key(scene.position[box.cell.component], theme, layout.options())
                                   : std::vector<KeyEntry>()) {
            if (std::ranges::find(entries, entry.text, &KeyEntry::text) == entries.end()) {
                entries.push_back(std::move(entry));
            }
        }
    }
    if (starred) {
        entries.push_back({winningHere(), starSwatch(theme.win)});
    }
    if (scene.showsWinningMove() && figureOf(scene.position[scene.move->component].board()).arches) {
        entries.push_back({nameOfMove(scene), [colour = theme.win](Canvas& canvas, QPointF centre) {
                               arrowSwatch({colour, 1.7 * canvas.typeface().hairline()})(canvas, centre);
                           }});
    }
    return entries;
}

void paintBoard(Canvas& canvas, const BoardLayout& layout, const Scene& scene, const Theme& theme) {
    BoardPainter(canvas, layout, scene, theme).paint();
}

}  // namespace nimscope
