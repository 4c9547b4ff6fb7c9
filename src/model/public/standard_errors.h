#pragma once

#include "model/public/nimscope/budget.h"
#include "model/support/error.h"
#include "model/support/job.h"

namespace nimscope {

// Error is not installed, so callers get the standard exceptions. Those of a caller's own code pass through.
template <typename Work>
auto withStandardErrors(const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::BadInput) {
            throw std::length_error(error.what());
        }
        throw std::invalid_argument(error.what());
    } catch (const Cancelled&) {
        throw cgt::Cancelled();
    }
}

}  // namespace nimscope
