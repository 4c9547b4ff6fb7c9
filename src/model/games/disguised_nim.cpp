#include "model/games/disguised_nim.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace nimscope {
namespace {

constexpr std::size_t mostRows = 8;

Count nimSumOf(StateView heaps) { return std::reduce(heaps.begin(), heaps.end(), Count{0}, std::bit_xor()); }

// The rows are a run of the heaps that has the one in focus. Any others share a row.
Ledger nimSumLedger(StateView heaps, std::size_t focus, const std::function<Message(std::size_t)>& nameOf) {
    const std::size_t rows = heaps.size() > mostRows ? mostRows - 1 : heaps.size();
    const std::size_t first = focus < rows ? 0 : focus + 1 - rows;
    Explained::Terms terms;
    for (std::size_t heap = first; heap < first + rows; ++heap) {
        terms.emplace_back(nameOf(heap), heaps[heap]);
    }
    if (rows < heaps.size()) {
        terms.emplace_back(phrase("Why", "%1 others").with(heaps.size() - rows),
                           nimSumOf(heaps) ^ nimSumOf(heaps.subspan(first, rows)));
    }
    terms.emplace_back(phrase("Why", "nim-sum"), nimSumOf(heaps));
    return binaryLedger(terms);
}

}  // namespace

Value DisguisedNim::value(StateView state, const Job& /*job*/) const { return {{}, {nimSumOf(heapsOf(state))}}; }

Value DisguisedNim::valueChange(StateView state, const Move& move) const {
    const Change change = changeBy(state, move);
    return {{}, {heapsOf(state)[change.heap] ^ change.size}};
}

Explained::Argument DisguisedNim::argue(const Example& example) const {
    Step first = std::move(unmask(example.state).front());
    return {.sentences = std::move(first.sentences), .heading = std::move(first.heading)};
}

std::vector<Message> DisguisedNim::captions(StateView state, std::size_t /*cell*/, bool /*negated*/) const {
    constexpr std::size_t longest = 24;
    const State heaps = heapsOf(state);
    std::vector<Message> lines{phrase("Caption", "SG %1").with(nimSumOf(heaps))};
    if (const std::string sizes = heaps.size() <= mostRows ? fmt::format("{}", fmt::join(heaps, ", ")) : "";
        !sizes.empty() && sizes.size() <= longest) {
        lines.insert(lines.begin(), phrase("Caption", "as Nim: %1").with(userText(sizes)));
    }
    return lines;
}

std::vector<Step> DisguisedNim::stepsToValue(StateView state) const {
    std::vector<Step> steps = unmask(state);
    const State heaps = heapsOf(state);
    steps.push_back({phrase("Why", "Play it as Nim"),
                     {phrase("Why", "Write the heaps' sizes in binary, and add them without carrying: a column "
                                    "gives 1 if it has an odd number of ones.")},
                     {},
                     nimSumLedger(heaps, 0, [&](std::size_t heap) { return nameOfHeap(state, heap); })});
    return steps;
}

std::vector<Step> DisguisedNim::stepsToWinner(StateView state, const Message& mover) const {
    std::vector<Step> steps = stepsToValue(state);
    const Count sum = nimSumOf(heapsOf(state));
    steps.push_back(
        {phrase("Why", "Who wins"),
         {sum == 0
              ? phrase("Why", "The nim-sum is 0, and every move spoils that. %1 is to move, and loses.").with(mover)
              : phrase("Why", "The nim-sum %1 is not 0, so some move makes it 0. %2 is to move, and wins.")
                    .with(sum, mover)}});
    return steps;
}

Step DisguisedNim::stepAfter(StateView state, const Move& move) const {
    State heaps = heapsOf(state);
    const Change change = changeBy(state, move);
    const Count before = std::exchange(heaps[change.heap], change.size);
    const auto nameOf = [&](std::size_t heap) {
        return heap == change.heap ? phrase("Why", "the new heap") : nameOfHeap(state, heap);
    };
    return {{},
            {phrase("Why", "That turns a heap of %1 into one of %2, and leaves the nim-sum %3.")
                 .with(before, change.size, nimSumOf(heaps))},
            {},
            nimSumLedger(heaps, change.heap, nameOf)};
}

void LoweringNim::forEachMove(StateView state, Player /*player*/, const MoveVisitor& visit) const {
    for (const Lever& lever : leversOf(state)) {
        for (Count amount = 1; amount <= lever.most; ++amount) {
            visit(moveOf(Lowering{lever.from, amount}));
        }
    }
}

MoveSet LoweringNim::legalMoves(const SharedState& state, Player /*player*/, const Job& job) const {
    struct Run {
        MoveCount end;  // the moves up to here
        Count from;
    };
    const auto runs = std::make_shared<std::vector<Run>>(1, Run{0, 0});
    for (const Lever& lever : leversOf(*state)) {
        runs->push_back({runs->back().end + lever.most, lever.from});
    }
    return {1, [runs](std::size_t) { return runs->back().end; },
            [runs](std::size_t, MoveCount index) {
                const auto run = std::ranges::upper_bound(*runs, index, {}, &Run::end);
                return moveOf(Lowering{run->from, static_cast<Count>(index - std::prev(run)->end) + 1});
            },
            job};
}

MoveSet LoweringNim::movesChangingValueBy(const SharedState& state, Nimber change, const Job& /*job*/) const {
    const State heaps = heapsOf(*state);
    std::vector<Move> moves;
    for (const Lever& lever : leversOf(*state)) {
        const Wide rise = Wide{heaps[lever.heap] ^ change.size} - heaps[lever.heap];
        if (const Wide amount = lever.raises ? rise : -rise; amount > 0 && amount <= lever.most) {
            moves.push_back(moveOf(Lowering{lever.from, static_cast<Count>(amount)}));
        }
    }
    return MoveSet::fromList(1, std::move(moves));
}

DisguisedNim::Change LoweringNim::changeBy(StateView state, const Move& move) const {
    const auto [from, amount] = loweringOf(move);
    const std::vector<Lever> levers = leversOf(state);
    const Lever& lever = *std::ranges::lower_bound(levers, from, {}, &Lever::from);
    const Count size = heapsOf(state)[lever.heap];
    return {lever.heap, lever.raises ? size + amount : size - amount};
}

}  // namespace nimscope
