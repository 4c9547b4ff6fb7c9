#include "app/board/board_view.h"

#include <QPainter>
#include <QScrollBar>

#include "app/appearance.h"
#include "app/board/board_editor.h"
#include "app/board/board_player.h"
#include "app/retranslate.h"
#include "app/scene_of.h"
#include "common/wording.h"
#include "figures/board/board_painter.h"

namespace nimscope {

BoardView::BoardView(QWidget* parent) : QAbstractScrollArea(parent), typed_(new CountField(this, viewport())) {
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(4, 4, 4, 4);
    viewport()->setMouseTracking(true);
}

BoardView::~BoardView() {
    typed_->disconnect(this);
    typed_->stop();
}

void BoardView::attach(Match& match) {
    Study& study = match.study();
    match_ = &match;
    onLanguageChange(this, [this] { refresh(); });
    study_ = &study;
    input_ = std::make_unique<BoardEditor>(study, *this);
    connect(typed_, &CountField::toggled, this, &BoardView::showInput);
    connect(typed_, &CountField::complained, &study, &Study::announced);
    study.onSceneChange(this, &BoardView::refresh);
    connect(&study, &Study::selected, this, &BoardView::reveal);
    connect(&match, &Match::playingChanged, this, &BoardView::followMode);
    connect(&study, &Study::leavingPosition, this, [this] {
        typed_->stop();
        input_->cancel();
        flight_.stop();
    });
    connect(&study, &Study::enteredChapter, this, [this] { horizontalScrollBar()->setValue(0); });
    flight_.setStartValue(0.0);
    flight_.setEndValue(1.0);
    connect(&flight_, &QVariantAnimation::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&flight_, &QVariantAnimation::finished, viewport(), qOverload<>(&QWidget::update));
    connect(&study, &Study::played, this, [this](const SumMove& move) {
        flown_ = move;
        const History& history = study_->document().current().history;
        const bool drawn = isDiagram(history.position()[move.component].shape()) ||
                           history.position()[move.component].shape() == nimscope::Shape::Cakes;
        flownFrom_ =
            drawn ? std::optional(history.positionAt(history.record().nodes[history.record().current].parent))
                  : std::nullopt;
        flight_.setDuration(history.position()[move.component].shape() == nimscope::Shape::Tree ? 650 : 400);
        reveal(cellOf(move));
        if (animated_) {
            flight_.start();
        }
    });
}

void BoardView::followMode() {
    playing_ = match_->playing();
    typed_->stop();
    if (playing_) {
        input_ = std::make_unique<BoardPlayer>(*match_, *this);
    } else {
        input_ = std::make_unique<BoardEditor>(*study_, *this);
    }
    refresh();
}

void BoardView::showInput() {
    viewport()->update();
    emit promptChanged(typed_->prompt().isEmpty() ? input_->prompt() : typed_->prompt());
}

Scene BoardView::shownScene() const {
    Scene scene = sceneOf(*study_);
    input_->decorate(scene);
    return scene;
}

bool BoardView::event(QEvent* event) {
    // Escape drops a half-made move before it means anything else.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        input_->isMidMove()) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

BoardLayout BoardView::freshLayout() const {
    return {study_->position(), Typeface(font()), {.controls = !playing_, .values = study_->shows(Reveal::Values)}};
}

const BoardLayout& BoardView::boardLayout() {
    if (!layout_) {
        layout_ = freshLayout();
        layout_->arrange(viewport()->rect(), static_cast<std::size_t>(horizontalScrollBar()->value()), SIZE_MAX);
    }
    return *layout_;
}

// The scroll bar counts cells, not pixels, so that ten million piles stay within its range.
void BoardView::refresh() {
    layout_.reset();
    setMinimumHeight(7 * fontMetrics().height());
    if (study_ == nullptr) {
        return;
    }
    showInput();
    const std::size_t cells = study_->position().cellCount();
    const std::size_t lastFirst = cells == 0 ? 0 : freshLayout().firstSlotShowing(cells - 1, viewport()->width());
    horizontalScrollBar()->setPageStep(static_cast<int>(cells - lastFirst));
    horizontalScrollBar()->setMaximum(static_cast<int>(lastFirst));
}

void BoardView::reveal(CellRef cell) {
    const std::size_t slot = study_->position().slotOf(cell);
    const auto first = static_cast<int>(freshLayout().firstSlotShowing(slot, viewport()->width()));
    const int now = horizontalScrollBar()->value();
    // One step keeps the cell at the edge. A jump puts it first, so that a move's targets follow it.
    horizontalScrollBar()->setValue(now + 1 < first ? static_cast<int>(slot)
                                                    : std::clamp(now, first, static_cast<int>(slot)));
}

std::size_t BoardView::counter() const {
    const std::optional<CellRef>& cell = study_->selectedCell();
    const nimscope::Shape shape = cell ? study_->position()[cell->component].shape() : nimscope::Shape::Token;
    return counter_ < countsPerCell(shape) || shape == nimscope::Shape::Grid ? counter_ : 0;
}

std::optional<std::size_t> BoardView::spot() {
    const CellBox* box = study_->selectedCell() ? boardLayout().find(*study_->selectedCell()) : nullptr;
    if (box == nullptr || !isDiagram(box->shape) || box->diagram->spotCount() == 0) {
        return std::nullopt;
    }
    return std::min(spot_, box->diagram->spotCount() - 1);
}

void BoardView::setSpot(std::size_t spot) {
    spot_ = spot;
    announceCurrentPart();
    viewport()->update();
}

void BoardView::paintDiagramFlight(Canvas& canvas) {
    Scene scene;
    scene.position = *flownFrom_;
    scene.move = flown_;
    scene.flight = flight_.currentValue().toReal();
    BoardLayout before(scene.position, Typeface(font()), boardLayout().options());
    before.arrange(viewport()->rect(), static_cast<std::size_t>(horizontalScrollBar()->value()), SIZE_MAX);
    BoardPainter(canvas, before, scene, currentTheme()).paint();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    PainterCanvas canvas(painter, Typeface(font()));
    const Theme theme = currentTheme();
    if (study_->position().empty()) {
        painter.setPen(theme.muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The board is empty. Choose Add game, or type a position above."));
        return;
    }
    if (isAnimating() && flownFrom_) {
        paintDiagramFlight(canvas);
        return;
    }
    const Scene scene = shownScene();
    BoardPainter board(canvas, boardLayout(), scene, theme);
    board.paint();
    if (isAnimating()) {
        board.paintFlight(flown_, flight_.currentValue().toReal());
    }
    paintControls(canvas);
}

void BoardView::paintControls(Canvas& canvas) {
    const Theme theme = currentTheme();
    const qreal hairline = canvas.typeface().hairline();
    for (const CellBox& box : boardLayout().cells()) {
        const bool selected = box.cell == study_->selectedCell();
        const bool hovered = hovered_.part != Hit::Part::Nothing && hovered_.cell == box.cell;
        if ((selected || hovered) && !box.remove.isEmpty()) {
            canvas.text(box.remove.center(), Qt::AlignHCenter, "×", theme.muted, TextSize::Normal);
        }
        if (const std::optional<std::size_t> at = spot(); selected && hasFocus() && at && showsSpot_) {
            canvas.box(box.diagram->areaOf(*at), 3 * hairline, {}, {theme.text, 2 * hairline, true});
        }
        if (selected && hasFocus() && !box.counters.empty() && !isDiagram(box.shape)) {
            canvas.box(box.counters[counter()].number.adjusted(0, 3 * hairline, 0, -3 * hairline), 4 * hairline, {},
                       {theme.left, 1.5 * hairline});
        }
    }
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) { refresh(); }

void BoardView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        refresh();
    }
    QAbstractScrollArea::changeEvent(event);
}

void BoardView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    layout_.reset();
    viewport()->update();
}

