#pragma once

#include "model/solve/misere/solved_heaps.h"
#include "model/solve/misere/tame.h"

namespace nimscope::misere {

// How misereSolver() reached its verdict.
struct Findings final : Workings {
    enum class Method : std::uint8_t { Nim, Tame, Quotient, Search };
    static constexpr std::size_t mostListed = 7;

    Method method = Method::Search;
    // For Nim and tame games:
    TameSum total;
    std::size_t parts = 0;
    std::vector<std::pair<CellRef, TameSum>> firstParts;
    // For a quotient:
    SharedHeaps heaps;
    Quotient::Element element = 0;
    // For a search:
    std::size_t searched = 0;
};

// Fills in the genus, the canonical form and the summary of an impartial position, as far as they are cheap.
void addGenus(const Position& position, const Findings& findings, Verdict& verdict);

[[nodiscard]] SumMoveSet winningMovesOf(const Position& position, const Findings& findings, Player player,
                                        const Job& job);

}  // namespace nimscope::misere
