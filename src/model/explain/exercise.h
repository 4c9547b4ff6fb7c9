#pragma once

#include "model/explain/game_graph.h"

namespace nimscope {

enum class Question : std::uint8_t { None, WhoWins, FindMove, FindValue, FindEveryMove, MarkGraph, MarkHeaps };

[[nodiscard]] constexpr bool asksForMoves(Question question) {
    return question == Question::FindMove || question == Question::FindEveryMove;
}
[[nodiscard]] constexpr bool asksForMarks(Question question) {
    return question == Question::MarkGraph || question == Question::MarkHeaps;
}

// The sizes of heap that Question::MarkHeaps is about, with both ends included.
struct HeapSizes {
    Count first = 0;
    Count last = 12;

    friend bool operator==(const HeapSizes&, const HeapSizes&) = default;
};

struct Exercise {
    Position position;
    Player mover = Player::Left;
    Question question = Question::WhoWins;
    HeapSizes sizes = {};
};

// Returns the question in words, without who moves first. It is empty for Question::None.
[[nodiscard]] Message wordingOf(const Exercise& exercise);

// Returns the positions that a question asks to mark: the game graph, or one node without edges for each size of
// heap. Throws Error, which says why, if the question cannot be asked of this position.
[[nodiscard]] GameGraph positionsToMark(const Exercise& exercise, const Job& job = {});

// Returns whether `answer` is the position's value. In an impartial position a whole number stands for its nimber,
// which is how an SG value is spoken of. Throws Error unless the text is a value alone.
[[nodiscard]] bool isValueOf(const Analysis& analysis, std::string_view answer, const Job& job = {});

}  // namespace nimscope
