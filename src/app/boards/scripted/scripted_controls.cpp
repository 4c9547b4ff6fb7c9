#include "app/boards/scripted/change_picker.h"
#include "app/boards/scripted/item_editors.h"

namespace nimscope {
namespace {

// Hands each edit to the editor of numbers or to that of letters.
class ScriptedEditor final : public ItemEditor {
public:
    ScriptedEditor(Study& study, BoardView& view)
        : ItemEditor(study, view),
          numbers_(makeNumberEditor(study, view)),
          letters_(makeLetterEditor(study, view)) {}

    void click(const Hit& hit) override { editorOf(hit.cell).click(hit); }
    void drop(const Hit& from, const Hit& to) override { editorOf(from.cell).drop(from, to); }
    void step(CellRef cell, std::size_t counter, int steps, int gesture) override {
        editorOf(cell).step(cell, counter, steps, gesture);
    }
    [[nodiscard]] std::vector<Command> commandsAt(CellRef cell) override { return editorOf(cell).commandsAt(cell); }
    [[nodiscard]] bool takesAsText(CellRef cell, const QKeyEvent& key) const override {
        return editorOf(cell).takesAsText(cell, key);
    }
    [[nodiscard]] std::function<void()> actionOf(CellRef cell, const QKeyEvent& key) override {
        return editorOf(cell).actionOf(cell, key);
    }

private:
    [[nodiscard]] CellEditor& editorOf(CellRef cell) const {
        return boardOf(cell).type().hasLetters() ? *letters_ : *numbers_;
    }

    std::unique_ptr<CellEditor> numbers_;
    std::unique_ptr<CellEditor> letters_;
};

}  // namespace

template <>
Controls makeControls<Scripted>() {
    return controlsOf<ScriptedEditor, ChangePicker>;
}

}  // namespace nimscope
