#include "app/boards/spot_picker.h"
#include "figures/boards/tree/tree_spots.h"

namespace nimscope {
namespace {

class TreeEditor final : public CellEditor {
public:
    using CellEditor::CellEditor;

    void click(const Hit& hit) override {
        if (hit.part == Hit::Part::Spot) {
            const TreeSpots spots(*gameOf(hit.cell).state);
            hit.spot < spots.edges() ? recolour(hit.cell, hit.spot) : grow(hit.cell, spots.edgeOf(hit.spot));
        }
    }

    [[nodiscard]] std::vector<Command> commandsAt(CellRef cell) override {
        std::vector<Command> commands{
            {CellEditor::tr("Grow an edge from the ground"), Qt::Key_G, [=, this] { grow(cell, {}); }}};
        if (const std::optional<std::size_t> edge = view().keyboard().spot()) {
            commands.push_back(
                {CellEditor::tr("Grow an edge from this one"), Qt::Key_A, [=, this] { grow(cell, edge); }});
            commands.push_back(
                {CellEditor::tr("Recolour this edge"), Qt::Key_Return, [=, this] { recolour(cell, *edge); }});
            commands.push_back({CellEditor::tr("Remove this edge"), Qt::Key_Backspace, [=, this] {
                                    edit({CellEditor::tr("Remove an edge")}, cell,
                                         [&](const State& tree) { return withoutBranch(tree, *edge); });
                                }});
        }
        return commands;
    }

private:
    void recolour(CellRef cell, std::size_t edge) {
        edit({CellEditor::tr("Recolour an edge")}, cell,
             [&](const State& tree) { return withNextColour(tree, edge); });
    }

    void grow(CellRef cell, std::optional<std::size_t> below) {
        const std::size_t grown = below ? endOfBranch(*gameOf(cell).state, *below) : gameOf(cell).state->size();
        if (edit({CellEditor::tr("Grow an edge")}, cell,
                 [&](const State& tree) { return withNewEdge(tree, below); })) {
            view().keyboard().setSpot(grown);
        }
    }
};

class TreePicker final : public SpotPicker {
public:
    using SpotPicker::SpotPicker;

    bool press(CellRef cell, const QKeyEvent& key) override {
        if (isDigit(key)) {
            view().askForCount(
                {.name = MovePicker::tr("edge"), .initial = key.text(), .take = [this, cell](Count typed) {
                     match().attempt({cell.component, cutting(typed - 1)});
                 }});
        }
        return true;
    }

    [[nodiscard]] QString prompt(CellRef /*cell*/) const override {
        return MovePicker::tr("%1: click an edge to cut, or type its number");
    }
};

}  // namespace

template <>
Controls makeControls<Tree>() {
    return controlsOf<TreeEditor, TreePicker>;
}

}  // namespace nimscope
