#pragma once

#include "figures/boards/board_figure.h"
#include "model/boards/lineup/tracks.h"

namespace nimscope {

// Rows of cells with pieces that slide. A spot is a cell, or a long empty stretch that is drawn shortened.
class TrackDiagram : public Diagram {
public:
    struct Place {
        std::size_t row;
        Count first;
        Count last;

        [[nodiscard]] bool isStretch() const { return last > first; }
    };

    [[nodiscard]] Place placeOf(std::size_t spot) const;
    // Returns nothing for a cell beyond those that are drawn.
    [[nodiscard]] std::optional<std::size_t> spotOf(std::size_t row, Count cell) const;

    [[nodiscard]] QSizeF size() const final;
    [[nodiscard]] std::size_t spotCount() const final { return rows_ * columns_.size(); }
    [[nodiscard]] QRectF areaOf(std::size_t spot) const final;
    [[nodiscard]] std::optional<std::size_t> spotAt(QPointF point) const final;
    [[nodiscard]] std::optional<std::size_t> neighbour(std::size_t spot, int key) const final;
    // Returns the piece's move to where it is, which no game allows.
    [[nodiscard]] Move moveAt(std::size_t spot) const final { return moveBetween(spot, spot); }
    [[nodiscard]] bool hasPieceOn(std::size_t spot) const final { return pieces_.contains(spot); }
    // Returns whether one of the moves is of the piece on this spot.
    [[nodiscard]] bool startsAny(const SumMoveSet& moves, std::size_t component, std::size_t spot) const;

    void paint(const Look& look) const final;

protected:
    // The rim is in units.
    TrackDiagram(Component game, std::size_t rows, QMarginsF rim)
        : game_(std::move(game)), rows_(rows), rim_(rim) {}

    // These two build it, the columns first.
    void addColumn(Count first, Count last, qreal width = 1);
    void addPiece(const Checker& checker) { ++pieces_[spotOf(checker.row, checker.cell).value()]; }

    [[nodiscard]] const Component& game() const { return game_; }
    [[nodiscard]] std::size_t columnCount() const { return columns_.size(); }
    [[nodiscard]] std::size_t piecesOn(std::size_t spot) const { return hasPieceOn(spot) ? pieces_.at(spot) : 0; }
    [[nodiscard]] qreal largestUnit() const override { return 4.5; }

    // Draws so many of the pieces of a spot, in a square that may be elsewhere.
    virtual void paintPieces(const Look& look, std::size_t spot, std::size_t count, const QRectF& square) const = 0;
    virtual void paintNames(const Look& look) const = 0;
    virtual void paintArrow(const Look& look, QPointF from, QPointF to, const Stroke& stroke) const = 0;

private:
    struct Column {
        Count first;
        Count last;
        qreal left;
        qreal right;
    };

    [[nodiscard]] Move moveBetween(std::size_t from, std::size_t to) const;
    void paintCells(const Look& look) const;
    void paintMarks(const Look& look) const;

    Component game_;
    std::size_t rows_;
    QMarginsF rim_;
    std::vector<Column> columns_;
    std::map<std::size_t, std::size_t> pieces_;  // how many each spot has
};

}  // namespace nimscope
