// A script's word, as a strip of tiles, or its grid.
#include <QTransform>
#include <cmath>

#include "common/wording.h"
#include "figures/boards/grid/pieces.h"
#include "figures/boards/scripted/scripted_cell.h"
#include "figures/boards/scripted/scripted_figures.h"
#include "figures/boards/scripted/skiers.h"
#include "model/boards/scripted/item_edits.h"

namespace nimscope {
namespace {

// Returns nothing for a letter that is shown as text.
std::optional<Piece> pieceOf(const Scripted::Setup& setup, char letter) {
    using enum Piece::Look;
    static const std::map<std::string, std::pair<Piece::Look, std::optional<Player>>> named{
        {"empty", {Empty, {}}},
        {"block", {Block, {}}},
        {"disc", {Disc, {}}},
        {"left", {Disc, Player::Left}},
        {"right", {Tile, Player::Right}}};
    static const std::map<char, std::string> usual{{'.', "empty"}, {'#', "block"}};
    const bool isUsual = !setup.looks.letters.contains(letter) && setup.state.kind == StateType::Kind::Grid;
    const std::map<char, std::string>& looks = isUsual ? usual : setup.looks.letters;
    const auto look = looks.contains(letter) ? named.find(looks.at(letter)) : named.end();
    if (look == named.end()) {
        return std::nullopt;
    }
    return Piece{0, letter, look->second.first, {}, look->second.second};
}

QRectF shrunk(const QRectF& square, qreal share) {
    return square.marginsRemoved(QMarginsF(1, 1, 1, 1) * share * square.width());
}

// A symbol such as a chess piece is drawn as a shape about the origin, as TeX has no glyph for it. Other text has
// none.
QPainterPath outlineOf(const QString& text, const Typeface& typeface) {
    QPainterPath outline;
    if (text.front().category() == QChar::Symbol_Other) {
        outline.setFillRule(Qt::WindingFill);
        outline.addText({}, typeface.font(TextSize::Normal), text);
        outline.translate(-outline.boundingRect().center());
    }
    return outline;
}

class LetterDiagram final : public Diagram {
public:
    LetterDiagram(Component game, std::size_t cell, const BoardOptions& options)
        : game_(std::move(game)),
          setup_(game_.boardAs<Scripted>().setup()),
          items_(itemsIn(game_, cell)),
          isGrid_(setup_.state.kind == StateType::Kind::Grid),
          isSlope_(isSlope(setup_.looks)),
          showsEnds_(options.controls) {
        isGrid_ ? breakAtRowEnds() : breakEvenly();
        const auto longer = static_cast<qreal>(std::max(columns_, lineStarts_.size() - 1));
        rim_ = isGrid_ && !options.plain ? std::clamp(0.08 * longer, 0.3, 0.6) : 0;
    }

    [[nodiscard]] QSizeF size() const override {
        const auto columns = static_cast<qreal>(std::max<std::size_t>(columns_, 1));
        const auto lines = static_cast<qreal>(std::max<std::size_t>(lineStarts_.size() - 1, 1));
        return {columns + rim_ + (isGrid_ && showsEnds_ ? endWidth : rim_), lines + rim_ + (isGrid_ ? 0.1 : 0.3)};
    }
    [[nodiscard]] std::size_t spotCount() const override { return lineStarts_.back(); }

    [[nodiscard]] QRectF areaOf(std::size_t spot) const override {
        const std::size_t line = lineOf(spot);
        const QPointF corner(static_cast<qreal>(spot - lineStarts_[line]) + rim_, static_cast<qreal>(line) + top());
        return {toFigure(corner), QSizeF(isGrid_ && isEnd(spot) ? endWidth : 1, 1) * unit()};
    }

