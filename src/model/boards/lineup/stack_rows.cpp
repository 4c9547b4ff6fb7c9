#include "model/boards/lineup/stack_rows.h"

#include <algorithm>

#include "model/boards/lineup/group_moves.h"

namespace nimscope {
namespace {

Message tooManyHeaps() {
    return phrase("Moore", "Moore's Nim can have at most %1 heaps").with(HeapGroup::mostHeaps);
}

}  // namespace

State StackRow::withCountSet(State state, std::size_t index, Count count) const {
    if (count > limits::count) {
        throw pastLimit(countTooLarge());
    }
    state[index] = count;
    return state;
}

State StackRow::withNewStack(State state, std::size_t before) const {
    if (state.size() == limits::cells) {
        throw pastLimit(tooManyCells());
    }
    state.insert(state.begin() + static_cast<std::ptrdiff_t>(before), 0);
    return state;
}

State Stairs::takenBy(StateView stairs, const Move& move) const {
    State taken(stairs.size());
    taken[loweringOf(move).from] = loweringOf(move).amount;
    return taken;
}

Move Stairs::moveTaking(StateView /*stairs*/, StateView taken) const {
    const auto most = std::ranges::max_element(taken);
    return moveOf(Lowering{static_cast<Count>(most - taken.begin()), *most});
}

void HeapGroup::read(Scanner& scanner, State& heaps) const {
    const Scanner start = scanner.here();
    Counts::read(scanner, heaps);
    if (heaps.size() > mostHeaps) {
        start.fail(tooManyHeaps(), scanner.offset() - start.offset(), Error::Kind::Limit);
    }
}

State HeapGroup::takenBy(StateView heaps, const Move& move) const {
    State taken = GroupMoves(heaps, inMove_).leftBy(move);
    std::ranges::transform(heaps, taken, taken.begin(), std::minus());
    return taken;
}

Move HeapGroup::moveTaking(StateView heaps, StateView taken) const {
    State left(heaps.size());
    std::ranges::transform(heaps, taken, left.begin(), std::minus());
    return GroupMoves(heaps, inMove_).moveLeaving(left);
}

State HeapGroup::withNewStack(State heaps, std::size_t before) const {
    if (heaps.size() == mostHeaps) {
        throw pastLimit(tooManyHeaps());
    }
    return StackRow::withNewStack(std::move(heaps), before);
}

void CappedHeap::read(Scanner& scanner, State& state) const {
    state = fresh(scanner.readCount());
    if (scanner.accept(U',')) {
        state[1] = scanner.readCount();
    }
}

void CappedHeap::write(StateView state, std::string_view lead, std::string& text) const {
    Counts::write(std::ranges::equal(state, fresh(state[0])) ? state.first(1) : state, lead, text);
}

State CappedHeap::withCountSet(State state, std::size_t index, Count count) const {
    const bool staysFresh = index == 0 && state == fresh(state[0]);
    state = StackRow::withCountSet(std::move(state), index, count);
    return staysFresh ? fresh(count) : state;
}

}  // namespace nimscope
