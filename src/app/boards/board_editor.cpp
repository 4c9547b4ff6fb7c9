#include <QElapsedTimer>

#include "app/boards/board_controls.h"

namespace nimscope {
namespace {

// The board as an editor: it removes cells, and passes all else to the editor for that kind of cell.
class BoardEditor final : public BoardInput {
    Q_DECLARE_TR_FUNCTIONS(nimscope::BoardEditor)

public:
    BoardEditor(Study& study, BoardView& view)
        : study_(study),
          view_(view),
          editors_(AllKinds::table<std::unique_ptr<CellEditor>>(
              [&]<typename Kind>(std::type_identity<Kind>) { return makeControls<Kind>().editor(study, view); })) {}

    void click(const Hit& hit) override {
        using enum Hit::Part;
        if (hit.part == Minus || hit.part == Plus) {
            editorFor(hit.cell).step(hit.cell, hit.counter, hit.part == Plus ? 1 : -1, 0);
        } else if (hit.part == Remove) {
            remove(hit.cell);
        } else {
            editorFor(hit.cell).click(hit);
        }
    }

    void drop(const Hit& from, const Hit& to) override {
        if (to.part != Hit::Part::Nothing && to.cell.component == from.cell.component) {
            editorFor(from.cell).drop(from, to);
        } else {
            cancel();
        }
    }

    void drag(const Hit& from, const Hit& to) override { editorFor(from.cell).drag(from, to); }

    void hover(const Hit& hit) override {
        for (const auto& [kind, editor] : editors_) {
            editor->hover(hit);
        }
    }

    [[nodiscard]] bool isMidMove() const override {
        return std::ranges::any_of(editors_, [](const auto& entry) { return entry.second->isMidEdit(); });
    }

    void cancel() override {
        for (const auto& [kind, editor] : editors_) {
            editor->cancel();
        }
    }

    void paintOver(Canvas& canvas, const Theme& theme) const override {
        for (const auto& [kind, editor] : editors_) {
            editor->paintOver(canvas, theme);
        }
    }

    bool press(const QKeyEvent& key) override {
        const CellRef cell = study_.selectedCell().value_or(view_.boardLayout().cells().front().cell);
        if (!study_.selectedCell() &&
            (key.key() == Qt::Key_Delete || !key.text().isEmpty() || editorFor(cell).actionOf(cell, key))) {
            study_.selectCell(cell);
        }
        std::function<void()> action = editorFor(cell).actionOf(cell, key);
        if (!action && key.key() == Qt::Key_Delete) {
            action = [&] { remove(cell); };
        }
        if (action) {
            action();
        }
        return action != nullptr;
    }

    [[nodiscard]] bool takesAsText(const QKeyEvent& key) const override {
        const std::optional<CellRef>& cell = study_.selectedCell();
        return cell && editorFor(*cell).takesAsText(*cell, key);
    }

    bool turnWheel(const Hit& hit, int notches) override {
        if (hit.part == Hit::Part::Append || (view_.boardLayout().find(hit.cell)->figure->isWalked &&
                                              (hit.part == Hit::Part::Spot || hit.part == Hit::Part::Card))) {
            return false;
        }
        if (!sinceSpin_.isValid() || sinceSpin_.hasExpired(800) || hit.cell != spun_.cell ||
            hit.counter != spun_.counter) {
            spin_ = Edit::newGesture();
        }
        sinceSpin_.start();
        spun_ = hit;
        editorFor(hit.cell).step(hit.cell, hit.counter, notches, spin_);
        return true;
    }

    void fillMenu(QMenu& menu, CellRef cell) override {
        const std::vector<CellEditor::Command> commands = editorFor(cell).commandsAt(cell);
        for (const CellEditor::Command& command : commands) {
            menu.addAction(command.name, QKeyCombination(command.modifiers, command.key), command.run);
        }
        if (std::ranges::find(commands, Qt::Key_Delete, &CellEditor::Command::key) == commands.end()) {
            menu.addAction(tr("Remove"), Qt::Key_Delete, [this, cell] { remove(cell); });
        }
        menu.addAction(tr("Remove this whole game"), [this, cell] {
            study_.edit({tr("Remove a game")}, [&] { return withoutComponent(study_.position(), cell.component); });
        });
    }

private:
    [[nodiscard]] CellEditor& editorFor(CellRef cell) const {
        const BoardKind& kind = study_.position()[cell.component].board();
        return *editors_.at(typeid(kind));
    }

    void remove(CellRef cell) {
        study_.edit({tr("Remove")}, [&] { return withoutCell(study_.position(), cell); });
    }

    Study& study_;
    BoardView& view_;
    std::map<std::type_index, std::unique_ptr<CellEditor>> editors_;
    // One spin of the wheel over one count undoes as one step.
    int spin_ = 0;
    Hit spun_;
    QElapsedTimer sinceSpin_;
};

}  // namespace

std::unique_ptr<BoardInput> makeBoardEditor(Study& study, BoardView& view) {
    return std::make_unique<BoardEditor>(study, view);
}

}  // namespace nimscope