Hit BoardView::hitAt(QPointF point) {
    using enum Hit::Part;
    if (boardLayout().append().contains(point)) {
        return {Append, boardLayout().cells().back().cell, 0, point};
    }
    for (const CellBox& box : boardLayout().cells()) {
        for (std::size_t index = 0; index < box.counters.size(); ++index) {
            const CounterBox& counter = box.counters[index];
            for (const auto& [rectangle, part] : {std::pair(counter.minus, Minus), std::pair(counter.plus, Plus),
                                                  std::pair(counter.number, Number)}) {
                if (rectangle.contains(point)) {
                    return {part, box.cell, index, point};
                }
            }
        }
        if (const std::optional<std::size_t> spot =
                box.diagram && !box.remove.contains(point) ? box.diagram->spotAt(point) : std::nullopt) {
            return {Spot, box.cell, 0, point, *spot};
        }
        if (box.card.contains(point)) {
            const auto passed =
                std::count_if(box.counters.begin(), box.counters.end() - (box.counters.empty() ? 0 : 1),
                              [&](const CounterBox& counter) { return point.x() > counter.pieces.right(); });
            return {box.remove.contains(point) ? Remove : Card, box.cell, static_cast<std::size_t>(passed), point};
        }
    }
    return {};
}

void BoardView::select(std::size_t slot, std::size_t counter) {
    counter_ = counter;
    study_->selectCell(study_->position().cellAt(slot));
    announceCurrentPart();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const Hit hit = hitAt(event->position());
    if (hit.part != Hit::Part::Nothing && !typed_->isVisible()) {
        showsSpot_ = event->button() != Qt::LeftButton;
        if (hit.part == Hit::Part::Spot) {
            spot_ = hit.spot % std::max<std::size_t>(boardLayout().find(hit.cell)->diagram->spotCount(), 1);
        }
        select(study_->position().slotOf(hit.cell), hit.counter);
        if (event->button() == Qt::LeftButton) {
            input_->click(hit);
            showInput();
        }
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const Hit before = std::exchange(hovered_, hitAt(event->position()));
    if (playing_) {
        input_->hover(hovered_);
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

bool BoardView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hovered_ = {};
        input_->hover({});
        viewport()->update();
    }
    return event->type() != QEvent::ToolTip && QAbstractScrollArea::viewportEvent(event);
}

void BoardView::wheelEvent(QWheelEvent* event) {
    const auto [notches, scrolls] = wheel_.take(*event);
    if (notches == 0 || typed_->isVisible()) {
        return;
    }
    const Hit hit = scrolls ? Hit() : hitAt(event->position());
    if (hit.part == Hit::Part::Nothing || !input_->turnWheel(hit, notches)) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - notches);
    }
}

