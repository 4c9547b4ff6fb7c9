#pragma once

#include "model/solve/outcome/arena.h"
#include "model/solve/outcome/team.h"

namespace nimscope {

// One thread's search of a board of an impartial game. It asks "is this region worth *n?", to which one move to a
// position worth *n is enough for a no, where a mex would need the value of every move (Lemoine and Viennot).
class NimberSearch : Pinned {
public:
    // With `eitherSide`, a player may make the moves of both players of the arena's game.
    NimberSearch(Team::Seat& seat, BoardArena& arena, bool eitherSide)
        : seat_(seat), arena_(arena), eitherSide_(eitherSide) {}

    [[nodiscard]] std::uint64_t nimberOf(const BitPlanes& board);
    [[nodiscard]] bool isWorth(const BitPlanes& board, std::uint64_t nimber);

private:
    using Region = BoardArena::Region;

    // What is proved about a region: its value, or else some that it does not have.
    struct Knowledge {
        std::optional<std::uint64_t> nimber;
        std::uint32_t excluded = 0;

        [[nodiscard]] std::optional<bool> isWorth(std::uint64_t wanted) const;
    };
    // Is the sum of some regions worth `nimber`? The regions lie in `regions_`.
    struct Question {
        std::size_t first = 0;
        std::size_t end = 0;
        std::uint64_t nimber = 0;
        int difficulty = 0;
    };

    [[nodiscard]] Knowledge knowledgeOf(const Region& region) const;
    Question ask(const BitPlanes& board, std::uint64_t nimber);
    std::optional<bool> answerFromTable(Question& question);
    bool answer(Question question);
    std::uint64_t nimberOf(Region region);
    bool isWorth(Region region, std::uint64_t nimber);
    bool hasOptionWorth(const Region& region, std::uint64_t nimber);

    Team::Seat& seat_;
    BoardArena& arena_;
    bool eitherSide_;
    std::vector<BoardArena::Option> options_;
    // These two are stacks, shared by all the levels of the search.
    std::vector<Region> regions_;
    std::vector<Question> questions_;
};

}  // namespace nimscope
