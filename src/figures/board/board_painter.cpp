#include "figures/board/board_painter.h"

#include <QFontMetricsF>

#include "common/wording.h"
#include "figures/board/counters.h"
#include "model/text/notation.h"

namespace nimscope {

BoardPainter::BoardPainter(Canvas& canvas, const BoardLayout& layout, const Scene& scene, const Theme& theme)
    : canvas_(canvas),
      layout_(layout),
      scene_(scene),
      theme_(theme),
      em_(canvas.typeface().em()),
      hairline_(canvas.typeface().hairline()) {
    moveColor_ = scene.showsWinningMove() ? theme.win : theme.text;
}

QString BoardPainter::counterName(const Component& game, std::size_t counter) {
    const Shape shape = game.shape();
    if (isTuple(shape)) {
        return QString::fromStdString(game.ruleset->description().countNames[counter]).left(8);
    }
    if (shape == Shape::Pairs) {
        return counter == 0 ? tr("first") : tr("second");
    }
    if (shape != Shape::Bags) {
        return counter == 0 ? tr("rows") : tr("columns");
    }
    return counter == 0 ? tr("gold") : tr("silver");
}

QColor BoardPainter::playerColor() const { return scene_.mover == Player::Left ? theme_.left : theme_.right; }

void BoardPainter::paint() {
    for (const CellBox& box : layout_.cells()) {
        paintCard(box);
        for (std::size_t counter = 0; counter < box.counters.size(); ++counter) {
            if (!box.diagram) {
                paintPieces(box, counter);
            }
            paintCount(box, counter);
        }
        if (isTuple(box.shape) && scene_.move && cellOf(*scene_.move) == box.cell) {
            paintOption(box, scene_.move->move);
        }
        if (box.diagram) {
            box.diagram->paint(
                {canvas_, scene_, theme_, box.cell, layout_.options().controls, layout_.options().values});
        }
    }
    if (const QRectF& append = layout_.append(); !append.isEmpty()) {
        canvas_.disc(append.center(), append.width() / 2, {}, {theme_.stone, hairline_, true});
        canvas_.text(append.center(), Qt::AlignHCenter, "+", theme_.muted, TextSize::Normal);
    }
    if (scene_.move && !layout_.cells().empty() &&
        scene_.position[scene_.move->component].shape() == Shape::Piles) {
        paintArrows(*scene_.move);
    }
}

void BoardPainter::paintCard(const CellBox& box) {
    const bool winning = scene_.hasWinningMove(box.cell);
    const qreal radius = 0.6 * em_;
    if (scene_.selected == box.cell) {
        const qreal halo = 0.22 * em_;
        canvas_.box(box.card.adjusted(-halo, -halo, halo, halo), radius + halo, {}, {theme_.left, 2 * hairline_});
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
                    {playerColor(), 1.6 * hairline_, true});
    }
    if (winning) {
        const qreal inset = std::min(0.85 * em_, box.card.width() / 5);
        canvas_.star(box.card.topLeft() + QPointF(inset, inset + (0.05 * em_)), std::min(0.45 * em_, inset * 0.7),
                     theme_.win);
    }
    paintHeading(box);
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
                     box.shape == Shape::Bags || box.diagram ? theme_.text : theme_.muted, TextSize::Small);
        line.ry() += 1.3 * em_;
    }
}

// It may reach as far as the last of the game's cards.
QString BoardPainter::gameLabelOf(const CellBox& box) const {
    qreal right = box.card.right();
    for (const CellBox& other : layout_.cells()) {
        right = other.cell.component == box.cell.component ? other.card.right() : right;
    }
    return QFontMetricsF(canvas_.typeface().font(TextSize::Small))
        .elidedText(box.game, Qt::ElideRight, right - box.card.left() + (1.5 * em_));
}

