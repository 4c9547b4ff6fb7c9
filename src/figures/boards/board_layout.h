#pragma once

#include <QRectF>
#include <QStringList>
#include <vector>

#include "figures/boards/diagram.h"
#include "model/core/position.h"

namespace nimscope {

struct BoardFigure;

// One count of a cell: a pile, a heap, or one metal of a bag.
struct CounterBox {
    Count count = 0;
    QString text;
    QString name;   // in a cell of several counts: "gold", "rows" and so on
    QRectF room;    // where its stones or coins lie, inside the card
    QRectF number;  // the row below the card, with the count in its middle
    QRectF minus;   // empty on a board without controls
    QRectF plus;
    std::vector<QRectF> pieces = {};  // the outline of each, from the first up
    QRectF mass = {};                 // stands for them, if they are too many to draw
    QRectF lane = {};                 // all of the card that is this count's
    // Where the first piece lies or would lie, the step from piece to piece, and how many lie in a row.
    QRectF firstPiece = {};
    QSizeF pitch = {};
    Count columns = 1;

    // Returns where a piece would lie if the count were larger, and all its rows began at the left.
    [[nodiscard]] QRectF placeOf(Count piece) const;
};

[[nodiscard]] QString counterName(const Component& game, std::size_t counter);

// The counts or spots of a cell that a move has changed, and those in front of which it took something out.
struct Traces {
    std::vector<std::size_t> changed;
    std::vector<std::size_t> gaps;
};

struct CellBox {
    // What a card needs, in ems, that has its numbers inside it, in as many lines as they take.
    struct Inside {
        qreal leastWidth;
        qreal roomiestWidth;
        qreal height;
    };

    CellRef cell;
    const BoardFigure* figure = nullptr;
    QRectF card;
    QString heading;                   // inside the card
    std::vector<CounterBox> counters;  // none for a coin to turn, or a token
    std::shared_ptr<Diagram> diagram;  // null for most kinds
    QStringList captions;              // lines below the counts
    qreal captionTop = 0;
    QString game;  // above the card, where a game begins that its cards do not tell
    QString sign;  // "+" or "−" before the card, where a game begins
    QPointF signAt;
    QRectF remove;    // empty on a board without controls
    QRectF add = {};  // the button that gives it one more count, if it can have that
    std::optional<Inside> inside = {};
    Traces lastMove = {};

    void addCounter(const Component& game, Count count);
    // The spots of its diagram, or else its pieces, counted through all its counts. Empty past the last.
    [[nodiscard]] QRectF areaOf(std::size_t spot) const;
};

struct BoardOptions {
    bool controls = false;  // the buttons that edit a cell
    bool values = true;
    bool names = true;
    bool plain = false;  // as in a book: no cards and no tints
};

// Where the cells of a position go. It looks only at those in view, so its cost does not grow with the position.
class BoardLayout {
public:
    BoardLayout(Position position, Typeface typeface, BoardOptions options);

    // The room that slots `first` to `last` need, side by side.
    [[nodiscard]] qreal leastWidth(std::size_t first, std::size_t last) const;
    // The leftmost slot from which `last` is still in view.
    [[nodiscard]] std::size_t firstSlotShowing(std::size_t last, qreal width) const;
    // Lays out whole cells from slot `first` on, until the area is full or slot `last` is placed.
    void arrange(const QRectF& area, std::size_t first, std::size_t last);
    // Marks what the move changed, on a kind of board where only the position before it can tell.
    void traceLastMove(const Position& before, const SumMove& move);

    // On a plain board, only the part of it that is used.
    [[nodiscard]] const QRectF& area() const { return area_; }
    [[nodiscard]] const std::vector<CellBox>& cells() const { return cells_; }
    [[nodiscard]] const CellBox* find(CellRef cell) const;
    // The button that adds a cell at the end. Empty if that is not in view.
    [[nodiscard]] const QRectF& append() const { return append_; }
    [[nodiscard]] const BoardOptions& options() const { return options_; }

private:
    [[nodiscard]] CellBox contentOf(std::size_t slot) const;
    void addCaptions(CellBox& box) const;
    [[nodiscard]] qreal roomiestCard(const CellBox& box) const;
    [[nodiscard]] qreal counterWidth(const CounterBox& counter) const;
    [[nodiscard]] qreal cardWidth(const CellBox& box) const;
    [[nodiscard]] qreal gapBefore(const CellBox& box) const;
    [[nodiscard]] qreal margins() const;
    void spread(qreal spare);
    [[nodiscard]] qreal wantedHeight() const;
    void placeRows();
    void placeCounters(CellBox& box) const;
    void placePieces();
    void placeDiagrams();
    void cropToPieces(qreal above, qreal below);
    [[nodiscard]] qreal besideDiagram(const CellBox& box) const;

    Position position_;
    Typeface typeface_;
    BoardOptions options_;
    QRectF area_;
    qreal growth_ = 1;  // how much larger than usual the cards are, to fill a tall area
    std::vector<CellBox> cells_;
    QRectF append_;
};

}  // namespace nimscope
