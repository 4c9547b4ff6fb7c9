#pragma once

#include "model/core/classic_argument.h"
#include "model/explain/explanation.h"

namespace nimscope {

// Whether some game in it is neither impartial nor a number nor a plain value.
[[nodiscard]] bool needsForms(const Position& position);
// Whether it has Nim heaps and nothing else.
[[nodiscard]] bool isNim(const Position& position);

// The steps from the cells to the value of the sum: first its number, then its nimber. If it needs
// forms, one cell and then the whole sum.
[[nodiscard]] std::vector<Step> explainValue(const Analysis& analysis, std::optional<CellRef> example,
                                             const Job& job);
// The same for positions without values. The steps end before "Who wins".
[[nodiscard]] std::vector<Step> explainMisere(const Analysis& analysis, std::optional<CellRef> example,
                                              const Job& job);
[[nodiscard]] std::vector<Step> explainLoopy(const Analysis& analysis, std::optional<CellRef> example,
                                             const Job& job);
[[nodiscard]] std::vector<Step> explainScore(const Analysis& analysis, Player mover);
// All the steps of such a position.
[[nodiscard]] std::vector<Step> explainEnding(const Analysis& analysis, Player mover, const Interest& interest,
                                              const Job& job);
[[nodiscard]] std::optional<Refutation> refuteByEnding(const Position& position, Player mover, const SumMove& move,
                                                       const Job& job);
[[nodiscard]] std::vector<CellRef> cellsOf(const Position& position, const SumMove& move);

// From a cell's options to its canonical form: the dominated ones go, and the reversible ones are bypassed.
[[nodiscard]] std::vector<Step> explainCanonicalForm(const Position& position, CellRef cell, const Job& job);
// The games' values and their sum, in a position that is more than numbers and nimbers.
[[nodiscard]] Step explainSumOfGames(const Analysis& analysis, const Job& job);
// Who wins a value that is not a number plus a nimber.
[[nodiscard]] std::vector<Message> explainByStops(const Value& value, Player mover);

}  // namespace nimscope