    [[nodiscard]] std::optional<std::size_t> spotAt(QPointF point) const override {
        const QPointF at = toUnits(point) - QPointF(rim_, top());
        const std::optional<std::size_t> spot =
            at.x() < 0 || at.y() < 0 ? std::nullopt
                                     : spotIn(static_cast<std::size_t>(at.y()), static_cast<std::size_t>(at.x()));
        return spot && areaOf(*spot).contains(point) ? spot : std::nullopt;
    }

    [[nodiscard]] std::optional<std::size_t> neighbour(std::size_t spot, int key) const override {
        const std::size_t line = lineOf(spot);
        const std::size_t column = spot - lineStarts_[line];
        if (key == Qt::Key_Left || key == Qt::Key_Right) {
            const std::size_t step = key == Qt::Key_Left ? SIZE_MAX : 1;
            const bool readsOn = !isGrid_ && spot + step < spotCount();
            return readsOn ? std::optional(spot + step) : spotIn(line, column + step);
        }
        // Past the end of a shorter row, the cursor goes to its last square.
        const std::size_t step = key == Qt::Key_Up ? SIZE_MAX : 1;
        for (std::size_t next = line + step; next < lineStarts_.size() - 1; next += step) {
            if (lengthOf(next) > 0) {
                return spotIn(next, std::min(column, lengthOf(next) - 1));
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] QString nameOf(std::size_t spot) const override {
        const std::size_t line = lineOf(spot);
        const Message place = isGrid_ ? userText(columnName(spot - lineStarts_[line]) + std::to_string(line + 1))
                                      : phrase("Board", "place %1").with(spot + 1);
        return toQString(isEnd(spot) ? phrase("Board", "%1, room for another letter").with(place)
                                     : phrase("Board", "%1, the letter %2")
                                           .with(place, userText(std::string(1, static_cast<char>(items_[spot])))));
    }

    // No one spot means a move. The picker finds moves by what they change.
    [[nodiscard]] Move moveAt(std::size_t /*spot*/) const override { return {}; }
    [[nodiscard]] bool hasPieceOn(std::size_t spot) const override {
        return !isEnd(spot) && !isBlank(items_[spot]);
    }

    void paint(const Look& look) const override {
        const CellBox& box = *look.layout.find(look.cell);
        const std::optional<ShownOption> shown = shownOptionOf(look);
        for (std::size_t spot = 0; spot < spotCount(); ++spot) {
            isEnd(spot) ? paintEnd(look, areaOf(spot))
                        : paintSquare(look, spot, std::ranges::count(box.lastMove.changed, spot) > 0);
        }
        for (const std::size_t gap : box.lastMove.gaps) {
            paintBar(look, areaOf(isEnd(gap) ? gap - 1 : gap),
                     isEnd(gap) ? Touch::Kind::After : Touch::Kind::Before, look.theme.gold);
        }
        for (const Touch& touch : shown ? std::span(shown->change) : std::span<const Touch>()) {
            paintTouch(look, touch);
        }
        const qreal size = std::min(0.17 * unit(), 0.55 * look.em);
        for (const Touch& touch : winningTouchesOf(look)) {
            paintStar(look, areaOf(touch.first).topLeft() + (QPointF(size, size) * 1.25), size);
        }
        if (isGrid_ && !look.isPlain() && unit() >= 0.9 * look.em) {
            paintNames(look);
        }
        if (columns_ == 0) {
            paintEmptiness(look, box.card.center());
        }
        if (shown) {
            paintPlate(look, box, *shown, box.card.top() - (0.2 * look.em));
        }
    }

protected:
    [[nodiscard]] qreal largestUnit() const override { return isGrid_ ? 6 : 4.5; }

private:
    static constexpr qreal endWidth = 0.5;  // of the end of a grid's row, in units

    void breakAtRowEnds() {
        for (const ItemsView row : rowsOf(items_)) {
            lineStarts_.push_back(lineStarts_.back() + row.size() + 1);
            columns_ = std::max(columns_, row.size());
        }
    }

    // A long word goes on in lines of whole tens, which are easy to count along.
    void breakEvenly() {
        constexpr std::size_t longestUnbroken = 24;
        const std::size_t spots = items_.size() + (showsEnds_ ? 1 : 0);
        const auto tens = static_cast<std::size_t>(std::sqrt(3.5 * static_cast<qreal>(items_.size())) / 10) + 1;
        columns_ = items_.size() <= longestUnbroken ? spots : 10 * std::max<std::size_t>(tens, 2);
        while (lineStarts_.back() < spots) {
            lineStarts_.push_back(std::min(lineStarts_.back() + columns_, spots));
        }
    }

    [[nodiscard]] qreal top() const { return isGrid_ ? rim_ : 0.15; }
    [[nodiscard]] bool isEnd(std::size_t spot) const { return spot >= items_.size() || items_[spot] == rowEnd; }
    [[nodiscard]] std::size_t lineOf(std::size_t spot) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(lineStarts_, spot) - lineStarts_.begin()) - 1;
    }
    // In spots that can be pointed at.
    [[nodiscard]] std::size_t lengthOf(std::size_t line) const {
        return lineStarts_[line + 1] - lineStarts_[line] - (isGrid_ && !showsEnds_ ? 1 : 0);
    }
    [[nodiscard]] std::optional<std::size_t> spotIn(std::size_t line, std::size_t column) const {
        return line < lineStarts_.size() - 1 && column < lengthOf(line) ? std::optional(lineStarts_[line] + column)
                                                                        : std::nullopt;
    }
    [[nodiscard]] bool isBlank(Item letter) const {
        const std::optional<Piece> piece = pieceOf(setup_, static_cast<char>(letter));
        return piece && piece->look == Piece::Look::Empty;
    }

