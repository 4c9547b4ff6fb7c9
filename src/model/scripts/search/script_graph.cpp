#include "model/scripts/search/script_graph.h"

#include "model/support/unicode.h"

namespace nimscope {
namespace {

// A sum is kept as this, which no state can hold, and then the sorted numbers of its parts.
constexpr Item sumMark = INT64_MIN;

bool isSum(ItemsView items) { return !items.empty() && items[0] == sumMark; }

}  // namespace

ScriptGraph::ScriptGraph(const Script& script, Items parameters, const Job& job)
    : runner_(script, std::move(parameters), job),
      symmetric_(signature().isSymmetric()),
      index_(signature().state.isCounts() && signature().state.names.size() == 1) {}

ScriptGraph::Node ScriptGraph::sumOf(Items& parts) {
    if (parts.size() == 1) {
        return static_cast<Node>(parts[0]);
    }
    parts.push_back(sumMark);
    std::ranges::sort(parts);
    return index_.idOf(parts);
}

ScriptGraph::Node ScriptGraph::nodeOf(std::span<const Items> parts) {
    sum_.clear();
    for (const Items& part : parts) {
        sum_.push_back(index_.idOf(part));
    }
    return sumOf(sum_);
}

std::vector<Items> ScriptGraph::partsOf(Node node) const {
    Items items;
    index_.unpack(node, items);
    if (!isSum(items)) {
        return {items};
    }
    std::vector<Items> parts(items.size() - 1);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        index_.unpack(static_cast<Node>(items[part + 1]), parts[part]);
    }
    return parts;
}

ItemsView ScriptGraph::stateOf(Node node) {
    index_.unpack(node, state_);
    return state_;
}

bool ScriptGraph::take(const Offer& offer) {
    if (skipped_ > 0) {
        --skipped_;
        return true;
    }
    if (others_.empty() && offer.parts.size() == 1) {
        return (*visit_)(index_.idOf(offer.parts[0]), offer);
    }
    hasSplit_ = true;
    noteGrowth();
    sum_ = others_;
    for (const ItemsView part : offer.parts) {
        sum_.push_back(index_.idOf(part));
    }
    return (*visit_)(sumOf(sum_), offer);
}

bool ScriptGraph::isDead(Node state) {
    if (lives_[state] == Life::Unknown) {
        const bool dead = std::ranges::all_of(bothPlayers, [&](Player player) {
            return forEachOption(state, player, [](Node, const Offer&) { return false; });
        });
        lives_.set(state, dead ? Life::Dead : Life::Alive);
    }
    return lives_[state] == Life::Dead;
}

bool ScriptGraph::forEachOption(Node node, Player player, const Visitor& visit, std::size_t skipped,
                                bool backwards) {
    others_.clear();
    runner_.sandbox().backwards = backwards;
    if (!isSum(stateOf(node))) {
        visit_ = &visit;
        skipped_ = skipped;
        return runner_.offerOptions(state_, player, *this);
    }
    // Parts without moves are dropped, or sums would differ only in how many of those they have.
    Items parts(state_.begin() + 1, state_.end());
    std::erase_if(parts, [this](Item part) { return isDead(static_cast<Node>(part)); });
    runner_.sandbox().backwards = backwards;
    visit_ = &visit;
    skipped_ = skipped;
    for (auto part = parts.begin(); part != parts.end(); part = std::upper_bound(part, parts.end(), *part)) {
        others_.assign(parts.begin(), part);
        others_.insert(others_.end(), part + 1, parts.end());
        if (!runner_.offerOptions(stateOf(static_cast<Node>(*part)), player, *this)) {
            return false;
        }
    }
    return true;
}

std::optional<Result> ScriptGraph::endingAt(Node node, Player player) {
    return signature().hasOver ? runner_.endingAt(stateOf(node), player) : std::nullopt;
}

std::size_t ScriptGraph::bytes() const {
    return runner_.sandbox().bytes() + index_.bytes() + lives_.bytes() + (line.capacity() * sizeof(Node));
}

std::string ScriptGraph::show(Node node) const {
    std::string text;
    for (const Items& part : partsOf(node)) {
        text += (text.empty() ? "" : " + ") + showState(part, signature().state);
    }
    return excerpt(text, 28);
}

std::string ScriptGraph::lineFrom(std::size_t first) const {
    constexpr std::size_t atEachEnd = 4;
    std::string text;
    for (std::size_t place = first; place < line.size(); ++place) {
        text += place > first ? " → " : "";
        if (place == first + atEachEnd && line.size() - first > (2 * atEachEnd) + 1) {
            text += "…";
            place = line.size() - atEachEnd - 1;
        } else {
            text += show(line[place]);
        }
    }
    return text;
}

ScriptError ScriptGraph::cycleTo(Node node) const {
    const Message cycle = userText(lineFrom(std::ranges::find(line, node) - line.begin()) + " → " + show(node));
    return runner_.sandbox().errorAt(
        runner_.sandbox().line(),
        signature().returnsTable && !signature().scored
            ? phrase("Script", "these moves go round in a cycle: %1; if play may repeat, say cycles = true")
                  .with(cycle)
            : phrase("Script", "every game must end, but these moves go round in a cycle: %1").with(cycle));
}

// Only a long line of play that has climbed away from its start is a sign that the game does not end. A
// script with a start often counts up to what was typed.
Message ScriptGraph::whereabouts() const {
    constexpr std::ptrdiff_t longLine = 100;
    if (line.empty()) {
        return phrase("Error", "the search is not finished");
    }
    const auto sizeAt = [this](Node node) {
        Wide size = 0;
        for (const Items& part : partsOf(node)) {
            size += sizeOf(part, signature().state.kind);
        }
        return size;
    };
    const std::ptrdiff_t moves = std::ssize(line) - 1;
    const Message shown = userText(lineFrom(0));
    if (moves >= longLine && !signature().typed && sizeAt(line.back()) >= sizeAt(line.front()) + longLine) {
        return phrase("Script", "play has gone %1 moves deep and its counts are growing, so it may never end: %2")
            .with(moves, shown);
    }
    return moves > 0 ? phrase("Script", "the search is not finished, and was following %1").with(shown)
                     : phrase("Script", "the moves of %1 were being listed").with(shown);
}

}  // namespace nimscope
