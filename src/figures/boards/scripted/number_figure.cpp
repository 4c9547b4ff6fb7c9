// A script's counts, or its list: each number is a pile of counters, or stands on a small card.
#include <ranges>

#include "common/wording.h"
#include "figures/boards/counts/counters.h"
#include "figures/boards/scripted/dots.h"
#include "figures/boards/scripted/number_layout.h"
#include "figures/boards/scripted/scripted_cell.h"
#include "figures/boards/scripted/scripted_figures.h"

namespace nimscope {
namespace {

class NumberPainter {
public:
    NumberPainter(const Look& look, const CellBox& box)
        : look_(look),
          box_(box),
          items_(itemsIn(look.game(), box.cell.cell)),
          counters_(look.game().boardAs<Scripted>().setup().looks.counters),
          em_(look.em) {}

    void paint() const {
        const std::optional<ShownOption> shown = shownOptionOf(look_);
        std::vector<const Touch*> touches(items_.size());
        for (const Touch& touch : shown ? std::span(shown->change) : std::span<const Touch>()) {
            touches[touch.first] = &touch;
        }
        paintTraces();
        for (std::size_t place = 0; place < items_.size(); ++place) {
            paintItem(place, touches[place], shown ? &shown->option : nullptr);
        }
        for (const Touch& touch : winningTouchesOf(look_)) {
            paintStarOf(touch);
        }
        if (items_.empty()) {
            paintEmptiness(look_, box_.card.center() - QPointF(box_.add.width() / 3, 0));
        }
        if (!box_.add.isEmpty()) {
            look_.canvas.disc(box_.add.center(), box_.add.width() / 2, {},
                              {look_.theme.stone, look_.hairline, true});
            look_.canvas.text(box_.add.center(), Qt::AlignHCenter, "+", look_.theme.muted, TextSize::Normal);
        }
        // Among dots, the loop itself shows the move.
        if (shown && (counters_ != PieceLooks::Counters::Dots || look_.game().boardAs<Scripted>().setup().scored)) {
            const bool onRim = box_.inside || look_.isPlain();
            paintPlate(look_, box_, *shown, box_.card.top() + ((onRim ? -0.1 : 2.3) * em_));
        }
    }

    void paintPicking(const Picking& picking) const {
        const Stroke ring{look_.playerColor(look_.scene.mover), 2.4 * look_.hairline};
        for (const ItemPick& pick : picking.picks) {
            const QRectF counter = pick.height ? counterOf(pick.place, *pick.height) : QRectF();
            if (counter.isEmpty()) {
                look_.canvas.box(numberOf(pick.place), 0.3 * em_, {}, ring);
            } else {
                look_.canvas.box(counter, radiusOf(counter), ring.color);
            }
        }
        for (std::size_t place = 0; place < items_.size(); ++place) {
            if (picking.targets[place].open) {
                paintTargets(place, picking.targets[place]);
            }
        }
        // The dots lie where the note on a growing pile does, and it must stay legible.
        const std::optional<ShownOption> shown = shownOptionOf(look_);
        for (const Touch& touch : shown ? std::span(shown->change) : std::span<const Touch>()) {
            if (touch.hasHeight() && touch.value > items_[touch.first] &&
                !isNumberCard(box_.counters[touch.first])) {
                paintNoteOfGrowth(touch.first, touch.value);
            }
        }
    }

private:
    [[nodiscard]] static qreal radiusOf(const QRectF& counter) {
        return std::min(counter.width(), counter.height()) / 2;
    }
    [[nodiscard]] QRectF counterOf(std::size_t place, Item height) const {
        return counterFor(box_, place, items_[place], height);
    }
    [[nodiscard]] qreal scaleOf(const CounterBox& card) const {
        return card.number.height() / (numberCardHeight * em_);
    }

    // The number's card, or else the close outline of its text.
    [[nodiscard]] QRectF numberOf(std::size_t place) const {
        const CounterBox& counter = box_.counters[place];
        QRectF outline(0, 0, look_.canvas.typeface().width(counter.text) + (0.7 * em_), 1.3 * em_);
        outline.moveCenter(counter.number.center());
        return isNumberCard(counter) ? counter.number : outline;
    }