    // The tiles of a word lie apart, and the squares of a grid touch.
    [[nodiscard]] QRectF faceOf(std::size_t spot) const { return shrunk(areaOf(spot), isGrid_ ? 0 : 0.05); }
    [[nodiscard]] qreal rounding() const { return isGrid_ ? 0 : 0.14 * unit(); }

    // Letters that are shown as themselves differ in tint too, so that patterns stand out.
    [[nodiscard]] QColor tintOf(const Look& look, char letter) const {
        if (look.isPlain() || look.theme.grey || setup_.looks.letters.contains(letter) || pieceOf(setup_, letter)) {
            return look.theme.card;
        }
        const float turn = std::fmod(0.53F + (static_cast<float>(letter) * 0.381966F), 1.0F);
        return mix(look.theme.card, QColor::fromHsvF(turn, 0.8F, 0.95F), 0.16F);
    }

    void paintSquare(const Look& look, std::size_t spot, bool isNew) const {
        const auto letter = static_cast<char>(items_[spot]);
        const QColor tint = isSlope_ && !look.isPlain()
                                ? snowAt(look.theme, static_cast<qreal>(lineOf(spot)) / size().height())
                                : tintOf(look, letter);
        look.canvas.box(
            faceOf(spot), rounding(), isNew ? look.theme.lit : tint,
            {look.isPlain() ? look.theme.text : look.theme.stone, std::min(look.hairline, unit() / 12)});
        paintLetter(look, letter, shrunk(faceOf(spot), isGrid_ && !isNew ? 0 : 0.06), look.theme.text);
    }

