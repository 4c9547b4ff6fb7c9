#include "model/heaps/sg_table.h"

#include <atomic>

#include "model/support/limits.h"

namespace nimscope {

class SgTable::Builder {
public:
    explicit Builder(HeapRules rules) : rules_(std::move(rules)) { values_.reserve(limits::tabledHeaps); }

    [[nodiscard]] std::span<const std::uint16_t> values() const { return {values_.data(), size_.load()}; }

    void extend(std::size_t size, const Job& job) {
        for (std::size_t heap = size_; heap < size; size_ = ++heap) {
            job.report(heap, size);
            values_.push_back(mexOf(heap));
        }
    }

private:
    std::uint16_t mexOf(std::size_t heap) {
        const std::size_t stamp = heap + 1;
        for (const Count taken : rules_.leavingNone) {
            seen_[0] = taken == heap ? stamp : seen_[0];
        }
        for (const Count taken : rules_.leavingOne) {
            if (taken < heap) {
                seen_[values_[heap - taken]] = stamp;
            }
        }
        for (std::size_t root = 1; rules_.takesSquares && root * root <= heap; ++root) {
            seen_[values_[heap - (root * root)]] = stamp;
        }
        for (const Count taken : rules_.leavingTwo) {
            for (std::size_t part = 1; (2 * part) + taken + (rules_.unequalParts ? 1 : 0) <= heap; ++part) {
                seen_[values_[part] ^ values_[heap - taken - part]] = stamp;
            }
        }
        std::uint16_t mex = 0;
        while (seen_[mex] == stamp) {
            ++mex;
        }
        return mex;
    }

    HeapRules rules_;
    std::vector<std::uint16_t> values_;
    std::vector<std::size_t> seen_ = std::vector<std::size_t>(1U << 16U);
    std::atomic<std::size_t> size_ = 0;
};

SgTable::SgTable(HeapRules rules) : builder_(std::make_unique<Builder>(std::move(rules))) {}

SgTable::~SgTable() = default;

std::span<const std::uint16_t> SgTable::values() const { return builder_->values(); }

void SgTable::extend(std::size_t size, const Job& job) { builder_->extend(size, job); }

}  // namespace nimscope
