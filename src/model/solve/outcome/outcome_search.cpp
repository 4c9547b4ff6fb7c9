#include "model/solve/outcome/outcome_search.h"

#include "model/core/edits.h"
#include "model/solve/analysis.h"

namespace nimscope {

class OutcomeSearch::Work {
public:
    Position position;
    const Job& job;
};

bool OutcomeSearch::helpsWith(const Position& position) { return position.hasValues() && !position.isLight(); }

OutcomeSearch::OutcomeSearch(Position position, const Job& job) : work_(new Work{std::move(position), job}) {}

OutcomeSearch::~OutcomeSearch() = default;

bool OutcomeSearch::wins(Player first) { return judge(work_->position, work_->job).winner(first) == first; }

std::optional<SumMove> OutcomeSearch::winningMove(Player first) {
    const Analysis analysis(work_->position, work_->job);
    return analysis.winning(first).count() > 0 ? std::optional(analysis.winning(first).at(0)) : std::nullopt;
}

bool OutcomeSearch::isWinning(Player mover, const SumMove& move) {
    return judge(afterMove(work_->position, move), work_->job).winner(opponent(mover)) == mover;
}

}  // namespace nimscope
