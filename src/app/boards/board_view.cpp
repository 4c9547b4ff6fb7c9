#include "app/boards/board_view.h"

#include <QPainter>
#include <QScrollBar>

#include "app/boards/board_controls.h"
#include "app/boards/scene_of.h"
#include "app/widgets/form.h"
#include "app/window/appearance.h"
#include "figures/boards/board_figure.h"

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
    cursor_.emplace(study, *this);
    input_ = makeBoardEditor(study, *this);
    connect(typed_, &CountField::toggled, this, &BoardView::showInput);
    connect(typed_, &CountField::complained, &study, &Study::announced);
    study.onSceneChange(this, &BoardView::refresh);
    connect(&study.document(), &Document::annotationsChanged, this, &BoardView::showInput);
    connect(&study, &Study::selected, this, &BoardView::reveal);
    connect(&match, &Match::playingChanged, this, &BoardView::followMode);
    connect(&study, &Study::leavingPosition, this, [this] {
        typed_->stop();
        input_->cancel();
        flight_.stop();
        grip_.reset();
        sketch_.reset();
        hovered_ = {};
    });
    connect(&study, &Study::enteredChapter, this, [this] { horizontalScrollBar()->setValue(0); });
    connect(&flight_, &QVariantAnimation::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&flight_, &QVariantAnimation::finished, viewport(), qOverload<>(&QWidget::update));
    connect(&study, &Study::played, this, [this](const SumMove& move) {
        reveal(cellOf(move));
        if (animated_) {
            flight_.play(*study_, move);
        }
    });
}

void BoardView::followMode() {
    playing_ = match_->playing();
    typed_->stop();
    grip_.reset();
    sketch_.reset();
    input_ = playing_ ? makeBoardPlayer(*match_, *this) : makeBoardEditor(*study_, *this);
    refresh();
}

void BoardView::showInput() {
    viewport()->update();
    emit promptChanged(typed_->prompt().isEmpty() ? input_->prompt() : typed_->prompt());
}

Scene BoardView::shownScene() const {
    Scene scene = sceneOf(*study_);
    input_->decorate(scene);
    if (sketch_) {
        scene.sketches.push_back(*sketch_);
    }
    return scene;
}

bool BoardView::event(QEvent* event) {
    // Escape drops a half-made move before it means anything else.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr &&
        (key->key() == Qt::Key_Escape ? input_->isMidMove() || sketch_ : input_->takesAsText(*key))) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

BoardLayout BoardView::freshLayout() const {
    return {study_->position(),
            Typeface(font()),
            {.controls = !playing_, .values = study_->shows(Reveal::Values) && !match_->quiz().hidesValues()}};
}

const BoardLayout& BoardView::boardLayout() {
    if (!layout_) {
        layout_ = freshLayout();
        layout_->arrange(viewport()->rect(), static_cast<std::size_t>(horizontalScrollBar()->value()), SIZE_MAX);
        traceLastMove();
    }
    return *layout_;
}

void BoardView::traceLastMove() {
    const History& history = study_->document().current().history;
    const History::Node& last = history.record().nodes[history.record().current];
    const Position& position = study_->position();
    if (history.record().current != History::root && history.position().isSameSnapshot(position) &&
        history.start().components().size() == position.components().size() &&
        figureOf(position[last.move.component].board()).tracesOf != nullptr) {
        layout_->traceLastMove(history.positionAt(last.parent), last.move);
    }
}

// The scroll bar counts cells, not pixels, so that ten million piles stay within its range.
void BoardView::refresh() {
    layout_.reset();
    setMinimumHeight(4 * fontMetrics().height());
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
    if (isAnimating()) {
        flight_.paint(canvas, boardLayout(), shownScene(),
                      static_cast<std::size_t>(horizontalScrollBar()->value()));
        return;
    }
    paintBoard(canvas, boardLayout(), shownScene(), theme);
    paintControls(canvas);
    input_->paintOver(canvas, theme);
    paintCarried(painter);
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
        if (const std::optional<std::size_t> at = cursor_->spot();
            selected && hasFocus() && at && cursor_->showsSpot()) {
            canvas.box(box.diagram->areaOf(*at), 3 * hairline, {}, {theme.text, 2 * hairline, true});
        }
        if (selected && hasFocus() && !box.counters.empty() && !box.figure->isWalked) {
            const qreal inset = box.inside ? 0 : 3 * hairline;
            canvas.box(box.counters[cursor_->counter()].number.adjusted(0, inset, 0, -inset), 4 * hairline, {},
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
    const Hit hit = scrolls ? Hit() : hitAt(boardLayout(), event->position());
    if (hit.part == Hit::Part::Nothing || !input_->turnWheel(hit, notches)) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - notches);
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && (input_->isMidMove() || sketch_)) {
        grip_.reset();
        sketch_.reset();
        input_->cancel();
        showInput();
        return;
    }
    const bool plain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (plain && playing_ && event->key() == Qt::Key_D) {
        sketchByKey();
        return;
    }
    // With Shift, an arrow key may move what the cursor is on.
    const bool shifts = !playing_ && event->modifiers().testFlag(Qt::ShiftModifier) && cursor_->spot();
    event->setAccepted(
        plain && !study_->position().empty() &&
        ((shifts && input_->press(*event)) || cursor_->navigate(event->key(), *input_) || input_->press(*event)));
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
                                                     : box->counters[cursor_->counter()].number.center();
        typed_->ask(centre.toPoint(), std::move(question));
    }
}

}  // namespace nimscope
