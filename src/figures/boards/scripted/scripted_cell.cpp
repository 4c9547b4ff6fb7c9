#include "figures/boards/scripted/scripted_cell.h"

#include <QFontMetricsF>

#include "common/wording.h"
#include "model/scripts/move_words.h"

namespace nimscope {
namespace {

QString textOf(ItemsView items, StateType::Kind kind) {
    constexpr std::size_t longest = 40;
    const QString text = QString::fromStdString(showItems(items.first(std::min(items.size(), longest)), kind));
    return items.size() > longest ? text + "…" : text;
}

// Where a move was picked, it is shown at those very items.
Change changeAsPicked(const Look& look, const std::vector<Change>& changes) {
    std::vector<ItemPick> picks;
    for (const std::size_t place : look.picked()) {
        picks.push_back({place});
    }
    if (picks.size() == 1 && look.scene.belowCut) {
        picks.front().height = static_cast<Item>(*look.scene.belowCut);
    }
    for (const Change& change : changes) {
        if (std::optional<Change> pinned = change.size() == picks.size() ? pinnedTo(change, picks) : std::nullopt) {
            return *std::move(pinned);
        }
    }
    return changes.empty() ? Change() : pinnedTo(changes.front(), {}).value();
}

}  // namespace

std::optional<ShownOption> shownOptionOf(const Look& look) {
    if (!look.move()) {
        return std::nullopt;
    }
    ScriptOption option = optionOf(look.game(), *look.move());
    Change change = changeAsPicked(
        look, changesOf(itemsIn(look.game(), look.cell.cell), option.parts, stateKindOf(look.game())));
    return ShownOption{std::move(option), std::move(change)};
}

void paintPlate(const Look& look, const CellBox& box, const ShownOption& shown, qreal middle) {
    const ScriptOption& option = shown.option;
    QStringList words;
    if (!option.label.empty()) {
        words << toQString(
            wordsOfLabel(option.label, innermost(look.game().ruleset)->as<ScriptedGame>()->signature()));
    } else if (option.parts.size() != 1 || shown.change.empty() ||
               !std::ranges::all_of(shown.change, &Touch::hasHeight)) {
        QStringList parts;
        for (const Items& part : option.parts) {
            parts << textOf(part, stateKindOf(look.game()));
        }
        words << "→ " + parts.join(" + ");
    }
    if (look.game().boardAs<Scripted>().setup().scored) {
        words << toQString(phrase("Board", "scores %1").with(option.points));
    }
    if (words.empty()) {
        return;
    }
    const Typeface& typeface = look.canvas.typeface();
    const QString text = QFontMetricsF(typeface.font(TextSize::Small))
                             .elidedText(words.join(" · "), Qt::ElideRight,
                                         std::max(box.card.width() - (0.6 * look.em), 5 * look.em));
    QRectF plate(0, 0, typeface.width(text, TextSize::Small) + (0.8 * look.em), 1.35 * look.em);
    plate.moveCenter({box.card.center().x(), middle});
    // In a book it has no frame, which TeX's wider signs would overrun.
    look.canvas.box(plate, 0.5 * look.em, look.theme.card,
                    look.isPlain() ? Stroke() : Stroke{look.moveColor(), 1.6 * look.hairline});
    look.canvas.text(plate.center(), Qt::AlignHCenter, text, look.moveTextColor(), TextSize::Small);
}

std::vector<Touch> winningTouchesOf(const Look& look) {
    constexpr MoveCount mostStarred = 200;
    if (!look.scene.hasWinningMove(look.cell)) {
        return {};
    }
    const auto [component, cell] = look.cell;
    const SumMoveSet& winning = look.scene.analysis->winning(look.scene.mover);
    const Scripted::Setup& setup = look.game().boardAs<Scripted>().setup();
    const ItemsView items = itemsIn(look.game(), cell);
    const auto takesAway = [&](const Touch& touch) {
        return setup.state.hasLetters() ? items[touch.first] != setup.letters.front()
                                        : touch.value < items[touch.first];
    };
    std::vector<Touch> touches;
    for (const SumMove& move :
         winning.page(*winning.indexOf(*winning.firstIn(component, cell)),
                      static_cast<std::size_t>(std::min(winning.countIn(component, cell), mostStarred)))) {
        const std::vector<Change> changes =
            changesOf(items, optionOf(look.game(), move.move).parts, setup.state.kind);
        if (!changes.empty()) {
            const auto taking = std::ranges::find_if(changes.front(), takesAway);
            touches.push_back(taking != changes.front().end() ? *taking : changes.front().front());
        }
    }
    return touches;
}

void paintStar(const Look& look, QPointF centre, qreal radius) {
    look.canvas.disc(centre, 1.1 * radius, look.theme.card);
    look.canvas.star(centre, radius, look.theme.win);
}

void paintDot(const Look& look, QPointF centre, qreal radius) {
    look.canvas.disc(centre, radius, look.playerColor(look.scene.mover),
                     {look.theme.card, std::min(look.hairline, radius / 3)});
}

void paintScaled(const Look& look, QPointF centre, const QString& text, const QColor& colour, qreal scale,
                 TextSize size) {
    look.canvas.within(centre, scale, [&] { look.canvas.text({}, Qt::AlignHCenter, text, colour, size); });
}

void paintBar(const Look& look, const QRectF& item, Touch::Kind side, const QColor& colour) {
    const qreal x = side == Touch::Kind::Before ? item.left() : item.right();
    look.canvas.line({x, item.top()}, {x, item.bottom()},
                     {colour, std::min(3.5 * look.hairline, item.width() / 5)});
}

void paintEmptiness(const Look& look, QPointF centre) {
    look.canvas.text(centre, Qt::AlignHCenter, toQString(phrase("Board", "empty")), look.theme.muted,
                     TextSize::Small);
}

void addLeadAndExtras(CellBox& box, const Position& position) {
    const Component& game = position[box.cell.component];
    const auto& board = game.boardAs<Scripted>();
    if (const ItemsView extras = board.type().extrasIn(board.wholeOf(*game.state, box.cell.cell));
        !extras.empty()) {
        box.captions << QString::fromStdString(showExtras(extras, board.type()));
    }
    const Item lead = board.leadOf(*game.state, box.cell.cell) * (game.negated ? -1 : 1);
    if (lead != 0) {
        box.captions << toQString(phrase("Board", "%1 leads by %2")
                                      .with(nameOf(lead > 0 ? Player::Left : Player::Right), std::abs(lead)));
    } else if (board.setup().scored && position.cellCount() == 1) {
        box.captions << toQString(phrase("Board", "nobody leads"));
    }
}

QString labelOfScripted(const Component& game, std::size_t cell) {
    const auto& board = game.boardAs<Scripted>();
    const Item lead = board.leadOf(*game.state, cell);
    QString text = textOf(itemsIn(game, cell), stateKindOf(game));
    for (const Item extra : board.type().extrasIn(board.wholeOf(*game.state, cell))) {
        text += "; " + typeset(extra);
    }
    return lead != 0 ? text + "; " + typeset(lead) : text;
}

// The way back from the new state shows which of its items are new.
Traces tracesOfScripted(const Component& before, const Move& move) {
    const ScriptOption option = optionOf(before, move);
    const ItemsView items = itemsIn(before, move.cell);
    const std::vector<Change> back =
        option.parts.size() == 1
            ? changesOf(option.parts.front(), std::array{Items(items.begin(), items.end())}, stateKindOf(before))
            : std::vector<Change>();
    Traces traces;
    for (const Touch& touch : back.empty() ? Change() : pinnedTo(back.front(), {}).value()) {
        if (touch.hasHeight()) {
            traces.changed.push_back(touch.first);
        } else if (stateKindOf(before) != StateType::Kind::Multiset) {
            traces.gaps.push_back(touch.first + (touch.kind == Touch::Kind::After ? 1U : 0U));
        }
    }
    return traces;
}

}  // namespace nimscope
