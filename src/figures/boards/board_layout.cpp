#include "figures/boards/board_layout.h"

#include <QFontMetricsF>
#include <algorithm>

#include "common/wording.h"
#include "figures/boards/board_figure.h"
#include "figures/boards/graph/graph_diagram.h"
#include "model/boards/kinds.h"
#include "model/solve/normal/values.h"

namespace nimscope {
namespace {

// In ems.
constexpr qreal gap = 0.7;
constexpr qreal signGap = 2.0;
constexpr qreal button = 1.25;
constexpr qreal numberRow = 1.9;
constexpr qreal captionRow = 1.3;
constexpr qreal appendRoom = 2.0;

constexpr qreal longestCaption = 26;

}  // namespace

QString counterName(const Component& game, std::size_t counter) {
    const std::vector<Message>& names = game.board().cells().counts;
    return counter < names.size() ? toQString(names[counter]).left(8) : QString();
}

QRectF CounterBox::placeOf(Count piece) const {
    const Count row = piece / columns;
    return firstPiece.translated(static_cast<qreal>(piece % columns) * pitch.width(),
                                 -static_cast<qreal>(row) * pitch.height());
}

void CellBox::addCounter(const Component& game, Count count) {
    counters.push_back({count, QString::number(count), counterName(game, counters.size()), {}, {}, {}, {}});
}

QRectF CellBox::areaOf(std::size_t spot) const {
    if (diagram) {
        return spot < diagram->spotCount() ? diagram->areaOf(spot) : QRectF();
    }
    for (const CounterBox& counter : counters) {
        if (spot < counter.pieces.size()) {
            return counter.pieces[spot];
        }
        spot -= counter.pieces.size();
    }
    return {};
}

BoardLayout::BoardLayout(Position position, Typeface typeface, BoardOptions options)
    : position_(std::move(position)), typeface_(std::move(typeface)), options_(options) {
    // They are those of normal play, and would mislead under any other ending.
    options_.values = options.values && position_.convention() == Convention::Normal && !position_.hasScore() &&
                      !position_.hasOwnEnding();
}

CellBox BoardLayout::contentOf(std::size_t slot) const {
    CellBox box;
    box.cell = position_.cellAt(slot);
    const Component& component = position_[box.cell.component];
    const BoardKind& board = component.board();
    box.figure = &figureOf(board);
    if (box.figure->diagram != nullptr) {
        // In a book, the minus sign stands before the value too.
        Component drawn = component;
        drawn.negated = component.negated && !options_.plain;
        box.diagram = box.figure->diagram(drawn, box.cell.cell, options_);
    }
    addCaptions(box);
    const bool counted = board.cells().typed && box.figure->countsIn == nullptr;
    for (std::size_t counter = 0; counted && counter < board.width(); ++counter) {
        box.addCounter(component, component.count(box.cell.cell, counter));
    }
    if (box.figure->fill != nullptr) {
        box.figure->fill(box, position_, options_);
    }
    if (const Description& game = component.ruleset->description();
        box.cell.cell == 0 && position_.rulesets().size() > 1 && box.figure->namesGame && !options_.plain) {
        box.game = QString::fromStdString(game.notation());
    }
    if (component.negated && (box.cell.cell == 0 || board.isTermPerCell())) {
        box.sign = "−";
    } else if (box.cell.cell == 0 && slot > 0) {
        box.sign = "+";
    }
    return box;
}

void BoardLayout::addCaptions(CellBox& box) const {
    const Component& component = position_[box.cell.component];
    // A picture needs a name only where a move list may have to tell it from another. A book names the games of a
    // sum.
    const Description& game = component.ruleset->description();
    const bool byGame = options_.plain && position_.rulesets().size() > 1 && !component.board().isRow();
    const bool isPicture = box.diagram || component.board().cells().varying ||
                           (component.board().isOneCell() && box.figure->countsIn != nullptr);
    const bool named = options_.names && (byGame ? !game.plainValue
                                                 : !(isPicture && (options_.plain || position_.cellCount() == 1)) &&
                                                       !(options_.plain && game.plainValue));
    const QString name =
        !named ? QString() : toQString(byGame ? userText(game.notation()) : nameOf(position_, box.cell));
    if (component.board().width() > 1 && !box.diagram && !options_.plain) {
        box.heading = name;
    } else if (named) {
        box.captions << name;
    }
    // A script's values are worked out only where they add up to the position's.
    const bool valued = game.script
                            ? position_.hasValues()
                            : !game.plainValue && (!game.cycles || component.ruleset->as<Values>() != nullptr);
    if (options_.values && valued && !(box.diagram && box.diagram->statesValue())) {
        for (const Message& caption : normal::captions(*component.ruleset, *component.state, box.cell.cell,
                                                       component.negated && !options_.plain)) {
            box.captions << toQString(caption);
        }
    }
    if (box.diagram) {
        box.captions =
            (options_.plain ? box.captions : QStringList{box.captions.join(" · ")}) + box.diagram->captions();
        box.captions.removeAll({});
        for (QString& caption : box.captions) {
            caption = QFontMetricsF(typeface_.font(TextSize::Small))
                          .elidedText(caption, Qt::ElideRight, longestCaption * typeface_.em());
        }
    }
}

// The width of the stacks that share a card with its diagram.
qreal BoardLayout::besideDiagram(const CellBox& box) const {
    qreal width = 0;
    for (const CounterBox& counter : box.counters) {
        width += box.figure->paint != nullptr ? std::max(counterWidth(counter), 5 * typeface_.em()) : 0;
    }
    return width;
}

qreal BoardLayout::roomiestCard(const CellBox& box) const {
    const qreal em = typeface_.em();
    if (box.inside) {
        return box.inside->roomiestWidth * growth_ * em;
    }
    if (box.diagram) {
        const QSizeF room(area_.width(), area_.height() - ((box.counters.empty() ? 3 : 5.5) * em));
        qreal unit = box.diagram->unitIn(room, em);
        for (const CellBox& other : cells_) {
            unit = other.figure == box.figure && other.diagram ? std::min(unit, other.diagram->unitIn(room, em))
                                                               : unit;
        }
        return (box.diagram->size().width() * unit) + (2.6 * em) + besideDiagram(box);
    }
    if (box.figure->leastWidth != nullptr) {
        return std::max(3 * box.figure->leastWidth(box), box.figure->width) * growth_ * em;
    }
    // Large counts lie in several columns.
    const bool crowded = std::ranges::any_of(cells_, [](const CellBox& other) {
        return std::ranges::any_of(other.counters, [](const CounterBox& counter) { return counter.count > 20; });
    });
    return std::max(6 * static_cast<qreal>(box.counters.size()), box.figure->width) *
           (crowded ? std::max(growth_, 1.6) : growth_) * em;
}

qreal BoardLayout::counterWidth(const CounterBox& counter) const {
    const qreal em = typeface_.em();
    // Two digits' room at least, so that the buttons stay put while a count goes up and down.
    const qreal digits = std::max(typeface_.width(counter.text), 1.2 * em);
    return digits + ((options_.controls ? (2 * button) + 0.3 : 1.3) * em);
}

qreal BoardLayout::cardWidth(const CellBox& box) const {
    const qreal em = typeface_.em();
    qreal width = 0;
    for (const CounterBox& counter : box.counters) {
        width += counterWidth(counter);
    }
    width = box.inside ? box.inside->leastWidth * em : width;
    if (box.diagram) {
        width = std::max(
            width, besideDiagram(box) + (std::clamp((box.diagram->size().width() * 1.2) + 2, 6.0, 30.0) * em));
    }
    if (box.figure->leastWidth != nullptr) {
        width = std::max(width, box.figure->leastWidth(box) * em);
    }
    if (!box.heading.isEmpty()) {
        width = std::max(width, typeface_.width(box.heading) + ((options_.controls ? 3.4 : 2.4) * em));
    }
    for (const QString& caption : box.captions) {
        width = std::max(width, typeface_.width(caption, TextSize::Small));
    }
    return width;
}

qreal BoardLayout::gapBefore(const CellBox& box) const {
    return (box.sign.isEmpty() ? gap : signGap) * typeface_.em();
}

qreal BoardLayout::margins() const { return (gap + (options_.controls ? appendRoom : 0)) * typeface_.em(); }

qreal BoardLayout::leastWidth(std::size_t first, std::size_t last) const {
    qreal width = margins();
    for (std::size_t slot = first; slot <= last; ++slot) {
        const CellBox box = contentOf(slot);
        width += gapBefore(box) + cardWidth(box);
    }
    return width;
}

std::size_t BoardLayout::firstSlotShowing(std::size_t last, qreal width) const {
    std::size_t first = last;
    for (qreal used = leastWidth(last, last); first > 0; --first) {
        used += leastWidth(first - 1, first - 1) - margins();
        if (used > width) {
            break;
        }
    }
    return first;
}

void BoardLayout::arrange(const QRectF& area, std::size_t first, std::size_t last) {
    area_ = area;
    growth_ = std::clamp(area.height() / typeface_.em() / 19, 1.0, 3.0);
    cells_.clear();
    append_ = {};
    qreal used = margins();
    for (std::size_t slot = first; slot <= last && slot < position_.cellCount(); ++slot) {
        CellBox box = contentOf(slot);
        box.card.setWidth(cardWidth(box));
        const qreal needed = gapBefore(box) + box.card.width();
        if (used + needed > area.width() + 0.01 && !cells_.empty()) {
            break;
        }
        used += needed;
        cells_.push_back(std::move(box));
    }
    if (cells_.empty()) {
        return;
    }
    spread(std::max(area.width() - used, 0.0));
    placeRows();
    const CellBox& end = cells_.back();
    if (options_.controls && position_[end.cell.component].board().width() > 0 &&
        position_.slotOf(end.cell) + 1 == position_.cellCount()) {
        const qreal size = 1.6 * typeface_.em();
        append_ = QRectF(end.card.right() + (0.5 * typeface_.em()), end.card.center().y() - (size / 2), size, size);
    }
}

// Spare room widens the cards, then the gaps, and what is left centres the row.
void BoardLayout::spread(qreal spare) {
    const qreal em = typeface_.em();
    const auto cells = static_cast<qreal>(cells_.size());
    const auto wish = [this](const CellBox& box) { return std::max(roomiestCard(box) - box.card.width(), 0.0); };
    qreal wished = cells * em;
    for (const CellBox& box : cells_) {
        wished += wish(box);
    }
    const qreal share = std::min(spare / wished, 1.0);
    qreal x = area_.left() + ((spare - (wished * share)) / 2) - (em * share / 2);
    for (CellBox& box : cells_) {
        const qreal before = gapBefore(box) + (em * share);
        box.signAt.setX(x + (before / 2));
        box.card = QRectF(x + before, 0, box.card.width() + (wish(box) * share), 0);
        x = box.card.right();
    }
}

qreal BoardLayout::wantedHeight() const {
    const qreal em = typeface_.em();
    const bool diagrams = std::ranges::any_of(cells_, [](const CellBox& box) { return box.diagram != nullptr; });
    qreal wanted = 0;
    for (const CellBox& box : cells_) {
        const qreal usual = (box.inside ? box.inside->height : box.figure->height) * growth_;
        const qreal forDiagram = box.diagram ? ((box.card.width() - (2.4 * em) - besideDiagram(box)) *
                                                box.diagram->size().height() / box.diagram->size().width()) +
                                                   ((box.figure->grounded ? 2.4 : 1) * em)
                                             : 0;
        wanted =
            std::max({wanted, (diagrams && !box.inside ? box.figure->besideDiagrams : usual) * em, forDiagram});
    }
    return wanted > 0 ? wanted : 11 * growth_ * em;
}

void BoardLayout::placeRows() {
    const qreal em = typeface_.em();
    const bool oneLine = std::ranges::all_of(cells_, [&](const CellBox& box) {
        return typeface_.width(box.captions.join(" · "), TextSize::Small) <= box.card.width() + (0.1 * em);
    });
    qreal below = 0;
    for (CellBox& box : cells_) {
        if (oneLine && !box.captions.empty()) {
            box.captions = QStringList{box.captions.join(" · ")};
        }
        box.captionTop = ((box.counters.empty() || box.inside) && !box.figure->keepsNumberRow
                              ? 0.2
                              : numberRow + (box.counters.size() > 1 ? 1.0 : 0)) *
                         em;
        below = std::max(below, box.captionTop + (static_cast<qreal>(box.captions.size()) * captionRow * em));
    }
    if (options_.plain) {
        // All captions start on one line.
        const qreal lowest = std::ranges::max(cells_, {}, &CellBox::captionTop).captionTop;
        for (CellBox& box : cells_) {
            box.captionTop = lowest;
            below = std::max(below, lowest + (static_cast<qreal>(box.captions.size()) * captionRow * em));
        }
    }
    const qreal free = area_.height() - below - (0.4 * em);
    const bool arches = std::ranges::any_of(cells_, [](const CellBox& box) { return box.figure->arches; });
    const bool named = std::ranges::any_of(cells_, [](const CellBox& box) { return !box.game.isEmpty(); });
    const qreal above = arches ? std::clamp(free * 0.36, 1.6 * em, 6.5 * growth_ * em) : (named ? 1.5 : 1) * em;
    const qreal height = std::clamp(free - above, 2 * em, wantedHeight());
    const qreal top = area_.top() + above + (std::max(free - above - height, 0.0) / 2);
    for (CellBox& box : cells_) {
        box.card = QRectF(box.card.left(), top, box.card.width(), height);
        box.captionTop += box.card.bottom();
        box.signAt.setY(box.card.center().y());
        if (options_.controls) {
            box.remove = QRectF(box.card.right() - (1.5 * em), top + (0.1 * em), 1.4 * em, 1.4 * em);
        }
        placeCounters(box);
    }
    placePieces();
    placeDiagrams();
    if (options_.plain) {
        cropToPieces(std::min(above, 3.5 * em), below);
    }
}

// With no cards to fill it, the room above low stacks would be a gap.
void BoardLayout::cropToPieces(qreal above, qreal below) {
    const QRectF first = cells_.front().card;
    qreal top = first.bottom() - (2 * typeface_.em());
    for (const CellBox& box : cells_) {
        top = box.diagram || box.counters.empty() ? first.top() : top;
        for (const CounterBox& counter : box.counters) {
            top = box.inside ? std::min(top, counter.number.top() - (2 * typeface_.em())) : top;
            const QRectF highest =
                counter.pieces.empty() ? counter.mass : counter.pieces.front() | counter.pieces.back();
            top = highest.isEmpty()
                      ? top
                      : std::min(top, highest.top() - (box.figure->arches ? 0.2 : 1.2) * typeface_.em());
        }
    }
    top = std::max(top, first.top());
    for (CellBox& box : cells_) {
        box.card.setTop(top);
        box.signAt.setY(box.card.center().y());
    }
    area_.setTop(top - above);
    area_.setBottom(first.bottom() + below + (0.3 * typeface_.em()));
}

void BoardLayout::placePieces() {
    std::map<decltype(BoardFigure::placePieces), std::vector<CounterBox*>> groups;
    for (CellBox& box : cells_) {
        for (CounterBox& counter : box.counters) {
            groups[box.inside && counter.room.isEmpty() ? nullptr : box.figure->placePieces].push_back(&counter);
        }
    }
    groups.erase(nullptr);
    for (const auto& [place, counters] : groups) {
        place(counters, typeface_.em());
    }
}

// Diagrams of one kind share their unit, so that a larger board looks larger.
void BoardLayout::placeDiagrams() {
    const qreal em = typeface_.em();
    const auto roomIn = [&](const CellBox& box) {
        return box.card.adjusted((1.2 * em) + besideDiagram(box), 0.45 * em, -1.2 * em,
                                 -(box.figure->grounded ? 1.5 : 0.3) * em);
    };
    std::map<const BoardFigure*, qreal> units;
    for (const CellBox& box : cells_) {
        if (box.diagram) {
            const qreal unit = box.diagram->unitIn(roomIn(box).size(), em);
            qreal& shared = units.emplace(box.figure, unit).first->second;
            shared = std::min(shared, unit);
        }
    }
    for (const CellBox& box : cells_) {
        if (box.diagram) {
            box.diagram->place(roomIn(box), units[box.figure], box.figure->grounded);
        }
    }
}

void BoardLayout::placeCounters(CellBox& box) const {
    const qreal em = typeface_.em();
    qreal spare = box.diagram && box.figure->paint != nullptr ? besideDiagram(box) : box.card.width();
    for (const CounterBox& counter : box.counters) {
        spare -= counterWidth(counter);
    }
    const qreal padding = spare / static_cast<qreal>(std::max<std::size_t>(box.counters.size(), 1));
    qreal x = box.card.left();
    for (CounterBox& counter : box.counters) {
        const qreal width = counterWidth(counter) + padding;
        counter.lane = QRectF(x, box.card.top(), width, box.card.height());
        counter.room =
            counter.lane.adjusted(0.3 * em, (box.heading.isEmpty() ? 1.0 : 1.9) * em, -0.3 * em, -0.5 * em);
        counter.number = QRectF(x, box.card.bottom() + (0.15 * em), width, (numberRow - 0.2) * em);
        if (options_.controls) {
            const qreal inset = std::max((padding / 2) - (0.3 * em), 0.0);
            const QSizeF size(button * em, counter.number.height());
            counter.minus = QRectF(QPointF(x + inset, counter.number.top()), size);
            counter.plus = QRectF(QPointF(x + width - inset - size.width(), counter.number.top()), size);
            counter.number.setLeft(counter.minus.right());
            counter.number.setRight(counter.plus.left());
        }
        x += width;
    }
    if (box.figure->placeCounts != nullptr) {
        box.figure->placeCounts(box, position_[box.cell.component], typeface_, options_.controls);
    }
}

void BoardLayout::traceLastMove(const Position& before, const SumMove& move) {
    const auto box = std::ranges::find(cells_, cellOf(move), &CellBox::cell);
    if (box != cells_.end() && box->figure->tracesOf != nullptr) {
        box->lastMove = box->figure->tracesOf(before[move.component], move.move);
    }
}

const CellBox* BoardLayout::find(CellRef cell) const {
    const auto box = std::ranges::find(cells_, cell, &CellBox::cell);
    return box == cells_.end() ? nullptr : &*box;
}

const BoardFigure& figureOf(const BoardKind& kind) {
    static const auto figures =
        AllKinds::table<BoardFigure>([]<typename Kind>(std::type_identity<Kind>) { return makeFigure<Kind>(); });
    const auto* graph = dynamic_cast<const Graph*>(&kind);
    const BoardFigure& figure =
        graph != nullptr && graph->setup().grounded ? groundedGraphFigure() : figures.at(typeid(kind));
    return figure.variantFor != nullptr ? figure.variantFor(kind) : figure;
}

bool hasWalkedBoard(const Position& position) {
    return std::ranges::any_of(position.rulesets(),
                               [](const SharedRuleset& game) { return figureOf(game->board()).isWalked; });
}

bool hasDiagram(const Position& position) {
    return std::ranges::any_of(
        position.rulesets(), [](const SharedRuleset& game) { return figureOf(game->board()).diagram != nullptr; });
}

}  // namespace nimscope
