// Any game on a grid, drawn from the pieces and picks that it declares. A spot is a square.
#include <algorithm>
#include <cmath>

#include "common/wording.h"
#include "figures/boards/grid/pieces.h"
#include "figures/boards/grid/square_diagram.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

constexpr std::size_t mostLabelled = 26;

std::vector<KeyEntry> keyOfGrid(const Component& game, const Theme& theme, const BoardOptions& /*options*/) {
    return keyOfPieces(game.boardAs<Grid>().pieces(), theme, !game.ruleset->description().impartial);
}

class GridDiagram final : public SquareDiagram {
public:
    GridDiagram(Component game, const BoardOptions& options)
        : SquareDiagram(GridView(*game.state).rows(), GridView(*game.state).columns(), !options.plain),
          game_(std::move(game)),
          kind_(game_.boardAs<Grid>()),
          grid_(*game_.state) {
        if (const auto* split = game_.ruleset->as<Regions>()) {
            regions_ = split->regionsOf(*game_.state);
            // In print, the labels would hide narrow dominoes.
            const bool labelled =
                options.values && regions_.size() > 1 && !(options.plain && kind_.topplesPieces());
            const auto known = labelled ? split->knownRegionValues(*game_.state) : std::vector<Value>();
            for (const Value& value : std::span(known).first(std::min(known.size(), mostLabelled))) {
                labels_ << toQString(briefIfQuick(game_.signedValue(value)));
            }
        }
    }

    [[nodiscard]] QString nameOf(std::size_t square) const override {
        return QString::fromStdString(grid_.nameOf(square)) + ", " + toQString(pieceOn(square).name);
    }

    [[nodiscard]] Move moveAt(std::size_t square) const override { return {0, {square, square}}; }
    [[nodiscard]] bool hasPieceOn(std::size_t square) const override {
        return pieceOn(square).look != Piece::Look::Empty;
    }

    [[nodiscard]] QStringList labels() const override { return labels_; }

    [[nodiscard]] QStringList captions() const override {
        QStringList named;
        for (qsizetype region = 0; region < labels_.size(); ++region) {
            if (!isShort(region)) {
                named << letterOf(region) + " = " + labels_[region];
            }
        }
        return named.size() <= 2 ? named : QStringList{named.join(",  ")};
    }

    void paint(const Look& look) const override {
        paintSquares(look);
        const std::vector<bool> covered = paintPlayed(look);
        const Grid::Picks picks = look.move() ? kind_.picksOf(*look.move()) : look.picked();
        State after(*game_.state);
        if (look.move()) {
            game_.ruleset->play(after, *look.move());
        }
        for (std::size_t square = 0; square < grid_.size(); ++square) {
            if (!covered[square]) {
                paintPieceOn(look, square, picks, kind_.pieceOn(GridView(after), square));
            }
        }
        if (look.move() && kind_.topplesPieces()) {
            paintPush(look, *look.move());
        } else if (look.move() && picks.size() == 1) {
            paintPlacing(look, picks.front(), kind_.pieceOn(GridView(after), picks.front()));
        } else if (picks.size() > 1) {
            paintPicks(look, picks);
        }
        if (unit() >= 0.7 * look.em) {
            paintMarks(look);
        }
        if (unit() >= 0.7 * look.em && !look.isPlain()) {
            paintNames(look);
        }
        paintLabels(look);
    }

private:
    [[nodiscard]] const Piece& pieceOn(std::size_t square) const { return kind_.pieceOn(grid_, square); }
    static QString letterOf(qsizetype region) { return QChar(static_cast<char16_t>('A' + region)); }
    [[nodiscard]] bool isShort(qsizetype region) const { return labels_[region].size() <= 4; }

