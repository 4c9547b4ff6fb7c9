#pragma once

#include "app/boards/board_input.h"
#include "document/study.h"

namespace nimscope {

class BoardView;

// Where the keyboard is within the selected cell, and how the arrow keys move it from count to count, from spot to
// spot, and on to other cells.
class BoardCursor {
public:
    BoardCursor(Study& study, BoardView& view) : study_(study), view_(view) {}

    // Returns which count of the selected cell the keyboard changes.
    [[nodiscard]] std::size_t counter() const;
    // Returns the keyboard's spot, if the selected cell is a diagram that is walked.
    [[nodiscard]] std::optional<std::size_t> spot() const;
    // Returns whether that spot is marked, which it is once the keyboard is in use.
    [[nodiscard]] bool showsSpot() const { return showsSpot_; }

    void setSpot(std::size_t spot);
    void select(std::size_t slot, std::size_t counter);
    // Goes to what was clicked.
    void follow(const Hit& hit, bool showsSpot);
    // Returns whether the key was one that moves the cursor. `input` is told when that is over another spot.
    bool navigate(int key, BoardInput& input);

private:
    bool navigateDiagram(int key, BoardInput& input);

    Study& study_;
    BoardView& view_;
    std::size_t counter_ = 0;
    std::size_t spot_ = 0;
    bool showsSpot_ = false;
};

}  // namespace nimscope