    void paintTraces() const {
        for (const std::size_t place : box_.lastMove.changed) {
            if (items_.size() > 1 && !isNumberCard(box_.counters[place])) {
                look_.canvas.box(numberOf(place), 0.4 * em_, look_.theme.lit);
            }
        }
        for (const std::size_t gap : box_.lastMove.gaps) {
            const CounterBox& beside = box_.counters[std::min(gap, items_.size() - 1)];
            paintBar(look_, {beside.lane.left(), beside.number.top(), beside.lane.width(), beside.number.height()},
                     gap < items_.size() ? Touch::Kind::Before : Touch::Kind::After, look_.theme.gold);
        }
    }

    // Then a line marks the new height, as "−4" would say that counters are taken. Among several boxes, a move
    // that has its own words may have poured one into another.
    [[nodiscard]] bool isSharedOut(const Touch& touch, const ScriptOption& option) const {
        return option.parts.size() > 1 || (counters_ == PieceLooks::Counters::Box && items_.size() > 1 &&
                                           !option.label.empty() && touch.value > 0);
    }

    void paintItem(std::size_t place, const Touch* touch, const ScriptOption* option) const {
        const CounterBox& counter = box_.counters[place];
        const Touch* changing = touch != nullptr && touch->hasHeight() ? touch : nullptr;
        if (isNumberCard(counter)) {
            paintCard(place, changing);
        } else if (counters_ == PieceLooks::Counters::Dots) {
            paintDotsOf(place, changing, option);
        } else {
            paintPile(place, changing, changing != nullptr && isSharedOut(*changing, *option));
        }
        if (box_.inside) {
            paintUnderside(counter);
        }
        if (touch != nullptr && touch->kind == Touch::Kind::Goes) {
            const QRectF number = numberOf(place);
            const QPointF reach(0.36 * number.width(), -0.3 * number.height());
            look_.canvas.line(number.center() - reach, number.center() + reach,
                              {look_.moveColor(), std::min(1.3 * look_.hairline, number.height() / 12)});
        } else if (touch != nullptr && !touch->hasHeight()) {
            paintBar(look_, counter.lane, touch->kind, look_.moveColor());
        }
    }

    // What the shared painter draws for counts that stand below their card.
    void paintUnderside(const CounterBox& counter) const {
        if (!isNumberCard(counter)) {
            look_.canvas.text(counter.number.center(), Qt::AlignHCenter, counter.text, look_.theme.text,
                              TextSize::Normal);
        }
        if (!counter.plus.isEmpty()) {
            look_.canvas.text(counter.minus.center(), Qt::AlignHCenter, "−", look_.theme.muted, TextSize::Normal);
            look_.canvas.text(counter.plus.center(), Qt::AlignHCenter, "+", look_.theme.muted, TextSize::Normal);
        }
        const qreal top = (counter.number | counter.plus).bottom();
        const bool isList = stateKindOf(look_.game()) == StateType::Kind::List;
        if (counter.lane.bottom() - top >= em_ && !(isList && look_.isPlain())) {
            look_.canvas.text({counter.number.center().x(), top + (0.6 * em_)}, Qt::AlignHCenter, counter.name,
                              look_.theme.muted, isList ? TextSize::Tiny : TextSize::Small);
        }
    }

    void paintCard(std::size_t place, const Touch* touch) const {
        const CounterBox& card = box_.counters[place];
        const qreal scale = scaleOf(card);
        const bool isNew = std::ranges::count(box_.lastMove.changed, place) > 0;
        const bool goes = touch != nullptr && touch->kind == Touch::Kind::Goes;
        const qreal thin = look_.hairline * std::min(scale, 1.0);
        look_.canvas.box(card.number, 0.3 * em_ * scale, isNew ? look_.theme.lit : look_.theme.card,
                         touch != nullptr ? Stroke{look_.moveColor(), 2.4 * thin}
                                          : Stroke{look_.isPlain() ? look_.theme.text : look_.theme.stone, thin});
        paintScaled(look_, card.number.center(), card.text, goes ? look_.theme.muted : look_.theme.text, scale);
        if (touch != nullptr && !goes) {
            paintNote({card.number.center().x(), card.number.top() - (0.2 * em_)}, "→ " + typeset(touch->value));
        }
    }