void BoardPainter::paintHeading(const CellBox& box) {
    if (box.shape == Shape::Turns) {
        paintCoin(box);
    } else if (box.shape == Shape::Token) {
        canvas_.text(box.card.center(), Qt::AlignHCenter, box.heading, theme_.text, TextSize::Bold);
        if (scene_.move && cellOf(*scene_.move) == box.cell) {
            canvas_.text(box.card.center() + QPointF(0, 1.4 * em_), Qt::AlignHCenter, tr("move here"), moveColor_,
                         TextSize::Small);
        }
    } else if (!box.heading.isEmpty()) {
        canvas_.text({box.card.center().x(), box.card.top() + (0.95 * em_)}, Qt::AlignHCenter, box.heading,
                     scene_.hasWinningMove(box.cell) ? theme_.winText : theme_.muted, TextSize::Small);
    }
}

// A script's move has no shape among the pieces, so a label says what the state becomes.
void BoardPainter::paintOption(const CellBox& box, const Move& move) {
    const Component& game = scene_.position[box.cell.component];
    const std::size_t arity = box.counters.size();
    State after(game.state->begin() + static_cast<std::ptrdiff_t>(move.cell * arity),
                game.state->begin() + static_cast<std::ptrdiff_t>((move.cell + 1) * arity));
    game.ruleset->play(after, {0, move.a, move.b});
    QString text = "→ ";
    for (std::size_t index = 0; index < after.size(); ++index) {
        text += index == 0 ? "" : std::array{" + ", ","}[index % arity == 0 ? 0 : 1];
        text += QString::number(after[index]);
    }
    text =
        QFontMetricsF(canvas_.typeface().font(TextSize::Small)).elidedText(text, Qt::ElideRight, box.card.width());
    QRectF label(0, 0, canvas_.typeface().width(text, TextSize::Small) + (0.6 * em_), 1.5 * em_);
    label.moveCenter(box.card.center());
    canvas_.box(label, 0.5 * em_, theme_.card, {moveColor_, 1.6 * hairline_});
    canvas_.text(label.center(), Qt::AlignHCenter, text, moveColor_ == theme_.win ? theme_.winText : moveColor_,
                 TextSize::Small);
}

void BoardPainter::paintCoin(const CellBox& box) {
    const bool heads = box.heading == "H";
    const bool turned =
        scene_.move && scene_.move->component == box.cell.component && turns(scene_.move->move, box.cell.cell);
    const qreal radius = std::min({1.6 * em_, box.card.width() * 0.36, box.card.height() * 0.3});
    const QColor fill = heads ? theme_.gold : theme_.card;
    canvas_.disc(box.card.center(), radius, fill,
                 turned ? Stroke{moveColor_, 3 * hairline_}
                        : Stroke{heads ? fill.darker(135) : theme_.stone, 1.4 * hairline_});
    canvas_.text(box.card.center(), Qt::AlignHCenter, box.heading, heads ? Qt::black : theme_.muted,
                 TextSize::Bold);
    if (turned && box.card.height() / 2 > radius + (1.3 * em_)) {
        canvas_.text(box.card.center() + QPointF(0, radius + (0.8 * em_)), Qt::AlignHCenter, heads ? "→ T" : "→ H",
                     moveColor_ == theme_.win ? theme_.winText : moveColor_, TextSize::Small);
    }
}

void BoardPainter::paintCount(const CellBox& box, std::size_t index) {
    const CounterBox& counter = box.counters[index];
    canvas_.text(counter.number.center(), Qt::AlignHCenter, counter.text, theme_.text, TextSize::Normal);
    if (!counter.plus.isEmpty()) {
        canvas_.text(counter.minus.center(), Qt::AlignHCenter, "−",
                     counter.count == 0 ? theme_.border : theme_.muted, TextSize::Normal);
        canvas_.text(counter.plus.center(), Qt::AlignHCenter, "+", theme_.muted, TextSize::Normal);
    }
    if (box.counters.size() > 1) {
        canvas_.text({counter.number.center().x(), counter.number.bottom() + (0.3 * em_)}, Qt::AlignHCenter,
                     counterName(scene_.position[box.cell.component], index), theme_.muted, TextSize::Small);
    }
}

