#pragma once

#include <vector>

#include "model/scripts/script.h"
#include "model/support/job.h"

namespace nimscope {

struct PreviewRow {
    Message state;
    Message value;
    Message options;  // the first few, each with its value
};

// Appends the script's smallest states, in order. If it throws, those before the error are there.
void previewScript(const Script& script, const Job& job, std::vector<PreviewRow>& rows);

}  // namespace nimscope
