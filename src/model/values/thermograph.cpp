#include "model/values/thermograph.h"

#include <algorithm>

#include "model/support/error.h"
#include "model/support/job.h"
#include "model/values/cooling.h"

namespace nimscope {
namespace {

// A wall is measured in its own player's favour, so that both are alike: each piece stands still, or falls
// as fast as the temperature rises. The last piece goes on for ever.
struct Piece {
    Number from;
    Number height;
    bool falls = false;

    [[nodiscard]] Number at(const Number& t) const { return falls ? height - (t - from) : height; }
};
using Wall = std::vector<Piece>;

void append(Wall& wall, Piece piece) {
    if (!wall.empty() && wall.back().from == piece.from) {
        wall.pop_back();
    }
    if (wall.empty() || wall.back().falls != piece.falls) {
        wall.push_back(std::move(piece));
    }
}

// Visits each stretch on which both walls are straight, with its end if it has one, until `visit` returns false.
void forEachStretch(const Wall& a, const Wall& b, const auto& visit) {
    Number t = a.front().from;
    for (auto first = a.begin(), second = b.begin();;) {
        std::optional<Number> end;
        for (const auto& [next, wall] : {std::pair(first + 1, &a), std::pair(second + 1, &b)}) {
            if (next != wall->end() && (!end || next->from < *end)) {
                end = next->from;
            }
        }
        if (!visit(Piece{t, first->at(t), first->falls}, Piece{t, second->at(t), second->falls}, end) || !end) {
            return;
        }
        t = *end;
        first += first + 1 != a.end() && first[1].from == t ? 1 : 0;
        second += second + 1 != b.end() && second[1].from == t ? 1 : 0;
    }
}

Wall higherOf(const Wall& a, const Wall& b) {
    Wall higher;
    forEachStretch(a, b, [&](Piece top, Piece other, const std::optional<Number>& end) {
        if (top.height < other.height) {
            std::swap(top, other);
        }
        append(higher, top);
        if (const Number crossing = top.from + (top.height - other.height);
            top.falls && !other.falls && (!end || crossing < *end)) {
            append(higher, {crossing, other.height, false});
        }
        return true;
    });
    return higher;
}

// What the opponent's wall of an option is worth to the player who pays to move there.
Wall taxed(const Wall& opponents) {
    Wall wall;
    for (const Piece& piece : opponents) {
        wall.push_back({piece.from, -piece.height - piece.from, !piece.falls});
    }
    return wall;
}

// Where the two scaffolds meet, the mast begins.
std::array<Wall, 2> withMast(const std::array<Wall, 2>& scaffolds) {
    std::array<Wall, 2> walls;
    forEachStretch(
        scaffolds[0], scaffolds[1], [&](const Piece& left, const Piece& right, const std::optional<Number>& end) {
            const Number gap = left.height + right.height;
            const Number meeting = left.from + (left.falls && right.falls ? gap.scaled(-1) : gap);
            const bool meets = gap.sign() == 0 || ((left.falls || right.falls) && (!end || meeting <= *end));
            for (const auto& [wall, piece] : {std::pair(walls.data(), &left), std::pair(&walls[1], &right)}) {
                append(*wall, *piece);
                if (meets) {
                    append(*wall, {meeting, piece->at(meeting), false});
                }
            }
            return !meets;
        });
    return walls;
}

using Walls = std::array<Wall, 2>;

// `options` holds those of Left and of Right, as whatever `wallsOfOption` takes.
Walls fromOptions(const auto& options, const auto& wallsOfOption) {
    Walls scaffolds;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const auto& option : options[side]) {
            Wall wall = taxed(wallsOfOption(option)[1 - side]);
            scaffolds[side] = scaffolds[side].empty() ? std::move(wall) : higherOf(scaffolds[side], wall);
        }
    }
    return withMast(scaffolds);
}

Walls mastAt(const Number& number, const Number& from) {
    return {Wall{{from, number, false}}, Wall{{from, -number, false}}};
}

