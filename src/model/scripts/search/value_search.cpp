#include "model/scripts/search/value_search.h"

namespace nimscope {
namespace {

// Stops the listing of a state's options at one that attempt() has found to have no value.
struct NeedsFailedState : ScriptError {
    explicit NeedsFailedState(std::shared_ptr<const ScriptError> first)
        : ScriptError(*first), error(std::move(first)) {}

    std::shared_ptr<const ScriptError> error;
};

}  // namespace

bool ValueSearch::take(const ScriptRunner::Offer& offer) {
    Entry sum = 0;
    const std::size_t known = missing_.size();
    for (const ItemsView state : offer.parts) {
        const Node node = graph_.nodeOf(state);
        const Entry entry = entries_[node];
        if (entry < open) {
            sum = add(sum, entry);
        } else if (entry == open) {
            throw graph_.cycleTo(node);
        } else if (!failed_.empty() && failed_.contains(node)) {
            throw NeedsFailedState(failed_.at(node).error);
        } else {
            missing_.emplace_back(sizeOf(state, graph_.signature().state.kind), node);
        }
    }
    if (impartial_ && missing_.size() == known) {
        seenAt_[sum] = stamp_;
        return true;
    }
    notes_.push_back(static_cast<std::uint32_t>(missing_.size() - known));
    notes_.push_back(sum);
    for (const auto& [size, node] : std::span(missing_).subspan(known)) {
        notes_.push_back(node);
    }
    graph_.noteGrowth();
    return true;
}

void ValueSearch::list(Frame& frame) {
    entries_.set(frame.state, open);
    graph_.line.push_back(frame.state);
    frame.opened = true;
    frame.notes = notes_.size();
    missing_.clear();
    const ItemsView state = graph_.stateOf(frame.state);
    if (!impartial_) {
        graph_.runner().offerOptions(state, Player::Left, *this);
        notes_.push_back(rightsNotes);
        graph_.runner().offerOptions(state, Player::Right, *this);
        return;
    }
    graph_.runner().offerOptions(state, Player::Left, *this, {entries_.ofLoneCounts(), seenAt_.data(), ++stamp_});
    // The states that are solved first will use the marks.
    for (Entry value = 0; !missing_.empty() && value < seenAt_.size(); ++value) {
        if (seenAt_[value] == stamp_) {
            notes_.insert(notes_.end(), {0, value});
        }
    }
}

ValueSearch::Entry ValueSearch::combine(const Frame& frame) {
    // With no notes, the marks of the listing still stand.
    stamp_ += notes_.size() > frame.notes ? 1 : 0;
    options_.clear();
    std::size_t left = 0;
    for (std::size_t at = frame.notes; at < notes_.size();) {
        const std::uint32_t unsolved = notes_[at++];
        if (unsolved == rightsNotes) {
            left = options_.size();
            continue;
        }
        Entry sum = notes_[at++];
        for (const std::size_t end = at + unsolved; at < end; ++at) {
            sum = add(sum, entries_[notes_[at]]);
        }
        if (impartial_) {
            seenAt_[sum] = stamp_;
        } else {
            options_.push_back(sum);
        }
    }
    notes_.resize(frame.notes);
    if (!impartial_) {
        return forms_.make(std::span(options_).first(left), std::span(options_).subspan(left));
    }
    const auto mex = static_cast<Entry>(
        std::ranges::find_if(seenAt_, [this](std::uint64_t at) { return at != stamp_; }) - seenAt_.begin());
    // A power of two above every value has room for any xor of them.
    seenAt_.resize(std::max<std::size_t>(seenAt_.size(), std::bit_ceil(mex + 1)));
    return mex;
}

Value ValueSearch::valueOf(Node state) {
    const LineGuard guard(graph_, [this](Node node) { entries_.set(node, unseen); });
    stack_.assign(1, {state});
    notes_.clear();
    while (!stack_.empty()) {
        Frame& frame = stack_.back();
        if (frame.opened) {
            entries_.set(frame.state, combine(frame));
            graph_.line.pop_back();
        }
        if (entries_[frame.state] != unseen) {
            stack_.pop_back();
            continue;
        }
        list(frame);
        // The smallest goes on top. In most games it then needs nothing that is not known.
        std::ranges::sort(missing_, std::greater());
        missing_.erase(std::ranges::unique(missing_).begin(), missing_.end());
        for (const auto& [size, node] : missing_) {
            stack_.push_back({node});
        }
    }
    return impartial_ ? Value{{}, {entries_[state]}} : forms_.valueOf(entries_[state]);
}

// Every state on the line of play needs the one that failed. They are remembered, so that none is searched twice.
std::variant<Value, StateFailure> ValueSearch::attempt(Node state) {
    const auto failLineOfPlay = [this](const StateFailure& failure) {
        for (const Node node : graph_.line) {
            failed_.emplace(node, StateFailure{failure.error, false});
        }
        failed_[graph_.line.back()] = failure;
    };
    try {
        if (!failed_.contains(state)) {
            return valueOf(state);
        }
    } catch (const NeedsFailedState& needs) {
        failLineOfPlay({needs.error, false});
    } catch (const ScriptError& error) {
        if (error.kind() != Error::Kind::BadInput) {
            throw;
        }
        failLineOfPlay({std::make_shared<const ScriptError>(error), true});
    }
    return failed_.at(state);
}

void ValueSearch::tidy() {
    stack_ = std::vector<Frame>();
    notes_ = std::vector<std::uint32_t>();
    missing_ = decltype(missing_)();
}

std::size_t ValueSearch::bytes() const {
    return entries_.bytes() + (failed_.bucket_count() * 40) + (stack_.capacity() * sizeof(Frame)) +
           (notes_.capacity() * sizeof(std::uint32_t)) + (missing_.capacity() * sizeof(missing_[0]));
}

}  // namespace nimscope
