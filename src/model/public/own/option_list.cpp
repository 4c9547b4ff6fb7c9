#include "model/public/own/option_list.h"

#include <fmt/format.h>

#include "model/support/job.h"

namespace nimscope::own {

void OptionList::fill(const Rules& rules, StateView cell, Player player) {
    cells_.clear();
    ends_.clear();
    names_.clear();
    bytes_ = 0;
    failure_ = nullptr;
    // The rules may be slow, so each call of them is a step.
    check();
    rules.addOptions(itemsOf(cell), player, *this);
    // Rules that catch everything would otherwise turn a list that was cut short into a wrong answer.
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

void OptionList::add(std::span<const Items> parts, std::string_view name) {
    try {
        if (size() == limits::searchedStates) {
            throw pastLimit(userText(fmt::format("a state can have at most {} options", limits::searchedStates)));
        }
        const std::size_t before = cells_.size();
        for (const Items& part : parts) {
            appendCell(part, cells_);
        }
        ends_.push_back(cells_.size());
        // Each vector may have twice the room that it uses.
        bytes_ += 2 * sizeof(Count) * (1 + cells_.size() - before);
        if (keepsNames_) {
            names_.emplace_back(name);
            bytes_ += (2 * sizeof(std::string)) + name.size();
        }
        if (bytes_ >= nextCheck_) {
            check();
        }
    } catch (...) {
        failure_ = std::current_exception();
        throw;
    }
}

StateView OptionList::operator[](std::size_t index) const {
    return StateView(cells_).first(ends_[index]).subspan(index == 0 ? 0 : ends_[index - 1]);
}

void OptionList::check() {
    JobScope::checkMemory(bytes_);
    nextCheck_ = bytes_ + bytesPerCheck;
}

}  // namespace nimscope::own