    void paintSquares(const Look& look) const {
        const QRectF whole = areaOf(0) | areaOf(grid_.size() - 1);
        const Stroke line{look.isPlain() ? look.theme.text : look.theme.stone,
                          std::min(look.hairline, unit() / 12)};
        look.canvas.box(whole, 0, look.theme.card);
        for (std::size_t region = 0; region < regions_.size() && regions_.size() > 1 && !look.isPlain(); ++region) {
            QList<QRectF> squares;
            for (const std::size_t square : regions_[region]) {
                squares << areaOf(square);
            }
            const float turn = std::fmod(0.14F + (static_cast<float>(region) * 0.381966F), 1.0F);
            look.canvas.boxes(squares, look.theme.grey
                                           ? mix(look.theme.card, look.theme.text, 0.04F + (0.2F * turn))
                                           : mix(look.theme.card, QColor::fromHsvF(turn, 0.8F, 0.95F), 0.26F));
        }
        if (kind_.topplesPieces()) {  // they stand on a shelf, and not in squares
            for (std::size_t first = 0; first < grid_.size(); first += grid_.columns()) {
                look.canvas.line(areaOf(first).bottomLeft(), {whole.right(), areaOf(first).bottom()},
                                 {line.color, 2.4 * line.width});
            }
            return;
        }
        for (std::size_t column = 1; column < grid_.columns(); ++column) {
            look.canvas.line(areaOf(column).topLeft(), {areaOf(column).left(), whole.bottom()}, line);
        }
        for (std::size_t first = grid_.columns(); first < grid_.size(); first += grid_.columns()) {
            look.canvas.line(areaOf(first).topLeft(), {whole.right(), areaOf(first).top()}, line);
        }
        look.canvas.box(whole, 0, {}, {line.color, 1.6 * line.width});
    }

    // Tints the squares of the last move, and draws each domino that was laid in its player's colour. Returns which
    // squares those cover.
    [[nodiscard]] std::vector<bool> paintPlayed(const Look& look) const {
        std::vector<bool> covered(grid_.size());
        for (const Scene::Played& played : look.scene.played) {
            if (cellOf(played.move) != look.cell) {
                continue;
            }
            const Grid::Picks picks = kind_.picksOf(played.move.move);
            const bool last = &played == &look.scene.played.front();
            for (const std::size_t square : picks) {
                covered[square] = kind_.laysPieces();
                if (last && !look.isPlain()) {
                    look.canvas.box(areaOf(square).marginsRemoved(QMarginsF(1, 1, 1, 1) * look.hairline / 2), 0,
                                    look.theme.lit);
                }
            }
            if (kind_.laysPieces()) {
                paintDomino(look, picks, played.player, last && !look.isPlain());
            }
        }
        return covered;
    }

    // Alice's pips are round and Bob's square, as their pieces are.
    void paintDomino(const Look& look, const Grid::Picks& squares, Player player, bool last) const {
        const QRectF domino = (areaOf(squares.front()) | areaOf(squares.back()))
                                  .marginsRemoved(QMarginsF(1, 1, 1, 1) * 0.09 * unit());
        look.canvas.box(domino, 0.18 * unit(), look.playerColor(player),
                        last ? Stroke{look.theme.text, std::min(2.6 * look.hairline, unit() / 10)} : Stroke());
        for (const std::size_t square : squares) {
            const QRectF pip = areaOf(square).marginsRemoved(QMarginsF(1, 1, 1, 1) * 0.42 * unit());
            look.canvas.box(pip, player == Player::Left ? pip.width() / 2 : 0, look.theme.card);
        }
    }

