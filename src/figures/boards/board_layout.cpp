#include "figures/boards/board_layout.h"

#include <QFontMetricsF>
#include <algorithm>

#include "common/wording.h"
#include "figures/boards/board_figure.h"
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

void CellBox::addCounter(const Component& game, Count count) {
    counters.push_back({count, QString::number(count), counterName(game, counters.size()), {}, {}, {}, {}});
}

BoardLayout::BoardLayout(Position position, Typeface typeface, BoardOptions options)
    : position_(std::move(position)), typeface_(std::move(typeface)), options_(options) {}

CellBox BoardLayout::contentOf(std::size_t slot) const {
    CellBox box;
    box.cell = position_.cellAt(slot);
    const Component& component = position_[box.cell.component];
    const BoardKind& board = component.board();
    box.figure = &figureOf(board);
    if (box.figure->diagram != nullptr) {
        box.diagram = box.figure->diagram(component, box.cell.cell, options_.values);
    }
    addCaptions(box);
    for (std::size_t counter = 0; counter < board.width() && board.cells().typed; ++counter) {
        box.addCounter(component, component.count(box.cell.cell, counter));
    }
    if (box.figure->fill != nullptr) {
        box.figure->fill(box, position_, options_);
    }
    if (box.cell.cell == 0 && position_.rulesets().size() > 1 && box.figure->namesGame) {
        box.game = QString::fromStdString(component.ruleset->description().notation());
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
    const QString name = options_.names ? toQString(nameOf(position_, box.cell)) : QString();
    if (component.board().width() > 1 && !box.diagram) {
        box.heading = name;
    } else if (options_.names) {
        box.captions << name;
    }
    if (options_.values && !component.ruleset->description().plainValue) {
        for (const Message& caption :
             normal::captions(*component.ruleset, *component.state, box.cell.cell, component.negated)) {
            box.captions << toQString(caption);
        }
    }
    if (box.diagram) {
        box.captions = QStringList{box.captions.join(" · ")} + box.diagram->captions();
        box.captions.removeAll({});
        for (QString& caption : box.captions) {
            caption = QFontMetricsF(typeface_.font(TextSize::Small))
                          .elidedText(caption, Qt::ElideRight, longestCaption * typeface_.em());
        }
    }
}

qreal BoardLayout::roomiestCard(const CellBox& box) const {
    const qreal em = typeface_.em();
    if (box.diagram) {
        return box.diagram->widthAt(area_.height() - ((box.counters.empty() ? 3.5 : 6) * em), em) + (2.6 * em);
    }
    return std::max(6 * static_cast<qreal>(box.counters.size()), box.figure->width) * em;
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
    if (box.diagram) {
        width = std::max(width, std::clamp((box.diagram->size().width() * 1.2) + 2, 6.0, 30.0) * em);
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
        wanted = std::max({wanted, (diagrams ? box.figure->besideDiagrams : box.figure->height) * em,
                           box.diagram ? box.diagram->heightAt(box.card.width() - (2.4 * em)) + em : 0});
    }
    return wanted > 0 ? wanted : 11 * em;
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
        box.captionTop = (box.counters.empty() && !box.figure->keepsNumberRow
                              ? 0.2
                              : numberRow + (box.counters.size() > 1 ? 1.0 : 0)) *
                         em;
        below = std::max(below, box.captionTop + (static_cast<qreal>(box.captions.size()) * captionRow * em));
    }
    const qreal free = area_.height() - below - (0.4 * em);
    const bool arches = std::ranges::any_of(cells_, [](const CellBox& box) { return box.figure->arches; });
    const bool named = std::ranges::any_of(cells_, [](const CellBox& box) { return !box.game.isEmpty(); });
    const qreal above = arches ? std::clamp(free * 0.36, 1.6 * em, 6.5 * em)
                               : std::max(std::min(em, free * 0.08), named ? 1.5 * em : 0);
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
        if (box.diagram) {
            box.diagram->place(box.card.adjusted(1.2 * em, 0.45 * em, -1.2 * em, -0.3 * em), em);
        }
    }
}

void BoardLayout::placeCounters(CellBox& box) const {
    const qreal em = typeface_.em();
    qreal spare = box.card.width();
    for (const CounterBox& counter : box.counters) {
        spare -= counterWidth(counter);
    }
    const qreal padding = spare / static_cast<qreal>(std::max<std::size_t>(box.counters.size(), 1));
    qreal x = box.card.left();
    for (CounterBox& counter : box.counters) {
        const qreal width = counterWidth(counter) + padding;
        counter.pieces = QRectF(x, box.card.top(), width, box.card.height())
                             .adjusted(0.3 * em, (box.heading.isEmpty() ? 1.0 : 1.9) * em, -0.3 * em, -0.5 * em);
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
}

const CellBox* BoardLayout::find(CellRef cell) const {
    const auto box = std::ranges::find(cells_, cell, &CellBox::cell);
    return box == cells_.end() ? nullptr : &*box;
}

const BoardFigure& figureOf(const BoardKind& kind) {
    static const auto figures =
        AllKinds::table<BoardFigure>([]<typename Kind>(std::type_identity<Kind>) { return makeFigure<Kind>(); });
    return figures.at(typeid(kind));
}

bool hasWalkedBoard(const Position& position) {
    return std::ranges::any_of(position.rulesets(),
                               [](const SharedRuleset& game) { return figureOf(game->board()).isWalked; });
}

}  // namespace nimscope
