#include "app/boards/scripted/item_editors.h"
#include "model/boards/scripted/item_edits.h"

namespace nimscope {
namespace {

// A grid's side 0 is its rows, and side 1 its columns. A word has only its length.
class LetterEditor final : public ItemEditor {
public:
    using ItemEditor::ItemEditor;

    void click(const Hit& hit) override {
        if (hit.part == Hit::Part::Spot) {
            change(hit.cell, hit.spot);
        } else if (hit.part == Hit::Part::Number) {
            askForCount(sizeOf(hit.cell)[hit.counter], {},
                        [=, this](Count typed) { resize(hit.cell, hit.counter, typed); });
        }
    }

    // The two squares swap what they hold.
    void drop(const Hit& from, const Hit& to) override {
        if (from.part != Hit::Part::Spot || to.part != Hit::Part::Spot || to.cell != from.cell) {
            return;
        }
        if (to.spot == from.spot) {
            click(from);
        } else if (!isEnd(from.cell, from.spot) && !isEnd(to.cell, to.spot)) {
            editItems({CellEditor::tr("Move a piece")}, from.cell,
                      [&](Items& items) { std::swap(items[from.spot], items[to.spot]); });
        }
    }

    void step(CellRef cell, std::size_t side, int steps, int gesture) override {
        resize(cell, side, stepped(sizeOf(cell)[side], steps), gesture);
    }

    [[nodiscard]] std::vector<Command> commandsAt(CellRef cell) override {
        const std::size_t spot = view().keyboard().spot().value_or(0);
        std::vector<Command> commands{
            {CellEditor::tr("Change this letter"), Qt::Key_Return, [=, this] { change(cell, spot); }},
            {CellEditor::tr("Insert a letter here"), Qt::Key_Insert,
             [=, this] { insert(cell, spot, blankOf(cell)); }}};
        if (!itemsOf(cell).empty()) {
            commands.push_back(
                {CellEditor::tr("Remove this letter"), Qt::Key_Delete, [=, this] { remove(cell, spot); }});
        }
        if (isGrid(cell)) {
            addLineCommands(cell, gridPlaceOf(itemsOf(cell), spot), commands);
        }
        return commands;
    }

    // Until the keyboard is in use on the board, letters that the game does not have stay the window's shortcuts.
    [[nodiscard]] bool takesAsText(CellRef cell, const QKeyEvent& key) const override {
        const std::optional<char> letter = letterOf(key);
        return letter && (view().keyboard().showsSpot() || lettersOf(cell).find(*letter) != std::string::npos);
    }

    [[nodiscard]] std::function<void()> actionOf(CellRef cell, const QKeyEvent& key) override {
        const std::size_t spot = view().keyboard().spot().value_or(0);
        if (const std::optional<char> letter = letterOf(key)) {
            return [=, this] { type(cell, spot, *letter); };
        }
        if (key.key() == Qt::Key_Backspace) {
            return [=, this] { rubOut(cell, spot); };
        }
        const std::vector<Command> commands = commandsAt(cell);
        const auto command = std::ranges::find_if(commands, [&](const Command& one) {
            return one.key == (isEnter(key) ? Qt::Key_Return : key.key()) &&
                   one.modifiers == (key.modifiers() & Qt::ShiftModifier);
        });
        return command != commands.end() ? command->run : nullptr;
    }

private:
    [[nodiscard]] static std::optional<char> letterOf(const QKeyEvent& key) {
        const bool plain = !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
        return plain && key.text().size() == 1 && isLetterItem(key.text().front().unicode()) && !isEnter(key)
                   ? std::optional(key.text().front().toLatin1())
                   : std::nullopt;
    }

    [[nodiscard]] bool isGrid(CellRef cell) const { return boardOf(cell).type().kind == StateType::Kind::Grid; }
    [[nodiscard]] const std::string& lettersOf(CellRef cell) const { return boardOf(cell).setup().letters; }
    [[nodiscard]] Item blankOf(CellRef cell) const { return lettersOf(cell).front(); }
    [[nodiscard]] bool isEnd(CellRef cell, std::size_t spot) const {
        return spot >= itemsOf(cell).size() || itemsOf(cell)[spot] == rowEnd;
    }
    [[nodiscard]] std::array<std::size_t, 2> sizeOf(CellRef cell) const {
        return isGrid(cell) ? sidesOf(itemsOf(cell)) : std::array<std::size_t, 2>{itemsOf(cell).size(), 0};
    }

