// The board as a screen reader meets it: one part for each count in view, each value, and each square or edge.
#include <QAccessible>

#include "app/boards/board_view.h"
#include "common/wording.h"

namespace nimscope {
namespace {

struct Item {
    const CellBox* box;
    std::size_t index;  // of a count, or of a spot
    bool isSpot;
};

std::vector<Item> itemsIn(const BoardLayout& layout) {
    constexpr std::size_t mostSpots = 240;
    std::vector<Item> items;
    for (const CellBox& box : layout.cells()) {
        for (std::size_t counter = 0; counter < std::max<std::size_t>(box.counters.size(), 1); ++counter) {
            items.push_back({&box, counter, false});
        }
        for (std::size_t spot = 0; box.figure->isWalked && spot < std::min(box.diagram->spotCount(), mostSpots);
             ++spot) {
            items.push_back({&box, spot, true});
        }
    }
    return items;
}

}  // namespace

int BoardView::partCount() { return study_ != nullptr ? static_cast<int>(itemsIn(boardLayout()).size()) : 0; }

PaintedPart BoardView::spotPart(const CellBox& box, std::size_t spot) {
    PaintedPart part;
    part.name = toQString(nameOf(study_->position(), box.cell)) + ", " + box.diagram->nameOf(spot);
    part.area = box.diagram->areaOf(spot);
    part.current = study_->selectedCell() == box.cell && cursor_->spot() == spot;
    part.actions = {{QAccessibleActionInterface::pressAction(), [this, cell = box.cell, spot] {
                         const Hit hit{Hit::Part::Spot, cell, 0, {}, spot};
                         cursor_->follow(hit, cursor_->showsSpot());
                         input_->click(hit);
                         showInput();
                     }}};
    return part;
}

PaintedPart BoardView::part(int index) {
    const auto [box, metal, isSpot] = itemsIn(boardLayout())[static_cast<std::size_t>(index)];
    if (isSpot) {
        return spotPart(*box, metal);
    }
    const Scene scene = shownScene();
    PaintedPart part;
    part.name = toQString(nameOf(scene.position, box->cell));
    part.value = box->counters.empty() ? box->heading : box->counters[metal].text;
    if (box->counters.size() > 1) {
        part.name += ", " + box->counters[metal].name;
    }
    QStringList facts = box->captions + (box->diagram ? box->diagram->labels() : QStringList());
    if (scene.hasWinningMove(box->cell)) {
        facts << tr("has a winning move");
    }
    if (scene.isTarget && scene.isTarget(box->cell)) {
        facts << tr("can be picked");
    }
    part.description = (QStringList{part.value} + facts).join(", ");
    part.area = box->card;
    part.current = scene.selected == box->cell && cursor_->counter() == metal && !cursor_->spot();
    const auto pressing = [this, slot = scene.position.slotOf(box->cell), metal = metal](int key) {
        return [this, slot, metal, key] {
            cursor_->select(slot, metal);
            input_->press(QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier));
            showInput();
        };
    };
    part.actions = {{QAccessibleActionInterface::setFocusAction(), pressing(0)},
                    {QAccessibleActionInterface::pressAction(), pressing(Qt::Key_Return)}};
    if (!box->counters.empty()) {
        part.actions.insert(QAccessibleActionInterface::increaseAction(), pressing(Qt::Key_Up));
        part.actions.insert(QAccessibleActionInterface::decreaseAction(), pressing(Qt::Key_Down));
    }
    return part;
}

void BoardView::announceCurrentPart() {
    for (int index = 0; QAccessible::isActive() && hasFocus() && index < partCount(); ++index) {
        if (part(index).current) {
            QAccessibleEvent event(this, QAccessible::Focus);
            event.setChild(index);
            QAccessible::updateAccessibility(&event);
        }
    }
}

}  // namespace nimscope
