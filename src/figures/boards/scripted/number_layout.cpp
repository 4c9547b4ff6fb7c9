#include "figures/boards/scripted/number_layout.h"

#include "common/wording.h"
#include "figures/boards/counts/counters.h"
#include "figures/boards/scripted/scripted_cell.h"

namespace nimscope {
namespace {

// In ems.
constexpr qreal margin = 1.4;  // clears the card's star and its cross
constexpr qreal addRoom = 1.0;
constexpr qreal button = 1.25;
constexpr qreal numberRow = 1.5;
constexpr qreal nameRow = 1.1;
constexpr qreal lowestPile = 3.8;  // with its number
constexpr qreal widestCard = 30;
constexpr qreal largestScale = 2.5;

// The share of a pile's room that is kept free, for it to grow into.
constexpr qreal headroom = 0.15;

const QString& longestText(const CellBox& box) {
    return std::ranges::max_element(box.counters, {}, [](const CounterBox& counter) { return counter.text.size(); })
        ->text;
}

std::size_t linesOf(std::size_t count, std::size_t inLine) { return (count + inLine - 1) / inLine; }

class InsideLayout {
public:
    InsideLayout(CellBox& box, const Typeface& typeface, bool controls, bool named)
        : counters_(box.counters),
          em_(typeface.em()),
          text_(typeface.width(longestText(box))),
          area_(box.card.adjusted(margin * em_, (box.heading.isEmpty() ? 0.6 : 1.7) * em_,
                                  -(margin + (box.add.isEmpty() ? 0 : addRoom)) * em_, -0.3 * em_)),
          controls_(controls),
          named_(named) {}

    // Returns false if there are too many for each to have a pile.
    bool placePiles() {
        const auto most =
            static_cast<std::size_t>(std::max(area_.width() / std::max(text_ + (0.5 * em_), 1.5 * em_), 1.0));
        const std::size_t lines = linesOf(counters_.size(), most);
        const std::size_t inLine = linesOf(counters_.size(), lines);
        const QSizeF lane(area_.width() / static_cast<qreal>(inLine), area_.height() / static_cast<qreal>(lines));
        if (lines > 1 && lane.height() < lowestPile * em_) {
            return false;
        }
        placeLanes(inLine, lane);
        const qreal below = named_ && lane.height() > 7 * em_ ? nameRow * em_ : 0;
        const qreal apart = 0.07 * lane.width();
        const qreal digits = std::max(text_, 1.2 * em_) + (0.3 * em_);
        for (CounterBox& counter : counters_) {
            const QRectF row(counter.lane.left(), counter.lane.bottom() - below - (numberRow * em_), lane.width(),
                             numberRow * em_);
            counter.number = row;
            counter.room = QRectF(counter.lane.topLeft(), row.topRight()).adjusted(apart, 0, -apart, -0.2 * em_);
            counter.room.setTop(
                std::min(counter.room.top() + (headroom * counter.room.height()), counter.room.bottom() - 1));
            if (controls_ && lane.width() >= digits + (2 * button * em_)) {
                counter.number.adjust((lane.width() - digits) / 2, 0, (digits - lane.width()) / 2, 0);
                counter.plus = QRectF(counter.number.topRight(), QSizeF(button * em_, row.height()));
                counter.minus = counter.plus.translated(-digits - (button * em_), 0);
            }
        }
        return true;
    }

    void placeCards() {
        const QSizeF card(std::max(text_ + (0.7 * em_), numberCardHeight * em_), numberCardHeight * em_);
        const QSizeF pitch = card + (QSizeF(0.3, 0.3) * em_);
        qreal below = ((controls_ ? button : 0) + (named_ ? nameRow : 0)) * em_;
        below = fit(pitch, below).scale >= 1 ? below : 0;
        const auto [inLine, scale] = fit(pitch, below);
        placeLanes(inLine, (pitch * scale) + QSizeF(0, below));
        for (CounterBox& counter : counters_) {
            counter.room = {};
            counter.number = QRectF(counter.lane.topLeft() + (QPointF(0.15, 0.15) * em_ * scale), card * scale);
            if (controls_ && below > 0) {
                counter.minus =
                    QRectF(counter.number.bottomLeft(), QSizeF(counter.number.width() / 2, button * em_));
                counter.plus = counter.minus.translated(counter.minus.width(), 0);
            }
        }
    }

private:
    struct Fit {
        std::size_t inLine = 1;
        qreal scale = 0.01;
    };