    void addLineCommands(CellRef cell, GridPlace at, std::vector<Command>& commands) {
        const auto add = [&](const QString& name, Qt::Key key, const std::function<Items(ItemsView)>& change) {
            const auto run = [=, this] {
                if (editItems({name}, cell, [&](Items& grid) { grid = change(grid); })) {
                    view().keyboard().setSpot(placeNear(itemsOf(cell), at));
                }
            };
            commands.push_back({name, key, run, Qt::ShiftModifier});
        };
        const Item blank = blankOf(cell);
        add(CellEditor::tr("Add a row below"), Qt::Key_Down,
            [=](ItemsView grid) { return withNewRow(grid, at.row, blank); });
        add(CellEditor::tr("Add a column to the right"), Qt::Key_Right,
            [=](ItemsView grid) { return withNewColumn(grid, at.column, blank); });
        add(CellEditor::tr("Remove this row"), Qt::Key_Up,
            [=](ItemsView grid) { return withoutRow(grid, at.row); });
        add(CellEditor::tr("Remove this column"), Qt::Key_Left,
            [=](ItemsView grid) { return withoutColumn(grid, at.column); });
    }

    // A letter that the script does not name is followed by the first that it does.
    void change(CellRef cell, std::size_t spot) {
        if (isEnd(cell, spot)) {
            insert(cell, spot, blankOf(cell));
            return;
        }
        const std::string& letters = lettersOf(cell);
        editItems({CellEditor::tr("Change a letter")}, cell, [&](Items& items) {
            const std::size_t next = (letters.find(static_cast<char>(items[spot])) + 1) % letters.size();
            items[spot] = static_cast<unsigned char>(letters[next]);
        });
    }

    bool insert(CellRef cell, std::size_t spot, Item letter) {
        return editItems({CellEditor::tr("Insert")}, cell, [&](Items& items) {
            if (isGrid(cell) && items.empty()) {
                items.push_back(rowEnd);
            }
            items.insert(items.begin() + static_cast<std::ptrdiff_t>(spot), letter);
        });
    }

    // An empty row goes as a letter does.
    void remove(CellRef cell, std::size_t spot) {
        if (spot < itemsOf(cell).size() && (!isEnd(cell, spot) || gridPlaceOf(itemsOf(cell), spot).column == 0)) {
            editItems({CellEditor::tr("Remove")}, cell,
                      [&](Items& items) { items.erase(items.begin() + static_cast<std::ptrdiff_t>(spot)); });
        }
    }

    void rubOut(CellRef cell, std::size_t spot) {
        if (spot > 0 && !isEnd(cell, spot - 1)) {
            remove(cell, spot - 1);
            moveCursor(cell, spot - 1);
        }
    }

    // Typing goes on to the next square. It lengthens a row only if it began at that row's end.
    void type(CellRef cell, std::size_t spot, unsigned char letter) {
        const bool appends = isEnd(cell, spot);
        if (appends ? insert(cell, spot, letter)
                    : editItems({CellEditor::tr("Change a letter")}, cell,
                                [&](Items& items) { items[spot] = letter; })) {
            const bool wraps = !appends && isEnd(cell, spot + 1) && spot + 2 < itemsOf(cell).size();
            moveCursor(cell, spot + (wraps ? 2 : 1));
        }
    }

    void moveCursor(CellRef cell, std::size_t spot) {
        view().keyboard().follow({.cell = cell, .at = {}}, true);
        view().keyboard().setSpot(spot);
    }

    void resize(CellRef cell, std::size_t side, Count length, int gesture = 0) {
        std::array size = sizeOf(cell);
        size[side] = length;
        editItems({CellEditor::tr("Resize a board"), gesture}, cell, [&](Items& items) {
            items = isGrid(cell) ? resizedGrid(items, size[0], size[1], blankOf(cell))
                                 : resizedWord(items, length, blankOf(cell));
        });
    }
};

}  // namespace

std::unique_ptr<CellEditor> makeLetterEditor(Study& study, BoardView& view) {
    return std::make_unique<LetterEditor>(study, view);
}

}  // namespace nimscope