    // `next` is what the move on show leaves on the square.
    void paintPieceOn(const Look& look, std::size_t square, const Grid::Picks& picks, const Piece& next) const {
        const Piece& piece = pieceOn(square);
        const qreal flown = look.scene.flight.value_or(0);
        const bool goes = piece.look != Piece::Look::Empty && next.look == Piece::Look::Empty;
        if (goes && kind_.topplesPieces()) {
            paintStandingDomino(look.canvas, look.theme, piece, areaOf(square),
                                fallOf(*look.move()) * (10 + (45 * flown)), static_cast<float>(flown * flown));
            return;
        }
        const bool moves = picks.size() > 1 && picks[0] == square;
        paintPiece(look.canvas, look.theme, piece,
                   areaOf(square).translated(moves ? (areaOf(picks[1]).center() - areaOf(square).center()) * flown
                                                   : QPointF()));
        if (goes && !moves) {  // it is captured
            const QRectF cross = areaOf(square).marginsRemoved(QMarginsF(1, 1, 1, 1) * 0.35 * unit());
            look.canvas.line(cross.topLeft(), cross.bottomRight(), {look.theme.card, unit() / 16});
            look.canvas.line(cross.bottomLeft(), cross.topRight(), {look.theme.card, unit() / 16});
        }
    }

    [[nodiscard]] Stroke strokeOfMove(const Look& look) const {
        return {look.moveColor(), std::min(2.6 * look.hairline, unit() / 8)};
    }

    // An arrow against the side of the domino that is toppled.
    void paintPush(const Look& look, const Move& move) const {
        const QPointF centre = areaOf(toppledBy(move)).center();
        const QPointF along(fallOf(move) * unit(), 0);
        if (!look.scene.flight) {
            look.canvas.arrow(centre - (along * 0.5), centre - (along * 0.16), strokeOfMove(look));
        }
    }

    // The piece is small and pale until it is played, so that it is not taken for one that is there.
    void paintPlacing(const Look& look, std::size_t square, const Piece& piece) const {
        const QMarginsF margin = QMarginsF(1, 1, 1, 1) * unit();
        const Stroke stroke = strokeOfMove(look);
        const qreal toCome = 1 - look.scene.flight.value_or(0);
        Theme pale = look.theme;
        for (QColor* colour : {&pale.left, &pale.right}) {
            *colour = mix(*colour, pale.card, static_cast<float>(0.5 * toCome));
        }
        paintPiece(look.canvas, pale, piece, areaOf(square).marginsRemoved(margin * 0.15 * toCome));
        look.canvas.box(areaOf(square).marginsRemoved(margin * 0.09), 0.18 * unit(), {},
                        look.isPlain() ? Stroke{stroke.color, 0.6 * stroke.width, true} : stroke);
    }

    // If the first pick is somebody's piece, it goes to the second, and a third is pointed at from there. Otherwise
    // something is laid on the squares.
    void paintPicks(const Look& look, const Grid::Picks& picks) const {
        const Stroke stroke = strokeOfMove(look);
        const QMarginsF inset = QMarginsF(1, 1, 1, 1) * 0.09 * unit();
        const qreal flown = look.scene.flight.value_or(0);
        if (!pieceOn(picks.front()).owner) {
            look.canvas.box((areaOf(picks.front()) | areaOf(picks.back())).marginsRemoved(inset), 0.18 * unit(),
                            look.isPlain() ? QColor()
                                           : mix(look.theme.card, look.playerColor(look.scene.mover),
                                                 static_cast<float>(0.45 + (0.55 * flown))),
                            look.isPlain() ? Stroke{stroke.color, 0.6 * stroke.width, true} : stroke);
            return;
        }
        if (picks.size() > 2) {
            const Stroke dashed{stroke.color, 0.7 * stroke.width, true};
            look.canvas.box(areaOf(picks[2]).marginsRemoved(inset), 0, {}, dashed);
            look.canvas.line(areaOf(picks[1]).center(), areaOf(picks[2]).center(), dashed);
        }
        if (!look.scene.flight) {
            const QPointF from = areaOf(picks[0]).center();
            const QPointF to = areaOf(picks[1]).center();
            const QPointF along = to - from;
            const QPointF start = from + (along / along.manhattanLength() * 0.22 * unit());
            const std::size_t next =
                *spotAt(from + (along / std::max(std::abs(along.x()), std::abs(along.y())) * unit()));
            const qreal arch = next != picks[1] && pieceOn(next).owner ? 0.75 * unit() : 0;  // over a piece
            const QPointF rise =
                picks[0] % grid_.columns() == picks[1] % grid_.columns() ? QPointF(arch, 0) : QPointF(0, -arch);
            look.canvas.arrow(start + rise * 0.35, start + rise, to - (along * 0.3) + rise, to + rise * 0.1,
                              stroke);
        }
    }

