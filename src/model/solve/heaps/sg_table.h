#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "model/solve/heaps/codes/heap_code.h"
#include "model/solve/heaps/heap_rules.h"
#include "model/support/job.h"

namespace nimscope {

// The SG values of heaps 0, 1, 2, ... of one take-and-break game, as far as they have been computed.
class SgTable : Pinned {
public:
    explicit SgTable(HeapRules rules);
    // For a code that HeapRules cannot hold.
    explicit SgTable(HeapCode code);
    ~SgTable();

    // The verified values. Any thread may ask at any time, and the span lasts as long as the table.
    [[nodiscard]] std::span<const std::uint16_t> values() const;
    // Computes heaps up to `size` - 1, for a size of at most limits::tabledHeaps. One thread at a time
    // may call it. If the job throws, what was verified until then is kept.
    void extend(std::size_t size, const Job& job);

private:
    class Builder;
    std::unique_ptr<Builder> builder_;
};

}  // namespace nimscope
