#include "model/scripts/search/number_search.h"

namespace nimscope {

void NumberSearch::list(Node node, Player player) {
    numbersOf(player).set(node, open);
    graph_.line.push_back(node);
    stack_.push_back({node, player, options_.size(), options_.size()});
    graph_.forEachOption(node, player, [this, player](Node option, const ScriptGraph::Offer& offer) {
        if (numbersOf(opponent(player))[option] == open) {
            throw graph_.cycleTo(option);
        }
        graph_.noteGrowth();
        options_.push_back({option, offer.points});
        return true;
    });
}

Item NumberSearch::combine(const Frame& frame) {
    const std::span<const Option> options = std::span(options_).subspan(frame.options);
    const ByState<Item>& replies = numbersOf(opponent(frame.player));
    if (options.empty()) {
        return graph_.signature().scored ? 0 : 1;
    }
    if (graph_.signature().scored) {
        Item best = INT64_MIN;
        for (const Option& option : options) {
            best = std::max(best, option.points - replies[option.node]);
        }
        if (std::abs(best) > static_cast<Item>(limits::count)) {
            throw pastLimit(phrase("Script", "a lead can be at most %1 points").with(limits::count));
        }
        return best;
    }
    present_.assign(options.size() + 1, false);
    for (const Option& option : options) {
        present_[std::min<std::size_t>(replies[option.node], options.size())] = true;
    }
    return std::find(present_.begin(), present_.end() - 1, false) - present_.begin();
}

Item NumberSearch::numberOf(Node root, Player player) {
    const LineGuard guard(graph_, [this](Node node) {
        for (ByState<Item>& numbers : numbers_) {
            if (numbers[node] == open) {
                numbers.set(node, unseen);
            }
        }
    });
    stack_.clear();
    options_.clear();
    if (numbersOf(player)[root] == unseen) {
        list(root, player);
    }
    while (!stack_.empty()) {
        Frame& frame = stack_.back();
        if (frame.next == options_.size()) {
            numbersOf(frame.player).set(frame.node, combine(frame));
            options_.resize(frame.options);
            stack_.pop_back();
            graph_.line.pop_back();
        } else if (const Node option = options_[frame.next++].node;
                   numbersOf(opponent(frame.player))[option] == unseen) {
            list(option, opponent(frame.player));
        }
    }
    return numbersOf(player)[root];
}

void NumberSearch::tidy() {
    stack_ = std::vector<Frame>();
    options_ = std::vector<Option>();
}

std::size_t NumberSearch::bytes() const {
    return numbers_[0].bytes() + numbers_[1].bytes() + (stack_.capacity() * sizeof(Frame)) +
           (options_.capacity() * sizeof(Option));
}

}  // namespace nimscope