    // A star where a winning move starts, and in play a dot on each square that can be picked next.
    void paintMarks(const Look& look) const {
        const qreal size = std::min(0.17 * unit(), 0.7 * look.em);
        // A standing domino is narrow, and its marks keep close to it.
        const QPointF inward(kind_.topplesPieces() ? std::max((0.3 * unit()) - (2 * size), 0.0) : 0, 0);
        const SumMoveSet none;
        const SumMoveSet& winning = look.scene.analysis ? look.scene.analysis->winning(look.scene.mover) : none;
        for (const auto& [square, moves] : kind_.byNextPick(winning.allIn(look.cell), {})) {
            look.canvas.disc(areaOf(square).topLeft() + inward + QPointF(size, size) * 1.25, size * 1.1,
                             look.theme.card);
            look.canvas.star(areaOf(square).topLeft() + inward + QPointF(size, size) * 1.25, size, look.theme.win);
        }
        const bool open = look.scene.legal && (!look.scene.picked || look.scene.picked->cell == look.cell);
        for (const auto& [square, moves] :
             kind_.byNextPick((open ? *look.scene.legal : none).allIn(look.cell), look.picked())) {
            look.canvas.disc(areaOf(square).bottomRight() - inward - QPointF(size, size) * 1.2, size * 0.6,
                             look.playerColor(look.scene.mover), {look.theme.card, look.hairline});
        }
    }

    // On an empty square if the region has one, and else between two pieces, so that none is hidden.
    void paintLabels(const Look& look) const {
        const Typeface& typeface = look.canvas.typeface();
        for (qsizetype index = 0; index < labels_.size(); ++index) {
            const Regions::Region& region = regions_[static_cast<std::size_t>(index)];
            const auto empty = std::find_if(region.rbegin(), region.rend(), [this](std::size_t square) {
                return pieceOn(square).look == Piece::Look::Empty;
            });
            const QPointF aside = kind_.topplesPieces() ? QPointF(-0.42, 0.2) : QPointF(0, 0.42);
            const QPointF at = empty != region.rend() ? areaOf(*empty).center()
                                                      : areaOf(region.front()).center() + (aside * unit());
            const QString text = isShort(index) ? labels_[index] : letterOf(index);
            const TextSize size = typeface.width(text, TextSize::Small) < unit() ? TextSize::Small : TextSize::Tiny;
            QRectF plate(0, 0, typeface.width(text, size) + (0.4 * typeface.em()),
                         typeface.font(size).pixelSize() * 1.2);
            plate.moveCenter(at);
            look.canvas.box(plate, 0.25 * typeface.em(), look.theme.card, {look.theme.border, typeface.hairline()});
            look.canvas.text(at, Qt::AlignHCenter, text, look.theme.text, size);
        }
    }

    Component game_;
    const Grid& kind_;
    GridView grid_;
    std::vector<Regions::Region> regions_;
    QStringList labels_;  // the values of the first regions
};

void addSizes(CellBox& box, const Position& position, const BoardOptions& options) {
    const Component& game = position[box.cell.component];
    addSides(box, game, options, GridView(*game.state).rows(), GridView(*game.state).columns());
}

}  // namespace

template <>
BoardFigure makeFigure<Grid>() {
    return {
        .besideDiagrams = 5,
        .isWalked = true,
        .diagram = [](const Component& game, std::size_t, const BoardOptions& options) -> std::shared_ptr<Diagram> {
            return std::make_shared<GridDiagram>(game, options);
        },
        .fill = addSizes,
        .noteOfLast = [](const Component&, const Move&, std::size_t) { return QString(); },
        .key = keyOfGrid};
}

}  // namespace nimscope
