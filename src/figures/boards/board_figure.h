#pragma once

#include "figures/boards/board_layout.h"
#include "figures/key.h"

namespace nimscope {

class Chart;

// How one kind of board is drawn. The layout and the painter do all that is common to every kind: cards, counts,
// captions and signs. A kind gives `diagram` or `paint`, or both to have them side by side. The other functions may
// be null. Lengths are in ems.
struct BoardFigure {
    qreal height = 16;            // of a card, given room; 0 fits in with the others
    qreal besideDiagrams = 9;     // the least height, where a diagram decides it
    qreal width = 6.8;            // given room, if its counts need no more
    bool arches = false;          // moves are drawn above the cards
    bool namesGame = false;       // several games look alike on it, so a sum says which this is
    bool strongCaptions = false;  // they are worth more than a glance
    bool keepsNumberRow = false;  // its captions line up with those below counts, though it has none
    bool isWalked = false;        // it is one diagram, in which the arrow keys go from spot to spot
    bool grounded = false;        // it stands on a line that it shares with its neighbours, and not in a card
    bool hasFloor = true;         // in a book, its pieces stand on a short line
    bool wrapsSequence = true;    // the wrapped chart and the histogram are on offer
    bool readsAsText = false;     // though it is walked, its label serves better than a small picture
    int flightMilliseconds = 400;

    // Returns the figure of one board, for a kind whose boards do not all look alike.
    const BoardFigure& (*variantFor)(const BoardKind& board) = nullptr;
    // Returns how many counts a card has, if that differs from cell to cell. `fill` then gives them.
    std::size_t (*countsIn)(const Component& game, std::size_t cell) = nullptr;
    // Returns a cell as plain text, if its term in the notation would not do for a label.
    QString (*labelOf)(const Component& game, std::size_t cell) = nullptr;
    // Moves the counts from their usual places. The figure of a card that has them inside draws them too.
    void (*placeCounts)(CellBox& box, const Component& game, const Typeface& typeface, bool controls) = nullptr;
    // Returns what a move that was played in `before` changed, if the move's numbers do not say.
    Traces (*tracesOf)(const Component& before, const Move& move) = nullptr;
    // Makes the picture of a cell that is more than its counts.
    std::shared_ptr<Diagram> (*diagram)(const Component& game, std::size_t cell,
                                        const BoardOptions& options) = nullptr;
    // Changes what a card says, before it is measured.
    void (*fill)(CellBox& box, const Position& position, const BoardOptions& options) = nullptr;
    // Returns the least width of a card, if that grows with its counts. Given room, it takes three times as much.
    qreal (*leastWidth)(const CellBox& box) = nullptr;
    // Gives the counts their pieces. It gets all the cards in view that use it, so that they share one scale.
    void (*placePieces)(const std::vector<CounterBox*>& counters, qreal em) = nullptr;
    // Returns what the last move did to a cell, in a word. If that is empty, the diagram marks the move itself.
    QString (*noteOfLast)(const Component& game, const Move& move, std::size_t cell) = nullptr;
    // Draws the inside of a card.
    void (*paint)(const Look& look, const CellBox& box) = nullptr;
    // Draws a move that reaches from card to card. Its own cell may be out of view.
    void (*paintMove)(const Look& look, const Move& move) = nullptr;
    // Draws the pieces of the move that has just been played, on their way. `progress` runs from 0 to 1.
    void (*paintFlight)(const Look& look, const CellBox& box, const Move& move, qreal progress) = nullptr;
    // Returns what its colours and shapes mean, for a figure's key.
    std::vector<KeyEntry> (*key)(const Component& game, const Theme& theme, const BoardOptions& options) = nullptr;
    // Makes the `sg` chart of a row, which goes by its cells.
    std::unique_ptr<Chart> (*rowChart)(Scene scene, std::size_t component) = nullptr;
};

// Each kind's folder defines this for that kind.
template <typename Kind>
[[nodiscard]] BoardFigure makeFigure();

// Throws std::out_of_range for a kind that is missing from model/boards/kinds.h.
[[nodiscard]] const BoardFigure& figureOf(const BoardKind& kind);
// Draws a laid-out board, the same way for the screen and for export.
void paintBoard(Canvas& canvas, const BoardLayout& layout, const Scene& scene, const Theme& theme);
[[nodiscard]] std::vector<KeyEntry> keyOfBoard(const BoardLayout& layout, const Scene& scene, const Theme& theme);
[[nodiscard]] bool hasWalkedBoard(const Position& position);
// Returns whether some game is a picture, which wants more height than counts do.
[[nodiscard]] bool hasDiagram(const Position& position);

}  // namespace nimscope
