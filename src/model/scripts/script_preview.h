#pragma once

#include <vector>

#include "model/scripts/script.h"
#include "model/support/job.h"

namespace nimscope {

struct PreviewRow {
    Message state;
    Message value;
    Message options;  // the first few, each with its value
    // If the state has no value. The other fields then mark that, and give the reason.
    std::optional<StateFailure> failure = std::nullopt;
};

// Appends the script's smallest states, in order. It throws if the script cannot be loaded or the budget is used
// up, and the states before that are then there.
void previewScript(const Script& script, const Job& job, std::vector<PreviewRow>& rows);

// Whether the script, tried for a moment on small states, finishes them all without offering an option. That is
// what comes of returning the options, or of writing moves for move. It leaves errors to whoever uses the script.
[[nodiscard]] bool offersNoMoves(const Script& script, const Budget& budget);

}  // namespace nimscope