std::optional<Cut> BoardPainter::cutIn(const CellBox& box, std::size_t index) const {
    if (!scene_.move || cellOf(*scene_.move) != box.cell || box.shape == Shape::Piles || isTuple(box.shape)) {
        return std::nullopt;
    }
    const Move& move = scene_.move->move;
    if (box.shape == Shape::Heaps && cutOf(move).part > 0) {
        return Cut{cutOf(move).taken, scene_.belowCut.value_or(cutOf(move).part)};
    }
    const Count count = box.counters[index].count;
    return takesFrom(move, index) ? std::optional(Cut{move.b, count - std::min(move.b, count)}) : std::nullopt;
}

// A dot marks each piece at which a move can be made.
void BoardPainter::paintDots(const CellBox& box, std::size_t index, const std::vector<QRectF>& pieces) {
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        if (std::ranges::any_of(movesAtPiece(box, index, piece),
                                [&](const Move& move) { return scene_.isLegal({box.cell.component, move}); })) {
            canvas_.disc(pieces[piece].center(), std::min(0.22 * em_, pieces[piece].height() * 0.36), playerColor(),
                         {theme_.card, hairline_});
        }
    }
}

void BoardPainter::paintPieces(const CellBox& box, std::size_t index) {
    const CounterBox& counter = box.counters[index];
    const std::vector<QRectF> pieces = piecesOf(counter, box.shape, em_);
    if (pieces.empty()) {
        return;
    }
    const bool whole = pieces.size() == counter.count;
    const auto [taken, below] = cutIn(box, index).value_or(Cut{0, 0});
    const bool splits = below > 0 && below + taken < counter.count;
    // Three pieces stand for a tall stack. A take shows on its top one, and a split on the middle one.
    Cut shown{taken, below};
    if (!whole) {
        shown = below == 0 ? Cut{std::min<Count>(taken, 3), 0} : Cut{std::min<Count>(taken, 1), splits ? 1U : 2U};
    }
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        const bool odd = layout_.options().values && counter.count % 2 == 1 && piece + 1 == pieces.size();
        paintPiece(box, index, pieces[piece], odd, piece >= shown.part && piece < shown.part + shown.taken);
    }
    if (splits && taken == 0) {
        const qreal y = (pieces[shown.part].bottom() + pieces[shown.part - 1].top()) / 2;
        canvas_.line({box.card.left() + (0.2 * em_), y}, {box.card.right() - (0.2 * em_), y},
                     {moveColor_, 3 * hairline_});
    }
    if (whole && scene_.isLegal && box.shape != Shape::Piles && !isTuple(box.shape)) {
        paintDots(box, index, pieces);
    }
    QPointF note(counter.pieces.center().x(), pieces.back().top() - (0.7 * em_));
    if (!whole) {
        canvas_.text(note, Qt::AlignHCenter, "× " + counter.text, theme_.text, TextSize::Small);
        note.ry() -= 1.2 * em_;
    }
    if (taken > 0 && note.y() > counter.pieces.top() + (0.1 * em_)) {
        canvas_.text(note, Qt::AlignHCenter, typeset(-Wide{taken}),
                     moveColor_ == theme_.win ? theme_.winText : moveColor_, TextSize::Bold);
    }
}

void BoardPainter::paintPiece(const CellBox& box, std::size_t index, const QRectF& piece, bool odd, bool taken) {
    if (box.shape == Shape::Piles) {
        canvas_.disc(piece.center(), piece.width() / 2, odd ? theme_.left : theme_.stone);
        return;
    }
    QColor fill = theme_.stone;
    if (box.shape == Shape::Bags) {
        fill = index == 0 ? theme_.gold : theme_.silver;
    }
    // Gold is round and silver is square, so they differ without colour too.
    canvas_.box(piece, piece.height() * (index == 0 || box.shape != Shape::Bags ? 0.5 : 0.12),
                taken ? mix(fill, theme_.card, 0.45F) : fill,
                taken ? Stroke{moveColor_, std::min(2.4 * hairline_, piece.height() / 4)}
                      : Stroke{fill.darker(135), hairline_});
}

