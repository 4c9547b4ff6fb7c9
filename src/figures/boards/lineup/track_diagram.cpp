#include "figures/boards/lineup/track_diagram.h"

#include <algorithm>

#include "model/support/search.h"

namespace nimscope {

void TrackDiagram::addColumn(Count first, Count last, qreal width) {
    const qreal left = columns_.empty() ? 0 : columns_.back().right;
    columns_.push_back({first, last, left, left + width});
}

TrackDiagram::Place TrackDiagram::placeOf(std::size_t spot) const {
    const Column& column = columns_[spot % columns_.size()];
    return {spot / columns_.size(), column.first, column.last};
}

std::optional<std::size_t> TrackDiagram::spotOf(std::size_t row, Count cell) const {
    const auto column =
        static_cast<std::size_t>(std::ranges::lower_bound(columns_, cell, {}, &Column::last) - columns_.begin());
    return row < rows_ && column < columns_.size() ? std::optional((row * columns_.size()) + column) : std::nullopt;
}

QSizeF TrackDiagram::size() const { return QSizeF(columns_.back().right, static_cast<qreal>(rows_)).grownBy(rim_); }

QRectF TrackDiagram::areaOf(std::size_t spot) const {
    const Column& column = columns_[spot % columns_.size()];
    return {toFigure({rim_.left() + column.left, rim_.top() + static_cast<qreal>(placeOf(spot).row)}),
            QSizeF(column.right - column.left, 1) * unit()};
}

std::optional<std::size_t> TrackDiagram::spotAt(QPointF point) const {
    const QPointF at = toUnits(point) - QPointF(rim_.left(), rim_.top());
    const auto column = std::ranges::upper_bound(columns_, at.x(), {}, &Column::right);
    if (at.x() < 0 || at.y() < 0 || at.y() >= static_cast<qreal>(rows_) || column == columns_.end()) {
        return std::nullopt;
    }
    return spotOf(static_cast<std::size_t>(at.y()), column->first);
}

std::optional<std::size_t> TrackDiagram::neighbour(std::size_t spot, int key) const {
    const std::size_t row =
        (spot / columns_.size()) + static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up);
    const std::size_t column =
        (spot % columns_.size()) + static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left);
    return row < rows_ && column < columns_.size() ? std::optional((row * columns_.size()) + column) : std::nullopt;
}

Move TrackDiagram::moveBetween(std::size_t from, std::size_t to) const {
    return game_.boardAs<Tracks>().moveBy(*game_.state,
                                          {placeOf(from).row, placeOf(from).first, placeOf(to).first});
}

bool TrackDiagram::startsAny(const SumMoveSet& moves, std::size_t component, std::size_t spot) const {
    const auto pieceOf = [&](MoveCount index) {
        const SumMove move = moves.at(index);
        return std::pair(move.component, move.move.places[0]);
    };
    const std::pair piece(component, moveAt(spot).places[0]);
    const MoveCount before = countLeading(moves.count(), [&](MoveCount index) { return pieceOf(index) < piece; });
    return before < moves.count() && pieceOf(before) == piece;
}

void TrackDiagram::paint(const Look& look) const {
    paintCells(look);
    std::optional<std::size_t> from;
    std::optional<std::size_t> to;
    if (const std::optional<Move> move = look.move()) {
        const Hop hop = game_.boardAs<Tracks>().hopOf(*game_.state, *move);
        from = spotOf(hop.row, hop.from);
        to = spotOf(hop.row, hop.to);
    }
    const bool flies = look.scene.flight && from && to && hasPieceOn(*from);
    for (const auto& [spot, count] : pieces_) {
        if (const std::size_t staying = count - (flies && spot == from ? 1 : 0); staying > 0) {
            paintPieces(look, spot, staying, areaOf(spot));
        }
    }
    if (flies) {
        const QPointF along = areaOf(*to).center() - areaOf(*from).center();
        paintPieces(look, *from, 1, areaOf(*from).translated(along * *look.scene.flight));
    } else if (from && to && from != to) {
        paintArrow(look, areaOf(*from).center(), areaOf(*to).center(),
                   {look.moveColor(), std::min(2.6 * look.hairline, unit() / 8)});
    }
    if (unit() >= 0.7 * look.em) {
        paintMarks(look);
        paintNames(look);
    }
}

// The cells of the last move are tinted.
void TrackDiagram::paintCells(const Look& look) const {
    const QRectF whole = areaOf(0) | areaOf(spotCount() - 1);
    const Stroke line{look.isPlain() ? look.theme.text : look.theme.stone, std::min(look.hairline, unit() / 12)};
    look.canvas.box(whole, 0, look.theme.card);
    if (!look.scene.played.empty() && cellOf(look.scene.played.front().move) == look.cell && !look.isPlain()) {
        const Hop hop = game_.boardAs<Tracks>().hopOf(*game_.state, look.scene.played.front().move.move);
        for (const Count cell : {hop.from, hop.to}) {
            if (const std::optional<std::size_t> spot = spotOf(hop.row, cell)) {
                look.canvas.box(areaOf(*spot), 0, look.theme.lit);
            }
        }
    }
    for (std::size_t column = 1; column < columns_.size(); ++column) {
        look.canvas.line(areaOf(column).topLeft(), {areaOf(column).left(), whole.bottom()}, line);
    }
    for (std::size_t first = columns_.size(); first < spotCount(); first += columns_.size()) {
        look.canvas.line(areaOf(first).topLeft(), {whole.right(), areaOf(first).top()}, line);
    }
    look.canvas.box(whole, 0, {}, {line.color, 1.6 * line.width});
}

// A star where a winning move starts, and in play a dot on each spot that can be picked next.
void TrackDiagram::paintMarks(const Look& look) const {
    const qreal size = std::min(0.17 * unit(), 0.7 * look.em);
    const auto paintDot = [&](std::size_t spot) {
        look.canvas.disc(areaOf(spot).bottomRight() - (QPointF(size, size) * 1.2), size * 0.6,
                         look.playerColor(look.scene.mover), {look.theme.card, look.hairline});
    };
    for (const auto& [spot, count] : pieces_) {
        if (look.scene.analysis &&
            startsAny(look.scene.analysis->winning(look.scene.mover), look.cell.component, spot)) {
            const QPointF corner = areaOf(spot).topLeft() + (QPointF(size, size) * 1.25);
            look.canvas.disc(corner, size * 1.1, look.theme.card);
            look.canvas.star(corner, size, look.theme.win);
        }
        if (look.scene.legal && !look.scene.picked && startsAny(*look.scene.legal, look.cell.component, spot)) {
            paintDot(spot);
        }
    }
    for (const std::size_t held : look.scene.legal ? look.picked() : std::vector<std::size_t>()) {
        look.canvas.box(areaOf(held), 0, {}, {look.playerColor(look.scene.mover), 2.6 * look.hairline});
        const std::size_t first = held - (held % columns_.size());
        for (std::size_t spot = first; spot < first + columns_.size(); ++spot) {
            if (look.scene.legal->contains({look.cell.component, moveBetween(held, spot)})) {
                paintDot(spot);
            }
        }
    }
}

}  // namespace nimscope
