#pragma once

#include <QKeyEvent>
#include <QMenu>

#include "figures/board/board_layout.h"
#include "figures/scene.h"

namespace nimscope {

// What lies under the pointer.
struct Hit {
    enum class Part : std::uint8_t { Nothing, Card, Number, Minus, Plus, Remove, Append, Spot };

    Part part = Part::Nothing;
    CellRef cell;
    std::size_t counter = 0;
    QPointF at;
    std::size_t spot = 0;  // of a diagram
};

// Gives the board's mouse and keyboard their meaning. The board has already selected what was hit.
class BoardInput {
public:
    BoardInput() = default;
    BoardInput(const BoardInput&) = delete;
    BoardInput& operator=(const BoardInput&) = delete;
    virtual ~BoardInput() = default;

    virtual void click(const Hit& hit) = 0;
    // These return whether they used the input.
    virtual bool press(const QKeyEvent& key) = 0;
    virtual bool turnWheel(const Hit& /*hit*/, int /*notches*/) { return false; }
    [[nodiscard]] virtual bool isMidMove() const { return false; }
    // Drops a move that is half made.
    virtual void cancel() {}
    virtual void hover(const Hit& /*hit*/) {}
    // Adds what is being done to what the board shows.
    virtual void decorate(Scene& /*scene*/) const {}
    [[nodiscard]] virtual QString prompt() const { return {}; }
    virtual void fillMenu(QMenu& /*menu*/, CellRef /*cell*/) {}
};

}  // namespace nimscope