// Those of each node, the game itself last.
std::vector<Walls> wallsOf(const Form& form, const auto& wallsOfLeaf) {
    std::vector<Walls> walls;
    walls.reserve(form.nodes.size());
    for (const Form::Node& node : form.nodes) {
        if (walls.size() % 256 == 255) {
            JobScope::check();
        }
        walls.push_back(node.isLeaf() ? wallsOfLeaf(node.leaf)
                                      : fromOptions(node.options, [&](std::uint32_t option) -> const Walls& {
                                            return walls[option];
                                        }));
    }
    return walls;
}

Walls wallsFromZero(const Leaf& leaf) { return mastAt(leaf.number, {}); }

// The walls of leaves from t = -1, where their options count.
class ColdLeaves {
public:
    Walls operator()(Leaf leaf, int depth = 0) const {
        constexpr int deepest = 200;
        // Beside a number, every nimber has the options that matter to the walls of *.
        leaf.nimber = std::min<std::uint64_t>(leaf.nimber, leaf.ups == 0 ? 1 : 2);
        if (leaf.ups == 0 && leaf.nimber == 0 && leaf.number.denominatorShift() == 0) {
            return mastAt(leaf.number, Number(-1));
        }
        if (const auto found = std::ranges::find(known_, leaf, &std::pair<Leaf, Walls>::first);
            found != known_.end()) {
            return found->second;
        }
        if (depth > deepest || leaf.number.denominatorShift() > deepest) {
            throw pastLimit(
                phrase("Figure", "this value has too fine a fraction, or too many ups, for a thermograph below 0"));
        }
        JobScope::check();
        const Value value{leaf.number, {leaf.nimber}, leaf.ups};
        Walls walls = fromOptions(std::array{value.options(Player::Left), value.options(Player::Right)},
                                  [&](const Value& option) {
                                      return (*this)({option.number, option.ups, option.nimber.size}, depth + 1);
                                  });
        return known_.emplace_back(std::move(leaf), std::move(walls)).second;
    }

private:
    mutable std::vector<std::pair<Leaf, Walls>> known_;
};

// Both end at the foot of the mast.
std::array<std::vector<Thermograph::Corner>, 2> cornersOf(const Walls& walls, const Number& shift) {
    const Number foot = std::max(walls[0].back().from, walls[1].back().from);
    std::array<std::vector<Thermograph::Corner>, 2> corners;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const Piece& piece : walls[side]) {
            corners[side].push_back({piece.from, shift + (side == 0 ? piece.height : -piece.height)});
        }
        if (corners[side].back().temperature != foot) {
            corners[side].push_back({foot, corners[side].back().value});
        }
    }
    return corners;
}

}  // namespace

// A number only shifts a thermograph, and nimbers and ups leave it as it is.
Thermograph thermographOf(const Value& value) {
    const Value parts = value.settled();
    if (parts.forms.empty()) {
        const std::vector<Thermograph::Corner> foot{{{}, parts.number}};
        return {{foot, foot},
                parts.number,
                parts.isNumber() ? Number::fraction(-1, parts.number.denominatorShift()) : Number()};
    }
    const auto walls = cornersOf(wallsOf(*parts.forms.front().form, wallsFromZero).back(), parts.number);
    return {walls, walls[0].back().value, walls[0].back().temperature};
}

std::vector<Mast> mastsOf(const Form& form) {
    std::vector<Mast> masts;
    masts.reserve(form.nodes.size());
    for (const Walls& walls : wallsOf(form, wallsFromZero)) {
        masts.push_back({walls[0].back().height, std::max(walls[0].back().from, walls[1].back().from)});
    }
    return masts;
}

std::array<std::vector<Thermograph::Corner>, 2> wallsFromMinusOne(const Value& value) {
    const Value whole = value.canonical();
    const ColdLeaves leaves;
    return cornersOf(whole.forms.empty() ? leaves({whole.number, whole.ups, whole.nimber.size})
                                         : wallsOf(*whole.forms.front().form, leaves).back(),
                     {});
}

}  // namespace nimscope
