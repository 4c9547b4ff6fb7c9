#include "model/search/partizan_heaps.h"

#include <algorithm>
#include <bit>

#include "model/support/error.h"
#include "model/support/job_scope.h"
#include "model/support/limits.h"

namespace nimscope {

std::optional<Value> PartizanHeaps::known(Count heap) const {
    const std::scoped_lock lock(mutex_);
    if (heap >= values_.size() && period_) {
        heap = period_->start + ((heap - period_->start) % period_->length);
    }
    return heap < values_.size() ? std::optional(values_[heap]) : std::nullopt;
}

// The work is done without the lock, so two threads may both do it. The second one's result is dropped.
void PartizanHeaps::addHeap() const {
    std::unique_lock lock(mutex_);
    const Count heap = values_.size();
    JobScope::reportMemory(bytes_);
    std::array<std::vector<Value>, 2> options;
    Count window = 1;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const Count amount : amounts_[side]) {
            window = std::max(window, amount);
            if (amount <= heap) {
                options[side].push_back(values_[heap - amount]);
            }
        }
    }
    lock.unlock();
    Value value = Value::fromOptions(options[0], options[1]);
    lock.lock();
    if (values_.size() != heap) {
        return;
    }
    const std::size_t nodes = value.forms.empty() ? 0 : value.forms.front().form->nodes.size();
    bytes_ += (2 * sizeof(Value)) + (2 * nodes * sizeof(Form::Node)) + value.number.tripledDigits().size_bytes();
    hashes_.push_back(nodes + (value.nimber.size << 20U) + (static_cast<std::uint64_t>(value.ups) << 40U) +
                      std::bit_cast<std::uint64_t>(value.stop(Player::Left).toDouble()));
    values_.push_back(std::move(value));
    if (std::has_single_bit(values_.size())) {
        const std::optional<Period> likely =
            repeatingTail(values_.size(), window, [this](Count n) { return hashes_[n]; });
        const auto last = values_.end() - static_cast<std::ptrdiff_t>(std::min(window, values_.size()));
        if (likely && std::equal(last, values_.end(), last - static_cast<std::ptrdiff_t>(likely->length))) {
            period_ = Period{likely->length, values_.size() - likely->length, 0};
        }
    }
}

Value PartizanHeaps::at(Count heap, const Job& job) const {
    const JobScope scope(job);
    for (;;) {
        if (std::optional<Value> value = known(heap)) {
            return std::move(*value);
        }
        if (known(limits::partizanHeaps)) {
            throw Error(Error::Kind::Limit,
                        phrase("Period",
                               "no period is proved for this game, so its heaps can be at most %1; this one is %2")
                            .with(limits::partizanHeaps, heap));
        }
        addHeap();
    }
}

}  // namespace nimscope
