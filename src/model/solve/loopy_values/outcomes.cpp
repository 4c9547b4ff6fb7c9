#include "model/solve/loopy_values/outcomes.h"

#include <algorithm>

namespace nimscope::loopy {
namespace {

constexpr std::uint8_t loss = 0;
constexpr std::uint8_t draw = 1;
constexpr std::uint8_t win = 2;

std::uint8_t rankOf(Result result) {
    if (result == Result::Draw) {
        return draw;
    }
    return result == Result::Win ? win : loss;
}

// Lets `player` move to the value that has this column.
void offer(std::vector<std::uint8_t>& exits, Player player, const std::vector<std::uint8_t>& option) {
    for (std::size_t turn = indexOf(player); turn < exits.size(); turn += 2) {
        exits[turn] = std::max(exits[turn], static_cast<std::uint8_t>(win - option[turn ^ 1U]));
    }
}

// Whether its canonical form would have to list many nimbers or ups.
bool isUnwieldy(const Value& value) {
    constexpr std::int64_t few = 16;
    return !value.forms.empty() && (std::cmp_greater(value.nimber.size, few) || std::abs(value.ups) > few);
}

}  // namespace

Outcomes::Outcomes(Game game)
    : game_(std::move(game)), backwards_(Digraph::of(2 * game_.nodes.size(), [this](const auto& arrow) {
          for (Id id = 0; id < game_.size(); ++id) {
              for (const Player player : bothPlayers) {
                  for (const Id option : game_.options(id, player)) {
                      arrow(turnOf(option, opponent(player)), turnOf(id, player));
                  }
              }
          }
      })) {}

std::vector<Fate> Outcomes::solve(const Column& exits) const {
    JobScope::checkMemory((numbers_.size() + 32) * exits.size());
    std::vector<Fate> fates(exits.size());
    std::vector<std::size_t> waiting(exits.size());
    std::vector<std::size_t> settled;
    for (std::size_t turn = 0; turn < exits.size(); ++turn) {
        waiting[turn] = game_.nodes[turn / 2].options[turn % 2].size() + (exits[turn] == draw ? 1 : 0);
        if (exits[turn] == win || waiting[turn] == 0) {
            fates[turn].result = exits[turn] == win ? Result::Win : Result::Loss;
            settled.push_back(turn);
        }
    }
    for (std::size_t next = 0; next < settled.size(); ++next) {
        const Fate fate = fates[settled[next]];
        for (const std::size_t turn : backwards_.from(settled[next])) {
            if (fates[turn].result == Result::Draw && (fate.result == Result::Loss || --waiting[turn] == 0)) {
                fates[turn] = {nimscope::reversed(fate.result), fate.moves + 1};
                settled.push_back(turn);
            }
        }
    }
    return fates;
}

Outcomes::Column Outcomes::columnFrom(const Column& exits) const {
    Column column(exits.size());
    std::ranges::transform(solve(exits), column.begin(), [](Fate fate) { return rankOf(fate.result); });
    return column;
}

// Goes down the tree of numbers from 0, to the side that `steer` gives, until that is 0 or the columns repeat.
Outcomes::WalkEnd Outcomes::walk(const std::function<int(const Number&, const Column&)>& steer) {
    std::array<std::optional<Number>, 2> options;
    for (Number number;;) {
        if (!numbers_.contains(number)) {
            Column exits = noExits();
            for (const Player player : bothPlayers) {
                if (const std::optional<Number>& option = options[indexOf(player)]) {
                    offer(exits, player, numbers_.at(*option));
                }
            }
            numbers_.emplace(number, columnFrom(exits));
        }
        const Column& column = numbers_.at(number);
        const int heading = steer(number, column);
        const std::size_t behind = heading > 0 ? 0 : 1;
        if (heading == 0 || (options[behind] && numbers_.at(*options[behind]) == column)) {
            return {&column, heading, options[1 - behind]};
        }
        options[behind] = number;
        number = options[1 - behind] ? (number + *options[1 - behind]).scaled(-1) : number + Number(heading);
    }
}

const Outcomes::Column& Outcomes::columnOf(const Number& number) {
    return *walk([&](const Number& at, const Column& /*column*/) {
                return static_cast<int>(number > at) - static_cast<int>(number < at);
            }).column;
}

Outcomes::Column Outcomes::columnOf(const Column& number, std::int64_t ups, std::uint64_t nimber) const {
    return ups == 0 && nimber == 0 ? number : columnFrom(exitsOf(number, ups, nimber));
}

std::pair<Outcomes::Column, std::uint64_t> Outcomes::nimberExits(const Column& number, std::uint64_t nimber) const {
    Column exits = noExits();
    for (std::uint64_t size = 0; size < nimber; ++size) {
        const Column column = size == 0 ? number : columnFrom(exits);
        const Column before = exits;
        offer(exits, Player::Left, column);
        offer(exits, Player::Right, column);
        if (size > 0 && exits == before) {
            return {exits, size};
        }
    }
    return {exits, nimber};
}

// n·↑ + ∗m is {0 | (n-1)·↑ + ∗(m xor 1)}, but for ↑∗, which is {0,∗ | 0}.
Outcomes::Column Outcomes::exitsOf(const Column& number, std::int64_t ups, std::uint64_t nimber) const {
    if (ups == 0) {
        return nimberExits(number, nimber).first;
    }
    const Player favoured = ups > 0 ? Player::Left : Player::Right;
    const auto count = static_cast<std::uint64_t>(std::abs(ups));
    const std::uint64_t lastNimber = nimber ^ (count % 2);
    Column previous = columnOf(number, 0, lastNimber);
    Column beforeThat;
    for (std::uint64_t size = 1;; ++size) {
        Column exits = noExits();
        offer(exits, favoured, number);
        offer(exits, opponent(favoured), previous);
        if (size == 1 && lastNimber == 0) {
            offer(exits, favoured, columnOf(number, 0, 1));
        }
        Column column = columnFrom(exits);
        if (size == count || (size > 2 && (count - size) % 2 == 0 && column == beforeThat)) {
            return exits;
        }
        beforeThat = std::exchange(previous, std::move(column));
    }
}

Outcomes::Column Outcomes::exitsOf(const Form& form) {
    std::vector<Column> columns;
    Column exits;
    for (const Form::Node& node : form.nodes) {
        JobScope::checkMemory(columns.size() * exits.size());
        exits = noExits();
        for (const Player player : bothPlayers) {
            for (const std::uint32_t option : node.options[indexOf(player)]) {
                offer(exits, player, columns[option]);
            }
        }
        columns.push_back(node.isLeaf() ? columnOf(columnOf(node.leaf.number), node.leaf.ups, node.leaf.nimber)
                                        : columnFrom(exits));
    }
    return exits;
}

Outcomes::Column Outcomes::exitsOf(const Value& value) {
    const Value whole = value.canonical();
    if (!whole.forms.empty()) {
        return exitsOf(*whole.forms.front().form);
    }
    if (!whole.isNumber()) {
        return exitsOf(columnOf(whole.number), whole.ups, whole.nimber.size);
    }
    Column exits = noExits();
    for (const Player player : bothPlayers) {
        if (const std::optional<Number> option = optionOf(whole.number, direction(player))) {
            offer(exits, player, columnOf(*option));
        }
    }
    return exits;
}

// Makes the forms a part of the loopy game, so that nimbers and ups can stay outside.
Outcomes& Outcomes::withFormsOf(const Value& rest) {
    if (Value forms{{}, {}, 0, rest.forms}; !withForms_ || forms != forms_) {
        withForms_ = std::make_unique<Outcomes>(sum(game_, expanded(Game::of(forms)), mostSumPositions));
        forms_ = std::move(forms);
    }
    return *withForms_;
}

std::vector<Fate> Outcomes::fatesWith(const Value& rest) {
    if (!isUnwieldy(rest)) {
        return solve(exitsOf(rest));
    }
    Outcomes& larger = withFormsOf(rest);
    const std::vector<Fate> all = larger.solve(larger.exitsOf(Value{rest.number, rest.nimber, rest.ups}));
    std::vector<Fate> fates(backwards_.size());
    for (std::size_t turn = 0; turn < fates.size(); ++turn) {
        fates[turn] = all[(turn / 2 * 2 * (all.size() / fates.size())) + (turn % 2)];
    }
    return fates;
}

Result Outcomes::afterLeaving(Player player, const Value& rest) {
    return nimscope::reversed(fatesWith(rest)[turnOf(0, opponent(player))].result);
}

std::uint64_t Outcomes::remoteNimber(const Value& rest) {
    Outcomes& whole = rest.forms.empty() ? *this : withFormsOf(rest);
    return (whole.nimberExits(whole.columnOf(rest.number), UINT64_MAX).second | 1U) + 1;
}

Outcomes::Threshold Outcomes::threshold(Player player, const Value& rest, Result wanted) {
    const WalkEnd end = walk([&](const Number& /*at*/, const Column& number) {
        const int reply = columnOf(number, rest.ups, rest.nimber.size)[turnOf(0, opponent(player))];
        return win - reply >= rankOf(wanted) ? -direction(player) : direction(player);
    });
    const bool endedShort = end.heading == direction(player);
    return {end.bound, end.bound.has_value() == endedShort};
}

}  // namespace nimscope::loopy
