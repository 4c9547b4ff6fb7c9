// The board under the mouse: hovering, clicks, dragging pieces, and drawing arrows and rings.
#include <QApplication>
#include <QPainter>

#include "app/boards/board_view.h"

namespace nimscope {

void BoardView::mousePressEvent(QMouseEvent* event) {
    const Hit hit = hitAt(boardLayout(), event->position());
    if (hit.part == Hit::Part::Nothing || typed_->isVisible() || grip_) {
        return;
    }
    if (event->button() == Qt::RightButton && playing_) {
        grip_ = {hit, true};
        sketch_ = {sketchEndAt(hit), sketchEndAt(hit)};
    } else {
        cursor_->follow(hit, event->button() != Qt::LeftButton);
    }
    if (event->button() == Qt::LeftButton) {
        // What can be dragged waits for the button to come up.
        if (hit.part == Hit::Part::Card || hit.part == Hit::Part::Spot) {
            grip_ = {hit};
        } else {
            input_->click(hit);
        }
    }
    showInput();
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const Hit hit = hitAt(boardLayout(), event->position());
    if (!grip_) {
        followHover(hit);
        return;
    }
    if (grip_->sketches) {
        sketch_->to = hit.part != Hit::Part::Nothing ? sketchEndAt(hit) : sketch_->to;
    } else if (grip_->dragging ||
               (event->position() - grip_->from.at).manhattanLength() >= QApplication::startDragDistance()) {
        const CellBox* box = boardLayout().find(grip_->from.cell);
        if (!std::exchange(grip_->dragging, true) && box != nullptr) {
            if (grip_->from.piece) {
                grip_->outline = box->counters[grip_->from.counter].pieces[*grip_->from.piece];
            } else if (grip_->from.part == Hit::Part::Spot && box->diagram->hasPieceOn(grip_->from.spot)) {
                grip_->outline = box->diagram->areaOf(grip_->from.spot);
            }
            grip_->piece = grip_->outline.isEmpty() ? QPixmap() : viewport()->grab(grip_->outline.toRect());
        }
        grip_->at = event->position();
        input_->drag(grip_->from, hit);
    }
    showInput();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Grip> grip = std::exchange(grip_, std::nullopt);
    if (!grip) {
        return;
    }
    if (grip->sketches) {
        study_->toggleSketch(*std::exchange(sketch_, std::nullopt));
    } else if (grip->dragging) {
        input_->drop(grip->from, hitAt(boardLayout(), event->position()));
    } else {
        input_->click(grip->from);
    }
    showInput();
}

void BoardView::followHover(const Hit& hit) {
    const Hit before = std::exchange(hovered_, hit);
    input_->hover(hovered_);
    if (playing_) {
        showInput();
    }
    if (before.part == hovered_.part && before.cell == hovered_.cell) {
        return;
    }
    const bool button = hovered_.part != Hit::Part::Nothing && hovered_.part != Hit::Part::Card;
    viewport()->setCursor(button ? Qt::PointingHandCursor : Qt::ArrowCursor);
    const std::map<Hit::Part, QString> tips{{Hit::Part::Number, playing_ ? QString() : tr("Type a count")},
                                            {Hit::Part::Remove, tr("Remove")},
                                            {Hit::Part::Append, tr("Add another")}};
    viewport()->setToolTip(tips.contains(hovered_.part) ? tips.at(hovered_.part) : QString());
    viewport()->update();
}

void BoardView::paintCarried(QPainter& painter) const {
    if (grip_ && !grip_->piece.isNull()) {
        const QRectF carried = grip_->outline.translated(grip_->at - grip_->from.at);
        const qreal radius = std::min(carried.width(), carried.height()) / 2;
        QPainterPath outline;
        outline.addRoundedRect(carried, radius, radius);
        painter.setClipPath(outline);
        painter.setOpacity(0.85);
        painter.drawPixmap(carried.topLeft(), grip_->piece);
    }
}

Sketch::End BoardView::sketchEndAt(const Hit& hit) {
    const CellBox& box = *boardLayout().find(hit.cell);
    Sketch::End end{study_->position().slotOf(hit.cell), std::nullopt};
    if (hit.part == Hit::Part::Spot && hit.spot < box.diagram->spotCount()) {
        end.spot = hit.spot;
    } else if (hit.piece && !box.diagram) {
        end.spot = *hit.piece;
        for (std::size_t counter = 0; counter < hit.counter; ++counter) {
            *end.spot += box.counters[counter].pieces.size();
        }
    }
    return end;
}

// The first press marks where the keyboard is, and the second draws from there to where it is then.
void BoardView::sketchByKey() {
    if (!study_->selectedCell()) {
        return;
    }
    const Sketch::End here{study_->position().slotOf(*study_->selectedCell()), cursor_->spot()};
    if (sketch_) {
        grip_.reset();
        study_->toggleSketch({std::exchange(sketch_, std::nullopt)->from, here});
    } else {
        sketch_ = {here, here};
    }
    showInput();
}

}  // namespace nimscope