    void paintLetter(const Look& look, char letter, const QRectF& square, const QColor& colour) const {
        if (const std::optional<Piece> piece = pieceOf(setup_, letter)) {
            paintPiece(look.canvas, look.theme, *piece, square);
            return;
        }
        if (const std::optional<Skier> skier = skierOf(setup_.looks, letter)) {
            paintSkier(look.canvas, look.theme, *skier, square);
            return;
        }
        const auto own = setup_.looks.letters.find(letter);
        const QString text = own != setup_.looks.letters.end()
                                 ? QString::fromStdString(own->second)
                                 : QString(letter == ' ' ? u'␣' : QChar::fromLatin1(letter));
        const qreal wide = std::max(look.canvas.typeface().width(text), 0.1 * look.em);
        const qreal scale = square.width() * std::min(0.66 / look.em, 0.8 / wide);
        if (const QPainterPath outline = outlineOf(text, look.canvas.typeface()); !outline.isEmpty()) {
            look.canvas.shape(QTransform::fromTranslate(square.center().x(), square.center().y())
                                  .scale(scale, scale)
                                  .map(outline),
                              colour, {});
        } else if (scale > 0.2) {
            paintScaled(look, square.center(), text, colour, scale);
        }
    }

    // Its colours are mixed with the card's, as TikZ is given no transparency.
    void paintFaint(const Look& look, char letter, const QRectF& square, qreal strength) const {
        Theme faint = look.theme;
        for (QColor* colour : {&faint.left, &faint.right, &faint.stone, &faint.text}) {
            *colour = mix(look.theme.card, *colour, static_cast<float>(strength));
        }
        paintLetter({look.canvas, look.scene, faint, look.layout, look.cell}, letter, square, faint.text);
    }

    void paintEnd(const Look& look, const QRectF& end) const {
        if (showsEnds_) {
            const qreal radius = std::min(0.8 * look.em, 0.38 * end.width());
            look.canvas.disc(end.center(), radius, {}, {look.theme.stone, look.hairline, true});
            paintScaled(look, end.center(), "+", look.theme.muted, radius / (0.8 * look.em));
        }
    }

    // What is there now stays in sight, and what comes is faint or small.
    void paintTouch(const Look& look, const Touch& touch) const {
        const QRectF face = faceOf(touch.first);
        if (!touch.hasHeight()) {
            paintBar(look, areaOf(touch.first), touch.kind, look.moveColor());
            return;
        }
        const Stroke stroke{look.moveColor(), std::min(2.4 * look.hairline, unit() / 9)};
        const QRectF frame = shrunk(face, isGrid_ ? 0.05 : 0);
        const qreal flown = look.scene.flight.value_or(0);
        const auto comes = static_cast<char>(touch.value);
        if (touch.kind == Touch::Kind::Goes || isBlank(touch.value)) {
            look.canvas.box(shrunk(face, 0.02), rounding(), look.theme.card);
            paintFaint(look, static_cast<char>(items_[touch.first]), shrunk(face, 0.06), 0.65 * (1 - flown));
            look.canvas.box(frame, 0.14 * unit(), {}, stroke);
            look.canvas.line(shrunk(face, 0.2).bottomLeft(), shrunk(face, 0.2).topRight(),
                             {stroke.color, 0.6 * stroke.width});
        } else if (isBlank(items_[touch.first])) {
            paintFaint(look, comes, shrunk(face, 0.08), 0.45 + (0.55 * flown));
            look.canvas.box(frame, 0.14 * unit(), {}, stroke);
        } else if (unit() < 2 * look.em) {
            look.canvas.box(frame, 0.14 * unit(), {}, stroke);
        } else {
            const QRectF corner(frame.topRight() - QPointF(0.4 * unit(), 0), QSizeF(0.4, 0.4) * unit());
            look.canvas.box(frame, 0.14 * unit(), {}, stroke);
            look.canvas.box(corner, 0.14 * unit(), look.theme.card, stroke);
            paintLetter(look, comes, shrunk(corner, 0.08), look.moveTextColor());
        }
    }

    void paintNames(const Look& look) const {
        for (std::size_t column = 0; column < columns_; ++column) {
            look.canvas.text(toFigure({rim_ + static_cast<qreal>(column) + 0.5, rim_}) - QPointF(0, 0.5 * look.em),
                             Qt::AlignHCenter, QString::fromStdString(columnName(column)), look.theme.muted,
                             TextSize::Tiny);
        }
        for (std::size_t row = 1; row < lineStarts_.size(); ++row) {
            look.canvas.text(toFigure({rim_, rim_ + static_cast<qreal>(row) - 0.5}) - QPointF(0.2 * look.em, 0),
                             Qt::AlignRight, QString::number(row), look.theme.muted, TextSize::Tiny);
        }
    }