QPointF BoardPainter::anchorOf(CellRef cell) const {
    const CellBox& first = layout_.cells().front();
    const qreal y = first.card.top() - (0.35 * em_);
    if (const CellBox* box = layout_.find(cell)) {
        return {box->card.center().x(), y};
    }
    return {cell < first.cell ? layout_.area().left() + (0.3 * em_) : layout_.area().right() - (0.3 * em_), y};
}

void BoardPainter::paintArrows(const SumMove& move) {
    const CellRef near{move.component, move.move.a};
    const CellRef far{move.component, move.move.b};
    const qreal room = std::min(anchorOf(near).y() - layout_.area().top() - (0.6 * em_), 5 * em_);
    if (near == far) {
        paintArrow(cellOf(move), near, room * 0.7, scene_.halfMove ? "" : "×2");
    } else {
        paintArrow(cellOf(move), far, room, {});
        paintArrow(cellOf(move), near, room * 0.52, {});
    }
}

void BoardPainter::paintArrow(CellRef from, CellRef to, qreal rise, const QString& note) {
    const QPointF start = anchorOf(from);
    QPointF end = anchorOf(to);
    if (start == end) {
        return;
    }
    const Stroke stroke{moveColor_, 2.4 * hairline_};
    const qreal span = end.x() - start.x();
    if (layout_.find(to) != nullptr) {
        const qreal lean = std::min(span * 0.12, 3 * em_);
        canvas_.arrow(start, start + QPointF(lean, -rise * 1.3), end + QPointF(-lean, -rise * 1.3), end, stroke);
        if (!note.isEmpty()) {
            canvas_.text(end + QPointF(0.6 * em_, -0.6 * em_), Qt::AlignLeft, note, moveColor_, TextSize::Bold);
        }
        return;
    }
    // The target is out of view, so the arrow levels off and names it.
    end.ry() -= rise;
    canvas_.arrow(start, start + QPointF(0, -rise), end - QPointF(span * 0.8, 0), end, stroke);
    const QString name = (toQString(nameOf(scene_.position, to)) + ' ' + note).trimmed();
    const bool roomBelow = canvas_.typeface().width(name, TextSize::Small) + (2.5 * em_) < span * 0.6;
    const qreal right = roomBelow ? end.x() - em_ : std::max(start.x() - (0.6 * em_), layout_.area().center().x());
    canvas_.text({right, end.y() + (0.75 * em_)}, Qt::AlignRight, name, theme_.text, TextSize::Small);
}

void BoardPainter::paintFlight(const SumMove& move, qreal progress) {
    const CellBox* source = layout_.find(cellOf(move));
    if (source == nullptr || source->counters.empty() || isTuple(source->shape)) {
        return;
    }
    // The move has been made, so it was the other player's.
    QColor colour = scene_.mover == Player::Left ? theme_.right : theme_.left;
    if (source->shape != Shape::Piles) {
        const Count taken = source->shape == Shape::Heaps ? cutOf(move.move).taken : move.move.b;
        QRectF area;
        for (std::size_t index = 0; index < source->counters.size(); ++index) {
            area |= source->shape == Shape::Heaps || takesFrom(move.move, index) ? source->counters[index].pieces
                                                                                 : area;
        }
        colour.setAlphaF(static_cast<float>(1 - (progress * progress)));
        QRectF coin(0, 0, std::min(area.width(), 4 * em_), 1.4 * em_);
        coin.moveCenter({area.center().x(), area.center().y() - (progress * area.height() * 0.6)});
        canvas_.box(coin, 0.7 * em_, colour);
        canvas_.text(coin.center(), Qt::AlignHCenter, taken > 0 ? typeset(-Wide{taken}) : tr("split"), theme_.card,
                     TextSize::Bold);
        return;
    }
    const QPointF drop(0, source->card.height() * 0.6);
    for (const Count target : {move.move.a, move.move.b}) {
        const QPointF from = anchorOf(cellOf(move)) + drop;
        const QPointF along = from + (anchorOf({move.component, target}) + drop - from) * progress;
        canvas_.disc(along - QPointF(0, 4 * progress * (1 - progress) * (drop.y() + em_)), 0.7 * em_, colour);
    }
}

}  // namespace nimscope