    // The fewest lines in which the cards have their usual size, or else those in which they are largest.
    [[nodiscard]] Fit fit(QSizeF pitch, qreal below) const {
        Fit best;
        for (std::size_t lines = 1; lines <= counters_.size() && best.scale < 1; ++lines) {
            const std::size_t inLine = linesOf(counters_.size(), lines);
            const qreal scale =
                std::min({area_.width() / static_cast<qreal>(inLine) / pitch.width(),
                          ((area_.height() / static_cast<qreal>(lines)) - below) / pitch.height(), largestScale});
            best = scale > best.scale ? Fit{inLine, scale} : best;
        }
        return best;
    }

    void placeLanes(std::size_t inLine, QSizeF lane) {
        const QPointF corner =
            area_.center() - QPointF(lane.width() * static_cast<qreal>(inLine) / 2,
                                     lane.height() * static_cast<qreal>(linesOf(counters_.size(), inLine)) / 2);
        for (std::size_t place = 0; place < counters_.size(); ++place) {
            const std::size_t line = place / inLine;
            counters_[place].lane = QRectF(corner + QPointF(lane.width() * static_cast<qreal>(place % inLine),
                                                            lane.height() * static_cast<qreal>(line)),
                                           lane);
            counters_[place].minus = counters_[place].plus = {};
        }
    }

    std::vector<CounterBox>& counters_;
    qreal em_;
    qreal text_;  // the width of the longest number
    QRectF area_;
    bool controls_;
    bool named_;
};

CellBox::Inside roomFor(const CellBox& box, bool asCards, qreal margins) {
    const auto count = static_cast<qreal>(box.counters.size());
    const qreal text = box.counters.empty() ? 0 : 0.65 * static_cast<qreal>(longestText(box).size());
    const qreal least = count * std::max(text + 1.1, 2.3);
    const qreal roomiest = count * std::max(text + 3, asCards ? 4 : 5.5);
    return {std::clamp(least + margins, 7.0, std::max(widestCard, text + 1 + margins)), roomiest + margins,
            asCards && least < 1.5 * widestCard ? 8.0 : 16.0};
}

}  // namespace

void fillNumbers(CellBox& box, const Position& position, const BoardOptions& options) {
    const Component& game = position[box.cell.component];
    const Scripted::Setup& setup = game.boardAs<Scripted>().setup();
    for (const Item item : itemsIn(game, box.cell.cell)) {
        const std::size_t place = box.counters.size();
        box.addCounter(game, setup.looks.asNumbers ? 0 : static_cast<Count>(std::abs(item)));
        box.counters.back().text = typeset(item);
        box.counters.back().name = setup.state.isCounts() ? QString::fromStdString(setup.state.names[place]).left(8)
                                                          : QString::number(place + 1);
    }
    if (setup.state.isList() || setup.looks.asNumbers) {
        box.inside = roomFor(box, setup.looks.asNumbers,
                             (2 * margin) + (options.controls && setup.state.isList() ? addRoom : 0));
    }
    addLeadAndExtras(box, position);
}

void placeNumbers(CellBox& box, const Component& game, const Typeface& typeface, bool controls) {
    const Scripted::Setup& setup = game.boardAs<Scripted>().setup();
    const qreal em = typeface.em();
    if (controls && setup.state.isList()) {
        box.add = QRectF(0, 0, 1.6 * em, 1.6 * em);
        box.add.moveCenter({box.card.right() - (1.25 * em), box.card.center().y()});
    }
    if (!box.inside) {
        for (CounterBox& counter : box.counters) {
            counter.room.setTop(counter.room.top() + (headroom * counter.room.height()));
        }
    } else if (!box.counters.empty()) {
        InsideLayout layout(box, typeface, controls,
                            setup.state.kind != StateType::Kind::Multiset && box.counters.size() > 1);
        if (setup.looks.asNumbers || !layout.placePiles()) {
            layout.placeCards();
        }
    }
}

qreal ceilingOf(const CellBox& box, const CounterBox& pile) {
    return std::max(pile.room.top() - (pile.room.height() * headroom / (1 - headroom)), box.card.top());
}

QRectF counterFor(const CellBox& box, std::size_t place, std::int64_t now, std::int64_t height) {
    const CounterBox& pile = box.counters[place];
    constexpr auto most = static_cast<std::int64_t>(mostDrawn);
    if (isNumberCard(pile) || std::min(now, height) < 0 || std::max(now, height) > most || now == height) {
        return {};
    }
    if (pile.firstPiece.isEmpty()) {  // they do not lie in rows
        return height < std::ssize(pile.pieces) ? pile.pieces[static_cast<std::size_t>(height)] : QRectF();
    }
    const QRectF counter = pile.placeOf(static_cast<Count>(height < now ? height : height - 1));
    return height < now || counter.top() >= ceilingOf(box, pile) ? counter : QRectF();
}

}  // namespace nimscope
