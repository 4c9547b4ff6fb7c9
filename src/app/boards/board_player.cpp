#include "app/boards/board_controls.h"
#include "common/wording.h"

namespace nimscope {
namespace {

// The board as a table to play on. It passes each click or key to the picker for that kind of cell.
class BoardPlayer final : public BoardInput {
public:
    BoardPlayer(Match& match, BoardView& view)
        : match_(match),
          study_(match.study()),
          view_(view),
          pickers_(AllKinds::table<std::unique_ptr<MovePicker>>(
              [&]<typename Kind>(std::type_identity<Kind>) { return makeControls<Kind>().picker(match, view); })) {}

    void click(const Hit& hit) override { takerOf(hit.cell).click(hit); }
    void drag(const Hit& from, const Hit& to) override { takerOf(from.cell).drag(from, to); }
    void drop(const Hit& from, const Hit& to) override { takerOf(from.cell).drop(from, to); }

    bool press(const QKeyEvent& key) override {
        const CellRef cell = study_.selectedCell().value_or(view_.boardLayout().cells().front().cell);
        const bool enter = isEnter(key);
        if (!enter && !isDigit(key) && key.key() != Qt::Key_Down && key.key() != Qt::Key_Up &&
            !pickerFor(cell).hasKey(key.key())) {
            return false;
        }
        study_.selectCell(cell);
        if (enter) {
            takerOf(cell).pick(cell);
        }
        return enter || takerOf(cell).press(cell, key);
    }

    void hover(const Hit& hit) override {
        for (const auto& [kind, picker] : pickers_) {
            picker->hover(hit.part != Hit::Part::Nothing && picker.get() == &pickerFor(hit.cell) ? hit : Hit());
        }
    }

    [[nodiscard]] bool isMidMove() const override {
        return std::ranges::any_of(pickers_, [](const auto& entry) { return entry.second->isMidMove(); });
    }

    void cancel() override {
        for (const auto& [kind, picker] : pickers_) {
            picker->cancel();
        }
    }

    void decorate(Scene& scene) const override {
        const std::shared_ptr<const Analysis> analysis = study_.findings();
        if (!analysis || match_.isEngineThinking() || study_.position().empty()) {
            return;
        }
        const Player mover = study_.mover();
        scene.isTarget = [analysis, mover](CellRef cell) {
            return analysis->legal(mover).countIn(cell.component, cell.cell) > 0;
        };
        scene.legal = {analysis, &analysis->legal(mover)};
        if (holder() != nullptr) {
            holder()->decorate(scene);
            return;
        }
        for (const auto& [kind, picker] : pickers_) {
            picker->decorate(scene);
        }
    }

    void paintOver(Canvas& canvas, const Theme& theme) const override {
        for (const auto& [kind, picker] : pickers_) {
            if (study_.findings() && !match_.isEngineThinking()) {
                picker->paintOver(canvas, theme);
            }
        }
    }

    [[nodiscard]] QString prompt() const override {
        if (study_.position().empty() || (study_.failure() && !study_.findings())) {
            return {};
        }
        const CellRef cell = study_.selectedCell().value_or(CellRef());
        return (holder() != nullptr ? *holder() : pickerFor(cell))
            .prompt(cell)
            .arg(toQString(nameOf(study_.mover())));
    }

private:
    [[nodiscard]] MovePicker& pickerFor(CellRef cell) const {
        const BoardKind& kind = study_.position()[cell.component].board();
        return *pickers_.at(typeid(kind));
    }

    // Returns the picker that holds the input, or null.
    [[nodiscard]] MovePicker* holder() const {
        const auto entry = std::ranges::find_if(pickers_, [](const auto& one) { return one.second->holdsInput(); });
        return entry != pickers_.end() ? entry->second.get() : nullptr;
    }

    // Returns the picker that a pick on this cell is for, and has the others drop what they have begun.
    [[nodiscard]] MovePicker& takerOf(CellRef cell) {
        MovePicker& taker = holder() != nullptr ? *holder() : pickerFor(cell);
        for (const auto& [kind, picker] : pickers_) {
            if (picker.get() != &taker) {
                picker->cancel();
            }
        }
        return taker;
    }

    Match& match_;
    Study& study_;
    BoardView& view_;
    std::map<std::type_index, std::unique_ptr<MovePicker>> pickers_;
};

}  // namespace

std::unique_ptr<BoardInput> makeBoardPlayer(Match& match, BoardView& view) {
    return std::make_unique<BoardPlayer>(match, view);
}

}  // namespace nimscope
