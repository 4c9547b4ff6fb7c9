#pragma once

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMenu>

#include "figures/boards/board_figure.h"

namespace nimscope {

// What lies under the pointer.
struct Hit {
    enum class Part : std::uint8_t { Nothing, Card, Number, Minus, Plus, Remove, Append, Spot };

    Part part = Part::Nothing;
    CellRef cell;
    std::size_t counter = 0;
    QPointF at;
    std::size_t spot = 0;             // of a diagram
    std::optional<Count> piece = {};  // of the count: the one that is nearest
};

[[nodiscard]] Hit hitAt(const BoardLayout& layout, QPointF point);

[[nodiscard]] inline bool isDigit(const QKeyEvent& key) {
    return !key.text().isEmpty() && key.text().front().isDigit();
}
[[nodiscard]] inline bool isEnter(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Space;
}

// Gives the board's mouse and keyboard their meaning. The board has already selected what was hit.
class BoardInput : public Interface {
public:
    virtual void click(const Hit& hit) = 0;
    // Something is being dragged, and is let go. `from` is on a card, and `to` may be anywhere.
    virtual void drag(const Hit& /*from*/, const Hit& /*to*/) {}
    virtual void drop(const Hit& from, const Hit& to) = 0;
    // These return whether they used the input.
    virtual bool press(const QKeyEvent& key) = 0;
    // Whether the key is a letter for the board, and so must not work as a shortcut.
    [[nodiscard]] virtual bool takesAsText(const QKeyEvent& /*key*/) const { return false; }
    virtual bool turnWheel(const Hit& /*hit*/, int /*notches*/) { return false; }
    [[nodiscard]] virtual bool isMidMove() const { return false; }
    // Drops a move that is half made.
    virtual void cancel() {}
    virtual void hover(const Hit& /*hit*/) {}
    // Adds what is being done to what the board shows.
    virtual void decorate(Scene& /*scene*/) const {}
    // Draws what is being done over the board.
    virtual void paintOver(Canvas& /*canvas*/, const Theme& /*theme*/) const {}
    [[nodiscard]] virtual QString prompt() const { return {}; }
    virtual void fillMenu(QMenu& /*menu*/, CellRef /*cell*/) {}
};

}  // namespace nimscope
