#include "model/solve/heaps/kernels/dense_team.h"

#include <system_error>
#include <utility>

namespace nimscope {

DenseTeam::DenseTeam(DenseMex& mex, ValueStore& store, std::size_t size, std::size_t helpers)
    : mex_(mex), store_(store), first_(store.size()), size_(size), done_(3 * (helpers + 1)) {
    try {
        while (helpers_.size() < helpers) {
            helpers_.emplace_back([this, mex](const std::stop_token& stop) { serve(stop, mex); });
        }
    } catch (const std::system_error&) {
        return;  // the owner does their share
    }
}

DenseTeam::Share DenseTeam::draft(std::size_t number, DenseMex& mex, Pacer& pacer) const {
    const std::span<const std::uint16_t> values = store_.verified();
    Share share{number, values.size()};
    const std::size_t first = firstHeapOf(number);
    // A share that comes too late may be settled already.
    for (std::size_t heap = std::max(first, values.size()); heap < std::min(first + heapsPerShare, size_); ++heap) {
        share.drafts[heap - first] = mex.draft(values, heap, pacer);
    }
    return share;
}

void DenseTeam::handIn(const Share& share) {
    if (share.number >= head_) {
        done_[share.number % done_.size()] = share;
    }
}

void DenseTeam::work(Pacer& pacer) {
    std::unique_lock lock(mutex_);
    if (!done_[head_ % done_.size()] && next_ > head_ && hasUnclaimed()) {
        const std::size_t number = next_++;
        lock.unlock();
        const Share share = draft(number, mex_, pacer);
        lock.lock();
        handIn(share);
        return;
    }
    next_ = std::max(next_, head_ + 1);
    const std::optional<Share> share = done_[head_ % done_.size()];
    lock.unlock();
    settle(share, pacer);
    lock.lock();
    done_[head_++ % done_.size()].reset();
    lock.unlock();
    offered_.notify_one();
}

void DenseTeam::settle(const std::optional<Share>& share, Pacer& pacer) {
    const std::size_t first = store_.size();
    const std::size_t last = std::min(first + heapsPerShare, size_);
    std::uint16_t* values = store_.data();
    for (std::size_t heap = first; heap < last; ++heap) {
        const bool holds = share && !mex_.newerMoveGives({values, heap}, share->known, share->drafts[heap - first]);
        values[heap] = holds ? tabledValue(share->drafts[heap - first]) : mex_.next({values, heap}, pacer);
        redone_ += share && !holds ? 1 : 0;
        settled_ += share ? 1 : 0;
        store_.publish(heap + 1);
    }
    pacer.reach(last);
}

void DenseTeam::serve(const std::stop_token& stop, DenseMex mex) {
    const Job job(stop, {});
    Pacer pacer(job, size_);
    std::unique_lock lock(mutex_);
    try {
        while (offered_.wait(lock, stop, [this] { return hasUnclaimed(); }) && !stop.stop_requested()) {
            const std::size_t number = next_++;
            lock.unlock();
            const Share share = draft(number, mex, pacer);
            lock.lock();
            handIn(share);
        }
    } catch (const std::exception&) {
        return;  // stopped, or out of memory; the owner does what is left
    }
}

}  // namespace nimscope
