#pragma once

#include "model/boards/graph/graph_state.h"
#include "model/boards/grid/bit_grid.h"
#include "model/solve/search/searched_ruleset.h"
#include "model/values/form_table.h"

// The search that games on graphs share. It works on one connected part at a time, with a bit for each vertex or
// edge. Its work answers to the thread's JobScope.
namespace nimscope::graphs {

using Bits = DoubleWord;
inline constexpr std::size_t partBits = 128;
// What is left of a part. Each game says what the two words mean.
using Remains = std::array<Bits, 2>;

struct RemainsHash {
    [[nodiscard]] std::size_t operator()(const Remains& remains) const {
        std::size_t hash = 0;
        for (const Bits word : remains) {
            hash = WordHash()(hash + static_cast<std::uint64_t>(word));
            hash = WordHash()(hash + static_cast<std::uint64_t>(word >> 64U));
        }
        return hash;
    }
};
using Memo = tsl::robin_map<Remains, FormId, RemainsHash>;

// Stores a result, and counts the memo against the budget.
void remember(Memo& memo, const Remains& remains, FormId value, FormTable& table);

[[nodiscard]] constexpr Bits bitOf(std::size_t index) { return Bits{1} << index; }

void forEachIndex(Bits bits, const auto& visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(static_cast<std::size_t>(lowestBit(bits)));
    }
}

// Returns all that can be reached from `start`, if `next` gives the bits that are one step from an index.
[[nodiscard]] Bits spread(Bits start, const auto& next) {
    Bits reached = start;
    for (Bits fresh = start; fresh != 0;) {
        const Bits found = next(static_cast<std::size_t>(lowestBit(fresh))) & ~reached;
        fresh = (fresh & (fresh - 1)) | found;
        reached |= found;
    }
    return reached;
}

void forEachConnected(Bits bits, const auto& next, const auto& visit) {
    while (bits != 0) {
        const Bits part = spread(bits & -bits, next);
        bits ^= part;
        visit(part);
    }
}

// Some vertices of a graph, numbered afresh.
struct Part {
    std::vector<std::size_t> vertices;  // in rising order
    std::vector<Bits> neighbours;

    // Throws Error if the vertices are too many.
    Part(std::vector<std::size_t> chosen, const Adjacency& adjacency);

    [[nodiscard]] std::optional<std::size_t> indexOf(std::size_t vertex) const;
};

// Returns the connected parts that the chosen vertices make among themselves.
[[nodiscard]] std::vector<Part> partsOf(const Adjacency& adjacency, std::vector<bool> chosen);

// Adds up the parts of a graph, and what each move does to its part.
class Tally {
public:
    [[nodiscard]] FormTable& table() { return table_; }

    void addPart(FormId value);
    // The move leaves this value of the part that was added last.
    void addMove(Player player, const Move& move, FormId leaves);
    [[nodiscard]] SearchedRuleset::Evaluation total() &&;

private:
    FormTable table_;
    SearchedRuleset::Evaluation evaluation_;
    ValueSum sum_;
    Value part_;
};

// `Rules` has the constant `impartial` and two functions:
//
//   forEachPiece(remains, visit)            calls `visit` with each independent piece
//   forEachOption(remains, player, visit)   calls `visit` with what each move leaves
//
// It may add shortcut(piece, search), which returns the value of a piece that needs no look at its options.
// Each move must clear a bit, so the recursion is shallow.
template <typename Rules>
class PartSearch {
public:
    PartSearch(const Rules& rules, FormTable& table) : rules_(rules), table_(table) {}

    FormId valueOf(const Remains& remains) {
        const std::uint32_t sum = sumOf(remains);
        return Rules::impartial ? table_.leaf(Leaf{{}, 0, sum}) : sum;
    }

private:
    // In an impartial game, these three return an SG value in the place of a form.
    std::uint32_t sumOf(const Remains& remains) {
        std::uint32_t sum = 0;
        rules_.forEachPiece(remains, [&](const Remains& piece) {
            const std::uint32_t value = pieceValue(piece);
            sum = Rules::impartial || sum == FormTable::zero ? sum ^ value : table_.add(sum, value);
        });
        return sum;
    }

    std::uint32_t pieceValue(const Remains& piece) {
        table_.tick();
        if (const auto known = memo_.find(piece); known != memo_.end()) {
            return known->second;
        }
        std::optional<FormId> value;
        if constexpr (requires { &Rules::shortcut; }) {
            value = rules_.shortcut(piece, *this);
        }
        value = value ? *value : solve(piece);
        remember(memo_, piece, *value, table_);
        return *value;
    }

    std::uint32_t solve(const Remains& piece) {
        if constexpr (Rules::impartial) {
            Bits seen = 0;  // An option lasts fewer than 128 moves, so its SG value is less than that.
            rules_.forEachOption(piece, Player::Left, [&](const Remains& option) { seen |= bitOf(sumOf(option)); });
            return static_cast<std::uint32_t>(lowestBit(~seen));
        } else {
            std::array<std::vector<FormId>, 2> sides;
            for (const Player player : bothPlayers) {
                rules_.forEachOption(
                    piece, player, [&](const Remains& option) { sides[indexOf(player)].push_back(sumOf(option)); });
            }
            return table_.make(sides[0], sides[1]);
        }
    }

    const Rules& rules_;
    FormTable& table_;
    Memo memo_;
};

}  // namespace nimscope::graphs
