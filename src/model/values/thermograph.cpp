#include "model/values/thermograph.h"

#include <algorithm>

#include "model/support/job.h"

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
    Number t;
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

std::array<Wall, 2> wallsOf(const Form& form) {
    std::vector<std::array<Wall, 2>> walls;
    walls.reserve(form.nodes.size());
    for (const Form::Node& node : form.nodes) {
        if (walls.size() % 256 == 255) {
            JobScope::check();
        }
        if (node.isLeaf()) {
            walls.push_back({Wall{{{}, node.leaf.number, false}}, Wall{{{}, -node.leaf.number, false}}});
            continue;
        }
        std::array<Wall, 2> scaffolds;
        for (std::size_t side = 0; side < 2; ++side) {
            for (const std::uint32_t option : node.options[side]) {
                Wall wall = taxed(walls[option][1 - side]);
                scaffolds[side] = scaffolds[side].empty() ? std::move(wall) : higherOf(scaffolds[side], wall);
            }
        }
        walls.push_back(withMast(scaffolds));
    }
    return walls.back();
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
    const std::array<Wall, 2> walls = wallsOf(*parts.forms.front().form);
    Thermograph graph{
        {}, parts.number + walls[0].back().height, std::max(walls[0].back().from, walls[1].back().from)};
    for (std::size_t side = 0; side < 2; ++side) {
        for (const Piece& piece : walls[side]) {
            graph.walls[side].push_back({piece.from, parts.number + (side == 0 ? piece.height : -piece.height)});
        }
        if (walls[side].back().from != graph.temperature) {
            graph.walls[side].push_back({graph.temperature, graph.mean});
        }
    }
    return graph;
}

}  // namespace nimscope