    // It keeps within the card, so that a long number stays whole.
    void paintNote(QPointF centre, const QString& text) const {
        QRectF plate(0, 0, look_.canvas.typeface().width(text, TextSize::Bold) + (0.4 * em_), 1.15 * em_);
        plate.moveCenter({centre.x(), std::max(centre.y(), box_.card.top() - (0.45 * em_))});
        plate.moveLeft(std::max(std::min(plate.left(), box_.card.right() - plate.width()), box_.card.left()));
        look_.canvas.box(plate, 0.3 * em_, look_.theme.card);
        look_.canvas.text(plate.center(), Qt::AlignHCenter, text, look_.moveTextColor(), TextSize::Bold);
    }

    // A heap that splits has one part inside the loop, and the others outside.
    void paintDotsOf(std::size_t place, const Touch* touch, const ScriptOption* option) const {
        const Wide now = items_[place];
        Wide left = touch != nullptr ? touch->value : now;
        const bool splits = touch != nullptr && items_.size() == 1 && option->parts.size() > 1;
        if (splits) {
            left = 0;
            std::ranges::for_each(option->parts | std::views::join, [&](Item part) { left += part; });
        }
        const Item inside = splits ? touch->value : 0;
        const bool loops = inside >= 0 && inside <= left && left < now;
        paintDotsAndLoop(look_, box_.counters[place], loops ? inside : 0,
                         loops ? static_cast<Count>(now - left) : 0);
        if (touch != nullptr && !loops) {
            paintNoteOfGrowth(place, touch->value);
        }
    }

    // It is open at the top.
    void paintBox(const CounterBox& pile) const {
        const QRectF walls = pile.room.adjusted(0.06 * pile.room.width(), 0, -0.06 * pile.room.width(), 0.15 * em_);
        QPainterPath box(walls.topLeft());
        box.lineTo(walls.bottomLeft());
        box.lineTo(walls.bottomRight());
        box.lineTo(walls.topRight());
        look_.canvas.shape(
            box, look_.isPlain() ? QColor() : mix(look_.theme.card, look_.theme.gold, 0.16F),
            {look_.isPlain() ? look_.theme.text : look_.theme.gold.darker(135), 2.4 * look_.hairline});
    }

    void paintPile(std::size_t place, const Touch* touch, bool splits) const {
        const CounterBox& pile = box_.counters[place];
        const Item now = items_[place];
        const Item height = touch != nullptr ? touch->value : now;
        if (counters_ == PieceLooks::Counters::Box) {
            paintBox(pile);
        } else if (box_.inside) {
            const qreal y = pile.room.bottom() + (0.1 * em_);
            look_.canvas.line({pile.room.left() + (0.1 * em_), y}, {pile.room.right() - (0.1 * em_), y},
                              {look_.isPlain() ? look_.theme.text : look_.theme.border, look_.hairline});
        }
        const bool falls = height >= 0 && height < now;
        if (now < 0) {
            paintDebt(pile);
        } else {
            CounterBox roomy = pile;  // the amount may be written in the room that is kept for growth
            roomy.room.setTop(ceilingOf(box_, pile));
            paintChips(
                look_, roomy,
                falls ? Cut{splits ? 0 : static_cast<Count>(now - height), static_cast<Count>(height)} : Cut());
        }
        if (height != now && !falls) {
            paintGrowth(place, height);
        }
    }

    // The counters that a negative number lacks are hollow.
    void paintDebt(const CounterBox& pile) const {
        for (const QRectF& counter : pile.pieces) {
            look_.canvas.box(counter, radiusOf(counter), look_.theme.errorFill,
                             {look_.theme.error, look_.hairline});
        }
        if (!pile.mass.isEmpty()) {
            look_.canvas.box(pile.mass, 0.25 * em_, look_.theme.errorFill, {look_.theme.error, look_.hairline});
        }
    }

    // Returns the counters that come, as far as there is room for them.
    [[nodiscard]] std::vector<QRectF> growthOf(std::size_t place, Item height) const {
        std::vector<QRectF> counters;
        for (Item grown = items_[place] + 1; grown <= height && !counterOf(place, grown).isEmpty(); ++grown) {
            counters.push_back(counterOf(place, grown));
        }
        return counters;
    }

    // A change below 0 has only its note.
    void paintGrowth(std::size_t place, Item height) const {
        for (const QRectF& counter : growthOf(place, height)) {
            look_.canvas.box(counter, radiusOf(counter), mix(look_.theme.card, look_.moveColor(), 0.12F),
                             {look_.moveColor(), std::min(1.4 * look_.hairline, counter.height() / 4), true});
        }
        paintNoteOfGrowth(place, height);
    }

