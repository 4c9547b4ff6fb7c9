#pragma once

#include <cstddef>
#include <optional>

namespace nimscope {

// An arrow that somebody has drawn on the board, or a ring if its ends are the same.
struct Sketch {
    // A card, or one square, edge or counter on it. It is no point of the screen, so it suits any size of window.
    struct End {
        std::size_t slot = 0;
        std::optional<std::size_t> spot;

        friend bool operator==(const End&, const End&) = default;
    };

    End from;
    End to;

    friend bool operator==(const Sketch&, const Sketch&) = default;
};

}  // namespace nimscope
