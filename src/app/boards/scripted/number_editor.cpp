#include "app/boards/scripted/item_editors.h"

namespace nimscope {
namespace {

// In a list, it is items that are added and removed. Among counts it is whole states, as heaps and bags are.
class NumberEditor final : public ItemEditor {
public:
    using ItemEditor::ItemEditor;

    void click(const Hit& hit) override {
        if (hit.part == Hit::Part::Number) {
            type(hit.cell, {});
        } else if (hit.part == Hit::Part::Append) {
            isList(hit.cell) ? insertItem(hit.cell, itemsOf(hit.cell).size()) : insertState(hit.cell, 1);
        }
    }

    // Carries one counter to another pile.
    void drop(const Hit& from, const Hit& to) override {
        if (!from.piece || to.part != Hit::Part::Card || itemsOf(to.cell).empty()) {
            return;
        }
        edit({CellEditor::tr("Move a piece")}, from.cell, [&](const State& state) {
            const Item piece = itemsOf(from.cell)[from.counter] < 0 ? -1 : 1;
            std::map<std::size_t, Items> changed;
            for (const Hit* end : {&from, &to}) {
                const ItemsView items = itemsOf(end->cell);
                changed.try_emplace(end->cell.cell, items.begin(), items.end()).first->second[end->counter] +=
                    end == &from ? -piece : piece;
            }
            State moved = state;
            for (const auto& [cell, items] : changed) {
                moved = boardOf(from.cell).withItems(moved, cell, items);
            }
            return moved;
        });
    }

    void step(CellRef cell, std::size_t place, int steps, int gesture) override {
        if (place < itemsOf(cell).size()) {
            const Item number = itemsOf(cell)[place] + steps;
            set(cell, place, boardOf(cell).setup().negatives ? number : std::max<Item>(number, 0), gesture);
        }
    }

    [[nodiscard]] std::vector<Command> commandsAt(CellRef cell) override {
        const std::size_t place = view().keyboard().counter();
        if (itemsOf(cell).empty()) {
            return {{CellEditor::tr("Add an item"), Qt::Key_A, [=, this] { insertItem(cell, 0); }}};
        }
        std::vector<Command> commands{
            {CellEditor::tr("Type a count"), Qt::Key_F2, [=, this] { type(cell, {}); }},
            {CellEditor::tr("Insert before"), Qt::Key_Insert,
             [=, this] { isList(cell) ? insertItem(cell, place) : insertState(cell, 0); }},
            {CellEditor::tr("Add after"), Qt::Key_A,
             [=, this] { isList(cell) ? insertItem(cell, place + 1) : insertState(cell, 1); }}};
        if (isList(cell)) {
            commands.push_back(
                {CellEditor::tr("Remove this item"), Qt::Key_Delete, [=, this] { removeItem(cell, place); }});
        }
        return commands;
    }

    [[nodiscard]] std::function<void()> actionOf(CellRef cell, const QKeyEvent& key) override {
        if (auto action = actionOnCount(cell, key, [=, this](const QString& digits) { type(cell, digits); })) {
            return action;
        }
        if (key.key() == Qt::Key_I || key.key() == Qt::Key_Insert) {
            const Qt::Key command = itemsOf(cell).empty() ? Qt::Key_A : Qt::Key_Insert;
            return CellEditor::actionOf(cell, QKeyEvent(QEvent::KeyPress, command, Qt::NoModifier));
        }
        return CellEditor::actionOf(cell, key);
    }

private:
    [[nodiscard]] bool isList(CellRef cell) const { return boardOf(cell).type().isList(); }

    // A multiset sorts itself, and the cursor goes with the item.
    void follow(CellRef cell, std::size_t place, Item number) {
        const ItemsView items = itemsOf(cell);
        if (items[place] != number) {
            place = static_cast<std::size_t>(std::ranges::find(items, number) - items.begin());
        }
        view().keyboard().select(study().position().slotOf(cell), place);
    }

    void set(CellRef cell, std::size_t place, Item number, int gesture = 0) {
        if (editItems({CellEditor::tr("Change a count"), gesture}, cell,
                      [&](Items& items) { items[place] = number; })) {
            follow(cell, place, number);
        }
    }

    void type(CellRef cell, const QString& digits) {
        if (itemsOf(cell).empty()) {
            insertItem(cell, 0);
        }
        const std::size_t place = view().keyboard().counter();
        view().askForCount({.name = CellEditor::tr("count"),
                            .initial = digits.isEmpty() ? QString::number(itemsOf(cell)[place]) : digits,
                            .selectAll = digits.isEmpty(),
                            .takenOnLeaving = true,
                            .negatives = boardOf(cell).setup().negatives,
                            .take = [=, this](Count typed) { set(cell, place, static_cast<Item>(typed)); }});
    }

    // In a multiset the new item is like its neighbour, so that it stays where it was put.
    void insertItem(CellRef cell, std::size_t place) {
        const ItemsView old = itemsOf(cell);
        const bool sorted = boardOf(cell).type().kind == StateType::Kind::Multiset && !old.empty();
        const Item number = sorted ? old[std::max<std::size_t>(place, 1) - 1] : 1;
        if (editItems({CellEditor::tr("Insert")}, cell, [&](Items& items) {
                items.insert(items.begin() + static_cast<std::ptrdiff_t>(place), number);
            })) {
            follow(cell, place, number);
        }
    }

    void removeItem(CellRef cell, std::size_t place) {
        editItems({CellEditor::tr("Remove")}, cell,
                  [&](Items& items) { items.erase(items.begin() + static_cast<std::ptrdiff_t>(place)); });
    }

    // `offset` is 0 for before the cell, and 1 for after it.
    void insertState(CellRef cell, std::size_t offset) {
        const Scripted& board = boardOf(cell);
        if (edit({CellEditor::tr("Insert")}, cell, [&](const State& state) {
                const StateView old = board.cellOf(state, cell.cell);
                State both = board.cellWith(Items(board.type().names.size()));
                both.insert(offset == 0 ? both.end() : both.begin(), old.begin(), old.end());
                return board.withCellReplaced(state, cell.cell, both);
            })) {
            study().selectCell({cell.component, cell.cell + offset});
        }
    }
};

}  // namespace

std::unique_ptr<CellEditor> makeNumberEditor(Study& study, BoardView& view) {
    return std::make_unique<NumberEditor>(study, view);
}

}  // namespace nimscope