    void paintNoteOfGrowth(std::size_t place, Item height) const {
        const CounterBox& pile = box_.counters[place];
        const Item now = items_[place];
        const std::vector<QRectF> growth = growthOf(place, height);
        const std::vector<QRectF>& highest = growth.empty() ? pile.pieces : growth;
        const qreal floor = pile.mass.isEmpty() ? pile.room.bottom() : pile.mass.top();
        paintNote({pile.room.center().x(), (highest.empty() ? floor : highest.back().top()) - (0.7 * em_)},
                  now >= 0 && height > now ? '+' + typeset(Wide{height} - now) : "→ " + typeset(height));
    }

    void paintStarOf(const Touch& touch) const {
        const QRectF counter = touch.hasHeight() ? counterOf(touch.first, touch.value) : QRectF();
        const QRectF number = numberOf(touch.first);
        if (!counter.isEmpty() && counters_ == PieceLooks::Counters::Dots) {  // beside the dot, not to hide it
            const QPointF outward = counter.center() - box_.counters[touch.first].room.center();
            paintStar(look_, counter.center() + (0.36 * outward), std::min(0.4 * em_, 0.3 * counter.height()));
        } else if (!counter.isEmpty()) {
            const qreal radius = std::clamp(0.42 * counter.height(), 0.28 * em_, 0.45 * em_);
            paintStar(look_, {counter.left() + std::min(1.3 * radius, counter.width() / 4), counter.center().y()},
                      radius);
        } else if (box_.inside || items_.size() > 1) {
            paintStar(look_, number.topLeft() + (QPointF(0.08, 0.08) * number.height()),
                      std::min(0.45 * em_, 0.26 * number.height()));
        }
    }

    // What has no counter to click has its dot at the number.
    void paintTargets(std::size_t place, const MoveFinder::Target& target) const {
        const auto from = std::ranges::lower_bound(target.heights, 0);
        const auto to = std::ranges::upper_bound(target.heights, static_cast<Item>(mostDrawn));
        std::size_t drawn = 0;
        for (const Item height : std::span(from, to)) {
            const QRectF counter = counterOf(place, height);
            if (counter.isEmpty()) {
                continue;
            }
            ++drawn;
            if (height > items_[place]) {
                look_.canvas.box(counter, radiusOf(counter), {}, {look_.theme.stone, look_.hairline, true});
            }
            paintDot(look_, counter.center(), std::min(0.26 * em_, 0.64 * radiusOf(counter)));
        }
        if (drawn == 0 || drawn < target.heights.size()) {
            const QRectF number = numberOf(place);
            const qreal radius = std::min(0.26 * em_, 0.13 * number.height());
            paintDot(look_,
                     isNumberCard(box_.counters[place]) ? number.bottomRight() - (QPointF(1.7, 1.7) * radius)
                                                        : QPointF(number.right(), number.center().y()),
                     radius);
        }
    }

    const Look& look_;
    const CellBox& box_;
    ItemsView items_;
    PieceLooks::Counters counters_;
    qreal em_;
};

}  // namespace

const BoardFigure& numberFigure() {
    static const BoardFigure figure{
        .namesGame = true,
        .countsIn = [](const Component& game, std::size_t cell) { return itemsIn(game, cell).size(); },
        .labelOf = labelOfScripted,
        .placeCounts = placeNumbers,
        .tracesOf = tracesOfScripted,
        .fill = fillNumbers,
        .placePieces = placeChips,
        .paint = [](const Look& look, const CellBox& box) { NumberPainter(look, box).paint(); }};
    return figure;
}

const BoardFigure& boxFigure() {
    static const BoardFigure figure = [] {
        BoardFigure boxes = numberFigure();
        boxes.width = 20;
        boxes.hasFloor = false;
        return boxes;
    }();
    return figure;
}

const BoardFigure& dotFigure() {
    static const BoardFigure figure = [] {
        BoardFigure dots = numberFigure();
        dots.width = 17;
        dots.hasFloor = false;
        dots.placePieces = placeDots;
        return dots;
    }();
    return figure;
}

void paintPickingOfNumbers(const Look& look, const CellBox& box, const Picking& picking) {
    NumberPainter(look, box).paintPicking(picking);
}

}  // namespace nimscope