    Component game_;
    const Scripted::Setup& setup_;
    ItemsView items_;
    bool isGrid_;
    bool isSlope_;
    bool showsEnds_;
    std::vector<std::size_t> lineStarts_{0};  // the first spot of each line, and then the number of spots
    std::size_t columns_ = 0;
    qreal rim_ = 0;  // in units, for the names of rows and columns
};

// The length of a word, or the rows and columns of a grid, are shown only to be edited.
void fillLetters(CellBox& box, const Position& position, const BoardOptions& options) {
    const Component& game = position[box.cell.component];
    const ItemsView items = itemsIn(game, box.cell.cell);
    const auto add = [&](std::size_t count, const Message& name) {
        box.addCounter(game, count);
        box.counters.back().name = toQString(name);
    };
    if (options.controls && stateKindOf(game) == StateType::Kind::Grid) {
        add(sidesOf(items)[0], phrase("Board", "rows"));
        add(sidesOf(items)[1], phrase("Board", "columns"));
    } else if (options.controls) {
        add(items.size(), phrase("Board", "length"));
    }
    addLeadAndExtras(box, position);
}

std::vector<KeyEntry> keyOfLetters(const Component& game, const Theme& theme, const BoardOptions& /*options*/) {
    const Scripted::Setup& setup = game.boardAs<Scripted>().setup();
    std::vector<Piece> pieces;
    for (const auto& [letter, look] : setup.looks.letters) {
        if (const std::optional<Piece> piece = pieceOf(setup, letter)) {
            pieces.push_back(*piece);
        }
    }
    std::ranges::stable_sort(pieces, {}, &Piece::owner);
    std::vector<KeyEntry> entries = keyOfPieces(pieces, theme);
    std::ranges::move(keyOfSkiers(setup.looks, theme), std::back_inserter(entries));
    return entries;
}

BoardFigure letterFigure(bool isWord) {
    return {.besideDiagrams = 5,
            .namesGame = true,
            .isWalked = true,
            .readsAsText = isWord,
            .countsIn = [](const Component& game, std::size_t) -> std::size_t {
                return stateKindOf(game) == StateType::Kind::Grid ? 2 : 1;
            },
            .labelOf = labelOfScripted,
            .tracesOf = tracesOfScripted,
            .diagram = [](const Component& game, std::size_t cell, const BoardOptions& options)
                -> std::shared_ptr<Diagram> { return std::make_shared<LetterDiagram>(game, cell, options); },
            .fill = fillLetters,
            .key = keyOfLetters};
}

}  // namespace

const BoardFigure& wordFigure() {
    static const BoardFigure figure = letterFigure(true);
    return figure;
}

const BoardFigure& letterGridFigure() {
    static const BoardFigure figure = letterFigure(false);
    return figure;
}

void paintPickingOfLetters(const Look& look, const CellBox& box, const Picking& picking) {
    for (const ItemPick& pick : picking.picks) {
        const QRectF square = box.diagram->areaOf(pick.place);
        look.canvas.box(shrunk(square, 0.05), 0.14 * square.width(), {},
                        {look.playerColor(look.scene.mover), std::min(3.5 * look.hairline, square.width() / 7)});
    }
    for (std::size_t place = 0; place < picking.targets.size(); ++place) {
        if (picking.targets[place].open) {
            const QRectF square = box.diagram->areaOf(place);
            const qreal radius = std::min(0.1 * square.width(), 0.32 * look.em);
            paintDot(look, square.bottomRight() - (QPointF(1, 1) * (radius + (0.1 * square.width()))), radius);
        }
    }
}

}  // namespace nimscope
