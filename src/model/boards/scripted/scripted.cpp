#include "model/boards/scripted/scripted.h"

#include <algorithm>

namespace nimscope {
namespace {

using Kind = StateType::Kind;

constexpr std::size_t header = 2;  // the length and the lead

BoardKind::Cells cellsFor(const Scripted::Setup& setup) {
    const StateType& type = setup.state;
    if (!type.isCounts() || setup.scored) {
        return {.name = phrase("Notation", "state %1"), .typed = false, .varying = true};
    }
    BoardKind::Cells cells{type.names.size() == 1 ? phrase("Notation", "heap %1") : phrase("Notation", "state %1"),
                           type.names.size()};
    std::ranges::transform(type.names, std::back_inserter(cells.counts), userText);
    return cells;
}

// Several numbers are as many states, if a state is one count.
std::vector<Items> statesIn(const Items& items, const StateType& type, const Scanner& start, std::size_t length) {
    if (!type.isCounts() || items.size() == type.names.size()) {
        return {items};
    }
    if (type.names.size() > 1) {
        start.fail(phrase("Script", "this game has %1 counts, not %2").with(type.names.size(), items.size()),
                   length);
    }
    std::vector<Items> states;
    std::ranges::transform(items, std::back_inserter(states), [](Item count) { return Items{count}; });
    return states;
}

}  // namespace

Scripted::Scripted(Setup setup) : Counts(cellsFor(setup)), setup_(std::move(setup)) {}

ItemsView Scripted::wholeOf(StateView state, std::size_t cell) const {
    const StateView counts = cellOf(state, cell).subspan(cells().varying ? header : 0);
    return {reinterpret_cast<const Item*>(counts.data()), counts.size()};
}

Item Scripted::leadOf(StateView state, std::size_t cell) const {
    return cells().varying ? static_cast<Item>(cellOf(state, cell)[1]) : 0;
}

State Scripted::cellWith(ItemsView items, Wide lead, ItemsView extras) const {
    constexpr auto most = static_cast<Item>(limits::count);
    if (items.size() > limits::scriptItems) {
        throw pastLimit(tooManyItems());
    }
    if (lead > most || lead < -most ||
        std::ranges::any_of(items, [](Item item) { return item > most || item < -most; })) {
        throw pastLimit(countTooLarge());
    }
    if (!setup_.negatives && std::ranges::any_of(items, [](Item item) { return item < 0; })) {
        throw badInput(phrase("Script", "a count of this game cannot be below 0"));
    }
    State cell =
        cells().varying ? State{header + items.size() + type().extras(), static_cast<Count>(lead)} : State();
    const auto first = cell.insert(cell.end(), items.begin(), items.end());
    if (type().kind == Kind::Multiset) {
        std::ranges::sort(first, cell.end(), {}, [](Count count) { return static_cast<Item>(count); });
    }
    const std::size_t size = cell.size() + type().extras();
    cell.insert(cell.end(), extras.begin(), extras.end());
    cell.resize(size);
    return cell;
}

State Scripted::withItems(StateView state, std::size_t cell, ItemsView items) const {
    return withCellReplaced(state, cell,
                            cellWith(items, leadOf(state, cell), type().extrasIn(wholeOf(state, cell))));
}

bool Scripted::isToldByLength() const {
    return setup_.typed && setup_.typed->isCounts() && type().isCounts() && type().names.size() > 1 &&
           setup_.typed->names.size() != type().names.size();
}

// "3x4" is a grid of blank squares.
std::optional<Items> Scripted::readSize(Scanner& scanner) const {
    Scanner ahead = scanner;
    const std::string rows = ahead.readDigits();
    if (rows.empty() || !(ahead.accept(U'x') || ahead.accept(U'X') || ahead.accept(U'×')) || !ahead.atDigit()) {
        return std::nullopt;
    }
    const Count columns = ahead.readCount();
    if (rows.size() > 5 || Wide{std::stoi(rows)} * (columns + 1) > limits::scriptItems) {
        scanner.here().fail(tooManyItems(), rows.size(), Error::Kind::Limit);
    }
    scanner = ahead;
    Items grid;
    for (int row = std::stoi(rows); row > 0; --row) {
        grid.insert(grid.end(), columns, setup_.letters.front());
        grid.push_back(rowEnd);
    }
    return grid;
}

void Scripted::readExtras(Scanner& scanner, Items& items) const {
    const bool given = scanner.accept(U';');
    for (std::size_t extra = 0; extra < type().extras(); ++extra) {
        if (given && extra > 0) {
            scanner.expect(U',');
        }
        items.push_back(given ? readItem(scanner) : 0);
    }
}

std::vector<Items> Scripted::readStates(Scanner& scanner) const {
    const bool started = !setup_.typed || scanner.accept(U'=');
    const StateType& expected = started ? type() : *setup_.typed;
    const Scanner start = scanner.here();
    std::optional<Items> items = expected.kind == Kind::Grid ? readSize(scanner) : std::nullopt;
    if (!items) {
        items = readItems(scanner, expected.kind, setup_.strays);
    }
    if (started && type().extras() > 0) {
        readExtras(scanner, *items);
    }
    const std::size_t length = scanner.offset() - start.offset();
    if (started || (isToldByLength() && items->size() == type().names.size())) {
        return statesIn(*items, type(), start, length);
    }
    if (isToldByLength() && items->size() != expected.names.size()) {
        start.fail(phrase("Script", "this game takes %1 counts at its start, or the %2 of a state, but not %3")
                       .with(expected.names.size(), type().names.size(), items->size()),
                   length);
    }
    std::vector<Items> states = statesIn(*items, expected, start, length);
    try {
        std::ranges::transform(states, states.begin(), setup_.start);
    } catch (const Error& error) {
        start.fail(error.cause(), length, error.kind());
    }
    return states;
}

void Scripted::read(Scanner& scanner, State& state) const {
    if (!setup_.negatives) {
        return Counts::read(scanner, state);
    }
    const std::vector<Items> states = readStates(scanner);
    Item lead = setup_.scored && scanner.accept(U';') ? readItem(scanner) : 0;
    for (const Items& items : states) {
        const State cell = cellWithWhole(items, std::exchange(lead, 0));
        state.insert(state.end(), cell.begin(), cell.end());
    }
}

void Scripted::write(StateView state, std::string_view lead, std::string& text) const {
    while (!state.empty()) {
        const StateView term = isTermPerCell() ? cellOf(state, 0) : state;
        const ItemsView items =
            isTermPerCell() ? itemsOf(term, 0) : ItemsView(itemsOf(term, 0).data(), term.size());
        text += lead;
        text += setup_.typed && !isToldByLength() ? "=" : "";
        text += spellItems(items, type().kind, setup_.strays);
        text += type().extras() > 0 ? ';' + spellItems(type().extrasIn(wholeOf(term, 0)), Kind::List) : "";
        text += leadOf(term, 0) != 0 ? ';' + std::to_string(leadOf(term, 0)) + ')' : ")";
        state = state.subspan(term.size());
    }
}

}  // namespace nimscope
