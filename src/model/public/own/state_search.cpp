#include "model/public/own/state_search.h"

#include <fmt/format.h>

#include "model/support/unicode.h"

namespace nimscope::own {
namespace {

Error playMayNotEnd(const Rules& rules, StateView from, StateView to) {
    constexpr std::size_t longest = 200;
    return badInput(userText(fmt::format("a move in {} leads back to {}, so play may never end",
                                         excerpt(termsOf(rules.name, from), longest),
                                         excerpt(termsOf(rules.name, to), longest))));
}

}  // namespace

Value StateSearch::valueOf(StateView cell) {
    const std::uint32_t value = states_.note(solve(cell, Known::Value)).value;
    return rules_.impartial ? Value{{}, {value}} : forms_.valueOf(value);
}

void StateSearch::checkEnds(StateView cell) { solve(cell, Known::Ends); }

StateSearch::Id StateSearch::solve(StateView cell, Known goal) {
    checkBudget();
    const Id root = states_.idOf(cell);
    if (states_.note(root).known < goal) {
        enter(root, goal);
    }
    while (!line_.empty()) {
        if (waiting_.size() == line_.back().waiting) {
            leave(goal);
            continue;
        }
        const Id next = waiting_.back();
        waiting_.pop_back();
        if (states_.note(next).open) {
            throw playMayNotEnd(rules_, states_[line_.back().state], states_[next]);
        }
        if (states_.note(next).known < goal) {
            enter(next, goal);
        }
    }
    return root;
}

void StateSearch::enter(Id state, Known goal) {
    checkBudget();
    Frame& frame = line_.emplace_back(Frame{state, {}, waiting_.size()});
    states_.note(state).open = true;
    for (const Player player : bothPlayers) {
        frame.options[indexOf(player)] = options_.size();
        if (rules_.impartial && player == Player::Right) {
            break;
        }
        list_.fill(rules_, states_[state], player);
        for (std::size_t index = 0; index < list_.size(); ++index) {
            forEachCell(list_[index], [&](StateView cell) {
                options_.push_back(states_.idOf(cell));
                if (states_.note(options_.back()).known < goal) {
                    waiting_.push_back(options_.back());
                }
            });
            options_.push_back(misere::noId);
        }
    }
    // The least state is taken first. Otherwise a heap of n could put n states on the line, each with n options.
    std::ranges::sort(std::span(waiting_).subspan(frame.waiting),
                      [&](Id a, Id b) { return std::ranges::lexicographical_compare(states_[b], states_[a]); });
}

void StateSearch::leave(Known goal) {
    const Frame frame = line_.back();
    states_.note(frame.state) = {goal == Known::Value ? valueFromOptions(frame) : 0, goal, false};
    options_.resize(frame.options[0]);
    line_.pop_back();
}

std::uint32_t StateSearch::valueFromOptions(const Frame& frame) {
    std::array<std::vector<std::uint32_t>, 2> sides;
    static_assert(FormTable::zero == 0, "an empty sum is 0 as a form and as an SG value");
    std::uint32_t sum = 0;
    for (std::size_t index = frame.options[0]; index < options_.size(); ++index) {
        if (options_[index] == misere::noId) {
            sides[index < frame.options[1] ? 0 : 1].push_back(std::exchange(sum, 0));
        } else {
            const std::uint32_t part = states_.note(options_[index]).value;
            sum = rules_.impartial ? sum ^ part : forms_.add(sum, part);
        }
    }
    if (!rules_.impartial) {
        return forms_.make(sides[0], sides[1]);
    }
    // It is at most the number of options, which has a limit.
    return static_cast<std::uint32_t>(misere::mexOf(std::vector<std::uint64_t>(sides[0].begin(), sides[0].end())));
}

void StateSearch::checkBudget() {
    forms_.charge(effort_.bytes() + list_.bytes() + (line_.capacity() * sizeof(Frame)) +
                  ((options_.capacity() + waiting_.capacity()) * sizeof(Id)));
    JobScope::checkMemory(bytes());
}

}  // namespace nimscope::own