// The first key only shows where the keyboard is. Left and Right lead on out of the diagram.
bool BoardView::navigateDiagram(int key) {
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (!sideways && key != Qt::Key_Up && key != Qt::Key_Down) {
        return false;
    }
    if (!study_->selectedCell() && isDiagram(boardLayout().cells().front().shape)) {
        select(study_->position().slotOf(boardLayout().cells().front().cell), 0);
    }
    const std::optional<std::size_t> at = spot();
    if (!at) {
        return false;
    }
    const std::optional<std::size_t> next =
        std::exchange(showsSpot_, true) ? boardLayout().find(*study_->selectedCell())->diagram->neighbour(*at, key)
                                        : at;
    const std::size_t beside = study_->position().slotOf(*study_->selectedCell()) + (key == Qt::Key_Left ? -1 : 1);
    const bool leaves = !next && sideways && beside < study_->position().cellCount();
    setSpot(leaves ? 0 : next.value_or(*at));
    if (!leaves) {
        input_->hover({Hit::Part::Spot, *study_->selectedCell(), 0, {}, spot_});
    }
    return !leaves;
}

bool BoardView::navigate(int key) {
    if (navigateDiagram(key)) {
        return true;
    }
    const Position& position = study_->position();
    const std::optional<CellRef>& cell = study_->selectedCell();
    const std::size_t last = position.cellCount() - 1;
    const std::size_t slot = cell ? position.slotOf(*cell) : 0;
    const auto lastCounter = [&](std::size_t at) -> std::size_t {
        return std::max<std::size_t>(countsPerCell(position[position.cellAt(at).component].shape()), 1) - 1;
    };
    counter_ = cell && lastCounter(slot) > 0 ? counter_ : 0;
    if (key == Qt::Key_End) {
        select(last, 0);
    } else if (key != Qt::Key_Home && key != Qt::Key_Left && key != Qt::Key_Right) {
        return false;
    } else if (key == Qt::Key_Home || !cell) {
        select(0, 0);
    } else if (key == Qt::Key_Right) {
        const bool stays = counter() < lastCounter(slot) || slot == last;
        select(stays ? slot : slot + 1, stays ? std::min(counter() + 1, lastCounter(slot)) : 0);
    } else {
        const bool stays = counter() > 0 || slot == 0;
        select(stays ? slot : slot - 1, stays ? std::max<std::size_t>(counter(), 1) - 1 : lastCounter(slot - 1));
    }
    return true;
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && input_->isMidMove()) {
        input_->cancel();
        showInput();
        return;
    }
    const bool plain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    event->setAccepted(plain && !study_->position().empty() && (navigate(event->key()) || input_->press(*event)));
    showInput();
}

void BoardView::contextMenuEvent(QContextMenuEvent* event) {
    if (const std::optional<CellRef> cell = study_->selectedCell()) {
        QMenu menu(this);
        connect(study_, &Study::leavingPosition, &menu, &QMenu::close);
        input_->fillMenu(menu, *cell);
        if (!menu.isEmpty()) {
            menu.exec(event->globalPos());
        }
    }
}

void BoardView::askForCount(CountField::Question question) {
    reveal(*study_->selectedCell());
    if (const CellBox* box = boardLayout().find(*study_->selectedCell())) {
        const QPointF centre = box->counters.empty() ? box->card.center() + QPointF(0, box->card.height() / 2)
                                                     : box->counters[counter()].number.center();
        typed_->ask(centre.toPoint(), std::move(question));
    }
}

}  // namespace nimscope
