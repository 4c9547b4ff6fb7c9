#include "model/scripts/search/winner_search.h"

namespace nimscope {

bool WinnerSearch::prefersValues() const {
    return graph_.hasSplit() && convention_ == Convention::Normal && graph_.signature().hasValues();
}

void WinnerSearch::note(Frame& frame, Node option, Mark mark) {
    if (mark == Mark::Win || (mark == Mark::Draw && frame.best == Result::Draw)) {
        return;
    }
    frame.best = mark == Mark::Loss ? Result::Win : Result::Draw;
    if (&frame == stack_.data()) {
        rootsChoice_ = option;
    }
}

// The script starts over for each batch. Batches grow fourfold, so that costs little more than listing once.
void WinnerSearch::listSome(Frame& frame) {
    struct Listing {
        Frame& frame;
        const ByState<Mark>& marks;
        std::size_t most;
    } listing{frame, marksOf(opponent(frame.player)), std::max<std::size_t>(32, 3 * frame.offered)};
    batch_.clear();
    const auto visit = [this, &listing](Node option, const ScriptGraph::Offer& offer) {
        ++listing.frame.offered;
        const Mark mark = listing.marks[option];
        if (mark == Mark::Open) {
            throw graph_.cycleTo(option);
        }
        if (mark == Mark::Unseen) {
            graph_.noteGrowth();
            batch_.emplace_back(sizeOf(offer.parts[0], graph_.signature().state.kind), option);
            return batch_.size() < listing.most;
        }
        note(listing.frame, option, mark);
        return listing.frame.best != Result::Win;
    };
    frame.listed = graph_.forEachOption(frame.node, frame.player, visit, frame.offered, frame.backwards);
    std::ranges::sort(batch_, std::greater());
}

// A very long loop is begun at the end that has the smaller options, where play is over sooner.
void WinnerSearch::listMore(Frame& frame) {
    const bool first = frame.offered == 0;
    graph_.runner().sandbox().metLongLoop = false;
    listSome(frame);
    if (first && !frame.listed && frame.best != Result::Win && graph_.runner().sandbox().metLongLoop) {
        const auto forwards = batch_;
        const std::size_t offered = std::exchange(frame.offered, 0);
        frame.backwards = true;
        listSome(frame);
        if (!frame.listed && frame.best != Result::Win && forwards.back().first <= batch_.back().first) {
            std::tie(batch_, frame.offered, frame.backwards) = std::tuple(forwards, offered, false);
        }
    }
    if (frame.offered == 0 && convention_ == Convention::Misere) {
        frame.best = Result::Win;
    }
    for (const auto& [size, option] : batch_) {
        candidates_.push_back(option);
    }
}

void WinnerSearch::open(Node node, Player player) {
    marksOf(player).set(node, Mark::Open);
    graph_.line.push_back(node);
    const std::optional<Result> ending = graph_.endingAt(node, player);
    stack_.push_back({.node = node,
                      .player = player,
                      .best = ending.value_or(Result::Loss),
                      .listed = ending.has_value(),
                      .candidates = candidates_.size()});
}

std::optional<Result> WinnerSearch::resultOf(Node root, Player player) {
    const LineGuard guard(graph_, [this](Node node) {
        for (ByState<Mark>& marks : marks_) {
            if (marks[node] == Mark::Open) {
                marks.set(node, Mark::Unseen);
            }
        }
    });
    stack_.clear();
    candidates_.clear();
    if (marksOf(player)[root] == Mark::Unseen) {
        open(root, player);
    }
    while (!stack_.empty()) {
        Frame& frame = stack_.back();
        const bool hasCandidate = candidates_.size() > frame.candidates;
        if (prefersValues()) {
            return std::nullopt;
        }
        if (frame.best == Result::Win || (frame.listed && !hasCandidate)) {
            marksOf(frame.player).set(frame.node, static_cast<Mark>(frame.best));
            candidates_.resize(frame.candidates);
            stack_.pop_back();
            graph_.line.pop_back();
        } else if (!hasCandidate) {
            listMore(frame);
        } else if (const Mark mark = marksOf(opponent(frame.player))[candidates_.back()]; mark == Mark::Unseen) {
            open(candidates_.back(), opponent(frame.player));
        } else {
            note(frame, candidates_.back(), mark);
            candidates_.pop_back();
        }
    }
    return static_cast<Result>(marksOf(player)[root]);
}

std::optional<std::pair<Result, std::optional<WinnerSearch::Node>>> WinnerSearch::bestPlayOf(Node root,
                                                                                             Player player) {
    marksOf(player).set(root, Mark::Unseen);
    rootsChoice_.reset();
    const std::optional<Result> result = resultOf(root, player);
    return result ? std::optional(std::pair(*result, rootsChoice_)) : std::nullopt;
}

void WinnerSearch::tidy() {
    stack_ = std::vector<Frame>();
    candidates_ = std::vector<Node>();
    batch_ = decltype(batch_)();
}

std::size_t WinnerSearch::bytes() const {
    return marks_[0].bytes() + marks_[1].bytes() + (stack_.capacity() * sizeof(Frame)) +
           (candidates_.capacity() * sizeof(Node)) + (batch_.capacity() * sizeof(batch_[0]));
}

}  // namespace nimscope
